import { pointAt, WALL } from "../../core/grid.ts";
import type { Budget } from "../../search/budget.ts";
import { areaBetween, type CoinsPosition, forEachBetween } from "./position.ts";
import { exploreSave, SWEEP_REACH } from "./sweeps.ts";

/**
 * The cells at which saving can shorten a route. A save that has only one coin within its reach is
 * of no use if, for each sweep that takes the coin, walking over the coin to where the sweep ends
 * is no longer. On open ground that always holds, so a large board keeps few saves.
 */
export function usefulSaves(
  position: CoinsPosition,
  coins: readonly number[],
  budget: Budget,
): Set<number> {
  const { width, height, cells } = position;
  const useful = new Set<number>();
  const wanted = new Set(coins);
  for (const coin of coins) {
    const { x, y } = pointAt(coin, width);
    const walks = walksFrom(position, coin);
    const walk = (cell: number): number => walks.get(cell) ?? Infinity;
    for (
      let row = Math.max(0, y - SWEEP_REACH);
      row <= Math.min(height - 1, y + SWEEP_REACH);
      row++
    ) {
      for (
        let column = Math.max(0, x - SWEEP_REACH);
        column <= Math.min(width - 1, x + SWEEP_REACH);
        column++
      ) {
        const save = row * width + column;
        if (
          cells[save] === WALL || useful.has(save) ||
          areaBetween(save, coin, width) > 2 * SWEEP_REACH
        ) continue;
        if (!budget.spend(1)) return useful;
        const { keeping, sweeping } = exploreSave(position, save);
        const inReach = new Set(keeping.map(({ cell }) => cell).filter((cell) => wanted.has(cell)));
        let takes = false;
        let saves = false;
        for (const { cell: corner, steps } of sweeping) {
          forEachBetween(save, corner, width, (cell) => {
            if (wanted.has(cell)) inReach.add(cell);
            if (cell !== coin) return;
            takes = true;
            // A coin under the player is not taken by walking off it.
            saves ||= coin === position.player || walk(save) + walk(corner) > steps;
          });
        }
        if (saves || (takes && inReach.size > 1)) useful.add(save);
      }
    }
  }
  return useful;
}

/**
 * The steps from a cell to those near it. A longer walk counts as none, which only keeps a save.
 */
function walksFrom(position: CoinsPosition, start: number): Map<number, number> {
  const walks = new Map([[start, 0]]);
  for (const [cell, steps] of walks) {
    for (let move = 0; move < 4 && steps < 2 * SWEEP_REACH; move++) {
      const next = position.neighbour(cell, move);
      if (next >= 0 && !walks.has(next)) walks.set(next, steps + 1);
    }
  }
  return walks;
}
