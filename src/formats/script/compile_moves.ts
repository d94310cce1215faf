// Scans a script's moves, as steps or as columns, and compiles them to a `Program`.

import { Findings, type Place, type Rule } from "../../core/finding.ts";
import { LIMITS } from "../../core/limits.ts";
import { DIRECTIONS, DOWN, type Move } from "../../core/moves.ts";
import { sumOf } from "../../core/numbers.ts";
import { grouped, quoted, suggestion } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { describeCharacter, isFence } from "../text/characters.ts";
import { CR, LF, type Range, type Source } from "../text/source.ts";
import { listStyle, RIGHT_ARROW } from "./list_style.ts";
import {
  type Action,
  type Alphabet,
  ALPHABETS,
  type ColumnNotation,
  LETTERS,
  type Notation,
  type StepNotation,
  WIDEST_SINGLE_DIGIT,
} from "./notation.ts";
import { placeOfRange, type Script } from "./outline.ts";
import { type Program, ProgramWriter } from "./program.ts";

/** Reads a script's moves. `declared` is the alphabet that the user or the script chose. */
export function compileMoves(
  script: Script,
  notation: Notation,
  declared: Alphabet | undefined,
  findings: Findings,
): Program {
  let alphabet = declared ?? script.usualAlphabet;
  const { arrowsSeparate, doubt } = listStyle(script, notation);
  const scan = (findings: Findings, sought = -1): MoveScanner => {
    const pass = { script, findings, arrowsSeparate, sought };
    const scanner = notation.kind === "columns"
      ? new ColumnScanner(pass, notation)
      : new StepScanner(pass, notation, alphabet ?? notation.alphabet, declared !== undefined);
    scanner.scan();
    return scanner;
  };

  // The first scan assumes the game's own alphabet, and gives up if the letters show the other.
  // Nearly every script is sound and in that alphabet, and so is read only once.
  const trial = new Findings();
  let scanner = scan(trial);
  alphabet = scanner.otherAlphabet ?? alphabet;
  if (scanner.otherAlphabet || trial.faulty) scanner = scan(findings);
  if (doubt && !findings.faulty) findings.add(RULES.doubtfulMove, () => doubt);

  const { code, size, length } = scanner.writer;
  // A place for every move would take more memory than the moves, so it is found again on demand.
  const placeOf = (index: number): Place => placeOfRange(script, scan(new Findings(), index).found);
  return { code: code.subarray(0, size), length, alphabet: scanner.knownAlphabet, placeOf };
}

/** One pass over a script's moves. */
interface Pass {
  readonly script: Script;
  readonly findings: Findings;
  /** Whether a right arrow only separates moves. */
  readonly arrowsSeparate: boolean;
  /** The index in the code of a move whose source is wanted, or -1. */
  readonly sought: number;
}

/**
 * What programs and people put around the items of a list: quotes, bars, a dash or a bullet, and a
 * full stop. It is matched against raw text that starts one byte early, for the look-behinds.
 */
