import { clamp } from "../core/grid.ts";
import { LIMITS, MEBIBYTE } from "../core/limits.ts";
import {
  EXIT_BUG,
  EXIT_CUT_OFF,
  EXIT_FAILED,
  EXIT_INTERRUPTED,
  EXIT_OK,
  EXIT_UNDECIDED,
} from "../core/user_error.ts";
import { type NamedDraft, type Result, withoutExcerpts } from "../engine/result.ts";
import { type Piece, PieceMaker, type ReportForm } from "../report/piece.ts";
import type { CommandReport, Report } from "../report/report.ts";
import { dropPermission } from "../system/environment.ts";
import { countLevels, type Input, nameOf, type Selection } from "../system/input.ts";
import { LevelLoader } from "../system/load.ts";
import { infoOf } from "../system/read_file.ts";
import { stdout } from "../system/streams.ts";
import type { Signals, Task } from "../system/workers.ts";
import type { Arguments, Options } from "./arguments.ts";
import { GATHER_OPTIONS, type Gathered } from "./gather.ts";
import { openDestination, REPORT_OPTIONS, Reporter } from "./reporter.ts";
import { type Job, JOBS_OPTION, nextTurn, runJob, threadCount } from "./runner.ts";

export const BATCH_OPTIONS: Options = { ...REPORT_OPTIONS, ...GATHER_OPTIONS, ...JOBS_OPTION };

export interface Batch<Settings, R extends Result, Part = Selection> {
  readonly task: BatchTask<Settings, R, Part>;
  readonly settings: Settings;
  /** Whether the task writes files. If not, it runs without the permission to. */
  readonly writes?: boolean;
  /** Hears of each result as soon as it is known, in whatever order. It needs `amend`. */
  onResult?(result: R): void;
  /** Sees the results in order, and may change them or hold some back until the last call. */
  amend?(results: R[], isLast: boolean): R[];
  /** Throws if the whole report shows that the command line had a slip. */
  verify?(report: Report<R>): void;
}

/** Runs a task on every input, writes the report as it goes, and returns the exit code. */
export async function runBatch<Settings, R extends Result, Part>(
  args: Arguments,
  workload: Workload<Part>,
  { task, settings, writes, onResult, amend, verify }: Batch<Settings, R, Part>,
): Promise<number> {
  using destination = await openDestination(args, workload.inputs);
  if (!writes && !destination.file) dropPermission("write");
  const reporter = new Reporter(args, destination, task.report(settings));
  let [fileCount, lastFile, isLeft] = [0, "", false];
  const { interrupted, isCutOff } = await runJob(args, {
    ...workload,
    task,
    settings: { own: settings, form: amend ? undefined : destination.form },
    onReply: ({ results }) => results.forEach((result) => onResult?.(result)),
  }, async (first, run) => {
    for (let reply = first;; reply = await run(reply.rest)) {
      const { piece, results, files, rest } = reply;
      if (piece) reporter.add(piece);
      else if (amend) reporter.addResults(amend(results, false));
      fileCount += files.length - Number(files[0] === lastFile);
      lastFile = files.at(-1) ?? lastFile;
      if (rest.length === 0) return;
      if (stdout.closed) return void (isLeft = true);
      await nextTurn();
    }
  });
  if (amend) reporter.addResults(amend([], true));

  // A run that was cut short must not pass for one that is well.
  const { failed, errors, bugs } = reporter.sums;
  if (isCutOff || isLeft) return errors > 0 ? EXIT_FAILED : EXIT_CUT_OFF;
  // A level that fails with no error is one whose search gave no answer.
  const failure = bugs > 0
    ? EXIT_BUG
    : errors > 0 || args.has("strict")
    ? EXIT_FAILED
    : EXIT_UNDECIDED;
  const exitCode = failed > 0 ? failure : interrupted ? EXIT_INTERRUPTED : EXIT_OK;
  const report = await reporter.finish(exitCode === EXIT_OK, fileCount, workload.skipped);
  verify?.(report);
  return exitCode;
}

/** An `amend` for what can be done only with all the results at hand, such as sorting them. */
export function allAtOnce<R>(
  change: (results: R[]) => R[],
): (results: R[], isLast: boolean) => R[] {
  const held: R[][] = [];
  return (results, isLast) => held.push(results) && isLast ? change(held.flat()) : [];
}

const RESULTS_AT_A_TIME = 5_000;

/** Where results go. Nothing stands for a clean one that no report would list. */
export interface Results<R> {
  add(result: R | undefined): void;
  readonly isFull: boolean;
}

/** Checks part of an input. It may stop once `results` is full, and then returns what is left. */
export type Check<Part, R> = (part: Part, results: Results<R>) => Part | undefined;

/** What came of some parts: a piece of the report, or else the results themselves. */
interface Checked<Part, R extends Result> {
  readonly piece?: Piece<R>;
  readonly results: R[];
  /** The names of the inputs that gave a result. */
  readonly files: string[];
  readonly rest: Part[];
}

export interface BatchTask<Settings, R extends Result, Part = Selection>
  extends Task<{ own: Settings; form?: ReportForm }, Checked<Part, R>, readonly Part[]> {
  report(settings: Settings): CommandReport<R>;
}

