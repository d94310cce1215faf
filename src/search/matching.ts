// Minimum-cost matching by the Hungarian method: each row gets a column of its own.

import { DEAD } from "./push_search.ts";
import { FAR } from "./room.ts";

const UNREACHED = 2 ** 30;

export class Matching {
  /** The cost of each pair, at `row * columns + column`. `FAR` forbids one. */
  readonly costs: Int32Array;
  /** After `solve`: the row of each column, or -1. */
  readonly rowOf: Int32Array;
  /** The entries that the last `solve` looked at. */
  work = 0;
  readonly #rowPrices: Int32Array;
  readonly #prices: Int32Array;
  readonly #slack: Int32Array;
  readonly #from: Int32Array;
  readonly #inTree: Uint8Array;
  readonly #waiting: Int32Array;

  constructor(mostRows: number, mostColumns: number) {
    this.costs = new Int32Array(mostRows * mostColumns);
    [this.#rowPrices, this.#waiting] = [0, 1].map(() => new Int32Array(mostRows));
    [this.rowOf, this.#prices, this.#slack, this.#from] = [0, 1, 2, 3].map(() =>
      new Int32Array(mostColumns)
    );
    this.#inTree = new Uint8Array(mostColumns);
  }

  /** The least total, or `DEAD` if some row can get no column. */
  solve(rows: number, columns: number): number {
    const { costs, rowOf } = this;
    if (rows > columns) return DEAD;
    for (let column = 0; column < columns; column++) {
      rowOf[column] = -1;
      this.#prices[column] = 0;
    }
    this.work = rows * columns;
    // Most rows can simply have a cheapest column.
    let waiting = 0;
    for (let row = 0; row < rows; row++) {
      let least = FAR;
      let free = -1;
      for (let column = 0; column < columns; column++) {
        const cost = costs[row * columns + column];
        if (cost < least) free = -1;
        if (cost <= least && free < 0 && rowOf[column] < 0) free = column;
        least = Math.min(least, cost);
      }
      if (least === FAR) return DEAD;
      this.#rowPrices[row] = least;
      if (free >= 0) rowOf[free] = row;
      else this.#waiting[waiting++] = row;
    }
    for (let i = 0; i < waiting; i++) if (!this.#augment(this.#waiting[i], columns)) return DEAD;
    let total = 0;
    for (let column = 0; column < columns; column++) {
      if (rowOf[column] >= 0) total += costs[rowOf[column] * columns + column];
    }
    return total;
  }

  /** Matches one more row along the cheapest augmenting path, found by Dijkstra's search. */
  #augment(start: number, columns: number): boolean {
    const { costs, rowOf } = this;
    const prices = this.#prices, rowPrices = this.#rowPrices;
    const slack = this.#slack, from = this.#from, inTree = this.#inTree;
    for (let column = 0; column < columns; column++) {
      slack[column] = UNREACHED;
      inTree[column] = 0;
    }
    let last = -1;
    let reached = 0;
    for (let row = start; row >= 0; row = rowOf[last]) {
      let next = -1;
      let least = UNREACHED;
      for (let column = 0; column < columns; column++) {
        if (inTree[column]) continue;
        const cost = costs[row * columns + column];
        const through = reached + cost - rowPrices[row] - prices[column];
        if (cost !== FAR && through < slack[column]) {
          slack[column] = through;
          from[column] = last;
        }
        if (slack[column] < least || (slack[column] === least && next >= 0 && rowOf[column] < 0)) {
          least = slack[next = column];
        }
      }
      this.work += columns;
      if (next < 0) return false;
      reached = least;
      inTree[last = next] = 1;
    }
    rowPrices[start] += reached;
    for (let column = 0; column < columns; column++) {
      if (!inTree[column] || column === last) continue;
      rowPrices[rowOf[column]] += reached - slack[column];
      prices[column] -= reached - slack[column];
    }
    for (; last >= 0; last = from[last]) rowOf[last] = from[last] < 0 ? start : rowOf[from[last]];
    return true;
  }
}
