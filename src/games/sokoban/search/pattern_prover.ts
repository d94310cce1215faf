// Learns a level's own deadlock patterns, by small searches with only a few of its boxes.

import { EMPTY } from "../../../core/grid.ts";
import type { Board } from "../../../search/board.ts";
import type { Budget } from "../../../search/budget.ts";
import { DeadPatterns } from "../../../search/dead_patterns.ts";
import { keyOf } from "../../../search/records.ts";
import { BOX } from "../cells.ts";
import { Freeze } from "./freeze.ts";
import { type Course, destinationOf } from "./warehouse.ts";

/** One state in this many is spent on learning. */
const STATES_PER_LEARNING_STATE = 9;
/** A search that has not ended after so many positions proves nothing. */
const MOST_POSITIONS = 60;

/** The bits for a box that can move along both axes. */
const BOTH_AXES = 3;

/** When a proof gives up on a box as free. The longer it holds on, the more it costs and finds. */
interface Patience {
  /** The steps from its start at which a box is free: in a straight line, and after a turn. */
  readonly straight: number;
  readonly roundCorner: number;
  /** Whether a box is free at once if it can move along both axes. */
  readonly isHasty: boolean;
}

const HASTY: Patience = { straight: 5, roundCorner: 2, isHasty: true };
const THOROUGH: Patience = { straight: 8, roundCorner: 4, isHasty: false };
/** Successive calls of `learn` take these in turn. */
const PATIENCES = [HASTY, HASTY, HASTY, THOROUGH];

interface State {
  readonly boxes: readonly number[];
  readonly player: number;
  /** The index of the box that has just moved. */
  readonly moved: number;
}

/**
 * Proves that some boxes can never all get to targets, even if they are alone in the room.
 *
 * Taking a box off the board only makes the others freer, so any box may be dropped at any time.
 * The prover drops each that gets away, and starts again with the rest. If it runs out of moves
 * instead, the boxes that are left are lost, and so is every position that has them.
 */
export class PatternProver extends DeadPatterns {
  readonly #course: Course;
  readonly #freeze: Freeze;
  readonly #cells: Uint8Array;
  #lessons = 0;
  #patience = HASTY;
  /** Set by `#place`: the hash of the boxes, and the first cell of the player's region. */
  #hash = 0;
  #region = 0;

  constructor(course: Course, budget: Budget) {
    super(course.puzzle.room, budget, STATES_PER_LEARNING_STATE);
    this.#course = course;
    this.#freeze = new Freeze(course);
    this.#cells = this.room.cells.slice();
  }

