import { decodeText } from "../../core/bytes.ts";
import { type Edit, NOT_UTF8, type Place } from "../../core/finding.ts";

export const LF = 0x0a;
export const CR = 0x0d;
const CONTEXT_BYTES = 240;
const RAW_CHUNK = 8192;
const FILE_START = { offset: 0, line: 1, column: 1 };

/** A stretch of a file's bytes. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A file's bytes. They are never one string, since a script can be 128 MiB on one line. */
export class Source {
  readonly bytes: Uint8Array;
  // Findings come in file order, so each search for a line number goes on from the last.
  #cursor = FILE_START;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  text(start: number, end: number): string {
    return decodeText(this.bytes.subarray(start, end));
  }

  /** A stretch as raw text: one character for each byte, so that an edit suits any code page. */
  raw(start: number, end: number): string {
    let text = "";
    for (let offset = start; offset < end; offset += RAW_CHUNK) {
      const chunk = this.bytes.subarray(offset, Math.min(end, offset + RAW_CHUNK));
      // Spreading the bytes would take ten times as long.
      text += Reflect.apply(String.fromCharCode, undefined, chunk);
    }
    return text;
  }

  /** The lines of a stretch, without their ends. A final line end is followed by an empty line. */
  *lines(start = 0, end = this.bytes.length): Generator<Range> {
    for (;;) {
      const stop = this.lineEnd(start, end - start);
      yield { start, end: stop };
      if (stop >= end) return;
      start = this.nextLine(stop);
    }
  }

  /** The start of the line that holds `offset`, looking back at most `within` bytes. */
  lineStart(offset: number, within: number): number {
    const { bytes } = this;
    const least = Math.max(0, offset - within);
    while (offset > least && bytes[offset - 1] !== LF && bytes[offset - 1] !== CR) offset--;
    return offset;
  }

  lineEnd(offset: number, within = this.bytes.length): number {
    const { bytes } = this;
    const most = Math.min(bytes.length, offset + within);
    while (offset < most && bytes[offset] !== LF && bytes[offset] !== CR) offset++;
    return offset;
  }

  /** The offset just past the line end at `end`. */
  nextLine(end: number): number {
    const length = this.bytes[end] === CR && this.bytes[end + 1] === LF ? 2 : 1;
    return Math.min(this.bytes.length, end + length);
  }

  /** The line end that the file already uses. */
  get usualLineEnd(): string {
    const end = this.lineEnd(0);
    return this.raw(end, this.nextLine(end)) || "\n";
  }

  /** An edit that makes a stretch read `text`, unless it already does. */
  editsTo({ start, end }: Range, text: string): Edit[] {
    return this.raw(start, end) === text ? [] : [{ start, end, text }];
  }

  /** The bytes that the character at `offset` takes. A stray byte counts as one. */
  characterLength(offset: number): number {
    const lead = this.bytes[offset];
    const length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc2 ? 2 : 1;
    for (let i = 1; i < length; i++) if ((this.bytes[offset + i] & 0xc0) !== 0x80) return 1;
    return length;
  }

  place(start: number, end: number): Place {
    const { line, column } = this.#advanceTo(start);
    const markEnd = Math.min(end, this.lineEnd(start, CONTEXT_BYTES));
    const before = this.text(this.#boundary(this.lineStart(start, CONTEXT_BYTES)), start);
    const marked = this.text(start, markEnd);
    const after = this.text(markEnd, this.#boundary(this.lineEnd(markEnd, CONTEXT_BYTES)));
    const span = { line: 0, start: before.length, end: before.length + marked.length };
    const local = movedDown(placeIn([before + marked + after], span), line - 1);
    return { ...local, column, endColumn: column + local.endColumn - local.column };
  }

  /** Moves past the rest of a character that was cut in two. */
  #boundary(offset: number): number {
    const most = offset + 3;
    while (offset < most && (this.bytes[offset] & 0xc0) === 0x80) offset++;
    return offset;
  }

  #advanceTo(target: number): { line: number; column: number } {
    const { bytes } = this;
    let { offset, line, column } = target < this.#cursor.offset ? FILE_START : this.#cursor;
    while (offset < target) {
      const byte = bytes[offset];
      if (byte === LF || byte === CR) {
        offset = this.nextLine(offset);
        line++;
        column = 1;
      } else {
        offset += byte < 0x80 ? 1 : this.characterLength(offset);
        column++;
      }
    }
    this.#cursor = { offset, line, column };
    return this.#cursor;
  }
}

