import { scramble } from "../core/random.ts";
import type { Board } from "./board.ts";
import type { Budget } from "./budget.ts";
import { keyOf } from "./push_search.ts";
import { Records } from "./records.ts";

// The fields of a position's record. Its boxes follow them.
export const PARENT = 0;
/**
 * The slot that moved to get here, with `LINE` if it was the first of a line, and the player's cell
 * after it.
 */
export const MOVED_SLOT = 1;
export const PLAYER_CELL = 2;
const REGION = 3;
const HASH = 4;
export const SLOTS = 5;

export const LINE = 1 << 30;

/**
 * The distinct positions that a feature search has met. Where in his region the player is makes no
 * difference.
 */
export class Positions {
  readonly records: Records;
  readonly #budget: Budget;
  /** 1 + a record's offset, or 0. Open addressing, at most half full. */
  #index: Int32Array = new Int32Array(0);

  constructor(boxCount: number, budget: Budget) {
    this.records = new Records(SLOTS + boxCount, budget);
    this.#budget = budget;
  }

  /** Makes room for one more. Returns false if the budget has no memory for it. */
  ensure(): boolean {
    const { count, stride, data } = this.records;
    if (2 * count >= this.#index.length) {
      const index = this.#budget.allocate(Int32Array, Math.max(256, 2 * this.#index.length));
      if (!index) return false;
      this.#budget.free(this.#index);
      this.#index = index;
      for (let position = 0; position < count * stride; position += stride) {
        let slot = data[position + HASH] & index.length - 1;
        while (index[slot] !== 0) slot = slot + 1 & index.length - 1;
        index[slot] = position + 1;
      }
    }
    return this.records.ensure(1);
  }

  /**
   * Returns the new record's offset, or -1 if the position is known. `region` names the player's.
   */
  add(board: Board, region: number, parent: number, move: number): number {
    const { boxes } = board, index = this.#index, { data, stride } = this.records;
    let hash = scramble(~region);
    for (let slot = 0; slot < boxes.length; slot++) {
      if (boxes[slot] > 0) hash ^= keyOf(boxes[slot], board.kindOf(slot));
    }
    let slot = hash & index.length - 1;
    for (; index[slot] !== 0; slot = slot + 1 & index.length - 1) {
      const other = index[slot] - 1;
      if (
        data[other + HASH] === hash && data[other + REGION] === region && this.#isOn(other, board)
      ) return -1;
    }
    const position = this.records.count++ * stride;
    index[slot] = position + 1;
    data[position + PARENT] = parent;
    data[position + MOVED_SLOT] = move;
    data[position + PLAYER_CELL] = board.player;
    data[position + REGION] = region;
    data[position + HASH] = hash;
    data.set(boxes, position + SLOTS);
    return position;
  }

  #isOn(position: number, board: Board): boolean {
    const { data } = this.records;
    let surplus = 0;
    for (let slot = 0; slot < board.boxes.length; slot++) {
      const box = data[position + SLOTS + slot];
      if (box > 0 && board.cells[box] !== board.rules.kinds[board.kindOf(slot)]) return false;
      surplus += Number(box > 0) - Number(board.boxes[slot] > 0);
    }
    return surplus === 0;
  }

  release(): void {
    this.records.release();
    this.#budget.free(this.#index);
  }
}
