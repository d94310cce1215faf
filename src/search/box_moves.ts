// A breadth-first search for everywhere that one box can be taken while all else stays put.

import { EMPTY, stepsFor } from "../core/grid.ts";
import { DOWN } from "../core/moves.ts";
import type { Push } from "./puzzle.ts";

/**
 * Splits the floor into blocks, or biconnected components. The player can walk from one side of a box
 * to another exactly when the two steps out of its cell lie in one block. One depth-first search finds
 * them all (Hopcroft and Tarjan, 1973). The arrays are reused, since allocating them takes longer than
 * a small survey.
 */
export class Blocks {
  /** The number of cells that the player can walk to, and the cells in the order of the search. */
  size = 0;
  found: Int32Array = new Int32Array(0);
  /** For each cell, 1 + its index in `found`, or 0 if the player cannot get there. */
  order: Int32Array = new Int32Array(0);
  /** The side through which a cell was found, which leads back to the player. */
  entries: Uint8Array = new Uint8Array(0);
  readonly steps: Int32Array = new Int32Array(4);
  /** The highest `order` in each cell's subtree. */
  #last: Int32Array = new Int32Array(0);
  /** During the search, each cell's low-link. Afterwards, a cell that stands for its block. */
  #blocks: Int32Array = new Int32Array(0);
  /** For each cell, a bit for each side that has a passable neighbour. */
  #open: Uint8Array = new Uint8Array(0);
  readonly #passable: Uint8Array;

  constructor(isPassable: (content: number) => boolean = (content) => content === EMPTY) {
    this.#passable = new Uint8Array(128).map((_, content) => Number(isPassable(content)));
  }

  /** Returns false, with the results unusable, if the player can get to the edge of the board. */
  survey(cells: Uint8Array, width: number, player: number): boolean {
    this.#prepare(width, cells.length);
    const { found, order, entries, steps } = this;
    const low = this.#blocks, last = this.#last, open = this.#open, passable = this.#passable;
    let size = 0;
    let cell = player;
    for (let entry = 0;;) {
      if (cell < width || cell + width >= cells.length || (cell + 1) % width < 2) return false;
      found[size++] = cell;
      entries[cell] = entry;
      // Arithmetic in place of tests, since which neighbours are walls cannot be predicted.
      let least = size;
      let sides = 0;
      for (let side = 0; side < 4; side++) {
        const next = cell + steps[side];
        least = Math.min(least, (order[next] - 1 & 0x3fffffff) + 1);
        sides |= passable[cells[next]] << side;
      }
      order[cell] = size;
      low[cell] = least;
      open[cell] = sides;
      for (;;) {
        sides = open[cell] & (+(order[cell - 1] === 0) | +(order[cell - width] === 0) << 1 |
          +(order[cell + 1] === 0) << 2 | +(order[cell + width] === 0) << 3);
        if (sides !== 0) break;
        last[cell] = size;
        if (cell === player) break;
        const parent = cell + steps[entries[cell]];
        low[parent] = Math.min(low[parent], low[cell]);
        cell = parent;
      }
      if (sides === 0) break;
      const side = 31 - Math.clz32(sides);
      cell += steps[side];
      entry = side ^ 2;
    }
    // A cell's parent comes before it, so the parent's entry already is its block.
    for (let i = 1; i < size; i++) {
      const cell = found[i];
      const parent = cell + steps[entries[cell]];
      low[cell] = low[cell] >= order[parent] ? cell : low[parent];
    }
    this.size = size;
    return true;
  }

  #prepare(width: number, length: number): void {
    if (this.found.length < length) {
      [this.found, this.order, this.#blocks, this.#last] = [0, 1, 2, 3].map(() =>
        new Int32Array(length)
      );
      [this.entries, this.#open] = [0, 1].map(() => new Uint8Array(length));
    }
    this.order.fill(0, 0, length);
    if (this.steps[DOWN] !== width) this.steps.set(stepsFor(width));
  }

  /** A bit for each side of a box on `cell` to which the player can walk from `side`. */
  sidesFrom(cell: number, side: number): number {
    const block = this.#blockOf(cell, side);
    return +(this.#blockOf(cell, 0) === block) | +(this.#blockOf(cell, 1) === block) << 1 |
      +(this.#blockOf(cell, 2) === block) << 2 | +(this.#blockOf(cell, 3) === block) << 3;
  }

  /** A side of a box on `cell` to which the player can walk from `player`. */
  sideToward(cell: number, player: number): number {
    for (let side = 0; side < 4; side++) {
      const next = cell + this.steps[side];
      if (
        this.#cutsOff(cell, side) && this.order[player] >= this.order[next] &&
        this.order[player] <= this.#last[next]
      ) return side;
    }
    return this.entries[cell];
  }

  /** Into how many parts a box on `cell` would cut the floor. */
  partsAround(cell: number): number {
    return +(this.order[cell] > 1) + +this.#cutsOff(cell, 0) + +this.#cutsOff(cell, 1) +
      +this.#cutsOff(cell, 2) + +this.#cutsOff(cell, 3);
  }

  /** Whether a box on `cell` cuts the floor on this side off from the player. */
  #cutsOff(cell: number, side: number): boolean {
    const next = cell + this.steps[side];
    return this.order[next] > this.order[cell] && this.#blocks[next] === next &&
      this.entries[next] === (side ^ 2);
  }

  /** A step lies in the block of whichever of its cells was found later. -1 for a blocked step. */
  #blockOf(cell: number, side: number): number {
    const step = this.steps[side];
    const order = this.order[cell + step];
    return this.#blocks[cell + (step & this.order[cell] - order >> 31)] | order - 1 >> 31;
  }
}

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
