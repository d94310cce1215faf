import { scoreText } from "../../cli/marking.ts";
import { sumOf } from "../../core/numbers.ts";
import { counted, firstFew, grouped, printable, wrap } from "../../core/words.ts";
import type { Paint } from "../../report/paint.ts";
import type { Cell, CommandReport } from "../../report/report.ts";
import { displayWidth, tableLines } from "../../report/text.ts";
import { type Download, fullName, passedOverIn } from "../../system/classroom/download.ts";
import type { GradeResult, Mark } from "./run.ts";

/** If the levels' names take more columns than this, the table has numbers for headings. */
const WIDEST_HEADINGS = 60;
const MOST_UNREAD = 20;
const MOST_ROWS_SHOWN = 60;
const SIGNS: Readonly<Record<string, string>> = { missing: "-", invalid: "!" };
const LEGEND =
  "A number is the moves of a pass. x did not pass, ! could not be played, - is missing.";

/** `remarks` tell of the files and levels that were not graded. */
export function gradeReport(
  levels: readonly string[],
  remarks: readonly string[],
  download: Download,
): CommandReport<GradeResult> {
  return {
    name: "grade",
    body: (results, paint) => [
      ...missLines(results, paint),
      ...gradebookLines(levels, results, paint),
      "",
    ],
    count: ({ passed }, add) => add("passed", passed),
    closing({ results, total, counts }) {
      return [
        `Graded ${counted(total, "student")} on ${counted(levels.length, "level")}: ` +
        `${grouped(counts.of("passed"))} of ${grouped(total * levels.length)} passed`,
        ...passedOverIn(download, results.some(hasRivalScripts)),
        ...remarks,
      ].join(". ");
    },
    leavesOut: ({ summary }) => summary.skipped + download.earlierAttempts + remarks.length > 0,
    table: {
      headings: [...levels, "passed", "total", "reasons"],
      row: ({ levels, passed, total }) => [
        ...levels.map(({ ok }) => Number(ok)),
        passed,
        total,
        levels.filter(({ ok }) => !ok).map(reasonLine).join(" | "),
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

export function reasonLine({ level, reason, moves }: Mark): string {
  return `${level}: ${reason ?? `passed in ${counted(moves ?? 0, "move")}`}`;
}

/** What one student is told. It names no file but their own. */
export function feedbackLines({ levels, unread, ...score }: GradeResult): string[] {
  return [
    `You passed ${scoreText(score, "level")}.`,
    "",
    ...levels.flatMap((mark) => [printable(reasonLine(mark)), ...endLines(mark)]),
    "",
    ...unread.length > 0 ? [`Not played: ${printable(firstFew(unread, MOST_UNREAD))}`] : [],
  ];
}

/** Where a script that did not pass has ended, and what it has left. */
function endLines({ board, moves, remaining, score = 0, maxScore = 0 }: Mark): string[] {
  if (!board) return [];
  const left = remaining
    ? `, with ${counted(remaining, "box")} left`
    : maxScore > score
    ? `, with coins worth ${grouped(maxScore - score)} left`
    : "";
  const rows = board.length <= MOST_ROWS_SHOWN ? board.map((row) => `    ${row}`.trimEnd()) : [];
  return [`  It ended after ${counted(moves ?? 0, "move")}${left}.`, ...rows];
}

function hasRivalScripts({ levels }: GradeResult): boolean {
  return levels.some(({ status, script }) => status === "invalid" && script === null);
}

function missLines(results: readonly GradeResult[], paint: Paint): string[] {
  return results.filter(({ ok }) => !ok).flatMap(({ levels, ...student }) => [
    paint("bold", printable(fullName(student))),
    ...levels.filter(({ ok }) => !ok).map((mark) => printable(`  ${reasonLine(mark)}`)),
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
  const isWeighed = results.some(({ points, passed }) => points !== passed);
  const rows = [
    ...results.map((one) => [fullName(one), ...one.levels.map(cellOf), one.passed, one.points]),
    ["passed", ...passes, sumOf(passes, Number), undefined],
  ];
  const names = isNumbered ? levels.map((_, i) => String(i + 1)) : levels;
  const headings = ["student", ...names, "passed", ...isWeighed ? ["points"] : []];
  const table = tableLines(headings, rows.map((row) => row.slice(0, headings.length)), paint);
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
