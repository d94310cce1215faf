import { type Move, stepsIn } from "../../core/moves.ts";
import { FLOOR } from "../../formats/dim/cells.ts";
import { Budget } from "../../search/budget.ts";
import { type Analyst, type Rating, removalsOf } from "../analyst.ts";
import { COINS_ROOM } from "./game.ts";
import { type CoinsPosition, isCoin } from "./position.ts";
import { quickRoute } from "./quick_route.ts";
import { solve } from "./solver.ts";
import { accessOf } from "./sweeps.ts";

/** With the usual tables, nearly all of a small level's time goes into making them. */
const QUICK_TRY = { tableEntries: 100_000, states: 300_000 };

export const analyst: Analyst<CoinsPosition> = {
  ...COINS_ROOM,
  removals: (grid) => removalsOf(grid, FLOOR, (content) => isCoin(content) && "coin"),

  // A sweep passes over walls, so only the walk needs its cells.
  touchedBy(start, moves) {
    const position = start.copy();
    const touched = new Set([position.player]);
    for (const move of moves) {
      position.step(move);
      touched.add(position.player);
    }
    return touched;
  },

  fewestBelow(start, bound, budget) {
    const goal = { optimal: "moves" } as const;
    const quick = budget.within(
      QUICK_TRY.states,
      (part) => solve(start, goal, part, QUICK_TRY.tableEntries),
    );
    const answer = quick.status === "unknown" ? solve(start, goal, budget) : quick;
    const isTooLong = answer.status === "solved" && stepsIn(answer.moves ?? []) >= bound;
    return isTooLong ? { status: "unsolvable" } : answer;
  },

  intricacy: (start, solution) => rate(start, solution).difficulty,
  rate,
};

export function rate(start: CoinsPosition, solution: readonly Move[]): Rating {
  const moves = stepsIn(solution);
  const sweeps = solution.length - moves;
  const nearestFirst = quickRoute(start.copy(), accessOf(start), new Budget()) ?? solution;
  const movesSaved = Math.max(0, stepsIn(nearestFirst) - moves);
  return {
    difficulty: 2 * sweeps + 2 * movesSaved + Math.floor(moves / 5),
    measures: { moves, sweeps, movesSaved },
  };
}
