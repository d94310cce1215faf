import type { Budget } from "../../search/budget.ts";
import { EDGES, type WalkGraph } from "./walk_graph.ts";

const UNREACHED = 0xffff;

/**
 * A pattern database: the fewest moves that collect each subset of a few chosen coins, from each
 * node. Collecting all coins collects those, so this never overestimates.
 */
export class SubsetTable {
  readonly #chosen: readonly number[];
  readonly #size: number;
  /** By `subset * size + node`. */
  readonly #moves: Uint16Array;

  /** `chosen` holds the coins' bit numbers. If the budget runs out, the rest of the table is 0. */
  constructor(graph: WalkGraph, spread: Spread, chosen: readonly number[], budget: Budget) {
    const { size, targets } = graph;
    this.#chosen = chosen;
    this.#size = size;
    this.#moves = new Uint16Array(size << chosen.length);
    const takes = graph.takes.map((coins) => this.#subsetOf(coins));
    const taking = Int32Array.from(takes.keys()).filter((edge) => takes[edge] !== 0);

    // A step that takes a coin leads to a smaller subset, whose row is already filled in.
    for (let subset = 1; subset < 1 << chosen.length && budget.spend(size >> 4); subset++) {
      const row = this.#moves.subarray(subset * size, (subset + 1) * size).fill(UNREACHED);
      for (let i = 0; i < taking.length; i++) {
        const edge = taking[i];
        if ((takes[edge] & subset) === 0) continue;
        const moves = 1 + this.#moves[(subset & ~takes[edge]) * size + targets[edge]];
        if (moves < row[edge / EDGES | 0]) row[edge / EDGES | 0] = moves;
      }
      spread(row);
    }
  }

  movesFor(coins: number, node: number): number {
    return this.#moves[this.#subsetOf(coins) * this.#size + node];
  }

  #subsetOf(coins: number): number {
    let subset = 0;
    for (let i = 0; i < this.#chosen.length; i++) subset |= (coins >> this.#chosen[i] & 1) << i;
    return subset;
  }
}

/** Lowers each node's entry to one more than that of any node that it leads to. */
type Spread = (moves: Uint16Array) => void;

/** A breadth-first search along the reversed edges, which each entry joins at its own level. */
export function spreaderOf({ size, targets }: WalkGraph): Spread {
  // The nodes that lead to `node` are `nodes[starts[node]]` up to `nodes[starts[node + 1]]`.
  const starts = new Int32Array(size + 1);
  for (const target of targets) if (target >= 0) starts[target]++;
  for (let node = 0; node < size; node++) starts[node + 1] += starts[node];
  const nodes = new Int32Array(starts[size]);
  targets.forEach((target, edge) => {
    if (target >= 0) nodes[--starts[target]] = edge / EDGES | 0;
  });
  const queue = new Int32Array(size), nextSeed = new Int32Array(size);

  return (moves) => {
    const firstSeed: number[] = [];
    for (let node = 0; node < moves.length; node++) {
      if (moves[node] === UNREACHED) continue;
      while (firstSeed.length <= moves[node]) firstSeed.push(-1);
      nextSeed[node] = firstSeed[moves[node]];
      firstSeed[moves[node]] = node;
    }
    for (let level = 0, head = 0, tail = 0; level < firstSeed.length || head < tail; level++) {
      for (let seed = firstSeed[level] ?? -1; seed >= 0; seed = nextSeed[seed]) {
        if (moves[seed] === level) queue[tail++] = seed;
      }
      for (const end = tail; head < end; head++) {
        for (let i = starts[queue[head]], last = starts[queue[head] + 1]; i < last; i++) {
          if (moves[nodes[i]] > level + 1) moves[queue[tail++] = nodes[i]] = level + 1;
        }
      }
    }
  };
}
