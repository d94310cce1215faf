// A breadth-first search for everywhere that one box can be taken while all else stays put.

import type { Blocks } from "./blocks.ts";
import type { Push } from "./puzzle.ts";

/** A state is the box's cell and the sides of it that the player can walk to. */
export class BoxMoves {
  size = 0;
  /** For each state: its cell, its sides as bits, its pushes, and the state before it or -1. */
  cells: Int32Array = new Int32Array(0);
  sides: Uint8Array = new Uint8Array(0);
  pushes: Int32Array = new Int32Array(0);
  previous: Int32Array = new Int32Array(0);
  /** For each cell, a bit for each side that some state has. */
  reached: Uint8Array = new Uint8Array(0);
  readonly blocks: Blocks;

  /** The floor is what `blocks` has last surveyed, with the box off the board. */
  constructor(blocks: Blocks) {
    this.blocks = blocks;
  }

  /** Forgets the states of the last search. */
  begin(): void {
    const { found, size } = this.blocks;
    if (this.reached.length < found.length) this.reached = new Uint8Array(found.length);
    else for (let state = 0; state < this.size; state++) this.reached[this.cells[state]] = 0;
    // A cell has a state for each block that it lies in, which makes at most two a cell in all.
    if (this.cells.length < 2 * size) {
      [this.cells, this.pushes, this.previous] = [0, 1, 2].map(() => new Int32Array(2 * size));
      this.sides = new Uint8Array(2 * size);
    }
    this.size = 0;
  }

  /** Starts a box on a cell, with the player on one side of it. */
  add(cell: number, side: number, previous = -1): void {
    const { size, blocks } = this;
    if (this.reached[cell] >> side & 1 || blocks.order[cell + blocks.steps[side]] === 0) return;
    this.reached[cell] |= this.sides[size] = blocks.sidesFrom(cell, side);
    this.cells[size] = cell;
    this.pushes[size] = previous < 0 ? 0 : this.pushes[previous] + 1;
    this.previous[size] = previous;
    this.size++;
  }

  addAllSides(cell: number): void {
    for (let side = 0; side < 4; side++) this.add(cell, side);
  }

  /**
   * Pushes or pulls the box on from every state. `allowed` has a bit for each side of each cell
   * that it may come to. It goes no further from a cell at which `stops` says so.
   */
  spread(pulling: boolean, allowed?: Uint8Array, stops?: (cell: number) => boolean): void {
    const { order, steps } = this.blocks;
    for (let state = 0; state < this.size; state++) {
      const cell = this.cells[state];
      if (stops && this.previous[state] >= 0 && stops(cell)) continue;
      for (let sides = this.sides[state]; sides !== 0; sides &= sides - 1) {
        const side = 31 - Math.clz32(sides & -sides);
        const next = pulling ? cell + steps[side] : cell - steps[side];
        if (order[next] !== 0 && (!allowed || allowed[next] >> side & 1)) {
          this.add(next, side, state);
        }
      }
    }
  }

  /** The pushes that lead to a state. For pulls, they are the pushes that lead back from it. */
  pathOf(state: number, pulling: boolean): Push[] {
    const path: Push[] = [];
    for (; this.previous[state] >= 0; state = this.previous[state]) {
      const [later, earlier] = [this.cells[state], this.cells[this.previous[state]]];
      const [box, next] = pulling ? [later, earlier] : [earlier, later];
      path.push({ box, direction: this.blocks.steps.indexOf(next - box) });
    }
    return pulling ? path : path.reverse();
  }
}
