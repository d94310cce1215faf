// The tables and the queue of the searches, kept in typed arrays whose memory a budget counts.

import { scramble } from "../core/random.ts";
import type { Budget } from "./budget.ts";

const FIRST_CAPACITY = 512;
/** Copying a large table takes long enough to miss a time limit. */
const NUMBERS_BETWEEN_CHECKS = 1 << 22;

/** A growing table of whole numbers, `stride` to a record, whose memory comes out of a budget. */
export class Records {
  /** Replaced when the table grows. */
  data: Int32Array = new Int32Array(0);
  count = 0;
  readonly stride: number;
  protected readonly budget: Budget;

  constructor(stride: number, budget: Budget) {
    this.stride = stride;
    this.budget = budget;
  }

  /** Makes room for `more` records. Returns false if the budget has no memory or time for them. */
  ensure(more: number): boolean {
    const needed = (this.count + more) * this.stride;
    if (needed <= this.data.length) return true;
    // The old table lives until it is copied, so both must fit. The last step takes what is left.
    const doubled = Math.max(FIRST_CAPACITY, 2 * this.data.length);
    const length = Math.max(needed, Math.min(doubled, Math.floor(this.budget.bytesLeft / 4)));
    const grown = this.budget.allocate(Int32Array, length);
    if (!grown) return false;
    for (let at = 0; at < this.data.length; at += NUMBERS_BETWEEN_CHECKS) {
      if (at > 0 && !this.budget.mayGoOn()) return false;
      grown.set(this.data.subarray(at, at + NUMBERS_BETWEEN_CHECKS), at);
    }
    this.budget.free(this.data);
    this.data = grown;
    return true;
  }

  release(): void {
    this.budget.free(this.data);
    this.data = new Int32Array(0);
  }
}

/** A mask: moving a large index takes long enough to miss a time limit. */
const ENTRIES_BETWEEN_CHECKS = 0xffffe;

/** A transposition table. Where two hashes are equal, `isOn` compares the record with the board. */
export abstract class IndexedRecords extends Records {
  /** Pairs of a hash and 1 + a record's offset. Open addressing, at most half full. */
  #index: Int32Array = new Int32Array(0);

  protected abstract isOn(record: number, cells: Uint8Array, boxCount: number): boolean;

  override ensure(more: number): boolean {
    while (4 * (this.count + more) > this.#index.length) {
      const old = this.#index;
      const grown = this.budget.allocate(Int32Array, Math.max(1024, 2 * old.length));
      if (!grown) return false;
      this.#index = grown;
      for (let i = 0; i < old.length; i += 2) {
        if (old[i + 1] > 0) this.#link(old[i], old[i + 1] - 1);
        if ((i & ENTRIES_BETWEEN_CHECKS) === ENTRIES_BETWEEN_CHECKS && !this.budget.mayGoOn()) {
          return false;
        }
      }
      this.budget.free(old);
    }
    return super.ensure(more);
  }

  /** The offset of the record whose boxes are on `cells`, in whatever order, or -1. */
  find(hash: number, cells: Uint8Array, boxCount: number): number {
    const index = this.#index, mask = index.length - 1;
    for (let slot = hash << 1 & mask; index[slot + 1] !== 0; slot = slot + 2 & mask) {
      const record = index[slot + 1] - 1;
      if (index[slot] === hash && this.isOn(record, cells, boxCount)) return record;
    }
    return -1;
  }

  /** Whether some record has this hash. */
  mayHave(hash: number): boolean {
    const index = this.#index, mask = index.length - 1;
    for (let slot = hash << 1 & mask; index[slot + 1] > 0; slot = slot + 2 & mask) {
      if (index[slot] === hash) return true;
    }
    return false;
  }

  /** Keeps the record after the last, and returns its offset. */
  add(hash: number): number {
    const record = this.count++ * this.stride;
    this.#link(hash, record);
    return record;
  }

  #link(hash: number, record: number): void {
    const index = this.#index, mask = index.length - 1;
    let slot = hash << 1 & mask;
    while (index[slot + 1] !== 0) slot = slot + 2 & mask;
    index[slot] = hash;
    index[slot + 1] = record + 1;
  }

  override release(): void {
    super.release();
    this.budget.free(this.#index);
    this.#index = new Int32Array(0);
  }
}

/**
 * A priority queue of the numbers 0, 1, 2, ... for small whole priorities. Ties go newest first.
 * An item's record is 1 + the next in its bucket, or 0. Call `ensure(n)` for the items below `n`.
 */
export class BucketQueue extends Records {
  /** For each priority, 1 + its newest item, or 0. */
  #heads: Int32Array = new Int32Array(256);
  #lowest = 0;

  constructor(budget: Budget) {
    super(1, budget);
  }

  push(item: number, priority: number): void {
    if (priority >= this.#heads.length) {
      const grown = new Int32Array(2 * priority);
      grown.set(this.#heads);
      this.#heads = grown;
    }
    this.data[item] = this.#heads[priority];
    this.#heads[priority] = item + 1;
    if (priority < this.#lowest) this.#lowest = priority;
  }

  /** The item of the lowest priority, or -1 if there is none. */
  pop(): number {
    while (this.#lowest < this.#heads.length && this.#heads[this.#lowest] === 0) this.#lowest++;
    if (this.#lowest === this.#heads.length) return -1;
    const item = this.#heads[this.#lowest] - 1;
    this.#heads[this.#lowest] = this.data[item];
    return item;
  }
}

export function keyOf(cell: number, kind: number): number {
  return scramble(cell << 1 | kind);
}

/** The Zobrist hash of each kind's boxes: the exclusive or of their keys. */
export function hashOf(...kinds: readonly Iterable<number>[]): number {
  let hash = 0;
  for (const [kind, boxes] of kinds.entries()) for (const box of boxes) hash ^= keyOf(box, kind);
  return hash;
}
