import type { Findings } from "../../core/finding.ts";
import { quoted } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { describeCharacter } from "../text/characters.ts";
import { isDigit, MoveScanner } from "./move_scanner.ts";
import { type ColumnNotation, WIDEST_SINGLE_DIGIT } from "./notation.ts";
import type { Script } from "./outline.ts";

/** Reads moves that are column numbers. */
export class ColumnScanner extends MoveScanner {
  readonly #columns: number;

  constructor(script: Script, { columns }: ColumnNotation, findings: Findings) {
    super(script, findings);
    this.#columns = columns;
  }

  protected override token(start: number): number {
    const separated = this.#columns > WIDEST_SINGLE_DIGIT;
    if (!isDigit(this.bytes[start])) {
      const end = start + this.source.characterLength(start);
      return this.reject(RULES.badMove, { start, end }, () => [
        `${describeCharacter(this.source.text(start, end) || "\ufeff")} is not a move`,
        `a move is a column's number, as in \`${separated ? "10,4,3" : "4453"}\``,
      ]);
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
}
