// Bipartite matching of cells to boxes, by augmenting paths. Cells are added and removed like a
// stack, and each must have a box of its own that can reach it.

/** A set of boxes is the bits of one integer, which limits their number. */
export const MOST_ALLOTTED = 30;

export class BoxAllotment {
  /** For each cell, a bit for each box that can reach it. */
  readonly #reachers: Int32Array = new Int32Array(MOST_ALLOTTED + 1);
  /** The cell that each box is matched to. It is valid only for the boxes in `#busy`. */
  readonly #cellOf: Int32Array = new Int32Array(MOST_ALLOTTED);
  #busy = 0;
  #count = 0;
  #tried = 0;

  clear(): void {
    this.#busy = this.#count = 0;
  }

  /** Adds a cell that the boxes in `reachers` can reach, unless a cell would then have no box. */
  push(reachers: number): boolean {
    this.#reachers[this.#count] = reachers;
    this.#tried = 0;
    if (!this.#seat(this.#count)) return false;
    this.#count++;
    return true;
  }

  /** Takes back the last cell that was added. */
  pop(): void {
    this.#count--;
    for (let rest = this.#busy; rest !== 0; rest &= rest - 1) {
      if (this.#cellOf[31 - Math.clz32(rest & -rest)] === this.#count) this.#busy ^= rest & -rest;
    }
  }

  /** Gives a cell a free box, or else takes another cell's box and finds that cell a new one. */
  #seat(cell: number): boolean {
    const idle = this.#reachers[cell] & ~this.#busy;
    let box = 31 - Math.clz32(idle);
    if (idle !== 0) this.#busy |= 1 << box;
    else {
      do {
        const untried = this.#reachers[cell] & ~this.#tried;
        if (untried === 0) return false;
        box = 31 - Math.clz32(untried);
        this.#tried |= 1 << box;
      } while (!this.#seat(this.#cellOf[box]));
    }
    this.#cellOf[box] = cell;
    return true;
  }
}
