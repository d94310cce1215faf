// Freeze deadlocks: boxes that walls and other boxes hold in place for good.

import { WALL } from "../../../core/grid.ts";
import { BOX } from "../cells.ts";
import { type Course, destinationOf } from "./warehouse.ts";

/**
 * Finds boxes that can never move again. A move needs two cells, for the box and for the player, and
 * neither may hold a wall or a box that never moves. Nor may it leave the box where it is lost. The
 * search starts by taking some boxes to be frozen, and frees each that has such a move, until none
 * has. Of those that are left, none can be the first to move.
 */
export class Freeze {
  /** The frozen boxes that were found last. */
  readonly frozen: Int32Array;
  count = 0;
  readonly #course: Course;
  readonly #steps: Int32Array;
  /** 1 for each wall, and for each box that is taken to be frozen. */
  readonly #isFixed: Uint8Array;

  constructor(course: Course) {
    const { room, boxes } = course.puzzle;
    this.#course = course;
    this.#steps = room.steps;
    this.frozen = new Int32Array(boxes[0].length);
    this.#isFixed = room.cells.map((content) => Number(content === WALL));
  }

  /** Whether some box is frozen off the targets. */
  isAnyLost(boxes: Int32Array): boolean {
    this.frozen.set(boxes);
    for (let i = 0; i < boxes.length; i++) this.#isFixed[boxes[i]] = 1;
    return this.#thaw(boxes.length);
  }

  /** A far quicker test after a push, which looks only at the cluster of boxes around `box`. */
  isLost(cells: Uint8Array, box: number): boolean {
    this.count = 0;
    const { frozen } = this, isFixed = this.#isFixed, steps = this.#steps;
    for (let side = 0; side < 4; side++) {
      if (destinationOf(this.#course, cells, box, side) >= 0) return false;
    }
    let count = 1;
    isFixed[frozen[0] = box] = 1;
    for (let head = 0; head < count; head++) {
      for (let side = 0; side < 4; side++) {
        const next = frozen[head] + steps[side];
        if (cells[next] === BOX && !isFixed[next]) isFixed[frozen[count++] = next] = 1;
      }
    }
    return this.#thaw(count);
  }

  /** Frees all of the first `count` that can move. Returns whether one is left off the targets. */
  #thaw(count: number): boolean {
    const { frozen } = this, isFixed = this.#isFixed;
    for (let before = -1; before !== count;) {
      before = count;
      for (let i = count - 1; i >= 0; i--) {
        if (!this.#mayMove(frozen[i])) continue;
        isFixed[frozen[i]] = 0;
        frozen[i] = frozen[--count];
      }
    }
    let isLost = false;
    for (let i = 0; i < count; i++) {
      isFixed[frozen[i]] = 0;
      isLost ||= !this.#course.isTarget[frozen[i]];
    }
    this.count = count;
    return isLost;
  }

  #mayMove(box: number): boolean {
    const { live, pulling } = this.#course, isFixed = this.#isFixed;
    for (let side = 0; side < 4; side++) {
      const step = this.#steps[side], to = pulling ? box + step : box - step;
      if (!isFixed[to] && !isFixed[pulling ? to + step : box + step] && live[to] >> side & 1) {
        return true;
      }
    }
    return false;
  }
}
