import type { Findings, Place } from "../../../core/finding.ts";
import { type Grid, pointAt, rowsOf } from "../../../core/grid.ts";
import { LIMITS } from "../../../core/limits.ts";
import { counted, grouped, quoted } from "../../../core/words.ts";
import { RULES } from "../../../formats/rules.ts";
import {
  describeCharacter,
  drawnInOtherSymbols,
  indentOf,
  MOST_SLIPS,
  splitLines,
} from "../../../formats/text/characters.ts";
import { CR, movedDown, placeIn, type Source } from "../../../formats/text/source.ts";
import type { Sketch } from "../../game.ts";
import { CELL_OF, OPEN } from "../cells.ts";
import type { Locate } from "../lint.ts";
import type { BoardLines } from "./find_boards.ts";

const LARGEST_BOARD = (LIMITS.side + 1) ** 2;

/** A row with any run-length encoding, such as `3#`, multiplied out. */
interface WrittenRow {
  /** The index of its line among the board's. */
  readonly line: number;
  readonly text: string;
  /** Only in a packed line: for each character, its index in the line. */
  readonly origins?: readonly number[];
}

/** A board as it was written, with the way back from a cell to its place in the file. */
export class WrittenBoard {
  /** Set unless the rows have a fault, which has then been reported. */
  readonly grid?: Grid;
  readonly #lines: readonly string[];
  readonly #inFile: (place: Place) => Place;
  #rows: readonly WrittenRow[] = [];
  /** The columns at the left that are no part of the grid. */
  #margin = 0;

  static of(source: Source, board: BoardLines, findings: Findings): WrittenBoard {
    const inFile = (place: Place): Place => movedDown(place, board.firstLine);
    if (board.lines <= LIMITS.side && board.end - board.start <= LIMITS.levelBytes) {
      const text = source.text(board.start, board.end).replace(/\p{Cc}(?<![\t\r\n])$/u, "");
      return new WrittenBoard(splitLines(text), inFile, findings);
    }
    const place = (): Place => source.place(board.start, board.end);
    reportTooLarge(`the board has ${counted(board.lines, "line")}`, place, findings);
    return new WrittenBoard([], inFile, findings);
  }

  /** `inFile` turns a place among the lines into one in their file. */
  constructor(lines: readonly string[], inFile: (place: Place) => Place, findings: Findings) {
    this.#lines = lines;
    this.#inFile = inFile;
    if (lines.length === 0) return;
    if (this.#unpack(findings) && this.#checkSize(findings) && this.#checkCells(findings)) {
      this.grid = this.#toGrid();
    }
  }

  sketch(): Sketch | undefined {
    return this.grid && { grid: this.grid, placeOfCell: this.locate };
  }

