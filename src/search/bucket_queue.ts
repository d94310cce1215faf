import type { Budget } from "./budget.ts";
import { Records } from "./records.ts";

/**
 * A priority queue of the numbers 0, 1, 2, ... for small whole priorities. Ties go newest first.
 */
export class BucketQueue {
  /** For each priority, 1 + its newest item, or 0. */
  #heads: Int32Array = new Int32Array(256);
  /** For each item, 1 + the next in its bucket, or 0. */
  readonly #links: Records;
  #lowest = 0;
  #highest = -1;

  constructor(budget: Budget) {
    this.#links = new Records(1, budget);
  }

  /** Makes room for the items below `bound`. Returns false if there is no memory for them. */
  ensure(bound: number): boolean {
    return this.#links.ensure(bound);
  }

  push(item: number, priority: number): void {
    if (priority >= this.#heads.length) {
      const grown = new Int32Array(2 * priority);
      grown.set(this.#heads);
      this.#heads = grown;
    }
    this.#links.data[item] = this.#heads[priority];
    this.#heads[priority] = item + 1;
    if (priority < this.#lowest) this.#lowest = priority;
    if (priority > this.#highest) this.#highest = priority;
  }

  /** The item of the lowest priority, or -1 if there is none. */
  pop(): number {
    while (this.#lowest <= this.#highest && this.#heads[this.#lowest] === 0) this.#lowest++;
    if (this.#lowest > this.#highest) return -1;
    const item = this.#heads[this.#lowest] - 1;
    this.#heads[this.#lowest] = this.#links.data[item];
    return item;
  }

  release(): void {
    this.#links.release();
  }
}
