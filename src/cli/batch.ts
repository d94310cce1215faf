// A batch checks many inputs, on as many threads as pay, and writes one report.

import { MEBIBYTE } from "../core/limits.ts";
import { clamp, sumOf } from "../core/numbers.ts";
import { EXIT_CUT_OFF, EXIT_FAILED, EXIT_OK, exitCodeOf } from "../core/user_error.ts";
import type { Result } from "../engine/result.ts";
import { dropPermission } from "../system/environment.ts";
import { filesOf, type Pack, type Selection } from "../system/pack.ts";
import { infoOf } from "../system/paths.ts";
import { stdout } from "../system/streams.ts";
import type { Arguments, Options } from "./arguments.ts";
import type { BatchTask } from "./batch_task.ts";
import { GATHER_OPTIONS, type Gathered } from "./gather.ts";
import { REPORT_OPTIONS, Reporter } from "./reporter.ts";
import { type Job, JOBS_OPTION, nextTurn, runJob, threadCount } from "./runner.ts";

export const BATCH_OPTIONS: Options = { ...REPORT_OPTIONS, ...GATHER_OPTIONS, ...JOBS_OPTION };

/** The inputs of a batch, cut into the items of a job. */
export interface Workload<Part>
  extends Pick<Job<unknown, unknown, readonly Part[]>, "items" | "load" | "total" | "isSmall"> {
  readonly pack: Pack;
  /** The files that `--output` must not replace. */
  inputs(): Iterable<string>;
  readonly skipped: readonly string[];
}

export interface Batch<Settings, R extends Result, Part> {
  readonly task: BatchTask<Settings, R, Part>;
  readonly settings: Settings;
  /** Whether the task writes files. If not, it runs without the permission to. */
  readonly writes?: boolean;
  /** Whether a result that is not ok has failed even with no error, and is not merely undecided. */
  readonly isStrict?: boolean;
  /** Gets each result as soon as it is known, in any order. It is called only with `amend` set. */
  onResult?(result: R): void;
  /** Sees the results in order, and may change them or hold some back until the last call. */
  amend?(results: R[], isLast: boolean): R[];
}

/** Runs a task on every input, writes the report as it goes, and returns the exit code. */
export async function runBatch<Settings, R extends Result, Part>(
  args: Arguments,
  workload: Workload<Part>,
  { task, settings, writes, isStrict, onResult, amend }: Batch<Settings, R, Part>,
): Promise<number> {
  using reporter = await Reporter.open(args, task.report(settings), workload.inputs);
  if (!writes && !reporter.form.toFile) dropPermission("write");
  let [fileCount, lastFile, isLeft] = [0, "", false];
  const { interrupted, isCutOff } = await runJob(args, {
    ...workload,
    task,
    settings: { own: settings, pack: workload.pack.setup, form: amend ? undefined : reporter.form },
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
  if (isCutOff || isLeft) return reporter.sums.errors > 0 ? EXIT_FAILED : EXIT_CUT_OFF;
  const exitCode = exitCodeOf(reporter.sums, interrupted, isStrict);
  await reporter.finish(exitCode === EXIT_OK, fileCount, workload.skipped.length);
  return exitCode;
}

/** An `amend` for what can be done only with all the results at hand, such as sorting them. */
export function allAtOnce<R>(
  change: (results: R[]) => R[],
): (results: R[], isLast: boolean) => R[] {
  const held: R[][] = [];
  return (results, isLast) => held.push(results) && isLast ? change(held.flat()) : [];
}

/** Below this many quick files, or bytes, starting workers costs more than they save. */
const FILES_WORTH_WORKERS = 5_000;
const BYTES_WORTH_WORKERS = 4 * MEBIBYTE;
const SAMPLED_FILES = 16;
/** Quick files go to a thread some at a time, so that sending them costs little. */
const FILES_AT_A_TIME = 200;
const BYTES_AT_A_TIME = MEBIBYTE / 4;

/** Files that are each checked in a moment. */
export function quickWork(
  args: Arguments,
  { pack, selections, skipped }: Gathered,
): Workload<Selection> {
  // Looking at each file would cost a good part of checking it, so a few stand for all.
  const stride = Math.ceil(selections.length / SAMPLED_FILES);
  const sizes = selections.filter((_, i) => i % stride === 0).map(({ file }) =>
    infoOf(file)?.size || 1
  );
  const bytes = sumOf(sizes, (size) => size / sizes.length);
  const count = clamp(Math.floor(BYTES_AT_A_TIME / bytes), 1, FILES_AT_A_TIME);
  const isMany = args.has("jobs") || selections.length >= FILES_WORTH_WORKERS ||
    selections.length * bytes >= BYTES_WORTH_WORKERS;
  const items = Array.from(
    { length: Math.ceil(selections.length / count) },
    (_, i) => selections.slice(i * count, (i + 1) * count),
  );
  return { pack, inputs: () => filesOf(selections), skipped, items, load: isMany ? "many" : "few" };
}

/** Levels that may each take long. `share` turns one that is alone into an item for each thread. */
export function searchWork(
  args: Arguments,
  { pack, selections, skipped }: Gathered,
  share?: (level: Selection, threads: number) => Selection[],
): Workload<Selection> {
  const total = pack.countSelected(selections);
  const threads = threadCount(args);
  function* items(): Generator<Selection[]> {
    for (const { file, first, last, step } of selections) {
      for (let index = first; index <= Math.min(last, pack.count(file)); index += step) {
        const level = { file, first: index, last: index, step };
        for (const part of share && total === 1 && threads > 1 ? share(level, threads) : [level]) {
          yield [part];
        }
      }
    }
  }
  return { pack, inputs: () => filesOf(selections), skipped, items: items(), load: "long", total };
}
