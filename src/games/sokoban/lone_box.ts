import { DOWN, type Grid, LEFT, RIGHT, UP, WALL } from "../../core/grid.ts";
import { BOX, isGoal } from "./cells.ts";

/**
 * Where a box could go if it were alone in the room. The box itself may cut the room in parts, so
 * the side of it on which the player stands matters. He can walk from one side to another exactly
 * when the two steps out of the box's cell lie in one block: a piece of the room that no single
 * cell cuts. One depth-first search finds all the blocks (Hopcroft and Tarjan, 1973).
 *
 * Its arrays are used again, since allocating them takes longer than checking a small board.
 */
export class LoneBox {
  /** The number of cells in the room, and the cells, in the order in which they were found. */
  size = 0;
  room: Int32Array = new Int32Array(0);
  /** For each cell, 1 + its index in `room`, or 0 outside. */
  #order: Int32Array = new Int32Array(0);
  /** The earliest cell that a cell or those found through it touch; later, the cell's block. */
  #blocks: Int32Array = new Int32Array(0);
  /** The side through which a cell was found, which leads back to the player. */
  #entries: Uint8Array = new Uint8Array(0);
  /** A bit for each side: first those that are no wall, later those that lead to a goal. */
  #sides: Uint8Array = new Uint8Array(0);
  #queue: Int32Array = new Int32Array(0);
  readonly #steps: Int32Array = new Int32Array(4);

  /** Finds the player's room. Returns false if it is open, and then knows nothing. */
  survey({ width, cells }: Grid, player: number): boolean {
    this.#prepare(width, cells.length);
    const { room } = this;
    const steps = this.#steps, order = this.#order, low = this.#blocks;
    const entries = this.#entries, open = this.#sides;
    let size = 0;
    let cell = player;
    for (let entry = 0;;) {
      if (cell < width || cell + width >= cells.length || (cell + 1) % width < 2) return false;
      room[size++] = cell;
      entries[cell] = entry;
      // Arithmetic in place of tests, since which neighbours are walls cannot be predicted.
      let least = size;
      let sides = 0;
      for (let side = 0; side < 4; side++) {
        const next = cell + steps[side];
        least = Math.min(least, (order[next] - 1 & 0x3fffffff) + 1);
        sides |= +(cells[next] !== WALL) << side;
      }
      order[cell] = size;
      low[cell] = least;
      open[cell] = sides;
      for (;;) {
        sides = open[cell] & (+(order[cell - 1] === 0) | +(order[cell - width] === 0) << 1 |
          +(order[cell + 1] === 0) << 2 | +(order[cell + width] === 0) << 3);
        if (sides !== 0 || cell === player) break;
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
      const cell = room[i];
      const parent = cell + steps[entries[cell]];
      low[cell] = low[cell] >= order[parent] ? cell : low[parent];
    }
    open.fill(0, 0, cells.length);
    this.size = size;
    return true;
  }

  #prepare(width: number, length: number): void {
    if (this.room.length < length) {
      this.room = new Int32Array(length);
      this.#order = new Int32Array(length);
      this.#blocks = new Int32Array(length);
      this.#entries = new Uint8Array(length);
      this.#sides = new Uint8Array(length);
      this.#queue = new Int32Array(4 * length + 1);
    }
    this.#order.fill(0, 0, length);
    const steps = this.#steps;
    steps[LEFT] = -1;
    steps[UP] = -width;
    steps[RIGHT] = 1;
    steps[DOWN] = width;
  }

  isInRoom(cell: number): boolean {
    return this.#order[cell] !== 0;
  }

  /** A bit for each side of a box on `cell` to which the player can walk from `side`. */
  sidesFrom(cell: number, side: number): number {
    const block = this.#blockOf(cell, side);
    let sides = 0;
    for (let other = 0; other < 4; other++) {
      sides |= +(this.#blockOf(cell, other) === block) << other;
    }
    return sides;
  }

  /** A step lies in the block of whichever of its cells was found later. -1 for a step into a wall. */
  #blockOf(cell: number, side: number): number {
    const next = cell + this.#steps[side];
    const order = this.#order[next];
    return this.#blocks[cell + (this.#steps[side] & this.#order[cell] - order >> 31)] |
      order - 1 >> 31;
  }

  /**
   * Pulls a box away from every goal of the room, so that `isDead` and `canReachGoal` can answer.
   * It stops early, and returns true, once `enough` of the boxes off their goals can reach one.
   */
  pullFromGoals(cells: Uint8Array, enough = Infinity): boolean {
    const { room } = this;
    const steps = this.#steps, order = this.#order, live = this.#sides, queue = this.#queue;
    let size = 0;
    for (let i = 0; i < this.size; i++) {
      const cell = room[i];
      if (!isGoal(cells[cell])) continue;
      live[cell] = 15;
      for (let side = 0; side < 4; side++) queue[size++] = cell << 2 | side;
    }
    for (let i = 0; i < size; i++) {
      const side = queue[i] & 3;
      const from = (queue[i] >> 2) + steps[side];
      if (order[from] === 0 || live[from] >> side & 1 || order[from + steps[side]] === 0) continue;
      const sides = this.sidesFrom(from, side);
      live[from] |= sides;
      if (cells[from] === BOX && sides >> this.#entries[from] & 1 && --enough === 0) return true;
      for (let other = 0; other < 4; other++) {
        queue[size] = from << 2 | other;
        size += sides >> other & 1;
      }
    }
    return false;
  }

  /** Whether a box on a cell of the room can reach no goal, wherever the player is. */
  isDead(cell: number): boolean {
    return this.#sides[cell] === 0;
  }

  /** Whether a box on a cell of the room can be pushed to a goal by the player, from where he is. */
  canReachGoal(cell: number): boolean {
    return (this.#sides[cell] >> this.#entries[cell] & 1) === 1;
  }
}
