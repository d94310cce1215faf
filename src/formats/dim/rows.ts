import { newBytes } from "../../core/bytes.ts";
import type { Findings, Place } from "../../core/finding.ts";
import { type Grid, type Point, type Size, WALL } from "../../core/grid.ts";
import { counted, grouped, quoted } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import {
  describeCharacter,
  drawnInOtherSymbols,
  indentOf,
  isInvisible,
  isPadding,
  MOST_SLIPS,
  unpadded,
} from "../text/characters.ts";
import { placeIn } from "../text/source.ts";
import { type CellSyntax, FLOOR } from "./cells.ts";
import { dimMismatch, missingDim, type Outline, readDim } from "./header.ts";

/** A level's rows as they were written, with the way back from a cell to its place in the file. */
export class Rows {
  /** Each row without its indent, padding or margin note. */
  readonly texts: string[];
  /** The indexes of the rows with an unknown character. Their lengths are not checked. */
  readonly doubtful: Set<number> = new Set();
  /** Set where the rows form a rectangle. An unknown cell is a wall, to cause no more errors. */
  grid?: Grid;
  /** `grid` for rows of any lengths: a long one is cut, and a short one is filled with floor. */
  sketch?: Grid;
  /** Whether `Dim` promises rows that are not there, so that the top or bottom may be lost. */
  cutShort = false;
  readonly indent: number;
  readonly syntax: CellSyntax;
  readonly #outline: Outline;

