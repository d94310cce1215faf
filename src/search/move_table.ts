// A pattern database for the fewest moves. For each set of a few boxes and each cell for the
// player, it holds the moves that bring the set to an end: onto goals, or to vanish.

import { WALL } from "../core/grid.ts";
import type { Budget } from "./budget.ts";
import { binomial, type CellSets } from "./cell_sets.ts";
import type { Room } from "./room.ts";

/** In place of a number of moves or pushes: it cannot be done. */
export const NEVER = 255;

/**
 * Until it is seen, an entry has a bit for each direction in which a box is near enough to be
 * pulled. From then on it holds `SEEN` + the moves. Where a box or a wall is, it holds `TAKEN`.
 */
const SEEN = 16;
const TAKEN = 255;
/** Filling in this many entries is about as much work as searching a state. */
export const ENTRIES_PER_STATE = 8;
/** The words of a breadth-first layer's bit set that are handled at a time. */
const STRETCH = 512;
const FRESH_WORDS = new Int32Array(STRETCH + 1);
/** Entries that need `#goOnFrom`, as `entry << 4 | pulls`. So a table stays under 2^27 entries. */
const CHORES = new Int32Array(32 * STRETCH + 1);

export interface MoveTableRules {
  /** The most boxes that one push moves. */
  readonly longestLine: number;
  /** No more sets than this can reach an end. */
  readonly mostSets: number;
  /** `NEVER` at the index of each set that is known to reach none. */
  readonly pushes?: Uint8Array;
}

/**
 * The table ignores other boxes, so it is a lower bound: each real move is a step here, in which
 * the set's boxes in the pushed line go along. Boxes from outside the set may be anywhere in that
 * line, so here the player can push across a gap.
 */
export class MoveTable {
  readonly #sets: CellSets;
  readonly #rules: MoveTableRules;
  readonly #budget: Budget;
  /** Each floor cell's column, from 1. Column 0 stands for every wall, and is always `TAKEN`. */
  readonly #columns: Int32Array;
  /** Each column's number in the sets, or -1 where no box can be. */
  readonly #numbers: Int32Array;
  /** The column beside each, at `4 * column + direction`. */
  readonly #beside: Int32Array;
  /** For each column, a bit for each one beside it in the same word, and 1 if any is in another. */
  readonly #besideInWord: Int32Array;
  readonly #leavesWord: Uint8Array;
  /** A row has `1 << #shift` columns. */
  readonly #shift: number;
  /** Where each set's row starts, or 0 until it is met. Nothing in row 0 is ever seen. */
  readonly #rows: Int32Array;
  /** The numbers of each row's boxes, four to a row. */
  readonly #boxesOfRows: Int16Array;
  readonly #entries: Uint8Array;
  readonly #entryWords: Int32Array;
  /** For each number, the row of a box alone. A set's row starts as the bitwise or of these. */
  readonly #loneRows: Int32Array;
  /** A bit for each entry. The layers need no clearing, since their old bits are all in `#seen`. */
  readonly #seen: Int32Array;
  #layer: Int32Array;
  #next: Int32Array;
  #rowCount = 1;
  #filled = 0;

  /** What filling a table takes at most. Some of it is given back afterwards. */
  static bytesFor(room: Room, sets: CellSets, mostSets: number): number {
    const row = 2 ** shiftFor(room) * (1 + 3 / 8) + 8;
    return (mostSets + 1) * row + 4 * binomial(sets.cellCount, sets.size);
  }

