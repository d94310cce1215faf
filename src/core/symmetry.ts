import { decodeText, newBytes } from "./bytes.ts";
import { type Grid, isInside, type Point, type Size } from "./grid.ts";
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

/** How a board lies on an earlier version of itself. */
interface Alignment {
  /** What to add to a place on the old board to get the same place on the new one. */
  readonly shift: Point;
  /** The places that differ, in the new board's coordinates. Some may lie on only one board. */
  readonly cells: Point[];
}

/** Past these, a board is lined up only by its corners. */
const MOST_GROWTH = 8;
const LARGEST_SHIFTED = 40_000;

/** Finds the shift at which most cells match, since rows and columns may be added on any side. */
export function lineUp(old: Grid, now: Grid): Alignment {
  const shifts = (grown: number): number[] => {
    const length = Math.abs(grown);
    if (length > MOST_GROWTH || old.cells.length > LARGEST_SHIFTED) return [0, grown];
    return [0, -1, 1, ...Array.from({ length }, (_, i) => Math.sign(grown) * (i + 1))];
  };
  let best: { shift: Point; matches: number } = { shift: { x: 0, y: 0 }, matches: -1 };
  const at = (grid: Grid, x: number, y: number): number =>
    isInside(grid, x, y) ? grid.cells[y * grid.width + x] : 0;
  for (const y of shifts(now.height - old.height)) {
    for (const x of shifts(now.width - old.width)) {
      const matches = old.cells.reduce(
        (sum, content, cell) =>
          sum + Number(content === at(now, cell % old.width + x, Math.floor(cell / old.width) + y)),
        0,
      );
      if (matches > best.matches) best = { shift: { x, y }, matches };
    }
  }
  const { shift } = best, cells: Point[] = [];
  for (let y = Math.min(0, shift.y); y < Math.max(now.height, old.height + shift.y); y++) {
    for (let x = Math.min(0, shift.x); x < Math.max(now.width, old.width + shift.x); x++) {
      if (at(now, x, y) !== at(old, x - shift.x, y - shift.y)) cells.push({ x, y });
    }
  }
  return { shift, cells };
}