const LIST_MARK =
  /['"`|]|\xe2\x80[\x93\x98\x99\x9c\x9d\xa2]|(?<=\s)\*(?= )|-(?= )|(?<=[a-z])-(?=[a-z])|(?<=[^\s.])\.(?=[\s'"`]|$)/iy;
const LONGEST_MARK = 4;

/** What all notations share: separators, comments, limits and the way to report a fault. */
abstract class MoveScanner {
  readonly writer: ProgramWriter;
  /** Where in the script the sought move is. */
  found: Range = { start: 0, end: 0 };
  /** The alphabet of the moves, once it is declared or a letter has shown it. */
  knownAlphabet?: Alphabet;
  /** Set if the scan gave up because it had assumed the wrong alphabet. Scan again in this one. */
  otherAlphabet?: Alphabet;
  protected readonly source: Source;
  protected readonly bytes: Uint8Array;
  protected readonly wrapped: boolean;
  protected faulty = false;
  readonly #pass: Pass;
  #halted = false;
  /** The number of the last step, in a numbered list. */
  #step?: number;

  constructor(pass: Pass) {
    const { source, bodies, wrapped = false } = pass.script;
    this.source = source;
    this.bytes = source.bytes;
    this.writer = new ProgramWriter(sumOf(bodies, ({ start, end }) => end - start));
    this.wrapped = wrapped;
    this.#pass = pass;
  }

  /** Reads the token at `offset`, which is no separator, and returns the offset after it. */
  protected abstract token(offset: number, end: number): number;

  /** Called after the last token. */
  protected finish(): void {}

  scan(): void {
    for (const { start, end } of this.#pass.script.bodies) {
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
    const within = this.#pass.sought - this.writer.size;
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

  /**
   * Reports a fault with the message and help that `describe` gives. Returns the end of the line,
   * where the scan goes on, since the rest of the line would only repeat the fault.
   */
  protected reject(rule: Rule, range: Range, describe: () => [string, string]): number {
    this.faulty = true;
    this.#pass.findings.add(rule, () => {
      const [message, help] = describe();
      return { message, help, place: this.source.place(range.start, range.end) };
    });
    return this.source.lineEnd(range.end);
  }

  /** Reports that the script is past a limit, and ends the scan. */
  protected halt(range: Range, message: string, help: string): void {
    this.reject(RULES.tooLarge, range, () => [message, help]);
    this.abandon();
  }

  /** Ends the scan. */
  protected abandon(): number {
    this.#halted = true;
    return this.bytes.length;
  }

  /** The length of the right arrow at `offset`, where such arrows only separate; otherwise 0. */
  protected separatingArrow(offset: number): number {
    if (!this.#pass.arrowsSeparate) return 0;
    return RIGHT_ARROW.exec(this.source.raw(offset, offset + LONGEST_MARK))?.[0].length ?? 0;
  }

  /** The length of the punctuation of a list at `offset`; 0 for anything else. */
  protected listMark(offset: number): number {
    const before = offset > 0 ? this.source.raw(offset - 1, offset) : "\n";
    LIST_MARK.lastIndex = before.length;
    return LIST_MARK.exec(before + this.source.raw(offset, offset + LONGEST_MARK))?.[0].length ?? 0;
  }

  /** If the digits number an item of a list, as in `2.`, `2)` or `2:`, returns where to go on. */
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

function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

/** 0xA0 is a no-break space in Windows-1252, and the last byte of one in UTF-8. */
function isSpace(byte: number): boolean {
  return byte === 0x20 || byte === LF || byte === CR || byte === 0x09 || byte === 0xa0;
}

const ARROWS = "←↑→↓";

const LONGEST_WORD = 32;
const NO_MOVE = 255;
const MOVE_OF_LETTER = { lurd: moveTable(LETTERS.lurd), wasd: moveTable(LETTERS.wasd) };
const MOVE_OF_ARROW = moveTable("<^>");

/** Reads steps, counts and brackets, in one alphabet. */
class StepScanner extends MoveScanner {
  readonly #alphabet: Alphabet;
  /** Whether the script or the user chose the alphabet, rather than its letters. */
  readonly #declared: boolean;
  readonly #moveOfLetter: Uint8Array;
  readonly #actions: readonly Action[];
  /** The offsets of the brackets that are still open. */
  readonly #brackets: number[] = [];
  /** The digits of a count that is waiting for its move. */
  #count?: Range;
  #hasReportedMixing = false;

  constructor(pass: Pass, { actions }: StepNotation, alphabet: Alphabet, declared: boolean) {
    super(pass);
    this.#alphabet = alphabet;
    this.#declared = declared;
    if (declared) this.knownAlphabet = alphabet;
    this.#moveOfLetter = MOVE_OF_LETTER[alphabet];
    this.#actions = actions;
  }

  protected override token(offset: number, end: number): number {
    const byte = this.bytes[offset];
    if (isLetter(byte)) return this.#letters(offset, end);
    if (isDigit(byte)) return this.#digits(offset);
    if (byte === 0x28 /* ( */) return this.#openBracket(offset);
    if (byte === 0x29 /* ) */) return this.#closeBracket(offset);
    // In the files of other Sokoban programs, square brackets are the jumps of reverse play.
    if (byte === 0x5b /* [ */ && this.#isList(offset)) return this.#openBracket(offset);
    if (byte === 0x5d /* ] */ && this.#brackets.length > 0) return this.#closeBracket(offset);
    const separator = this.separatingArrow(offset);
    if (separator > 0) return this.#punctuation(offset + separator);
    const move = this.#actions.find(({ symbol }) => symbol.charCodeAt(0) === byte)?.move ??
      MOVE_OF_ARROW[byte];
    if (move !== NO_MOVE) return this.#move(move, offset, offset + 1);
    const range = { start: offset, end: offset + this.source.characterLength(offset) };
    const arrow = this.#arrowAt(offset);
    if (arrow >= 0) return this.#move(arrow, offset, range.end);
    const mark = this.listMark(offset);
    if (mark > 0) return this.#punctuation(offset + mark);
    return this.#badMove(range, () => {
      const character = this.source.text(offset, range.end) || "\ufeff";
      const help = "#;".includes(character)
        ? "spaces or commas separate moves; after a space, this starts a comment to the line's end"
        : this.wrapped && "[]".includes(character)
        ? "it marks a jump of reverse play, which is not supported"
        : this.#legend();
      return [`${describeCharacter(character)} is not a move`, help];
    });
  }

  protected override finish(): void {
    if (this.#count) this.#trailingCount(this.#count);
    const unclosed = this.#brackets.at(-1);
    if (unclosed === undefined || this.faulty) return;
    const range = { start: unclosed, end: unclosed + 1 };
    const [open, close] = this.bytes[unclosed] === 0x28 /* ( */ ? "()" : "[]";
    this.#badMove(range, () => [
      `this \`${open}\` is never closed`,
      `add a \`${close}\` after its moves`,
    ]);
  }

  get #words(): string[] {
    return [...DIRECTIONS, ...this.#actions.map(({ word }) => word)];
  }

  #isList(offset: number): boolean {
    return !this.wrapped || /^\[(?:['"]|\w+,)/.test(this.source.raw(offset, offset + LONGEST_WORD));
  }

  /** A count does not reach over punctuation, since `2 'ur'` could mean `2(ur)` or `2u r`. */
  #punctuation(end: number): number {
    return this.#count ? this.#trailingCount(this.#count) : end;
  }

  #move(move: Move, start: number, end: number): number {
    const count = this.#takeCount();
    if (count !== 1) this.writer.open(count);
    this.emit(move, start, end);
    if (count !== 1) this.writer.close();
    return end;
  }

  /** A run of letters is all moves, or else one word. */
  #letters(start: number, end: number): number {
    const { bytes, writer } = this;
    const stop = translate(bytes, { start, end }, this.#moveOfLetter, writer.code, writer.size);
    if (isLetter(bytes[stop])) return this.#word(start, stop);
    this.#confirm(start, stop);
    if (!this.#count) {
      this.commit(stop - start, start, 1);
      return stop;
    }
    this.#move(this.#moveOfLetter[bytes[start]], start, start + 1);
    return start + 1;
  }

  /** Reads a run of letters of which the one at `stop` is no move in this alphabet. */
  #word(start: number, stop: number): number {
    const { bytes } = this;
    let end = stop;
    while (isLetter(bytes[end])) end++;
    let word = "";
    for (let i = start; i < Math.min(end, start + LONGEST_WORD); i++) {
      word += String.fromCharCode(bytes[i]);
    }
    const lower = word.toLowerCase();
    const move = this.#actions.find((action) => action.word === lower)?.move ??
      DIRECTIONS.findIndex((name) => name === lower);
    if (move >= 0) return this.#move(move, start, end);

    const letter = { start: stop, end: stop + 1 };
    let stray = stop;
    while (stray < end && /[lurdwasv]/i.test(String.fromCharCode(bytes[stray]))) stray++;
    // A run with only letters of the two alphabets is no typo: it is in the other notation.
    if (stray === end) {
      this.#confirm(start, stop);
      return this.#foreignLetter(letter);
    }
    // Among moves, point at the stray letter. Otherwise it is a word, and is named whole.
    if (end - start >= LONGEST_WORD || /^[lurdwasv]*.[lurdwasv]*$/i.test(word)) {
      const character = quoted(String.fromCharCode(bytes[stray]));
      const range = { start: stray, end: stray + 1 };
      return this.#badMove(range, () => [`${character} is not a move`, this.#legend()]);
    }
    return this.#badMove({ start, end }, () => [
      `${quoted(word)} is not a move`,
      /^(expect|level|notation|board)$/i.test(word)
        ? `a key takes a colon: \`${word}:\``
        : suggestion(word, this.#words, `${this.#legend()}; \`#\` starts a comment`),
    ]);
  }

  /** Any of these letters but `d` and `v`, which both alphabets have, confirms the alphabet. */
  #confirm(start: number, end: number): void {
    for (let i = start; i < end && !this.knownAlphabet; i++) {
      const lower = this.bytes[i] | 0x20;
      if (lower !== 0x64 /* d */ && lower !== 0x76 /* v */) this.knownAlphabet = this.#alphabet;
    }
  }

  #foreignLetter(range: Range): number {
    const other = ALPHABETS[1 - ALPHABETS.indexOf(this.#alphabet)];
    if (!this.knownAlphabet) {
      this.otherAlphabet = other;
      return this.abandon();
    }
    this.#count = undefined;
    if (this.#hasReportedMixing) return this.source.lineEnd(range.end);
    this.#hasReportedMixing = true;
    const letter = quoted(this.source.text(range.start, range.end));
    return this.reject(RULES.mixedNotation, range, () => [
      `${letter} is a \`${other}\` move, but ` +
      (this.#declared ? "the notation is set to" : "the moves before it are") +
      ` \`${this.#alphabet}\``,
      "keep to one notation, since `d` is down in `lurd` and right in `wasd`; a name needs `Name:`",
    ]);
  }

  #digits(start: number): number {
    const range = { start, end: this.digitsEnd(start) };
    if (this.#count) return this.#trailingCount(this.#count, range.end);
    const next = this.#brackets.length === 0 ? this.stepNumber(range) : undefined;
    if (next !== undefined) return next;
    if (!this.wrapped && this.isSeparator(range.end) && this.#isDetached(range)) {
      return this.#trailingCount(range);
    }
    this.#count = range;
    return range.end;
  }

  /** Whether a number seems not to count the next move: `r2 u`, `r 2, u`, or the last of a line. */
  #isDetached({ start, end }: Range): boolean {
    const { bytes } = this;
    const opens = start === 0 || `(['"`.includes(String.fromCharCode(bytes[start - 1]));
    if (!opens && !this.isSeparator(start - 1)) return true;
    while (bytes[end] === 0x20 || bytes[end] === 0x09) end++;
    if (bytes[end] === 0x2c /* , */) return bytes[start - 1] === 0x20 && isLetter(bytes[start - 2]);
    return bytes[end] === LF || bytes[end] === CR;
  }

  #takeCount(): number {
    const count = this.#count ? this.numberIn(this.#count) : 1;
    this.#count = undefined;
    return count;
  }

  #trailingCount(range: Range, resume = range.end): number {
    this.#badMove(range, () => [
      `the count ${quoted(this.source.text(range.start, range.end))} has no move after it`,
      "a count comes before its move, as in `3l` or `2(ur)`",
    ]);
    return this.source.lineEnd(resume);
  }

  #openBracket(offset: number): number {
    if (this.#brackets.length === LIMITS.nesting) {
      const message = `brackets are nested more than ${LIMITS.nesting} deep`;
      this.halt({ start: offset, end: offset + 1 }, message, "use fewer brackets");
    }
    this.#brackets.push(offset);
    this.writer.open(this.#takeCount());
    return offset + 1;
  }

  #closeBracket(offset: number): number {
    if (this.#count) return this.#trailingCount(this.#count, offset);
    // After a fault, its `(` may be in the part of a line that was passed over.
    if (this.#brackets.pop() === undefined && !this.faulty) {
      const range = { start: offset, end: offset + 1 };
      return this.#badMove(range, () => ["this `)` closes nothing", "remove it, or add its `(`"]);
    }
    this.writer.close();
    return offset + 1;
  }

  /** The four arrows are U+2190 to U+2193, in the order of the directions. */
  #arrowAt(offset: number): Move {
    const { bytes } = this;
    const move = bytes[offset + 2] - 0x90;
    const isArrow = bytes[offset] === 0xe2 && bytes[offset + 1] === 0x86 && move in DIRECTIONS;
    return isArrow ? move : -1;
  }

  #badMove(range: Range, describe: () => [string, string]): number {
    this.#count = undefined;
    return this.reject(RULES.badMove, range, describe);
  }

  #legend(): string {
    const words = this.#words.join(" ");
    return `write \`l u r d\`, \`w a s d\`, \`${words}\`, \`< ^ > v\` or \`${ARROWS}\``;
  }
}

