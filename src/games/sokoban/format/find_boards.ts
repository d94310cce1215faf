// Splits a collection into boards, and the lines of notes between them.

import { isFence, splitLines } from "../../../formats/text/characters.ts";
import { CR, LF, type Range, type Source } from "../../../formats/text/source.ts";

// What a line holds, as bits.
const HAS_WALL = 1;
const HAS_FLOOR = 2;
const HAS_PLAYER = 4;
const HAS_GOAL = 8;
const HAS_BOX = 16;
const HAS_PLACED_BOX = 32;
/** `p` or `b`, which are far more often prose than a player or a box. */
const HAS_LETTER = 64;
/** A count, a bar or a bracket, as in the run-length encoded ("packed") rows `4#|#2(-$)#`. */
const HAS_PACKING = 128;
/** A tab, a no-break space, or the mark that ends a file from DOS. */
const HAS_ODD_SPACE = 256;
const HAS_OTHER = 512;
/** `:` or `=`, either of which may follow a key. */
const HAS_COLON = 1024;
const LINE_END = 2048;

const CONTENT = new Uint16Array(256).fill(HAS_OTHER);
for (
  const [characters, bits] of [
    [" ", 0],
    ["#", HAS_WALL],
    ["-_", HAS_FLOOR],
    ["@+", HAS_PLAYER],
    [".", HAS_GOAL],
    ["$", HAS_BOX],
    ["*", HAS_PLACED_BOX],
    ["pPbB", HAS_LETTER],
    ["0123456789|()", HAS_PACKING],
    ["\t\xc2\xa0\x1a", HAS_ODD_SPACE],
    [":=", HAS_OTHER | HAS_COLON],
    ["\r\n", LINE_END],
  ] as const
) for (const character of characters) CONTENT[character.charCodeAt(0)] = bits;

/** Consecutive lines that are a board. `end` is that of the last, before its line end. */
export interface BoardLines {
  start: number;
  end: number;
  /** The index of the first line in the file, how many there are, and the bytes of the longest. */
  firstLine: number;
  lines: number;
  longest: number;
  /** The bits of all its lines. */
  content: number;
  /** Whether a line near it starts like `Ignore` or `Game`, which are read before the board. */
  hasKeys: boolean;
}

/** Whether each byte of the lines is one cell. */
export function isPlain({ content }: BoardLines): boolean {
  return (content & (HAS_PACKING | HAS_ODD_SPACE | HAS_OTHER)) === 0;
}

export function showsBox({ content }: BoardLines): boolean {
  return (content & (HAS_BOX | HAS_PLACED_BOX)) !== 0;
}

/** A `filler` is a row only between two others: it has no wall, or has a slip (a typo) in it. */
type LineKind = "row" | "filler" | "text";

/** `### 1-2 ###` and `###10###` could be packed rows, but not where no row above is one. */
const BANNER = /^#+( +)[\d.\-_ ]*[\dpPbB]\1#+$|^#+\d([\d.\-_]*\d)?#+$/;
export const FEWEST_ROWS = 3;
/** No note is this long, and the tests for one stay quick below it. */
const LONGEST_NOTE = 8192;

/** Finds the boards of a file, one at a time. Everything between them is text. */
export class BoardFinder {
  readonly #source: Source;
  #offset = 0;
  #line = 0;
  #previous?: BoardLines;
  #hasSeenKey = false;
  /** A board with other walls, to be returned after the rows that came before it. */
  #pending?: BoardLines;

  constructor(source: Source) {
    this.#source = source;
  }

