import type { Findings } from "../../core/finding.ts";
import { DIRECTIONS } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import { quoted, suggestion } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { describeCharacter } from "../text/characters.ts";
import { CR, LF, type Range } from "../text/source.ts";
import { isDigit, MoveScanner, type StyledScript } from "./move_scanner.ts";
import {
  type Action,
  type Alphabet,
  ALPHABETS,
  LETTERS,
  type Move,
  moveTable,
  NO_MOVE,
  type StepNotation,
  translate,
} from "./notation.ts";

const ARROWS = "←↑→↓";
const COUNT_FIRST = "a count comes before its move, as in `3l` or `2(ur)`";
const LONGEST_WORD = 32;
const MOVE_OF_LETTER = { lurd: moveTable(LETTERS.lurd), wasd: moveTable(LETTERS.wasd) };
const MOVE_OF_ARROW = moveTable("<^>");

/** Reads steps, counts and brackets, in one alphabet. */
export class StepScanner extends MoveScanner {
  /** Set where the first letter to show an alphabet shows the other one. Scan again in that. */
  shown?: Alphabet;
  readonly #alphabet: Alphabet;
  /** Whether the script or the user chose the alphabet, rather than its letters. */
  readonly #declared: boolean;
  readonly #moveOfLetter: Uint8Array;
  readonly #actions: readonly Action[];
  readonly #brackets: number[] = [];
  #count?: Range;
  #confirmed = false;
  #mixed = false;

  constructor(
    script: StyledScript,
    notation: StepNotation,
    choice: { alphabet: Alphabet; declared: boolean },
    findings: Findings,
  ) {
    super(script, findings);
    this.#alphabet = choice.alphabet;
    this.#declared = choice.declared;
    this.#moveOfLetter = MOVE_OF_LETTER[choice.alphabet];
    this.#actions = notation.actions;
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
    const [open, close] = this.bytes[unclosed] === 0x28 ? "()" : "[]";
    this.#badMove(range, () => [
      `this \`${open}\` is never closed`,
      `add a \`${close}\` after its moves`,
    ]);
  }

  /** The alphabet in which it has read, unless that was only assumed. */
  get known(): Alphabet | undefined {
    return this.#declared || this.#confirmed ? this.#alphabet : undefined;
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
    // Only letters of the two alphabets: not a slip, but the other notation.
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

  /** Notes a letter that only this alphabet has. */
  #confirm(start: number, end: number): void {
    for (let i = start; i < end && !this.#confirmed; i++) {
      const lower = this.bytes[i] | 0x20;
      this.#confirmed = lower !== 0x64 /* d */ && lower !== 0x76 /* v */;
    }
  }

  #foreignLetter(range: Range): number {
    const other = ALPHABETS[1 - ALPHABETS.indexOf(this.#alphabet)];
    if (!this.#declared && !this.#confirmed) {
      this.shown = other;
      return this.abandon();
    }
    this.#count = undefined;
    if (this.#mixed) return this.source.lineEnd(range.end);
    this.#mixed = true;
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
      COUNT_FIRST,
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
