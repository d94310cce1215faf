import type { Finding } from "../core/finding.ts";
import { grouped } from "../core/words.ts";
import type { Result } from "../engine/result.ts";
import { OPERATION_RULES } from "../engine/rules.ts";
import type { Paint } from "./paint.ts";

export interface Summary {
  readonly files: number;
  readonly errors: number;
  readonly warnings: number;
  /** Files in the searched folders that were not of the kind sought. */
  readonly skipped: number;
  /** Only with `--stats`, so that the same input otherwise gives the same bytes. */
  readonly seconds?: number;
}

/** What a command counts of its results, by name. */
export class Counts extends Map<string, number> {
  readonly add = (name: string, amount = 1): void => void this.set(name, this.of(name) + amount);

  of(name: string): number {
    return this.get(name) ?? 0;
  }

  /** `3 solved`, for each of some names that has been counted. */
  named(names: readonly string[]): string[] {
    return names.flatMap((name) => this.of(name) ? `${grouped(this.of(name))} ${name}` : []);
  }
}

export interface Report<R extends Result = Result> {
  readonly command: CommandReport<R>;
  readonly ok: boolean;
  readonly summary: Summary;
  /** How many results there were, and how many of them are not ok. */
  readonly total: number;
  readonly failed: number;
  readonly counts: Counts;
  /** Only those that the format shows. A text report may leave out `unshown` more. */
  readonly results: readonly R[];
  readonly unshown: number;
}

export type Cell = string | number | null | undefined;

/** What is particular to one command's reports. */
export interface CommandReport<R extends Result> {
  readonly name: string;
  /** What a result is called, where that is not its level's name. */
  label?(result: R): string;
  /** Adds a result to the report's `counts`. */
  count?(result: R, add: Counts["add"]): void;
  /** Whether a text report lists a result. It lists no more than `mostShown`. */
  shows?(result: R): boolean;
  readonly mostShown?: number;
  /** The lines that follow the findings in a text report. */
  body(results: readonly R[], paint: Paint, report: Report<R>): string[];
  /** What is said of all results together: as lines of text, and as fields of a JSON report. */
  totals?(report: Report<R>, paint: Paint): string[];
  fields?(report: Report<R>): Record<string, unknown>;
  /** The last line of a text report, without its full stop. */
  closing(report: Report<R>): string;
  /** Whether `closing` says more than the results do, so that beside CSV, say, it goes to stderr. */
  leavesOut?(report: Report<R>): boolean;
  /** Set where `body` tells of the findings itself, so that a text report does not list them. */
  readonly tellsFindings?: boolean;
  readonly table: Table<R>;
  /** The lines above `closing`, for a command that has the format `markdown`. */
  markdown?(results: readonly R[]): string[];
  /** Where a result is not simply one test case with its findings. */
  testCases?(result: R): TestCase[];
  /** A file that was read for a result, though the command line did not lead to it. */
  alsoRead?(result: R): string | undefined;
}

/** A spreadsheet. Its columns are known before any result is, so that it can be streamed. */
export interface Table<R> {
  readonly headings: readonly string[];
  /** Set where people open it rather than programs, so that `007` and `1-1` must stay as they are. */
  readonly keepsText?: true;
  row(result: R): Cell[];
}

/** A format that is written a result at a time. */
export interface StreamedFormat {
  head?<R extends Result>(command: CommandReport<R>): string;
  encode<R extends Result>(result: R, command: CommandReport<R>): string;
  /** What stands between two results. */
  readonly joint?: string;
  /** Applied to many results at once, which is quicker. */
  escape?(text: string): string;
  tail?<R extends Result>(report: Report<R>): string;
  /** What the text starts with, unless it is all ASCII. */
  readonly byteOrderMark?: string;
}

export interface TestCase {
  readonly group: string;
  readonly name: string;
  readonly file: string;
  readonly failure?: { readonly message?: string; readonly type?: string };
  readonly details: readonly string[];
}

/**
 * The usual table: a row for each result, with `headings` between its name and its main finding.
 * A heading that `cells` leaves out is a field of the result.
 */
export function resultTable<R extends Result>(
  headings: readonly string[],
  cells: (result: R) => Record<string, Cell> = () => ({}),
): Table<R> {
  const all = ["file", "game", "ok", ...headings, "index", "title"];
  return {
    headings: [...all, "rule", "reason"],
    row(result) {
      const own = cells(result);
      const main = mainFinding(result);
      const where = main?.file ? `${main.file}, line` : "line";
      return [
        ...all.map((name) => name in own ? own[name] : cellOf(result[name as keyof R])),
        main?.rule,
        main && `${where} ${main.line}: ${main.message}`,
      ];
    },
  };
}

/** A list is shown as its length. */
function cellOf(field: unknown): Cell {
  if (Array.isArray(field)) return field.length;
  return typeof field === "boolean" ? String(field) : field as Cell;
}

export type WithFindings = Pick<Result, "file" | "index" | "diagnostics" | "omitted">;
export type Located = Finding & { readonly file: string };

/** Every finding with its file. A broken level that many scripts share is reported once. */
export function locatedFindings(
  results: readonly WithFindings[],
  pathOf = (file: string): string => file,
): Located[] {
  const reported = new Set<string>();
  const isFresh = ({ file, line, column, message }: Finding): boolean =>
    !file || reported.size < reported.add(`${line}:${column}:${message}:${file}`).size;
  return results.flatMap(({ file, diagnostics }) =>
    diagnostics.filter(isFresh).map((finding) => ({
      ...finding,
      file: pathOf(finding.file ?? file),
    }))
  );
}

/** The finding that best explains why a result is not ok. */
export function mainFinding({ ok, diagnostics }: Result): Finding | undefined {
  if (ok) return undefined;
  return diagnostics.find(({ severity }) => severity === "error") ??
    diagnostics.find(({ rule }) => rule === OPERATION_RULES.undecided.id) ?? diagnostics[0];
}

export const VERSION = "0.1.0";