  /** Each row without its indent or padding, in the usual symbols. `-` and `_` are kept. */
  cleanRows(): string[] {
    const indent = Math.min(
      ...this.#rows.filter(({ text }) => text.trim()).map(({ text }) => indentOf(text)),
    );
    return this.#rows.map(({ text }) =>
      text.slice(indent).trimEnd().replace(
        /[^-_]/g,
        (cell) => String.fromCharCode(CELL_OF[cell.charCodeAt(0)] || OPEN),
      ) || "-"
    );
  }

  readonly locate: Locate = (cell, redraw) => {
    const width = this.grid?.width ?? 1;
    const { x, y } = pointAt(cell, width);
    const lines = [...this.#lines];
    if (redraw) {
      const drawn = rowsOf(redraw);
      this.#rows.forEach(({ line, origins }, y) => {
        if (origins || !/[<^>v]/.test(drawn[y])) return;
        const shown = [...lines[line].padEnd(this.#margin + width)];
        for (const { 0: arrow, index } of drawn[y].matchAll(/[<^>v]/g)) {
          shown[this.#margin + index] = arrow;
        }
        lines[line] = shown.join("").trimEnd();
      });
    }
    return this.#placeInRow(this.#rows[y], this.#margin + x, 1, lines);
  };

  #placeInRow(
    { line, origins }: WrittenRow,
    x: number,
    length: number,
    lines = this.#lines,
  ): Place {
    const start = origins ? origins[x] ?? origins.at(-1) ?? 0 : x;
    return this.#place(line, start, origins ? 1 : length, lines);
  }

  #place(line: number, start: number, length: number, lines = this.#lines): Place {
    // A gap in the wall can lie past the end of a short row.
    const padded = lines.with(line, lines[line].padEnd(start));
    return this.#inFile(placeIn(padded, { line, start, end: start + length }, 0, lines.length - 1));
  }

  #unpack(findings: Findings): boolean {
    const rows: WrittenRow[] = [];
    let size = 0;
    for (const [line, text] of this.#lines.entries()) {
      // In a line with a slip, a digit is more likely another slip than a count.
      if (!/[\d|()]/.test(text) || /[^#@+$*.\-_pPbB\s\d|()]/.test(text)) {
        rows.push({ line, text: text.trimEnd() });
        continue;
      }
      const origins = unpack(text.trimEnd().replace(/\|$/, ""));
      if (!Array.isArray(origins)) return this.#refusePacked(line, origins, findings);
      size += origins.length;
      if (size > LARGEST_BOARD) {
        return this.#refusePacked(line, { fault: "size", index: 0 }, findings);
      }
      // An indent before a packed line is that of each of its rows.
      const indent = origins.slice(0, text.includes("|") ? indentOf(text) : 0);
      let start = indent.length;
      for (let end = start; end <= origins.length && rows.length <= LIMITS.side; end++) {
        if (end < origins.length && text[origins[end]] !== "|") continue;
        const own = [...indent, ...origins.slice(start, end)];
        rows.push({ line, origins: own, text: own.map((index) => text[index]).join("").trimEnd() });
        start = end + 1;
      }
    }
    // As in plain lines, a board starts and ends with a row that has a wall, or its decoration.
    const hasWall = ({ text }: WrittenRow): boolean => /[#*]/.test(text);
    const walled = rows.slice(rows.findIndex(hasWall), rows.findLastIndex(hasWall) + 1);
    this.#rows = rows.length > LIMITS.side || walled.length === 0 ? rows : walled;
    return true;
  }

  #refusePacked(line: number, { fault, index }: PackingFault, findings: Findings): false {
    const [token = " "] = /\d*./.exec(this.#lines[line].slice(index)) ?? [];
    const place = (): Place => this.#place(line, index, token.length);
    if (fault === "size") {
      reportTooLarge("multiplied out, this is too large a board", place, findings);
    } else {
      const message = "this bracket has no partner";
      const help = "brackets repeat what is between them, as in `3(#-)`";
      findings.add(RULES.unknownCell, () => ({ message, help, place: place() }));
    }
    return false;
  }

  #checkSize(findings: Findings): boolean {
    const rows = this.#rows;
    const row = rows[LIMITS.side] ?? rows.find(({ text }) => text.length > LIMITS.side);
    if (!row) return true;
    const isTall = rows.length > LIMITS.side;
    const message = isTall
      ? `the board has over ${counted(LIMITS.side, "row")}`
      : `this row has ${counted(row.text.length, "cell")}`;
    reportTooLarge(message, () => this.#placeInRow(row, isTall ? 0 : LIMITS.side, 1), findings);
    return false;
  }

  #checkCells(findings: Findings): boolean {
    const [first] = this.#rows;
    if (this.#rows.every(({ text }) => /^\s*>/.test(text))) {
      findings.add(RULES.unknownCell, () => ({
        message: "the rows start with `>`, as when they are quoted in an e-mail",
        help: "remove the `>` from the start of each line",
        place: this.#placeInRow(first, first.text.indexOf(">"), 1),
      }));
      return false;
    }
    // A tab has no one width, so it can only be an indent that all rows share.
    const tabs = /^[ \t]*\t/.exec(first.text)?.[0] ?? "";
    const indent = this.#rows.every(({ text }) => text === "" || text.startsWith(tabs))
      ? tabs.length
      : 0;
    const strays = this.#rows.flatMap((row) =>
      [...row.text.slice(indent).matchAll(STRAY)].map(({ 0: text, index }) => ({
        text,
        isNote: [...text].length > 2,
        place: (): Place => this.#placeInRow(row, indent + index, text.length),
      }))
    );
    const cells = strays.filter(({ text, isNote }) => !isNote && text[0] !== "\t");
    const hasOtherSymbols = cells.length > MOST_SLIPS ||
      cells.length > 1 && !this.#rows.some(({ text }) => /[@+pP]/.test(text));
    if (hasOtherSymbols) {
      const symbols = [...new Set(cells.map(({ text }) => [...text][0]))];
      findings.add(RULES.unknownCell, () => ({
        message: drawnInOtherSymbols(symbols),
        help: `${LEGEND}; \`--cells\` reads others, as in \`--cells 'X=$,O=.'\``,
        place: cells[0].place(),
      }));
      return false;
    }
    for (const { text, isNote, place } of strays) {
      findings.add(RULES.unknownCell, () => ({
        message: isNote
          ? `${quoted(text)} is a note in the margin, not cells`
          : `${describeCharacter([...text][0])} is not a cell`,
        help: isNote
          ? "move it to a line of its own, above or below the board"
          : text[0] === "\t"
          ? "write spaces, and indent all rows alike"
          : LEGEND,
        place: place(),
      }));
    }
    return strays.length === 0;
  }

  #toGrid(): Grid {
    const texts = this.#rows.map(({ text }) => text.replace(/[-_\s]/g, " ").trimEnd());
    const indents = texts.map((text) => text ? indentOf(text) : LIMITS.side);
    const margin = this.#margin = Math.min(...indents);
    const width = Math.max(1, ...texts.map(({ length }) => length - margin));
    const cells = new Uint8Array(width * texts.length).fill(OPEN);
    texts.forEach((text, y) => {
      for (let x = margin; x < text.length; x++) {
        cells[y * width + x - margin] = CELL_OF[text.charCodeAt(x)];
      }
    });
    return { width, height: texts.length, cells };
  }
}

