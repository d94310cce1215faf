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
/** A count, a bar or a bracket. */
const HAS_PACKING = 128;
/** A tab, a no-break space, or the mark that ends a file from DOS. */
const HAS_ODD_SPACE = 256;
const HAS_OTHER = 512;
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
    [":", HAS_OTHER | HAS_COLON],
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
  /**
   * Whether some line below it starts like an `Ignore` key, which must be read before the board.
   */
  mayIgnore: boolean;
}

/** Whether each byte of the lines is one cell. */
export function isPlain({ content }: BoardLines): boolean {
  return (content & (HAS_PACKING | HAS_ODD_SPACE | HAS_OTHER)) === 0;
}

export function showsBox({ content }: BoardLines): boolean {
  return (content & (HAS_BOX | HAS_PLACED_BOX)) !== 0;
}

/** A `filler` is a row only between two others: it has no wall, or has a slip in it. */
type LineKind = "row" | "filler" | "text";

const FEWEST_ROWS = 3;
/** No note is this long, and the tests for one stay quick below it. */
const LONGEST_NOTE = 8192;

/** Finds the boards of a file, one at a time. Everything between them is text. */
export class BoardFinder {
  readonly #source: Source;
  #offset = 0;
  #line = 0;
  #previous?: BoardLines;

  constructor(source: Source) {
    this.#source = source;
  }

  next(): BoardLines | undefined {
    while (this.#offset < this.#source.bytes.length) {
      const run = this.#nextRun();
      if (run && this.#isBoard(run)) return this.#previous = run;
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
        : this.#kindOf(start, end, content);
      if (kind === "text") {
        if (content & HAS_COLON) this.#noteKey(start, end, run);
        break;
      }
      if (kind === "filler" && !run) break;
      all |= content;
      longest = Math.max(longest, end - start);
      if (kind === "filler") continue;
      run ??= { start, end, firstLine: line, lines: 0, longest, content, mayIgnore: false };
      run.end = end;
      run.lines = line - run.firstLine + 1;
      run.longest = longest;
      run.content = all;
    }
    return run;
  }

  #kindOf(start: number, end: number, content: number): LineKind {
    if ((content & ~HAS_ODD_SPACE) === 0) return "text";
    if (content & HAS_OTHER) {
      const mayBeRow = content & HAS_WALL && end - start < LONGEST_NOTE;
      return mayBeRow ? kindOfSlip(this.#source.text(start, end).trim()) : "text";
    }
    if (!(content & (HAS_PACKING | HAS_LETTER))) return content & HAS_WALL ? "row" : "filler";
    // A title such as `#12`, `# B`, `### 3 ###` or `1.` is made of a row's characters.
    const text = this.#source.raw(start, Math.min(end, start + LONGEST_NOTE)).trim();
    if (end - start < LONGEST_NOTE && /\d(\)|\||$)|^#[^#|]*$|^[^|]*\s\d+\s[^|]*$/.test(text)) {
      return "text";
    }
    return content & HAS_WALL ? "row" : content & HAS_FLOOR ? "filler" : "text";
  }

  /**
   * Rows of wall and stars are a ruler or a banner, unless there is something to play among them.
   */
  #isBoard({ start, end, lines, content }: BoardLines): boolean {
    const hasPieces = (content & (HAS_PLAYER | HAS_GOAL | HAS_BOX)) !== 0;
    if (lines >= FEWEST_ROWS) {
      return hasPieces || (content & (HAS_LETTER | HAS_OTHER)) === HAS_LETTER;
    }
    if (content & HAS_OTHER) return false;
    if (content & HAS_PLAYER && content & (HAS_GOAL | HAS_BOX | HAS_PLACED_BOX)) return true;
    return (content & HAS_PACKING) !== 0 &&
      /\|[^|]*\|/.test(this.#source.raw(start, Math.min(end, start + LONGEST_NOTE)));
  }

  #noteKey(start: number, end: number, above: BoardLines | undefined): void {
    const source = this.#source;
    let first = start;
    while (source.bytes[first] <= 0x20 || source.bytes[first] === 0x3b /* ; */) first++;
    const initial = source.bytes[first] | 0x20;
    if (initial === 0x69 /* i */ && (source.bytes[first + 1] | 0x20) === 0x67 /* g */) {
      for (const board of [above, this.#previous]) if (board) board.mayIgnore = true;
    } else if (initial === 0x63 /* c */) {
      const close = commentEnd(source, { start, end }, source.bytes.length);
      if (close === undefined) return;
      for (; this.#offset < close; this.#line++) {
        this.#offset = source.nextLine(source.lineEnd(this.#offset));
      }
    }
  }
}

/** The kind of a line that has a wall, and something that is no cell. */
function kindOfSlip(text: string): LineKind {
  // A board quoted in an e-mail, and a row of wall with a slip in it, can be first or last.
  if (/^>[> ]*[#$*][#@+$*.\-_ ]*$/.test(text)) return "row";
  if (/^;|^#\s*\d|:/.test(text)) return "text";
  const strays = text.replace(/[#@+$*.\-_pPbB\s]/g, "").length;
  if (strays <= 2 && /^[^\s]*$/.test(text) && text.split("#").length > 3) return "row";
  const hasMarginNote = /^#[@+$*.\-_ #]*[@+$*.\-_ ]#+\s[^#]+$/.test(text);
  return hasMarginNote || (strays <= 2 && text.length > 2 * strays) ? "filler" : "text";
}

/**
 * If `line` opens a comment, the end of the line that closes it. Most `Comment:` lines stand alone,
 * so one opens a block only where a `Comment-End:` comes before the next.
 */
export function commentEnd(source: Source, line: Range, limit: number): number | undefined {
  const head = ({ start, end }: Range): string => source.raw(start, Math.min(end, start + 24));
  if (!/^\s*comment\s*:/i.test(head(line))) return undefined;
  for (const later of source.lines(source.nextLine(line.end), limit)) {
    const match = /^\s*comment([-_ ]end)?\s*:/i.exec(head(later));
    if (match) return match[1] ? later.end : undefined;
  }
}
