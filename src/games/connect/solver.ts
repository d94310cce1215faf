import type { Move } from "../../core/moves.ts";
import { clamp } from "../../core/numbers.ts";
import type { Budget } from "../../search/budget.ts";
import type { Answer, Solver } from "../solver.ts";
import { openingScore } from "./exact/book.ts";
import { ExactSolver, withinBudget } from "./exact/exact_solver.ts";
import { fitsBitboard } from "./exact/kernel.ts";
import { ScoreTable, SMALLEST_TABLE_BITS } from "./exact/score_table.ts";
import { type Choice, Lookahead } from "./lookahead.ts";
import { isDrawByPairing } from "./pairing.ts";
import {
  centreFirst,
  type ConnectPosition,
  type Shape,
  soundColumns,
  winScore,
} from "./position.ts";

/** Kept small, because the full search still has to run when no pairing is found. */
const STATES_FOR_PAIRING = 200_000;

/**
 * Exact scores on a board of any shape, from the opening table, a pairing proof or a search. A
 * score is `undefined` if the budget ran out. With `weak` it is only 1, 0 or -1, which is quicker
 * to find.
 */
export class Scorer {
  readonly #exact: ExactSolver | undefined;

  constructor(shape: Shape, table: ScoreTable) {
    this.#exact = fitsBitboard(shape) ? new ExactSolver(shape, table) : undefined;
  }

  /** For an unfinished game. */
  score(position: ConnectPosition, budget: Budget, weak = false): number | undefined {
    const most = weak ? 1 : Infinity;
    const score = knownScore(position, budget) ??
      (this.#exact
        ? withinBudget(() => this.#exact?.score(position, budget, -most, most))
        : new Lookahead(position, budget).choose(columnsToTry(position)).score);
    return score && clamp(score, -most, most);
  }

  /** What the side to move gets by playing in an open column. */
  scoreOfColumn(
    position: ConnectPosition,
    column: Move,
    budget: Budget,
    weak = false,
  ): number | undefined {
    const win = weak ? 1 : winScore(position, position.discs);
    return position.after(column, (next) => {
      if (next.isOver) return next.status() === "draw" ? 0 : win;
      const reply = this.score(next, budget, weak);
      return reply && -reply;
    });
  }

  /** The best column. Without a score, it is only a guess. */
  choose(position: ConnectPosition, budget: Budget): Choice {
    const columns = columnsToTry(position);
    const known = knownScore(position, budget);
    if (known !== undefined) {
      const column = columns.find((column) =>
        position.after(column, (next) => next.isOver || knownScore(next, budget) === -known)
      );
      if (column !== undefined) return { column, score: known };
    }
    const exact = this.#exact;
    if (!exact) return new Lookahead(position, budget).choose(columns);
    return withinBudget(() => {
      const score = known ?? exact.score(position, budget);
      return { column: exact.moveReaching(position, score, budget) ?? columns[0], score };
    }) ?? { column: columns[0] };
  }
}

/** The score, if the opening table or a pairing proof gives it without a full search. */
function knownScore(position: ConnectPosition, budget: Budget): number | undefined {
  if (position.height >= position.connect) return openingScore(position);
  return isDrawByPairing(position, budget.part(1, STATES_FOR_PAIRING)) ? 0 : undefined;
}

function columnsToTry(position: ConnectPosition): Move[] {
  return centreFirst(soundColumns(position), position.width);
}

const LARGEST_TABLE_BITS = 22;

export const solver: Solver<ConnectPosition> = {
  solve(position, _goal, budget): Answer {
    const status = position.status();
    if (status !== "unfinished") {
      return { status: status === "draw" ? "draw" : "loss", reason: "the game is already over" };
    }
    const table = tableFor(position, budget);
    if (!table) return { status: "unknown" };
    const { column, score } = new Scorer(position, table).choose(position, budget);
    if (score === undefined) return { status: "unknown" };
    return { status: score > 0 ? "win" : score < 0 ? "loss" : "draw", score, moves: [column] };
  },
};

/** A transposition table sized to the empty cells, and to half of the memory that is left. */
function tableFor(position: ConnectPosition, budget: Budget): ScoreTable | undefined {
  const empty = fitsBitboard(position) ? position.cells.length - position.discs : 0;
  let bits = clamp(empty - 8, SMALLEST_TABLE_BITS, LARGEST_TABLE_BITS);
  while (bits > SMALLEST_TABLE_BITS && 2 * ScoreTable.bytesFor(bits) > budget.bytesLeft) bits--;
  return budget.reserve(ScoreTable.bytesFor(bits)) ? new ScoreTable(bits) : undefined;
}
