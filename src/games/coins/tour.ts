import { stepsApart } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import type { Budget } from "../../search/budget.ts";
import type { Legs, Pickup } from "./legs.ts";

const ROUNDS = 300;
/** Covers the rounding of sums of fractions, so that the bound is never a whole move too high. */
const ROUNDING = 1e-6;

/**
 * A lower bound on the moves that collect a set of coins, after Held and Karp (1970).
 *
 * A route meets the coins in some order, which is a path through them, and so a spanning tree. The
 * cheapest tree therefore costs no more. Three kinds of number make that tighter. Each may be
 * anything at all, since along a path it cancels out but for the two ends:
 *
 * - a port's `offset`, its distance from its coin, so that a sweep that ends nearer to the next
 *   coin does not look free;
 * - a coin's `slope`, which evens out the two directions between it and the others;
 * - a coin's `toll`, paid on each of its edges and refunded twice, which favours a path.
 */
class TourBound {
  readonly #count: number;
  readonly #offsets: number[];
  /** From each port to the first pickup of each coin, and between two coins either way. */
  readonly #entries: Float64Array;
  readonly #between: Float64Array;
  readonly #slopes: number[];
  #tolls: number[];
  readonly #nearest: Float64Array;
  readonly #parents: Int32Array;

  constructor({ graph, ports, from: legsFrom }: Legs) {
    const count = this.#count = graph.coins.length;
    const coins = [...graph.coins.keys()];
    const apart = (port: number, coin: number): number =>
      stepsApart(graph.cells[ports[port]], graph.coins[coin], graph.width);
    const coinsOf = (set: number): number[] => coins.filter((coin) => set >> coin & 1);
    const pickups = new Set(legsFrom.flatMap((legs) => legs.map(({ pickup }) => pickup)));
    const taken = new Map([...pickups].map((pickup) => [pickup, coinsOf(pickup.coins)]));
    const takenAt = ports.map(() => 0);
    for (const { port, coins } of pickups) takenAt[port] |= coins;
    const offsets = this.#offsets = takenAt.map((set, port) =>
      set && Math.min(...coinsOf(set).map((coin) => apart(port, coin)))
    );

    const entries = this.#entries = new Float64Array(ports.length * count).fill(Infinity);
    const directed = coins.map(() => coins.map(() => Infinity));
    legsFrom.forEach((legs, from) => {
      for (const { pickup, moves } of legs) {
        const cost = moves + offsets[from] - offsets[pickup.port];
        for (const coin of taken.get(pickup) ?? []) {
          entries[from * count + coin] = Math.min(entries[from * count + coin], cost);
        }
      }
      for (const a of coinsOf(takenAt[from])) {
        for (const b of coins) {
          directed[a][b] = Math.min(directed[a][b], entries[from * count + b]);
        }
      }
    });
    for (const together of taken.values()) {
      for (const a of together) {
        for (const b of together) directed[a][b] = Math.min(directed[a][b], 0);
      }
    }

