import { sumOf } from "../../../core/numbers.ts";
import { compareNaturally, counted, grouped } from "../../../core/words.ts";
import { isGiven, parseValue, type RecordFields, textOf } from "../../../formats/record.ts";
import {
  type Cell,
  type CommandReport,
  type Counts,
  countsNamed,
  type Paint,
  resultTable,
  type Table,
} from "../../../report/report.ts";
import { tableLines } from "../../../report/text.ts";
import { PLAYED_HEADINGS, playedCells, traceLines } from "../report.ts";
import { type AttemptResult, STATUSES } from "./attempt.ts";

/** A text report lists so many failures. The other formats have them all. */
const MOST_FAILURES = 20;
const HEADINGS = ["line", "id", ...PLAYED_HEADINGS, "passed"];
/** Beside its statuses, a group counts its solutions that have a par, and their moves over it. */
const [WITH_PAR, OVER_PAR] = ["with par", "over par"];
/** Stands for the value of a record that lacks the field. */
const NO_VALUE = "";

export interface ReportSettings {
  readonly groupBy?: string;
  readonly lost: boolean;
  /** The other fields that get a column each. A later record may have more. */
  readonly columns: readonly string[];
}

export interface Group {
  readonly value: unknown;
  readonly total: number;
  readonly solved: number;
  /** The attempts that met their expectation, and their share of all. */
  readonly passed: number;
  readonly share: number;
  /** Of the solutions whose level has a par. */
  readonly meanOverPar: number | null;
  readonly statuses: Readonly<Record<string, number>>;
}

export function attemptsReport(
  { groupBy, lost, columns }: ReportSettings,
): CommandReport<AttemptResult> {
  return {
    name: "replay",
    label: ({ file, line, id }) => `${file}:${line}${id === null ? "" : ` (${textOf(id)})`}`,
    count(result, add) {
      const { status, par, moves } = result;
      add(status);
      if (result.lost) add("lost");
      if (groupBy === undefined) return;
      const own: RecordFields = Object.hasOwn(result.extra, groupBy) ? result.extra : { ...result };
      const value = Object.hasOwn(own, groupBy) ? JSON.stringify(own[groupBy]) : NO_VALUE;
      add(`${value}\n${status}`);
      if (result.passed) add(`${value}\npassed`);
      if (status !== "solved" || par === null) return;
      add(`${value}\n${WITH_PAR}`);
      add(`${value}\n${OVER_PAR}`, moves - par);
    },
    alsoRead: ({ level, game }) => game && level || undefined,
    shows: ({ ok, trace }) => !ok || trace !== undefined,
    mostShown: MOST_FAILURES,
    body: (results, paint) =>
      results.flatMap((result) => traceLines(result, `line ${result.line}`, paint)),
    totals: ({ counts }, paint) =>
      groupBy === undefined ? [] : [...groupTable(groupBy, groupsOf(counts), paint), ""],
    fields: ({ counts }) => groupBy === undefined ? {} : { groups: groupsOf(counts) },
    closing({ total, failed, counts }) {
      const unmet = failed - (counts.get("invalid") ?? 0);
      return `Replayed ${counted(total, "attempt")}: ${
        countsNamed(counts, STATUSES).join(", ") || "nothing to do"
      }` +
        (lost ? `; ${grouped(counts.get("lost") ?? 0)} lost` : "") +
        (unmet > 0 ? `; ${grouped(unmet)} not as expected` : "");
    },
    leavesOut: () => groupBy !== undefined,
    table: attemptsTable(lost ? [...HEADINGS, "lost"] : HEADINGS, columns),
  };
}

function attemptsTable(own: readonly string[], columns: readonly string[]): Table<AttemptResult> {
  const cellOf = (value: unknown): Cell =>
    typeof value === "number" ? value : isGiven(value) ? textOf(value) : undefined;
  const usual = resultTable<AttemptResult>(
    own,
    (result) => ({ ...playedCells(result), id: cellOf(result.id) }),
  );
  const taken = [...usual.headings, "extra"];
  return {
    headings: [
      ...usual.headings,
      ...columns.map((name) => taken.includes(name) ? `extra.${name}` : name),
      "extra",
    ],
    row(result) {
      const extra = new Map(Object.entries(result.extra));
      const cells = columns.map((name) => cellOf(extra.get(name)));
      for (const name of columns) extra.delete(name);
      return [
        ...usual.row(result),
        ...cells,
        extra.size > 0 ? textOf(Object.fromEntries(extra)) : undefined,
      ];
    },
  };
}

/** Whether no record had the field to group by, which is then a slip. */
export function hasNoGroups(counts: Counts): boolean {
  const keys = [...counts.keys()].filter((key) => key.includes("\n"));
  return keys.length > 0 && keys.every((key) => key.startsWith(`${NO_VALUE}\n`));
}

function groupsOf(counts: Counts): Group[] {
  const values = new Set(
    counts.keys().flatMap((key) => key.includes("\n") ? [key.split("\n")[0]] : []),
  );
  return [...values].sort(compareNaturally).map((value) => {
    const count = (name: string): number => counts.get(`${value}\n${name}`) ?? 0;
    const statuses = STATUSES.filter(count).map((status) => [status, count(status)] as const);
    const total = sumOf(statuses, ([, count]) => count);
    return {
      value: value === NO_VALUE ? null : parseValue(value),
      total,
      solved: count("solved"),
      passed: count("passed"),
      share: count("passed") / total,
      meanOverPar: count(WITH_PAR) > 0 ? count(OVER_PAR) / count(WITH_PAR) : null,
      statuses: Object.fromEntries(statuses),
    };
  });
}

function groupTable(field: string, groups: readonly Group[], paint: Paint): string[] {
  const statuses = STATUSES.filter((status) => groups.some((group) => status in group.statuses));
  const hasPar = groups.some(({ meanOverPar }) => meanOverPar !== null);
  const rows = groups.map((
    { value, total, passed, share, meanOverPar, statuses: counts },
  ): Cell[] => [
    isGiven(value) ? textOf(value) : "(none)",
    total,
    ...statuses.map((status) => counts[status] ?? 0),
    passed,
    `${(100 * share).toFixed(1)}%`.padStart("100.0%".length),
    meanOverPar?.toFixed(1).padStart("over par".length),
  ]);
  const headings = [field, "total", ...statuses, "passed", " share", ...hasPar ? ["over par"] : []];
  return tableLines(headings, rows, paint);
}