  /** The budget must have `bytesFor` left. */
  constructor(room: Room, sets: CellSets, rules: MoveTableRules, budget: Budget) {
    this.#sets = sets;
    this.#rules = rules;
    this.#budget = budget;
    const floor = [-1];
    this.#columns = new Int32Array(room.cells.length)
      .map((_, cell) => room.cells[cell] === WALL ? 0 : floor.push(cell) - 1);
    this.#numbers = Int32Array.from(floor, (cell) => sets.numbers[cell] ?? -1);

    this.#beside = new Int32Array(4 * floor.length)
      .map((_, i) => i < 4 ? 0 : this.#columns[floor[i >> 2] + room.steps[i & 3]]);
    this.#besideInWord = new Int32Array(floor.length);
    this.#leavesWord = new Uint8Array(floor.length);
    this.#beside.forEach((other, i) => {
      if (other >> 5 === i >> 7) this.#besideInWord[i >> 2] |= 1 << other;
      else if (other > 0) this.#leavesWord[i >> 2] = 1;
    });
    this.#shift = shiftFor(room);
    const rows = rules.mostSets + 1;
    const words = (length: number): Int32Array =>
      budget.allocate(Int32Array, length) ?? new Int32Array(0);
    this.#rows = words(binomial(sets.cellCount, sets.size));
    this.#boxesOfRows = budget.allocate(Int16Array, 4 * rows) ?? new Int16Array(0);
    this.#entries = budget.allocate(Uint8Array, rows << this.#shift) ?? new Uint8Array(0);
    this.#entryWords = new Int32Array(this.#entries.buffer);
    this.#loneRows = new Int32Array(this.#makeLoneRows().buffer);
    [this.#seen, this.#layer, this.#next] = [0, 1, 2].map(() => words(rows << this.#shift >> 5));
  }

