import {
  type Grid,
  gridOfRows,
  indexOf,
  isInside,
  type Point,
  pointAt,
  stepsFor,
  WALL,
} from "../../core/grid.ts";
import { DIRECTIONS, type Move, MOVED, type Outcome, OVER, PUSHED } from "../../core/moves.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { DIM_LINE } from "../../formats/dim/header.ts";
import { directionNamed } from "../../formats/script/notation.ts";
import { levelOf, type ParsedLevel } from "../parsed_level.ts";
import { boardOf } from "../position.ts";
import { type Board, cellFor, type DozoCell, type Item, itemFor, PLACES } from "./items.ts";
import { DozoPosition, isBox } from "./position.ts";

/** `over` means that no box was left, so nothing happened. */
export type DozoMove = "moved" | "pushed" | "blocked" | "over";

/**
 * A board of Dozo that a program can read, edit and play.
 *
 * ```ts
 * import { DozoWorld } from "dozo";
 *
 * const world = new DozoWorld(["@R..R"]);
 * world.place(3, 0, "R");
 * console.log(world.move("R"), world.draw(), world.solved); // pushed .@... true
 * ```
 */
export class DozoWorld {
  readonly width: number;
  readonly height: number;
  /** The board inside a ring of walls, so that it stays closed whatever `place` does. */
  readonly #position: DozoPosition;
  readonly #board?: Board;
  /** The items that a program has seen or placed, by their cells. */
  readonly #items: Map<number, Item> = new Map();
  #moves = 0;

