import { stepsApart } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import type { Budget } from "../../search/budget.ts";
import { BucketQueue, Records } from "../../search/records.ts";
import { Legs } from "./legs.ts";
import { type CoinsPosition, isBetween } from "./position.ts";
import { spreaderOf, SubsetTable } from "./subset_table.ts";
import { exploreSave, savesNear, type Stop, SWEEP_REACH, walksFrom } from "./sweeps.ts";
import { shortestTour } from "./tour.ts";
import { EDGES, movesOfEdge, type WalkGraph, walkGraph } from "./walk_graph.ts";

/** The coins that are left are the bits of one number. */
const MOST_COINS = 30;
/** Up to here the graph of every save is small, and its tables lead the search well. */
const LARGEST_SMALL_BOARD = 2_000;
const TABLE_ENTRIES = 800_000;
const TABLES = 3;
/** A `Map` takes about this much for an entry, and can hold only so many. */
const BYTES_PER_VISIT = 128;
const MOST_VISITS = 16_000_000;

// The fields of a state.
const COINS = 0;
const NODE = 1;
const MOVES = 2;
const PARENT = 3;
/** The edge of the graph that led here. */
const EDGE = 4;
const STATE = 5;

/** A route to all `coins` in the fewest moves. If the budget ends, it may be longer or missing. */
export function shortestRoute(
  position: CoinsPosition,
  coins: readonly number[],
  budget: Budget,
  { isLarge = position.cells.length > LARGEST_SMALL_BOARD, tableEntries = TABLE_ENTRIES } = {},
): Move[] | undefined {
  if (coins.length > MOST_COINS) return undefined;
  if (coins.length === 0) return [];
  const useful = isLarge ? usefulSaves(position, coins, budget) : undefined;
  const graph = walkGraph(position, coins, budget, useful);
  if (!graph) return undefined;
  const legs = isLarge ? new Legs(graph) : undefined;
  return legs?.areFew ? shortestTour(legs, budget) : searchGraph(graph, tableEntries, budget);
}

/** A* over the coins that are left and the node. */
function searchGraph(graph: WalkGraph, tableEntries: number, budget: Budget): Move[] | undefined {
  const tables = tablesFor(graph, tableEntries, budget);
  const states = new Records(STATE, budget);
  const queue = new BucketQueue(budget);
  const fewest = new Map<number, number>();

  const visit = (left: number, node: number, moves: number, parent: number, edge: number): void => {
    const key = left * graph.size + node;
    if ((fewest.get(key) ?? Infinity) <= moves || !budget.reserve(BYTES_PER_VISIT)) return;
    fewest.set(key, moves);
    let estimate = 0;
    for (const table of tables) estimate = Math.max(estimate, table.movesFor(left, node));
    states.data.set([left, node, moves, parent, edge], states.count * STATE);
    queue.push(states.count++, moves + estimate);
  };
  const hasRoom = (): boolean =>
    (fewest.size < MOST_VISITS || budget.refuseMemory()) && states.ensure(EDGES) &&
    queue.ensure(states.count + EDGES);

  if (hasRoom()) visit(2 ** graph.coins.length - 1, graph.start, 0, -1, 0);
  while (budget.spend(EDGES) && hasRoom()) {
    const state = queue.pop() * STATE;
    if (state < 0) break;
    const { data } = states;
    const [left, node, moves] = [data[state + COINS], data[state + NODE], data[state + MOVES]];
    if (left === 0) return movesTo(graph, data, state);
    if (fewest.get(left * graph.size + node) !== moves) continue;
    for (let edge = node * EDGES; edge < (node + 1) * EDGES; edge++) {
      const target = graph.targets[edge];
      if (target >= 0) visit(left & ~graph.takes[edge], target, moves + 1, state, edge);
    }
  }
}

/** Coins that lie far apart say the most about a route's length, so each table takes such ones. */
function tablesFor(graph: WalkGraph, entries: number, budget: Budget): SubsetTable[] {
  const { coins, width } = graph;
  const count = Math.min(coins.length, Math.max(1, 31 - Math.clz32(entries / graph.size)));
  const apart = (a: number, b: number): number => stepsApart(coins[a], coins[b], width);
  const spread = spreaderOf(graph);
  const unused = new Set(coins.keys());
  const tables: SubsetTable[] = [];
  for (const first of unused) {
    if (tables.length === TABLES || !budget.reserve(2 * graph.size << count)) break;
    const chosen = [first];
    const appeal = (coin: number): number =>
      Math.min(...chosen.map((other) => apart(coin, other))) * (unused.has(coin) ? 3 : 2);
    while (chosen.length < count) {
      chosen.push(
        [...coins.keys()].reduce((best, coin) => appeal(coin) > appeal(best) ? coin : best),
      );
    }
    for (const coin of chosen) unused.delete(coin);
    tables.push(new SubsetTable(graph, spread, chosen, budget));
  }
  return tables;
}

function movesTo(graph: WalkGraph, data: Int32Array, state: number): Move[] {
  const edges: number[] = [];
  for (; data[state + PARENT] >= 0; state = data[state + PARENT]) edges.push(data[state + EDGE]);
  return edges.reverse().flatMap((edge) => movesOfEdge(graph, edge));
}

/**
 * The cells at which saving can shorten a route. A save that has only one coin within its reach is
 * of no use if, for each sweep that takes the coin, walking over the coin to where the sweep ends
 * is no longer. On open ground that always holds, so a large board keeps few saves.
 */
function usefulSaves(
  position: CoinsPosition,
  coins: readonly number[],
  budget: Budget,
): Set<number> {
  const useful = new Set<number>();
  for (const coin of coins) {
    // Leaving out the far cells can only keep a needless save.
    const near = walksFrom(position, coin, ({ steps }) => steps === 2 * SWEEP_REACH);
    const walks = new Map([...near.inside, ...near.ends].map(({ cell, steps }) => [cell, steps]));
    const walk = (cell: number): number => walks.get(cell) ?? Infinity;
    for (const save of savesNear(position, coin)) {
      if (useful.has(save)) continue;
      if (!budget.spend(1)) return useful;
      const { inside, ends } = exploreSave(position, save);
      const sweepsOver = (cell: number): Stop[] =>
        ends.filter((end) => isBetween(save, end.cell, position.width, cell));
      const isInReach = (cell: number): boolean =>
        inside.some((stop) => stop.cell === cell) || sweepsOver(cell).length > 0;
      const sweeps = sweepsOver(coin);
      if (sweeps.length === 0) continue;
      const isShorter = sweeps.some(({ cell, steps }) => walk(save) + walk(cell) > steps);
      if (isShorter || coins.some((other) => other !== coin && isInReach(other))) useful.add(save);
    }
  }
  return useful;
}