  /** Whether the box that has just come to a cell is frozen off the goals, or completes a pattern. */
  override isLostBy(cells: Uint8Array, box: number, player: number): boolean {
    return (!this.#course.pulling && this.#freeze.isLost(cells, box)) ||
      super.isLostBy(cells, box, player);
  }

  /** Whether a position has a known pattern numbered `first` or later, or one that is learned now. */
  isLost(board: Board, first = 0): boolean {
    return this.hasAny(board.cells, board.player, first) ||
      (this.isTimeToLearn && this.learn(board));
  }

  /** Tries to prove a position lost. */
  learn({ boxes, player }: Board): boolean {
    this.#patience = PATIENCES[this.#lessons++ % PATIENCES.length];
    return this.learnAmong([...boxes], player);
  }

  protected lostAmong(boxes: number[], player: number): number[] | undefined {
    const { failures } = this, patience = this.#patience, tried: number[] = [];
    for (;;) {
      this.#place(boxes, player);
      const held = patience.isHasty ? boxes.filter((box) => !this.#movesBothWays(box)) : boxes;
      this.#lift(boxes);
      if (held.length < boxes.length) {
        boxes = held;
        continue;
      }
      // The shift keeps the number small, which a set finds faster.
      const key = (this.#hash ^ keyOf(this.#region, 1) ^ patience.straight << 2) >> 2;
      tried.push(key);
      const outcome = failures.has(key) ? "open" : this.#search(boxes, player);
      if (outcome === "lost") return boxes;
      if (outcome === "open") break;
      boxes = boxes.toSpliced(outcome, 1);
    }
    this.noteFailures(tried);
  }

  /** Tries every way to move the boxes. A number is the index of a box that has got away. */
  #search(start: readonly number[], player: number): "lost" | "open" | number {
    const cells = this.#cells;
    const seen: { hash: number; region: number; boxes: readonly number[] }[] = [];
    const waiting: State[] = [{ boxes: start, player, moved: -1 }];
    for (let state; (state = waiting.pop());) {
      const { boxes } = state;
      this.#place(boxes, state.player);
      const hash = this.#hash, region = this.#region;
      const isSame = (other: typeof seen[number]): boolean =>
        other.hash === hash && other.region === region &&
        other.boxes.every((box) => cells[box] === BOX);
      let outcome: "open" | number | undefined;
      if (seen.length > MOST_POSITIONS || this.#isEnd(boxes)) outcome = "open";
      else if (!seen.some(isSame)) {
        seen.push({ hash, region, boxes });
        outcome = this.#expand(state, start, waiting);
      }
      this.#lift(boxes);
      if (outcome !== undefined) return outcome;
    }
    return "lost";
  }

  /** Adds the position after each move, unless a box gets away. Then it returns that one's index. */
  #expand(
    { boxes, moved }: State,
    start: readonly number[],
    waiting: State[],
  ): number | undefined {
    const cells = this.#cells, { steps, width } = this.room;
    const { straight, roundCorner } = this.#patience;
    // The box that has just moved comes last, so that it goes on first.
    for (let turn = 1; turn <= boxes.length; turn++) {
      const i = (moved + turn) % boxes.length, box = boxes[i];
      for (let side = 0; side < 4; side++) {
        const to = this.#destination(box, side), player = to + steps[side];
        if (to < 0) continue;
        cells[box] = EMPTY;
        cells[to] = BOX;
        const isLost = this.isLostBy(cells, to, player);
        cells[to] = EMPTY;
        cells[box] = BOX;
        if (isLost) continue;
        const across = Math.abs(to % width - start[i] % width);
        const down = Math.abs(Math.floor(to / width) - Math.floor(start[i] / width));
        if (across + down >= (across > 0 && down > 0 ? roundCorner : straight)) return i;
        waiting.push({ boxes: boxes.with(i, to), player, moved: i });
      }
    }
  }

  /** Pulls must also end with the player able to walk to where he starts. */
  #isEnd(boxes: readonly number[]): boolean {
    const { isTarget, pulling, puzzle: { room, player } } = this.#course;
    return boxes.every((box) => isTarget[box]) && (!pulling || room.walker.distance(player) >= 0);
  }

  #movesBothWays(box: number): boolean {
    let axes = 0;
    for (let side = 0; side < 4; side++) {
      if (this.#destination(box, side) >= 0) axes |= 1 << (side & 1);
    }
    return axes === BOTH_AXES;
  }

  #destination(box: number, side: number): number {
    const { steps, walker } = this.room;
    return walker.distance(box + steps[side]) < 0
      ? -1
      : destinationOf(this.#course, this.#cells, box, side);
  }

  /** Puts boxes in the room, and finds where the player can then walk. */
  #place(boxes: readonly number[], player: number): void {
    const { walker } = this.room;
    this.#hash = 0;
    for (const box of boxes) {
      this.#cells[box] = BOX;
      this.#hash ^= keyOf(box, 0);
    }
    const reached = walker.flood(this.#cells, player);
    this.#region = walker.firstOf(reached);
    this.budget.spend(2 + (reached >> 4) + (boxes.length >> 1));
  }

  #lift(boxes: readonly number[]): void {
    for (const box of boxes) this.#cells[box] = EMPTY;
  }
}