export function batchTask<Settings, R extends Result, Part extends { input: Input } = Selection>(
  url: string,
  report: (settings: Settings) => CommandReport<R>,
  prepare: (settings: Settings, signals: Signals) => Check<Part, R>,
): BatchTask<Settings, R, Part> {
  return {
    url,
    report,
    prepare({ own, form }, signals) {
      const [command, check] = [report(own), prepare(own, signals)];
      return (parts) => {
        const maker = form && new PieceMaker(command, form);
        const [results, files, rest]: [R[], string[], Part[]] = [[], [], []];
        let name = "";
        const taker = {
          isFull: false,
          add(result: R | undefined): void {
            if (name !== files.at(-1)) files.push(name);
            if (maker) maker.add(result);
            else if (result) results.push(result);
            taker.isFull = maker?.isFull ?? results.length >= RESULTS_AT_A_TIME;
          },
        };
        for (const part of parts) {
          name = nameOf(part.input);
          const left = taker.isFull ? part : check(part, taker);
          if (left) rest.push(left);
        }
        return { piece: maker?.finish(), results, files, rest };
      };
    },
  };
}

/** A task that checks each selected level by itself, and gives any number of results for it. */
export function levelTask<Settings, R extends Result>(
  url: string,
  report: CommandReport<R>,
  check: (
    level: NamedDraft,
    settings: Settings,
    signals: Signals,
    selection: Selection,
  ) => Iterable<R | undefined>,
): BatchTask<Settings, R> {
  return batchTask(url, () => report, (settings, signals) => {
    const loader = new LevelLoader();
    return (selection, results) =>
      eachLevel(loader, selection, results, (level) => check(level, settings, signals, selection));
  });
}

export function eachLevel<R extends Result>(
  loader: LevelLoader,
  selection: Selection,
  results: Results<R>,
  check: (level: NamedDraft) => Iterable<R | undefined>,
): Selection | undefined {
  let shown = 0;
  for (const level of loader.selected(selection)) {
    if (results.isFull) return { ...selection, first: level.draft.index ?? 1 };
    for (const result of check(level)) {
      // Each level keeps its findings, but a picture with each of a million would fill memory.
      results.add(result && shown >= LIMITS.findingsPerFile ? withoutExcerpts(result) : result);
      shown += result?.diagnostics.length ?? 0;
    }
  }
}

/** The inputs of a batch, cut into the items of a job. */
export interface Workload<Part>
  extends Pick<Job<unknown, unknown, readonly Part[]>, "items" | "load" | "total" | "isSmall"> {
  inputs(): Iterable<Input>;
  readonly skipped: number;
}

/** Below this many quick files, or bytes, starting workers costs more than they save. */
const FILES_WORTH_WORKERS = 5_000;
const BYTES_WORTH_WORKERS = 4 * MEBIBYTE;
const SAMPLED_FILES = 16;
/** Quick files go to a thread some at a time, so that sending them costs little. */
const FILES_AT_A_TIME = 200;
const BYTES_AT_A_TIME = MEBIBYTE / 4;

/** Files that are each checked in a moment. */
export function quickWork(args: Arguments, { selections, skipped }: Gathered): Workload<Selection> {
  const bytes = meanSize(selections);
  const count = clamp(Math.floor(BYTES_AT_A_TIME / bytes), 1, FILES_AT_A_TIME);
  const isMany = args.has("jobs") || selections.length >= FILES_WORTH_WORKERS ||
    selections.length * bytes >= BYTES_WORTH_WORKERS;
  return {
    inputs: () => selections.map(({ input }) => input),
    skipped,
    items: Array.from(
      { length: Math.ceil(selections.length / count) },
      (_, i) => selections.slice(i * count, (i + 1) * count),
    ),
    load: isMany ? "many" : "few",
  };
}

/** Judges by a few files, since looking at each would cost a good part of checking it. */
function meanSize(selections: readonly Selection[]): number {
  const stride = Math.ceil(selections.length / SAMPLED_FILES);
  const sizes = selections.filter((_, i) => i % stride === 0)
    .map(({ input }) => typeof input === "string" && infoOf(input)?.size || 1);
  return sizes.reduce((sum, size) => sum + size / sizes.length, 0);
}

/** Levels that may each take long. `share` turns one that is alone into an item for each thread. */
export function searchWork(
  args: Arguments,
  { selections, skipped }: Gathered,
  share?: (level: Selection, threads: number) => Selection[],
): Workload<Selection> {
  const ends = selections.map(({ input, last }) => Math.min(last, countLevels(input)));
  const total = selections.reduce(
    (sum, { first, step }, i) => sum + Math.max(0, Math.floor((ends[i] - first) / step) + 1),
    0,
  );
  const threads = threadCount(args);
  function* items(): Generator<Selection[]> {
    for (const [i, { input, first, step }] of selections.entries()) {
      const shared = sharing(input);
      for (let index = first; index <= ends[i]; index += step) {
        const level = { input: shared, first: index, last: index, step };
        for (const part of share && total === 1 && threads > 1 ? share(level, threads) : [level]) {
          yield [part];
        }
      }
    }
  }
  const inputs = (): Input[] => selections.map(({ input }) => input);
  return { inputs, skipped, items: items(), load: "long", total };
}

/** Piped content goes to a worker with each of its parts, and shared memory is not copied. */
function sharing(input: Input): Input {
  if (typeof input === "string" || !(input.content instanceof Uint8Array)) return input;
  const content = new Uint8Array(new SharedArrayBuffer(input.content.length));
  content.set(input.content);
  return { ...input, content };
}
