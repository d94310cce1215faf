import { counted } from "../../core/words.ts";
import type { Move } from "../../formats/script/notation.ts";
import type { Answer, Solver } from "../solver.ts";
import { CoinsPosition, isCoin, NO_SAVE, SAVE } from "./position.ts";
import { quickRoute } from "./quick_route.ts";
import { shortestRoute } from "./shortest_route.ts";
import { accessOf } from "./sweeps.ts";

/** Up to here the exact search is quick, so it is used even when no proof is asked for. */
const QUICKLY_EXACT = { coins: 12, cells: 150 };

export const solver: Solver<CoinsPosition> = {
  solve(position, { optimal, best }, budget): Answer {
    const access = accessOf(position, budget);
    if (budget.stoppedBy) return { status: "unknown" };
    const { length: lost } = access.lost;
    const reason = lost > 0
      ? `${counted(lost, "coin")} can be neither walked to nor swept`
      : undefined;
    if (reason && !best) return { status: "unsolvable", reason };
    const status = reason ? "unsolvable" : "solved";

    const quick = quickRoute(copyOf(position), access, budget);
    if (!quick) return { status: "unknown" };
    const isSmall = position.coinsLeft <= QUICKLY_EXACT.coins &&
      position.cells.length <= QUICKLY_EXACT.cells;
    if (!optimal && !isSmall) return { status, reason, moves: quick };

    const coins = [...position.cells.keys()]
      .filter((cell) => isCoin(position.cells[cell]) && !access.lost.includes(cell));
    const shortest = shortestRoute(position, coins, budget);
    if (shortest) {
      return {
        status,
        reason,
        moves: withUsefulSaves(position, shortest),
        optimal: reason ? undefined : "moves",
      };
    }
    if (!optimal) return { status, reason, moves: quick };
    return {
      status: "unknown",
      moves: quick,
      reason: budget.stoppedBy ? undefined : "it has over 30 coins or too many cells; gave up",
    };
  },
};

function copyOf(position: CoinsPosition): CoinsPosition {
  const copy = new CoinsPosition(position, position.player, position.valuation);
  copy.saved = position.saved;
  return copy;
}

/** Makes the saves that the search took for granted, and then drops each that is not needed. */
function withUsefulSaves(start: CoinsPosition, route: readonly Move[]): Move[] {
  const position = copyOf(start);
  let moves: Move[] = [];
  for (const move of route) {
    for (const made of position.saved === NO_SAVE && move !== SAVE ? [SAVE, move] : [move]) {
      position.step(made);
      moves.push(made);
    }
  }
  for (let i = moves.length - 1; i >= 0; i--) {
    if (moves[i] !== SAVE) continue;
    const trial = copyOf(start);
    const without = moves.toSpliced(i, 1);
    for (const move of without) trial.step(move);
    if (trial.coinsLeft === position.coinsLeft) moves = without;
  }
  return moves;
}
