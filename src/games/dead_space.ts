import { type Grid, stepsFor, WALL } from "../core/grid.ts";

/**
 * Walls up the floor that is next to no cell that a solution uses, and the dead ends that it never
 * enters, and crops the board. Walls only take moves away, so a shortest solution stays a shortest
 * one.
 */
export function wallUpUnused(grid: Grid, used: ReadonlySet<number>, floor: number): Grid {
  const cells = grid.cells.slice();
  const around = (cell: number): number[] =>
    Array.from(stepsFor(grid.width), (step) => cell + step);
  const isDead = (cell: number): boolean =>
    cells[cell] === floor && !used.has(cell) &&
    (!around(cell).some((next) => used.has(next)) ||
      around(cell).filter((next) => cells[next] !== WALL).length < 2);
  for (let dead; (dead = cells.findIndex((_, cell) => isDead(cell))) >= 0;) cells[dead] = WALL;
  return cropped({ ...grid, cells });
}

/** The open cells with one ring of wall around them. */
function cropped({ width, cells }: Grid): Grid {
  const open = [...cells.keys()].filter((cell) => cells[cell] !== WALL);
  const xs = open.map((cell) => cell % width);
  const ys = open.map((cell) => Math.floor(cell / width));
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const size = { width: Math.max(...xs) + 2 - left, height: Math.max(...ys) + 2 - top };
  const kept = new Uint8Array(size.width * size.height)
    .map((_, i) => cells[(top + Math.floor(i / size.width)) * width + left + i % size.width]);
  return { ...size, cells: kept };
}
