import { decodeText, newBytes } from "./bytes.ts";
import type { Grid, Size } from "./grid.ts";
import { DOWN, LEFT, RIGHT, UP } from "./moves.ts";

/** One of the eight ways to turn or mirror a grid: a way to read its cells in another order. */
interface Reading extends Size {
  /** The cell that is read first, and what a step right and a step down add to a cell. */
  readonly first: number;
  readonly across: number;
  readonly down: number;
  /** For each direction on the turned grid, the direction on the grid as it was. */
  readonly directions: readonly number[];
}

/** `x` and `y` are what a step right and a step down on the grid add, each with either sign. */
function readingOf({ width, height }: Size, x: number, y: number, isOnItsSide: boolean): Reading {
  const first = (x > 0 ? 0 : width - 1) + (y > 0 ? 0 : (height - 1) * width);
  const [left, right] = x > 0 ? [LEFT, RIGHT] : [RIGHT, LEFT];
  const [up, down] = y > 0 ? [UP, DOWN] : [DOWN, UP];
  const directions = isOnItsSide ? [up, left, down, right] : [left, up, right, down];
  return isOnItsSide
    ? { first, width: height, height: width, across: y, down: x, directions }
    : { first, width, height, across: x, down: y, directions };
}

/** A turned grid, and how it was read from the original. */
interface Turned {
  readonly grid: Grid;
  readonly reading: Reading;
}

/** The readings that leave a grid no taller than it is wide. */
function readingsOf(grid: Size): Reading[] {
  const readings: Reading[] = [];
  for (const x of [1, -1]) {
    for (const y of [grid.width, -grid.width]) {
      if (grid.width >= grid.height) readings.push(readingOf(grid, x, y, false));
      if (grid.height >= grid.width) readings.push(readingOf(grid, x, y, true));
    }
  }
  return readings;
}

/** A grid that is turned clockwise by some quarters, after it is mirrored left to right. */
export function turned(grid: Grid, quarters: number, isMirrored: boolean): Turned {
  const x = quarters >= 2 === isMirrored ? 1 : -1;
  const y = quarters === 1 || quarters === 2 ? -grid.width : grid.width;
  return readAs(grid, readingOf(grid, x, y, quarters % 2 === 1));
}

function readAs({ cells }: Grid, reading: Reading): Turned {
  const read = newBytes(cells.length);
  for (let i = 0; i < cells.length; i++) read[i] = cells[cellAt(reading, i)];
  return { grid: { width: reading.width, height: reading.height, cells: read }, reading };
}

function cellAt({ width, first, across, down }: Reading, index: number): number {
  return first + index % width * across + Math.floor(index / width) * down;
}

/** The canonical form of a grid: of its turns and mirror images, the one whose cells sort first. */
export function standardTurn(grid: Grid): Turned {
  const { cells } = grid;
  const reading = readingsOf(grid).reduce((best, other) => {
    for (let i = 0; i < cells.length; i++) {
      const difference = cells[cellAt(other, i)] - cells[cellAt(best, i)];
      if (difference !== 0) return difference < 0 ? other : best;
    }
    return best;
  });
  return readAs(grid, reading);
}

/** A key that two grids share exactly when one is a turn or a mirror image of the other. */
export function shapeOf(grid: Grid): string {
  const { width, cells } = standardTurn(grid).grid;
  return `${width} ${decodeText(cells)}`;
}
