// A learning platform's own sheet of students, and the same sheet with marks in it.

import { Buffer } from "node:buffer";
import { parse } from "npm:csv-parse@7.0.3/sync";
import { decodeText } from "../../core/bytes.ts";
import type { Edit } from "../../core/finding.ts";
import { MEBIBYTE } from "../../core/limits.ts";
import { UserError } from "../../core/user_error.ts";
import { listed, nameKey, quoted } from "../../core/words.ts";
import { asUtf8, encodeLike } from "../../formats/text/encoding.ts";
import { applyEdits, type Range } from "../../formats/text/source.ts";
import { readStream, requireText } from "../read_file.ts";
import { fullName, type HandIn } from "./download.ts";
import type { Platform } from "./platforms.ts";

/** How a platform lays out its sheet. Headings match in any case. */
interface Layout {
  readonly platform: Platform;
  /** The columns that it must have, in a message's words. */
  readonly columns: string;
  /** The heading of the column that identifies the students. */
  readonly students: RegExp;
  /** Finds the key in a cell of that column, such as `11` in `Participant 11`. */
  keyOf(text: string): string | undefined;
  /** The heading of a column that takes marks. Its first group is the assignment's name. */
  readonly marks: RegExp;
  fullMarks(sheet: Sheet, column: number, row: Row): string | undefined;
  /** Whether `1,000` and `1.000` are a thousand, and not 1 to three decimals. */
  readonly groupsDigits: boolean;
  readonly comments?: RegExp;
  readonly teams?: RegExp;
}

const LAYOUTS: readonly Layout[] = [{
  platform: "Moodle",
  columns: "`Identifier`, `Grade` and `Maximum grade`",
  students: /^identifier$/i,
  keyOf: (text) => /\d+$/.exec(text)?.[0],
  marks: /^(grade)$/i,
  fullMarks: (sheet, _column, row) => cellUnder(sheet, /^maximum grade$/i, row)?.text,
  groupsDigits: false,
  comments: /^feedback comments$/i,
  teams: /^group$/i,
}, {
  platform: "Canvas",
  columns: "`ID` and one like `Week 1 (71)`",
  students: /^id$/i,
  keyOf: (text) => Number(text) > 0 ? String(Number(text)) : undefined,
  marks: /^(.*) \(\d+\)$/s,
  fullMarks: ({ rows }, column) =>
    rows.find((row) => row.some(({ text }) => /points\s+possible/i.test(text)))?.[column]?.text,
  groupsDigits: true,
}, {
  platform: "Blackboard",
  columns: "`Username` and one like `Week 1 [Total Pts: 4 Score] |123`",
  students: /^username$/i,
  keyOf: (text) => text.toLowerCase() || undefined,
  marks: /^(.*?) *\[Total Pts: [\d.,]+(?: Score)?\] *\|\d+$/is,
  fullMarks: ({ headings }, column) =>
    /([\d.,]+)[^[\d]*\] *\|\d+$/.exec(headings[column].text)?.[1],
  groupsDigits: true,
}];

/** Blackboard writes these where work has come in and has no mark. */
const NO_MARK = /^(|-|needs (grading|marking)|in progress)$/i;
const SEPARATORS = [",", ";", "\t"];
const MOST_BYTES = 32 * MEBIBYTE;

interface SheetCell extends Range {
  readonly text: string;
  /** As it is written, with any quotes, and a character for each byte. */
  readonly raw: string;
}

type Row = readonly SheetCell[];

interface Sheet {
  readonly path: string;
  readonly layout: Layout;
  readonly separator: string;
  readonly headings: Row;
  readonly rows: readonly Row[];
}

interface Decimal {
  readonly value: number;
  readonly decimalSign: string;
}

interface StudentRow {
  readonly key: string;
  readonly name: string;
  /** The name of their group as a download spells it, in an assignment for groups. */
  readonly team?: string;
  readonly isLate: boolean;
  readonly fullMarks: Decimal;
  readonly mark: SheetCell;
  readonly comment?: SheetCell;
  readonly cells: Row;
}

/** What goes in a student's row. `share` is from 0 to 1. */
export interface RosterEntry {
  readonly share: number;
  readonly feedback: readonly string[];
}

