// The pushes that a box needs when it is alone in the room, which is a lower bound among others.

import type { Grid } from "../core/grid.ts";
import type { Board } from "./board.ts";
import { Blocks, BoxMoves } from "./box_moves.ts";
import type { Budget } from "./budget.ts";
import { Matching } from "./matching.ts";
import { DEAD } from "./push_search.ts";
import { FAR } from "./room.ts";

const MOST_ENTRIES = 32_000_000;

export class BoxDistances {
  readonly blocks: Blocks = new Blocks();
  readonly moves: BoxMoves = new BoxMoves(this.blocks);
  readonly #tables: Map<number, Int16Array> = new Map();

  /** Whether this number of tables, one for each target, is quick to make and fits in memory. */
  static isAffordable({ cells }: Grid, targets: number, budget: Budget): boolean {
    const entries = 4 * cells.length * targets;
    return entries <= MOST_ENTRIES && 2 * entries < budget.bytesLeft / 4;
  }

  constructor({ room, player }: { room: Grid; player: number }) {
    this.blocks.survey(room.cells, room.width, player);
  }

  /**
   * The pushes from each `4 * cell + side` to a target, or `FAR`. With `pulling` it is the pulls to
   * the target, which are the pushes from it.
   */
  to(target: number, pulling = false): Int16Array {
    const key = 2 * target + Number(pulling);
    const table = this.#tables.get(key) ?? this.toNearest([target], pulling);
    this.#tables.set(key, table);
    return table;
  }

  toNearest(targets: readonly number[], pulling = false): Int16Array {
    const { moves, blocks } = this;
    const table = new Int16Array(4 * blocks.order.length).fill(FAR);
    moves.begin();
    for (const target of targets) moves.addAllSides(target);
    moves.spread(!pulling);
    for (const target of targets) table.fill(0, 4 * target, 4 * target + 4);
    for (let state = 0; state < moves.size; state++) {
      for (let side = 0; side < 4; side++) {
        if (moves.sides[state] >> side & 1) {
          table[4 * moves.cells[state] + side] = Math.min(moves.pushes[state], FAR - 1);
        }
      }
    }
    return table;
  }

  /** For each cell, a bit for each side from which a box can get to one of the targets. */
  sidesReaching(targets: readonly number[], pulling = false): Uint8Array {
    this.toNearest(targets, pulling);
    return this.moves.reached.slice();
  }

  /** The index, in a table, of a box with the player somewhere else. */
  indexOf(box: number, player: number): number {
    return 4 * box + this.blocks.sideToward(box, player);
  }
}

/** Reads a table of `BoxDistances` for a player who may be on any side of the box. */
export function fromBestSide(table: Int16Array, cell: number): number {
  return Math.min(table[4 * cell], table[4 * cell + 1], table[4 * cell + 2], table[4 * cell + 3]);
}

/** A box that can no longer reach its own target may swap with another, so its cost is capped. */
const MOST_ADDED_PUSHES = 20;

/** The minimum-cost matching of targets to boxes, by their distances in an empty room. */
export class Assignment {
  total = 0;
  readonly #tables: readonly Int16Array[];
  readonly #distances: BoxDistances;
  readonly #matching: Matching;

  constructor(
    distances: BoxDistances,
    targets: readonly number[],
    boxCount: number,
    pulling = false,
  ) {
    this.#distances = distances;
    this.#tables = targets.map((target) => distances.to(target, pulling));
    this.#matching = new Matching(targets.length, boxCount);
  }

  /** Matches the boxes from slot `first` on. Returns false for a deadlock: a target gets no box. */
  look({ boxes, player }: Pick<Board, "boxes" | "player">, first: number, budget: Budget): boolean {
    const tables = this.#tables, matching = this.#matching, count = matching.rowOf.length;
    for (let box = 0; box < count; box++) {
      const index = this.#distances.indexOf(boxes[first + box], player);
      for (let row = 0; row < tables.length; row++) {
        matching.costs[row * count + box] = tables[row][index];
      }
    }
    this.total = matching.solve(tables.length, count);
    budget.spend(1 + (matching.work >> 5));
    return this.total !== DEAD;
  }

  /** Estimates the total after one box of the last `look` has moved, without matching again. */
  after(box: number, to: number, side: number): number {
    const { rowOf, costs } = this.#matching, row = rowOf[box];
    if (row < 0 || side < 0) return this.total;
    const added = this.#tables[row][4 * to + side] - costs[row * rowOf.length + box];
    return this.total + Math.min(added, MOST_ADDED_PUSHES);
  }
}
