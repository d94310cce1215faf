import { type Grid, WALL, withCells } from "../../core/grid.ts";
import { wallsAndFloor } from "../../engine/identity.ts";
import { variantOf } from "../../engine/level_text.ts";
import type { Played } from "../../engine/moves.ts";
import { type Analyst, type Removal, removal } from "../../games/analyst.ts";
import type { Level } from "../../games/game.ts";
import type { Solver } from "../../games/solver.ts";
import type { Budget } from "../../search/budget.ts";
import { replayed } from "./best_solution.ts";

const CELLS_PER_STATE = 2;
const FIRST_ROUND_STATES = 1_000_000;
const ROUND_GROWTH = 8;

/**
 * Settles a question about each variant of a level, in rounds of ever more states, so that a hard
 * one cannot starve the rest. `settle` returns whether it has its answer. Returns whether all have.
 */
function settleVariants<Question extends { readonly grid: Grid }>(
  level: Level,
  questions: Iterable<Question>,
  budget: Budget,
  settle: (variant: Level, question: Question, part: Budget) => boolean,
): boolean {
  let gaveUp = false;
  for (let states = FIRST_ROUND_STATES;; states *= ROUND_GROWTH) {
    const open: Question[] = [];
    for (const question of questions) {
      if (!budget.mayGoOn()) return false;
      budget.within(states, (part) => {
        // On a large board it is more work to make a variant than to search it.
        if (part.spend(Math.ceil(level.grid.cells.length / CELLS_PER_STATE)) && part.mayGoOn()) {
          const variant = variantOf(level, question.grid);
          if (!variant || settle(variant, question, part)) return;
        }
        // More states cannot help a search that ended for another reason.
        if (part.stoppedBy === "states") open.push(question);
        else gaveUp = true;
      });
    }
    if (open.length === 0) return !gaveUp;
    questions = open;
  }
}

/** The cells that are proved to make no difference to the fewest moves. */
export interface Spare {
  readonly walls: readonly number[];
  readonly floor: readonly number[];
  readonly complete: boolean;
}

/** `best` must have the fewest moves. */
export function findSpare(level: Level, analyst: Analyst, best: Played, budget: Budget): Spare {
  const { walls, floor } = wallsAndFloor(level.grid, analyst);
  const [start, fewest] = [level.start(), best.played.moves];
  let needed = analyst.touchedBy(start, best.moves);
  function* edits(cells: number[], content: number): Iterable<{ cell: number; grid: Grid }> {
    for (const cell of cells) {
      if (content !== WALL || needed.has(cell)) {
        yield { cell, grid: withCells(level.grid, [cell], content) };
      }
    }
  }

  // A wall only takes moves away, so floor is spare exactly if some best solution does without it.
  const search = analyst.learnFrom?.(start, budget) ?? analyst.fewestBelow;
  const knowsFloor = settleVariants(level, edits(floor, WALL), budget, (variant, _, part) => {
    const { status, moves } = search(variant.start(), fewest + 1, part);
    if (status === "solved" && moves) {
      needed = new Set([...analyst.touchedBy(start, moves)].filter((cell) => needed.has(cell)));
    }
    return status !== "unknown";
  });

  const spare = new Set<number>();
  const opened = edits(walls, analyst.floor);
  const knowsWalls = settleVariants(level, opened, budget, (variant, { cell }, part) => {
    const { status } = analyst.fewestBelow(variant.start(), fewest, part);
    if (status === "unsolvable") spare.add(cell);
    return status !== "unknown";
  });
  return {
    walls: walls.filter((wall) => spare.has(wall)),
    floor: floor.filter((cell) => !needed.has(cell)),
    complete: knowsFloor && knowsWalls,
  };
}

export type Repair = Omit<Removal, "grid">;

/** Each wall and each piece whose removal alone makes an unsolvable level solvable. */
export function findRepairs(
  level: Level,
  analyst: Analyst,
  solver: Solver,
  budget: Budget,
): { repairs: Repair[]; complete: boolean } {
  const { grid } = level;
  function* removals(): Generator<Removal> {
    for (const piece of analyst.removals(grid)) if (!repairs.has(piece.cell)) yield piece;
    for (const wall of wallsAndFloor(grid, analyst).walls) {
      yield removal(grid, wall, analyst.floor, "wall");
    }
  }

  const repairs = new Map<number, Repair>();
  const complete = settleVariants(level, removals(), budget, (variant, { cell, what }, part) => {
    if (repairs.has(cell)) return true;
    const { status, moves = [] } = solver.solve(variant.start(), {}, part);
    if (status !== "solved") return status === "unsolvable";
    replayed(variant, moves, false);
    repairs.set(cell, { cell, what });
    return true;
  });
  return { repairs: [...repairs.values()].sort((a, b) => a.cell - b.cell), complete };
}
