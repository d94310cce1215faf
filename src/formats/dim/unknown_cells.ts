import type { Findings, Place } from "../../core/finding.ts";
import type { Point } from "../../core/grid.ts";
import { quoted } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { describeCharacter, isInvisible, isPadding } from "../text/characters.ts";
import type { CellSyntax } from "./cells.ts";

interface PlacedRows {
  readonly texts: readonly string[];
  place(cell: Point, length: number): Place;
}

/**
 * Reports what is no cell in row `y`. Returns the row without any text that only comments on it.
 */
export function reportUnknownCells(
  rows: PlacedRows,
  y: number,
  width: number,
  syntax: CellSyntax,
  findings: Findings,
): string {
  const text = rows.texts[y];
  const separator = separatorIn(text, width);
  if (separator) {
    if (separator === separatorIn(rows.texts[y - 1] ?? "", width)) return text;
    findings.add(RULES.unknownCell, () => ({
      message: `${describeCharacter(separator)} stands between the cells, from this row on`,
      help: "write each row's cells with nothing between them",
      place: rows.place({ x: 1, y }, 1),
    }));
    return text;
  }
  const noteStart = findNote(text, width);
  const row = text.slice(0, noteStart);

  for (let x = 0; x < row.length;) {
    const start = x;
    if (syntax.symbols[row.charCodeAt(x)]) {
      x++;
      continue;
    }
    const character = String.fromCodePoint(row.codePointAt(x) ?? 0);
    while (row.startsWith(character, x)) x += character.length;
    findings.add(RULES.unknownCell, () => ({
      message: `${describeCharacter(character)} is not a cell`,
      help: adviceFor(character, start === 0, syntax.legend),
      place: rows.place({ x: start, y }, x - start),
    }));
  }
  if (noteStart < text.length) {
    findings.add(RULES.unknownCell, () => ({
      message: `${quoted(text.slice(noteStart).trim())} ` +
        (noteStart === 0 ? "is not a row of cells" : "is a note in the margin, not cells"),
      help: "move it above `Dim`, or to a line of its own that starts with `;`",
      place: rows.place({ x: noteStart, y }, text.length - noteStart),
    }));
  }
  return row;
}

/** Where prose starts: after a whole row for a margin, at 0 for a line of it, else at the end. */
function findNote(text: string, width: number): number {
  const isRowLike = (part: string): boolean =>
    2 * part.replace(/[^#.@]/g, "").length >= part.length;
  const row = text.slice(0, width);
  const hasWord = (part: string): boolean => /\p{Ll}{2}/u.test(part.replace(/[rbxo]/g, ""));
  if (isPadding(text.charCodeAt(width)) && !/\s$/.test(row) && (isRowLike(row) || !hasWord(row))) {
    return width;
  }
  return hasWord(text) && !isRowLike(text) ? 0 : text.length;
}

/** What stands between the cells of a row such as `#,@,#`, as a spreadsheet saves it. */
function separatorIn(text: string, width: number): string | undefined {
  const separator = /^\S([ \t,;])\S(?:\1\S)+$/.exec(text)?.[1];
  // In a row of the right length, a space is meant as floor.
  return separator === " " && text.length === width ? undefined : separator;
}

function adviceFor(character: string, leading: boolean, legend: string): string {
  if (isPadding(character.charCodeAt(0))) {
    return `write \`.\` for an empty cell${leading ? ", and indent all rows alike" : ""}`;
  }
  if (isInvisible(character)) return "delete it; it often comes with text copied from a web page";
  if (character === "…") return "a word processor made this from three dots: write `...`";
  if ("$*+".includes(character)) return `that is Sokoban's notation; ${legend}`;
  return legend;
}
