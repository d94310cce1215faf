// Admissible heuristics for A*: lower bounds on the pushes, or the moves, that one colour needs.

import { WALL } from "../../../core/grid.ts";
import type { Budget } from "../../../search/budget.ts";
import { binomial, SetsOfBoxes } from "../../../search/cell_sets.ts";
import { ENTRIES_PER_STATE, MoveTable, NEVER } from "../../../search/move_table.ts";
import { DEAD, type Heuristic } from "../../../search/push_search.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { FAR, pushDistances } from "../../../search/room.ts";
import { BLUE, COLOURS, isStranded, vanishingSize } from "../position.ts";
import { GroupTable } from "./group_table.ts";

const LARGEST_TABLE = 1_500_000;
/** In entries. Each set of boxes has one for each cell that the player can be on. */
const LARGEST_MOVE_TABLE = 14_000_000;
/** Each estimate looks up every set of boxes of the table's size. */
const MOST_SETS = 500;
/** Up to this many cells, a set's cell numbers fit in one integer, and the table starts quickly. */
const MOST_CELLS = 2_000;

/** The weakest bound: too few boxes to vanish are a deadlock, and any others need one push. */
export function countingBound(colour: number): Heuristic {
  return {
    estimate: (_boxes, _first, count) => isStranded(colour, count) ? DEAD : Math.sign(count),
  };
}

/** The best lower bound for one colour that the size of the room and the memory allow. */
export function lowerBound(puzzle: Puzzle, kind: number, budget: Budget): Heuristic {
  const { room } = puzzle, colour = COLOURS[kind], boxes = puzzle.boxes[kind];
  const counting = countingBound(colour);
  if (boxes.length < vanishingSize(colour) || room.floorCount > MOST_CELLS) return counting;

  const distances = pushDistances(room, boxes);
  const cells = [...distances.keys()].filter((cell) => distances[cell] !== FAR);
  for (let size = vanishingSize(colour); size >= 2; size--) {
    const entries = binomial(cells.length, size);
    if (entries > LARGEST_TABLE || binomial(boxes.length, size) > MOST_SETS) continue;
    // The table takes a byte an entry, and four more while it is being filled.
    if (5 * entries > budget.bytesLeft / 4 || !budget.reserve(5 * entries)) continue;
    const table = new GroupTable(room, cells, size);
    const filled = table.fill(colour === BLUE && boxes.length > size, budget);
    return filled ? new CoverBound(table, colour, boxes.length) : counting;
  }
  return counting;
}

/**
 * A box vanishes in a connected group, and in that group it is part of a connected set of the
 * table's size. So each box needs at least the pushes of the cheapest set that it is in, and the
 * largest such cost is a lower bound for all.
 */
export class CoverBound implements Heuristic {
  readonly #table: GroupTable;
  readonly #colour: number;
  readonly #sets: SetsOfBoxes;
  /** For each cost, a bit for each box of the sets that have it. All 0 between calls. */
  readonly #boxesByCost: Int32Array = new Int32Array(NEVER + 1);
  readonly #costs: Int32Array;
  readonly #hubs: Hubs | undefined;
  #moveTable?: MoveTable;

  constructor(table: GroupTable, colour: number, mostBoxes: number) {
    const halves = table.size === vanishingSize(colour) && mostBoxes >= 2 * table.size;
    this.#hubs = halves ? new Hubs(table) : undefined;
    this.#table = table;
    this.#colour = colour;
    this.#sets = new SetsOfBoxes(table, mostBoxes);
    this.#costs = new Int32Array(this.#sets.indexes.length);
  }

