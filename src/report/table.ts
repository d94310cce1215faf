import { grouped, printable } from "../core/words.ts";
import type { Cell, StreamedFormat } from "./report.ts";
import { displayWidth, padded, type Paint } from "./style.ts";

/** Aligned rows under their headings. A column that has numbers is set to the right. */
export function tableLines(
  headings: readonly string[],
  rows: readonly (readonly Cell[])[],
  paint: Paint,
): string[] {
  const texts = [headings, ...rows].map((row) =>
    row.map((cell) => typeof cell === "number" ? grouped(cell) : printable(cell ?? ""))
  );
  const columns = headings.map((_, x) => ({
    width: texts.reduce((most, row) => Math.max(most, displayWidth(row[x])), 0),
    isRight: rows.some((row) => typeof row[x] === "number"),
  }));
  const lines = texts.map((row) =>
    columns.map(({ width, isRight }, x) =>
      isRight ? " ".repeat(width - displayWidth(row[x])) + row[x] : padded(row[x], width)
    ).join("  ").trimEnd()
  );
  return lines.with(0, paint("bold", lines[0]));
}

export const CSV_REPORT: StreamedFormat = {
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
