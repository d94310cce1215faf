import { type Grid, stepsFor } from "../../core/grid.ts";
import { FLOOR } from "../../formats/dim/cells.ts";
import type { Move } from "../../formats/script/notation.ts";
import { wallUpUnused } from "../dead_space.ts";
import { isBox } from "./boxes.ts";
import { DozoPosition } from "./position.ts";

export function withoutDeadSpace(grid: Grid, solution: readonly Move[]): Grid {
  return wallUpUnused(grid, usedCells(grid, solution), FLOOR);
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
