import { type Grid, isInside, type Point, pointAt, stepsApart, WALL } from "../../core/grid.ts";
import { BLOCKED, DELTAS, FREE, type Move, MOVED, type Outcome } from "../../core/moves.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { isGiven, parseValue } from "../../formats/record.ts";
import { type Fact, type Position, takeLast } from "../position.ts";

export const SAVE: Move = 4;
export const NO_SAVE = -1;
/** A rectangle of this many cells is swept. */
export const SWEEP_AREA = 9;

/** The value of the coin that is drawn as `symbol` on `cell`. */
export type Valuation = (symbol: number, cell: number) => number;

export function isCoin(content: number): boolean {
  return content !== FLOOR && content !== WALL && content !== PLAYER;
}

/** The number of cells in the rectangle that has these two as corners. */
export function areaBetween(a: number, b: number, width: number): number {
  const rows = Math.abs((a / width | 0) - (b / width | 0)) + 1;
  return rows * (Math.abs(a % width - b % width) + 1);
}

/** Whether a cell is in that rectangle, which is when going by way of it is no detour. */
export function isBetween(a: number, b: number, width: number, cell: number): boolean {
  return stepsApart(a, cell, width) + stepsApart(cell, b, width) === stepsApart(a, b, width);
}

/** Visits the cells of that rectangle, in reading order. */
export function forEachBetween(
  a: number,
  b: number,
  width: number,
  visit: (cell: number) => void,
): void {
  const left = Math.min(a % width, b % width);
  const right = Math.max(a % width, b % width);
  for (let y = Math.min(a, b) / width | 0; y * width <= Math.max(a, b); y++) {
    for (let x = left; x <= right; x++) visit(y * width + x);
  }
}

/** A game of Coins. */
export class CoinsPosition implements Position {
  readonly width: number;
  readonly height: number;
  /** Walls, floor and coins. Only a `CoinsLayout`, never searched, has a coin under the player. */
  readonly cells: Uint8Array;
  readonly valuation: Valuation;
  readonly maxScore: number = 0;
  player: number;
  saved: number = NO_SAVE;
  score = 0;
  coinsLeft = 0;
  /** The other corner of the rectangle that the step just taken swept. */
  #sweptFrom: number = NO_SAVE;
  #journal: number[] | undefined;

  constructor({ width, height, cells }: Grid, player: number, valuation: Valuation) {
    this.width = width;
    this.height = height;
    this.cells = cells.slice();
    this.player = player;
    this.valuation = valuation;
    if (cells[player] === PLAYER) this.cells[player] = FLOOR;
    for (let cell = 0; cell < cells.length; cell++) {
      if (!isCoin(cells[cell])) continue;
      this.coinsLeft++;
      this.maxScore += valuation(cells[cell], cell);
    }
  }

  step(move: Move, journal?: number[]): Outcome {
    const { width, player, saved, coinsLeft } = this;
    const next = move === SAVE ? player : this.neighbour(player, move);
    if (next < 0) return BLOCKED;
    this.#sweptFrom = NO_SAVE;
    if (move === SAVE) this.saved = player;
    else {
      this.#journal = journal;
      this.#collect(this.player = next);
      if (saved !== NO_SAVE && areaBetween(saved, next, width) >= SWEEP_AREA) {
        forEachBetween(saved, next, width, this.#collect);
        this.#sweptFrom = saved;
        this.saved = NO_SAVE;
      }
    }
    journal?.push(coinsLeft - this.coinsLeft, saved, player);
    return move === SAVE ? FREE : MOVED;
  }

  copy(): CoinsPosition {
    const copy = new CoinsPosition(this, this.player, this.valuation);
    copy.saved = this.saved;
    return copy;
  }

  /** The cell that a step leads to, or -1 where a wall or the edge blocks it. */
  neighbour(cell: number, direction: number): number {
    const x = cell % this.width + DELTAS[direction].x;
    const next = cell + DELTAS[direction].x + DELTAS[direction].y * this.width;
    const inside = x >= 0 && x < this.width && next >= 0 && next < this.cells.length;
    return inside && this.cells[next] !== WALL ? next : -1;
  }

  readonly #collect = (cell: number): void => {
    const symbol = this.cells[cell];
    if (!isCoin(symbol)) return;
    this.#journal?.push(symbol, cell);
    this.score += this.valuation(symbol, cell);
    this.coinsLeft--;
    this.cells[cell] = FLOOR;
  };

  undo(journal: number[]): void {
    this.player = takeLast(journal);
    this.saved = takeLast(journal);
    for (let coins = takeLast(journal); coins > 0; coins--) {
      const cell = takeLast(journal);
      this.cells[cell] = takeLast(journal);
      this.score -= this.valuation(this.cells[cell], cell);
      this.coinsLeft++;
    }
  }

  status(): "solved" | "unsolved" {
    return this.coinsLeft === 0 ? "solved" : "unsolved";
  }

  get savedPoint(): Point | null {
    return this.saved === NO_SAVE ? null : pointAt(this.saved, this.width);
  }

  /** The cells that the step just taken swept, but for the player's own. */
  lastSwept(): Point[] {
    const { player, width } = this, cells: number[] = [], corner = this.#sweptFrom;
    if (corner !== NO_SAVE) forEachBetween(corner, player, width, (cell) => cells.push(cell));
    return cells.filter((cell) => cell !== player).map((cell) => pointAt(cell, width));
  }

  /** How many cells the rectangle between the save and the player has, while there is a save. */
  get savedArea(): number {
    return areaBetween(this.saved, this.player, this.width);
  }

  /** Whether there is such a rectangle, and a cell is in it. */
  isFramed(cell: number): boolean {
    return this.saved !== NO_SAVE && isBetween(this.saved, this.player, this.width, cell);
  }

  resume({ saved }: Readonly<Record<string, unknown>>): string | undefined {
    if (!isGiven(saved)) return undefined;
    // A spreadsheet gives it as text.
    const { x, y } = (typeof saved === "string" ? parseValue(saved) ?? {} : saved) as Point;
    const cell = y * this.width + x;
    const mayBe = isInside(this, x, y) && this.cells[cell] === FLOOR &&
      areaBetween(cell, this.player, this.width) < SWEEP_AREA;
    if (!mayBe) return "saved";
    this.saved = cell;
  }

  facts(): Record<string, Fact> {
    const { score, maxScore, savedPoint: saved } = this;
    return { player: pointAt(this.player, this.width), score, maxScore, saved };
  }

  cell(x: number, y: number): number {
    const cell = y * this.width + x;
    return cell === this.player ? PLAYER : this.cells[cell];
  }

  obstacle(move: Move): string {
    const { x, y } = pointAt(this.player, this.width);
    const inside = isInside(this, x + DELTAS[move].x, y + DELTAS[move].y);
    return inside ? "a wall is in the way" : "that is the edge of the board";
  }
}