function isLetter(byte: number): boolean {
  const lower = byte | 0x20;
  return lower >= 0x61 && lower <= 0x7a;
}

/** For each byte, in either case, the direction that it stands for. `v` is the arrow for down. */
function moveTable(symbols: string): Uint8Array {
  const table = new Uint8Array(256).fill(NO_MOVE);
  for (const [move, symbol] of [...[...symbols].entries(), [DOWN, "v"] as const]) {
    table[symbol.charCodeAt(0)] = table[symbol.toUpperCase().charCodeAt(0)] = move;
  }
  return table;
}

/** V8 optimises a function that is called often far better than one that seldom returns. */
const BLOCK = 1024;

/**
 * Turns a run of one-byte moves into code, from `code[size]` on. Returns the offset of the first
 * byte that is no move. A long script spends its reading time here.
 */
function translate(
  source: Uint8Array,
  { start, end }: Range,
  table: Uint8Array,
  code: Uint8Array,
  size: number,
): number {
  const shift = size - start;
  let offset = start;
  for (let move; offset < end && (move = table[source[offset]]) !== NO_MOVE;) {
    code[offset++ + shift] = move;
    if (offset - start !== BLOCK) continue;
    const [from, to] = [source, code].map((bytes) =>
      new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
    );
    while (offset + BLOCK <= end && translateBlock(from, table, to, offset, shift)) offset += BLOCK;
  }
  return offset;
}

