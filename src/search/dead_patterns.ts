// Learns a level's deadlock patterns from the positions that a search meets. Where boxes crowd, a
// hundred patterns of a few boxes each rule out most of what it would try.

import { EMPTY, WALL, withCells } from "../core/grid.ts";
import { MEBIBYTE } from "../core/limits.ts";
import type { Budget } from "./budget.ts";
import { maskOf, type Room } from "./room.ts";

/** A larger pattern seldom comes up again. */
const MOST_BOXES = 12;
/** Each pattern makes every later look a little slower. */
const MOST_PATTERNS = 4_000;
const MOST_BYTES = 2 * MEBIBYTE;
const MOST_FAILURES = 100_000;
const PATTERNS_PER_STATE = 128;
/** An index entry is three cells of a pattern, as a quick filter, and then its number. */
const ENTRY = 4;

/** A position is lost if it has a box on each of `boxes`, and the player in `region`. */
interface Pattern {
  readonly boxes: readonly number[];
  readonly region: Uint8Array;
}

/** Each game's subclass supplies the search that proves a few boxes lost. */
export abstract class DeadPatterns {
  protected readonly room: Room;
  protected readonly budget: Budget;
  /** Hashes of the boxes in which no pattern was found. A collision only loses a pattern. */
  protected readonly failures: Set<number> = new Set();
  readonly #statesPerLearningState: number;
  readonly #patterns: Pattern[] = [];
  readonly #all: number[] = [];
  /** For each cell, the entries of the patterns with a box on it. */
  readonly #byCell: (number[] | undefined)[];
  readonly #most: number;
  #spent = 0;

  /** Of every `statesPerLearningState` states of the budget, one goes to learning. */
  constructor(room: Room, budget: Budget, statesPerLearningState: number) {
    const { length } = room.cells;
    this.room = room;
    this.budget = budget;
    this.#statesPerLearningState = statesPerLearningState;
    this.#byCell = Array.from({ length });
    this.#most = Math.min(MOST_PATTERNS, MOST_BYTES / length);
  }

  /** A subset of `boxes` that is deadlocked even with no other box in the room, if one is found. */
  protected abstract lostAmong(boxes: number[], player: number): number[] | undefined;

  get count(): number {
    return this.#patterns.length;
  }

  /** Whether the box on a cell is part of a pattern. */
  isLostBy(cells: Uint8Array, box: number, player: number): boolean {
    const index = this.#byCell[box];
    return index !== undefined && this.#matches(index, 0, cells, player);
  }

  /** Whether a position matches any pattern whose number is `first` or more. */
  protected hasAny(cells: Uint8Array, player: number, first: number): boolean {
    this.budget.spend(Math.floor((this.count - first) / PATTERNS_PER_STATE));
    return this.#matches(this.#all, first, cells, player);
  }

  protected noteFailures(keys: readonly number[]): void {
    if (this.failures.size >= MOST_FAILURES) this.failures.clear();
    for (const key of keys) this.failures.add(key);
  }

  protected get isTimeToLearn(): boolean {
    return this.#spent * this.#statesPerLearningState <= this.budget.states &&
      this.count < this.#most;
  }

  /** Returns whether the suspects are deadlocked, and stores a minimal subset as a pattern. */
  protected learnAmong(suspects: number[], player: number): boolean {
    const before = this.budget.states;
    let lost = this.lostAmong(suspects, player);
    for (const box of lost ?? []) {
      const others = lost?.filter((other) => other !== box) ?? [];
      if (lost?.includes(box)) lost = this.lostAmong(others, player) ?? lost;
    }
    this.#spent += this.budget.states - before;
    if (lost && lost.length <= MOST_BOXES) this.#keep(lost, player);
    return lost !== undefined;
  }

  #keep(boxes: readonly number[], player: number): void {
    const entryOf = (cells: readonly number[]): number[] => [
      ...[0, cells.length >> 1, cells.length - 1].map((i) => cells[i] ?? boxes[0]),
      this.count,
    ];
    this.#all.push(...entryOf(boxes));
    for (const box of boxes) {
      (this.#byCell[box] ??= []).push(...entryOf(boxes.filter((other) => other !== box)));
    }
    const { room } = this, { walker } = room, { cells } = withCells(room, boxes, WALL);
    const region = maskOf(room, walker.reached.subarray(0, walker.flood(cells, player)));
    this.#patterns.push({ boxes, region });
  }

  #matches(index: readonly number[], first: number, cells: Uint8Array, player: number): boolean {
    for (let at = first * ENTRY; at < index.length; at += ENTRY) {
      // One test in place of three, since none of them can be predicted.
      if (
        +(cells[index[at]] === EMPTY) | +(cells[index[at + 1]] === EMPTY) |
        +(cells[index[at + 2]] === EMPTY)
      ) continue;
      const { boxes, region } = this.#patterns[index[at + 3]];
      if (region[player] && boxes.every((box) => cells[box] !== EMPTY)) return true;
    }
    return false;
  }
}
