import type { Findings, Rule } from "../../core/finding.ts";
import { LIMITS } from "../../core/limits.ts";
import { sumOf } from "../../core/numbers.ts";
import { grouped } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { isFence } from "../text/characters.ts";
import { CR, LF, type Range, type Source } from "../text/source.ts";
import { RIGHT_ARROW } from "./list_style.ts";
import type { Move } from "./notation.ts";
import type { Script } from "./outline.ts";
import { ProgramWriter } from "./program.ts";

export interface StyledScript extends Script {
  /** Whether a right arrow only separates moves. */
  readonly arrowsSeparate?: boolean;
}

/**
 * What programs and people put around the items of a list: quotes, bars, a dash or a bullet, and a
 * full stop. It is matched one character into a few bytes of text, with a character for each.
 */
const LIST_MARK =
  /['"`|]|\xe2\x80[\x93\x98\x99\x9c\x9d\xa2]|(?<=\s)\*(?= )|-(?= )|(?<=[a-z])-(?=[a-z])|(?<=[^\s.])\.(?=[\s'"`]|$)/iy;
const LONGEST_MARK = 4;

/** What all notations share: separators, comments, limits and the way to report a fault. */
export abstract class MoveScanner {
  readonly writer: ProgramWriter;
  /** Set to an index of the code, to have `scan` find the source of the move there. */
  sought = -1;
  found: Range = { start: 0, end: 0 };
  protected readonly source: Source;
  protected readonly bytes: Uint8Array;
  protected readonly wrapped: boolean;
  protected faulty = false;
  readonly #bodies: readonly Range[];
  readonly #findings: Findings;
  readonly #arrowsSeparate: boolean;
  #halted = false;
  /** The number of the last step, in a numbered list. */
  #step?: number;

  constructor(script: StyledScript, findings: Findings) {
    const { source, bodies, wrapped = false } = script;
    this.#arrowsSeparate = script.arrowsSeparate === true;
    this.source = source;
    this.bytes = source.bytes;
    this.writer = new ProgramWriter(sumOf(bodies, ({ start, end }) => end - start));
    this.wrapped = wrapped;
    this.#bodies = bodies;
    this.#findings = findings;
  }

  /** Reads the token at `offset`, which is no separator, and returns the offset after it. */
  protected abstract token(offset: number, end: number): number;

  /** Called after the last token. */
  protected finish(): void {}

  scan(): void {
    for (const { start, end } of this.#bodies) {
      for (let offset = start; offset < end && !this.#halted;) {
        const skipped = this.#separatorLength(offset);
        offset = skipped > 0 ? offset + skipped : this.token(offset, end);
      }
    }
    if (!this.#halted) this.finish();
  }

  protected emit(move: Move, start: number, end: number): void {
    this.writer.code[this.writer.size] = move;
    this.commit(1, start, end - start);
  }

  /** Accounts for `count` moves already in the code, each from `length` bytes of source. */
  protected commit(count: number, start: number, length: number): void {
    const within = this.sought - this.writer.size;
    if (within >= 0 && within < count) {
      this.found = { start: start + within * length, end: start + (within + 1) * length };
    }
    this.writer.commit(count);
    if (this.writer.length <= LIMITS.moves) return;
    this.halt(
      { start, end: start + count * length },
      `with its counts multiplied out, the script passes ${grouped(LIMITS.moves)} moves here`,
      "use smaller counts",
    );
  }

  /** Reports a fault, and returns the end of its line: the rest would only repeat it. */
  protected reject(rule: Rule, range: Range, describe: () => [string, string]): number {
    this.faulty = true;
    this.#findings.add(rule, () => {
      const [message, help] = describe();
      return { message, help, place: this.source.place(range.start, range.end) };
    });
    return this.source.lineEnd(range.end);
  }

  protected halt(range: Range, message: string, help: string): void {
    if (!this.#halted) this.reject(RULES.tooLarge, range, () => [message, help]);
    this.abandon();
  }

  /** Ends the scan. */
  protected abandon(): number {
    this.#halted = true;
    return this.bytes.length;
  }

  /** The length of the right arrow at `offset`, where such arrows only separate; otherwise 0. */
  protected separatingArrow(offset: number): number {
    if (!this.#arrowsSeparate) return 0;
    return RIGHT_ARROW.exec(this.source.raw(offset, offset + LONGEST_MARK))?.[0].length ?? 0;
  }

  /** The length of the punctuation of a list at `offset`; 0 for anything else. */
  protected listMark(offset: number): number {
    const before = offset > 0 ? this.source.raw(offset - 1, offset) : "\n";
    LIST_MARK.lastIndex = before.length;
    return LIST_MARK.exec(before + this.source.raw(offset, offset + LONGEST_MARK))?.[0].length ?? 0;
  }

  /** Passes over the `2.`, `2)` or `2:` of a numbered list, if these digits are one. */
  protected stepNumber(digits: Range): number | undefined {
    const { bytes } = this;
    const mark = bytes[digits.end];
    if (mark !== 0x2e /* . */ && mark !== 0x29 /* ) */ && mark !== 0x3a /* : */) return undefined;
    const [last, number] = [this.#step, this.numberIn(digits)];
    const isFirst = last === undefined && number <= 1 && this.writer.size === 0;
    const startsItem = (digits.start === 0 || this.isSeparator(digits.start - 1)) &&
      /^ *[^\s.]/.test(this.source.raw(digits.end + 1, digits.end + 2 * LONGEST_MARK));
    if (!startsItem || (last === undefined && !isFirst)) return undefined;
    this.#step = number;
    // Markdown lets every item be numbered 1.
    if (last === undefined || number === last + 1 || (number === 1 && last === 1)) {
      return digits.end + 1;
    }
    return this.reject(RULES.badMove, digits, () => [
      `step ${grouped(number)} follows step ${grouped(last)}`,
      "add the steps that are missing, or mend the numbers",
    ]);
  }

  protected digitsEnd(offset: number): number {
    const { bytes } = this;
    let end = offset;
    for (; isDigit(bytes[offset]) || (this.wrapped && isSpace(bytes[offset])); offset++) {
      if (isDigit(bytes[offset])) end = offset + 1;
    }
    return end;
  }

  /** The value of some digits. Too many give `Infinity`, which is past every limit. */
  protected numberIn({ start, end }: Range): number {
    let value = 0;
    for (let i = start; i < end; i++) {
      if (isDigit(this.bytes[i])) value = value * 10 + this.bytes[i] - 0x30;
    }
    return value;
  }

  protected isSeparator(offset: number): boolean {
    return offset >= this.bytes.length || this.#separatorLength(offset) > 0;
  }

  /** The length of the space, comma, comment or code fence at `offset`; 0 for anything else. */
  #separatorLength(offset: number): number {
    const { bytes, source } = this;
    const byte = bytes[offset];
    if (isSpace(byte) || byte === 0x2c /* , */) return 1;
    if (byte === 0xc2 && bytes[offset + 1] === 0xa0) return 2;
    const mayComment = byte === 0x23 /* # */ || byte === 0x3b /* ; */;
    const mayFence = byte === 0x60 /* ` */ || byte === 0x7e /* ~ */;
    if (!(mayComment || mayFence) || (offset > 0 && !isSpace(bytes[offset - 1]))) return 0;
    const end = source.lineEnd(offset);
    return mayComment || isFence(source.text(offset, end).trimEnd()) ? end - offset : 0;
  }
}

export function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

/** 0xA0 is a no-break space in Windows-1252, and the last byte of one in UTF-8. */
function isSpace(byte: number): boolean {
  return byte === 0x20 || byte === LF || byte === CR || byte === 0x09 || byte === 0xa0;
}
