import type { Arguments } from "../../../cli/arguments.ts";
import { markClass, scoreText, Weights } from "../../../cli/marking.ts";
import { showProgress } from "../../../cli/runner.ts";
import { capitalised, counted, firstFew, grouped, printable } from "../../../core/words.ts";
import { PLAIN } from "../../../report/paint.ts";
import type { CommandReport } from "../../../report/report.ts";
import { tableLines } from "../../../report/text.ts";
import type { ProgramRunner } from "../../../system/child_process.ts";
import {
  type Download,
  fullName,
  passedOverIn,
  readClass,
} from "../../../system/classroom/download.ts";
import { exitOnSignals } from "../../../system/environment.ts";
import { expandWildcards } from "../../../system/paths.ts";
import { engineResult, unfitSentences, verdictLines } from "../report.ts";
import { bestExamples, type Exam, rulesOf } from "../run.ts";
import { readSupplied } from "./layout.ts";
import { type Setup, type StudentResult, testStudent } from "./student.ts";

/** `test-engine --class`. Returns the exit code. */
export async function testClass(
  args: Arguments,
  exam: Exam,
  runner: ProgramRunner,
  seconds: number,
): Promise<number> {
  const paths = args.all("class").flatMap(expandWildcards);
  const download = await readClass(paths), { handIns } = download;
  const supplied = (await Promise.all(args.all("with").map(readSupplied))).flat();
  const weights = new Weights(args, rulesOf(exam).map((_, i) => String(i + 1)));
  const [command, build] = [args.positionals, args.text("build")];
  const setup = { exam, runner, command, seconds, supplied, weights, build };
  return await markClass<StudentResult>(args, {
    download,
    handIns,
    paths,
    inputs: supplied.map(({ file }) => file),
    report: classReport(setup, download),
    feedback: (result) => feedbackLines(result, setup),
    async mark(take) {
      const ctrlC = Promise.withResolvers<undefined>();
      exitOnSignals(() => {
        runner[Symbol.dispose]();
        ctrlC.resolve(undefined);
      });
      let done = 0;
      async function testAll(): Promise<void> {
        for (; done < handIns.length; done++) {
          const result = await Promise.race([ctrlC.promise, testStudent(setup, handIns[done])]);
          if (!result) return;
          take(result);
        }
      }
      const progress = (): string => `${grouped(done)} of ${counted(handIns.length, "student")}`;
      await showProgress(progress, testAll());
      return done;
    },
  });
}

function classReport(setup: Setup, download: Download): CommandReport<StudentResult> {
  const { exam, weights } = setup;
  const rules = weights.kept(rulesOf(exam));
  const students = download.handIns.length;
  return {
    name: "test-engine",

    body: (results, paint) => [
      ...tableLines(
        ["student", "passed", "status", "first fault"],
        results.map((one) => [fullName(one), one.passed, one.status, firstFault(one)]),
        paint,
      ),
      "",
    ],
    closing: ({ total, failed, results }) =>
      [
        `Tested ${counted(total, "student")} on ${counted(rules.length, "rule")}: ` +
        `${grouped(total - failed)} passed them all`,
        ...total < students ? [`Stopped with ${grouped(students - total)} still to test`] : [],
        ...total > 0 && results.every(({ status }) => status === "no-answer" || status === "empty")
          ? ["No engine answered; if the command needs a file of yours, name it with `--with`"]
          : [],
        ...passedOverIn(download, results.some(({ unread }) => unread.length > 0)),
        ...unfitSentences(exam),
      ].join(". "),
    leavesOut: ({ total }) =>
      total < students || passedOverIn(download, false).length > 0 || exam.unfit.length > 0,

    table: {
      headings: [...rules, "passed", "total", "status", "reason"],
      row: ({ rules, passed, total, status, reason }) => [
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
function feedbackLines(result: StudentResult, { exam, command }: Setup): string[] {
  const { status, reason, rules, file } = result;
  const shown = rules.filter(({ input }) => status === "tested" || input !== undefined)
    .map((verdict) => engineResult(verdict, exam.subject.game, command, file));
  return [
    `Your engine passed ${scoreText(result, "rule")}.`,
    "",
    ...reason ? [...capitalised(reason).split("\n").map(printable), ""] : [],
    ...status === "tested" && result.unread.length > 0
      ? [`Not read: ${printable(firstFew(result.unread))}`, ""]
      : [],
    ...verdictLines(shown, PLAIN),
  ];
}