  /**
   * Takes a parsed level, or plain rows, which need no walls around them and may follow a `Dim`
   * line. `board` is what `drawWorld` draws on.
   *
   * @throws {TypeError} for a level of another game.
   * @throws {RangeError} for rows that are not a rectangle of cells with one `@`.
   */
  constructor(source: ParsedLevel | readonly string[], board?: Board) {
    this.#board = board;
    const { width, height, cells } = source instanceof Array
      ? readRows(source)
      : levelOf(source, "dozo").grid;
    this.width = width;
    this.height = height;
    const ringed = new Uint8Array((width + 2) * (height + 2)).fill(WALL);
    for (let y = 0; y < height; y++) {
      ringed.set(cells.subarray(y * width, (y + 1) * width), this.#index(0, y));
    }
    this.#position = new DozoPosition({ width: width + 2, height: height + 2, cells: ringed });
  }

  get player(): Point {
    return this.#pointOf(this.#position.player);
  }

  get moves(): number {
    return this.#moves;
  }

  get pushes(): number {
    return this.#position.pushes;
  }

  /** The boxes that have vanished, with those that did so at the start. */
  get cleared(): number {
    return this.#position.cleared;
  }

  get remaining(): number {
    return this.#position.reds + this.#position.blues;
  }

  get solved(): boolean {
    return this.remaining === 0;
  }

  /** @throws {RangeError} for a cell off the board. */
  cell(x: number, y: number): DozoCell {
    this.#index(x, y);
    return String.fromCharCode(this.#position.cell(x + 1, y + 1)) as DozoCell;
  }

  /**
   * Replaces a cell. Placing `@` moves Dozo there, and a box that completes a group vanishes with
   * it. Where a wall is taken away, the edge of the board still blocks.
   *
   * @throws {RangeError} for a cell off the board, or for anything but `@` on Dozo.
   */
  place(x: number, y: number, cell: DozoCell): void {
    const index = this.#index(x, y);
    if (!/^[.#RB@]$/.test(cell)) throw new RangeError(`${cell} is not a cell: use . # R B or @`);
    const content = cell.charCodeAt(0);
    if (content !== PLAYER && index === this.#position.player) {
      throw new RangeError(`Dozo stands at (${x}, ${y}): place @ elsewhere first`);
    }
    this.#position.put(index, content === PLAYER ? FLOOR : content);
    const dozo = this.#items.get(this.#position.player);
    if (content === PLAYER) this.#position.player = index;
    if (content === PLAYER && dozo) this.#seat(dozo, index);
    else this.#unseat(index);
    if (isBox(content)) this.#unseatVanished();
  }

  /** The same item for as long as it is on the board. @throws {RangeError} for a cell off it. */
  getCel(x: number, y: number): Item | null {
    const index = this.#index(x, y);
    const item = this.#items.get(index) ?? itemFor(this.cell(x, y));
    if (item) this.#seat(item, index);
    return item;
  }

  /** `place`, for an item, or `null` to clear the cell. One that is on a board leaves its cell. */
  placeCel(x: number, y: number, item: Item | null): void {
    const cell = cellFor(item);
    const index = this.#index(x, y);
    if (item && cell !== "@" && index !== this.#position.player) PLACES.get(item)?.leave();
    this.place(x, y, cell);
    if (item && this.cell(x, y) === cell) this.#seat(item, index);
  }

  /** Calls the board's `draw` for each cell, row by row. */
  drawWorld(): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.#board?.draw(x, y, this.getCel(x, y));
    }
  }

  /** Takes a direction's name, or one of the solver's letters, `lurd` in either case. */
  move(direction: string): DozoMove {
    const outcome = this.#step(directionNamed(direction, "lurd"));
    if (outcome !== MOVED && outcome !== PUSHED) return outcome === OVER ? "over" : "blocked";
    this.#moves++;
    return outcome === MOVED ? "moved" : "pushed";
  }

  /** The rows, joined by line feeds. */
  draw(): string {
    return boardOf(this.#position).slice(1, -1).map((row) => row.slice(1, -1)).join("\n");
  }

  /** The engine makes the move, and the items follow. */
  #step(move: Move): Outcome {
    const position = this.#position;
    const step = stepsFor(position.width)[move];
    const from = position.player;
    let last = from;
    while (isBox(position.cells[last + step])) last += step;
    const outcome = position.step(move);
    if (outcome !== MOVED && outcome !== PUSHED) return outcome;
    // The farthest goes first, so that each finds its cell free.
    for (let cell = last; cell !== from - step; cell -= step) {
      const item = this.#items.get(cell);
      if (item) this.#seat(item, cell + step);
    }
    this.#unseatVanished();
    return outcome;
  }

  /** A box moves as if Dozo stood behind it, so Dozo's own cell blocks it as a wall would. */
  #shove(box: number, move: Move): boolean {
    const position = this.#position;
    const { player, cells } = position;
    const behind = box - stepsFor(position.width)[move];
    const bystander = this.#items.get(behind);
    this.#items.delete(behind);
    [position.player, cells[player]] = [behind, WALL];
    const outcome = this.#step(move);
    [position.player, cells[player]] = [player, FLOOR];
    if (bystander) this.#items.set(behind, bystander);
    if (outcome === PUSHED) this.#unseatVanished();
    return outcome === PUSHED;
  }

  #seat(item: Item, index: number): void {
    const { x, y } = this.#pointOf(index);
    const old = PLACES.get(item);
    if (old && isInside(this, old.x, old.y)) {
      const cell = this.#index(old.x, old.y);
      if (this.#items.get(cell) === item) this.#items.delete(cell);
    }
    this.#unseat(index);
    this.#items.set(index, item);
    PLACES.set(item, {
      x,
      y,
      leave: () => this.place(x, y, "."),
      neighbour: (move) => {
        const next = this.#pointOf(index + stepsFor(this.#position.width)[move]);
        return isInside(this, next.x, next.y) ? this.getCel(next.x, next.y) : null;
      },
      move: (move) =>
        index === this.#position.player
          ? ["moved", "pushed"].includes(this.move(DIRECTIONS[move]))
          : isBox(this.#position.cells[index]) && this.#shove(index, move),
    });
  }

  #unseat(index: number): void {
    const item = this.#items.get(index);
    if (item) PLACES.delete(item);
    this.#items.delete(index);
  }

  #unseatVanished(): void {
    for (const point of this.#position.lastVanished()) this.#unseat(indexOf(this.#position, point));
  }

  #pointOf(index: number): Point {
    const { x, y } = pointAt(index, this.#position.width);
    return { x: x - 1, y: y - 1 };
  }

  #index(x: number, y: number): number {
    // The ring adds a row above, two cells to each row before, and one to this row.
    return indexOf(this, { x, y }) + (this.width + 2) + 2 * y + 1;
  }
}

function readRows(lines: readonly string[]): Grid {
  // The lines of a file end with an empty one, and on Windows each with a carriage return.
  const all = lines.join("\n").trimEnd().split(/\r?\n/);
  const dim = DIM_LINE.exec(all[0].trim());
  const rows = dim ? all.slice(1) : all;
  if (dim && (Number(dim[1]) !== rows[0]?.length || Number(dim[2]) !== rows.length)) {
    throw new RangeError(`${dim[0]} is not the size of the rows`);
  }
  rows.forEach((row, y) => {
    const x = row.search(/[^.#RB@]/i);
    if (x >= 0) throw new RangeError(`${row[x]} at (${x}, ${y}) is not a cell: use . # R B or @`);
    if (row.length !== rows[0].length) {
      throw new RangeError(`row ${y} has ${row.length} cells, but the first has ${rows[0].length}`);
    }
  });
  const players = rows.join("").split("@").length - 1;
  if (players !== 1) throw new RangeError(`the rows need one @, and have ${players}`);
  return gridOfRows(rows.map((row) => row.toUpperCase()));
}
