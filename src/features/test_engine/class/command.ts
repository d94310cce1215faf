import type { Arguments } from "../../../cli/arguments.ts";
import { Reporter } from "../../../cli/reporter.ts";
import { showProgress } from "../../../cli/runner.ts";
import { EXIT_INTERRUPTED, EXIT_OK } from "../../../core/user_error.ts";
import { counted, grouped } from "../../../core/words.ts";
import type { ProgramRunner } from "../../../system/child_process.ts";
import { readClass } from "../../../system/classroom/download.ts";
import { openFeedback } from "../../../system/classroom/feedback.ts";
import { exitOnSignals } from "../../../system/environment.ts";
import { expandWildcards } from "../../../system/paths.ts";
import type { Exam } from "../run.ts";
import { readSupplied } from "./layout.ts";
import { classReport, feedbackLines } from "./report.ts";
import { type StudentResult, testStudent } from "./student.ts";

/** `test-engine --class`. Returns the exit code. */
export async function testClass(
  args: Arguments,
  exam: Exam,
  runner: ProgramRunner,
  seconds: number,
): Promise<number> {
  const paths = args.all("class").flatMap(expandWildcards);
  const download = await readClass(paths);
  const { handIns, loose } = download;
  const supplied = (await Promise.all(args.all("with").map(readSupplied))).flat();
  const inputs = [...supplied, ...handIns.flatMap(({ files }) => files)].map(({ file }) => file);
  using reporter = await Reporter.open(
    args,
    classReport(exam, download),
    () => [...paths, ...inputs],
  );
  const folder = args.text("feedback");
  const tell = folder === undefined ? undefined : openFeedback(folder, paths, handIns);
  const command = args.positionals;
  const setup = { exam, runner, command, seconds, supplied, build: args.text("build") };

  const results: StudentResult[] = [];
  const ctrlC = Promise.withResolvers<undefined>();
  exitOnSignals(() => {
    runner[Symbol.dispose]();
    ctrlC.resolve(undefined);
  });
  async function testAll(): Promise<void> {
    for (const handIn of handIns) {
      const result = await Promise.race([ctrlC.promise, testStudent(setup, handIn)]);
      if (!result) return;
      results.push(result);
      tell?.(result, feedbackLines(result, setup));
    }
  }
  await showProgress(
    () => `${grouped(results.length)} of ${counted(handIns.length, "student")}`,
    testAll(),
  );

  const isWhole = results.length === handIns.length;
  reporter.addResults(results);
  await reporter.finish(isWhole, results.length, loose.length);
  return isWhole ? EXIT_OK : EXIT_INTERRUPTED;
}