  estimate(boxes: Int32Array, first: number, count: number): number {
    if (count === 0) return 0;
    if (isStranded(this.#colour, count)) return DEAD;
    const { pushes } = this.#table, { indexes } = this.#sets, costs = this.#costs;
    const setCount = this.#sets.index(boxes, first, count);
    for (let i = 0; i < setCount; i++) costs[i] = pushes[indexes[i]];
    return this.#combine(boxes, first, count, setCount);
  }

  /** The boxes that can never touch enough others of their colour. */
  lonely(boxes: readonly number[]): number[] {
    const { members, indexes } = this.#sets;
    let joined = 0;
    for (let i = this.#sets.index(Int32Array.from(boxes), 0, boxes.length) - 1; i >= 0; i--) {
      if (this.#table.pushes[indexes[i]] !== NEVER) joined |= members[i];
    }
    return boxes.toSorted((a, b) => a - b).filter((_, box) => !(joined >> box & 1));
  }

  get statesToLearnMoves(): number {
    return this.#table.livingSets * this.#table.room.floorCount / ENTRIES_PER_STATE;
  }

  learnMoves(budget: Budget): void {
    const groups = this.#table;
    const { room, livingSets: mostSets } = groups;
    if (mostSets * room.floorCount > LARGEST_MOVE_TABLE) return;
    if (MoveTable.bytesFor(room, groups, mostSets) > budget.bytesLeft / 4) return;
    const rules = { longestLine: vanishingSize(this.#colour) - 1, mostSets, pushes: groups.pushes };
    const table = new MoveTable(room, groups, rules, budget);
    if (table.fill(groups.touching)) this.#moveTable = table;
  }

  moves(boxes: Int32Array, first: number, count: number, player: number): number {
    const table = this.#moveTable;
    if (count === 0 || !table) return 0;
    const { indexes } = this.#sets, costs = this.#costs;
    const setCount = this.#sets.index(boxes, first, count);
    for (let i = 0; i < setCount; i++) costs[i] = table.moves(indexes[i], player);
    return this.#combine(boxes, first, count, setCount);
  }

  /** The bound for all the boxes, from the cost of each set in `#costs`. */
  #combine(boxes: Int32Array, first: number, count: number, setCount: number): number {
    const costs = this.#costs;
    let bound = NEVER;
    if (setCount === 1) bound = costs[0];
    else if (count === 2 * this.#table.size && this.#hubs?.mustHalve(boxes, first, count)) {
      // In this order, the set at the other end of the list is the other half.
      for (let i = 0; 2 * i < setCount; i++) {
        bound = Math.min(bound, Math.max(costs[i], costs[setCount - 1 - i]));
      }
    } else bound = this.#costliestBox(count, setCount);
    return bound === NEVER ? DEAD : Math.max(1, bound);
  }

  /** The least cost such that every box is in some set that costs no more. */
  #costliestBox(count: number, setCount: number): number {
    const { members } = this.#sets, costs = this.#costs, boxesByCost = this.#boxesByCost;
    let least = NEVER;
    for (let i = 0; i < setCount; i++) {
      boxesByCost[costs[i]] |= members[i];
      // `Math.min` without a branch.
      least += costs[i] - least & costs[i] - least >> 31;
    }
    let cost = least;
    // A bit for each box that no set so far holds.
    let left = ~(-2 << count - 1);
    while (cost < NEVER && (left &= ~boxesByCost[cost]) !== 0) cost++;
    for (let i = 0; i < setCount; i++) boxesByCost[costs[i]] = 0;
    return cost;
  }
}

/**
 * Tells when twice `size` boxes must end as two joined sets of `size`.
 *
 * They vanish either as two groups or as one. Take a spanning tree of one group. Unless an edge
 * cuts it in halves, it has a hub: a box with three or more branches, all smaller than `size`. Each
 * box is then fewer than `size` steps from the hub. So if no cell with three open sides is that
 * near to somewhere that every box can be pushed to, there are two halves.
 */
class Hubs {
  /** For each cell, a bit for each hub that a box there can get near. */
  readonly #bits: Int32Array;
  readonly #words: number;

  constructor({ room, cells: boxCells, numbers, size }: GroupTable) {
    const { cells, steps, walker } = room;
    const isOpen = (cell: number): boolean => numbers[cell] >= 0;
    const hubs = boxCells.filter((cell) => steps.filter((step) => isOpen(cell + step)).length >= 3);
    this.#words = (hubs.length + 31) >> 5;
    this.#bits = new Int32Array(cells.length * this.#words);
    const boxRoom = cells.map((content, cell) => isOpen(cell) ? content : WALL);
    const reaches = boxCells.map((cell) => pushDistances(room, [cell]));
    hubs.forEach((hub, i) => {
      walker.flood(boxRoom, hub);
      const near = boxCells.filter((cell) =>
        walker.distance(cell) >= 0 && walker.distance(cell) < size
      );
      boxCells.forEach((cell, j) => {
        if (near.every((target) => reaches[j][target] === FAR)) return;
        this.#bits[cell * this.#words + (i >> 5)] |= 1 << i;
      });
    });
  }

  mustHalve(boxes: Int32Array, first: number, count: number): boolean {
    for (let word = 0; word < this.#words; word++) {
      let shared = -1;
      for (let i = first; i < first + count; i++) {
        shared &= this.#bits[boxes[i] * this.#words + word];
      }
      if (shared !== 0) return false;
    }
    return true;
  }
}
