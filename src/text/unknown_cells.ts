import type { Findings, Place } from "../core/finding.ts";
import type { Point } from "../core/grid.ts";
import { quoted } from "../core/words.ts";
import { describeCharacter, isInvisible, isPadding } from "./characters.ts";
import { RULES } from "./rules.ts";

/** The cells that a game's boards are written in. */
export interface CellSyntax {
  /** For each ASCII code, the cell that it stands for, or 0. */
  readonly symbols: Uint8Array;
  /** The cells in words, for help. */
  readonly legend: string;
  readonly maxSide: number;
}

interface PlacedRows {
  readonly texts: readonly string[];
  place(cell: Point, length: number): Place;
}

/** A table for `CellSyntax.symbols`, in which a lower-case letter reads as its capital. */
export function symbolTable(cells: string): Uint8Array {
  const table = new Uint8Array(128);
  for (const cell of cells) {
    table[cell.charCodeAt(0)] = table[cell.toLowerCase().charCodeAt(0)] = cell.charCodeAt(0);
  }
  return table;
}

/** Reports what is no cell in row `y`. Returns the row without any text that only comments on it. */
export function reportUnknownCells(
  rows: PlacedRows,
  y: number,
  width: number,
  syntax: CellSyntax,
  findings: Findings,
): string {
  const text = rows.texts[y];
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

/** Where prose starts: at 0 for a line of it, after a whole row for a margin, else at the end. */
function findNote(text: string, width: number): number {
  if (/^(#+ |\/\/ ?)?\p{L}\p{Ll}+([\s,!?]|\.?$)/u.test(text) && !/^[rbxo]+\b/i.test(text)) return 0;
  const hasMargin = isPadding(text.charCodeAt(width)) && !isPadding(text.charCodeAt(width - 1));
  return hasMargin ? width : text.length;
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
