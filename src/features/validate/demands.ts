import { type BatchTask, levelTask } from "../../cli/batch.ts";
import { findingOf, Findings, type Place, WHOLE_FILE } from "../../core/finding.ts";
import { inPlayOrder } from "../../engine/file_kinds.ts";
import { duplicateKey } from "../../engine/identity.ts";
import { levelName, type Result, resultOf, withErrors } from "../../engine/result.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import { type Limits, startBudget } from "../../engine/search_limits.ts";
import type { Script } from "../../formats/script/outline.ts";
import { isPuzzle, type LevelFile, statedPar } from "../../games/game.ts";
import { ANALYSTS } from "../../games/solvers.ts";
import { checkSolvable, type KnownSolution, shortestSolving, wrongPar } from "./check_solvable.ts";
import { validateReport } from "./report.ts";
import type { LintSettings } from "./run.ts";

export type Requirement = "solution" | "par" | "unique";

/** What is asked of each level beyond its lint. `limits` is set where it must be proved solvable. */
export interface Demands extends LintSettings {
  readonly required: readonly Requirement[];
  readonly limits?: Limits;
}

/** What a level is compared by, and where a finding of a duplicate points. */
export interface Shape {
  readonly key: string;
  readonly place: Place;
}

export const task: BatchTask<Demands, Result & { shape?: Shape }> = levelTask(
  import.meta.url,
  validateReport,
  ({ name, draft, scripts }, { ignored, strict, limits, required }, signals) => {
    const findings = new Findings(ignored);
    const { game, file } = draft.check(findings);
    const hasError = findings.list().some(({ severity }) => severity === "error");
    const own = file ? scripts() : [];
    const needsScripts = limits || required.some((one) => one !== "unique");
    const isChecked = file && isPuzzle(file.level.game);
    const known = isChecked && needsScripts ? shortestSolving(file.level, own) : undefined;
    const shape = file && checkRequired(file, own, known, required, findings);
    let isDecided = true;
    if (isChecked && !hasError && limits) {
      isDecided = checkSolvable(file, own, known, startBudget(limits, signals), findings);
    }
    // A search that has judged the par says more than the scripts can.
    const isJudged = findings.list().some(({ rule }) => rule === OPERATION_RULES.wrongPar.id);
    const par = file && statedPar(file.level).count;
    if (file && known && par !== undefined && !isJudged && required.includes("par")) {
      if (known.count !== par) wrongPar(file, findings, "known", known);
    } else if (!file && !hasError) {
      isDecided = false;
      findings.add(OPERATION_RULES.undecided, () => ({
        message: "the level was not played, since it has an error that `--ignore` hides",
        help: "run it without `--ignore` to see the error",
        place: WHOLE_FILE,
      }));
    }
    const result = resultOf(name, draft, game, findings, strict);
    const ok = result.ok && (isDecided || findings.ignores(OPERATION_RULES.undecided));
    return [{ ...result, ok, shape }];
  },
);

/** Reports what a level lacks by itself. Returns its shape, where it must be unique. */
function checkRequired(
  file: LevelFile,
  scripts: readonly Script[],
  known: KnownSolution | undefined,
  required: readonly Requirement[],
  findings: Findings,
): Shape | undefined {
  const { level } = file;
  if (!isPuzzle(level.game)) return undefined;
  if (required.includes("solution") && !known) {
    findings.add(OPERATION_RULES.noSolution, () => ({
      message: scripts.length > 0
        ? "none of the level's scripts solves it"
        : "the level has no script that solves it",
      help:
        "`dozo solve --write` saves one; a script of your own counts if it has the name of the level's file",
      place: file.place(),
    }));
  }
  if (required.includes("par") && statedPar(level).count === undefined) {
    findings.add(OPERATION_RULES.noPar, () => ({
      message: "the level has no `Par`",
      help: "`dozo solve --write-par` sets it",
      place: file.place(),
    }));
  }
  const analyst = required.includes("unique") && ANALYSTS[level.game.name];
  if (!analyst || findings.ignores(OPERATION_RULES.duplicateLevel)) return undefined;
  // A picture for each of a million levels would fill the memory.
  return { key: duplicateKey(level, analyst), place: { ...file.place(), excerpt: undefined } };
}

/** Fails each level that has the shape of an earlier one. */
export function failDuplicates(results: readonly (Result & { shape?: Shape })[]): Result[] {
  const firsts = new Map<string, Result>();
  for (const result of inPlayOrder(results, ({ file }) => file)) {
    if (result.shape && !firsts.has(result.shape.key)) firsts.set(result.shape.key, result);
  }
  return results.map((shaped) => {
    const { shape, ...result } = shaped;
    const first = shape && firsts.get(shape.key);
    if (!first || first === shaped) return result;
    return withErrors(result, [findingOf(OPERATION_RULES.duplicateLevel, {
      message: `the level is the same puzzle as ${levelName(first.file, first.index)}`,
      help: "change or remove one of them",
      place: shape.place,
    })]);
  });
}
