import { EMPTY, WALL } from "../../../core/grid.ts";
import type { Board } from "../../../search/board.ts";
import { BOX } from "../position.ts";
import type { Warehouse } from "./warehouse.ts";

/** A corral is a region that boxes shut the player out of. */
export class Corrals {
  /** After `choose` has returned true: 1 for each cell of the corral, and for each of its boxes. */
  readonly chosen: Uint8Array;
  readonly #warehouse: Warehouse;
  readonly #inside: Uint8Array;
  readonly #members: number[] = [];

  constructor(warehouse: Warehouse) {
    this.#warehouse = warehouse;
    [this.chosen, this.#inside] = [0, 1].map(() => new Uint8Array(warehouse.live.length));
  }

  /**
   * Looks for a corral whose boxes must be pushed next, and returns whether there is one.
   *
   * Take regions and boxes such that each box that touches one of the regions is among them, and
   * every push that could be the first of those boxes' can be made now and goes into the regions.
   * If a box among them is off its goal, or a goal in them is empty, then any solution makes one of
   * those pushes. All that it does before that is outside, and is no less possible after it. So the
   * push may as well come first. Such a corral with no push at all is a deadlock.
   */
  choose(board: Board): boolean {
    let fewest = Infinity;
    for (let region = 2; region <= board.regionCount && fewest > 0; region++) {
      const pushes = this.#close(board, region);
      if (pushes < fewest) {
        fewest = pushes;
        this.chosen.set(this.#inside);
      }
      this.#clear();
    }
    return fewest < Infinity;
  }

  #add(cell: number): void {
    if (this.#inside[cell]) return;
    this.#inside[cell] = 1;
    this.#members.push(cell);
  }

  #clear(): void {
    for (const cell of this.#members) this.#inside[cell] = 0;
    this.#members.length = 0;
  }

  /**
   * Grows a region until it is such a corral, and counts its pushes. `Infinity` if it cannot be
   * one.
   */
  #close(
    { cells, regions, regionCells, regionEnds, room: { steps } }: Board,
    region: number,
  ): number {
    const { live, isGoal } = this.#warehouse, members = this.#members;
    let isNeeded = false;
    this.#add(regionCells[regionEnds[region - 1]]);
    for (let head = 0; head < members.length; head++) {
      const cell = members[head];
      isNeeded ||= (cells[cell] === BOX) !== (isGoal[cell] === 1);
      for (let side = 0; side < 4; side++) {
        const behind = cell + steps[side], ahead = cell - steps[side];
        if (cells[behind] === WALL) continue;
        if (cells[cell] === EMPTY) this.#add(behind);
        else if (!(live[ahead] >> side & 1) || (cells[ahead] === BOX && this.#inside[ahead])) {
          continue;
        } else if (regions[behind] !== 1) this.#add(behind);
        else if (regions[ahead] === 1) return Infinity;
        else this.#add(ahead);
      }
    }
    let pushes = 0;
    for (const cell of members) {
      for (let side = 0; cells[cell] === BOX && side < 4; side++) {
        const ahead = cell - steps[side];
        if (
          regions[cell + steps[side]] === 1 && cells[ahead] === EMPTY && live[ahead] >> side & 1
        ) pushes++;
      }
    }
    return isNeeded ? pushes : Infinity;
  }
}