  next(): BoardLines | undefined {
    while (this.#pending || this.#offset < this.#source.bytes.length) {
      const pending = this.#pending;
      this.#pending = undefined;
      const run = pending ?? this.#nextRun();
      if (run && (pending || this.#isBoard(run))) return this.#previous = run;
    }
  }

  /** Reads up to the next line of text, and returns the rows that came before it. */
  #nextRun(): BoardLines | undefined {
    const { bytes } = this.#source;
    let run: BoardLines | undefined;
    let all = 0;
    let longest = 0;
    while (this.#offset < bytes.length) {
      const start = this.#offset;
      let end = start;
      let content = 0;
      for (; end < bytes.length; end++) {
        const bits = CONTENT[bytes[end]];
        if (bits === LINE_END) break;
        content |= bits;
      }
      this.#offset = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
      const line = this.#line++;
      const kind = content < HAS_LETTER && content & HAS_WALL
        ? "row"
        : this.#kindOf(start, end, content, all);
      if (kind === "text" && content & HAS_COLON) this.#noteKey(start, end, run);
      if (kind === "text" || (kind === "filler" && !run)) {
        if (content & (HAS_OTHER | HAS_PACKING | HAS_PLAYER) && !(content & HAS_WALL)) {
          this.#pending = this.#boardWithOtherWalls({ start, end }, line);
        }
        break;
      }
      all |= content;
      longest = Math.max(longest, end - start);
      if (kind === "filler") continue;
      const hasKeys = this.#hasSeenKey;
      run ??= { start, end, firstLine: line, lines: 0, longest, content, hasKeys };
      this.#hasSeenKey = false;
      run.end = end;
      run.lines = line - run.firstLine + 1;
      run.longest = longest;
      run.content = all;
    }
    return run;
  }

  /** `above` is the content of the rows that it would continue. */
  #kindOf(start: number, end: number, content: number, above: number): LineKind {
    if ((content & ~HAS_ODD_SPACE) === 0) return "text";
    if (content & HAS_OTHER) {
      const mayBeRow = content & HAS_WALL && end - start < LONGEST_NOTE;
      return mayBeRow ? kindOfSlip(this.#source.text(start, end).trim()) : "text";
    }
    // Stars alone are a ruler, but with `_` for floor they are a picture's first or last row.
    if (content === (HAS_FLOOR | HAS_PLACED_BOX) && this.#source.raw(start, end).includes("_")) {
      return "row";
    }
    if (!(content & (HAS_PACKING | HAS_LETTER))) return content & HAS_WALL ? "row" : "filler";
    // A title such as `#12`, `# B`, `### 3 ###` or `1.` is made of a row's characters.
    const text = this.#source.raw(start, Math.min(end, start + LONGEST_NOTE)).trim();
    if (end - start < LONGEST_NOTE && /\d(\)|\||$)|^#[^#|]*$|^[^|]*\s\d+\s[^|]*$/.test(text)) {
      return "text";
    }
    if (!(above & HAS_PACKING) && BANNER.test(text)) return "text";
    return content & HAS_WALL ? "row" : content & HAS_FLOOR ? "filler" : "text";
  }

