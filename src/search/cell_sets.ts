// Gives each set of a few cells an index, so that a pattern database can have an entry for it.

import type { Room } from "./room.ts";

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

/** A set is always handled as this many numbers. A smaller one is filled up with `cellCount`. */
export const LARGEST_SET = 4;

/** Numbers the sets of `size` cells from 0 without gaps, in the combinatorial number system. */
export class CellSets {
  readonly size: number;
  readonly cells: readonly number[];
  readonly cellCount: number;
  /** Each cell's place in `cells`, or -1. */
  readonly numbers: Int32Array;
  /** A sorted set's index is the sum of `ranks[4 * number + place]`. */
  readonly ranks: Int32Array;

  constructor(room: Room, cells: readonly number[], size: number) {
    if (size > LARGEST_SET) throw new RangeError(`sets of ${size} boxes are too large`);
    this.size = size;
    this.cells = cells;
    this.cellCount = cells.length;
    this.numbers = new Int32Array(room.cells.length).fill(-1);
    cells.forEach((cell, number) => this.numbers[cell] = number);
    this.ranks = new Int32Array(4 * cells.length + 4)
      .map((_, i) => i >> 2 < cells.length && (i & 3) < size ? binomial(i >> 2, (i & 3) + 1) : 0);
  }

  /** Takes the numbers in any order. It counts the lower ones, since sorting would branch. */
  indexOf(a: number, b: number, c: number, d: number): number {
    const { ranks } = this;
    const ab = b - a >>> 31, ac = c - a >>> 31, ad = d - a >>> 31;
    const bc = c - b >>> 31, bd = d - b >>> 31, cd = d - c >>> 31;
    return ranks[4 * a + ab + ac + ad] + ranks[4 * b + 1 - ab + bc + bd] +
      ranks[4 * c + 2 - ac - bc + cd] + ranks[4 * d + 3 - ad - bd - cd];
  }
}

/** Finds the index of every subset of some boxes, which it numbers in order of their cells. */
export class SetsOfBoxes {
  /** For each set, a bit for each of its boxes. The sets among the first few boxes come first. */
  readonly members: Int32Array;
  /** What `index` found. */
  readonly indexes: Int32Array;
  readonly #sets: CellSets;
  /** `binomial(n, k)`, at `8 * n + k`. */
  readonly #binomials: Int32Array;
  /** For each size up to the whole, what the sets of that size add to an index. */
  readonly #sums: readonly Int32Array[];
  readonly #sorted: Int32Array;
  /** The boxes that `indexes` is for. A search asks about the same ones many times in a row. */
  readonly #latest: Int32Array;
  #latestCount = 0;

  /** For at most 32 boxes. */
  constructor(sets: CellSets, mostBoxes: number) {
    const { size } = this.#sets = sets;
    const all = subsets(mostBoxes, size);
    this.members = Int32Array.from(all, (set) => set.reduce((bits, box) => bits | 1 << box, 0));
    this.indexes = new Int32Array(all.length);
    this.#binomials = new Int32Array(8 * mostBoxes + 8).map((_, i) => binomial(i >> 3, i & 7));
    this.#sums = [
      ...Array.from({ length: size }, () => new Int32Array(all.length + 1)),
      this.indexes,
    ];
    this.#sorted = new Int32Array(mostBoxes);
    this.#latest = new Int32Array(mostBoxes);
  }

  /** Fills `indexes`, and returns how many sets there are. */
  index(boxes: Int32Array, first: number, count: number): number {
    const latest = this.#latest;
    let changes = count ^ this.#latestCount;
    for (let box = 0; box < count; box++) {
      changes |= latest[box] ^ boxes[first + box];
      latest[box] = boxes[first + box];
    }
    this.#latestCount = count;
    if (changes !== 0) this.#indexLatest(count);
    return this.#binomials[8 * count + this.#sets.size];
  }

  /** The sets that end with some box are the smaller sets of the boxes before it, and that box. */
  #indexLatest(count: number): void {
    const { numbers, ranks, size } = this.#sets;
    const latest = this.#latest, sorted = this.#sorted, binomials = this.#binomials;
    for (let i = 0; i < count; i++) {
      let place = 0;
      for (let other = 0; other < count; other++) place += latest[other] - latest[i] >>> 31;
      sorted[place] = numbers[latest[i]];
    }
    for (let place = 0; place < size; place++) {
      const smaller = this.#sums[place], sums = this.#sums[place + 1];
      for (let box = place, at = 0; box <= count - size + place; box++) {
        const rank = ranks[4 * sorted[box] + place];
        for (let i = 0, end = binomials[8 * box + place]; i < end; i++) {
          sums[at++] = smaller[i] + rank;
        }
      }
    }
  }
}
