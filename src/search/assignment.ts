import type { Board } from "./board.ts";
import type { BoxDistances } from "./box_distances.ts";
import type { Budget } from "./budget.ts";
import { Matching } from "./matching.ts";
import { DEAD } from "./push_search.ts";

const LOST_TARGET = 20;

/**
 * Gives each target a box of its own, at the fewest pushes that boxes alone in the room would need.
 */
export class Assignment {
  total = 0;
  readonly #tables: readonly Int16Array[];
  readonly #distances: BoxDistances;
  readonly #matching: Matching;
  /** For each box: the table of its target if it has one, and its pushes from where it stands. */
  readonly #own: (Int16Array | undefined)[] = [];
  readonly #pushes: Int32Array;

  constructor(
    distances: BoxDistances,
    targets: readonly number[],
    boxCount: number,
    pulling = false,
  ) {
    this.#distances = distances;
    this.#tables = targets.map((target) => distances.to(target, pulling));
    this.#matching = new Matching(targets.length, boxCount);
    this.#pushes = new Int32Array(boxCount);
  }

  /**
   * Assigns the boxes from a slot on. Returns false if some target can get none, which is a proof.
   */
  look({ boxes, player }: Pick<Board, "boxes" | "player">, first: number, budget: Budget): boolean {
    const tables = this.#tables, matching = this.#matching, count = this.#pushes.length;
    for (let box = 0; box < count; box++) {
      const index = this.#distances.indexOf(boxes[first + box], player);
      for (let row = 0; row < tables.length; row++) {
        matching.costs[row * count + box] = tables[row][index];
      }
    }
    this.total = matching.solve(tables.length, count);
    budget.spend(1 + (matching.work >> 5));
    if (this.total === DEAD) return false;
    for (let box = 0; box < count; box++) {
      const row = matching.rowOf[box];
      this.#own[box] = row < 0 ? undefined : tables[row];
      this.#pushes[box] = row < 0 ? 0 : matching.costs[row * count + box];
    }
    return true;
  }

  /**
   * About the total after one box has moved. If it cannot keep its target, it may take another's.
   */
  after(box: number, to: number, side: number): number {
    const table = this.#own[box];
    if (!table || side < 0) return this.total;
    return this.total + Math.min(table[4 * to + side] - this.#pushes[box], LOST_TARGET);
  }
}
