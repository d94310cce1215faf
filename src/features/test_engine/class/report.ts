import { capitalised, counted, firstFew, grouped, printable } from "../../../core/words.ts";
import { type CommandReport, PLAIN } from "../../../report/report.ts";
import { tableLines } from "../../../report/text.ts";
import {
  type Download,
  fullName,
  passedOverIn,
  studentColumns,
} from "../../../system/classroom/download.ts";
import { engineResult, unfitSentences, verdictLines } from "../report.ts";
import { bestExamples, type Exam, rulesOf } from "../run.ts";
import type { Setup, StudentResult } from "./student.ts";

export function classReport(exam: Exam, download: Download): CommandReport<StudentResult> {
  const rules = rulesOf(exam);
  const students = download.handIns.length;
  const columns = studentColumns(download);
  const remarks = (
    isCrowded: boolean,
  ): string[] => [...passedOverIn(download, isCrowded), ...unfitSentences(exam.unfit)];
  return {
    name: "test-engine",
    tellsFindings: true,
    mostShown: Infinity,
    body: (results, paint) => [
      ...tableLines(
        ["student", "passed", "status", "first fault"],
        results.map((one) => [fullName(one), one.passed, one.status, firstFault(one)]),
        paint,
      ),
      "",
      ...results.flatMap((one) =>
        one.doubts.map((doubt) => printable(`${fullName(one)}: ${doubt}`))
      ),
    ],
    closing: ({ total, failed, results }) =>
      [
        `Tested ${counted(total, "student")} on ${counted(rules.length, "rule")}: ` +
        `${grouped(total - failed)} passed them all`,
        ...total < students ? [`Stopped with ${grouped(students - total)} still to test`] : [],
        ...total > 0 && results.every(({ status }) => status === "no-answer" || status === "empty")
          ? ["No engine answered; if the command needs a file of yours, name it with `--with`"]
          : [],
        ...remarks(results.some(({ unread }) => unread.length > 0)),
      ].join(". "),
    leavesOut: ({ total }) => total < students || remarks(false).length > 0,

    table: {
      keepsText: true,
      headings: [...columns, ...rules, "passed", "total", "status", "reason"],
      row: ({ rules, passed, total, status, reason, ...student }) => [
        ...columns.map((name) => student[name]),
        ...rules.map(({ ok }) => Number(ok)),
        passed,
        total,
        status,
        reason?.replace(/\s*\n\s*/g, " / "),
      ],
    },

    testCases: (result) =>
      result.rules.map(({ rule, ok, kind = result.status, reason = result.reason }) => ({
        group: fullName(result),
        name: rule,
        file: result.file,
        failure: ok ? undefined : { message: reason, type: kind },
        details: ok ? [] : reason?.split("\n") ?? [],
      })),
  };
}

/** A compiler's first line says more than its exit code does. */
function firstFault({ reason, rules }: StudentResult): string {
  const [first, second] = reason?.split("\n") ?? [];
  return second ?? first ?? bestExamples(rules)[0]?.rule ?? "";
}

/** What one student is told. It names no file but their own and the teacher's. */
export function feedbackLines(result: StudentResult, { exam, command }: Setup): string[] {
  const { passed, total, status, reason, rules, file } = result;
  const shown = rules.filter(({ input }) => status === "tested" || input !== undefined)
    .map((verdict) => engineResult(verdict, exam.subject.game, command, file));
  return [
    `Your engine passed ${passed} of ${counted(total, "rule")}.`,
    "",
    ...reason ? [...capitalised(reason).split("\n").map(printable), ""] : [],
    ...status === "tested" && result.unread.length > 0
      ? [`Not read: ${printable(firstFew(result.unread))}`, ""]
      : [],
    ...verdictLines(shown, PLAIN),
  ];
}
