import { sumOf } from "../../../core/numbers.ts";
import { compareNaturally, counted, grouped } from "../../../core/words.ts";
import { isGiven, parseValue, textOf } from "../../../formats/record.ts";
import type { Paint } from "../../../report/paint.ts";
import {
  type Cell,
  type CommandReport,
  type Counts,
  resultTable,
  type Table,
} from "../../../report/report.ts";
import { tableLines } from "../../../report/text.ts";
import { PLAYED_HEADINGS, playedCells, traceLines } from "../report.ts";
import { type AttemptResult, STATUSES, TALLY } from "./attempt.ts";
import { type PassAt, passAt } from "./pass_at.ts";

/** A text report lists no more failures than this. The other formats have them all. */
const MOST_FAILURES = 20;
const HEADINGS = ["line", "id", ...PLAYED_HEADINGS, "passed", "script"];

// Threads send only named counts, so a group's totals are counts too. A name has two or three lines:
// the group's labels as JSON, a status or one of the words below, and for some a detail.

/** The solutions whose level has a par, and the sum of their moves over it. */
const [WITH_PAR, OVER_PAR] = ["with par", "over par"];
/** With a level's id as the detail, these count the attempts at that level, for pass@k. */
const [TRIED, PASSED] = ["tried", "passed"];
/** Its detail is the labels as a record had them, so that a report gives `1` back and not `"1"`. */
const TYPED = "typed";

export interface ReportSettings {
  readonly groupBy: readonly string[];
  readonly passAt: readonly number[];
  readonly lost: boolean;
  /** The other fields that get a column each. A later record may have more. */
  readonly columns: readonly string[];
}

interface Group {
  readonly value: unknown;
  readonly total: number;
  readonly solved: number;
  /** The attempts that met their expectation, and their share of all. */
  readonly passed: number;
  readonly share: number;
  /** Of the solutions whose level has a par. */
  readonly meanOverPar: number | null;
  readonly statuses: Readonly<Record<string, number>>;
  readonly passAt?: readonly PassAt[];
}

export function attemptsReport(settings: ReportSettings): CommandReport<AttemptResult> {
  const { groupBy, passAt, lost, columns } = settings;
  const hasTotals = groupBy.length + passAt.length > 0;
  return {
    name: "replay",
    label: ({ file, line, id }) => `${file}:${line}${id === null ? "" : ` (${textOf(id)})`}`,
    count(result, add) {
      const { status, par, moves } = result;
      add(status);
      if (result.lost) add("lost");
      const { values, level } = result[TALLY] ?? {};
      if (!values) return;
      // One file's `1` is another's `"1"`, and a spreadsheet has "" for `null`.
      const group = JSON.stringify(
        values.map((value) => isGiven(value) ? textOf(value).trim() : ""),
      );
      if (values.some((value) => isGiven(value) && typeof value !== "string")) {
        add(`${group}\n${TYPED}\n${JSON.stringify(values)}`);
      }
      add(`${group}\n${status}`);
      if (result.passed) add(`${group}\n${PASSED}`);
      if (level) add(`${group}\n${TRIED}\n${level}`);
      if (level && result.passed) add(`${group}\n${PASSED}\n${level}`);
      if (status !== "solved" || par === null) return;
      add(`${group}\n${WITH_PAR}`);
      add(`${group}\n${OVER_PAR}`, moves - par);
    },
    alsoRead: ({ level, game }) => game && level || undefined,
    shows: ({ ok, trace }) => !ok || trace !== undefined,
    mostShown: MOST_FAILURES,
    body: (results, paint) =>
      results.flatMap((result) => traceLines(result, `line ${result.line}`, paint)),
    totals: ({ counts }, paint) =>
      hasTotals ? [...groupTable(settings, groupsOf(counts, passAt), paint), ""] : [],
    fields: ({ counts, summary }) =>
      groupBy.length > 0
        ? { groups: groupsOf(counts, passAt) }
        : { summary: { ...summary, passAt: groupsOf(counts, passAt)[0]?.passAt } },
    closing({ total, failed, counts }) {
      const unmet = failed - counts.of("invalid");
      const statuses = counts.named(STATUSES).join(", ") || "nothing to do";
      return `Replayed ${counted(total, "attempt")}: ${statuses}` +
        (lost ? `; ${grouped(counts.of("lost"))} lost` : "") +
        (unmet > 0 ? `; ${grouped(unmet)} not as expected` : "");
    },
    leavesOut: () => hasTotals,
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
      const rest = extra.size > 0 ? textOf(Object.fromEntries(extra)) : undefined;
      return [...usual.row(result), ...cells, rest];
    },
  };
}