/** A stretch of one line, by its indexes in the file's lines and in the line's string. */
interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

const EXCERPT_WIDTH = 100;
const EXCERPT_HEIGHT = 15;

/** The place of `span`, with an excerpt from the lines `first` to `last`, as many as fit. */
export function placeIn(
  lines: readonly string[],
  { line, start, end }: Span,
  first = line,
  last = line,
): Place {
  const top = Math.max(first, Math.min(line - (EXCERPT_HEIGHT >> 1), last - EXCERPT_HEIGHT + 1));
  const bottom = Math.min(last, top + EXCERPT_HEIGHT - 1);
  const left = start < EXCERPT_WIDTH - 10 ? 0 : start - EXCERPT_WIDTH / 2;
  const lead = left > 0 ? "..." : "";
  const clip = (text: string): string =>
    lead + text.slice(left, left + EXCERPT_WIDTH).toWellFormed() +
    (text.length > left + EXCERPT_WIDTH ? "..." : "");
  const column = 1 + codePoints(lines[line], 0, start);
  return {
    line: line + 1,
    column,
    endLine: line + 1,
    endColumn: column + Math.max(1, codePoints(lines[line], start, end)),
    excerpt: {
      firstLine: top + 1,
      lines: lines.slice(top, bottom + 1).map(clip),
      markStart: lead.length + start - left,
      markEnd: lead.length + Math.min(end - left, EXCERPT_WIDTH),
    },
  };
}

/** The place of a whole line, less its indent. */
export function placeOfLine(lines: readonly string[], line: number): Place {
  const text = lines[line].trimEnd();
  return placeIn(lines, { line, start: text.length - text.trimStart().length, end: text.length });
}

function codePoints(text: string, start: number, end: number): number {
  let count = 0;
  for (let i = start; i < end; i++) if ((text.charCodeAt(i) & 0xfc00) !== 0xdc00) count++;
  return count;
}

/** The same place, in a text that has so many more `lines` above it. */
export function movedDown(place: Place, lines: number): Place {
  const { line, endLine, excerpt } = place;
  return {
    ...place,
    line: line + lines,
    endLine: endLine + lines,
    excerpt: excerpt && { ...excerpt, firstLine: excerpt.firstLine + lines },
  };
}

/** The source with each range replaced. All else stays byte for byte. Ranges must not overlap. */
export function applyEdits(bytes: Uint8Array, edits: readonly Edit[]): Uint8Array {
  const text = new EditedText(bytes);
  text.apply(edits);
  return text.finish();
}

/** Takes edits a few at a time, in the order of the text, so that they need not all be kept. */
export class EditedText {
  readonly #old: Uint8Array;
  #bytes = new Uint8Array(0);
  #read = 0;
  #written = 0;

  constructor(old: Uint8Array) {
    this.#old = old;
  }

  apply(edits: readonly Edit[]): void {
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
      this.#append(this.#old.subarray(this.#read, start));
      this.#append(bytesOfRaw(text));
      this.#read = end;
    }
  }

  finish(): Uint8Array {
    if (this.#read + this.#written === 0) return this.#old;
    this.#append(this.#old.subarray(this.#read));
    return this.#bytes.subarray(0, this.#written);
  }

  #append(part: Uint8Array): void {
    const length = this.#written + part.length;
    if (length > this.#bytes.length) {
      const grown = new Uint8Array(Math.max(this.#old.length, 2 * length));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes.set(part, this.#written);
    this.#written = length;
  }
}

function bytesOfRaw(raw: string): Uint8Array {
  const bytes = new Uint8Array(raw.length);
  for (let i = 0; i < raw.length; i++) bytes[i] = raw.charCodeAt(i);
  return bytes;
}

/**
 * A raw line without the padding at its end. In some code pages the byte of a no-break space is
 * part of a letter, so it goes only where the line is UTF-8.
 */
export function trimRawEnd(raw: string): string {
  const mayHoldLetter = raw.includes("\xa0") && decodeText(bytesOfRaw(raw)).includes(NOT_UTF8);
  let end = raw.length;
  for (;;) {
    if (raw[end - 1] === " " || raw[end - 1] === "\t") end--;
    else if (raw[end - 1] === "\xa0" && raw[end - 2] === "\xc2" && !mayHoldLetter) end -= 2;
    else return raw.slice(0, end);
  }
}
