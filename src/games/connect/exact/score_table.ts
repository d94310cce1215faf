/** Scores lie within ±31 on a bitboard, so with this added a bound takes 6 bits. */
const BIAS = 32;
const WORK_SHIFT = 12;
const MOST_WORK = 7;
const CHECK_SHIFT = 15;

const BYTES_PER_BUCKET = 16;
const BUSY_SHIFT = 20;
const BUSY_BYTES = 4 << 32 - BUSY_SHIFT;

/** An entry keeps 49 bits of a hash, so its bucket's index must give the other 15. */
export const SMALLEST_TABLE_BITS = CHECK_SHIFT;

/** No bound at all: at least -32, at most 31. */
const UNBOUNDED = 63 << 6;

/** -1 if `word` is 0, and otherwise 0. Masking with it avoids a branch that cannot be predicted. */
export function zeroMask(word: number): number {
  return ~(word | 0 - word) >> 31;
}

export function lowerOf(bounds: number): number {
  return (bounds & 63) - BIAS;
}

export function upperOf(bounds: number): number {
  return (bounds >> 6 & 63) - BIAS;
}

/**
 * A transposition table of lower and upper bounds. A position's 64-bit hash is kept whole, partly
 * as its bucket's index, so there are no false hits. Each bucket holds two entries: the one that
 * took the most work, and the latest. `low` and `high` are the two halves of a hash.
 *
 * Threads may share it with no lock. An entry's first word is stored xor its second, so one that is
 * half written, or written by two at once, no longer matches its position.
 */
export class ScoreTable {
  readonly isShared: boolean;
  readonly #words: Int32Array;
  readonly #busy: Int32Array;
  readonly #shift: number;

  static bytesFor(bits: number): number {
    return BYTES_PER_BUCKET * 2 ** bits + BUSY_BYTES;
  }

  /** Makes a table of `2 ** source` buckets, or one in given memory, sized by `bytesFor`. */
  constructor(source: number | ArrayBufferLike) {
    const memory = typeof source === "number"
      ? new ArrayBuffer(ScoreTable.bytesFor(source))
      : source;
    const bytes = memory.byteLength - BUSY_BYTES;
    this.#words = new Int32Array(memory, 0, bytes / 4);
    this.#busy = new Int32Array(memory, bytes);
    this.#shift = 1 + Math.clz32(bytes / BYTES_PER_BUCKET);
    this.isShared = !(memory instanceof ArrayBuffer);
  }

  /** Prefetches a bucket. Touching several in a row lets their cache misses overlap. */
  touch(high: number): number {
    return this.#words[high >>> this.#shift << 2];
  }

  boundsOf(low: number, high: number): number {
    const slot = high >>> this.#shift << 2;
    const first = this.#entryAt(slot, low, high);
    const either = first | this.#entryAt(slot + 2, low, high) & zeroMask(first);
    return either | UNBOUNDED & zeroMask(either);
  }

  /** A hash whose `high` is 0 is not kept, since callers look that up to mean no position. */
  store(low: number, high: number, lower: number, upper: number, nodes: number): void {
    if (high === 0) return;
    const words = this.#words;
    let slot = high >>> this.#shift << 2;
    // Work is measured as the number of digits of `nodes` in base 4.
    const work = Math.min(MOST_WORK, 33 - Math.clz32(nodes) >> 1);
    if (this.#entryAt(slot, low, high) === 0) {
      if (work < (words[slot + 1] >> WORK_SHIFT & MOST_WORK)) slot += 2;
      else {
        words[slot + 2] = words[slot];
        words[slot + 3] = words[slot + 1];
      }
    }
    const entry = high << CHECK_SHIFT | work << WORK_SHIFT | upper + BIAS << 6 | lower + BIAS;
    words[slot] = low ^ entry;
    words[slot + 1] = entry;
  }

  /** The entry in a slot if it is the position's, and otherwise 0, which no stored one is. */
  #entryAt(slot: number, low: number, high: number): number {
    const entry = this.#words[slot + 1];
    return entry &
      zeroMask(this.#words[slot] ^ entry ^ low | (entry ^ high << CHECK_SHIFT) >> CHECK_SHIFT);
  }

  /** Whether another thread seems to be searching a position. A wrong answer only costs time. */
  isBusy(low: number): boolean {
    return this.#busy[low >>> BUSY_SHIFT] === low;
  }

  setBusy(low: number, isBusy: boolean): void {
    this.#busy[low >>> BUSY_SHIFT] = isBusy ? low : 0;
  }
}
