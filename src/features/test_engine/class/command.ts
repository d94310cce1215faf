import type { Arguments } from "../../../cli/arguments.ts";
import { markClass, Weights } from "../../../cli/marking.ts";
import { showProgress } from "../../../cli/runner.ts";
import { counted, grouped } from "../../../core/words.ts";
import type { ProgramRunner } from "../../../system/child_process.ts";
import { readClass } from "../../../system/classroom/download.ts";
import { exitOnSignals } from "../../../system/environment.ts";
import { expandWildcards } from "../../../system/paths.ts";
import { type Exam, rulesOf } from "../run.ts";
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
