import { MEBIBYTE } from "../../../core/limits.ts";
import type { Board } from "../../../search/board.ts";
import type { Budget } from "../../../search/budget.ts";
import { BOX } from "../position.ts";
import type { Course } from "./course.ts";
import { Freeze } from "./freeze.ts";
import { type Patience, PatternProver } from "./pattern_prover.ts";

/** Of so many states, one goes to learning. */
const STATES_PER_LEARNING_STATE = 9;
/** The lessons take these in turn. */
const HASTY: Patience = { straight: 5, roundCorner: 2, isHasty: true };
const THOROUGH: Patience = { straight: 8, roundCorner: 4, isHasty: false };
const PATIENCES = [HASTY, HASTY, HASTY, THOROUGH];
/** A larger pattern seldom comes up again. */
const MOST_BOXES = 12;
/** Each pattern makes every later look a little slower. */
const MOST_PATTERNS = 4_000;
const MOST_BYTES = 2 * MEBIBYTE;
const PATTERNS_PER_STATE = 128;
/** An entry of an index is three cells of a pattern, which rule most positions out, and its number. */
const ENTRY = 4;

/** A position is lost if it has a box on each of `boxes`, and the player in `region`. */
interface Pattern {
  readonly boxes: readonly number[];
  readonly region: Uint8Array;
}

/**
 * The deadlocks of one level, in one direction, learned from the positions that a search meets.
 * Where boxes crowd, a hundred patterns of a few boxes each rule out most of what it would try.
 */
export class DeadPatterns {
  readonly #pulling: boolean;
  readonly #budget: Budget;
  readonly #freeze: Freeze;
  readonly #prover: PatternProver;
  readonly #patterns: Pattern[] = [];
  readonly #all: number[] = [];
  /** For each cell, the entries of the patterns with a box on it. */
  readonly #byCell: (number[] | undefined)[];
  readonly #most: number;
  #lessons = 0;
  #spent = 0;

  constructor(course: Course, budget: Budget) {
    const { length } = course.puzzle.room.cells;
    this.#pulling = course.pulling;
    this.#budget = budget;
    this.#freeze = new Freeze(course);
    this.#prover = new PatternProver(course, this.isLostBy.bind(this), budget);
    this.#byCell = Array.from({ length });
    this.#most = Math.min(MOST_PATTERNS, MOST_BYTES / length);
  }

  get count(): number {
    return this.#patterns.length;
  }

  /** Whether the box that has just come to a cell is frozen off the goals, or ends a pattern. */
  isLostBy(cells: Uint8Array, box: number, player: number): boolean {
    const index = this.#byCell[box];
    return (!this.#pulling && this.#freeze.isLost(cells, box)) ||
      (index !== undefined && this.#matches(index, 0, cells, player));
  }

  /** Whether a position has a pattern from the `first` on. If it is time to learn, it may be a new one. */
  isLost(board: Board, first = 0): boolean {
    const budget = this.#budget;
    budget.spend(Math.floor((this.count - first) / PATTERNS_PER_STATE));
    if (this.#matches(this.#all, first, board.cells, board.player)) return true;
    if (this.#spent * STATES_PER_LEARNING_STATE > budget.states) return false;
    const before = budget.states, isLost = this.count < this.#most && this.learn(board);
    this.#spent += budget.states - before;
    return isLost;
  }

  /** Tries to prove a position lost, and keeps the boxes that are to blame. */
  learn({ boxes: all, player }: Board): boolean {
    const patience = PATIENCES[this.#lessons++ % PATIENCES.length];
    const boxes = this.#prover.fewestLost([...all], player, patience);
    if (!boxes || boxes.length > MOST_BOXES) return boxes !== undefined;
    const entryOf = (cells: readonly number[]): number[] => [
      ...[0, cells.length >> 1, cells.length - 1].map((i) => cells[i] ?? boxes[0]),
      this.count,
    ];
    this.#all.push(...entryOf(boxes));
    for (const box of boxes) {
      (this.#byCell[box] ??= []).push(...entryOf(boxes.filter((other) => other !== box)));
    }
    this.#patterns.push({ boxes, region: this.#prover.regionOf(boxes, player) });
    return true;
  }

  #matches(index: readonly number[], first: number, cells: Uint8Array, player: number): boolean {
    for (let at = first * ENTRY; at < index.length; at += ENTRY) {
      // One test in place of three, since none of them can be predicted.
      if (cells[index[at]] ^ BOX | cells[index[at + 1]] ^ BOX | cells[index[at + 2]] ^ BOX) {
        continue;
      }
      const { boxes, region } = this.#patterns[index[at + 3]];
      if (region[player] && boxes.every((box) => cells[box] === BOX)) return true;
    }
    return false;
  }
}