function groupsOf(counts: Counts, ks: readonly number[]): Group[] {
  const names = counts.keys().filter((name) => name.includes("\n")).map((name) => name.split("\n"));
  const groups = [...Map.groupBy(names, ([group]) => group)];
  groups.sort(([a], [b]) => compareLabels(JSON.parse(a), JSON.parse(b)));
  return groups.map(([group, own]) => {
    const count = (...parts: string[]): number => counts.of([group, ...parts].join("\n"));
    const [, , typed = group] = own.find(([, kind]) => kind === TYPED) ?? [];
    const values = (parseValue(typed) as unknown[]).map((value) => isGiven(value) ? value : null);
    const levels = own.filter(([, kind]) => kind === TRIED)
      .map(([, , level]) => ({ tried: count(TRIED, level), passed: count(PASSED, level) }));
    const statuses = STATUSES.filter((status) => count(status) > 0);
    const total = sumOf(statuses, count);
    return {
      value: values.length === 1 ? values[0] : values,
      total,
      solved: count("solved"),
      passed: count(PASSED),
      share: count(PASSED) / total,
      meanOverPar: count(WITH_PAR) > 0 ? count(OVER_PAR) / count(WITH_PAR) : null,
      statuses: Object.fromEntries(statuses.map((status) => [status, count(status)])),
      passAt: ks.length > 0 ? ks.map((k) => passAt(k, levels)) : undefined,
    };
  });
}

/** Numbers go by their value, so that a temperature of 0.25 comes before 0.7. */
function compareLabels(a: readonly string[], b: readonly string[]): number {
  const orders = a.map((own, i) => Number(own) - Number(b[i]) || compareNaturally(own, b[i]));
  return orders.find(Boolean) ?? 0;
}

function percent(share: number | null): string {
  return `${(100 * (share ?? 0)).toFixed(1)}%`;
}

function groupTable(
  { groupBy, passAt: ks }: ReportSettings,
  groups: readonly Group[],
  paint: Paint,
): string[] {
  const statuses = STATUSES.filter((status) => groups.some((group) => status in group.statuses));
  const hasPar = groups.some(({ meanOverPar }) => meanOverPar !== null);
  const label = (value: unknown): string => isGiven(value) ? textOf(value) : "(none)";
  const aligned = (share: number): string => percent(share).padStart("100.0%".length);
  const rows = groups.map(({ value, passAt = [], ...group }): Cell[] => [
    ...(groupBy.length === 1 ? [value] : value as unknown[]).map(label),
    group.total,
    ...statuses.map((status) => group.statuses[status] ?? 0),
    group.passed,
    aligned(group.share),
    ...hasPar ? [group.meanOverPar?.toFixed(1).padStart("over par".length)] : [],
    ...passAt.map(({ share, low, high }) =>
      share === null ? "-" : `${aligned(share)} (${percent(low)} to ${percent(high)})`
    ),
  ]);
  const headings = [
    ...groupBy,
    "total",
    ...statuses,
    "passed",
    " share",
    ...hasPar ? ["over par"] : [],
    ...ks.map((k) => `pass@${k}`),
  ];
  const notes = ks.flatMap((k, i) => {
    const leftOut = sumOf(groups, ({ passAt = [] }) => passAt[i].leftOut);
    return leftOut > 0
      ? `pass@${k} leaves out ${counted(leftOut, "level")} with fewer than ${k} attempts.`
      : [];
  });
  return [
    ...tableLines(headings, rows, paint),
    ...ks.length > 0 ? ["", "The brackets hold 95% intervals.", ...notes] : [],
  ];
}
