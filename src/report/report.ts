import type { Finding } from "../core/finding.ts";
import { grouped } from "../core/words.ts";
import type { Result } from "../engine/result.ts";
import { OPERATION_RULES } from "../engine/rules.ts";
import type { Game } from "../games/game.ts";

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
export type Counts = ReadonlyMap<string, number>;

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
  count?(result: R, add: (name: string, amount?: number) => void): void;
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

/** `3 solved`, for each of some names that has been counted. */
export function countsNamed(counts: Counts, names: readonly string[]): string[] {
  return names.flatMap((name) =>
    counts.get(name) ? `${grouped(counts.get(name) ?? 0)} ${name}` : []
  );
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

const CODES = {
  bold: "1",
  dim: "2",
  red: "1;31",
  green: "1;32",
  yellow: "1;33",
  blue: "1;34",
  cyan: "1;36",
} as const;

export type Tone = keyof typeof CODES;

/** Colours text, or leaves it as it is. */
export type Paint = (tone: Tone, text: string) => string;

export const PLAIN: Paint = (_tone, text) => text;
export const COLOURED: Paint = (tone, text) => text && `\x1b[${CODES[tone]}m${text}\x1b[0m`;

export function paintRow(row: string, game: Game | undefined, paint: Paint): string {
  if (paint === PLAIN) return row;
  return row.replace(/([^# ])\1*/g, (run) => paint(game?.colours[run[0]] ?? "yellow", run));
}

export const VERSION = "0.1.0";
