// Measures how far a position has come along a packing order.

import { EMPTY, WALL } from "../core/grid.ts";
import { clamp } from "../core/numbers.ts";
import type { Board } from "./board.ts";
import type { Budget } from "./budget.ts";
import { cellsWith, FAR, pushDistances, type Puzzle, type Room } from "./puzzle.ts";

/** The progress for each step that is done. The moves that the next step needs are taken off. */
export const PER_STEP = 8;

export class PlanProgress {
  /**
   * At `cell * stepCount + step`: -1 where the step has a box, and 1 where a box would be shut out
   * by the step's boxes. There is a table for each kind.
   */
  readonly #effects: Int8Array[];
  readonly #sizes: Int32Array;
  /** For each step, the boxes that are missing or shut out in the position last looked at. */
  readonly #needs: Int32Array;
  /** The steps that one move could complete, the last first. */
  readonly #near: number[] = [];
  readonly #room: Room;
  readonly #steps: readonly (readonly number[])[];
  /** For each step that has been asked about, the walk from the cell that the next step fills. */
  readonly #walks: (Int32Array | undefined)[] = [];
  /** The last step that the position last looked at has completed. */
  #done = 0;

  /** With `shutsOut`, a step is not done while it cuts a box off from the targets that are left. */
  constructor(
    { room }: Puzzle,
    steps: readonly (readonly number[])[],
    kind: number,
    shutsOut: boolean,
    budget: Budget,
  ) {
    const count = steps.length;
    this.#room = room;
    this.#steps = steps;
    const [own, other] = [0, 1].map(() => new Int8Array(room.cells.length * count));
    this.#effects = kind === 0 ? [own, other] : [other, own];
    this.#sizes = Int32Array.from(steps, ({ length }) => length);
    this.#needs = new Int32Array(count);
    const floor = cellsWith(room, room.cells, EMPTY);
    /** The cells that any step from here on has a box on, and those that all have. */
    const used = new Set<number>(), kept = new Set(steps.at(-1));
    for (let step = count - 1; step >= 0 && budget.mayGoOn(); step--) {
      const boxes = new Set(steps[step]);
      for (const box of boxes) used.add(box);
      for (const box of kept) if (!boxes.has(box)) kept.delete(box);
      const wanted = [...used].filter((cell) => !boxes.has(cell));
      if (shutsOut && wanted.length > 0) {
        const walled = room.cells.slice();
        for (const box of kept) walled[box] = WALL;
        const reaching = pushDistances({ ...room, cells: walled }, wanted, true);
        for (const cell of floor) own[cell * count + step] = Number(reaching[cell] === FAR);
      }
      for (const box of boxes) own[box * count + step] = -1;
    }
  }

  look(board: Board): void {
    const needs = this.#needs, count = needs.length;
    needs.set(this.#sizes);
    board.boxes.forEach((box, slot) => {
      const effects = this.#effects[board.kindOf(slot)];
      for (let step = 0; box > 0 && step < count; step++) {
        needs[step] += effects[box * count + step];
      }
    });
    this.#near.length = 0;
    for (let step = count - 1; step >= 0; step--) if (needs[step] <= 2) this.#near.push(step);
    this.#done = this.#near.find((step) => needs[step] === 0) ?? 0;
  }

  /** Greatest for taking the box that is nearest to the next step's cell farthest away from it. */
  clearance(from: number, to: number): number {
    const walk = this.#walks[this.#done] ??= this.#walkFromNextCell();
    return walk[to] > walk[from] ? (FAR - walk[from]) * FAR + walk[to] : 0;
  }

  #walkFromNextCell(): Int32Array {
    const { cells, walker } = this.#room, [now, next = []] = this.#steps.slice(this.#done);
    const cell = next.find((box) => !now.includes(box));
    if (cell === undefined) return new Int32Array(cells.length);
    walker.flood(cells, cell);
    return Int32Array.from(cells, (_, other) => clamp(walker.distance(other), 0, FAR - 1));
  }

  /** The progress after one box of the position last looked at has moved. */
  after(kind: number, from: number, to: number): number {
    const needs = this.#needs, count = needs.length;
    const effects = this.#effects[kind], near = this.#near;
    let done = 0;
    for (let i = 0; i < near.length && done === 0; i++) {
      if (needs[near[i]] + effects[to * count + near[i]] - effects[from * count + near[i]] === 0) {
        done = near[i];
      }
    }
    const next = Math.min(done + 1, count - 1);
    const need = needs[next] + effects[to * count + next] - effects[from * count + next];
    return PER_STEP * (done + 1) - clamp(need, 1, PER_STEP);
  }
}
