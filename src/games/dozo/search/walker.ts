import { FLOOR } from "../../../formats/dim/cells.ts";
import type { Room } from "./puzzle.ts";

/** Finds where Dozo can walk without pushing. The answers hold until the next `flood`. */
export class Walker {
  /** A cell's distance plus `#base`, so that nothing needs clearing between floods. */
  readonly #marks: Int32Array;
  readonly #queue: Int32Array;
  readonly #room: Room;
  #base = 1;
  #nextBase = 1;

  constructor(room: Room) {
    this.#room = room;
    this.#marks = new Int32Array(room.cells.length);
    this.#queue = new Int32Array(room.floorCount);
  }

  /** Returns how many cells it reached. It may stop once it has reached `target`. */
  flood(cells: Uint8Array, start: number, target = -1): number {
    const marks = this.#marks;
    const queue = this.#queue;
    const { width } = this.#room;
    if (this.#nextBase > 2 ** 29) {
      marks.fill(0);
      this.#nextBase = 1;
    }
    const base = this.#base = this.#nextBase;
    let size = 1;
    marks[queue[0] = start] = base;
    for (let i = 0; i < size && queue[i] !== target; i++) {
      const cell = queue[i];
      const mark = marks[cell] + 1;
      const up = cell - width;
      const down = cell + width;
      if (cells[cell - 1] === FLOOR && marks[cell - 1] < base) {
        marks[queue[size++] = cell - 1] = mark;
      }
      if (cells[cell + 1] === FLOOR && marks[cell + 1] < base) {
        marks[queue[size++] = cell + 1] = mark;
      }
      if (cells[up] === FLOOR && marks[up] < base) marks[queue[size++] = up] = mark;
      if (cells[down] === FLOOR && marks[down] < base) marks[queue[size++] = down] = mark;
    }
    this.#nextBase = marks[queue[size - 1]] + 1;
    return size;
  }

  /** Negative for a cell that was not reached. */
  distance(cell: number): number {
    return this.#marks[cell] - this.#base;
  }

  /** The directions of a shortest walk to a cell that was reached. */
  pathTo(cell: number): number[] {
    const { steps } = this.#room;
    const path: number[] = [];
    for (let left = this.distance(cell); left > 0; left--) {
      const direction = steps.findIndex((step) => this.distance(cell - step) === left - 1);
      path.push(direction);
      cell -= steps[direction];
    }
    return path.reverse();
  }
}
