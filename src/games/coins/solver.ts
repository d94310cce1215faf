import { cellsWhere } from "../../core/grid.ts";
import { type Move, stepsIn } from "../../core/moves.ts";
import { counted } from "../../core/words.ts";
import type { Budget } from "../../search/budget.ts";
import { type Answer, type Goal, lossCause, type Solver } from "../solver.ts";
import { type CoinsPosition, isCoin, NO_SAVE, SAVE } from "./position.ts";
import { quickRoute } from "./quick_route.ts";
import { shortestRoute } from "./shortest_route.ts";
import { accessOf } from "./sweeps.ts";

/** Up to here the exact search is quick, so it is used even when no proof is asked for. */
const QUICKLY_EXACT = { coins: 12, cells: 150 };
const OUT_OF_REACH = "can be neither walked to nor swept";

export const solver: Solver<CoinsPosition> = {
  whyLost(position, _states, budget) {
    const { lost } = accessOf(position, budget);
    return budget.stoppedBy ? [] : lossCause("coin", lost, position.width, OUT_OF_REACH);
  },

  solve,
};

/** Smaller tables than the usual ones are quicker to make, and lead the search less well. */
export function solve(
  position: CoinsPosition,
  { optimal, best }: Goal,
  budget: Budget,
  tableEntries?: number,
): Answer {
  const access = accessOf(position, budget);
  if (budget.stoppedBy) return { status: "unknown" };
  const { length: lost } = access.lost;
  const reason = lost > 0 ? `${counted(lost, "coin")} ${OUT_OF_REACH}` : undefined;
  if (reason && !best) return { status: "unsolvable", reason };
  const status = reason ? "unsolvable" : "solved";

  const quick = quickRoute(position.copy(), access, budget);
  if (!quick) return { status: "unknown" };
  const isSmall = position.coinsLeft <= QUICKLY_EXACT.coins &&
    position.cells.length <= QUICKLY_EXACT.cells;
  if (!optimal && !isSmall) return { status, reason, moves: quick };

  const lostCells = new Set(access.lost);
  const coins = cellsWhere(position, (content, cell) => isCoin(content) && !lostCells.has(cell));
  const shortest = shortestRoute(position, coins, budget, { tableEntries });
  const isProved = !budget.stoppedBy;
  const found = shortest && withUsefulSaves(position, shortest, budget);
  if (found && isProved) {
    return { status, reason, moves: found, optimal: reason ? undefined : "moves" };
  }
  const moves = found && stepsIn(found) < stepsIn(quick) ? found : quick;
  if (!optimal) return { status, reason, moves };
  return {
    status: "unknown",
    moves,
    reason: budget.stoppedBy ? undefined : "it has over 30 coins or too many cells; gave up",
  };
}

/** Makes the saves that the search took for granted, and then drops each that is not needed. */
function withUsefulSaves(start: CoinsPosition, route: readonly Move[], budget: Budget): Move[] {
  const position = start.copy();
  let moves: Move[] = [];
  for (const move of route) {
    for (const made of position.saved === NO_SAVE && move !== SAVE ? [SAVE, move] : [move]) {
      position.step(made);
      moves.push(made);
    }
  }
  const trial = start.copy();
  const journal: number[] = [];
  // A save is no move, so one that there is no time to drop does no harm.
  for (let i = moves.length - 1; i >= 0; i--) {
    if (moves[i] !== SAVE || !budget.mayGoOn()) continue;
    const without = moves.toSpliced(i, 1);
    for (const move of without) trial.step(move, journal);
    if (trial.coinsLeft === position.coinsLeft) moves = without;
    while (journal.length > 0) trial.undo(journal);
  }
  return moves;
}
