import { stepsFor } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import type { Budget } from "../../search/budget.ts";
import { type CoinsPosition, forEachBetween, isCoin, SAVE } from "./position.ts";
import { type Access, exploreSave, movesTo } from "./sweeps.ts";

/** A sweep is at most 8 steps long, so it can replace no more than that of a walk. */
const SAVES_TRIED = 8;

/**
 * Plays on `position` until every coin that can be had is taken, and returns the moves. It heads
 * for the nearest coin, and turns off for a sweep where that takes more coins for each step.
 */
export function quickRoute(
  position: CoinsPosition,
  access: Access,
  budget: Budget,
): Move[] | undefined {
  const walkToNearest = nearestFinder(position, access, budget);
  const route: Move[] = [];
  while (position.coinsLeft > access.lost.length) {
    const walk = walkToNearest();
    if (!budget.spend(SAVES_TRIED)) return undefined;
    for (const move of bestEnding(position, walk)) {
      if (position.coinsLeft === access.lost.length) break;
      position.step(move);
      route.push(move);
    }
  }
  return route;
}

/** The walk itself, or its start and then a sweep, whichever takes more coins for each step. */
function bestEnding(position: CoinsPosition, walk: readonly Move[]): readonly Move[] {
  const { cells, width } = position;
  const trail = [position.player];
  for (const move of walk) trail.push(position.neighbour(trail[trail.length - 1], move));
  const coins = walk.length > 0 && isCoin(cells[trail[walk.length]]) ? 1 : 0;
  let best = { coins, steps: Math.max(1, walk.length), moves: () => walk };

  // On a long walk any second coin would win the ratio, so only the steps near its end count.
  const shared = Math.max(0, walk.length - SAVES_TRIED);
  for (let turn = shared; turn <= walk.length; turn++) {
    for (const stop of exploreSave(position, trail[turn]).ends) {
      let coins = 0;
      forEachBetween(trail[turn], stop.cell, width, (cell) => coins += Number(isCoin(cells[cell])));
      const steps = turn + stop.steps;
      if (coins * (best.steps - shared) <= best.coins * (steps - shared)) continue;
      best = { coins, steps, moves: () => [...walk.slice(0, turn), SAVE, ...movesTo(stop)] };
    }
  }
  return best.moves();
}

/** Makes a breadth-first search from the player to a coin, or to a cell from which to sweep one. */
function nearestFinder(position: CoinsPosition, access: Access, budget: Budget): () => Move[] {
  const { cells } = position, steps = stepsFor(position.width);
  /** For each cell to save at, the walled-in coins that it serves. */
  const served = new Map<number, number[]>();
  for (const [coin, save] of access.sweptFrom) served.set(save, [...served.get(save) ?? [], coin]);
  /** For each cell, the `stamp` of the last search to reach it, plus the step that led there. */
  const marks = new Int32Array(cells.length);
  const queue = new Int32Array(cells.length);
  let stamp = 0;

  const pathTo = (cell: number): Move[] => {
    const path: Move[] = [];
    for (; cell !== position.player; cell -= steps[marks[cell] & 3]) path.push(marks[cell] & 3);
    return path.reverse();
  };
  return () => {
    marks[queue[0] = position.player] = stamp += 4;
    for (let head = 0, size = 1; head < size; head++) {
      const cell = queue[head];
      if (isCoin(cells[cell]) || served.get(cell)?.some((at) => isCoin(cells[at]))) {
        budget.spend(size >> 6);
        return pathTo(cell);
      }
      for (let move = 0; move < 4; move++) {
        const next = position.neighbour(cell, move);
        if (next >= 0 && marks[next] < stamp) marks[queue[size++] = next] = stamp + move;
      }
    }
    throw new Error("a coin that can be had was not found");
  };
}
