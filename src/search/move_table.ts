import { WALL } from "../core/grid.ts";
import type { Budget } from "./budget.ts";
import { binomial, type CellSets } from "./cell_sets.ts";
import type { Room } from "./puzzle.ts";

/** In place of a number of moves or pushes: it cannot be done. */
export const NEVER = 255;

/** An entry holds 0 until it is seen, then 1 + the moves; or this where a box or a wall is. */
const TAKEN = 255;

/** Filling in so many entries is about as much work as searching a state. */
export const ENTRIES_PER_STATE = 8;
const ENTRIES_BETWEEN_CHECKS = 4096;

export interface MoveTableRules {
  /** The most boxes that one push moves. */
  readonly longestLine: number;
  /** No more sets than this can reach an end. */
  readonly mostSets: number;
  /** `NEVER` at the index of each set that is known to reach none. */
  readonly pushes?: Uint8Array;
}

/**
 * For each set of boxes and each cell for the player, the fewest moves that bring the set to an
 * end.
 *
 * It ignores the other boxes, so it never overestimates: each real move is a step here, in which
 * the set's boxes in the pushed line go along. Boxes from outside the set may be anywhere in that
 * line, so here the player can push across a gap.
 */
export class MoveTable {
  readonly #sets: CellSets;
  readonly #rules: MoveTableRules;
  readonly #budget: Budget;
  /** Each floor cell's column, from 1. Column 0 stands for every wall, and is always `TAKEN`. */
  readonly #columns: Int32Array;
  readonly #floor: number[] = [-1];
  /** The column beside each, at `4 * column + direction`. */
  readonly #beside: Int32Array;
  /** A row has `1 << #shift` columns. */
  readonly #shift: number;
  /** Where each set's row starts, or 0 until it is met. Nothing in row 0 is ever seen. */
  readonly #rows: Int32Array;
  readonly #boxesOfRows: Int32Array;
  readonly #entries: Uint8Array;
  /** For each entry, a bit for each direction in which a box is near enough to be pulled. */
  readonly #pullsOf: Uint8Array;
  readonly #queue: Int32Array;
  readonly #pulled: Int32Array;
  #rowCount = 1;
  #queued = 0;

  /** What filling a table takes at most. Most of it is given back afterwards. */
  static bytesFor(room: Room, sets: CellSets, mostSets: number): number {
    const row = 2 * 2 ** shiftFor(room) + 4 * room.floorCount + 4 * sets.size;
    return (mostSets + 1) * row + 4 * binomial(sets.cellCount, sets.size);
  }

