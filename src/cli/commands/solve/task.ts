import { Findings, WHOLE_FILE } from "../../../core/finding.ts";
import { LIMITS } from "../../../core/limits.ts";
import { decodeText, textBytes } from "../../../formats/text/decode.ts";
import { loadPart } from "../../../games/parts.ts";
import type { Goal } from "../../../games/solver.ts";
import type { Transcript } from "../../../operations/print.ts";
import { type LevelFile, readLevel } from "../../../operations/read_level.ts";
import { resultOf } from "../../../operations/result.ts";
import { OPERATION_RULES, WARNING_IDS } from "../../../operations/rules.ts";
import {
  reportUnsolved,
  solutionFields,
  solveLevel,
  type SolveResult,
} from "../../../operations/solve/solve.ts";
import {
  improveScript,
  printSolution,
  whyKept,
  withPar,
} from "../../../operations/solve/write_solution.ts";
import { puzzleId } from "../../../saves/puzzle_save.ts";
import { type Input, nameOf, peekInput, sibling } from "../../../system/input.ts";
import { scriptBeside } from "../../../system/load_level.ts";
import { exists } from "../../../system/read_file.ts";
import { type Limits, startBudget } from "../../../workers/limits.ts";
import type { Task } from "../../../workers/task.ts";
import { rewrite } from "../../batch/rewrite.ts";

export interface SolveSettings {
  readonly goal: Goal;
  readonly limits: Limits;
  readonly write: boolean;
  readonly writePar: boolean;
  readonly stats: boolean;
}

const LINT_WARNINGS = WARNING_IDS.filter((id) => id !== OPERATION_RULES.undecided.id);

export const task: Task<SolveSettings, SolveResult, Input> = {
  url: import.meta.url,
  prepare: ({ goal, limits, write, writePar, stats }, signals) => async (input) => {
    const started = performance.now();
    const budget = startBudget(limits, signals);
    const path = nameOf(input);
    const findings = new Findings(LINT_WARNINGS);
    const { game, file } = readLevel(peekInput(input, LIMITS.levelBytes), findings);
    if (!file) return { ...resultOf(path, game, findings), status: "invalid" };

    const { level } = file;
    const solution = solveLevel(level, await loadPart(level.game, "solver"), goal, budget);
    reportUnsolved(file, solution, goal, budget, findings);
    const { played, optimal, status, score } = solution;
    // A search that was stopped before it got anywhere has nothing to save.
    const worthSaving = played && score === undefined && (status === "solved" || played.moves > 0);
    const written = [
      write && worthSaving && writeScript(path, file, played, goal, findings),
      writePar && played && optimal === "moves" && writeParOf(path, file, played.moves, findings),
    ].filter((name) => typeof name === "string");

    const result = resultOf(path, game, findings);
    const undecided = status === "unknown";
    return {
      ...result,
      ok: result.ok && !undecided,
      ...solutionFields(solution, goal),
      limit: undecided ? budget.stoppedBy : undefined,
      written: written.length > 0 ? written : undefined,
      states: undecided || stats ? budget.states : undefined,
      seconds: stats ? Math.round(performance.now() - started) / 1000 : undefined,
    };
  },
};

/** Returns the script's path if it was written. */
function writeScript(
  levelPath: string,
  { level }: LevelFile,
  played: Transcript,
  goal: Goal,
  findings: Findings,
): string | false {
  const path = sibling(levelPath, ".moves");
  if (!exists(path)) {
    // Only a level that ends in `.txt` is found by its script's name.
    const key = /\.txt$/i.test(levelPath) ? "" : `Level: ${levelPath.replace(/^.*\//s, "")}\n`;
    return rewrite(path, key + printSolution(played, goal), findings) && path;
  }
  const script = scriptBeside(levelPath);
  const objection = script ? whyKept(level, script) : "is not a readable script for this level";
  if (script && !objection) {
    const improved = improveScript(level, script, played, goal);
    return improved !== undefined && rewrite(path, improved, findings) && path;
  }
  findings.add(OPERATION_RULES.unwritable, () => ({
    message: `${path} is left alone: it ${objection}`,
    help: "move it away, and run this again",
    place: WHOLE_FILE,
  }));
  return false;
}

/** Reads the level again, so that an edit made during a long search is not overwritten. */
function writeParOf(
  path: string,
  solved: LevelFile,
  par: number,
  findings: Findings,
): string | false {
  const bytes = textBytes(peekInput(path, LIMITS.levelBytes), LIMITS.levelBytes, new Findings());
  const text = bytes && decodeText(bytes);
  const { file } = readLevel(text ?? "", new Findings());
  if (text && file && puzzleId(file.level) === puzzleId(solved.level)) {
    return file.level.par !== par && rewrite(path, withPar(file, text, par), findings) && path;
  }
  findings.add(OPERATION_RULES.unwritable, () => ({
    message: "the level changed while it was being solved, so its `Par` is left alone",
    help: "run this again",
    place: WHOLE_FILE,
  }));
  return false;
}
