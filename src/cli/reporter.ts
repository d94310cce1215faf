import { LIMITS } from "../core/limits.ts";
import { grouped, listed } from "../core/words.ts";
import type { Result } from "../engine/result.ts";
import { type Format, FORMATS, STREAMED } from "../report/formats.ts";
import { type Paint, PLAIN } from "../report/paint.ts";
import { emptyPiece, type Piece, PieceMaker, type ReportForm } from "../report/piece.ts";
import type { CommandReport, Report } from "../report/report.ts";
import { parseRef } from "../system/pack.ts";
import { fromRepositoryRoot } from "../system/paths.ts";
import { stderr, stdout } from "../system/streams.ts";
import type { Sink } from "../system/write_file.ts";
import { type Arguments, type Options, SHARED, under } from "./arguments.ts";
import { importLater, paintFor } from "./options.ts";
import { FORCE_OPTION, openOutputFor, outputPath, refuseInputs } from "./output.ts";
import { clearProgress, secondsSince } from "./runner.ts";

export const REPORT_OPTIONS: Options = under(SHARED.report, {
  "--format FORMAT": listed(FORMATS),
  "--json": "short for `--format json`",
  "--output FILE": "write the report there, and the text report here",
  ...FORCE_OPTION,
  "--stats": "add timings",
});

/** Beside a report that is streamed to a file, the text lists no more results than this. */
const MOST_SHOWN_BESIDE = 1_000;

type CiModule = typeof import("../report/ci.ts");

/** Writes a report from its pieces. */
export class Reporter<R extends Result> implements Disposable {
  readonly form: ReportForm;
  readonly #args: Arguments;
  readonly #command: CommandReport<R>;
  readonly #file?: Sink;
  readonly #all = emptyPiece<R>();
  readonly #started = performance.now();
  #hasStarted = false;
  /** The byte order mark still to be put in front: unset until one is needed, `""` once written. */
  #mark?: string;

  /** Checks how and where to report. Without `inputs`, `--output` is not for the report. */
  static async open<R extends Result>(
    args: Arguments,
    command: CommandReport<R>,
    inputs?: () => Iterable<string>,
  ): Promise<Reporter<R>> {
    const formats = command.markdown && [...FORMATS, "markdown" as const];
    const format = chooseFormat(args, formats, inputs !== undefined);
    return new Reporter(args, command, format, inputs && await openOutputFor(args, format, inputs));
  }

