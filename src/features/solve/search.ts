import { compareLengths, type Lengths, type Metric } from "../../core/moves.ts";
import {
  bestAmong,
  lengthsOf,
  type LevelText,
  transcribe,
  type Transcript,
  writtenMoves,
} from "../../engine/moves.ts";
import type { Limits } from "../../engine/search_limits.ts";
import type { Script } from "../../formats/script/outline.ts";
import type { Level } from "../../games/game.ts";
import type { Answer, Goal, LossCause, Solver } from "../../games/solver.ts";
import { SOLVERS } from "../../games/solvers.ts";
import type { Budget, Stop } from "../../search/budget.ts";

/** What a level's text, its lint and its positions take before any search starts. */
const BYTES_PER_CELL = 16;
/** A few milliseconds' worth. `analyze` spends more. */
const STATES_TO_EXPLAIN = 20_000;

export interface Solution extends Answer {
  /** The moves as the engine played them. */
  readonly played?: Transcript;
  /** For a level that cannot be solved, what is known of why. */
  readonly causes?: readonly LossCause[];
  /** With `improve`: the counts of the solution that it started from. */
  readonly before?: Lengths;
  /** What went wrong, where the solver itself has failed. */
  readonly bug?: string;
  /** What the search spent. `states` is missing if its worker was ended from outside. */
  readonly stoppedBy?: Stop;
  readonly states?: number;
}

/** A search, in a form that can be sent to a worker. */
export interface SearchJob extends LevelText {
  readonly goal: Goal;
  readonly limits: Limits;
  /** Turns to 1 when the search must end. Deno cannot end a worker that is busy. */
  readonly stop?: Int32Array;
}

/** Mending a longer script would take more memory than it is worth. */
const MOST_MENDED_MOVES = 20_000;

/**
 * Solves a level, and replays the answer through the engine, so that no wrong one gets out. The
 * best of the `scripts` is the answer where the search does no better. If none solves the level,
 * one may be mended.
 */
export function solveLevel(
  level: Level,
  goal: Goal,
  budget: Budget,
  scripts: readonly Script[] = [],
): Solution {
  const metric = goal.optimal ?? goal.improve ?? "moves";
  const known = bestAmong(level, scripts, metric);
  const broken = known ? [] : writtenMoves(level, scripts, MOST_MENDED_MOVES);
  let found = known && goal.improve
    ? { ...known, status: "solved" as const }
    : search(level, { ...goal, broken }, budget);
  if (goal.improve) found = improve(level, found, metric, budget);
  else if (known && !found.bug && lengthIn(metric, known) < lengthIn(metric, found)) {
    found = found.optimal || found.status === "unsolvable"
      ? { status: "unknown", bug: "a script does what the search proved impossible" }
      : {
        ...known,
        status: goal.optimal ? "unknown" : "solved",
        reason: goal.optimal && found.reason,
      };
  }
  return { ...found, stoppedBy: budget.stoppedBy, states: budget.states };
}

/** `Infinity` where there is no solution. */
function lengthIn(metric: Metric, { played }: Pick<Solution, "played">): number {
  return played?.status === "solved" ? lengthsOf(played)[metric] : Infinity;
}

function improve(level: Level, first: Solution, metric: Metric, budget: Budget): Solution {
  const { moves, played } = first, solver = SOLVERS[level.game.name];
  if (!solver || !moves || played?.status !== "solved") return first;
  const before = lengthsOf(played);
  // A game with no way of its own to shorten a solution can still look for the shortest.
  const solve: Solver["solve"] = (start, goal, budget) =>
    solver.improve?.(start, moves, metric, budget) ?? solver.solve(start, goal, budget);
  const found = search(level, { optimal: metric }, budget, { solve });
  if (found.bug) return found;
  const isAsGood = found.played?.status === "solved" &&
    compareLengths(lengthsOf(found.played), before, metric) <= 0;
  const best = isAsGood ? found : { ...first, optimal: found.optimal };
  return { ...best, status: "solved", before, isMended: first.isMended };
}

/** A fault in one level's search must not cost the other levels their answers. */
function search(
  level: Level,
  goal: Goal,
  budget: Budget,
  solver = SOLVERS[level.game.name],
): Solution {
  if (!solver) return { status: "unknown", reason: `${level.game.title} has no solver` };
  if (!budget.mayGoOn() || !budget.reserve(BYTES_PER_CELL * level.grid.cells.length)) {
    return { status: "unknown" };
  }
  try {
    const answer = explained(level, solver, solver.solve(level.start(), goal, budget), budget);
    if (!answer.moves) return answer;
    const played = transcribe(level, answer.moves);
    if (played && (answer.status !== "solved" || played.status === "solved")) {
      return { ...answer, played };
    }
    return { status: "unknown", bug: "the solver's solution does not replay" };
  } catch (error) {
    return { status: "unknown", bug: String(error) };
  } finally {
    budget.freeAll();
  }
}

/** Explaining is no part of the search, so its states are not counted. */
function explained(level: Level, solver: Solver, answer: Answer, budget: Budget): Solution {
  if (answer.status !== "unsolvable") return answer;
  budget.freeAll();
  const causes = solver.whyLost?.(level.start(), STATES_TO_EXPLAIN, budget.part(1)) ?? [];
  return causes.length > 0 ? { ...answer, causes, reason: describeCauses(causes) } : answer;
}

export function describeCauses(causes: readonly LossCause[]): string {
  return causes.map(({ reason }) => reason).join("; ");
}
