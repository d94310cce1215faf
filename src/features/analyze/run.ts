import { checkOptions, type LevelInput, openLevel } from "../../engine/library.ts";
import { type PackLevel, type Reported, reported, type Result } from "../../engine/result.ts";
import { type Limits, limitsOf, SEARCH_OPTIONS, startBudget } from "../../engine/search_limits.ts";
import type { Budget } from "../../search/budget.ts";
import { reportBug } from "../solve/run.ts";
import { type Analysis, type AnalysisPart, analyzeLevel, PARTS, USUAL_PARTS } from "./analysis.ts";

export { type Analysis, analyzeText, USUAL_PARTS } from "./analysis.ts";
export { describeVerdict, type MarkKind, type Marks, marksOf } from "./marks.ts";
export { findSpare } from "./edits.ts";
export * from "./verdict.ts";

export interface AnalyzeOptions extends Limits {
  /** The parts to work out; all but `edits` by default. */
  readonly only?: readonly AnalysisPart[];
}

/** A part that was not asked for has no fields. The page on `analyze` says what each means. */
export interface AnalyzeReport extends Reported, Analysis {}

export interface AnalyzeResult extends Result, Analysis {
  /** What duplicates share, until `withDuplicates` has used it. */
  readonly key?: string;
  readonly states?: number;
  readonly seconds?: number;
}

/**
 * Rates a level, and finds its spare cells, its shortcuts and what would mend it. Given a list, it
 * also finds the duplicates in it. The limits are for each level.
 *
 * ```ts
 * import { analyze } from "dozo";
 *
 * const { status, removals } = await analyze("Dim 8 3\n########\n#@R#.RR#\n########");
 * console.log(status, removals?.[0]); // unsolvable the wall at (3, 1)
 * ```
 */
export function analyze(level: LevelInput, options?: AnalyzeOptions): Promise<AnalyzeReport>;
export function analyze(
  levels: readonly LevelInput[],
  options?: AnalyzeOptions,
): Promise<AnalyzeReport[]>;
// deno-lint-ignore require-await -- a fault must reject the promise
export async function analyze(
  input: LevelInput | readonly LevelInput[],
  options: AnalyzeOptions = {},
): Promise<AnalyzeReport | AnalyzeReport[]> {
  checkOptions(options, { only: PARTS, ...SEARCH_OPTIONS });
  const parts = [options.only ?? USUAL_PARTS].flat();
  const limits = limitsOf(options);
  const levels = [input].flat().map((level) => openLevel(level).opened);
  const results = levels.map((level) => analyzeDraft(level, parts, startBudget(limits)));
  const reports = withDuplicates(results, (_, i) => `#${i + 1}`).map(reported<Analysis>);
  return Array.isArray(input) ? reports : reports[0];
}

export function analyzeDraft(
  opened: PackLevel,
  parts: readonly AnalysisPart[],
  budget: Budget,
): AnalyzeResult {
  const { file, findings } = opened.checked;
  if (!file) return { ...opened.result, status: "invalid", complete: false };
  try {
    return { ...opened.result, ...analyzeLevel(file.level, parts, opened, budget) };
  } catch (error) {
    // A fault in one level's search must not cost the other levels their answers.
    reportBug(file, String(error), findings);
    return { ...opened.result, status: "unknown", complete: false };
  }
}

/** Replaces each result's `key` with `duplicateOf`: the first earlier level with the same key. */
export function withDuplicates<R extends { key?: string }>(
  results: readonly R[],
  nameOf: (result: R, place: number) => string,
  firsts = new Map<string, string>(),
): R[] {
  return results.map((result, place) => {
    if (result.key === undefined) return result;
    const duplicateOf = firsts.get(result.key) ?? null;
    if (duplicateOf === null) firsts.set(result.key, nameOf(result, place));
    return { ...result, key: undefined, duplicateOf };
  });
}

/** The easiest first, and those with no rating last. Equals keep their order. */
export function byDifficulty<R extends Pick<Analysis, "difficulty">>(results: readonly R[]): R[] {
  const rank = ({ difficulty }: R): number => difficulty ?? Number.MAX_SAFE_INTEGER;
  return results.toSorted((a, b) => rank(a) - rank(b));
}
