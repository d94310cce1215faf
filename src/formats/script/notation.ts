import { DIRECTIONS, type Move, type Outcome, PUSHED } from "../../core/moves.ts";

/** The two sets of letters for steps. `d` is down in one and right in the other. */
export type Alphabet = "lurd" | "wasd";
export const ALPHABETS: readonly Alphabet[] = ["lurd", "wasd"];

/** The letters for left, up, right and down. */
export const LETTERS: Readonly<Record<Alphabet, string>> = { lurd: "lurd", wasd: "awds" };

/** A move of one game besides the four steps. */
export interface Action {
  readonly move: Move;
  readonly symbol: string;
  readonly word: string;
}

export interface StepNotation {
  readonly kind: "steps";
  /** What the game prints, and how it reads a script that does not show its alphabet. */
  readonly alphabet: Alphabet;
  readonly actions: readonly Action[];
}

export interface ColumnNotation {
  readonly kind: "columns";
  readonly columns: number;
}

/** How a game's moves are written: data for the one script parser and the one printer. */
export type Notation = StepNotation | ColumnNotation;

/** Up to this width each digit is a move. On a wider board, numbers are separated. */
export const WIDEST_SINGLE_DIGIT = 9;

/** A move whose outcome is a push is written as a capital. */
export function spellMove(notation: Notation, move: Move, outcome?: Outcome): string {
  if (notation.kind === "columns") return String(move + 1);
  const spelt = LETTERS[notation.alphabet][move] ??
    notation.actions.find((action) => action.move === move)?.symbol;
  return outcome === PUSHED ? spelt.toUpperCase() : spelt;
}

/** Whether a text has at least one move, and all its words and letters are moves. */
export function isMoveText(text: string): boolean {
  const words = text.match(/\p{L}+|[<^>←-↓]/gu);
  return words?.every((word) => /^(?:[lurdwasv<^>←-↓]+|left|up|right|down|save)$/i.test(word)) ??
    false;
}

export function separatorOf(notation: Notation): string {
  return notation.kind === "columns" && notation.columns > WIDEST_SINGLE_DIGIT ? "," : "";
}

/** @throws {RangeError} for anything but a direction's name, or its letter, in either case. */
export function directionNamed(name: string, alphabet: Alphabet): Move {
  const word = String(name).toLowerCase();
  const move = DIRECTIONS.findIndex((direction, i) =>
    word === direction || word === LETTERS[alphabet][i]
  );
  if (move >= 0) return move;
  throw new RangeError(`${name} is not left, up, right, down or a letter of ${alphabet}`);
}