    const slopes = this.#slopes = coins.map((b) =>
      coins.reduce((sum, a) => sum + directed[a][b] - directed[b][a], 0) / (2 * count)
    );
    const levelled = (a: number, b: number): number => directed[a][b] + slopes[a] - slopes[b];
    this.#between = Float64Array.from(
      coins.flatMap((a) => coins.map((b) => Math.min(levelled(a, b), levelled(b, a)))),
    );
    this.#tolls = coins.map(() => 0);
    this.#nearest = new Float64Array(count);
    this.#parents = new Int32Array(count);
    this.#chooseTolls();
  }

  /** The cheapest spanning tree's part of the bound. `degrees` counts each coin's edges. */
  ofSet(set: number, degrees?: number[]): number {
    const count = this.#count, tolls = this.#tolls, nearest = this.#nearest.fill(Infinity);
    let total = 0;
    let last = -1;
    for (let coin = 31 - Math.clz32(set), rest = set; rest !== 0;) {
      rest &= ~(1 << coin);
      total -= 2 * tolls[coin];
      if (last < 0 || tolls[coin] + this.#slopes[coin] < tolls[last] + this.#slopes[last]) {
        last = coin;
      }
      let next = -1;
      for (let others = rest; others !== 0; others &= others - 1) {
        const other = 31 - Math.clz32(others & -others);
        const cost = this.#between[coin * count + other] + tolls[coin] + tolls[other];
        if (cost < nearest[other]) {
          nearest[other] = cost;
          this.#parents[other] = coin;
        }
        if (next < 0 || nearest[other] < nearest[next]) next = other;
      }
      if (next < 0) break;
      total += nearest[coin = next];
      if (degrees) { for (const end of [next, this.#parents[next]]) degrees[end]++; }
    }
    if (degrees) degrees[last]++;
    return total + tolls[last] + this.#slopes[last];
  }

  /** The whole bound, given `ofSet` for the set. */
  from(port: number, set: number, ofSet: number): number {
    return Math.ceil(
      ofSet + this.#entry(port, this.#firstCoin(port, set)) - this.#offsets[port] - ROUNDING,
    );
  }

  #entry(port: number, coin: number): number {
    return this.#entries[port * this.#count + coin] + this.#tolls[coin] - this.#slopes[coin];
  }

  #firstCoin(port: number, set: number): number {
    let first = 31 - Math.clz32(set);
    for (let others = set; others !== 0; others &= others - 1) {
      const coin = 31 - Math.clz32(others & -others);
      if (this.#entry(port, coin) < this.#entry(port, first)) first = coin;
    }
    return first;
  }

  /** Subgradient ascent: raises the toll of a coin with over two edges, and lowers a leaf's. */
  #chooseTolls(): void {
    const all = 2 ** this.#count - 1;
    let best = { bound: -Infinity, tolls: this.#tolls };
    for (let round = 0, step = 0; round < ROUNDS; round++, step *= 0.98) {
      const degrees = this.#tolls.map(() => 0);
      const first = this.#firstCoin(0, all);
      const bound = this.ofSet(all, degrees) + this.#entry(0, first);
      degrees[first]++;
      if (round === 0) step = Math.abs(bound) / this.#count / 8;
      if (bound > best.bound) best = { bound, tolls: this.#tolls };
      this.#tolls = this.#tolls.map((toll, coin) => toll + step * (degrees[coin] - 2));
    }
    this.#tolls = best.tolls;
  }
}

/** A `Map` takes about this much for an entry. Past so many, the search goes on without more. */
const BYTES_PER_MEMO = 96;
const MOST_MEMOS = 4_000_000;

/**
 * The shortest chain of legs that takes all the coins, by branch and bound. If the budget ends
 * first, it is the shortest so far.
 */
export function shortestTour(legs: Legs, budget: Budget): Move[] | undefined {
  if (!legs.measure(budget)) return undefined;
  const { graph, ports, from } = legs;
  const bound = new TourBound(legs);
  const room = Math.min(MOST_MEMOS, budget.bytesLeft / BYTES_PER_MEMO / 2);
  const trees = new Map<number, number>();
  const fewest = new Map<number, number>();
  const chain: Pickup[] = [];
  let best = { moves: Infinity, chain: [...chain] };

  const estimate = (port: number, left: number): number => {
    if (left === 0) return 0;
    const tree = trees.get(left) ?? bound.ofSet(left);
    if (trees.size < room) trees.set(left, tree);
    return bound.from(port, left, tree);
  };
  const extend = (port: number, left: number, made: number): void => {
    if (left === 0) return void (best = { moves: made, chain: [...chain] });
    if (!budget.spend(1 + (from[port].length >> 3))) return;
    const options = [];
    for (const { pickup, moves } of from[port]) {
      const rest = left & ~pickup.coins;
      const after = made + moves;
      if (rest === left) continue;
      const least = after + estimate(pickup.port, rest);
      if (least < best.moves) options.push({ pickup, rest, after, least });
    }
    for (const { pickup, rest, after, least } of options.sort((a, b) => a.least - b.least)) {
      const key = rest * ports.length + pickup.port;
      if (least >= best.moves || budget.stoppedBy) return;
      if ((fewest.get(key) ?? Infinity) <= after) continue;
      if (fewest.size < room || fewest.has(key)) fewest.set(key, after);
      chain.push(pickup);
      extend(pickup.port, rest, after);
      chain.pop();
    }
  };
  extend(0, 2 ** graph.coins.length - 1, 0);
  if (best.moves === Infinity) return undefined;
  return best.chain.flatMap((pickup, i) => legs.walk(best.chain[i - 1]?.port ?? 0, pickup));
}
