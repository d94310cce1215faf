/** Scores lie within ±31 on a bitboard, so with this added a bound takes 6 bits. */
const BIAS = 32;
const WORK_SHIFT = 12;
const CHECK_SHIFT = 16;

/** An entry keeps 48 bits of a hash, so its place must give the other 16. */
export const SMALLEST_TABLE_BITS = 16;

/** No bound at all: at least -32, at most 31. */
const UNBOUNDED = 63 << 6;

export function lowerOf(bounds: number): number {
  return (bounds & 63) - BIAS;
}

export function upperOf(bounds: number): number {
  return (bounds >> 6 & 63) - BIAS;
}

/**
 * What is known of positions' scores. A position's 64-bit hash is kept whole, partly as its place
 * in the table, so one is never taken for another. Each place holds two: the one that took the most
 * work, and the latest.
 */
export class ScoreTable {
  readonly #words: Int32Array;
  readonly #shift: number;

  static bytesFor(bits: number): number {
    return 16 * 2 ** bits;
  }

  constructor(bits: number) {
    this.#words = new Int32Array(ScoreTable.bytesFor(bits) / 4);
    this.#shift = 32 - bits;
  }

  /** Reading a few places in a row lets their cache misses overlap. */
  touch(high: number): number {
    return this.#words[high >>> this.#shift << 2];
  }

  boundsOf(low: number, high: number): number {
    const words = this.#words;
    const slot = high >>> this.#shift << 2;
    if (this.#holds(slot, low, high)) return words[slot + 1];
    return this.#holds(slot + 2, low, high) ? words[slot + 3] : UNBOUNDED;
  }

  store(low: number, high: number, lower: number, upper: number, nodes: number): void {
    const words = this.#words;
    let slot = high >>> this.#shift << 2;
    const work = Math.min(15, 32 - Math.clz32(nodes));
    if (!this.#holds(slot, low, high)) {
      if (work < (words[slot + 1] >> WORK_SHIFT & 15)) slot += 2;
      else {
        words[slot + 2] = words[slot];
        words[slot + 3] = words[slot + 1];
      }
    }
    words[slot] = low;
    words[slot + 1] = high << CHECK_SHIFT | work << WORK_SHIFT | upper + BIAS << 6 | lower + BIAS;
  }

  /** An unused entry is all zeros, which no stored one is. */
  #holds(slot: number, low: number, high: number): boolean {
    const entry = this.#words[slot + 1];
    return this.#words[slot] === low && entry >>> CHECK_SHIFT === (high & 0xffff) && entry !== 0;
  }
}
