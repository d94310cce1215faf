import { cellsWhere } from "../../core/grid.ts";
import type { Budget } from "../../search/budget.ts";
import type { Strategy } from "../../search/push_search.ts";
import type { Puzzle } from "../../search/puzzle.ts";
import { type Verdict, verdictOf } from "../../search/race.ts";
import { type Analyst, removal } from "../analyst.ts";
import { pushAnalyst } from "../pushing/analyst.ts";
import { BOX, holding, holdsBox, holdsPusher, isGoal, OPEN, PUSHER } from "./cells.ts";
import { SOKOBAN_ROOM } from "./game.ts";
import type { SokobanPosition } from "./position.ts";
import { optimalSearch } from "./search/lanes.ts";
import { MatchingBound } from "./search/lower_bound.ts";
import { puzzleOf, strategyWith, Warehouse } from "./search/warehouse.ts";
import { whyPlainlyLost } from "./solver.ts";

function withoutGoal(cell: number): number {
  return holdsBox(cell) ? BOX : holdsPusher(cell) ? PUSHER : OPEN;
}

/** A search that lasts longer than this starts again, with the large table of moves. */
const TURNS_WITH_QUICK_TABLE = 100_000;

function strategyOf(position: SokobanPosition, _puzzle: Puzzle, budget: Budget): Strategy {
  return strategyWith(new MatchingBound(new Warehouse(position, budget), budget));
}

export const analyst: Analyst<SokobanPosition> = {
  ...SOKOBAN_ROOM,

  // A level has as many goals as boxes, so a box takes a goal with it.
  *removals(grid) {
    const goals = cellsWhere(grid, isGoal);
    for (const cell of cellsWhere(grid, holdsBox)) {
      const box = removal(grid, cell, holding(grid.cells[cell], OPEN), "box");
      for (const goal of goals) {
        const both = removal(box.grid, goal, withoutGoal(box.grid.cells[goal]), "goal");
        yield { cell, grid: both.grid, what: `${box.what} and ${both.what}` };
      }
    }
  },

  ...pushAnalyst(puzzleOf, strategyOf, (position, bound, budget) => {
    const warehouse = new Warehouse(position, budget);
    if (budget.mayGoOn() && whyPlainlyLost(position, warehouse)) return { status: "unsolvable" };
    const attempt = (isLong: boolean, turns: number): Verdict | undefined => {
      if (!budget.mayGoOn()) return undefined;
      using search = optimalSearch(warehouse, "moves", budget, bound, isLong);
      return verdictOf(search, search.run(turns));
    };
    return attempt(false, TURNS_WITH_QUICK_TABLE) ?? attempt(true, Infinity);
  }),
};
