// The part of `validate` that plays and searches, and the library's way in.

import type { Findings } from "../../core/finding.ts";
import type { Metric } from "../../core/moves.ts";
import { counted, grouped } from "../../core/words.ts";
import { checkOptions, openLevels, openScript } from "../../engine/library.ts";
import { bestAmong, lengthsOf } from "../../engine/moves.ts";
import { type Reported, reported } from "../../engine/result.ts";
import { OPERATION_RULES, REQUIREMENTS, RULE_IDS } from "../../engine/rules.ts";
import {
  type Limits,
  SEARCH_OPTIONS,
  startBudget,
  type StopSignals,
} from "../../engine/search_limits.ts";
import type { Script } from "../../formats/script/outline.ts";
import { isParWrong, type Level, type LevelFile, statedPar } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import { playedOn } from "../replay/run.ts";
import { reportUnsolved, type Solution, solveLevel } from "../solve/run.ts";
import { demandsOf, failDuplicates, type PlayCheck, validateLevel } from "./run.ts";

export interface ValidateOptions extends Limits {
  /** Proves that each level can be solved, and that its par is right. */
  readonly solvable?: boolean;
  readonly require?: readonly ("solution" | "par" | "unique")[];
  /** The rules not to report. */
  readonly ignore?: readonly string[];
  /** Fails a level on a warning too. */
  readonly strict?: boolean;
  /** Scripts for the level. In a collection, each is tried on every level. */
  readonly scripts?: readonly (string | Uint8Array)[];
}

export interface ValidateReport extends Omit<Reported, "game"> {
  /** `null` where the text does not tell. */
  readonly game: string | null;
}

/**
 * Checks each level of a text or a file's bytes, as `dozo validate` does.
 *
 * ```ts
 * import { validate } from "dozo";
 *
 * const [result] = await validate("Par: 5\nDim 8 3\n########\n#@R..RR#\n########", {
 *   solvable: true,
 * });
 * console.log(result.ok, result.diagnostics[0].rule); // false wrong-par
 * ```
 */
// deno-lint-ignore require-await -- a fault must reject the promise
export async function validate(
  content: string | Uint8Array,
  options: ValidateOptions = {},
): Promise<ValidateReport[]> {
  checkOptions(options, {
    solvable: "boolean",
    require: REQUIREMENTS,
    ignore: RULE_IDS,
    strict: "boolean",
    scripts: "any",
    ...SEARCH_OPTIONS,
  });
  const demands = demandsOf(options);
  const given = [options.scripts ?? []].flat().flatMap(openScript);
  const results = openLevels(content, "", given).map((opened) =>
    validateLevel(opened, demands, playCheck(searchWith())).result()
  );
  return failDuplicates(results).map(reported<unknown>);
}

/** Solves a level. The language server passes one that returns the verdict that it already has. */
type Prover = (level: Level, goal: Goal, scripts: readonly Script[], limits: Limits) => Solution;

export function searchWith(signals?: StopSignals): Prover {
  return (level, goal, scripts, limits) =>
    solveLevel(level, goal, startBudget(limits, signals), scripts);
}

export function playCheck(prove: Prover): PlayCheck {
  return ({ scripts }, file, { require, limits }, findings) => {
    const { count: par } = statedPar(file.level);
    const isSearched = limits && !findings.hasError;
    const known = shortestSolving(file.level, scripts);
    if (require.includes("solution") && !known) {
      findings.add(OPERATION_RULES.noSolution, () => ({
        message: scripts.length > 0
          ? "none of the level's scripts solves it"
          : "the level has no script that solves it",
        help:
          "`dozo solve --write` saves one; a script of your own counts if it has the level's name, or a `Level:` line",
        place: file.place(),
      }));
    }
    if (require.includes("par") && par === undefined) {
      findings.add(OPERATION_RULES.noPar, () => ({
        message: "the level has no `Par`",
        help: "`dozo solve --write-par` sets it",
        place: file.place(),
      }));
    }
    const isDecided = !isSearched ||
      checkSolvable(file, known, (goal) => prove(file.level, goal, scripts, limits), findings);
    // A search that has judged the par says more than the scripts can.
    const isJudged = findings.list().some(({ rule }) => rule === OPERATION_RULES.wrongPar.id);
    if (require.includes("par") && !isJudged && known && isParWrong(par, known.count, true)) {
      wrongPar(file, findings, "known", known);
    }
    return isDecided;
  };
}

