import { EMPTY, WALL } from "../../../core/grid.ts";
import type { Room } from "../../../search/puzzle.ts";

/**
 * Finds boxes that cannot move until some box vanishes. That proves nothing, since a group may yet
 * be built around them, but it is seldom worth trying.
 */
export class Jams {
  readonly #steps: Int32Array;
  /** 1 for each wall, and for each box that is taken to be jammed. */
  readonly #isFixed: Uint8Array;

  constructor({ cells, steps }: Room) {
    this.#steps = steps;
    this.#isFixed = cells.map((content) => Number(content === WALL));
  }

  isJammed(cells: Uint8Array, box: number): boolean {
    const isFixed = this.#isFixed, touching = [box];
    isFixed[box] = 1;
    for (const cell of touching) {
      for (const step of this.#steps) {
        if (cells[cell + step] === EMPTY || isFixed[cell + step]) continue;
        isFixed[cell + step] = 1;
        touching.push(cell + step);
      }
    }
    const frees = (cell: number): boolean => isFixed[cell] === 1 && this.#mayMove(cells, cell);
    for (let free; isFixed[box] && (free = touching.find(frees));) isFixed[free] = 0;
    const isJammed = isFixed[box] === 1;
    for (const cell of touching) isFixed[cell] = 0;
    return isJammed;
  }

  /** Whether a box has room to be pushed, with the fixed ones of its colour that are in line. */
  #mayMove(cells: Uint8Array, box: number): boolean {
    const isFixed = this.#isFixed;
    return this.#steps.some((step) => {
      let end = box + step;
      while (isFixed[end] && cells[end] === cells[box]) end += step;
      return !isFixed[box - step] && !isFixed[end];
    });
  }
}
