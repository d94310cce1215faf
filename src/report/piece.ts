import { MEBIBYTE } from "../core/limits.ts";
import type { Result } from "../engine/result.ts";
import { OPERATION_RULES } from "../engine/rules.ts";
import { type Format, STREAMED } from "./formats.ts";
import { type CommandReport, Counts, type StreamedFormat } from "./report.ts";

/** How a run reports: in which format, and whether to a file, with text on the terminal too. */
export interface ReportForm {
  readonly format: Format;
  readonly toFile: boolean;
  /** How many results the text report lists at most. */
  readonly mostShown: number;
}

/** A piece ends at so many characters, so that no thread holds a long report. */
const PIECE_LENGTH = MEBIBYTE;

/** All that a report needs of some results. The thread that has them makes it, and sends it on. */
export interface Piece<R extends Result> {
  /** In a streamed format: the encoded results, each with the format's `joint` before it. */
  text: string;
  /** `shown` is for the text report, and `kept` for other formats that are written at the end. */
  readonly shown: R[];
  readonly kept: R[];
  readonly sums: Record<"total" | "failed" | "errors" | "warnings" | "bugs" | "showable", number>;
  readonly counts: ReadonlyMap<string, number>;
  readonly alsoRead: Set<string>;
}

export class PieceMaker<R extends Result> {
  readonly #piece = emptyPiece<R>();
  readonly #command: CommandReport<R>;
  readonly #form: ReportForm;
  readonly #streamed: StreamedFormat | undefined;

  constructor(command: CommandReport<R>, form: ReportForm) {
    this.#command = command;
    this.#form = form;
    this.#streamed = STREAMED[form.format];
  }

  get isFull(): boolean {
    return this.#piece.text.length >= PIECE_LENGTH;
  }

  /** `undefined` counts a clean result that the report does not list. */
  add(result: R | undefined): void {
    const piece = this.#piece, { sums } = piece;
    const command = this.#command, streamed = this.#streamed;
    const { format, toFile, mostShown } = this.#form;
    sums.total++;
    if (!result) return;
    const { ok, diagnostics } = result;
    if (!ok) sums.failed++;
    for (const { severity, rule } of diagnostics) {
      sums[severity === "error" ? "errors" : "warnings"]++;
      if (rule === OPERATION_RULES.internalError.id) sums.bugs++;
    }
    command.count?.(result, piece.counts.add);
    const read = toFile && command.alsoRead?.(result);
    if (read) piece.alsoRead.add(read);
    if (command.shows?.(result) !== false && sums.showable++ < mostShown) piece.shown.push(result);
    const listsAll = format === "junit" || format === "markdown";
    if (streamed) piece.text += (streamed.joint ?? "") + streamed.encode(result, command);
    else if (format !== "text" && (listsAll || diagnostics.length > 0)) piece.kept.push(result);
  }

  finish(): Piece<R> {
    const { text } = this.#piece;
    return { ...this.#piece, text: this.#streamed?.escape?.(text) ?? text };
  }
}

export function emptyPiece<R extends Result>(): Piece<R> & { readonly counts: Counts } {
  const sums = { total: 0, failed: 0, errors: 0, warnings: 0, bugs: 0, showable: 0 };
  return { text: "", shown: [], kept: [], sums, counts: new Counts(), alsoRead: new Set() };
}
