import { explore, type Grid, pointAt, WALL } from "../../core/grid.ts";
import { DIRECTIONS, type Move } from "../../core/moves.ts";
import { clamp } from "../../core/numbers.ts";
import { Budget } from "../../search/budget.ts";
import { areaBetween, type CoinsPosition, forEachBetween, isCoin, SWEEP_AREA } from "./position.ts";

/** No sweep reaches further from its save than this. */
export const SWEEP_REACH = SWEEP_AREA - 1;
const STATES_PER_SAVE = 16;

/** A cell that the player can walk to from some start, with the last step of a shortest way there. */
export interface Stop {
  readonly cell: number;
  readonly steps: number;
  readonly move: Move;
  readonly previous?: Stop;
}

/** The stops from which a walk goes on, the start first, and those at which it ends. */
type Walks = Record<"inside" | "ends", Stop[]>;

export function walksFrom(
  position: CoinsPosition,
  start: number,
  isEnd: (stop: Stop) => boolean,
): Walks {
  const inside: Stop[] = [{ cell: start, steps: 0, move: -1 }];
  const ends: Stop[] = [];
  const seen = new Set([start]);
  for (const previous of inside) {
    for (let move = 0; move < 4; move++) {
      const cell = position.neighbour(previous.cell, move);
      if (cell < 0 || seen.has(cell)) continue;
      seen.add(cell);
      const stop = { cell, steps: previous.steps + 1, move, previous };
      (isEnd(stop) ? ends : inside).push(stop);
    }
  }
  return { inside, ends };
}

/** Where the player can go after a save. Each walk ends with the step that sweeps. */
export function exploreSave(position: CoinsPosition, save: number): Walks {
  const { width } = position;
  return walksFrom(position, save, ({ cell }) => areaBetween(save, cell, width) >= SWEEP_AREA);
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
  /** Not 0 for each cell that the player can step onto. */
  readonly walkable: Uint8Array;
  /** For each coin that is walled in, a cell from which a save can sweep it. */
  readonly sweptFrom: ReadonlyMap<number, number>;
  /** The coins that can be neither walked to nor swept. */
  readonly lost: readonly number[];
}

/** If the budget ends, the answer is incomplete and must not be used. */
export function accessOf(position: CoinsPosition, budget: Budget = new Budget()): Access {
  const { cells, width, player } = position;
  const walkable = explore(position, player).arrivals;
  // The player's own cell counts only if he can step off it, and so back onto it.
  walkable[player] = Number(DIRECTIONS.some((_, move) => position.neighbour(player, move) >= 0));
  const nearWalkable = nearnessTo(walkable, position);
  const sweptFrom = new Map<number, number>();
  const lost: number[] = [];
  const explored = new Uint8Array(cells.length);

  const sweepFrom = (save: number): void => {
    explored[save] = 1;
    budget.spend(STATES_PER_SAVE);
    for (const { cell: corner } of exploreSave(position, save).ends) {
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

/** Makes a quick test by blocks. Where it is false, no walkable cell is near enough to sweep. */
function nearnessTo(walkable: Uint8Array, { width, height }: Grid): (cell: number) => boolean {
  const across = Math.ceil(width / SWEEP_REACH) + 2;
  const blocks = new Uint8Array(across * (Math.ceil(height / SWEEP_REACH) + 2));
  const blockOf = (cell: number): number =>
    ((cell / width / SWEEP_REACH | 0) + 1) * across + (cell % width / SWEEP_REACH | 0) + 1;
  for (let cell = 0; cell < walkable.length; cell++) if (walkable[cell]) blocks[blockOf(cell)] = 1;
  const around = [-across, 0, across].flatMap((row) => [row - 1, row, row + 1]);
  return (cell) => around.some((step) => blocks[blockOf(cell) + step] === 1);
}
