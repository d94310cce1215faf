// A learning platform's own sheet of students, and the same sheet with marks in it.

import { Buffer } from "node:buffer";
import { parse } from "npm:csv-parse@7.0.3/sync";
import { type Edit, Findings } from "../../core/finding.ts";
import { MEBIBYTE } from "../../core/limits.ts";
import { UserError } from "../../core/user_error.ts";
import { listed, quoted } from "../../core/words.ts";
import { decodeText, encodeLike, textBytes } from "../../formats/text/encoding.ts";
import { applyEdits, type Range, Source } from "../../formats/text/source.ts";
import { readStream } from "../read_file.ts";
import type { HandIn } from "./download.ts";
import type { Platform } from "./platforms.ts";

/** How a platform lays out its sheet. Headings match in any case. */
interface Layout {
  readonly platform: Platform;
  /** What a message calls the columns that are looked for. */
  readonly columns: string;
  /** The heading of the students' column, and what a cell or a hand-in is known by there. */
  readonly students: RegExp;
  keyOf(text: string): string | undefined;
  /** A column that takes marks. Its first group is the assignment's name. */
  readonly marks: RegExp;
  fullMarks(heading: string, column: number, row: Row, sheet: Roster): string | undefined;
  readonly comments?: RegExp;
}

const LAYOUTS: readonly Layout[] = [{
  platform: "Moodle",
  columns: "`Identifier`, `Grade` and `Maximum grade`",
  students: /^identifier$/i,
  keyOf: (text) => /\d+$/.exec(text)?.[0],
  marks: /^(grade)$/i,
  fullMarks: (_heading, _column, row, sheet) => sheet.cellUnder(/^maximum grade$/i, row)?.text,
  comments: /^feedback comments$/i,
}, {
  platform: "Canvas",
  columns: "`ID` and one like `Week 1 (71)`",
  students: /^id$/i,
  keyOf: (text) => Number(text) > 0 ? String(Number(text)) : undefined,
  marks: /^(.*) \(\d+\)$/s,
  fullMarks: (_heading, column, _row, { rows }) =>
    rows.find((row) => row.some(({ text }) => /points\s+possible/i.test(text)))?.[column]?.text,
}, {
  platform: "Blackboard",
  columns: "`Username` and one like `Week 1 [Total Pts: 4 Score] |123`",
  students: /^username$/i,
  keyOf: (text) => text.toLowerCase() || undefined,
  marks: /^(.*?) *\[Total Pts: [\d.,]+(?: Score)?\] *\|\d+$/is,
  fullMarks: (heading) => /([\d.,]+)[^[\d]*\] *\|\d+$/.exec(heading)?.[1],
}];

/** Blackboard writes these where work has come in and has no mark. */
const NO_MARK = /^(|-|needs (grading|marking)|in progress)$/i;
const SEPARATORS = [",", ";", "\t"];
const MOST_BYTES = 32 * MEBIBYTE;

/** A cell's text, and the bytes that it is written in. */
interface SheetCell extends Range {
  readonly text: string;
}

type Row = readonly SheetCell[];

/** What goes in a student's row. `share` is from 0 to 1. */
export interface RosterEntry {
  readonly share: number;
  readonly feedback: readonly string[];
}

export class Roster {
  readonly platform: Platform;
  /** Those below the headings. */
  readonly rows: readonly Row[];
  readonly #file: Uint8Array;
  readonly #text: Uint8Array;
  readonly #layout: Layout;
  readonly #headings: Row;
  readonly #column: number;
  readonly #separator: string;
  readonly #students: Map<string | undefined, Row[]>;

