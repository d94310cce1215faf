import { LIMITS } from "../core/limits.ts";
import { grouped, listed } from "../core/words.ts";
import type { Result } from "../engine/result.ts";
import { type Format, FORMATS, isWhole, streamedFormat, wholeReport } from "../report/formats.ts";
import { emptyPiece, mostShown, type Piece, PieceMaker, type ReportForm } from "../report/piece.ts";
import type { CommandReport, Report } from "../report/report.ts";
import { PLAIN, withTextWidth } from "../report/style.ts";
import { type Input, splitIndex } from "../system/input.ts";
import { fromRepositoryRoot } from "../system/paths.ts";
import { stderr, stdout } from "../system/streams.ts";
import type { Sink } from "../system/write_file.ts";
import type { Arguments, Options } from "./arguments.ts";
import { paintFor } from "./options.ts";
import { FORCE_OPTION, openOutputFor, outputPath, refuseInputs } from "./output.ts";
import { clearProgress, secondsSince } from "./runner.ts";

export const REPORT_OPTIONS: Options = {
  format: { value: "FORMAT", help: listed(FORMATS) },
  json: { help: "short for `--format json`" },
  output: { value: "FILE", help: "write the report there, and the text report here" },
  ...FORCE_OPTION,
  stats: { help: "add timings" },
};

/** Where a report goes, once that has been checked. */
export interface Destination extends Disposable {
  readonly form: ReportForm;
  readonly file?: Sink;
  readonly started: number;
}

/** Checks how and where to report before any work is done, and starts the clock. */
export async function openDestination(
  args: Arguments,
  inputs: () => Iterable<Input>,
): Promise<Destination> {
  const started = performance.now();
  const format = chooseFormat(args);
  const file = await openOutputFor(args, format, inputs);
  const form = { format, toFile: file !== undefined };
  return { form, file, started, [Symbol.dispose]: () => file?.[Symbol.dispose]() };
}

/** Writes a report from its pieces. */
export class Reporter<R extends Result> {
  readonly #args: Arguments;
  readonly #destination: Destination;
  readonly #command: CommandReport<R>;
  readonly #all: Piece<R> = emptyPiece();
  #hasStarted = false;
  /** The byte order mark: nothing until the text needs one, and empty once it is written. */
  #mark?: string;

  constructor(args: Arguments, destination: Destination, command: CommandReport<R>) {
    this.#args = args;
    this.#destination = destination;
    this.#command = command;
  }

  get sums(): Readonly<Piece<R>["sums"]> {
    return this.#all.sums;
  }

  addResults(results: Iterable<R>): void {
    const maker = new PieceMaker(this.#command, this.#destination.form);
    for (const result of results) maker.add(result);
    this.add(maker.finish());
  }

  add({ text, shown, kept, sums, counts, alsoRead }: Piece<R>): void {
    const all = this.#all;
    const most = mostShown(this.#command, this.#destination.form);
    for (const result of shown) if (all.shown.length < most) all.shown.push(result);
    for (const result of kept) all.kept.push(result);
    for (const name of Object.keys(sums) as (keyof typeof sums)[]) all.sums[name] += sums[name];
    for (const [name, count] of counts) all.counts.set(name, (all.counts.get(name) ?? 0) + count);
    for (const path of alsoRead) all.alsoRead.add(path);
    if (text !== "") this.#stream(text);
  }

  async finish(ok: boolean, files: number, skipped: number): Promise<Report<R>> {
    const args = this.#args, command = this.#command;
    const { form: { format }, file, started } = this.#destination;
    const { shown, kept, counts, alsoRead, sums: { total, failed, errors, warnings, showable } } =
      this.#all;
    const seconds = args.has("stats") ? secondsSince(started) : undefined;
    const summary = { files, errors, warnings, skipped, seconds };
    const unshown = showable - shown.length;
    const report = { command, ok, summary, total, failed, counts, results: shown, unshown };
    const paint = paintFor(args);
    if (file) {
      await refuseInputs(
        outputPath(args) ?? "",
        alsoRead.values().map((name) => splitIndex(name).path),
      );
    }

    if (isWhole(format)) {
      const pathOf = ["github", "sarif"].includes(format) ? fromRepositoryRoot() : undefined;
      // By this line a later run knows that it may replace the file.
      if (file && format === "text") this.#write(`Report of dozo ${command.name}\n\n`);
      const whole = format === "text" ? report : { ...report, results: kept, pathOf };
      for (const text of await wholeReport(format, whole, file ? PLAIN : paint)) this.#write(text);
    } else {
      if (!this.#hasStarted) this.#stream("");
      this.#write(streamedFormat(format)?.tail?.(report) ?? "");
    }
    file?.finish(this.#mark);
    if (file) (await wholeReport("text", report, paint)).forEach((text) => stdout.write(text));

    if (format === "sarif" && errors + warnings > LIMITS.sarifResults) {
      const most = grouped(LIMITS.sarifResults);
      stderr.write(
        `The SARIF report holds only ${most} findings, which is all that code scanning takes.\n`,
      );
    }
    // These formats have no place for totals, or to say what was left out.
    if (!file && !["text", "json", "github"].includes(format) && command.leavesOut?.(report)) {
      const lines =
        (): string[] => [...command.totals?.(report, PLAIN) ?? [], command.closing(report)];
      stderr.write(`${(await withTextWidth(lines)).join("\n")}.\n`);
    }
    return report;
  }

  #stream(results: string): void {
    const format = streamedFormat(this.#destination.form.format);
    const isFirst = !this.#hasStarted;
    this.#hasStarted = true;
    const text = isFirst
      ? (format?.head?.(this.#command) ?? "") + results.slice(format?.joint?.length)
      : results;
    if (format?.byteOrderMark && this.#mark === undefined && /[^\0-\x7f]/.test(text)) {
      this.#mark = isFirst ? "" : format.byteOrderMark;
      if (isFirst) this.#write(format.byteOrderMark);
    }
    this.#write(text);
  }

  #write(text: string): void {
    clearProgress();
    (this.#destination.file ?? stdout).write(text);
  }
}

/** Whether the report has a line for every result, and not only for those with findings. */
export function listsEveryResult(args: Arguments): boolean {
  return !["text", "github", "sarif"].includes(chooseFormat(args));
}

/** Without `--format`, the name of the `--output` file decides. */
export function chooseFormat(args: Arguments, formats = FORMATS): Format {
  const chosen = args.choice("format", formats);
  if (chosen !== "json") args.exclusive("json", "format");
  if (args.has("json")) return "json";
  const extension = outputPath(args)?.replace(/^.*\./s, "").toLowerCase()
    .replace(/^xml$/, "junit").replace(/^ndjson$/, "jsonl");
  return chosen ?? formats.find((format) => format === extension) ?? "text";
}
