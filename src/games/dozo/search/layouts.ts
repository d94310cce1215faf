import type { Budget } from "../../../search/budget.ts";
import { Records } from "../../../search/records.ts";
import { BLUE, RED } from "../boxes.ts";

// The fields of a layout's record. Its boxes follow them: the red slots, then the blue ones.
export const HASH = 0;
/** The newest node of the search that has this layout, or -1. */
export const NEWEST_NODE = 1;
export const RED_COUNT = 2;
export const BLUE_COUNT = 3;
export const RED_ESTIMATE = 4;
export const BLUE_ESTIMATE = 5;
export const BOXES = 6;

/** The distinct layouts of boxes that a search has met, in one typed array with a hash index. */
export class Layouts {
  readonly records: Records;
  readonly redSlots: number;
  readonly #budget: Budget;
  /** Pairs of a hash and 1 + a record's offset. Open addressing, at most half full. */
  #index: Int32Array = new Int32Array(0);

  constructor(redSlots: number, blueSlots: number, budget: Budget) {
    this.records = new Records(BOXES + redSlots + blueSlots, budget);
    this.redSlots = redSlots;
    this.#budget = budget;
  }

  /** Makes room for some more. Returns false if the budget has no memory for them. */
  ensure(more: number): boolean {
    while (4 * (this.records.count + more) > this.#index.length) {
      const old = this.#index;
      const length = Math.max(1024, 2 * old.length);
      const grown = this.#budget.allocate(Int32Array, length);
      if (!grown) return false;
      this.#index = grown;
      for (let i = 0; i < old.length; i += 2) {
        if (old[i + 1] > 0) this.#link(old[i], old[i + 1] - 1);
      }
      this.#budget.free(old);
    }
    return this.records.ensure(more);
  }

  /**
   * The offset of the layout that is on `cells`, or -1. Comparing with the board lets each record
   * keep its boxes in whatever order its guides like.
   */
  find(hash: number, cells: Uint8Array, boxCount: number): number {
    const index = this.#index;
    const mask = index.length - 1;
    for (let slot = hash << 1 & mask; index[slot + 1] !== 0; slot = slot + 2 & mask) {
      const layout = index[slot + 1] - 1;
      if (index[slot] === hash && this.#isOn(layout, cells, boxCount)) return layout;
    }
    return -1;
  }

  #isOn(layout: number, cells: Uint8Array, boxCount: number): boolean {
    const { data } = this.records;
    const reds = data[layout + RED_COUNT];
    const blues = data[layout + BLUE_COUNT];
    if (reds + blues !== boxCount) return false;
    const firstRed = layout + BOXES;
    const firstBlue = firstRed + this.redSlots;
    for (let i = 0; i < reds; i++) if (cells[data[firstRed + i]] !== RED) return false;
    for (let i = 0; i < blues; i++) if (cells[data[firstBlue + i]] !== BLUE) return false;
    return true;
  }

  /** The offset of the record after the last, in which the next layout can be drafted. */
  get draft(): number {
    return this.records.count * this.records.stride;
  }

  /** Keeps the draft. */
  add(hash: number): number {
    const layout = this.draft;
    this.records.data[layout + HASH] = hash;
    this.records.data[layout + NEWEST_NODE] = -1;
    this.records.count++;
    this.#link(hash, layout);
    return layout;
  }

  #link(hash: number, layout: number): void {
    const index = this.#index;
    const mask = index.length - 1;
    let slot = hash << 1 & mask;
    while (index[slot + 1] !== 0) slot = slot + 2 & mask;
    index[slot] = hash;
    index[slot + 1] = layout + 1;
  }

  /** Writes a layout's boxes on a board, as `red` and `blue`. */
  paint(layout: number, cells: Uint8Array, red: number, blue: number): void {
    const { data } = this.records;
    const firstRed = layout + BOXES;
    const firstBlue = firstRed + this.redSlots;
    for (let i = data[layout + RED_COUNT] - 1; i >= 0; i--) cells[data[firstRed + i]] = red;
    for (let i = data[layout + BLUE_COUNT] - 1; i >= 0; i--) cells[data[firstBlue + i]] = blue;
  }

  release(): void {
    this.records.release();
    this.#budget.free(this.#index);
    this.#index = new Int32Array(0);
  }
}
