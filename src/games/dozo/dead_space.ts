import { type Grid, stepsFor, WALL } from "../../core/grid.ts";
import { FLOOR } from "../../formats/dim/cells.ts";
import type { Move } from "../../formats/script/notation.ts";
import { isBox } from "./boxes.ts";
import { DozoPosition } from "./position.ts";

/**
 * Walls up the floor that the solution never comes next to, and the dead ends that it never enters,
 * and crops the board. Walls only take moves away, so a shortest solution stays a shortest one.
 */
export function withoutDeadSpace(grid: Grid, solution: readonly Move[]): Grid {
  const used = usedCells(grid, solution);
  const cells = grid.cells.slice();
  const around = (cell: number): number[] =>
    Array.from(stepsFor(grid.width), (step) => cell + step);
  const isDead = (cell: number): boolean =>
    cells[cell] === FLOOR && !used.has(cell) &&
    (!around(cell).some((next) => used.has(next)) ||
      around(cell).filter((next) => cells[next] !== WALL).length < 2);
  for (let dead; (dead = cells.findIndex((_, cell) => isDead(cell))) >= 0;) cells[dead] = WALL;
  return cropped({ ...grid, cells });
}

function usedCells(grid: Grid, solution: readonly Move[]): Set<number> {
  const position = new DozoPosition(grid);
  const used = new Set([position.player]);
  for (const move of solution) {
    // A box that is pushed into a group vanishes within the move, so its cell is noted beforehand.
    const step = stepsFor(grid.width)[move];
    let cell = position.player + step;
    for (; isBox(position.cells[cell]); cell += step) used.add(cell);
    used.add(cell);
    position.step(move);
  }
  grid.cells.forEach((content, cell) => isBox(content) && used.add(cell));
  return used;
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