  /** The budget must have `bytesFor` left. */
  constructor(room: Room, sets: CellSets, rules: MoveTableRules, budget: Budget) {
    this.#sets = sets;
    this.#rules = rules;
    this.#budget = budget;
    this.#columns = new Int32Array(room.cells.length)
      .map((_, cell) => room.cells[cell] === WALL ? 0 : this.#floor.push(cell) - 1);
    this.#beside = new Int32Array(4 * this.#floor.length)
      .map((_, i) => i < 4 ? 0 : this.#columns[this.#floor[i >> 2] + room.steps[i & 3]]);
    this.#shift = shiftFor(room);
    const rows = rules.mostSets + 1;
    const numbers = (length: number): Int32Array =>
      budget.allocate(Int32Array, length) ?? new Int32Array(0);
    this.#rows = numbers(binomial(sets.cellCount, sets.size));
    this.#boxesOfRows = numbers(rows * sets.size);
    this.#queue = numbers(rows * room.floorCount);
    [this.#entries, this.#pullsOf] = [0, 1].map(() =>
      budget.allocate(Uint8Array, rows << this.#shift) ?? new Uint8Array(0)
    );
    this.#pulled = new Int32Array(sets.size);
  }

  /** The moves for the set with an index, or `NEVER`. */
  moves(index: number, player: number): number {
    return this.#entries[this.#rows[index] + this.#columns[player]] - 1 & NEVER;
  }

  /** Searches backwards from the ends. Returns whether the budget let it finish. */
  fill(ends: Iterable<Int32Array>): boolean {
    const budget = this.#budget;
    for (const end of ends) {
      const row = this.#rowOf(end);
      for (let column = 1; column < this.#floor.length; column++) this.#visit(row + column, 1);
    }
    const statesFor = (entries: number): number => Math.ceil(entries / ENTRIES_PER_STATE);
    for (let head = 0; head < this.#queued;) {
      const end = Math.min(head + ENTRIES_BETWEEN_CHECKS, this.#queued);
      if (!budget.spend(statesFor(end) - statesFor(head))) break;
      while (head < end) this.#stepBack(this.#queue[head++]);
    }
    for (const array of [this.#queue, this.#pullsOf, this.#boxesOfRows]) budget.free(array);
    return !budget.stoppedBy;
  }

  #stepBack(entry: number): void {
    const entries = this.#entries;
    const column = entry & (1 << this.#shift) - 1;
    const row = entry - column;
    const value = Math.min(entries[entry] + 1, TAKEN - 1);
    const beside = this.#beside;
    this.#visit(row + beside[4 * column], value);
    this.#visit(row + beside[4 * column + 1], value);
    this.#visit(row + beside[4 * column + 2], value);
    this.#visit(row + beside[4 * column + 3], value);
    for (let left = this.#pullsOf[entry]; left > 0; left &= left - 1) {
      this.#pullBack(row, column, 31 - Math.clz32(left & -left), value);
    }
  }

  #pullBack(row: number, column: number, direction: number, value: number): void {
    const beside = this.#beside;
    const from = beside[4 * column + (direction ^ 2)];
    if (this.#entries[row + from] === TAKEN) return;
    let isPulling = false;
    for (let n = 0, near = column; n < this.#rules.longestLine; n++) {
      const far = beside[4 * near + direction];
      if (far === 0) return;
      if (this.#entries[row + far] === TAKEN) {
        if (!this.#pull(isPulling ? 0 : row, this.#floor[far], this.#floor[near])) return;
        isPulling = true;
        const before = this.#rowOf(this.#pulled);
        if (before > 0) this.#visit(before + from, value);
      }
      near = far;
    }
  }

  /** Moves a box of a row into `#pulled`, or with row 0 one more. Fails where no box can be. */
  #pull(row: number, box: number, to: number): boolean {
    const pulled = this.#pulled;
    const first = (row >> this.#shift) * pulled.length;
    for (let i = 0; i < pulled.length; i++) {
      const cell = row > 0 ? this.#boxesOfRows[first + i] : pulled[i];
      pulled[i] = cell === box ? to : cell;
    }
    return this.#sets.numbers[to] >= 0;
  }

  #rowOf(boxes: Int32Array): number {
    const index = this.#sets.indexOf(boxes);
    if (this.#rows[index] > 0 || this.#rules.pushes?.[index] === NEVER) return this.#rows[index];
    const row = this.#rows[index] = this.#rowCount << this.#shift;
    this.#entries[row] = TAKEN;
    for (let i = 0; i < boxes.length; i++) {
      this.#boxesOfRows[this.#rowCount * boxes.length + i] = boxes[i];
      const column = this.#columns[boxes[i]];
      this.#entries[row + column] = TAKEN;
      for (let direction = 0; direction < 4; direction++) {
        for (let n = 0, near = column; n < this.#rules.longestLine; n++) {
          near = this.#beside[4 * near + (direction ^ 2)];
          if (this.#beside[4 * near + (direction ^ 2)] > 0) {
            this.#pullsOf[row + near] |= 1 << direction;
          }
        }
      }
    }
    this.#rowCount++;
    return row;
  }

  /** It has no branch, since whether an entry is new cannot be foretold. */
  #visit(entry: number, value: number): void {
    const isNew = this.#entries[entry] - 1 >> 31;
    this.#entries[entry] |= value & isNew;
    this.#queue[this.#queued] = entry;
    this.#queued -= isNew;
  }
}

function shiftFor({ floorCount }: Room): number {
  return 32 - Math.clz32(floorCount);
}
