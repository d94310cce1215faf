import { findingOf, Findings, type Place, WHOLE_FILE } from "../../core/finding.ts";
import { duplicateKey } from "../../engine/identity.ts";
import type { Config } from "../../engine/library.ts";
import { inPlayOrder } from "../../engine/read.ts";
import {
  levelName,
  type PackLevel,
  type Result,
  resultOf,
  withErrors,
} from "../../engine/result.ts";
import { OPERATION_RULES, type Requirement } from "../../engine/rules.ts";
import { type Limits, limitsOf } from "../../engine/search_limits.ts";
import { isPuzzle, type LevelFile } from "../../games/game.ts";

/** What `--solvable` spends on a level, where no other limit is given. */
const PROOF_LIMITS: Limits = { maxStates: 5_000_000 };

/** What is asked of each level. */
export interface Demands {
  readonly ignore: readonly string[];
  /** Whether a warning fails a level too. */
  readonly strict: boolean;
  readonly require: readonly Requirement[];
  /** The limits of the search, set only where the level must be proved solvable. */
  readonly limits?: Limits;
}

/** Merges the options with the pack's settings. Lists are joined, and otherwise `given` wins. */
export function demandsOf(given: Config, config: Config = {}): Demands {
  // States and time are two ways to bound a search, so either replaces both.
  const bounds = given.maxStates ?? given.timeLimit ? given : config;
  const memoryLimit = given.memoryLimit ?? config.memoryLimit;
  return {
    ignore: [given.ignore ?? [], config.ignore ?? []].flat(),
    require: [given.require ?? [], config.require ?? []].flat(),
    strict: given.strict ?? config.strict ?? false,
    limits: given.solvable ?? config.solvable
      ? limitsOf({ ...bounds, memoryLimit }, PROOF_LIMITS)
      : undefined,
  };
}

/** The checks that play or search. Returns false if a search ran out before it had an answer. */
export type PlayCheck = (
  opened: PackLevel,
  file: LevelFile,
  demands: Demands,
  findings: Findings,
) => boolean;

export function needsPlay({ limits, require }: Demands): boolean {
  return limits !== undefined || require.some((one) => one !== "unique");
}

export interface Validated extends Result {
  /** The key that duplicates share, and the level's place. `failDuplicates` removes it. */
  readonly shape?: { readonly key: string; readonly place: Place };
}

/**
 * Lints a level. `checkPlay` is a parameter so that a plain run does not load the solvers. The
 * result is lazy, since finding a level's title takes as long as checking it.
 */
export function validateLevel(
  opened: PackLevel,
  demands: Demands,
  checkPlay?: PlayCheck,
): { isClean: boolean; result(): Validated } {
  const findings = new Findings(demands.ignore);
  const { game, file } = opened.draft.check(findings);
  const isLintOnly = demands.require.length === 0 && !demands.limits;
  let isDecided = true;
  if (file && checkPlay && needsPlay(demands) && isPuzzle(file.level.game)) {
    isDecided = checkPlay(opened, file, demands, findings);
  } else if (!file && !isLintOnly && !findings.hasError) {
    isDecided = false;
    findings.add(OPERATION_RULES.undecided, () => ({
      message: "the level was not played, since it has an error that `--ignore` hides",
      help: "run it without `--ignore` to see the error",
      place: WHOLE_FILE,
    }));
  }

  const result = (): Validated => {
    const linted = resultOf(opened.file, opened.draft, game, findings, demands.strict);
    if (isDecided && !demands.require.includes("unique")) return linted;
    const isCompared = file && isPuzzle(file.level.game) && demands.require.includes("unique") &&
      !findings.ignores(OPERATION_RULES.duplicateLevel);
    return {
      ...linted,
      ok: linted.ok && (isDecided || findings.ignores(OPERATION_RULES.undecided)),
      // An excerpt for each of a million levels would fill the memory.
      shape: isCompared
        ? { key: duplicateKey(file.level), place: { ...file.place(), excerpt: undefined } }
        : undefined,
    };
  };
  return { isClean: findings.isEmpty, result };
}

/** Fails each level that has the shape of an earlier one of `all`. */
export function failDuplicates(results: readonly Validated[], all = results): Result[] {
  const firsts = new Map<string, Result>();
  for (const result of inPlayOrder(all, ({ file }) => file)) {
    if (result.shape && !firsts.has(result.shape.key)) firsts.set(result.shape.key, result);
  }
  return results.map(({ shape, ...result }) => {
    const first = shape && firsts.get(shape.key);
    if (!first || (first.file === result.file && first.index === result.index)) return result;
    return withErrors(result, [
      findingOf(OPERATION_RULES.duplicateLevel, {
        message: `the level is the same puzzle as ${levelName(first)}`,
        help: "change or remove one of them",
        place: shape.place,
      }),
    ]);
  });
}
