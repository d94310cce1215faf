import { EMPTY, WALL } from "../../../core/grid.ts";
import type { Budget } from "../../../search/budget.ts";
import { cellsWith, FAR, pushDistances } from "../../../search/puzzle.ts";
import type { Warehouse } from "./warehouse.ts";

/** Finding them takes a search of the room for each cell. */
const LARGEST_ROOM = 1_000;

/** Counts the pairs of boxes in which one, as long as it stays, keeps the other from every goal. */
export class Hotspots {
  /** For each cell, the cells that a box on it cuts off, and those whose boxes cut it off. */
  readonly #pairs: number[][];
  /** For each cell, the pairs that a box on it would be in, with the boxes last looked at. */
  readonly #counts: Int32Array;
  readonly #between: Map<number, Uint8Array> = new Map();
  #total = 0;

  constructor({ puzzle: { room }, goals, isGoal, live }: Warehouse, budget: Budget) {
    const cells = room.floorCount > LARGEST_ROOM
      ? []
      : cellsWith(room, room.cells, EMPTY).filter((cell) => live[cell] && !isGoal[cell]);
    this.#pairs = [];
    this.#counts = new Int32Array(room.cells.length);
    const walled = room.cells.slice();
    for (const cell of cells) this.#pairs[cell] = [];
    for (const blocker of cells) {
      walled[blocker] = WALL;
      const reaching = pushDistances({ ...room, cells: walled }, goals, true);
      walled[blocker] = EMPTY;
      for (const cell of cells) {
        if (reaching[cell] !== FAR || cell === blocker) continue;
        this.#pairs[blocker].push(cell);
        this.#pairs[cell].push(blocker);
      }
      if (!budget.spend(room.floorCount >> 3)) break;
    }
  }

  look(boxes: Int32Array): void {
    const counts = this.#counts.fill(0);
    for (const box of boxes) for (const cell of this.#pairs[box] ?? []) counts[cell]++;
    this.#total = boxes.reduce((sum, box) => sum + counts[box], 0) >> 1;
  }

  after(from: number, to: number): number {
    return this.#total + this.#counts[to] - this.#counts[from] - this.#pairsOf(from)[to];
  }

  /** For each cell, how many pairs a box on it makes with one on `box`. */
  #pairsOf(box: number): Uint8Array {
    let row = this.#between.get(box);
    if (row) return row;
    this.#between.set(box, row = new Uint8Array(this.#counts.length));
    for (const cell of this.#pairs[box] ?? []) row[cell]++;
    return row;
  }
}
