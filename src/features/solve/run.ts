import { METRICS } from "../../core/moves.ts";
import { checkOptions, type LevelInput, openLevel, openScript } from "../../engine/library.ts";
import { asText, bestAmong } from "../../engine/moves.ts";
import { type PackLevel, type Reported, reported, type Result } from "../../engine/result.ts";
import { type Limits, limitsOf, SEARCH_OPTIONS, startBudget } from "../../engine/search_limits.ts";
import type { Goal } from "../../games/solver.ts";
import type { Budget } from "../../search/budget.ts";
import type { Facts } from "../replay/run.ts";
import { askWorker } from "./ask_worker.ts";
import SEARCH_WORKER from "./built/search_worker.js";
import { reportUnsolved } from "./findings.ts";
import { type SearchJob, type Solution, solveLevel } from "./search.ts";

export { askWorker } from "./ask_worker.ts";
export { answerHint, type Hint, hintFromPlan, type HintRequest } from "./hint.ts";
export { describeStop, OPTION_TO_RAISE, reportBug, reportUnsolved } from "./findings.ts";
export { describeCauses, type Solution, solveLevel } from "./search.ts";
export { brokenScript, planScript, type ScriptPlan, solutionEdits } from "./write_solution.ts";

export interface SolveOptions extends Limits {
  /** Find the fewest moves or pushes, and prove it. */
  readonly optimal?: "moves" | "pushes";
  /** Spend the budget on shortening the level's own solution, or `from`, or else one that is found. */
  readonly improve?: "moves" | "pushes";
  /** With `improve`: a script that solves the level. */
  readonly from?: string;
  /** Where the level cannot be solved, get as near as can be. */
  readonly best?: boolean;
  /**
   * Ends the search, whose status is then `unknown`. With a signal the search runs on a worker, so
   * the calling thread stays free.
   */
  readonly signal?: AbortSignal;
}

interface SolveFields {
  /** In Connect X, how the game ends for the side to move. Only a command says `invalid`. */
  readonly status: "solved" | "unsolvable" | "unknown" | "win" | "loss" | "draw" | "invalid";
  readonly solution?: string;
  readonly moves?: number;
  readonly pushes?: number;
  readonly optimal?: "moves" | "pushes" | null;
  /** With `improve`: the counts of the solution that it started from. */
  readonly before?: { readonly moves: number; readonly pushes?: number };
  /** Set where the solution was found by mending a script that no longer solves the level. */
  readonly mended?: boolean;
  readonly cleared?: number;
  readonly remaining?: number;
  readonly score?: number;
  readonly reason?: string;
  /** What ended a search that is `unknown`, and, unless it was `signal`, after how many states. */
  readonly limit?: "states" | "time" | "memory" | "interrupt";
  readonly states?: number;
}

export interface SolveReport extends Reported, SolveFields {}

export interface SolveResult extends Result, SolveFields {
  /** The files that `--write` and `--write-par` changed. */
  readonly written?: readonly string[];
  /** With `--write-par`: the par that it has now, the one that it had, and whether it is proved. */
  readonly par?: number;
  readonly oldPar?: number;
  readonly parProved?: boolean;
  /** With `--write`: the moves that gave way, and a longer script that stays as someone's own. */
  readonly replaced?: readonly string[];
  readonly kept?: string;
  readonly seconds?: number;
}

/**
 * Finds a solution, or proves that there is none.
 *
 * ```ts
 * import { solve } from "dozo";
 *
 * const level = "Dim 8 3\n########\n#@R..RR#\n########";
 * const result = await solve(level, { optimal: "moves", signal: AbortSignal.timeout(30_000) });
 * console.log(result.status, result.solution); // solved RR
 * ```
 */
export async function solve(input: LevelInput, options: SolveOptions = {}): Promise<SolveReport> {
  checkOptions(options, {
    optimal: METRICS,
    improve: METRICS,
    from: "any",
    best: "boolean",
    signal: "signal",
    ...SEARCH_OPTIONS,
  });
  const { optimal, improve, best, from, signal } = options;
  const goal = { optimal, improve, best };
  if ([optimal, improve, best].filter(Boolean).length > 1) {
    throw new RangeError("`optimal`, `improve` and `best` do not go together");
  }
  const given = from === undefined ? [] : openScript(from);
  const { opened, level } = openLevel(input, given);
  if (from !== undefined && !(improve && bestAmong(level, given))) {
    throw new RangeError("`from` is a script that solves the level, and goes with `improve`");
  }
  const limits = limitsOf(options);
  if (!signal) return reported<SolveFields>(solveOpened(opened, goal, startBudget(limits)).result);
  // Once the signal is aborted, no search starts, and only the level's own scripts count.
  const spent = startBudget(limits, { stopped: true, addStates() {} });
  const found = await searchOnWorker({ ...asText(level, opened.scripts), goal, limits }, signal) ??
    { ...solveLevel(level, goal, spent, opened.scripts), states: undefined };
  return reported<SolveFields>(solveOpened(opened, goal, spent, found).result);
}

/** A level's result. It is searched here, unless a worker has `found` its answer. */
export function solveOpened(
  opened: PackLevel,
  goal: Goal,
  budget: Budget,
  found?: Solution,
): { result: SolveResult; solution?: Solution } {
  const { file, findings } = opened.checked;
  if (!file) return { result: { ...opened.result, status: "invalid" } };
  const best = found ?? solveLevel(file.level, goal, budget, opened.scripts);
  const isEnough = goal.settles && best.played?.status === "solved" &&
    best.stoppedBy !== "interrupt";
  const solution: Solution = isEnough ? { ...best, status: "solved", reason: undefined } : best;
  reportUnsolved(file, solution, goal, findings);
  const unsettled = solution.status === "unknown" &&
    { ok: false, limit: best.stoppedBy, states: best.states };
  return { result: { ...opened.result, ...fieldsOf(solution, goal), ...unsettled }, solution };
}

async function searchOnWorker(job: SearchJob, signal: AbortSignal): Promise<Solution | undefined> {
  // Most web pages have no shared memory, but a browser can end any worker.
  const stop = "SharedArrayBuffer" in globalThis
    ? new Int32Array(new SharedArrayBuffer(4))
    : undefined;
  const reply = await askWorker<Solution>(SEARCH_WORKER, { ...job, stop }, signal);
  if (stop) Atomics.store(stop, 0, 1);
  return reply;
}

function fieldsOf(
  { status, played, optimal, reason, score, before, isMended }: Solution,
  goal: Goal,
): SolveFields {
  if (!played) return { status, reason };
  if (score !== undefined) return { status, score, solution: played.text };
  const facts = played.facts as Facts;
  return {
    status,
    solution: played.text,
    moves: played.moves,
    pushes: facts.pushes,
    optimal: optimal ?? null,
    before: before &&
      { moves: before.moves, pushes: "pushes" in facts ? before.pushes : undefined },
    mended: isMended,
    cleared: goal.best ? facts.cleared : undefined,
    remaining: goal.best && !("cleared" in facts) ? facts.remaining : undefined,
    score: facts.score,
    reason,
  };
}
