// Pruning for one direction of search: freeze, matching and pattern deadlocks, and PI-corrals.

import { EMPTY, WALL, withCells } from "../../../core/grid.ts";
import { MEBIBYTE } from "../../../core/limits.ts";
import type { Board, Judgement } from "../../../search/board.ts";
import { Assignment, BoxDistances } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import { BOX } from "../cells.ts";
import { Freeze } from "./freeze.ts";
import { PatternProver } from "./pattern_prover.ts";
import type { Course, Warehouse } from "./warehouse.ts";

/** The cache of `Ways` is emptied when it grows past this. */
const MOST_TABLE_BYTES = 8 * MEBIBYTE;
const BYTES_PER_ENTRY = 8;
const ENTRIES_PER_STATE = 16;

/** The distances and live cells of the room when its `frozen` boxes count as walls. */
interface Ways {
  readonly frozen: readonly number[];
  readonly distances: BoxDistances;
  readonly live: Uint8Array;
  readonly assignment: Assignment;
}

/** Proves positions lost, in one direction. What it learns serves all the searches of a lane. */
export class Deadlocks {
  readonly course: Course;
  /** The ways of the position that was judged last. */
  ways: Ways;
  readonly patterns: PatternProver;
  readonly #budget: Budget;
  /** The ways with no box frozen. */
  readonly #open: Ways;
  readonly #freeze: Freeze;
  readonly #corrals: Corrals | undefined;
  /** By the frozen boxes. There may be several, since the player can be on either side of them. */
  readonly #known: Map<string, Ways[]> = new Map();
  #bytes = 0;
  #inCorral = false;

  constructor(warehouse: Warehouse, course: Course, budget: Budget) {
    this.course = course;
    this.#budget = budget;
    this.patterns = new PatternProver(course, budget);
    this.#freeze = new Freeze(course);
    this.#corrals = course.pulling ? undefined : new Corrals(warehouse);
    this.ways = this.#open = this.#waysWith([], warehouse.distances);
  }

  /** Applies every test to a position whose regions are numbered, and chooses its corral. */
  judge(board: Board): Judgement {
    const { boxes, regions } = board, { isTarget, pulling, puzzle } = this.course;
    if (boxes.every((box) => isTarget[box]) && (!pulling || regions[puzzle.player] === 1)) {
      return "solved";
    }
    if (this.patterns.isLost(board) || !this.fillsTargets(board)) return "dead";
    this.chooseCorral(board);
    return "open";
  }

  /** If this finds a corral, `mayMove` then allows only its boxes. */
  chooseCorral(board: Board): boolean {
    return this.#inCorral = this.#corrals?.choose(board) === true;
  }

  /** Frozen boxes are walls from now on, so each target must get a box of its own past them. */
  fillsTargets(board: Board): boolean {
    this.#budget.spend(board.boxes.length >> 1);
    if (this.#freeze.isAnyLost(board.boxes)) return false;
    this.ways = this.#waysFor(board);
    return this.ways.assignment.look(board, 0, this.#budget);
  }

  mayMove(box: number): boolean {
    return !this.#inCorral || this.#corrals?.chosen[box] === 1;
  }

  #waysFor({ room, player }: Board): Ways {
    const { count, frozen: all } = this.#freeze, { targets } = this.course;
    const bytes = BYTES_PER_ENTRY * room.cells.length * targets.length;
    if (count === 0 || bytes > MOST_TABLE_BYTES) return this.#open;
    const frozen = all.subarray(0, count).sort();
    const key = frozen.join();
    const known = this.#known.get(key)?.find(({ distances }) => distances.blocks.order[player] > 0);
    if (known) return known;

    if ((this.#bytes += bytes) > MOST_TABLE_BYTES) {
      this.#known.clear();
      this.#bytes = bytes;
    }
    this.#budget.spend(Math.floor(targets.length * room.floorCount / ENTRIES_PER_STATE));
    const distances = new BoxDistances({ room: withCells(room, frozen, WALL), player });
    const ways = this.#waysWith([...frozen], distances);
    this.#known.set(key, [...this.#known.get(key) ?? [], ways]);
    return ways;
  }

  #waysWith(frozen: readonly number[], distances: BoxDistances): Ways {
    const { targets, pulling, puzzle } = this.course;
    const live = distances.sidesReaching(targets.filter((cell) => !frozen.includes(cell)), pulling);
    const assignment = new Assignment(distances, targets, puzzle.boxes[0].length, pulling);
    return { frozen, distances, live, assignment };
  }
}

/** A corral is a region that boxes shut the player out of. */
export class Corrals {
  /** After `choose` has returned true: 1 for each cell of the corral, and for each of its boxes. */
  readonly chosen: Uint8Array;
  readonly #warehouse: Warehouse;
  readonly #inside: Uint8Array;
  readonly #members: number[] = [];

  constructor(warehouse: Warehouse) {
    this.#warehouse = warehouse;
    this.chosen = new Uint8Array(warehouse.live.length);
    this.#inside = new Uint8Array(warehouse.live.length);
  }

  /**
   * Looks for the PI-corral with the fewest pushes, and returns whether there is one.
   *
   * That is some regions and boxes, with every box that touches the regions among them, such that
   * each possible first push of one of those boxes can be made now, and goes into the regions.
   * If one of the boxes is off its goal, or a goal in the regions is empty, any solution makes one
   * of those pushes. All that it does before that is outside, and is still possible after it. So
   * the push may as well come first. Such a corral with no push at all is a deadlock.
   */
  choose(board: Board): boolean {
    let fewest = Infinity;
    for (let region = 2; region <= board.regionCount && fewest > 0; region++) {
      const pushes = this.#close(board, region);
      if (pushes < fewest) {
        fewest = pushes;
        this.chosen.set(this.#inside);
      }
      for (const cell of this.#members) this.#inside[cell] = 0;
      this.#members.length = 0;
    }
    return fewest < Infinity;
  }

  #add(cell: number): void {
    if (this.#inside[cell]) return;
    this.#inside[cell] = 1;
    this.#members.push(cell);
  }

  /** Grows a region into a PI-corral, and counts its pushes. Returns `Infinity` if it cannot. */
  #close(
    { cells, regions, regionCells, regionEnds, room: { steps } }: Board,
    region: number,
  ): number {
    const { live, isGoal } = this.#warehouse, members = this.#members;
    let isNeeded = false;
    this.#add(regionCells[regionEnds[region - 1]]);
    for (let head = 0; head < members.length; head++) {
      const cell = members[head];
      isNeeded ||= (cells[cell] === BOX) !== (isGoal[cell] === 1);
      for (let side = 0; side < 4; side++) {
        const behind = cell + steps[side], ahead = cell - steps[side];
        if (cells[behind] === WALL) continue;
        if (cells[cell] === EMPTY) this.#add(behind);
        else if (!(live[ahead] >> side & 1) || (cells[ahead] === BOX && this.#inside[ahead])) {
          continue;
        } else if (regions[behind] !== 1) this.#add(behind);
        else if (regions[ahead] === 1) return Infinity;
        else this.#add(ahead);
      }
    }
    let pushes = 0;
    for (const cell of members) {
      for (let side = 0; cells[cell] === BOX && side < 4; side++) {
        const ahead = cell - steps[side];
        if (
          regions[cell + steps[side]] === 1 && cells[ahead] === EMPTY && live[ahead] >> side & 1
        ) pushes++;
      }
    }
    return isNeeded ? pushes : Infinity;
  }
}
