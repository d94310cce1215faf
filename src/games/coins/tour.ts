import type { Move } from "../../formats/script/notation.ts";
import type { Budget } from "../../search/budget.ts";
import type { Legs, Pickup } from "./legs.ts";
import { TourBound } from "./tour_bound.ts";

/** A `Map` takes about this much for an entry. Past so many, the search goes on without more. */
const BYTES_PER_MEMO = 96;
const MOST_MEMOS = 4_000_000;

/**
 * The shortest chain of legs that takes all the coins, by branch and bound. If the budget ends
 * first, it is the shortest so far. `apart` gives the steps between a port and a coin, with no
 * regard to walls.
 */
export function shortestTour(
  legs: Legs,
  count: number,
  apart: (port: number, coin: number) => number,
  budget: Budget,
): Move[] | undefined {
  if (!legs.measure(budget)) return undefined;
  const { ports, from } = legs;
  const bound = new TourBound(legs, count, apart);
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
  extend(0, 2 ** count - 1, 0);
  if (best.moves === Infinity) return undefined;
  return best.chain.flatMap((pickup, i) => legs.walk(best.chain[i - 1]?.port ?? 0, pickup));
}