  constructor(outline: Outline, syntax: CellSyntax) {
    [this.#outline, this.syntax] = [outline, syntax];
    this.indent = sharedIndent(outline);
    this.texts = outline.rows.map((line) => {
      const text = outline.lines[line];
      return text.slice(this.indent, indentOf(text)) + unpadded(text);
    });
  }

  /** The place of `length` cells, shown within the board. `redraw` may annotate the rows shown. */
  place({ x, y }: Point, length = 1, redraw?: readonly string[]): Place {
    const { rows } = this.#outline;
    let { lines } = this.#outline;
    const start = Math.min(this.indent, indentOf(lines[rows[y]])) + x;
    if (redraw) {
      const redrawn = [...lines];
      rows.forEach((line, y) => redrawn[line] = lines[line].slice(0, this.indent) + redraw[y]);
      lines = redrawn;
    }
    return placeIn(lines, { line: rows[y], start, end: start + length }, rows[0], rows.at(-1));
  }
}

/** Reads the rows and checks their shape. Returns `undefined` if they make no board at all. */
export function readRows(
  outline: Outline,
  syntax: CellSyntax,
  findings: Findings,
): Rows | undefined {
  const dim = readDim(outline, syntax.maxSide, findings);
  if (dim === "too-large") return undefined;
  const hasDim = outline.dims.length > 0;
  if (outline.rows.length === 0) {
    if (!hasDim) findings.add(RULES.missingHeader, () => missingDim(outline));
    else if (dim) findings.add(RULES.dimMismatch, () => dimMismatch(outline, dim));
    return undefined;
  }

  const rows = new Rows(outline, syntax);
  if (exceedsLimit(rows, findings)) return undefined;
  const { texts, doubtful } = rows;
  const width = usualWidth(texts, dim);
  rows.sketch = { width, height: texts.length, cells: readCells(rows, width) };
  if (reportOtherSymbols(rows, hasDim, findings)) return undefined;
  for (const y of doubtful) texts[y] = reportUnknownCells(rows, y, width, findings);

  // With spaces between all the cells, the rows tell nothing of the size.
  if (doubtful.size === texts.length && /^\S( \S)+$/.test(texts[0])) return undefined;
  // Where spaces stand for floor, those around a row were cells too, so its length is unknown.
  if (doubtful.size > 0 && [...doubtful].some((y) => texts[y].includes(" "))) {
    outline.rows.forEach((line, y) => outline.lines[line] !== texts[y] && doubtful.add(y));
  }

  if (texts.every((text) => text.length === width)) rows.grid = rows.sketch;
  if (!hasDim) findings.add(RULES.missingHeader, () => missingDim(outline, rows.sketch));
  if ((rows.grid || checkLengths(rows, width, findings)) && dim) {
    // A doubtful line may or may not be meant as a row, so it counts whichever way fits.
    const certain = texts.length - doubtful.size;
    const height = Math.max(certain, Math.min(dim.height, texts.length));
    const actual = { width: certain > 0 ? width : dim.width, height };
    if (actual.width !== dim.width || height !== dim.height) {
      findings.add(RULES.dimMismatch, () => dimMismatch(outline, dim, actual));
      rows.cutShort = width === dim.width && height < dim.height;
    }
  }
  return rows;
}

/** The least indent of the rows. Prose below the board does not count: it gets its own finding. */
function sharedIndent({ lines, rows }: Outline): number {
  let shared = Infinity;
  for (const line of rows) {
    const indent = indentOf(lines[line]);
    if (indent >= shared) continue;
    if (shared === Infinity || !/^\s*\p{L}+\s/u.test(lines[line])) shared = indent;
  }
  return shared;
}

/** Even with a note in its margin. A far longer row would overflow the stack of a pattern. */
const LONGEST_LINE = 1_000_000;

function exceedsLimit(rows: Rows, findings: Findings): boolean {
  const { texts, syntax: { maxSide } } = rows;
  const tall = texts.length > maxSide;
  // Text after a space is a note in the margin, which is no part of the row.
  const isTooWide = (text: string): boolean =>
    text.length > maxSide &&
    (text.length > LONGEST_LINE || !/\S\s/.test(text.slice(0, maxSide + 1)));
  const y = tall ? maxSide : texts.findIndex(isTooWide);
  if (y < 0) return false;
  findings.add(RULES.tooLarge, () => ({
    message: tall
      ? `the board has ${counted(texts.length, "row")}`
      : `this row has ${counted(texts[y].length, "cell")}`,
    help: `a side of the board can be at most ${grouped(maxSide)}`,
    place: rows.place({ x: tall ? 0 : maxSide, y }),
  }));
  return true;
}

/** The width that `Dim` gives if any row has it, and otherwise the commonest. */
function usualWidth(texts: readonly string[], dim: Size | undefined): number {
  if (dim && texts.some((text) => text.length === dim.width)) return dim.width;
  const tally = new Map<number, number>();
  for (const text of texts) {
    const width = text.search(/(?<=\S)\s|$/);
    tally.set(width, (tally.get(width) ?? 0) + 1);
  }
  return [...tally].reduce((best, next) => next[1] > best[1] ? next : best)[0];
}

function readCells({ texts, doubtful, syntax: { symbols } }: Rows, width: number): Uint8Array {
  const cells = newBytes(width * texts.length).fill(FLOOR);
  for (let y = 0; y < texts.length; y++) {
    const text = texts[y];
    for (let x = 0; x < text.length; x++) {
      const code = text.charCodeAt(x);
      const symbol = code < symbols.length ? symbols[code] : 0;
      if (symbol === 0) doubtful.add(y);
      if (x < width) cells[y * width + x] = symbol || WALL;
    }
  }
  return cells;
}

/** Returns whether the rows agree with each other. */
function checkLengths(rows: Rows, width: number, findings: Findings): boolean {
  const certain = [...rows.texts.keys()].filter((y) => !rows.doubtful.has(y));
  const odd = certain.filter((y) => rows.texts[y].length !== width);
  for (const y of odd) {
    const { length } = rows.texts[y];
    const gap = Math.abs(length - width);
    findings.add(RULES.rowLength, () => ({
      message: `this row has ${counted(length, "cell")}, but the board is ${grouped(width)} wide`,
      help: y === rows.texts.length - 1 && /^[lurd]+$/i.test(rows.texts[y])
        ? "if these are moves, put them in a script beside the level"
        : length < width
        ? `add ${counted(gap, "cell")}; \`.\` is an empty one`
        : `remove ${counted(gap, "cell")}`,
      place: rows.place({ x: Math.min(length, width), y }, length < width ? 1 : gap),
    }));
  }
  return odd.length === 0;
}

/**
 * Reports a board that is drawn in other symbols, such as spaces for floor, since every other
 * finding would only follow from that. Returns whether it is one.
 */
function reportOtherSymbols(rows: Rows, hasDim: boolean, findings: Findings): boolean {
  const { symbols, legend } = rows.syntax;
  if (rows.doubtful.size === 0) return false;
  const strays = [...rows.doubtful].flatMap((y) => {
    const text = rows.texts[y];
    // A drawn row starts and ends with the same wall. It is not prose, nor cells with separators.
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

/** Whether there are two lower-case letters in a row, besides those that can be cells. */
function hasWord(text: string): boolean {
  return /\p{Ll}{2}/u.test(text.replace(/[rbxo]/g, ""));
}

/** Reports the unknown characters in row `y`. Returns the row without any note in its margin. */
function reportUnknownCells(rows: Rows, y: number, width: number, findings: Findings): string {
  const { syntax } = rows, text = rows.texts[y];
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

/** Where prose starts: `width` for a note in the margin, 0 for a line of prose, or the end. */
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