/**
 * Text after a row's last wall, or else a run of one character that is no cell. It looks back only
 * from such text, since looking back from each space would be quadratic.
 */
const STRAY = /[^#@+$*.\-_\s](?<=#\s+.)[^#]{2,}$|([^#@+$*.\-_pPbB \u00a0])\1?/gu;
const LEGEND =
  "Sokoban's cells are `#` wall, a space, `-` or `_` floor, `.` goal, `$` box, `*` box on a goal, `@` player and `+` player on a goal";

function reportTooLarge(message: string, place: () => Place, findings: Findings): void {
  const help = `a side of the board can be at most ${grouped(LIMITS.side)}`;
  findings.add(RULES.tooLarge, () => ({ message, help, place: place() }));
}

// Used again, since allocating it takes longer than checking a small board.
let scratch = new Uint8Array(0);

/**
 * The grid of plain lines with their margins, read straight from the bytes. It is good enough to
 * see that a board has no fault, and valid until the next call.
 */
export function peekGrid(
  bytes: Uint8Array,
  { start, end, lines: height, longest: width }: BoardLines,
): Grid {
  if (scratch.length < width * height) scratch = new Uint8Array(width * height);
  const cells = scratch.subarray(0, width * height);
  let cell = 0;
  for (let offset = start, rowEnd = width; cell < cells.length; rowEnd += width) {
    for (; offset < end && bytes[offset] > CR; offset++) cells[cell++] = CELL_OF[bytes[offset]];
    while (cell < rowEnd) cells[cell++] = OPEN;
    while (bytes[offset] <= CR) offset++;
  }
  return { width, height, cells };
}

/** Why a line cannot be multiplied out, and where in the line. */
type PackingFault = { readonly fault: "size" | "bracket"; readonly index: number };

/** Multiplies out a line such as `7#|#@$2-.#|2(#-)`, to each character's index in that line. */
function unpack(line: string): number[] | PackingFault {
  const result: number[] = [];
  const groups: { index: number; start: number; count: number }[] = [];
  /** Repeats the result from `start` on. It checks the size first, so a huge count is cheap. */
  const repeat = (start: number, count: number): boolean => {
    const unit = result.splice(start);
    const limit = unit.some((index) => line[index] === "|") ? LARGEST_BOARD : LIMITS.side;
    if (unit.length === 0) return true;
    if (unit.length * count > limit || start + unit.length * count > LARGEST_BOARD) return false;
    for (let i = 0; i < count; i++) for (const index of unit) result.push(index);
    return true;
  };
  for (const { 0: token, 1: digits, 2: symbol, index } of line.matchAll(/(\d*)(\D)/gs)) {
    const count = digits === "" ? 1 : Number(digits);
    if (symbol === "(") {
      if (groups.push({ index, start: result.length, count }) > LIMITS.nesting) {
        return { fault: "size", index };
      }
    } else if (symbol === ")") {
      const group = groups.pop();
      if (!group) return { fault: "bracket", index };
      if (!repeat(group.start, group.count)) return { fault: "size", index: group.index };
    } else if (!repeat(result.push(index + token.length - 1) - 1, count)) {
      return { fault: "size", index };
    }
  }
  return groups.length > 0 ? { fault: "bracket", index: groups[0].index } : result;
}