  #makeLoneRows(): Uint8Array {
    const { cells, cellCount } = this.#sets, beside = this.#beside;
    const rows = new Uint8Array(cellCount + 1 << this.#shift);
    cells.forEach((cell, number) => {
      const row = number << this.#shift;
      rows[row] = rows[row + this.#columns[cell]] = TAKEN;
      for (let direction = 0; direction < 4; direction++) {
        for (let n = 0, near = this.#columns[cell]; n < this.#rules.longestLine; n++) {
          near = beside[4 * near + (direction ^ 2)];
          if (beside[4 * near + (direction ^ 2)] > 0) rows[row + near] |= 1 << direction;
        }
      }
    });
    return rows;
  }

  /** The moves for the set with an index, or `NEVER`. */
  moves(index: number, player: number): number {
    const moves = this.#entries[this.#rows[index] + this.#columns[player]] - SEEN;
    return (moves | moves >> 31) & NEVER;
  }

  /** Searches backwards from the ends. Returns whether the budget let it finish. */
  fill(ends: Iterable<readonly number[]>): boolean {
    const budget = this.#budget, sets = this.#sets;
    for (const end of ends) {
      const [a, b, c, d] = [0, 1, 2, 3].map((place) => sets.numbers[end[place]] ?? sets.cellCount);
      const row = this.#rowOf(a, b, c, d);
      for (let column = 1; column < this.#numbers.length; column++) mark(this.#next, row + column);
    }
    const statesFor = (entries: number): number => Math.ceil(entries / ENTRIES_PER_STATE);
    for (let moves = 0, before = -1; before < this.#filled && !budget.stoppedBy; moves++) {
      before = this.#filled;
      [this.#layer, this.#next] = [this.#next, this.#layer];
      const words = this.#rowCount << this.#shift >> 5;
      for (let word = 0; word < words && !budget.stoppedBy; word += STRETCH) {
        const paid = statesFor(this.#filled);
        const end = Math.min(words, word + STRETCH);
        this.#stepBack(word, end, Math.min(SEEN + moves, TAKEN - 1));
        budget.spend(statesFor(this.#filled) - paid);
      }
    }
    for (const array of [this.#seen, this.#layer, this.#next, this.#boxesOfRows]) {
      budget.free(array);
    }
    return !budget.stoppedBy;
  }

  /**
   * Fills in a stretch of the layer, in memory order. A branch on whether a word or an entry has
   * work would be mispredicted, so each pass lists those without branching, for the next pass.
   */
  #stepBack(start: number, end: number, value: number): void {
    const entries = this.#entries, mask = (1 << this.#shift) - 1;
    const besideInWord = this.#besideInWord, leavesWord = this.#leavesWord;
    const seen = this.#seen, layer = this.#layer, next = this.#next;
    let wordCount = 0, choreCount = 0, filled = 0;
    for (let word = start; word < end; word++) {
      FRESH_WORDS[wordCount] = word;
      wordCount += +((layer[word] & ~seen[word]) !== 0);
    }
    for (let i = 0; i < wordCount; i++) {
      const word = FRESH_WORDS[i];
      let fresh = layer[word] & ~seen[word];
      let reached = 0;
      for (seen[word] |= fresh; fresh !== 0; fresh &= fresh - 1, filled++) {
        const entry = word << 5 | 31 - Math.clz32(fresh & -fresh);
        const pulls = entries[entry];
        entries[entry] = value;
        reached |= besideInWord[entry & mask];
        CHORES[choreCount] = entry << 4 | pulls;
        choreCount += +((pulls | leavesWord[entry & mask]) !== 0);
      }
      next[word] |= reached;
    }
    this.#filled += filled;
    for (let i = 0; i < choreCount; i++) this.#goOnFrom(CHORES[i] >> 4, CHORES[i] & 15);
  }

  #goOnFrom(entry: number, pulls: number): void {
    const column = entry & (1 << this.#shift) - 1;
    const row = entry - column;
    for (let side = 0; this.#leavesWord[column] && side < 4; side++) {
      mark(this.#next, row + this.#beside[4 * column + side]);
    }
    for (; pulls > 0; pulls &= pulls - 1) {
      this.#pullBack(row, column, 31 - Math.clz32(pulls & -pulls));
    }
  }

  #pullBack(row: number, column: number, direction: number): void {
    const beside = this.#beside, boxes = this.#boxesOfRows;
    const from = beside[4 * column + (direction ^ 2)];
    if (this.#entries[row + from] === TAKEN) return;
    const first = row >> this.#shift << 2;
    let a = boxes[first], b = boxes[first + 1], c = boxes[first + 2], d = boxes[first + 3];
    for (let n = 0, near = column; n < this.#rules.longestLine; n++) {
      const far = beside[4 * near + direction];
      if (far === 0) return;
      if (this.#entries[row + far] === TAKEN) {
        const box = this.#numbers[far], to = this.#numbers[near];
        if (to < 0) return;
        a = replaced(a, box, to);
        b = replaced(b, box, to);
        c = replaced(c, box, to);
        d = replaced(d, box, to);
        const before = this.#rowOf(a, b, c, d);
        if (before > 0) mark(this.#next, before + from);
      }
      near = far;
    }
  }

  #rowOf(a: number, b: number, c: number, d: number): number {
    const index = this.#sets.indexOf(a, b, c, d);
    if (this.#rows[index] > 0 || this.#rules.pushes?.[index] === NEVER) return this.#rows[index];
    return this.#rows[index] = this.#addRow(a, b, c, d);
  }

  #addRow(a: number, b: number, c: number, d: number): number {
    const boxes = this.#boxesOfRows, lone = this.#loneRows, shift = this.#shift - 2;
    const number = this.#rowCount++;
    boxes[4 * number] = a;
    boxes[4 * number + 1] = b;
    boxes[4 * number + 2] = c;
    boxes[4 * number + 3] = d;
    for (let word = 0; word < 1 << shift; word++) {
      this.#entryWords[number << shift | word] = lone[a << shift | word] | lone[b << shift | word] |
        lone[c << shift | word] | lone[d << shift | word];
    }
    const row = number << this.#shift;
    mark(this.#seen, row);
    for (let i = 0; i < this.#sets.size; i++) {
      mark(this.#seen, row + this.#columns[this.#sets.cells[boxes[4 * number + i]]]);
    }
    return row;
  }
}

function mark(bits: Int32Array, entry: number): void {
  bits[entry >> 5] |= 1 << entry;
}

/** `number === old ? fresh : number`, without a branch. */
function replaced(number: number, old: number, fresh: number): number {
  return number ^ (old ^ fresh) & (number ^ old) - 1 >> 31;
}

/** A row is at least one word of bits. */
function shiftFor({ floorCount }: Room): number {
  return Math.max(5, 32 - Math.clz32(floorCount));
}