/** What came of filling in a roster. The lists are of students' names. */
export interface Filling {
  readonly platform: Platform;
  readonly column: string;
  readonly marked: number;
  /** Those who had a mark, where dozo's is another or it gives none. Each says which of them stands. */
  readonly differing: readonly string[];
  /** Those with neither a hand-in nor a mark. */
  readonly absent: readonly string[];
  /** Those whose hand-in fits no row. */
  readonly unmatched: readonly string[];
}

export class Roster {
  /** Of the column of marks. */
  readonly heading: string;
  readonly #file: Uint8Array;
  readonly #sheet: Sheet;
  readonly #students: readonly StudentRow[];
  readonly #byKey: Map<string | undefined, StudentRow[]>;
  readonly #byTeam: Map<string | undefined, StudentRow[]>;

  /**
   * `wanted` names the column of marks.
   *
   * @throws {UserError} unless it is a sheet in which each student can get a mark.
   */
  constructor(path: string, wanted?: string) {
    const help = "name the platform's own download, or save it as CSV";
    this.#file = requireText(path, readStream(path, MOST_BYTES), MOST_BYTES, help);
    this.#sheet = findSheet(path, asUtf8(this.#file));
    const column = chooseColumn(this.#sheet, wanted);
    this.heading = this.#sheet.headings[column].text;
    this.#students = this.#sheet.rows.flatMap((row) => studentIn(this.#sheet, column, row) ?? []);
    this.#byKey = Map.groupBy(this.#students, ({ key }) => key);
    this.#byTeam = Map.groupBy(this.#students, ({ team }) => team);
  }

  /** A plain folder has no platform, and may be named after a Blackboard user. */
  rowsOf({ student, id = "", platform = "Blackboard" }: HandIn): StudentRow[] {
    if (platform !== this.#sheet.layout.platform) return [];
    const key = this.#sheet.layout.keyOf(platform === "Blackboard" ? student : id);
    // Moodle labels a group's work `Reds_7`, where 7 is the group's number and no student's. Older
    // versions give each member a copy, as in `Reds-Ann Lee_11`.
    return this.#byTeam.get(student) ??
      (this.#byKey.get(key) ?? []).filter(({ team }) => !team || student.startsWith(`${team}-`));
  }

  /** In words, the first thing in this copy that would be lost if `roster` were filled in over it. */
  surplusOver(roster: Roster): string | undefined {
    const { headings } = this.#sheet;
    const theirs = roster.#sheet.headings.map(({ text }) => text);
    const columns = headings.map(({ text }) => theirs.indexOf(text));

    for (const row of this.#students) {
      const [own] = roster.#byKey.get(row.key) ?? [];
      if (!own) return `a row for ${row.name}`;
      if (hasMark(row) && hasMark(own) && !this.#isSameMark(row.mark.text, own.mark.text)) {
        return `the mark ${row.mark.text} for ${row.name}, who has ${own.mark.text} in the roster`;
      }
      if (hasPersonsComment(row) && withEarlier(own, row).comment?.text !== row.comment?.text) {
        return `a comment for ${row.name}, who has another in the roster`;
      }
      const more = row.cells.find((cell, i) =>
        cell.text && cell !== row.mark && cell !== row.comment && !own.cells[columns[i]]?.text
      );
      if (more) return `${quoted(more.text)} in the row of ${row.name}`;
    }
  }

  /**
   * The sheet with marks in it, and no other byte changed. A hand-in without an entry gets no mark.
   * A mark that is already in the sheet, or in an `earlier` copy, is kept unless `replaces` is set.
   * A person's comment is always kept.
   */
  filled(
    entries: ReadonlyMap<HandIn, RosterEntry | undefined>,
    replaces: boolean,
    earlier?: Roster,
  ): Filling & { bytes: Uint8Array } {
    const byRow = new Map<StudentRow, RosterEntry | undefined>();
    const unmatched: string[] = [];
    for (const [handIn, entry] of entries) {
      const rows = this.rowsOf(handIn);
      if (rows.length === 0) unmatched.push(fullName(handIn));
      for (const row of rows) byRow.set(row, entry);
    }
    const edits: Edit[] = [], differing: string[] = [], absent: string[] = [];
    const put = (cell: SheetCell | undefined, text: string | undefined): void => {
      if (cell && text) edits.push({ ...cell, text: this.#quotedIfNeeded(text) });
    };
    let marked = 0;
    for (const row of this.#students) {
      const entry = byRow.get(row);
      const old = withEarlier(row, earlier && earlier.#byKey.get(row.key)?.[0]);
      const keepsMark = hasMark(old) && !(replaces && entry);
      const keepsComment = keepsMark || !entry || hasPersonsComment(old);
      const ours = entry && markOf(entry.share, row.fullMarks);
      put(row.mark, keepsMark ? old.mark.raw : ours && this.#quotedLikeHeadings(ours));
      put(row.comment, keepsComment ? old.comment?.raw : `"${asHtml(entry.feedback)}"`);

      if (!byRow.has(row) && !keepsMark) absent.push(row.name);
      const was = old.mark.text, isSame = ours && this.#isSameMark(was, ours);
      if (ours && (isSame || !keepsMark)) marked++;
      if (!byRow.has(row) || !hasMark(old) || isSame) continue;
      const change = !keepsMark
        ? `now has ${ours}, and had ${was}`
        : `keeps ${was}, where dozo gives ${ours ?? "none"}`;
      differing.push(`${row.name} (${row.key}) ${change}`);
    }
    const bytes = encodeLike(this.#file, applyEdits(asUtf8(this.#file), edits));
    const { platform } = this.#sheet.layout;
    return { bytes, platform, column: this.heading, marked, differing, absent, unmatched };
  }

  #isSameMark(a: string, b: string): boolean {
    const { layout } = this.#sheet;
    return a === b || decimalIn(a, layout).value === decimalIn(b, layout).value;
  }

  /** A spreadsheet may have saved the earlier copy with another separator, as in `Ann;3,5`. */
  #quotedIfNeeded(raw: string): string {
    const isSafe = raw.startsWith('"') || !raw.includes(this.#sheet.separator);
    return isSafe ? raw : `"${raw.replaceAll('"', '""')}"`;
  }

  /** Blackboard wants quotes around every cell of a file that has them. */
  #quotedLikeHeadings(mark: string): string {
    return this.#sheet.headings[0].raw.startsWith('"') ? `"${mark}"` : mark;
  }
}

function cellUnder(
  { headings }: Sheet,
  heading: RegExp | undefined,
  row: Row,
): SheetCell | undefined {
  return row[headings.findIndex(({ text }) => heading?.test(text))];
}

/** Returns `undefined` for a row that is no student's, such as Canvas's `Points Possible`. */
function studentIn(sheet: Sheet, column: number, row: Row): StudentRow | undefined {
  const { path, layout } = sheet;
  const textUnder = (heading?: RegExp): string => cellUnder(sheet, heading, row)?.text ?? "";
  const identifier = textUnder(layout.students), key = layout.keyOf(identifier);
  // Sheets that were joined repeat their headings.
  if (key === undefined || layout.students.test(identifier)) return undefined;

  const names = [/^(full name|student|first ?name)$/i, /^last ?name$/i].map(textUnder);
  const name = names.filter(Boolean).join(" ") || identifier;
  const mark = row[column];
  const fullMarks = decimalIn(layout.fullMarks(sheet, column, row) ?? "", layout);
  if (!mark || !(fullMarks.value > 0)) {
    const heading = quoted(sheet.headings[column].text);
    throw new UserError(
      `${path} has no ${mark ? "full marks" : "cell"} for ${name} in ${heading}`,
      "they are a number, in Moodle's `Maximum grade` or Canvas's row `Points Possible`; download the sheet again",
    );
  }
  return {
    key,
    name,
    team: textUnder(layout.teams).normalize().replaceAll("_", " ").replace(/[&<>"`|':\\/]/g, ""),
    isLate: /\blate\b/i.test(textUnder(/^status$/i)),
    fullMarks,
    mark,
    comment: cellUnder(sheet, layout.comments, row),
    cells: row,
  };
}

function hasMark({ mark }: StudentRow): boolean {
  return !NO_MARK.test(mark.text);
}

/** dozo's own comments are one `<pre>` element. */
function hasPersonsComment({ comment }: StudentRow): boolean {
  return !/^(<pre>[^]*<\/pre>)?$/.test(comment?.text ?? "");
}

/** What a row lacks comes from its `copy` in an earlier output. */
function withEarlier(row: StudentRow, copy: StudentRow | undefined): StudentRow {
  if (!copy) return row;
  const marked = hasMark(row) ? row : copy;
  const { comment } = [marked, row, copy].find(hasPersonsComment) ?? marked;
  return { ...row, mark: marked.mark, comment };
}

/** To two decimals, with the decimal sign that full marks have. */
function markOf(share: number, { value, decimalSign }: Decimal): string {
  // A half must round up, although 100 * (23 / 40) comes out as 57.49999999999999.
  const hundredths = Math.round(Number((100 * share * value).toFixed(6)));
  return (hundredths / 100).toFixed(2).replace(".", decimalSign);
}

/** Reads `1,000.50` and `1.000,50` alike. The value is `NaN` where the text is no number. */
function decimalIn(text: string, { groupsDigits }: Layout): Decimal {
  if (/^[\d.]+e\+?\d+$/i.test(text)) return { value: Number(text), decimalSign: "." };
  const pattern = groupsDigits
    ? /^([\d., ]+?)(?:([.,])(\d\d?|\d{4,}))?$/
    : /^([\d., ]+?)(?:([.,])(\d+))?$/;
  const [, whole, decimalSign = ".", part = "0"] = pattern.exec(text) ?? [];
  return { value: Number(`${whole?.replace(/\D/g, "")}.${part}`), decimalSign };
}

/** The HTML is all ASCII, so it suits any encoding. It has no quote and cannot start a formula. */
function asHtml(lines: readonly string[]): string {
  const escaped = lines.map((line) =>
    line.replace(/[^\w ,.:!?()#/`]/gu, (one) => `&#${one.codePointAt(0)};`)
  );
  return `<pre>${escaped.join("<br>").replace(/(<br>)+$/, "")}</pre>`;
}

/** Tries each separator until some row has a platform's headings. */
function findSheet(path: string, text: Uint8Array): Sheet {
  for (const separator of SEPARATORS) {
    const { rows, faultLine } = readRows(text, separator);
    for (const layout of LAYOUTS) {
      const top = rows.findIndex((row) =>
        [layout.students, layout.marks].every((heading) =>
          row.some(({ text }) => heading.test(text))
        )
      );
      if (top < 0) continue;
      if (faultLine) {
        const message = `${path} has a quote that is not closed, in row ${faultLine}`;
        throw new UserError(message, "download it again");
      }
      return { path, layout, separator, headings: rows[top], rows: rows.slice(top + 1) };
    }
  }
  const sought = listed(LAYOUTS.map(({ platform, columns }) => `${platform}'s ${columns}`));
  throw new UserError(
    `${path} is no platform's sheet of marks`,
    `dozo looked for ${sought}; the headings must be in English`,
  );
}

function readRows(text: Uint8Array, delimiter: string): { rows: Row[]; faultLine?: number } {
  const buffer = Buffer.from(text);
  const rows: Row[] = [];
  let [cells, start]: [SheetCell[], number] = [[], 0];
  try {
    // Each byte is read as a character, so that a sheet in any code page keeps its bytes.
    parse(buffer, {
      delimiter,
      encoding: "latin1",
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      cast(value, { bytes: end }) {
        const text = decodeText(Buffer.from(value, "latin1")).trim();
        cells.push({ text, raw: buffer.toString("latin1", start, end), start, end });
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

function chooseColumn({ path, headings, layout: { marks } }: Sheet, wanted?: string): number {
  const all = headings.filter(({ text }) => marks.test(text));
  const fitting = all.filter(({ text }) =>
    wanted === undefined ||
    [text, marks.exec(text)?.[1]].some((name = "") => nameKey(name) === nameKey(wanted))
  );
  if (fitting.length === 1) return headings.indexOf(fitting[0]);
  const has = fitting.length === 0 ? "no column" : `${fitting.length} columns`;
  const choices = (fitting.length > 0 ? fitting : all).map(({ text }) => `\`${text}\``);
  throw new UserError(
    `${path} has ${has} ${wanted === undefined ? "for marks" : `named ${quoted(wanted)}`}`,
    `choose with \`--column\`: ${listed(choices)}`,
  );
}
