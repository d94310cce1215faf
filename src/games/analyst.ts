import { type Grid, pointAt, pointText, withCells } from "../core/grid.ts";
import type { Move } from "../core/moves.ts";
import type { Budget } from "../search/budget.ts";
import type { RoomCells } from "./game.ts";
import type { Position } from "./position.ts";
import type { Answer } from "./solver.ts";

/** A piece taken off a board. */
export interface Removal {
  readonly cell: number;
  readonly grid: Grid;
  /** What was removed, as in "the box at (1, 2)". */
  readonly what: string;
}

/** How hard a solution is to find, and the counts that this rests on. */
export interface Rating {
  readonly difficulty: number;
  readonly measures: Readonly<Record<string, number>>;
}

/** What `analyze` must know of a game. It assumes that adding a wall never allows a new move. */
export interface Analyst<P extends Position = Position> extends RoomCells {
  /** The cells that these moves use, so that a wall on any of them would break the moves. */
  touchedBy(start: P, moves: readonly Move[]): ReadonlySet<number>;
  /** A shortest solution of fewer than `bound` moves. `unsolvable` means that there is none. */
  fewestBelow(start: P, bound: number, budget: Budget): Answer;
  /**
   * A quicker `fewestBelow` for boards that are this one with more walls. It reuses this board's
   * heuristic tables, which are lower bounds on those boards too.
   */
  learnFrom?(start: P, budget: Budget): Analyst<P>["fewestBelow"];
  /** The ways to take one piece off. One piece may have several. */
  removals(grid: Grid): Iterable<Removal>;
  /** How involved a solution is. It is far quicker than a rating, and rougher. */
  intricacy(start: P, solution: readonly Move[]): number;
  /** If the budget ends first, the rating is an estimate from the solution alone. */
  rate(start: P, solution: readonly Move[], budget: Budget): Rating;
}

/** Each piece that `nounFor` names, with `floor` in its place. */
export function* removalsOf(
  grid: Grid,
  floor: number,
  nounFor: (content: number) => string | false,
): Generator<Removal> {
  for (const [cell, content] of grid.cells.entries()) {
    const noun = nounFor(content);
    if (noun) yield removal(grid, cell, floor, noun);
  }
}

export function removal(grid: Grid, cell: number, floor: number, noun: string): Removal {
  const what = `the ${noun} at ${pointText(pointAt(cell, grid.width))}`;
  return { cell, grid: withCells(grid, [cell], floor), what };
}
