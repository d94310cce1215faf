import type { Findings, Place } from "../../core/finding.ts";
import { EMPTY, type Point } from "../../core/grid.ts";
import { quoted } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import {
  describeCharacter,
  drawnInOtherSymbols,
  isInvisible,
  isPadding,
  MOST_SLIPS,
} from "../text/characters.ts";

// The cells that the games of this format share.
export const FLOOR = EMPTY;
export const PLAYER = 0x40; // @

/** The cells that a game's boards are written in. */
export interface CellSyntax {
  /** For each ASCII code, the cell that it stands for, or 0. */
  readonly symbols: Uint8Array;
  /** The cells in words, for help. */
  readonly legend: string;
  readonly maxSide: number;
}

/** A table for `CellSyntax.symbols`, in which a lower-case letter reads as its capital. */
export function symbolTable(cells: string): Uint8Array {
  const table = new Uint8Array(128);
  for (const cell of cells) {
    table[cell.charCodeAt(0)] = table[cell.toLowerCase().charCodeAt(0)] = cell.charCodeAt(0);
  }
  return table;
}

interface PlacedRows {
  readonly texts: readonly string[];
  readonly doubtful: ReadonlySet<number>;
  place(cell: Point, length: number): Place;
}

/**
 * Reports a board that is drawn in other symbols, such as spaces for floor, since every other
 * finding would only follow from that. Returns whether it is one.
 */
export function reportOtherSymbols(
  rows: PlacedRows,
  hasDim: boolean,
  { symbols, legend }: CellSyntax,
  findings: Findings,
): boolean {
  if (rows.doubtful.size === 0) return false;
  const strays = [...rows.doubtful].flatMap((y) => {
    const text = rows.texts[y];
    const isDrawn = /^ *(\S).*\1$/u.test(text) && !hasWord(text) && !/^\S([\t,;]\S)+$/.test(text) &&
      !/^#( #)+$/.test(rows.texts[0]);
    return [...isDrawn ? text.matchAll(/(.)\1*/gu) : []]
      .filter(([run]) => !symbols[run.charCodeAt(0)])
      .map(({ 0: { length }, 1: symbol, index: x }) => ({ symbol, x, y, length }));
  });
  const others = [...new Set(strays.map(({ symbol }) => symbol))].filter((one) => one !== " ");
  const lacksPlayer = !rows.texts.some((text) => text.includes("@"));
  const slips = hasDim ? MOST_SLIPS : lacksPlayer && others.length > 0 ? 0 : 1;
  if (strays.length <= slips || (hasDim && others.some(isInvisible))) return false;
  const first = strays.find(({ symbol }) => symbol === others[0]) ?? strays[0];
  findings.add(RULES.unknownCell, () => ({
    message: others.length === 0
      ? "the board has spaces for its empty cells"
      : drawnInOtherSymbols(others),
    help: others.length === 0
      ? "write `.` for each empty cell, inside and outside the walls"
      : others.length === 1 && hasDim
      ? adviceFor(others[0], false, legend)
      : `${legend}; a Sokoban level has no \`Dim\`, and uses \`#@$.*+\` with spaces for floor; \`--cells\` reads one in other symbols`,
    place: rows.place(first, first.length),
  }));
  return true;
}

function hasWord(text: string): boolean {
  return /\p{Ll}{2}/u.test(text.replace(/[rbxo]/g, ""));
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
      help: "write each row's cells with nothing between them; `--cells` reads Sokoban with gaps",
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
