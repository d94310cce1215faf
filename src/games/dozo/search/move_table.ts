import { WALL } from "../../../core/grid.ts";
import type { Budget } from "../../../search/budget.ts";
import type { Room } from "../../../search/puzzle.ts";
import { type GroupTable, NEVER } from "./group_table.ts";

/** Filling in an entry is about this much quicker than searching a state. */
const ENTRIES_PER_STATE = 8;

/**
 * For each set of a `GroupTable` and each cell for Dozo, the fewest moves that make the set touch.
 *
 * It ignores the other boxes, so it never overestimates: each real move is a step here, in which
 * the set's boxes in the pushed line go along. Boxes from outside the set may be anywhere in that
 * line, so here Dozo can push across a gap.
 */
export class MoveTable {
  /** The entry for a set and a cell is at `rows[set's index] + columns[cell]`. Row 0 is `NEVER`. */
  readonly moves: Uint8Array;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly #room: Room;
  readonly #groups: GroupTable;
  readonly #floor: number[] = [];
  readonly #queue: Int32Array;
  #queued = 0;

  static bytesFor(room: Room, groups: GroupTable): number {
    return 5 * (groups.sets.length + 1) * room.floorCount + 4 * groups.pushes.length;
  }

  constructor(room: Room, groups: GroupTable) {
    this.#room = room;
    this.#groups = groups;
    this.columns = Int32Array.from(
      room.cells,
      (cell, i) => cell === WALL ? -1 : this.#floor.push(i) - 1,
    );
    this.rows = new Int32Array(groups.pushes.length);
    this.moves = new Uint8Array((groups.sets.length + 1) * room.floorCount).fill(NEVER);
    this.#queue = new Int32Array(this.moves.length);
  }

  /** Searches backwards, as the `GroupTable` did. Returns whether the budget let it finish. */
  fill(longestLine: number, budget: Budget): boolean {
    const groups = this.#groups;
    const { floorCount } = this.#room;
    const boxes = new Int32Array(groups.size);
    const taken = new Uint8Array(this.columns.length);
    groups.sets.forEach((packed, i) => {
      groups.unpack(packed, boxes);
      const index = groups.indexOf(boxes);
      const row = this.rows[index] = (i + 1) * floorCount;
      if (groups.pushes[index] > 0) return;
      for (const cell of this.#floor) if (!boxes.includes(cell)) this.#visit(row, cell, 0);
    });

    for (let head = 0; head < this.#queued; head++) {
      this.#stepBack(this.#queue[head], boxes, taken, longestLine);
      if (head % ENTRIES_PER_STATE === 0 && !budget.spend(1)) return false;
    }
    return true;
  }

  #stepBack(entry: number, boxes: Int32Array, taken: Uint8Array, longestLine: number): void {
    const groups = this.#groups;
    const { cells, steps, floorCount } = this.#room;
    const set = entry / floorCount | 0;
    const row = set * floorCount;
    const player = this.#floor[entry - row];
    const moves = Math.min(this.moves[entry] + 1, NEVER - 1);
    const packed = groups.sets[set - 1];
    groups.unpack(packed, boxes);
    // `taken` holds 1 + the index of the box on each cell.
    for (let i = 0; i < boxes.length; i++) taken[boxes[i]] = i + 1;
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction];
      const from = player - step;
      if (cells[from] === WALL || taken[from]) continue;
      this.#visit(row, from, moves);
      let pulled = false;
      for (
        let n = 1, cell = player + step;
        n <= longestLine && cells[cell] !== WALL;
        n++, cell += step
      ) {
        if (!taken[cell]) continue;
        if (groups.numbers[cell - step] < 0) break;
        boxes[taken[cell] - 1] = cell - step;
        pulled = true;
        const before = this.rows[groups.indexOf(boxes)];
        if (before > 0) this.#visit(before, from, moves);
      }
      if (pulled) groups.unpack(packed, boxes);
    }
    for (let i = 0; i < boxes.length; i++) taken[boxes[i]] = 0;
  }

  #visit(row: number, player: number, moves: number): void {
    const entry = row + this.columns[player];
    if (this.moves[entry] !== NEVER) return;
    this.moves[entry] = moves;
    this.#queue[this.#queued++] = entry;
  }
}
