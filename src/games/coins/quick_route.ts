import { stepsFor } from "../../core/grid.ts";
import type { Move } from "../../formats/script/notation.ts";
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
  const finder = new Finder(position, access);
  const route: Move[] = [];
  while (position.coinsLeft > access.lost.length) {
    const walk = finder.walkToNearest(budget);
    if (!budget.spend(SAVES_TRIED)) return undefined;
    for (const move of bestEnding(position, walk)) {
      if (position.coinsLeft === access.lost.length) break;
      position.step(move);
      route.push(move);
    }
  }
  return route;
}

function bestEnding(position: CoinsPosition, walk: readonly Move[]): readonly Move[] {
  const { cells, width } = position;
  const trail = [position.player];
  for (const move of walk) trail.push(position.neighbour(trail[trail.length - 1], move));
  const coins = walk.length > 0 && isCoin(cells[trail[walk.length]]) ? 1 : 0;
  let best = { coins, steps: Math.max(1, walk.length), moves: () => walk };

  for (let turn = Math.max(0, walk.length - SAVES_TRIED); turn <= walk.length; turn++) {
    for (const stop of exploreSave(position, trail[turn]).sweeping) {
      let coins = 0;
      forEachBetween(trail[turn], stop.cell, width, (cell) => coins += Number(isCoin(cells[cell])));
      const steps = turn + stop.steps;
      // On a long walk any second coin would win the ratio, so only the steps near its end count.
      const shared = Math.max(0, walk.length - SAVES_TRIED);
      if (coins * (best.steps - shared) <= best.coins * (steps - shared)) continue;
      best = { coins, steps, moves: () => [...walk.slice(0, turn), SAVE, ...movesTo(stop)] };
    }
  }
  return best.moves();
}

/** Searches outwards from the player for a coin, or for a cell from which to sweep one. */
class Finder {
  readonly #position: CoinsPosition;
  /** For each cell to save at, the walled-in coins that it serves. */
  readonly #served: Map<number, number[]> = new Map();
  /** For each cell, four times the number of the last search to reach it, plus its last step. */
  readonly #marks: Int32Array;
  readonly #queue: Int32Array;
  #searches = 0;

  constructor(position: CoinsPosition, { sweptFrom }: Access) {
    this.#position = position;
    this.#marks = new Int32Array(position.cells.length);
    this.#queue = new Int32Array(position.cells.length);
    for (const [coin, save] of sweptFrom) {
      this.#served.set(save, [...this.#served.get(save) ?? [], coin]);
    }
  }

  walkToNearest(budget: Budget): Move[] {
    const position = this.#position;
    const { cells, player } = position;
    const marks = this.#marks;
    const queue = this.#queue;
    const stamp = 4 * ++this.#searches;
    marks[queue[0] = player] = stamp;
    for (let head = 0, size = 1; head < size; head++) {
      const cell = queue[head];
      if (
        (head > 0 && isCoin(cells[cell])) ||
        this.#served.get(cell)?.some((coin) => isCoin(cells[coin]))
      ) {
        budget.spend(size >> 6);
        return this.#pathTo(cell);
      }
      for (let move = 0; move < 4; move++) {
        const next = position.neighbour(cell, move);
        if (next >= 0 && marks[next] < stamp) marks[queue[size++] = next] = stamp + move;
      }
    }
    throw new Error("a coin that can be had was not found");
  }

  #pathTo(cell: number): Move[] {
    const steps = stepsFor(this.#position.width);
    const path: Move[] = [];
    for (; cell !== this.#position.player; cell -= steps[this.#marks[cell] & 3]) {
      path.push(this.#marks[cell] & 3);
    }
    return path.reverse();
  }
}
