import { WALL } from "../../../core/grid.ts";
import { MEBIBYTE } from "../../../core/limits.ts";
import type { Board } from "../../../search/board.ts";
import { Assignment, BoxDistances } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import type { Judgement } from "../../../search/feature_search.ts";
import { hashOf } from "../../../search/push_search.ts";
import { Corrals } from "./corrals.ts";
import { Freeze } from "./freeze.ts";
import { PatternProver } from "./pattern_prover.ts";
import type { Course, Warehouse } from "./warehouse.ts";

/** The tables of so many bytes are kept, and then all are dropped. */
const MOST_TABLE_BYTES = 8 * MEBIBYTE;
const BYTES_PER_ENTRY = 8;
const ENTRIES_PER_STATE = 16;

/** How boxes can move in the room with some of them for walls. */
interface Ways {
  readonly frozen: readonly number[];
  readonly distances: BoxDistances;
  readonly live: Uint8Array;
  readonly assignment: Assignment;
}

/** Proves positions lost, in one direction. What it learns serves all the searches of a lane. */
export class Deadlocks {
  readonly course: Course;
  /** Those of the position that was judged last. */
  ways: Ways;
  readonly patterns: PatternProver;
  readonly #budget: Budget;
  readonly #open: Ways;
  readonly #freeze: Freeze;
  readonly #corrals: Corrals | undefined;
  /** By a hash of the frozen boxes. The player may be on either side of them. */
  readonly #known: Map<number, Ways[]> = new Map();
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
    this.#inCorral = this.#corrals?.choose(board) === true;
    return "open";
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
    const hash = hashOf(frozen);
    const known = this.#known.get(hash)?.find((ways) =>
      ways.distances.blocks.order[player] > 0 && ways.frozen.length === count &&
      ways.frozen.every((box, i) => box === frozen[i])
    );
    if (known) return known;

    if ((this.#bytes += bytes) > MOST_TABLE_BYTES) {
      this.#known.clear();
      this.#bytes = bytes;
    }
    this.#budget.spend(Math.floor(targets.length * room.floorCount / ENTRIES_PER_STATE));
    const cells = room.cells.slice();
    for (const box of frozen) cells[box] = WALL;
    const ways = this.#waysWith(
      [...frozen],
      new BoxDistances({ room: { ...room, cells }, player }),
    );
    this.#known.set(hash, [...this.#known.get(hash) ?? [], ways]);
    return ways;
  }

  #waysWith(frozen: readonly number[], distances: BoxDistances): Ways {
    const { targets, pulling, puzzle } = this.course;
    const live = distances.sidesReaching(targets.filter((cell) => !frozen.includes(cell)), pulling);
    const assignment = new Assignment(distances, targets, puzzle.boxes[0].length, pulling);
    return { frozen, distances, live, assignment };
  }
}
