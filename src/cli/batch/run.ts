import { EXIT_FAILED, EXIT_INTERRUPTED, EXIT_OK } from "../../core/exit_codes.ts";
import { listed } from "../../core/words.ts";
import type { Result } from "../../operations/result.ts";
import { type Format, formatReport, FORMATS } from "../../report/formats.ts";
import { type CommandReport, type Report, summarise } from "../../report/report.ts";
import { PLAIN } from "../../report/style.ts";
import { dropWriteAccess } from "../../system/environment.ts";
import { guardOutput, type Input } from "../../system/input.ts";
import { stderr, stdout } from "../../system/streams.ts";
import { Signals, type Task, workThrough } from "../../workers/task.ts";
import type { Arguments, Options } from "../arguments.ts";
import { paintFor } from "../colour.ts";
import { GATHER_OPTIONS, type Gathered } from "./gather.ts";

export const JOBS_OPTION: Options = {
  jobs: { value: "N", help: "worker threads; by default, used only where they pay" },
};

export const BATCH_OPTIONS: Options = {
  format: { value: "FORMAT", help: listed(FORMATS) },
  json: { help: "short for `--format json`" },
  output: { value: "FILE", help: "write the report there, and the text report here" },
  ...GATHER_OPTIONS,
  ...JOBS_OPTION,
  stats: { help: "add timings" },
};

/** Below this many quick files, starting and warming up workers costs more than they save. */
const FILES_WORTH_WORKERS = 10_000;

export interface Batch<Settings, R extends Result> extends Gathered {
  readonly task: Task<Settings, R, Input>;
  readonly settings: Settings;
  readonly command: CommandReport<R>;
  /** Whether the task writes files. If not, it runs without the permission to. */
  readonly writes: boolean;
  /** Whether a file may take long, so that it needs progress and Ctrl-C. */
  readonly searches?: boolean;
  exitCode?(results: readonly R[]): number;
}

/** Runs a task on every input, writes the report, and returns the exit code. */
export async function runBatch<Settings, R extends Result>(
  args: Arguments,
  batch: Batch<Settings, R>,
): Promise<number> {
  const started = performance.now();
  const output = args.text("output") === "-" ? undefined : args.text("output");
  const format = chooseFormat(args, output);
  const paint = paintFor(args);
  const threads = threadCount(args);
  const save = output === undefined ? undefined : await openOutput(output, batch.inputs);
  if (!batch.writes) dropWriteAccess();

  const { replies: results, interrupted } = batch.searches
    ? await runLong(batch, threads)
    : { replies: await runQuick(batch, threads, args.has("jobs")), interrupted: false };
  const verdict = batch.exitCode?.(results) ??
    (results.every(({ ok }) => ok) ? EXIT_OK : EXIT_FAILED);
  // A run that was cut short must not pass for one that is well.
  const exitCode = verdict === EXIT_OK && interrupted ? EXIT_INTERRUPTED : verdict;
  const seconds = args.has("stats") ? Math.round(performance.now() - started) / 1000 : undefined;
  const summary = { ...summarise(results, batch.skipped), seconds };
  const report: Report<R> = { command: batch.command, ok: exitCode === EXIT_OK, summary, results };

  save?.(await formatReport(format, report, PLAIN));
  stdout.write(await formatReport(save ? "text" : format, report, paint));
  // These formats have no place to say what was left out.
  if (!save && batch.command.leavesOut?.(report) && ["csv", "junit", "sarif"].includes(format)) {
    stderr.write(`${batch.command.closing(report)}.\n`);
  }
  return exitCode;
}

export function threadCount(args: Arguments): number {
  return args.integer("jobs", 1, 256) ?? Math.min(navigator.hardwareConcurrency, 8);
}

/** Without `--format`, the name of the `--output` file decides. */
function chooseFormat(args: Arguments, output = ""): Format {
  const chosen = args.choice("format", FORMATS);
  if (chosen !== "json") args.exclusive("json", "format");
  if (args.has("json")) return "json";
  const extension = output.replace(/^.*\./s, "").toLowerCase().replace(/^xml$/, "junit");
  return chosen ?? FORMATS.find((format) => format === extension) ?? "text";
}

async function openOutput(
  output: string,
  inputs: readonly Input[],
): Promise<(text: string) => void> {
  guardOutput(output, inputs);
  return (await import("../../system/write_file.ts")).openForLater(output);
}

async function runLong<Settings, R extends Result>(
  { task, settings, inputs }: Batch<Settings, R>,
  threads: number,
): Promise<{ replies: R[]; interrupted: boolean }> {
  const { runSearches } = await import("./long_run.ts");
  return runSearches(task, settings, inputs, threads);
}

async function runQuick<Settings, R extends Result>(
  { task, settings, inputs }: Batch<Settings, R>,
  threads: number,
  requested: boolean,
): Promise<R[]> {
  const signals = new Signals();
  const work = await task.prepare(settings, signals);
  if (threads === 1 || inputs.length < (requested ? 2 : FILES_WORTH_WORKERS)) {
    return await workThrough(inputs, work);
  }
  // This thread takes the first share, and works on it while the others start.
  const portion = Math.ceil(inputs.length / threads);
  const { runInWorkers } = await import("../../workers/pool.ts");
  const spread = { threads: threads - 1, portion, signals };
  const shares = await Promise.all([
    runInWorkers(task, settings, inputs.slice(portion), spread),
    workThrough(inputs.slice(0, portion), work),
  ]);
  return shares.reverse().flat();
}
