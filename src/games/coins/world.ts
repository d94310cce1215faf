import { indexOf, type Point, pointAt, pointText, WALL } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import { MOVED } from "../../core/moves.ts";
import { FLOOR } from "../../formats/dim/cells.ts";
import { ALPHABETS, directionNamed } from "../../formats/script/notation.ts";
import { levelOf, type ParsedLevel } from "../parsed_level.ts";
import { boardOf } from "../position.ts";
import { LARGEST_VALUE } from "./game.ts";
import { suggestMove } from "./legs.ts";
import { CoinsPosition, isCoin, SAVE } from "./position.ts";

/** A board from lists. A coin may lie under the start, until it is re-entered or swept. */
export interface CoinsLayout {
  /** 10 by default. */
  readonly width?: number;
  readonly height?: number;
  readonly walls?: readonly Point[];
  readonly coins?: readonly (Point & { readonly value: number })[];
  readonly start: Point;
}

const USUAL_SIDE = 10;
const RICH_COIN = 0x24; // $

/**
 * A game of Coins that a program can read and play.
 *
 * ```ts
 * import { CoinsWorld } from "dozo";
 *
 * const world = new CoinsWorld({ start: { x: 0, y: 0 }, coins: [{ x: 0, y: 2, value: 25 }] });
 * world.play("*rrdd", "lurd");
 * console.log(world.score, world.solved); // 25 true
 * ```
 */
export class CoinsWorld {
  readonly width: number;
  readonly height: number;
  readonly #position: CoinsPosition;
  #moves = 0;

  /** @throws {RangeError} for a layout with something off the board, or two things on a cell. */
  constructor(source: ParsedLevel | CoinsLayout) {
    this.#position = source && "start" in source
      ? build(source)
      : levelOf(source, "coins").start() as CoinsPosition;
    this.width = this.#position.width;
    this.height = this.#position.height;
  }

  get player(): Point {
    return pointAt(this.#position.player, this.width);
  }

  get saved(): Point | null {
    return this.#position.savedPoint;
  }

  get score(): number {
    return this.#position.score;
  }

  /** The score and every coin that is left. */
  get maxScore(): number {
    return this.#position.maxScore;
  }

  get moves(): number {
    return this.#moves;
  }

  get solved(): boolean {
    return this.#position.coinsLeft === 0;
  }

  isWall(x: number, y: number): boolean {
    return this.#position.cells[indexOf(this, { x, y })] === WALL;
  }

  /** The value of the coin on a cell, or 0. */
  coinAt(x: number, y: number): number {
    const cell = indexOf(this, { x, y });
    const content = this.#position.cells[cell];
    return isCoin(content) ? this.#position.valuation(content, cell) : 0;
  }

  /** Takes a direction's name, or one of the solver's letters: `wasd`, or `*` to save. */
  move(direction: string): "moved" | "blocked" {
    if (direction !== "*") {
      return this.#step(directionNamed(direction, "wasd")) ? "moved" : "blocked";
    }
    this.save();
    return "moved";
  }

  save(): void {
    this.#step(SAVE);
  }

  /**
   * Plays the letters of a notation, and `*` to save. A blocked step changes nothing.
   *
   * @throws {RangeError} for any other character, before anything is played.
   */
  play(moves: string, notation: "wasd" | "lurd" = "wasd"): void {
    if (!ALPHABETS.includes(notation)) throw new RangeError(`${notation} is not wasd or lurd`);
    const stray = new RegExp(`[^${notation}*]`, "i").exec(moves);
    if (stray) {
      throw new RangeError(
        `${stray[0]} at index ${stray.index} is not ${[...notation].join(", ")} or *`,
      );
    }
    for (const letter of moves) {
      this.#step(letter === "*" ? SAVE : directionNamed(letter, notation));
    }
  }

  /** The `wasd` path of two legs to a cell, or "" where there is none. It changes nothing. */
  suggestMove(x: number, y: number): string {
    return suggestMove(this.#position, x, y);
  }

  /** The rows, joined by line feeds. A layout's coin of more than 9 is drawn as `$`. */
  draw(): string {
    return boardOf(this.#position).join("\n");
  }

  #step(move: number): boolean {
    const moved = this.#position.step(move) === MOVED;
    if (moved) this.#moves++;
    return moved;
  }
}

function build(layout: CoinsLayout): CoinsPosition {
  const { width = USUAL_SIDE, height = USUAL_SIDE, walls = [], coins = [], start } = layout;
  const isWhole = (value: number, most: number): boolean =>
    Number.isInteger(value) && value >= 1 && value <= most;
  if (!isWhole(width, LIMITS.side) || !isWhole(height, LIMITS.side)) {
    throw new RangeError(
      `a side is a whole number from 1 to ${LIMITS.side}, not ${width} by ${height}`,
    );
  }
  const grid = { width, height, cells: new Uint8Array(width * height).fill(FLOOR) };
  for (const wall of walls) grid.cells[indexOf(grid, wall)] = WALL;
  const values = new Map<number, number>();
  for (const { x, y, value } of coins) {
    const cell = indexOf(grid, { x, y });
    if (!isWhole(value, LARGEST_VALUE)) {
      throw new RangeError(`the coin at (${x}, ${y}) cannot be worth ${value}`);
    }
    if (grid.cells[cell] !== FLOOR) {
      throw new RangeError(`(${x}, ${y}) already has a wall or a coin`);
    }
    grid.cells[cell] = value > 9 ? RICH_COIN : 0x30 + value;
    values.set(cell, value);
  }
  const player = indexOf(grid, start);
  if (grid.cells[player] === WALL) {
    throw new RangeError(`the start ${pointText(start)} is a wall`);
  }
  return new CoinsPosition(grid, player, (_symbol, cell) => values.get(cell) ?? 0);
}
