import { Buffer } from "node:buffer";
import { CsvError, type Options, parse } from "npm:csv-parse@7.0.3/sync";
import { LIMITS, MEBIBYTE } from "../../../core/limits.ts";
import { UserError } from "../../../core/user_error.ts";
import { counted, firstFew, listed, quoted } from "../../../core/words.ts";
import { hasExtension } from "../../../engine/read.ts";
import {
  JSON_LINES_EXTENSIONS,
  knownName,
  parseJson,
  RecordFault,
  type RecordFields,
  TOO_LONG,
} from "../../../formats/record.ts";
import { openStream, readLineBatches } from "../../../system/streams.ts";
import { itemsAt, pathsIn, startsAt, valueAt } from "./log.ts";

/** A batch of a table's lines, from `line` on: each a record as JSON, a fault, or "" for neither. */
export interface TableLines {
  readonly file: string;
  readonly line: number;
  readonly records: readonly (string | RecordFault)[];
}

/** What the command line says of a table's form. */
export interface TableShape {
  /** The path to the records in a JSON document. */
  readonly within?: string;
  /** The paths of `--field`. A spreadsheet's header is the first row that names one of them. */
  readonly columns: readonly string[];
}

const RECORDS_AT_A_TIME = 500;

/** The records of a table, in batches of those that came together. */
export async function* readTable(
  path: string,
  name: string,
  { within, columns }: TableShape,
): AsyncGenerator<TableLines> {
  const stream = openStream(path, "name a table of attempts, or `-` for standard input");
  const sheet = hasExtension(path, SPREADSHEET_EXTENSIONS) && new Spreadsheet(name, columns);
  const mayBeDocument = within !== undefined || !hasExtension(path, TABLE_EXTENSIONS);
  let document: string | undefined;
  let line = 1;
  const batchOf = (records: TableLines["records"]): TableLines => {
    line += records.length;
    return { file: name, line: line - records.length, records };
  };
  const longestLine = mayBeDocument ? LIMITS.document : LIMITS.record;
  for await (const lines of readLineBatches(stream, longestLine)) {
    if (line === 1 && lines.join().includes("\0")) {
      throw new UserError(
        `${name} is not plain text`,
        "save it as JSON Lines, JSON or CSV, in UTF-8; a harness may have an option for that",
      );
    }
    if (mayBeDocument && line === 1 && (within !== undefined || opensDocument(lines))) {
      document ??= "";
    }
    if (document === undefined) {
      yield batchOf(sheet ? sheet.read(lines) : lines.map((text) => /\S/.test(text) ? text : ""));
    } else if ((document += `${lines.join("\n")}\n`).length > LIMITS.document) {
      throw new UserError(
        `${name} is a JSON document of over ${LIMITS.document / MEBIBYTE} MiB`,
        "write its records as JSON Lines, as `jq -c '.samples[]'` does",
      );
    }
  }
  if (document === undefined) return sheet ? yield batchOf(sheet.read()) : undefined;
  const records = recordsIn(document, name, within);
  while (line <= records.length) {
    const batch = records.slice(line - 1, line - 1 + RECORDS_AT_A_TIME);
    yield batchOf(batch.map((record) => JSON.stringify(record ?? null)));
  }
}

