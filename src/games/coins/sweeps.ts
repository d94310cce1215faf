import { pointAt, WALL } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import { clamp } from "../../core/numbers.ts";
import { Budget } from "../../search/budget.ts";
import { areaBetween, type CoinsPosition, forEachBetween, isCoin, SWEEP_AREA } from "./position.ts";

/** No sweep reaches further from its save than this. */
export const SWEEP_REACH = SWEEP_AREA - 1;
const STATES_PER_SAVE = 16;

/** A cell that the player can walk to from a save, with the last step of a shortest way there. */
export interface Stop {
  readonly cell: number;
  readonly steps: number;
  readonly move: Move;
  readonly previous?: Stop;
}

/** Where the player can go after a save: the cells that keep it, and those at which it sweeps. */
export function exploreSave(
  position: CoinsPosition,
  save: number,
): { keeping: Stop[]; sweeping: Stop[] } {
  const keeping: Stop[] = [{ cell: save, steps: 0, move: -1 }];
  const sweeping: Stop[] = [];
  const seen = new Set([save]);
  for (const previous of keeping) {
    for (let move = 0; move < 4; move++) {
      const cell = position.neighbour(previous.cell, move);
      if (cell < 0 || seen.has(cell)) continue;
      seen.add(cell);
      const sweeps = areaBetween(save, cell, position.width) >= SWEEP_AREA;
      (sweeps ? sweeping : keeping).push({ cell, steps: previous.steps + 1, move, previous });
    }
  }
  return { keeping, sweeping };
}

export function movesTo(stop: Stop): Move[] {
  return stop.previous ? [...movesTo(stop.previous), stop.move] : [];
}

/**
 * The cells from which a save might sweep a coin. A step adds one row or column to a rectangle of
 * at most 8 cells, so a sweep has at most 16.
 */
export function savesNear({ width, height, cells }: CoinsPosition, coin: number): number[] {
  const { x, y } = pointAt(coin, width);
  const corner = (offset: number): number =>
    clamp(y + offset, 0, height - 1) * width + clamp(x + offset, 0, width - 1);
  const saves: number[] = [];
  forEachBetween(corner(-SWEEP_REACH), corner(SWEEP_REACH), width, (save) => {
    if (cells[save] !== WALL && areaBetween(save, coin, width) <= 2 * SWEEP_REACH) saves.push(save);
  });
  return saves;
}

/** Which coins can be had at all. Walls never change, so this holds for the whole game. */
export interface Access {
  /** 1 for each cell that the player can step onto. */
  readonly walkable: Uint8Array;
  /** For each coin that is walled in, a cell from which a save can sweep it. */
  readonly sweptFrom: ReadonlyMap<number, number>;
  /** The coins that can be neither walked to nor swept. */
  readonly lost: readonly number[];
}

/** If the budget ends, the answer is incomplete and must not be used. */
export function accessOf(position: CoinsPosition, budget: Budget = new Budget()): Access {
  const { cells, width } = position;
  const { walkable, nearWalkable } = walkableCells(position);
  const sweptFrom = new Map<number, number>();
  const lost: number[] = [];
  const explored = new Uint8Array(cells.length);

  const sweepFrom = (save: number): void => {
    explored[save] = 1;
    budget.spend(STATES_PER_SAVE);
    for (const { cell: corner } of exploreSave(position, save).sweeping) {
      forEachBetween(save, corner, width, (cell) => {
        if (isCoin(cells[cell]) && !walkable[cell] && !sweptFrom.has(cell)) {
          sweptFrom.set(cell, save);
        }
      });
    }
  };

  for (let coin = 0; coin < cells.length && !budget.stoppedBy; coin++) {
    if (!isCoin(cells[coin]) || walkable[coin] || sweptFrom.has(coin)) continue;
    for (const save of nearWalkable(coin) ? savesNear(position, coin) : []) {
      if (walkable[save] && !explored[save] && !sweptFrom.has(coin)) sweepFrom(save);
    }
    if (!sweptFrom.has(coin)) lost.push(coin);
  }
  return { walkable, sweptFrom, lost };
}

/** `nearWalkable` is a quick test by blocks: where it is false, no save is near enough to sweep. */
function walkableCells(
  position: CoinsPosition,
): { walkable: Uint8Array; nearWalkable(cell: number): boolean } {
  const { cells, width, height, player } = position;
  const walkable = new Uint8Array(cells.length);
  const queue = new Int32Array(cells.length + 1).fill(player, 0, 1);
  const across = Math.ceil(width / SWEEP_REACH) + 2;
  const blocks = new Uint8Array(across * (Math.ceil(height / SWEEP_REACH) + 2));
  const blockOf = (cell: number): number =>
    ((cell / width / SWEEP_REACH | 0) + 1) * across + (cell % width / SWEEP_REACH | 0) + 1;
  // The player's own cell counts only once a step leads back onto it.
  for (let head = 0, size = 1; head < size; head++) {
    blocks[blockOf(queue[head])] = 1;
    for (let move = 0; move < 4; move++) {
      const next = position.neighbour(queue[head], move);
      if (next >= 0 && !walkable[next]) walkable[queue[size++] = next] = 1;
    }
  }
  const around = [-across, 0, across].flatMap((row) => [row - 1, row, row + 1]);
  return {
    walkable,
    nearWalkable: (cell) => around.some((step) => blocks[blockOf(cell) + step] === 1),
  };
}
