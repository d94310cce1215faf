import type { Budget } from "../../search/budget.ts";
import type { Answer, Solver } from "../solver.ts";
import { ExactSolver, withinBudget } from "./exact/exact_solver.ts";
import { fitsBitboard } from "./exact/kernel.ts";
import { ScoreTable, SMALLEST_TABLE_BITS } from "./exact/score_table.ts";
import { type Choice, Lookahead } from "./lookahead.ts";
import type { ConnectPosition } from "./position.ts";
import { centreFirst, soundColumns } from "./tactics.ts";

const LARGEST_TABLE_BITS = 22;

export const solver: Solver<ConnectPosition> = {
  solve(position, _goal, budget): Answer {
    const status = position.status();
    if (status !== "unfinished") {
      return { status: status === "draw" ? "draw" : "loss", reason: "the game is already over" };
    }
    const columns = centreFirst(soundColumns(position), position.width);
    const { column, score } = fitsBitboard(position)
      ? solveExactly(position, columns[0], budget)
      : new Lookahead(position, budget).choose({ columns, breadth: Infinity });
    if (score === undefined) return { status: "unknown" };
    return { status: score > 0 ? "win" : score < 0 ? "loss" : "draw", score, moves: [column] };
  },
};

/** `resort` is the column to play where every one loses at once. */
function solveExactly(position: ConnectPosition, resort: number, budget: Budget): Choice {
  // The table need not be larger than the search can be.
  let bits = Math.max(
    SMALLEST_TABLE_BITS,
    Math.min(LARGEST_TABLE_BITS, position.cells.length - position.discs - 8),
  );
  while (bits > SMALLEST_TABLE_BITS && 2 * ScoreTable.bytesFor(bits) > budget.bytesLeft) bits--;
  if (!budget.reserve(ScoreTable.bytesFor(bits))) return { column: resort };
  const exact = new ExactSolver(position, bits);
  return withinBudget(() => {
    const score = exact.score(position, budget);
    return { column: exact.moveReaching(position, score, budget) ?? resort, score };
  }) ?? { column: resort };
}
