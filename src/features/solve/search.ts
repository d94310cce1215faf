import {
  bestAmong,
  brokenSolutions,
  lengthsOf,
  type Played,
  transcribe,
  type Transcript,
} from "../../engine/moves.ts";
import type { Limits } from "../../engine/search_limits.ts";
import type { Script } from "../../formats/script/outline.ts";
import type { Level } from "../../games/game.ts";
import type { Answer, Goal, LossCause, Solver } from "../../games/solver.ts";
import { SOLVERS } from "../../games/solvers.ts";
import {
  type Budget,
  compareLengths,
  type Lengths,
  type Metric,
  type Stop,
} from "../../search/budget.ts";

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
}

/** What a search found and spent. `states` is missing if its worker was ended from outside. */
export interface Search {
  readonly found: Solution;
  readonly stoppedBy?: Stop;
  readonly states?: number;
}

/** A search, in a form that can be sent to a worker. */
export interface SearchJob {
  readonly level: string;
  readonly goal: Goal;
  readonly limits: Limits;
  /** The texts of the level's scripts. */
  readonly scripts: readonly string[];
  /** Turns to 1 when the search must end. Deno cannot end a worker that is busy. */
  readonly stop?: Int32Array;
}

/** `improve` starts from the best of the level's `scripts`. If none solves it, one may be mended. */
export function searchFor(
  level: Level,
  goal: Goal,
  budget: Budget,
  scripts: readonly Script[],
): Search {
  const solver = SOLVERS[level.game.name];
  const broken = brokenSolutions(level, scripts);
  const found = goal.improve
    ? improve(level, solver, goal.improve, budget, broken, bestAmong(level, scripts, goal.improve))
    : search(level, solver, { ...goal, broken }, budget);
  return { found, stoppedBy: budget.stoppedBy, states: budget.states };
}

function improve(
  level: Level,
  solver: Solver | undefined,
  metric: Metric,
  budget: Budget,
  broken: Goal["broken"],
  known?: Played,
): Solution {
  const first: Solution = known
    ? { status: "solved", ...known }
    : search(level, solver, { broken }, budget);
  const { moves, played } = first;
  if (!solver || !moves || played?.status !== "solved") return first;
  const before = lengthsOf(played);
  // A game with no way of its own to shorten a solution can still look for the shortest.
  const solve: Solver["solve"] = (start, goal, budget) =>
    solver.improve?.(start, moves, metric, budget) ?? solver.solve(start, goal, budget);
  const found = search(level, { solve }, { optimal: metric }, budget);
  if (found.bug) return found;
  const isAsGood = found.played?.status === "solved" &&
    compareLengths(lengthsOf(found.played), before, metric) <= 0;
  return {
    ...isAsGood ? found : { ...first, optimal: found.optimal },
    status: "solved",
    before,
    isMended: first.isMended,
  };
}

/**
 * Solves a level, and replays the answer through the engine, so that no wrong one gets out. Where
 * one of the `scripts` does better than the search, its moves are the answer.
 */
export function solveLevel(
  level: Level,
  goal: Goal,
  budget: Budget,
  scripts: readonly Script[] = [],
): Solution {
  return withScripts(level, goal, searchFor(level, goal, budget, scripts).found, scripts);
}

/** `found`, or the best of the `scripts` if that is shorter or the search found nothing. */
export function withScripts(
  level: Level,
  goal: Goal,
  found: Solution,
  scripts: readonly Script[],
): Solution {
  const metric = goal.optimal ?? goal.improve ?? "moves";
  const known = bestAmong(level, scripts, metric);
  if (!known || found.bug) return found;
  const length = found.played?.status === "solved" ? lengthsOf(found.played)[metric] : Infinity;
  if (length <= lengthsOf(known.played)[metric]) return found;
  if (found.optimal || found.status === "unsolvable") {
    return { status: "unknown", bug: "a script does what the search proved impossible" };
  }
  return {
    ...known,
    status: goal.optimal ? "unknown" : "solved",
    reason: goal.optimal && found.reason,
    before: goal.improve && lengthsOf(known.played),
  };
}

/** A fault in one level's search must not cost the other levels their answers. */
function search(level: Level, solver: Solver | undefined, goal: Goal, budget: Budget): Solution {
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
