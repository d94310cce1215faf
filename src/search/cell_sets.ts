import type { Room } from "./puzzle.ts";

export function binomial(n: number, k: number): number {
  let result = 1;
  for (let i = 1; i <= k; i++) result = result * (n - i + 1) / i;
  return Math.max(0, result);
}

/** Each sorted set of `size` numbers below `bound`, those with a lower last number first. */
export function subsets(bound: number, size: number): number[][] {
  if (size === 0) return [[]];
  return Array.from({ length: bound }, (_, last) => last)
    .flatMap((last) => subsets(last, size - 1).map((set) => [...set, last]));
}

/**
 * Numbers the sets of `size` cells from 0 without gaps, so that a table can have an entry for each.
 */
export class CellSets {
  readonly size: number;
  readonly cells: readonly number[];
  readonly cellCount: number;
  /** Each cell's place in `cells`, or -1. */
  readonly numbers: Int32Array;
  /** A sorted set's index is the sum of `ranks[place * cellCount + number]`. */
  readonly ranks: Int32Array;
  /** The numbers of the set that `indexOf` was last given, in order. */
  protected readonly sorted: Int32Array;

  constructor(room: Room, cells: readonly number[], size: number) {
    this.size = size;
    this.cells = cells;
    this.cellCount = cells.length;
    this.numbers = new Int32Array(room.cells.length).fill(-1);
    cells.forEach((cell, number) => this.numbers[cell] = number);
    this.ranks = new Int32Array(size * cells.length)
      .map((_, i) => binomial(i % cells.length, Math.floor(i / cells.length) + 1));
    this.sorted = new Int32Array(size);
  }

  indexOf(boxes: Int32Array): number {
    const { size, ranks, cellCount, sorted } = this;
    this.sortNumbers(boxes, 0, size, sorted);
    let index = 0;
    for (let i = 0; i < size; i++) index += ranks[i * cellCount + sorted[i]];
    return index;
  }

  /** Puts the numbers of some boxes' cells into `sorted`, in order. */
  sortNumbers(boxes: Int32Array, first: number, count: number, sorted: Int32Array): void {
    for (let i = 0; i < count; i++) {
      const number = this.numbers[boxes[first + i]];
      let place = i;
      for (; place > 0 && sorted[place - 1] > number; place--) sorted[place] = sorted[place - 1];
      sorted[place] = number;
    }
  }
}

/** `SetsOfBoxes` adds up this many parts for each set. */
export const LARGEST_SET = 4;

/** Finds the index of each set among some boxes, with one sort for them all. */
export class SetsOfBoxes {
  /** `4 * box + place` for the four places of each set. The sets of fewer boxes come first. */
  readonly members: Int32Array;
  /** What `index` found. The caller may write over it. */
  readonly indexes: Int32Array;
  /** How many sets each number of boxes has. */
  readonly counts: Int32Array;
  readonly #sets: CellSets;
  /** What each box adds to a set's index from each place in it, at `4 * box + place`. */
  readonly #parts: Int32Array;
  readonly #sorted: Int32Array;

  constructor(sets: CellSets, mostBoxes: number) {
    const { size } = this.#sets = sets;
    if (size > LARGEST_SET) throw new RangeError(`sets of ${size} boxes are too large`);
    // A smaller set is padded with a box that is not there, whose parts are all 0.
    const padded = (set: number[]): number[] =>
      Array.from({ length: LARGEST_SET }, (_, place) => 4 * (set[place] ?? mostBoxes) + place);
    this.members = Int32Array.from(subsets(mostBoxes, size).flatMap(padded));
    this.indexes = new Int32Array(binomial(mostBoxes, size));
    this.counts = new Int32Array(mostBoxes + 1).map((_, count) => binomial(count, size));
    this.#parts = new Int32Array(4 * mostBoxes + 4);
    this.#sorted = new Int32Array(mostBoxes);
  }

  /**
   * Fills `indexes`, and returns how many sets there are. The boxes count in the order of their
   * cells.
   */
  index(boxes: Int32Array, first: number, count: number): number {
    const { size, ranks, cellCount } = this.#sets;
    const { members, indexes } = this, parts = this.#parts;
    this.#sets.sortNumbers(boxes, first, count, this.#sorted);
    for (let box = 0; box < count; box++) {
      for (let place = 0; place < size; place++) {
        parts[4 * box + place] = ranks[place * cellCount + this.#sorted[box]];
      }
    }
    const setCount = this.counts[count];
    for (let i = 0; i < setCount; i++) {
      indexes[i] = parts[members[4 * i]] + parts[members[4 * i + 1]] + parts[members[4 * i + 2]] +
        parts[members[4 * i + 3]];
    }
    return setCount;
  }
}
