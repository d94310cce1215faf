import { bytesOf, decodeText, newBytes } from "./bytes.ts";
import { DOWN, LEFT, RIGHT, UP } from "./moves.ts";

/** A cell's position, counted from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells in reading order. Each holds the ASCII code that a level file shows. */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

/** The one cell that every format writes alike. */
export const WALL = 0x23; // #

/** An empty cell of a board that is being searched. */
export const EMPTY = 0x2e; // .

const STEPS: Int32Array[] = [];

/** What a step in each direction adds to a cell's index. All boards of a width share the array. */
export function stepsFor(width: number): Int32Array {
  return STEPS[width] ??= Int32Array.of(-1, -width, 1, width);
}

export function pointAt(index: number, width: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

export function pointText({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function isInside(size: Size, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) &&
    x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function isOnEdge({ width, height }: Size, cell: number): boolean {
  return cell < width || cell >= (height - 1) * width || (cell + 1) % width < 2;
}

/** @throws {RangeError} for a point off the board. */
export function indexOf(size: Size, { x, y }: Point): number {
  if (isInside(size, x, y)) return y * size.width + x;
  throw new RangeError(`${pointText({ x, y })} is off the ${size.width} by ${size.height} board`);
}

export function rowsOf({ width, height, cells }: Grid): string[] {
  const text = decodeText(cells);
  const rows: string[] = [];
  for (let y = 0; y < height; y++) rows.push(text.slice(y * width, (y + 1) * width));
  return rows;
}

export function cellsWhere(
  { cells }: Grid,
  test: (content: number, cell: number) => boolean,
): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (test(cells[cell], cell)) found.push(cell);
  return found;
}

/** A copy with `content` in some cells. */
export function withCells(grid: Grid, changed: Iterable<number>, content: number): Grid {
  const cells = grid.cells.slice();
  for (const cell of changed) cells[cell] = content;
  return { width: grid.width, height: grid.height, cells };
}

/** The Manhattan distance between two cells. */
export function stepsApart(a: number, b: number, width: number): number {
  return Math.abs(a % width - b % width) + Math.abs((a / width | 0) - (b / width | 0));
}

/** The smallest grid that holds all but walls, with one ring of wall around it. */
export function cropped({ width, cells }: Grid): Grid {
  let [left, right, top, bottom] = [width, -1, -1, -1];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === WALL) continue;
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    bottom = Math.floor(cell / width);
    if (top < 0) top = bottom;
  }
  const size = { width: right - left + 3, height: bottom - top + 3 };
  const kept = new Uint8Array(size.width * size.height).fill(WALL);
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      kept[(y - top + 1) * size.width + x - left + 1] = cells[y * width + x];
    }
  }
  return { ...size, cells: kept };
}

export function gridOfRows(rows: readonly string[]): Grid {
  const cells = bytesOf(rows.join(""));
  return { width: rows[0].length, height: rows.length, cells };
}

/** The result of a flood fill from one cell. */
export interface Reach {
  /** For each cell, 0 where it was not reached, or else 1 + the direction that first led there. */
  readonly arrivals: Uint8Array;
  /** The nearest cell on the edge, or -1 where the board is closed. */
  readonly exit: number;
}

// Reused, because allocating it takes longer than exploring a small board.
let queue = new Int32Array(0);

/** Explores breadth first, through all but walls unless `passes` says otherwise. */
export function explore(grid: Grid, start: number, passes?: (content: number) => boolean): Reach {
  const { width } = grid, lastRow = (grid.height - 1) * width;
  const cells = passes ? grid.cells.map((content) => passes(content) ? EMPTY : WALL) : grid.cells;
  if (queue.length < cells.length) queue = new Int32Array(cells.length);
  const arrivals = newBytes(cells.length);
  let exit = -1;
  arrivals[queue[0] = start] = 1;
  for (let i = 0, size = 1; i < size; i++) {
    const cell = queue[i], x = cell % width;
    const left = x > 0 ? cell - 1 : cell, right = x < width - 1 ? cell + 1 : cell;
    const up = cell >= width ? cell - width : cell, down = cell < lastRow ? cell + width : cell;
    if (exit < 0 && (right - left < 2 || down - up < 2 * width)) exit = cell;
    if (!arrivals[left] && cells[left] !== WALL) arrivals[queue[size++] = left] = 1 + LEFT;
    if (!arrivals[up] && cells[up] !== WALL) arrivals[queue[size++] = up] = 1 + UP;
    if (!arrivals[right] && cells[right] !== WALL) arrivals[queue[size++] = right] = 1 + RIGHT;
    if (!arrivals[down] && cells[down] !== WALL) arrivals[queue[size++] = down] = 1 + DOWN;
  }
  return { arrivals, exit };
}

/** The directions of a shortest way from the start to a cell that was reached. */
export function wayTo(end: number, start: number, width: number, { arrivals }: Reach): number[] {
  const steps = stepsFor(width);
  const way: number[] = [];
  for (let cell = end; cell !== start; cell -= steps[arrivals[cell] - 1]) {
    way.push(arrivals[cell] - 1);
  }
  return way.reverse();
}

/** A copy of the cells with arrows along the shortest way from `start` to the exit. */
export function drawWayOut(grid: Grid, start: number, reach: Reach): Grid {
  const cells = grid.cells.slice();
  let cell = start;
  for (const direction of wayTo(reach.exit, start, grid.width, reach)) {
    if (cell !== start) cells[cell] = "<^>v".charCodeAt(direction);
    cell += stepsFor(grid.width)[direction];
  }
  return { ...grid, cells };
}

export function neighboursOf({ width, cells }: Grid, cell: number): number[] {
  const x = cell % width;
  return [x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1, cell - width, cell + width]
    .filter((next) => next >= 0 && next < cells.length);
}

/** How many indexes from 0 pass the test, by binary search. All that pass must come first. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function withWalls(rows: readonly string[]): string[] {
  const wall = "#".repeat(rows[0].length + 2);
  return [wall, ...rows.map((row) => `#${row}#`), wall];
}
