import { WALL } from "../../../core/grid.ts";
import { FAR, pushDistances, type Room } from "../../../search/puzzle.ts";

/**
 * Tells when twice `size` boxes must end as two joined sets of `size`.
 *
 * They vanish either as two groups or as one. Take a spanning tree of one group. Unless an edge
 * cuts it in halves, it has a hub: a box with three or more branches, all smaller than `size`. Each
 * box is then fewer than `size` steps from the hub. So if no cell with three open sides is that
 * near to somewhere that every box can be pushed to, there are two halves.
 */
export class Hubs {
  /** For each cell, a bit for each hub that a box there can get near. */
  readonly #bits: Int32Array;
  readonly #words: number;

  constructor(room: Room, boxCells: readonly number[], size: number) {
    const { cells, steps } = room;
    const open = new Set(boxCells);
    const hubs = boxCells.filter((cell) =>
      steps.filter((step) => open.has(cell + step)).length >= 3
    );
    this.#words = (hubs.length + 31) >> 5;
    this.#bits = new Int32Array(cells.length * this.#words);
    const { walker } = room;
    const boxRoom = cells.map((cell, i) => open.has(i) ? cell : WALL);
    const reaches = boxCells.map((cell) => pushDistances(room, [cell]));
    hubs.forEach((hub, i) => {
      walker.flood(boxRoom, hub);
      const near = boxCells.filter((cell) =>
        walker.distance(cell) >= 0 && walker.distance(cell) < size
      );
      boxCells.forEach((cell, j) => {
        if (near.every((target) => reaches[j][target] === FAR)) return;
        this.#bits[cell * this.#words + (i >> 5)] |= 1 << i;
      });
    });
  }

  mustHalve(boxes: Int32Array, first: number, count: number): boolean {
    for (let word = 0; word < this.#words; word++) {
      let shared = -1;
      for (let i = first; i < first + count; i++) {
        shared &= this.#bits[boxes[i] * this.#words + word];
      }
      if (shared !== 0) return false;
    }
    return true;
  }
}
