// Admissible heuristics: lower bounds on the pushes and the moves that a position still needs.

import { fromBestSide } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import {
  binomial,
  CellSets,
  LARGEST_SET,
  SetsOfBoxes,
  subsets,
} from "../../../search/cell_sets.ts";
import { Matching } from "../../../search/matching.ts";
import { MoveTable, NEVER } from "../../../search/move_table.ts";
import { DEAD, type Heuristic } from "../../../search/push_search.ts";
import { FAR, pushDistances } from "../../../search/room.ts";
import { Freeze } from "./freeze.ts";
import type { Warehouse } from "./warehouse.ts";

/** This many steps of the matching algorithm are charged to the budget as one state. */
const WORK_PER_STATE = 256;

/**
 * The cost of the cheapest matching of boxes to goals: each box ends on a goal of its own, and needs
 * at least the pushes that it would alone. A `MoveBound`, if given, bounds the moves too.
 */
export class MatchingBound implements Heuristic {
  readonly deadCells: Uint8Array;
  readonly moves: Heuristic["moves"];
  readonly #warehouse: Warehouse;
  readonly #budget: Budget;
  readonly #freeze: Freeze;
  readonly #matching: Matching | undefined;
  /** At `cell * goals + goal`, the pushes from the best side. */
  readonly #pushes: Int16Array;

  constructor(warehouse: Warehouse, budget: Budget, moveBound?: MoveBound) {
    this.#budget = budget;
    this.moves = moveBound?.moves;
    const { goals, live } = this.#warehouse = warehouse;
    // A table of all the boxes but one leaves a matching too little to add.
    const matches = warehouse.isSmall && moveBound?.size !== goals.length - 1;
    this.deadCells = warehouse.deadCells;
    this.#freeze = new Freeze(warehouse.forward);
    this.#matching = matches ? new Matching(goals.length, goals.length) : undefined;
    this.#pushes = new Int16Array(matches ? live.length * goals.length : 0);
    for (const [i, goal] of matches ? goals.entries() : []) {
      if (!budget.mayGoOn()) break;
      const table = warehouse.distances.to(goal);
      for (let cell = 0; cell < live.length; cell++) {
        this.#pushes[cell * goals.length + i] = cell === goal ? 0 : fromBestSide(table, cell);
      }
    }
  }

  estimate(
    boxes: Int32Array,
    first: number,
    count: number,
    moved: number,
    cells: Uint8Array,
  ): number {
    if (moved >= 0 && this.#freeze.isLost(cells, boxes[moved])) return DEAD;
    const matching = this.#matching, pushes = this.#pushes;
    let sum = 0;
    for (let box = 0; box < count; box++) {
      const cell = boxes[first + box];
      if (this.deadCells[cell]) return DEAD;
      sum += this.#warehouse.nearest[cell];
      for (let goal = 0; matching && goal < count; goal++) {
        matching.costs[box * count + goal] = pushes[cell * count + goal];
      }
    }
    if (!matching) return sum;
    const total = matching.solve(count, count);
    if (matching.work >= WORK_PER_STATE) {
      this.#budget.spend(Math.floor(matching.work / WORK_PER_STATE));
    }
    return total;
  }
}

/** The boxes that are off their goals. It rules nothing out, for a search that settles for less. */
export function offGoals({ isGoal }: Warehouse): Heuristic {
  return {
    estimate(boxes, first, count) {
      let off = 0;
      for (let i = first; i < first + count; i++) off += 1 - isGoal[boxes[i]];
      return off;
    },
  };
}

/** Each estimate looks up every set of boxes of the table's size. */
const MOST_SETS = 70;
const MOST_CELLS = 2_000;

/**
 * A pattern database: the fewest moves that put any `size` boxes on goals, with no other box about.
 * The most that any such set of a position's boxes needs is a lower bound for all of them.
 */
export interface MoveBound {
  readonly size: number;
  /** The boxes must be on live cells, and as many as the goals. It may return `DEAD`. */
  readonly moves: Heuristic["moves"];
}

/** The bound with the largest sets whose table has at most `entries` entries. */
export function moveBoundWithin(
  entries: number,
  { puzzle: { room }, boxes, goals, live }: Warehouse,
  budget: Budget,
): MoveBound | undefined {
  if (room.floorCount > MOST_CELLS) return undefined;
  const reached = pushDistances(room, boxes);
  const cells = [...live.keys()].filter((cell) => live[cell] && reached[cell] !== FAR);
  if (![...boxes, ...goals].every((cell) => cells.includes(cell))) return undefined;
  // A table of all the boxes would be a whole search backwards, which costs more than it saves.
  for (let size = Math.min(goals.length - 1, LARGEST_SET); size >= 2; size--) {
    const mostSets = binomial(cells.length, size);
    if (binomial(goals.length, size) > MOST_SETS || mostSets * room.floorCount > entries) continue;
    const sets = new CellSets(room, cells, size);
    if (MoveTable.bytesFor(room, sets, mostSets) > budget.bytesLeft / 2) continue;
    const table = new MoveTable(room, sets, { longestLine: 1, mostSets }, budget);
    const ends = subsets(goals.length, size).map((set) => set.map((goal) => goals[goal]));
    if (!table.fill(ends)) return undefined;
    return { size, moves: mostOfAnySet(table, new SetsOfBoxes(sets, goals.length)) };
  }
}

function mostOfAnySet(table: MoveTable, sets: SetsOfBoxes): Heuristic["moves"] {
  return (boxes, first, count, player) => {
    const { indexes } = sets;
    let most = 0;
    for (let i = sets.index(boxes, first, count) - 1; i >= 0; i--) {
      most = Math.max(most, table.moves(indexes[i], player));
    }
    return most === NEVER ? DEAD : most;
  };
}
