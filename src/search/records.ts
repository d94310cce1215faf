import type { Budget } from "./budget.ts";

const FIRST_CAPACITY = 4096;
/** Copying a large table takes long enough to miss a time limit. */
const NUMBERS_BETWEEN_CHECKS = 1 << 22;

/** A growing table of whole numbers, `stride` to a record, whose memory comes out of a budget. */
export class Records {
  /** Replaced when the table grows. */
  data: Int32Array = new Int32Array(0);
  count = 0;
  readonly stride: number;
  readonly #budget: Budget;

  constructor(stride: number, budget: Budget) {
    this.stride = stride;
    this.#budget = budget;
  }

  /**
   * Makes room for some more records. Returns false if the budget has no memory or time for them.
   */
  ensure(more: number): boolean {
    const needed = (this.count + more) * this.stride;
    if (needed <= this.data.length) return true;
    // The old table lives until it is copied, so both must fit. The last step takes what is left.
    const doubled = Math.max(FIRST_CAPACITY, 2 * this.data.length);
    const length = Math.max(needed, Math.min(doubled, Math.floor(this.#budget.bytesLeft / 4)));
    const grown = this.#budget.allocate(Int32Array, length);
    if (!grown) return false;
    for (let at = 0; at < this.data.length; at += NUMBERS_BETWEEN_CHECKS) {
      if (at > 0 && !this.#budget.mayGoOn()) return false;
      grown.set(this.data.subarray(at, at + NUMBERS_BETWEEN_CHECKS), at);
    }
    this.release();
    this.data = grown;
    return true;
  }

  release(): void {
    this.#budget.free(this.data);
    this.data = new Int32Array(0);
  }
}
