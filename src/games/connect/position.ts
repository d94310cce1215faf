import { type Grid, isInside, type Point, type Size } from "../../core/grid.ts";
import { ILLEGAL, type Move, MOVED, type Outcome, OVER } from "../../core/moves.ts";
import { FLOOR } from "../../formats/dim/cells.ts";
import { type Fact, type Position, takeLast } from "../position.ts";

export const X = 0x58;
export const O = 0x4f;

export const LONGEST_SIDE = 100;

/** A board's size, and how many discs in a line win. */
export interface Shape extends Size {
  readonly connect: number;
}

export const USUAL_SHAPE: Shape = { width: 7, height: 6, connect: 4 };

/** A direction in which a line can run, as a step to the right and a step down. */
export type Axis = readonly [dx: number, dy: number];
export const AXES: readonly Axis[] = [[1, 0], [0, 1], [1, 1], [1, -1]];

export function emptyGrid({ width, height }: Size): Grid {
  return { width, height, cells: new Uint8Array(width * height).fill(FLOOR) };
}

/**
 * The score of a win made by the next disc, with `discs` already on the board. Faster wins score
 * more: on 7 by 6, a win with a side's 21st and last disc scores 1, and one with its 4th scores 18.
 */
export function winScore({ width, height }: Size, discs: number): number {
  return (width * height + 1 - discs) >> 1;
}

/** A game of Connect X, in which no disc floats. */
export class ConnectPosition implements Position, Shape {
  readonly width: number;
  readonly height: number;
  readonly connect: number;
  readonly cells: Uint8Array;
  /** The discs in each column. */
  readonly heights: Uint8Array;
  discs = 0;
  /** A cell of the winning line, or -1. */
  #winning = -1;
  /** The column of the latest move, or -1. */
  lastColumn = -1;

  constructor({ width, height, cells }: Grid, connect: number) {
    this.width = width;
    this.height = height;
    this.connect = connect;
    this.cells = cells.slice();
    this.heights = new Uint8Array(width);
    cells.forEach((content, cell) => {
      if (content === FLOOR) return;
      this.heights[cell % width]++;
      this.discs++;
      if (this.#winning < 0 && this.completesLine(cell, content)) this.#winning = cell;
    });
  }

  get mover(): number {
    return this.discs % 2 === 0 ? X : O;
  }

  get isOver(): boolean {
    return this.#winning >= 0 || this.discs === this.cells.length;
  }

  /** The columns that are not full. */
  openColumns(): Move[] {
    return [...this.heights.keys()].filter((column) => this.heights[column] < this.height);
  }

  /** The columns in which `disc` would win at once. */
  winningColumns(disc: number): Move[] {
    return this.openColumns().filter((column) => this.completesLine(this.landing(column), disc));
  }

  /** The cell on which a disc in this column would land. */
  landing(column: Move): number {
    return (this.height - 1 - this.heights[column]) * this.width + column;
  }

  step(column: Move, journal?: number[]): Outcome {
    if (this.isOver) return OVER;
    if (!(this.heights[column] < this.height)) return ILLEGAL;
    const cell = this.landing(column);
    this.cells[cell] = this.mover;
    if (this.completesLine(cell, this.mover)) this.#winning = cell;
    this.heights[column]++;
    this.discs++;
    journal?.push(this.lastColumn);
    this.lastColumn = column;
    return MOVED;
  }

  undo(journal: number[]): void {
    this.heights[this.lastColumn]--;
    this.cells[this.landing(this.lastColumn)] = FLOOR;
    this.discs--;
    this.#winning = -1;
    this.lastColumn = takeLast(journal);
  }

  /** Where the latest move's disc lies. Before any move, it is off the board. */
  get lastDisc(): Point {
    return { x: this.lastColumn, y: this.height - (this.heights[this.lastColumn] ?? 0) };
  }

  /** Looks at the position after a disc in an open column, and takes the disc back. */
  after<T>(column: Move, look: (position: this) => T): T {
    const journal: number[] = [];
    this.step(column, journal);
    const seen = look(this);
    this.undo(journal);
    return seen;
  }

  /** Whether `disc` on `cell` is, or would be, part of a winning line. */
  completesLine(cell: number, disc: number): boolean {
    for (const [dx, dy] of AXES) {
      if (1 + this.#run(cell, disc, dx, dy) + this.#run(cell, disc, -dx, -dy) >= this.connect) {
        return true;
      }
    }
    return false;
  }

  /** How many of `disc` follow `cell` in one direction, without a gap. */
  #run(cell: number, disc: number, dx: number, dy: number): number {
    let x = cell % this.width + dx;
    let y = (cell / this.width | 0) + dy;
    let length = 0;
    for (; isInside(this, x, y) && this.cell(x, y) === disc; x += dx, y += dy) length++;
    return length;
  }

  /** Every disc of the lines that won. */
  winningLine(): Point[] {
    const cell = this.#winning;
    if (cell < 0) return [];
    return AXES.flatMap(([dx, dy]) => {
      const back = this.#run(cell, this.cells[cell], -dx, -dy);
      const length = back + 1 + this.#run(cell, this.cells[cell], dx, dy);
      return Array.from({ length: length >= this.connect ? length : 0 }, (_, i) => ({
        x: cell % this.width + (i - back) * dx,
        y: (cell / this.width | 0) + (i - back) * dy,
      }));
    });
  }

  status(): "x-won" | "o-won" | "draw" | "unfinished" {
    if (this.#winning >= 0) return this.cells[this.#winning] === X ? "x-won" : "o-won";
    return this.isOver ? "draw" : "unfinished";
  }

  facts(): Record<string, Fact> {
    return { discs: this.discs };
  }

  cell(x: number, y: number): number {
    return this.cells[y * this.width + x];
  }

  obstacle(column: Move): string {
    return column < this.width
      ? `column ${column + 1} is full`
      : `there is no column ${column + 1}`;
  }
}

export function whyUnwinnable({ width, height, connect }: Shape): string | undefined {
  if (connect <= Math.max(width, height)) return undefined;
  return `no line of ${connect} fits on a ${width} by ${height} board`;
}

/** How many more moves the winner needs. `score` is for the side to move, and must not be 0. */
export function movesToWin(position: ConnectPosition, score: number): number {
  return 1 + winScore(position, position.discs + (score > 0 ? 0 : 1)) - Math.abs(score);
}

export function emptyPosition(shape: Shape): ConnectPosition {
  return new ConnectPosition(emptyGrid(shape), shape.connect);
}

/**
 * The columns worth considering, looking one move ahead: immediate wins if there are any, or else
 * forced blocks, or else those that do not let the opponent win on top. Failing all, any open one.
 */
export function soundColumns(position: ConnectPosition): Move[] {
  const { mover, width, height, heights } = position;
  const wins = position.winningColumns(mover);
  if (wins.length > 0) return wins;
  const other = mover === X ? O : X;
  const blocks = position.winningColumns(other);
  if (blocks.length > 0) return blocks;
  const open = position.openColumns();
  const safe = open.filter((column) =>
    heights[column] === height - 1 ||
    !position.completesLine(position.landing(column) - width, other)
  );
  return safe.length > 0 ? safe : open;
}

/** Columns from the centre outwards, since the central ones are in more lines. */
export function centreFirst(columns: readonly Move[], width: number): Move[] {
  const offCentre = (column: Move): number => Math.abs(2 * column - width + 1);
  return columns.toSorted((a, b) => offCentre(a) - offCentre(b));
}
