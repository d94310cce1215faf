import { NOT_UTF8 } from "../../core/finding.ts";
import { decodeText } from "./encoding.ts";
import { CR, LF, type Range, type Source } from "./source.ts";

export interface Edit extends Range {
  /** A character for each byte, as `Source.raw` gives it. */
  readonly text: string;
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

/** The line end that the file already uses. */
export function lineEndOf(source: Source): string {
  const end = source.lineEnd(0);
  if (source.bytes[end] !== CR) return "\n";
  return source.bytes[end + 1] === LF ? "\r\n" : "\r";
}

function bytesOfRaw(raw: string): Uint8Array {
  const bytes = new Uint8Array(raw.length);
  for (let i = 0; i < raw.length; i++) bytes[i] = raw.charCodeAt(i);
  return bytes;
}

/** An edit that makes a stretch read `text`, unless it already does. */
export function editsTo(source: Source, { start, end }: Range, text: string): Edit[] {
  return source.raw(start, end) === text ? [] : [{ start, end, text }];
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
