import { counted, firstFew, grouped, printable, wrap } from "../../core/words.ts";
import type { Cell, CommandReport, Paint } from "../../report/report.ts";
import { displayWidth, tableLines } from "../../report/text.ts";
import {
  type Download,
  fullName,
  passedOverIn,
  studentColumns,
} from "../../system/classroom/download.ts";
import type { GradeResult, Mark } from "./run.ts";

/** If the levels' names take more columns than this, the table has numbers for headings. */
const WIDEST_HEADINGS = 60;
const MOST_UNREAD = 20;
const SIGNS: Readonly<Record<string, string>> = { missing: "-", invalid: "!" };
const LEGEND =
  "A number is the moves of a pass. x did not pass, ! could not be played, - is missing.";

/** `leftOut` counts the levels that were not graded. */
export function gradeReport(
  levels: readonly string[],
  leftOut: number,
  download: Download,
): CommandReport<GradeResult> {
  const columns = studentColumns(download);
  return {
    name: "grade",
    tellsFindings: true,
    mostShown: Infinity,
    body: (results, paint) => [
      ...missLines(results, paint),
      ...gradebookLines(levels, results, paint),
      "",
    ],
    count: ({ passed }, add) => add("passed", passed),
    closing({ results, total, counts }) {
      return [
        `Graded ${counted(total, "student")} on ${counted(levels.length, "level")}: ` +
        `${grouped(counts.get("passed") ?? 0)} of ${grouped(total * levels.length)} passed`,
        ...passedOverIn(download, results.some(hasRivalScripts)),
        ...leftOut > 0 ? [`Left out ${counted(leftOut, "level")} for two players`] : [],
      ].join(". ");
    },
    leavesOut: ({ summary }) => summary.skipped + download.earlierAttempts + leftOut > 0,

    table: {
      keepsText: true,
      headings: [...columns, ...levels, "passed", "total", "reasons"],
      row: ({ levels, passed, total, ...student }) => [
        ...columns.map((name) => student[name]),
        ...levels.map(({ ok }) => Number(ok)),
        passed,
        total,
        levels.flatMap(({ level, reason }) => reason ? `${level}: ${reason}` : []).join(" | "),
      ],
    },

    testCases: ({ levels, file, ...student }) =>
      levels.map(({ level, status, reason, script }) => ({
        group: fullName(student),
        name: level,
        file: script ?? file,
        failure: reason ? { message: reason, type: status } : undefined,
        details: reason ? [reason] : [],
      })),
  };
}

/** What one student is told. It names no file but their own. */
export function feedbackLines({ levels, passed, total, unread }: GradeResult): string[] {
  return [
    `You passed ${passed} of ${counted(total, "level")}.`,
    "",
    ...levels.map(({ level, reason, moves }) =>
      printable(`${level}: ${reason ?? `passed in ${counted(moves ?? 0, "move")}`}`)
    ),
    "",
    ...unread.length > 0 ? [`Not played: ${printable(firstFew(unread, MOST_UNREAD))}`] : [],
  ];
}

function hasRivalScripts({ levels }: GradeResult): boolean {
  return levels.some(({ status, script }) => status === "invalid" && script === null);
}

function missLines(results: readonly GradeResult[], paint: Paint): string[] {
  return results.filter(({ ok }) => !ok).flatMap(({ levels, ...student }) => [
    paint("bold", printable(fullName(student))),
    ...levels.flatMap(({ level, reason }) => reason ? printable(`  ${level}: ${reason}`) : []),
    "",
  ]);
}

function gradebookLines(
  levels: readonly string[],
  results: readonly GradeResult[],
  paint: Paint,
): string[] {
  const isNumbered = displayWidth(levels.join("  ")) > WIDEST_HEADINGS;
  const cellOf = ({ ok, status, moves }: Mark): Cell => ok ? moves : SIGNS[status] ?? "x";
  const passes = levels.map((_, i) => results.filter((result) => result.levels[i].ok).length);
  const rows = [
    ...results.map((
      { levels, passed, ...student },
    ) => [fullName(student), ...levels.map(cellOf), passed]),
    ["passed", ...passes, passes.reduce((a, b) => a + b)],
  ];
  const headings = isNumbered ? levels.map((_, i) => String(i + 1)) : levels;
  const table = tableLines(["student", ...headings, "passed"], rows, paint);
  const key = isNumbered
    ? wrap(printable(levels.map((name, i) => `${i + 1}=${name}`).join("  ")), 100)
    : [];
  return [
    ...table.slice(0, -1),
    paint("bold", table[rows.length]),
    "",
    ...[...key, LEGEND].map((line) => paint("dim", line)),
  ];
}
