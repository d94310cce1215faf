import stringWidth from "npm:string-width@8.3.0";
import type { Place, RelatedPlace } from "../core/finding.ts";
import type { Point } from "../core/grid.ts";
import { counted, grouped, printable } from "../core/words.ts";
import { levelName } from "../engine/result.ts";
import { gameNamed } from "../games/registry.ts";
import { type Paint, paintRow, type Tone } from "./paint.ts";
import { type Cell, type Located, locatedFindings, type WithFindings } from "./report.ts";

/** How many columns of a terminal some printable text takes. */
export function displayWidth(text: string): number {
  return /[^\0-\x7f]/.test(text) ? stringWidth(text) : text.length;
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, displayWidth(text)), 0);
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

export function findingLines(results: readonly WithFindings[], paint: Paint): string[] {
  const lines = locatedFindings(results).flatMap((finding) => describe(finding, paint));
  for (const result of results) {
    if (!result.omitted) continue;
    const name = printable(levelName(result));
    lines.push(`And ${counted(result.omitted, "more finding")} in ${name}.`, "");
  }
  return lines;
}

function describe(finding: Located, paint: Paint): string[] {
  const { rule, severity, message, help, file, line, column, diff, related = [] } = finding;
  const tone = severity === "error" ? "red" : "yellow";
  const lastLine = ({ line, excerpt }: Place): number =>
    excerpt ? excerpt.firstLine + excerpt.lines.length - 1 : line;
  const width = String(Math.max(...[finding, ...related].map(lastLine))).length;
  const gutter = (label: string | number, bar = "|"): string =>
    paint("blue", `${String(label).padStart(width)} ${bar}`);
  const quote = (places: readonly RelatedPlace[], tone: Tone): string[] =>
    excerptRows(places, (text) => paint(tone, text)).map(([label, text]) =>
      `${gutter(label)} ${text}`.trimEnd()
    );

  // A place with something of its own to say gets an excerpt of its own.
  const apart = related.filter(({ message }) => message);
  const alike = related.filter(({ message }) => !message);
  return [
    `${paint(tone, `${severity}[${rule}]`)}${paint("bold", `: ${printable(message)}`)}`,
    `${" ".repeat(width)}${paint("blue", "-->")} ${printable(file)}:${line}:${column}`,
    ...diff
      ? [gutter(""), ...diff.map((text) => `${gutter("")} ${diffLine(text, paint)}`)]
      : quote([{ ...finding, message: undefined }, ...alike], tone),
    ...apart.flatMap((place) => quote([place], "cyan")),
    `${gutter("", "=")} ${paint("cyan", "help:")} ${printable(help)}`,
    "",
  ];
}

/** The first place's excerpt, with a mark under each of the places that it shows. */
function excerptRows(
  places: readonly RelatedPlace[],
  highlight: (text: string) => string,
): [label: string | number, text: string][] {
  const [{ excerpt, message }] = places;
  if (!excerpt) return [];
  const rows: [string | number, string][] = [["", ""]];
  excerpt.lines.forEach((text, i) => {
    const number = excerpt.firstLine + i;
    let [source, marks, end] = ["", "", 0];
    for (const { line, excerpt: own } of places) {
      // A long line is cut in another way for a place that is far along it.
      if (line !== number || own?.lines[line - own.firstLine] !== text || own.markStart < end) {
        continue;
      }
      const before = shown(text.slice(end, own.markStart));
      const marked = shown(text.slice(own.markStart, end = own.markEnd));
      source += before + highlight(marked);
      marks += " ".repeat(displayWidth(before)) +
        highlight("^".repeat(Math.max(1, displayWidth(marked))));
    }
    rows.push([number, source + shown(text.slice(end))]);
    if (marks) rows.push(["", message ? `${marks} ${highlight(printable(message))}` : marks]);
  });
  return rows;
}

/** Source text in which a tab takes one column and an invisible character can be seen. */
function shown(text: string): string {
  return printable(
    text.replaceAll("\t", " ").replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, "\ufffd"),
  );
}

export function diffLine(text: string, paint: Paint): string {
  const tone = text[0] === "-" ? "red" : text[0] === "+" ? "green" : "dim";
  return paint(tone, printable(text));
}

export interface VerdictLine {
  readonly tone: Tone;
  readonly label: string;
  readonly file: string;
  readonly detail: string;
}

/** One aligned line for each file. */
export function verdictLines(verdicts: readonly VerdictLine[], paint: Paint): string[] {
  const files = verdicts.map(({ file }) => printable(file));
  const labelWidth = widest(verdicts.map(({ label }) => label));
  const fileWidth = Math.min(widest(files), 60);
  return verdicts.map(({ tone, label, detail }, i) =>
    `${paint(tone, label.padEnd(labelWidth))}  ${padded(files[i], fileWidth)}  ${printable(detail)}`
      .trimEnd()
  );
}

/** Aligned rows under their headings. A column that has numbers is set to the right. */
export function tableLines(
  headings: readonly string[],
  rows: Cell[][],
  paint: Paint,
): string[] {
  const texts = [headings, ...rows].map((row) =>
    row.map((cell) => typeof cell === "number" ? grouped(cell) : printable(cell ?? ""))
  );
  const columns = headings.map((_, x) => ({
    width: widest(texts.map((row) => row[x])),
    isRight: rows.some((row) => typeof row[x] === "number"),
  }));
  const lines = texts.map((row) =>
    columns.map(({ width, isRight }, x) =>
      isRight ? " ".repeat(width - displayWidth(row[x])) + row[x] : padded(row[x], width)
    ).join("  ").trimEnd()
  );
  return lines.with(0, paint("bold", lines[0]));
}

const LARGEST_PICTURE = 100;

/**
 * A board with its coordinates, in lines of one width. A cell is two columns, so that a mark stands
 * beside what it marks and hides nothing.
 */
export function markedBoard(
  rows: readonly string[],
  game: string | null,
  markAt: (cell: Point) => string | undefined,
  paint: Paint,
): string[] {
  const width = Math.max(...rows.map(({ length }) => length));
  if (Math.max(width, rows.length) > LARGEST_PICTURE) {
    return ["The board is too large to draw here; `--json` lists the cells."];
  }
  const margin = String(rows.length - 1).length;
  const ruler = Array.from({ length: width }, (_, x) => `${x % 10} `).join("");
  const cells = (row: string, y: number): string[] =>
    [...row.padEnd(width)].map((cell, x) =>
      paintRow(cell, gameNamed(game ?? ""), paint) + (markAt({ x, y }) ?? " ")
    );
  return [
    paint("dim", `${" ".repeat(margin)}  ${ruler}`),
    ...rows.map((row, y) =>
      `${paint("dim", String(y).padStart(margin))}  ${cells(row, y).join("")}`
    ),
  ];
}