/** Translates one block, four bytes at a time, and returns whether all its bytes were moves. */
function translateBlock(
  source: DataView,
  table: Uint8Array,
  code: DataView,
  start: number,
  shift: number,
): boolean {
  for (let offset = start; offset < start + BLOCK; offset += 4) {
    const bytes = source.getInt32(offset, true);
    const moves = table[bytes & 255] | table[bytes >> 8 & 255] << 8 |
      table[bytes >> 16 & 255] << 16 | table[bytes >>> 24] << 24;
    if (moves & 0x80808080) return false;
    code.setInt32(offset + shift, moves, true);
  }
  return true;
}

const LINE_END_BYTES = 80;

/** Reads moves that are column numbers. */
class ColumnScanner extends MoveScanner {
  readonly #columns: number;

  constructor(pass: Pass, { columns }: ColumnNotation) {
    super(pass);
    this.#columns = columns;
  }

  protected override token(start: number): number {
    const separated = this.#columns > WIDEST_SINGLE_DIGIT;
    if (!isDigit(this.bytes[start])) {
      const mark = this.#punctuation(start);
      if (mark > 0) return start + mark;
      const end = start + this.source.characterLength(start);
      return this.reject(RULES.badMove, { start, end }, () => [
        `${describeCharacter(this.source.text(start, end) || "\ufeff")} is not a move`,
        `a move is a column's number, as in \`${separated ? "10,4,3" : "4453"}\``,
      ]);
    }
    if (!isDigit(this.bytes[start - 1])) {
      const next = this.stepNumber({ start, end: this.digitsEnd(start) });
      if (next !== undefined) return next;
    }
    const range = { start, end: separated ? this.digitsEnd(start) : start + 1 };
    const column = this.numberIn(range);
    if (column < 1 || column > this.#columns) {
      return this.reject(RULES.illegalMove, range, () => [
        `there is no column ${quoted(this.source.text(start, range.end))}`,
        `columns count from 1 to ${this.#columns}` +
        (separated ? "; on a board this wide, separate them with commas or spaces" : ""),
      ]);
    }
    this.emit(column - 1, start, range.end);
    return range.end;
  }

  /** The length of the punctuation at `offset`, or 0 if it is none that may be skipped. */
  #punctuation(offset: number): number {
    const character = String.fromCharCode(this.bytes[offset]);
    // Brackets may stand around all the moves. Among them, they could mean a repeat or a cell.
    if ("[]()".includes(character)) {
      return Number(this.writer.size === 0 ? !this.#endsLine(offset) : this.#endsLine(offset));
    }
    // In the middle of a line, `3.` is more likely the number of a step than a column.
    if (character === "." && !this.#endsLine(offset)) return 0;
    return this.separatingArrow(offset) || this.listMark(offset);
  }

  #endsLine(offset: number): boolean {
    return /^\.?[ \t]*(?:[\r\n]|$)/.test(this.source.raw(offset + 1, offset + LINE_END_BYTES));
  }
}
