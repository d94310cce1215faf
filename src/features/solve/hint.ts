import type { Move } from "../../core/moves.ts";
import { trustedLevel } from "../../engine/level_text.ts";
import { startBudget, type StopSignals } from "../../engine/search_limits.ts";
import type { Level } from "../../games/game.ts";
import { playAll } from "../../games/position.ts";
import type { Answer, Solver } from "../../games/solver.ts";
import { SOLVERS } from "../../games/solvers.ts";
import type { Budget } from "../../search/budget.ts";

export type Hint =
  /** The moves that solve the level from here. */
  | { readonly kind: "way"; readonly moves: readonly Move[] }
  /** It is lost until at least `undo` steps are undone. With `sure`, that many are enough. */
  | { readonly kind: "lost"; readonly undo: number; readonly sure: boolean }
  | { readonly kind: "impossible" }
  | { readonly kind: "unknown" };

/** What to do after `moves`. Each search gets a budget of its own, for a share of the time left. */
export function findHint(
  level: Level,
  moves: readonly Move[],
  solver: Solver | undefined,
  newBudget: (share: number) => Budget,
): Hint {
  const after = (count: number, share: number): Answer => {
    const position = playAll(level.start(), moves.slice(0, count));
    return solver?.solve(position, {}, newBudget(share)) ?? { status: "unknown" };
  };
  const now = after(moves.length, 1);
  if (now.status === "solved" && now.moves) return { kind: "way", moves: now.moves };
  if (now.status !== "unsolvable") return { kind: "unknown" };

  // Every position after a lost one is lost, so a binary search finds the first that is proved
  // lost.
  let [alive, lost, sure] = [-1, moves.length, false];
  while (lost - alive > 1) {
    const middle = (alive + lost) >> 1;
    const { status } = after(middle, 1 / (1 + Math.log2(lost - alive)));
    if (status === "unsolvable") lost = middle;
    else [alive, sure] = [middle, status === "solved"];
  }
  return alive < 0 ? { kind: "impossible" } : { kind: "lost", undo: moves.length - alive, sure };
}

/** The rest of an earlier solution that `moves` keep to. Fresh hints could lead to and fro. */
export function hintFromPlan(
  plan: readonly Move[] | undefined,
  moves: readonly Move[],
): Hint | undefined {
  if (!plan || moves.some((move, i) => move !== plan[i])) return undefined;
  return { kind: "way", moves: plan.slice(moves.length) };
}

export interface HintRequest {
  readonly level: string;
  readonly moves: readonly Move[];
}

/** For all the searches of one hint together. */
const SECONDS = 5;
const MEBIBYTES = 512;

/** A worker's side of a hint, in the terminal and on a web page. */
export function answerHint(request: HintRequest, signals?: StopSignals): Hint {
  const level = trustedLevel(request.level);
  const deadline = performance.now() + 1000 * SECONDS;
  return findHint(level, request.moves, SOLVERS[level.game.name], (share) => {
    const seconds = share * Math.max(1, deadline - performance.now()) / 1000;
    return startBudget({ timeLimit: seconds, memoryLimit: MEBIBYTES }, signals);
  });
}
