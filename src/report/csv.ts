import { printable } from "../core/printable.ts";
import type { Result } from "../operations/result.ts";
import { type Cell, mainFinding, type Report } from "./report.ts";

/** A table for a spreadsheet, with a row for every level or script. */
export function format<R extends Result>({ command, results }: Report<R>): string {
  const own = results.map((result): Record<string, Cell> => {
    const { index, title } = result;
    return index === undefined ? command.cells(result) : { ...command.cells(result), index, title };
  });
  const headings = [...new Set([...command.headings, ...own.flatMap(Object.keys)])];
  const rows = results.map((result, i): Cell[] => {
    const main = mainFinding(result);
    const where = main?.file ? `${main.file}, line` : "line";
    const reason = main && `${where} ${main.line}: ${main.message}`;
    const cells = headings.map((heading) => own[i][heading]);
    return [result.file, result.game, String(result.ok), ...cells, main?.rule, reason];
  });
  const table = [["file", "game", "ok", ...headings, "rule", "reason"], ...rows]
    .map((row) => `${row.map(encodeCell).join(",")}\r\n`)
    .join("");
  // Without the mark, Excel reads UTF-8 as its own code page.
  return /[\u0080-\uffff]/.test(table) ? `\ufeff${table}` : table;
}

function encodeCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  // An apostrophe keeps a spreadsheet from taking text for a formula, also where it splits at `;`.
  const text = printable(cell).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
