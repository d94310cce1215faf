import { printable } from "../core/words.ts";
import { withoutExcerpts } from "../engine/result.ts";
import { type Cell, locatedFindings, type StreamedFormat } from "./report.ts";

// The list of a report's formats, and the encoders of those that are written a result at a time.

const REPORT_VERSION = 1;

/** `JSON.stringify` leaves these raw, and a terminal or a CI runner would act on them. */
export function terminalSafe(json: string): string {
  return json.replace(
    /[[\x7f-\x9f\u2028-\u202e\u2066-\u2069](?<=##\[|[^[])/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function jsonDocument(value: object): string {
  return `${terminalSafe(JSON.stringify(value, null, 2))}\n`;
}

/** A report that is written all at once. */
export function jsonReport(fields: object): string {
  return jsonDocument({ version: REPORT_VERSION, ...fields });
}

/** The verdict and the summary come last, since the results are written as they come. */
const JSON_REPORT: StreamedFormat = {
  head: ({ name }) => `{"version":${REPORT_VERSION},"command":"${name}","results":[`,
  encode: (result) => `\n${JSON.stringify(withoutExcerpts(result))}`,
  joint: ",",
  escape: terminalSafe,
  tail(report) {
    // A command may add to the summary.
    const { summary = report.summary, ...fields } = report.command.fields?.(report) ?? {};
    return `\n],${terminalSafe(JSON.stringify({ ...fields, ok: report.ok, summary })).slice(1)}\n`;
  },
};

const JSON_LINES: StreamedFormat = {
  encode: (result) => `${JSON.stringify(withoutExcerpts(result))}\n`,
  escape: terminalSafe,
};

/** A line for each finding, in the form that editors know from compilers. */
const CONCISE_REPORT: StreamedFormat = {
  encode: (result) =>
    locatedFindings([result]).map(({ file, line, column, severity, rule, message }) =>
      `${printable(`${file}:${line}:${column}: ${severity}[${rule}]: ${message}`)}\n`
    ).join(""),
};

const CSV_REPORT: StreamedFormat = {
  head: ({ table }) => csvLine(table.headings, table.keepsText),
  encode: (result, { table }) => csvLine(table.row(result), table.keepsText),
  // Without the mark, Excel reads UTF-8 as its own code page.
  byteOrderMark: "\ufeff",
};

const MONTH = "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|" +
  "sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)";
/** What a spreadsheet would change, taking it for a number, a date or a time. It has no quote. */
const TAKEN_FOR_A_VALUE = new RegExp(
  `^(0\\d+|\\d{12,}|\\d+([-/.,:e]\\d+)+|\\d+[- ]?${MONTH}|${MONTH}[- ]?\\d+|true|false)$`,
  "i",
);

function csvLine(cells: readonly Cell[], keepsText = false): string {
  const encode = (cell: Cell): string =>
    // An apostrophe would be shown. A formula that is only a string is shown as that string.
    keepsText && typeof cell === "string" && TAKEN_FOR_A_VALUE.test(cell)
      ? `"=""${cell}"""`
      : encodeCell(cell);
  return `${cells.map(encode).join(",")}\r\n`;
}

function encodeCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // An apostrophe keeps a spreadsheet from taking text for a formula, also where it splits at `;`.
  const text = printable(cell).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const FORMATS = [
  "text",
  "concise",
  "github",
  "sarif",
  "junit",
  "json",
  "jsonl",
  "csv",
] as const;
export type Format = typeof FORMATS[number] | "markdown";

/** Any other format is written only once all results are known. */
export const STREAMED: Partial<Record<Format, StreamedFormat>> = {
  concise: CONCISE_REPORT,
  json: JSON_REPORT,
  jsonl: JSON_LINES,
  csv: CSV_REPORT,
};
