import { resolve, sep } from "node:path";
import type { ClassResult, Weights } from "../../../cli/marking.ts";
import { UserError } from "../../../core/user_error.ts";
import { firstFew } from "../../../core/words.ts";
import type { ProgramRunner } from "../../../system/child_process.ts";
import { type HandedFile, type HandIn, openHandIn } from "../../../system/classroom/download.ts";
import { engineOf } from "../judge.ts";
import { type Exam, rulesOf, type RuleVerdict, testEngine } from "../run.ts";
import { layOut, Scratch } from "./layout.ts";

/** How every student is tested. */
export interface Setup {
  readonly exam: Exam;
  readonly runner: ProgramRunner;
  readonly command: readonly string[];
  readonly seconds: number;
  readonly supplied: readonly HandedFile[];
  readonly weights: Weights;
  readonly build?: string;
}

export interface StudentResult extends ClassResult {
  /** Any status but `tested` says why no rule could be tested. */
  readonly status: "tested" | "empty" | "build-failed" | "hang" | "no-answer";
  readonly reason?: string;
  readonly rules: readonly RuleVerdict[];
}

type Outcome = Pick<StudentResult, "status" | "reason"> & { readonly verdicts?: RuleVerdict[] };

const BUILD_SECONDS = 120;
const BUILD_LINES = 12;
const LONGEST_CAUSE = 120;
/** Shrinking starts a program hundreds of times, and a student mends the first faults first. */
const MOST_SHRUNK = 3;

export async function testStudent(setup: Setup, handIn: HandIn): Promise<StudentResult> {
  const { exam, command, supplied, weights, build = "" } = setup;
  const { files, unread: unopened } = await openHandIn(handIn);
  using scratch = new Scratch();
  const suppliedPaths = supplied.map(({ path }) => path);
  const { placed, unused, rivals } = layOut(files, [build, ...command], suppliedPaths);
  const unread = [...unopened, ...unused, ...scratch.fill([...placed, ...supplied])];
  const { status, reason, verdicts = [] }: Outcome = files.length === 0
    ? { status: "empty", reason: "nothing was handed in" }
    : await buildIn(scratch.path, setup) ?? await testIn(scratch.path, setup);

  const reasonUnplayed = status === "tested"
    ? "not played until every other rule holds"
    : undefined;
  const rules = rulesOf(exam).map((rule): RuleVerdict =>
    verdicts.find((verdict) => verdict.rule === rule) ?? { rule, ok: false, reason: reasonUnplayed }
  );
  const score = weights.score(rules);
  const remarks = [
    status === "empty" && unread.length > 0 ? undefined : reason,
    status === "no-answer" && `the hand-in holds ${firstFew(placed.map(({ path }) => path))}`,
    status !== "tested" && unread.length > 0 && `not read: ${firstFew(unread)}`,
  ];
  const told = remarks.filter(Boolean).join(status === "build-failed" ? "\n" : "; ") || undefined;
  const damaged = status === "tested" && !score.ok && unopened.length > 0 &&
    `not read: ${firstFew(unopened)}`;
  // A wrong name for a file or a package keeps a right engine from starting.
  const unstarted = status !== "tested" && status !== "hang" && told?.split("\n", 2).join(": ");
  const doubts = [...rivals, damaged, unstarted].filter((doubt) => typeof doubt === "string");
  const { file, student, id, isLate: late = false } = handIn;
  return {
    file,
    game: exam.subject.game.name,
    diagnostics: [],
    student,
    id,
    late,
    status,
    reason: told,
    ...score,
    rules: weights.kept(rules),
    unread,
    review: doubts.length > 0,
    doubts,
  };
}

/** Runs `--build`, and returns an outcome only if that fails. */
async function buildIn(folder: string, { runner, build }: Setup): Promise<Outcome | undefined> {
  if (build === undefined) return undefined;
  // One stream keeps the start of what a compiler says, wherever it says it.
  const command = Deno.build.os === "windows"
    ? ["cmd", "/c", `(${build}) 2>&1`]
    : ["sh", "-c", `exec 2>&1; ${build}`];
  const program = { command, folder, seconds: () => BUILD_SECONDS };
  const { failure, output } = await runner.run(program, "");
  if (!failure) return undefined;
  const lines = withoutFolder(output, folder).trimEnd().split(/\r?\n/).slice(0, BUILD_LINES);
  const reason = [`the build failed: ${failure.reason}`, ...lines].join("\n").trimEnd();
  return { status: "build-failed", reason };
}

async function testIn(folder: string, { exam, runner, command, seconds }: Setup): Promise<Outcome> {
  const [program, ...args] = command;
  // A relative path such as `./main` or `bin/main` names a program in the student's folder.
  const isOwn = /^\.?[^./\\]*[/\\]/.test(program) && resolve(program) !== program;
  const path = isOwn ? resolve(folder, program) : program;
  const engine = engineOf(runner, [path, ...args], seconds, folder);
  try {
    const verdicts = (await testEngine(exam, engine, MOST_SHRUNK)).map((verdict) => ({
      ...verdict,
      errors: verdict.errors && withoutFolder(verdict.errors, folder),
    }));
    if (verdicts.length > 1) return { status: "tested", verdicts };
    const [{ kind, reason, errors }] = verdicts;
    if (kind === "hang") return { status: "hang", reason, verdicts };
    // The cause is the last line that is no part of a stack trace, nor Node's own signature.
    const cause = errors?.split("\n").findLast((line) => /^(?!Node\.js v)\S/.test(line))?.trim()
      .slice(0, LONGEST_CAUSE);
    return { status: "no-answer", reason: cause ? `${reason} (${cause})` : reason, verdicts };
  } catch (error) {
    // A program that is not the student's own is missing for everyone.
    if (!isOwn || !(error instanceof UserError)) throw error;
    return { status: "no-answer", reason: `${program} is missing, or cannot be started` };
  }
}

/** The scratch folder's name means nothing to a student, and differs from run to run. */
function withoutFolder(text: string, folder: string): string {
  return text.replaceAll(folder + sep, "");
}