  /** The board that starts at a line of one symbol that is not `#`, if that is its wall. */
  #boardWithOtherWalls(top: Range, firstLine: number): BoardLines | undefined {
    const source = this.#source;
    // Nearly every line is ruled out by its first byte, which a wall would repeat.
    const lead = source.bytes[top.start];
    if (lead > 0x20 && source.bytes.lastIndexOf(lead, top.end - 1) === top.start) return undefined;
    const textOf = ({ start, end }: Range): string =>
      end - start < LONGEST_NOTE ? source.text(start, end).replace(AROUND_ROW, "") : "";
    const [, wall] = OTHER_WALL.exec(textOf(top)) ?? [];
    if (wall === undefined) return undefined;
    const rows: string[] = [];
    let { start, end } = top;
    for (const line of source.lines(start)) {
      const text = textOf(line);
      if (!text.startsWith(wall) || !text.endsWith(wall)) break;
      rows.push(text);
      end = line.end;
    }
    this.#offset = source.nextLine(end);
    this.#line = firstLine + rows.length;
    if (rows.length < FEWEST_ROWS || !isRoom(rows, wall)) return undefined;
    // Only the usual boxes show that a file of another name is Sokoban's at all.
    const content = HAS_OTHER | (rows.some((row) => /[@$]/.test(row)) ? HAS_BOX : 0);
    return { start, end, firstLine, lines: rows.length, longest: 0, content, hasKeys: false };
  }

  /** Rows of wall and stars are a ruler or a banner, unless they hold something to play. */
  #isBoard({ start, end, lines, content }: BoardLines): boolean {
    const hasPieces = (content & (HAS_PLAYER | HAS_GOAL | HAS_BOX)) !== 0;
    if (lines >= FEWEST_ROWS) {
      if (hasPieces || (content & (HAS_LETTER | HAS_OTHER)) === HAS_LETTER) return true;
      return (content & HAS_OTHER) !== 0 &&
        isRoom(splitLines(this.#source.text(start, end)).map((row) => row.trim()), "#");
    }
    if (content & HAS_OTHER) return false;
    if (content & HAS_PLAYER && content & (HAS_GOAL | HAS_BOX | HAS_PLACED_BOX)) return true;
    return (content & HAS_PACKING) !== 0 &&
      /\|[^|]*\|/.test(this.#source.raw(start, Math.min(end, start + LONGEST_NOTE)));
  }

  /** Marks the boards near an `Ignore` or `Game` key, and skips a `Comment` block. */
  #noteKey(start: number, end: number, above: BoardLines | undefined): void {
    const source = this.#source, { bytes } = source;
    let first = start;
    while (bytes[first] <= 0x20 || bytes[first] === 0x3b /* ; */) first++;
    const initials = String.fromCharCode(bytes[first] | 0x20, bytes[first + 1] | 0x20);
    if (initials === "ig" || initials === "ga") {
      for (const board of [above, this.#previous]) if (board) board.hasKeys = true;
      this.#hasSeenKey = true;
    } else if (initials === "co") {
      const close = commentEnd(source, { start, end }, source.bytes.length);
      if (close === undefined) return;
      for (; this.#offset < close; this.#line++) {
        this.#offset = source.nextLine(source.lineEnd(this.#offset));
      }
    }
  }
}

/** Floor outside the walls, and the top row of a board whose wall is another symbol. */
const AROUND_ROW = /^[\s_-]+|(?<![\s_-])[\s_-]+$/g;
const OTHER_WALL = /^([^\s@$*.;_-])(?:[\s_-]*\1){2,}$/u;

/** Whether rows in symbols of their own show a room with things in it, and not a banner. */
function isRoom(rows: readonly string[], wall: string): boolean {
  const insides = rows.map((row) => row.replaceAll(wall, "")).filter((inside) => inside.trim());
  const hasGaps = /^\S(\s\S)+$/u.test(rows[0].replace(/\s+/g, " "));
  const isCaption = insides.length === 1 && /^\s[^@$]*\s$/.test(insides[0]) && !hasGaps;
  return new Set(insides.join("").replace(/\s/g, "")).size > 1 && !isCaption &&
    !insides.some(hasWord);
}

/** A row may well have two small letters in a run, or one capital many times. */
function hasWord(text: string): boolean {
  return /\p{L}\p{Ll}{3}|\p{Lu}{5}/u.test(text.replace(/(.)\1+/gu, "$1"));
}

/** The kind of a line that has a wall, and something that is no cell. */
function kindOfSlip(text: string): LineKind {
  // A board quoted in an e-mail, and a row of wall with a slip in it, can be first or last.
  if (/^>[> ]*[#$*][#@+$*.\-_ ]*$/.test(text)) return "row";
  if (/^;|^#\s*\d|:/.test(text)) return "text";
  const strays = text.replace(/[#@+$*.\-_pPbB\s]/g, "").length;
  if (strays <= 2 && /^[^\s]*$/.test(text) && text.split("#").length > 3) return "row";
  const hasMarginNote = /^#[@+$*.\-_ #]*[@+$*.\-_ ]#+\s[^#]+$/.test(text);
  const hasOtherSymbols = /^#.*#$/.test(text) &&
    !(/^#+ .* #+$/.test(text) ? /[a-z]{2}|[A-Z]{4}/.test(text) : hasWord(text));
  return hasMarginNote || hasOtherSymbols || (strays <= 2 && text.length > 2 * strays)
    ? "filler"
    : "text";
}

/**
 * If `line` opens a comment, the end of the line that closes it. Most `Comment:` lines stand alone,
 * so one opens a block only where a `Comment-End:` comes before the next.
 */
function commentEnd(source: Source, line: Range, limit: number): number | undefined {
  const head = ({ start, end }: Range): string => source.raw(start, Math.min(end, start + 24));
  if (!/^\s*comment\s*:/i.test(head(line))) return undefined;
  for (const later of source.lines(source.nextLine(line.end), limit)) {
    const match = /^\s*comment([-_ ]end)?\s*:/i.exec(head(later));
    if (match) return match[1] ? later.end : undefined;
  }
}

/** A line between two boards. `text` has no padding, and is empty for a fence or a `::` line. */
export interface NoteLine extends Range {
  readonly text: string;
  /** Whether it is in a comment block, where nothing is a key, a title or a move. */
  readonly quoted: boolean;
  /** Whether it is the mark with which the file ends every level, and so is no title. */
  readonly isEndMark?: boolean;
}

/** The lines from the end of one board to the start of the next. */
export function noteLines(source: Source, from: number, to: number, endMark?: string): NoteLine[] {
  const lines: NoteLine[] = [];
  let quotedUntil = -1;
  for (const line of source.lines(from, to)) {
    const { start, end } = line;
    if (start === to) break;
    if (start >= quotedUntil) quotedUntil = commentEnd(source, line, to) ?? -1;
    const written = source.text(start, end).trim();
    // `::` starts a remark on the file's format, which is about no level.
    const text = isFence(written) || written.startsWith("::") ? "" : written;
    lines.push({ start, end, text, quoted: start < quotedUntil, isEndMark: written === endMark });
  }
  return lines;
}
