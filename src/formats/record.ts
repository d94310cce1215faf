import type { Problem } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { grouped } from "../core/words.ts";

// A record is one line of JSON Lines, or one row of a spreadsheet.

export const JSON_LINES_EXTENSIONS: readonly string[] = [".jsonl", ".ndjson"];

export type RecordFields = Readonly<Record<string, unknown>>;

/** Why a record cannot be used. The other records of its file still are. */
export class RecordFault implements Problem {
  readonly message: string;
  readonly help: string;
  /** What could still be read, so that the record counts against its own group. */
  readonly fields: RecordFields;

  constructor(message: string, help: string, fields: RecordFields = {}) {
    this.fields = fields;
    this.message = message;
    this.help = help;
  }
}

export const TOO_LONG: RecordFault = new RecordFault(
  `the record is longer than ${grouped(LIMITS.record)} characters`,
  "put a large level in a file of its own, and write long runs of moves with counts",
);

const ONE_A_LINE = 'write one object on each line, as in `{"level": "a.sok#1", "moves": "rrD"}`';

/** `parseValue`, but it also takes the `NaN` and `Infinity` that Python writes, as `null`. */
export function parseJson(text: string): unknown {
  let isInString = false;
  return parseValue(text) ?? parseValue(text.replace(/\\.|"|-?\b(?:NaN|Infinity)\b/g, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' ? token : "null";
  }));
}

export function parseRecord(line: string): RecordFields | RecordFault {
  if (line.length > LIMITS.record) return TOO_LONG;
  // Files that are joined with `cat` keep their byte order marks.
  const text = line.trim();
  const value = parseJson(text);
  if (typeof value === "object" && value && !Array.isArray(value)) {
    if (text.length < 2 * LIMITS.nesting || !isDeeper(value, LIMITS.nesting)) {
      return value as RecordFields;
    }
    return new RecordFault(`the record is nested over ${LIMITS.nesting} deep`, "flatten it");
  }
  const what = value === undefined ? "JSON" : "an object";
  return new RecordFault(`the line is not ${what}`, helpForLine(text));
}

/** Guesses what was meant: indented JSON, a dictionary as Python prints it, or a row of CSV. */
function helpForLine(text: string): string {
  if (/^\[\s*(\{|$)|^\{$|^\},?$|^\]$|,$|^"[^"]*":/.test(text)) {
    return "JSON Lines has one whole object on each line; `jq -c` writes it so, and `jq -c '.[]'` a list";
  }
  if (/^\{\s*'/.test(text)) {
    return "JSON has double quotes; in Python, write each record with `json.dumps`";
  }
  return /^[^{[]*[,;\t]/.test(text)
    ? "a CSV table is read only from a file whose name ends in `.csv` or `.tsv`"
    : ONE_A_LINE;
}

/** What `JSON` has had since Deno 1.34, though TypeScript does not know it yet. */
const EXACT_JSON = JSON as unknown as {
  parse(
    text: string,
    reviver: (key: string, value: unknown, context: { source: string }) => unknown,
  ): unknown;
  rawJSON(text: string): unknown;
};

/** Returns `undefined` if the text is not JSON. */
export function parseValue(text: string): unknown {
  try {
    if (!/\d{16}/.test(text)) return JSON.parse(text);
    // An id of 64 bits must come back as it was, and a double would round it.
    return EXACT_JSON.parse(
      text,
      (_, value, { source }) =>
        Number.isInteger(value) && !Number.isSafeInteger(value)
          ? EXACT_JSON.rawJSON(source)
          : value,
    );
  } catch {
    return undefined;
  }
}

function isDeeper(value: unknown, depth: number): boolean {
  return typeof value === "object" && value !== null &&
    (depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1)));
}

/** A value as a spreadsheet shows it: a string as it is, and all else as JSON. */
export function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Whether a field says anything. A table with no value in some rows has `null` or "" there. */
export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null && value !== "";
}

export const LEVEL_FIELDS: readonly string[] = [
  "game",
  "title",
  "author",
  "note",
  "comments",
  "settings",
  "board",
  "par",
];

/** All that a row of a data set can have. */
export const DATA_SET_FIELDS: readonly string[] = ["id", "solution", ...LEVEL_FIELDS];

const KNOWN_FIELDS: ReadonlySet<string> = new Set(
  [...DATA_SET_FIELDS, "level", "moves", "expect", "saved"],
);

/** A field's name as dozo spells it, if dozo knows the field in any case. */
export function knownName(name: string): string {
  if (KNOWN_FIELDS.has(name)) return name;
  const plain = name.trim().toLowerCase();
  return KNOWN_FIELDS.has(plain) ? plain : name;
}

/** The record with `Expect` as `expect`, and so on, unless it has both. */
export function withKnownNames(record: RecordFields): RecordFields {
  const isMisspelt = (name: string): boolean => !Object.hasOwn(record, knownName(name));
  if (!Object.keys(record).some(isMisspelt)) return record;
  const nameFor = (name: string): string => isMisspelt(name) ? knownName(name) : name;
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [nameFor(name), value]));
}
