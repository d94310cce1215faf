import { Findings, type Place } from "../../core/finding.ts";
import { quoted } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { describeCharacter } from "../text/characters.ts";
import { listStyle } from "./list_style.ts";
import { isDigit, MoveScanner, type StyledScript } from "./move_scanner.ts";
import {
  type Alphabet,
  type ColumnNotation,
  type Notation,
  WIDEST_SINGLE_DIGIT,
} from "./notation.ts";
import { placeOfRange, type Script } from "./outline.ts";
import type { Program } from "./program.ts";
import { StepScanner } from "./step_scanner.ts";

/** Reads a script's moves. `declared` is the alphabet that the user or the script chose. */
export function compileMoves(
  script: Script,
  notation: Notation,
  declared: Alphabet | undefined,
  findings: Findings,
): Program {
  let alphabet = declared;
  const { arrowsSeparate, doubt } = listStyle(script, notation);
  const styled = arrowsSeparate ? { ...script, arrowsSeparate } : script;
  const scan = (findings: Findings, sought = -1): MoveScanner => {
    const scanner = notation.kind === "columns"
      ? new ColumnScanner(styled, notation, findings)
      : new StepScanner(styled, notation, {
        alphabet: alphabet ?? script.usualAlphabet ?? notation.alphabet,
        declared: declared !== undefined,
      }, findings);
    scanner.sought = sought;
    scanner.scan();
    return scanner;
  };

  // The first scan assumes the game's own alphabet, and gives up if the letters show the other.
  // Nearly every script is sound and in that alphabet, and so is read only once.
  const trial = new Findings();
  let scanner = scan(trial);
  const shown = scanner instanceof StepScanner ? scanner.shown : undefined;
  alphabet ??= shown;
  if (shown || trial.faulty) scanner = scan(findings);
  if (doubt && !findings.faulty) findings.add(RULES.doubtfulMove, () => doubt);

  const { code, size, length } = scanner.writer;
  // A place for every move would take more memory than the moves, so it is found again on demand.
  const placeOf = (index: number): Place => placeOfRange(script, scan(new Findings(), index).found);
  const known = scanner instanceof StepScanner ? scanner.known : undefined;
  return { code: code.subarray(0, size), length, alphabet: known, placeOf };
}

const LINE_END_BYTES = 80;

/** Reads moves that are column numbers. */
class ColumnScanner extends MoveScanner {
  readonly #columns: number;

  constructor(script: StyledScript, { columns }: ColumnNotation, findings: Findings) {
    super(script, findings);
    this.#columns = columns;
  }

  protected override token(start: number): number {
    const separated = this.#columns > WIDEST_SINGLE_DIGIT;
    if (!isDigit(this.bytes[start])) {
      const isBracket = "[]()".includes(String.fromCharCode(this.bytes[start]));
      const mark = isBracket ? this.#outerBracket(start) : this.#punctuation(start);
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

  /** Brackets may stand around all the moves. Among them, they could be a count's or a cell's. */
  #outerBracket(offset: number): number {
    return Number(this.writer.size === 0 ? !this.#endsLine(offset) : this.#endsLine(offset));
  }

  /** In the middle of a line, `3.` is more likely the number of a step than a column. */
  #punctuation(offset: number): number {
    if (this.bytes[offset] === 0x2e /* . */ && !this.#endsLine(offset)) return 0;
    return this.separatingArrow(offset) || this.listMark(offset);
  }

  #endsLine(offset: number): boolean {
    return /^\.?[ \t]*(?:[\r\n]|$)/.test(this.source.raw(offset + 1, offset + LINE_END_BYTES));
  }
}