/** No line of JSON Lines starts a list, or is a brace alone. */
function opensDocument(lines: readonly string[]): boolean {
  return /^\s*(\[|\{\s*$)/.test(lines.find(Boolean) ?? "");
}

function recordsIn(text: string, name: string, within?: string): unknown[] {
  const document = parseJson(text);
  if (document === undefined) {
    const help = "see whether it was cut short; JSON Lines needs no `--within`";
    throw new UserError(`${name} is not one whole JSON document`, help);
  }
  const records = within === undefined ? [document] : itemsAt(document, within);
  if (records.length > 0 && records.every(Array.isArray)) return records.flat();
  const lists = pathsIn(document, (item) => Array.isArray(item) && typeof item[0] === "object");
  if (within === undefined && (lists.length === 0 || valueAt(document, "moves") !== undefined)) {
    return records;
  }
  const message = within === undefined
    ? `${name} is a JSON document, and no list of records`
    : `${name} has no list at \`${within}\``;
  const choices = firstFew(lists.map((path) => `\`${path}\``), 10) || "none";
  throw new UserError(message, `name the list with \`--within\`; it has ${choices}`);
}

const SEPARATORS = [",", ";", "\t", "|"];
const MOST_ROWS_ABOVE_HEADER = 100;
/** The header is looked for once this many characters have been read. */
const HEADER_WITHIN = MEBIBYTE;
const RAGGED = { relax_column_count: true, record_delimiter: "\n" } satisfies Options;

const UNCLOSED = new RecordFault(
  "a quote in this row is not closed where its cell ends",
  'close it, and write a quote inside a cell as `""`',
);

interface Header {
  readonly cells: readonly string[];
  readonly names: readonly string[];
  readonly options: Options;
}

/** Turns the lines of a CSV file into records, with "" for each line on which none starts. */
class Spreadsheet {
  readonly #name: string;
  readonly #columns: readonly string[];
  #header?: Header;
  /** The text that is not read yet: all before the header is known, and later an unfinished row. */
  #rest = "";
  /** An unfinished row is tried again only once it has doubled, which keeps the time linear. */
  #wanted = HEADER_WITHIN;

  constructor(name: string, columns: readonly string[]) {
    this.#columns = columns;
    this.#name = name;
  }

  /** Returns the records that these lines complete. At the file's end, call it without any. */
  read(lines?: readonly string[]): (string | RecordFault)[] {
    if (lines) this.#rest += `${lines.join("\n")}\n`;
    if (lines && this.#rest.length < this.#wanted) return [];
    const records: (string | RecordFault)[] = [];
    const header = this.#header ??= this.#takeHeader(records);
    const add = (cells: string[]): void => {
      const text = cells.join("");
      records.push(text.length > LIMITS.record ? TOO_LONG : recordOf(header, cells));
      for (const _ of text.matchAll(/\n/g)) records.push("");
    };
    let bytes = Buffer.from(this.#rest);
    for (;;) {
      const { length, fault } = parseRows(bytes, header.options, add);
      bytes = bytes.subarray(length);
      const mayGoOn = lines && fault === "CSV_QUOTE_NOT_CLOSED" && bytes.length <= LIMITS.record;
      if (!fault || mayGoOn) break;
      // A stray quote costs at most its own line. Within a cell, as in `5" disk`, it is only text.
      const line = bytes.subarray(0, bytes.indexOf("\n") + 1);
      if (parseRows(line, { ...header.options, relax_quotes: true }, add).fault) {
        records.push(line.length > LIMITS.record ? TOO_LONG : UNCLOSED);
      }
      bytes = bytes.subarray(line.length);
    }
    this.#rest = bytes.toString();
    this.#wanted = 2 * this.#rest.length;
    return records;
  }

  #isHeader(names: readonly string[]): boolean {
    return this.#columns.length > 0
      ? names.some((name) => this.#columns.some((path) => startsAt(path, name)))
      : names.includes("moves") && (names.includes("level") || names.includes("board"));
  }

  /** The header is the first row that some separator splits into the columns that are needed. */
  #takeHeader(records: (string | RecordFault)[]): Header {
    for (const delimiter of SEPARATORS) {
      const options = { ...RAGGED, delimiter };
      const rows: string[][] = [];
      const start = { ...options, relax_quotes: true, to: MOST_ROWS_ABOVE_HEADER };
      parseRows(Buffer.from(this.#rest), start, (cells) => rows.push(cells));
      const index = rows.findIndex((cells) => this.#isHeader(namesOf(cells)));
      if (index < 0) continue;
      const [cells, names] = [rows[index], namesOf(rows[index])];
      const seen = new Set<string>();
      const twice = names.find((name) => seen.size === seen.add(name).size);
      if (twice) {
        throw new UserError(`${this.#name} has two columns named ${quoted(twice)}`, "rename one");
      }
      const above = rows.slice(0, index + 1).map((row) => row.join("")).join("\n").split("\n");
      for (const _ of above) records.push("");
      this.#rest = this.#rest.split("\n").slice(above.length).join("\n");
      // Where the header has a space after its separator, such a space is no part of a cell.
      const ltrim = cells.some((cell) => cell[0] === " ");
      return { cells, names, options: { ...options, ltrim } };
    }
    const wanted = listed(this.#columns.map(quoted)) || "`moves`, and `level` or `board`";
    const [firstLine] = this.#rest.slice(0, 400).split("\n");
    throw new UserError(
      `${this.#name} has no header with the columns ${wanted}`,
      `name the columns in a row above the attempts, as in \`id,level,moves\`, or with \`--field\`; its first line is \`${firstLine}\``,
    );
  }
}

/** Hands on each row up to the first that breaks the rules of CSV, and returns how far it got. */
function parseRows(
  bytes: Buffer,
  options: Options,
  take: (cells: string[]) => void,
): { length: number; fault?: string } {
  let length = 0;
  try {
    parse(bytes, {
      ...options,
      on_record(cells, context) {
        take(cells);
        length = context.bytes;
        return null;
      },
    });
    return { length: bytes.length };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { length, fault: error.code };
  }
}

function namesOf(cells: readonly string[]): string[] {
  return cells.map((cell, i) => knownName(cell.trim()) || `column ${i + 1}`);
}

function recordOf(
  { names, cells: header }: Header,
  cells: readonly string[],
): string | RecordFault {
  // Tables that are joined with `cat` repeat their header.
  if (
    cells.every((cell) => cell.trim() === "") ||
    cells.every((cell, i) => cell.trim() === header[i]?.trim())
  ) return "";
  const fieldsUpTo = (count: number): RecordFields =>
    Object.fromEntries(
      names.slice(0, count).map((name, i) => [name, cells[i] ?? ""])
        .filter(([, cell], i) => cell || header[i].trim()),
    );
  const moves = names.indexOf("moves");
  if (cells.findLastIndex((cell) => cell !== "") < names.length && cells.length > moves) {
    return JSON.stringify(fieldsUpTo(names.length));
  }
  return new RecordFault(
    `the row has ${counted(cells.length, "cell")}, and the header has ${names.length}`,
    "give it a cell for each column, and put quotes around one that holds the separator",
    // It is mostly the moves that hold a separator, so the cells before them are in place.
    fieldsUpTo(moves),
  );
}

const SPREADSHEET_EXTENSIONS: readonly string[] = [".csv", ".tsv"];
export const TABLE_EXTENSIONS: readonly string[] = [
  ...JSON_LINES_EXTENSIONS,
  ...SPREADSHEET_EXTENSIONS,
];