/** A solution, with its count in the unit of the level's par. */
interface KnownSolution {
  readonly count: number;
  readonly text?: string;
}

/** The best of a level's own scripts. Its `text` is left out if it is too long for a message. */
function shortestSolving(level: Level, scripts: readonly Script[]): KnownSolution | undefined {
  const { metric } = statedPar(level);
  const [best] = scripts.flatMap((script) => {
    const played = playedOn(level, script);
    return played.status === "solved" ? [{ script, count: lengthsOf(played)[metric] }] : [];
  }).sort((a, b) => a.count - b.count);
  if (!best) return undefined;
  const shown = best.count <= LONGEST_SHOWN ? bestAmong(level, [best.script]) : undefined;
  return { count: best.count, text: shown?.played.text };
}

/**
 * `validate --solvable`. A `known` solution from the level's scripts is proof enough, unless there
 * is a par to check. Returns whether it was decided, which a par is once some solution meets it.
 */
function checkSolvable(
  file: LevelFile,
  known: KnownSolution | undefined,
  search: (goal: Goal) => Solution,
  findings: Findings,
): boolean {
  const { level } = file;
  const { metric, count: par } = statedPar(level);
  const mayBeUnsolvable = findings.ignores(OPERATION_RULES.unsolvable);
  if (par === undefined && (known || mayBeUnsolvable)) return true;
  if (known && isParWrong(par, known.count, false)) return wrongPar(file, findings, "known", known);
  const goal: Goal = { optimal: par === undefined ? undefined : metric };
  const solution = search(goal);
  const { played, status } = solution;
  const optimal = solution.optimal === metric;
  const found = played && { count: lengthsOf(played)[metric], text: played.text };
  if (found && isParWrong(par, found.count, optimal)) {
    const basis = known?.count === par ? "shortcut" : optimal ? "proved" : "known";
    return wrongPar(file, findings, basis, found);
  }
  if (status === "unsolvable" && mayBeUnsolvable) return wrongPar(file, findings, "proved");
  const unmet = found && par !== undefined && found.count > par ? par : undefined;
  reportUnsolved(file, solution, goal, findings, unmet);
  return status !== "unknown" || (par !== undefined && found?.count === par);
}

const LONGEST_SHOWN = 400;

/** Why a solution counts against a par. A `shortcut` is shorter than a script that meets the par. */
type Basis = "proved" | "known" | "shortcut";

/** Reports a par that differs from the `best` solution's count, or that an unsolvable level has. */
function wrongPar(file: LevelFile, findings: Findings, basis: Basis, best?: KnownSolution): true {
  const { metric, count: par = 0 } = statedPar(file.level);
  const [truth, help] = best
    ? truthAgainst(par, metric, basis, best)
    : ["the level cannot be solved", "remove `Par`"];
  findings.add(OPERATION_RULES.wrongPar, () => {
    const edits = best && file.editor?.()?.setPar(best.count);
    return {
      message: `\`Par\` is ${grouped(par)}, but ${truth}`,
      help,
      place: file.placeOfPar(),
      fix: edits && { changes: [`set \`Par\` to ${best.count}`], edits },
    };
  });
  return true;
}

function truthAgainst(
  par: number,
  metric: Metric,
  basis: Basis,
  { count, text }: KnownSolution,
): [truth: string, help: string] {
  const length = counted(count, metric === "moves" ? "move" : "push");
  const example = text && text.length <= LONGEST_SHOWN ? `, as in \`${text}\`` : "";
  const accept = `write \`Par: ${count}\``;
  if (basis === "proved") return [`the fewest ${metric} are ${grouped(count)}${example}`, accept];
  if (basis === "shortcut") {
    const help = `\`dozo analyze\` shows it, and the walls that close it; to accept it, ${accept}`;
    return [`a shortcut solves the level in ${length}${example}`, help];
  }
  if (count < par) {
    return [`the level can be solved in ${length}${example}`, "`dozo solve --write-par` sets it"];
  }
  return [
    `no script meets it: the best takes ${length}`,
    "save a solution that does, or run `dozo solve --write --write-par`, with `--force` if that keeps your script",
  ];
}