  private constructor(args: Arguments, command: CommandReport<R>, format: Format, file?: Sink) {
    const { mostShown = format in STREAMED ? MOST_SHOWN_BESIDE : Infinity } = command;
    this.form = { format, toFile: !!file, mostShown: file || format === "text" ? mostShown : 0 };
    [this.#args, this.#command, this.#file] = [args, command, file];
  }

  [Symbol.dispose](): void {
    this.#file?.[Symbol.dispose]();
  }

  get sums(): Readonly<Piece<R>["sums"]> {
    return this.#all.sums;
  }

  addResults(results: Iterable<R>): void {
    const maker = new PieceMaker(this.#command, this.form);
    for (const result of results) maker.add(result);
    this.add(maker.finish());
  }

  add({ text, shown, kept, sums, counts, alsoRead }: Piece<R>): void {
    const all = this.#all;
    for (const result of shown) if (all.shown.length < this.form.mostShown) all.shown.push(result);
    for (const result of kept) all.kept.push(result);
    for (const name of Object.keys(sums) as (keyof typeof sums)[]) all.sums[name] += sums[name];
    for (const [name, count] of counts) all.counts.add(name, count);
    for (const path of alsoRead) all.alsoRead.add(path);
    if (text !== "") this.#stream(text);
  }

  async finish(ok: boolean, files: number, skipped: number): Promise<void> {
    const args = this.#args, command = this.#command, file = this.#file, { format } = this.form;
    const { shown, kept, counts, alsoRead, sums: { total, failed, errors, warnings, showable } } =
      this.#all;
    const seconds = args.has("stats") ? secondsSince(this.#started) : undefined;
    const summary = { files, errors, warnings, skipped, seconds };
    const unshown = showable - shown.length;
    const report = { command, ok, summary, total, failed, counts, results: shown, unshown };
    const paint = paintFor(args);
    if (file) {
      const inputs = alsoRead.values().map((name) => parseRef(name).file);
      await refuseInputs(outputPath(args) ?? "", inputs);
    }
    if (format === "text") {
      // By this line a later run knows that it may replace the file.
      if (file) this.#write(`Report of dozo ${command.name}\n\n`);
      await writeText(report, file ? PLAIN : paint, (text) => this.#write(text));
    } else if (format === "markdown") {
      this.#write([...command.markdown?.(kept) ?? [], `${command.closing(report)}.\n`].join("\n"));
    } else if (format === "github" || format === "sarif" || format === "junit") {
      const { CI_REPORTS } = await importLater<CiModule>("../report/ci.ts", import.meta.url);
      this.#write(CI_REPORTS[format]({ ...report, results: kept }, fromRepositoryRoot()));
    } else {
      if (!this.#hasStarted) this.#stream("");
      this.#write(STREAMED[format]?.tail?.(report) ?? "");
    }
    file?.finish(this.#mark);
    if (file) await writeText(report, paint, stdout.write);

    if (format === "sarif" && errors + warnings > LIMITS.sarifResults) {
      const most = grouped(LIMITS.sarifResults);
      stderr.write(
        `The SARIF report holds only ${most} findings, which is all that code scanning takes.\n`,
      );
    }
    // These formats have no place for totals, or to say what was left out.
    if (!file && !["text", "json", "github"].includes(format) && command.leavesOut?.(report)) {
      const lines = [...command.totals?.(report, PLAIN) ?? [], command.closing(report)];
      stderr.write(`${lines.join("\n")}.\n`);
    }
  }

  #stream(results: string): void {
    const format = STREAMED[this.form.format];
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
    (this.#file ?? stdout).write(text);
  }
}

/** The report on a million levels can be longer than one string may be. */
const LINES_AT_A_TIME = 10_000;

async function writeText<R extends Result>(
  report: Report<R>,
  paint: Paint,
  write: (text: string) => void,
): Promise<void> {
  const { command, results, unshown, summary, ok } = report;
  // Laying text out needs a large package, and a clean run of `validate` has nothing to lay out.
  const layout = results.length > 0 && !command.tellsFindings &&
    await importLater<typeof import("../report/text.ts")>("../report/text.ts", import.meta.url);
  const lines = [
    ...layout ? layout.findingLines(results, paint) : [],
    ...command.body(results, paint, report),
    ...unshown > 0 ? [`And ${grouped(unshown)} more, which this text leaves out.`, ""] : [],
    ...command.totals?.(report, paint) ?? [],
    paint(ok ? "green" : "red", `${command.closing(report)}.`) +
    (summary.seconds === undefined ? "" : ` Took ${summary.seconds} s.`),
  ];
  for (let i = 0; i < lines.length; i += LINES_AT_A_TIME) {
    write(`${lines.slice(i, i + LINES_AT_A_TIME).join("\n")}\n`);
  }
}

/** Whether the report has a line for every result, and not only for those with findings. */
export function listsEveryResult(args: Arguments): boolean {
  return !["text", "concise", "github", "sarif"].includes(chooseFormat(args));
}

/** Without `--format`, the name of the `--output` file decides. */
export function chooseFormat(
  args: Arguments,
  formats: readonly Format[] = FORMATS,
  hasOutput = true,
): Format {
  const chosen = args.choice("format", formats);
  if (chosen !== "json") args.exclusive("json", "format");
  if (args.has("json")) return "json";
  const extension = outputPath(args)?.replace(/^.*\./s, "").toLowerCase()
    .replace(/^md$/, "markdown").replace(/^xml$/, "junit").replace(/^ndjson$/, "jsonl");
  return chosen ?? formats.find((format) => hasOutput && format === extension) ?? "text";
}
