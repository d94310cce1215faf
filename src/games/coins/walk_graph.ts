import type { Move } from "../../core/moves.ts";
import type { Budget } from "../../search/budget.ts";
import { type CoinsPosition, forEachBetween, NO_SAVE, SAVE } from "./position.ts";
import { exploreSave, walksFrom } from "./sweeps.ts";

/** Each node has a slot for each direction with its save kept, and for each after saving anew. */
export const EDGES = 8;
const MOST_NODES = 1_500_000;
/** For its edges, both ways round, and its entry in a `Map`. */
const BYTES_PER_NODE = 300;

/**
 * Every place and save that the player can have, and what each step collects. A save costs nothing
 * and a sweep only ever adds coins, so having no save is never better than one on the player's own
 * cell, and is treated as that.
 */
export interface WalkGraph {
  readonly width: number;
  /** The cell of the coin that each bit stands for. */
  readonly coins: readonly number[];
  readonly start: number;
  readonly size: number;
  /** By `node * EDGES + edge`: the node that it leads to or -1, and its coins as bits. */
  readonly targets: Int32Array;
  readonly takes: Int32Array;
  /** The cell of each node, and whether it is one from which a useful save starts. */
  readonly cells: Int32Array;
  readonly saving: Uint8Array;
}

/** Returns nothing where the board is too large for it. With `useful`, no other cell has a save. */
export function walkGraph(
  position: CoinsPosition,
  coins: readonly number[],
  budget: Budget,
  useful?: ReadonlySet<number>,
): WalkGraph | undefined {
  const { width, player, saved } = position;
  const bits = new Map(coins.map((cell, i) => [cell, 1 << i]));
  /** For each save, the node of each cell that keeps it. */
  const nodes = new Map<number, Map<number, number>>();
  const firstSave = saved === NO_SAVE ? player : saved;
  const saves = new Set([firstSave]);
  const hasSave = (cell: number): boolean => !useful || useful.has(cell) || cell === saved;
  let size = 0;
  for (const save of saves) {
    // Where saving is of no use, every step leads straight to another cell's own node.
    const { inside, ends } = hasSave(save)
      ? exploreSave(position, save)
      : walksFrom(position, save, () => true);
    nodes.set(save, new Map(inside.map(({ cell }) => [cell, size++])));
    for (const { cell } of [...inside, ...ends]) saves.add(cell);
    if (
      size > MOST_NODES || !budget.spend(inside.length) ||
      !budget.reserve(BYTES_PER_NODE * (inside.length + (useful ? 1 : 0)))
    ) return undefined;
  }

  const targets = new Int32Array(size * EDGES).fill(-1);
  const takes = new Int32Array(size * EDGES);
  const nodeOf = (save: number, cell: number): number => nodes.get(save)?.get(cell) ?? -1;
  const link = (edge: number, save: number, next: number): void => {
    const take = (cell: number): number => takes[edge] |= bits.get(cell) ?? 0;
    const kept = nodeOf(save, next);
    targets[edge] = kept >= 0 ? kept : nodeOf(next, next);
    if (kept >= 0 || !hasSave(save)) take(next);
    else forEachBetween(save, next, width, take);
  };
  const cells = new Int32Array(size);
  const saving = new Uint8Array(size);
  for (const [save, own] of nodes) {
    if (!budget.spend(0)) return undefined;
    for (const [cell, node] of own) {
      cells[node] = cell;
      saving[node] = Number(cell === save && useful !== undefined && hasSave(save));
      for (let move = 0; move < 4; move++) {
        const next = position.neighbour(cell, move);
        if (next < 0) continue;
        link(node * EDGES + move, save, next);
        if (cell !== save) link(node * EDGES + 4 + move, cell, next);
      }
    }
  }
  return { width, coins, start: nodeOf(firstSave, player), size, targets, takes, cells, saving };
}

/**
 * The moves of an edge, given as `node * EDGES + edge`. They leave out the save that the graph
 * takes for granted wherever the player has none.
 */
export function movesOfEdge({ saving }: WalkGraph, edge: number): Move[] {
  return edge % EDGES >= 4 || saving[Math.floor(edge / EDGES)] ? [SAVE, edge & 3] : [edge & 3];
}