  /**
   * `wanted` names the column of marks.
   *
   * @throws {UserError} unless it is a sheet in which each student can get a mark.
   */
  constructor(readonly path: string, wanted?: string) {
    const file = readStream(path, MOST_BYTES), findings = new Findings();
    const text = textBytes(file, MOST_BYTES, findings);
    if (!text || !(file instanceof Uint8Array)) {
      throw new UserError(
        `${path}: ${findings.list()[0].message}`,
        "name the platform's own download, or save it as CSV",
      );
    }
    const { layout, separator, rows: [headings, ...rows] } = findSheet(path, text);
    [this.#file, this.#text, this.#layout, this.#separator] = [file, text, layout, separator];
    [this.platform, this.#headings, this.rows] = [layout.platform, headings, rows];
    this.#column = chooseColumn(path, headings, layout, wanted);
    this.#students = Map.groupBy(rows, (row) => {
      const cell = this.cellUnder(layout.students, row)?.text ?? "";
      // Sheets that were joined repeat their headings.
      return layout.students.test(cell) ? undefined : layout.keyOf(cell);
    });
    this.#students.delete(undefined);
    for (const own of this.#students.values()) own.forEach((row) => this.#markFor(row, 0));
  }

  get heading(): string {
    return this.#headings[this.#column].text;
  }

  cellUnder(heading: RegExp | undefined, row: Row): SheetCell | undefined {
    return row[this.#headings.findIndex(({ text }) => heading?.test(text))];
  }

  /** A number on one platform is someone else's on another. A folder may have a user's name. */
  rowsOf({ student, id, platform = "Blackboard" }: HandIn): Row[] {
    return platform === this.platform && this.#students.get(this.#layout.keyOf(id ?? student)) ||
      [];
  }

  isLate(handIn: HandIn): boolean {
    return this.rowsOf(handIn).some((row) =>
      /\blate\b/i.test(this.cellUnder(/^status$/i, row)?.text ?? "")
    );
  }

  /** The students who have neither a hand-in nor a mark. */
  absent(handIns: readonly HandIn[]): string[] {
    const present = new Set(handIns.flatMap((handIn) => this.rowsOf(handIn)));
    return [...this.#students.values()].flat()
      .filter((row) => !present.has(row) && !this.#markIn(row)).map((row) => this.#nameIn(row));
  }

  /**
   * The sheet with marks in it, and no other byte changed. Unless it `replaces` them, marks stay that
   * are in it or in an `earlier` copy. `differing` names those that stay although they are not ours.
   */
  filled(
    entries: ReadonlyMap<HandIn, RosterEntry>,
    replaces: boolean,
    earlier?: Roster,
  ): { bytes: Uint8Array; marked: number; differing: string[] } {
    const byRow = new Map(
      entries.entries().flatMap(([handIn, entry]) =>
        this.rowsOf(handIn).map((row) => [row, entry] as const)
      ),
    );
    const [edits, differing]: [Edit[], string[]] = [[], []];
    let marked = 0;
    for (const [key, rows] of this.#students) {
      for (const row of rows) {
        const entry = byRow.get(row), ours = entry && this.#markFor(row, entry.share);
        const comment = this.cellUnder(this.#layout.comments, row);
        const [copy] = earlier && earlier.#students.get(key) || [];
        const [sheet, source] = earlier && copy && !this.#markIn(row)
          ? [earlier, copy]
          : [this, row];
        const kept = replaces && entry ? undefined : sheet.#markIn(source);
        if (kept && ours && numberIn(kept) !== numberIn(ours)) {
          differing.push(`${this.#nameIn(row)} (${kept}, not ${ours})`);
        } else if (ours) marked++;
        const said = sheet.cellUnder(this.#layout.comments, source);
        const own = entry && !kept && (replaces || !said?.text) && asHtml(entry.feedback);
        edits.push(
          ...this.#put(
            row[this.#column],
            kept ? sheet.#raw(source[sheet.#column]) : ours && this.#quoted(ours),
          ),
        );
        edits.push(...this.#put(comment, own ? `"${own}"` : said?.text && sheet.#raw(said)));
      }
    }
    edits.sort((a, b) => a.start - b.start);
    return { bytes: encodeLike(this.#file, applyEdits(this.#text, edits)), marked, differing };
  }

  #put(cell: SheetCell | undefined, text: string | undefined): Edit[] {
    return cell && text ? [{ ...cell, text }] : [];
  }

  #raw({ start, end }: SheetCell): string {
    return new Source(this.#text).raw(start, end);
  }

  /** Blackboard wants quotes around every cell of a file that has them. */
  #quoted(mark: string): string {
    return mark.includes(this.#separator) || this.#raw(this.#headings[0]).startsWith('"')
      ? `"${mark}"`
      : mark;
  }

  #markIn(row: Row): string | undefined {
    const { text } = row[this.#column];
    return NO_MARK.test(text) ? undefined : text;
  }

  /** With the decimal sign that full marks have. */
  #markFor(row: Row, share: number): string {
    const full = this.#layout.fullMarks(this.heading, this.#column, row, this) ?? "";
    if (!row[this.#column] || !(numberIn(full) > 0)) {
      throw new UserError(
        `${this.path} has no ${row[this.#column] ? "full marks" : "cell"} for ${
          this.#nameIn(row)
        } in ${quoted(this.heading)}`,
        "they are a number, in Moodle's `Maximum grade` or Canvas's row `Points Possible`; download the sheet again",
      );
    }
    const mark = (Math.round(100 * share * numberIn(full)) / 100).toFixed(2);
    return /,\d\d?$/.test(full) ? mark.replace(".", ",") : mark;
  }

  #nameIn(row: Row): string {
    const names = [/^(full name|student|first ?name)$/i, /^last ?name$/i].map((heading) =>
      this.cellUnder(heading, row)?.text
    );
    return names.filter(Boolean).join(" ") ||
      (this.cellUnder(this.#layout.students, row)?.text ?? "");
  }
}

/** A point or a comma before the last one or two digits is the decimal sign. */
function numberIn(text: string): number {
  if (/^[\d.]+e\+?\d+$/i.test(text)) return Number(text);
  const [, whole, part = "0"] = /^([\d., ]+?)(?:[.,](\d\d?|\d{4,}))?$/.exec(text) ?? [];
  return Number(`${whole?.replace(/\D/g, "")}.${part}`);
}

/** In plain ASCII, which any encoding has, and with nothing that could start a formula. */
function asHtml(lines: readonly string[]): string {
  const escaped = lines.map((line) =>
    line.replace(/[^\w ,.:!?()#/`]/gu, (one) => `&#${one.codePointAt(0)};`)
  );
  return `<pre>${escaped.join("<br>").replace(/(<br>)+$/, "")}</pre>`;
}

/** The rows from the headings on, under the first separator with which they are a platform's. */
function findSheet(
  path: string,
  text: Uint8Array,
): { layout: Layout; separator: string; rows: Row[] } {
  for (const separator of SEPARATORS) {
    const { rows, faultLine } = readRows(text, separator);
    for (const layout of LAYOUTS) {
      const top = rows.findIndex((row) =>
        [layout.students, layout.marks].every((heading) =>
          row.some(({ text }) => heading.test(text))
        )
      );
      if (top < 0) continue;
      if (!faultLine) return { layout, separator, rows: rows.slice(top) };
      throw new UserError(
        `${path} has a quote that is not closed, in row ${faultLine}`,
        "download it again",
      );
    }
  }
  throw new UserError(
    `${path} is no platform's sheet of marks`,
    `dozo looked for ${
      listed(LAYOUTS.map(({ platform, columns }) => `${platform}'s ${columns}`))
    }; the headings must be in English`,
  );
}

function readRows(text: Uint8Array, delimiter: string): { rows: Row[]; faultLine?: number } {
  const rows: Row[] = [];
  let [cells, start]: [SheetCell[], number] = [[], 0];
  try {
    // Each byte is read as a character, so that a sheet in any code page keeps its bytes.
    parse(Buffer.from(text), {
      delimiter,
      encoding: "latin1",
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      cast(value, { bytes: end }) {
        cells.push({ text: decodeText(Buffer.from(value, "latin1")).trim(), start, end });
        start = end + delimiter.length;
      },
      on_record(_, { bytes }) {
        rows.push(cells);
        [cells, start] = [[], bytes];
        return null;
      },
    });
    return { rows };
  } catch {
    return { rows, faultLine: rows.length + 1 };
  }
}

function chooseColumn(path: string, headings: Row, { marks }: Layout, wanted?: string): number {
  const plain = (name = ""): string => name.normalize().trim().toLowerCase();
  const all = headings.filter(({ text }) => marks.test(text));
  const fitting = all.filter(({ text }) =>
    wanted === undefined ||
    [text, marks.exec(text)?.[1]].some((name) => plain(name) === plain(wanted))
  );
  if (fitting.length === 1) return headings.indexOf(fitting[0]);
  const has = fitting.length === 0 ? "no column" : `${fitting.length} columns`;
  throw new UserError(
    `${path} has ${has} ${wanted === undefined ? "for marks" : `named ${quoted(wanted)}`}`,
    `choose with \`--column\`: ${
      listed((fitting.length > 0 ? fitting : all).map(({ text }) => `\`${text}\``))
    }`,
  );
}
