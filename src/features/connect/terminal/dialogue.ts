import { listed, quoted } from "../../../core/words.ts";
import type { Duel, DuelRecord } from "../../../games/connect/duel.ts";
import { type ConnectPosition, LONGEST_SIDE } from "../../../games/connect/position.ts";
import type { Notice } from "../../../terminal/screen.ts";

/** Why an answer is refused. The two kinds start with different words, so that they stand apart. */
export class Refusal implements Notice {
  readonly tone = "warning";
  readonly text: string;

  private constructor(text: string) {
    this.text = text;
  }

  /** For an answer that is never valid, such as `x` for a column. */
  static invalid(answer: string, wanted: string): Refusal {
    const shown = answer === "" ? "an empty answer" : quoted(answer);
    return new Refusal(`Invalid input: ${shown} is not ${wanted}.`);
  }

  /** For an answer that an earlier choice or move rules out, such as a full column. */
  static impossible(reason: string): Refusal {
    return new Refusal(`Not possible in this game: ${reason}.`);
  }
}

/** A side of a board, a line's length or a column. */
function readCount(answer: string): number | Refusal {
  const count = /^\d+$/.test(answer) ? Number(answer) : 0;
  return count >= 1 && count <= LONGEST_SIDE
    ? count
    : Refusal.invalid(answer, `a whole number from 1 to ${LONGEST_SIDE}`);
}

/** The move that a column's number stands for. */
export function readColumn(answer: string, position: ConnectPosition): number | Refusal {
  const column = readCount(answer);
  if (column instanceof Refusal) return Refusal.invalid(answer, "a column; columns count from 1");
  if (column > position.width) {
    return Refusal.impossible(`the board has only columns 1 to ${position.width}`);
  }
  return position.heights[column - 1] < position.height
    ? column - 1
    : Refusal.impossible(position.obstacle(column - 1));
}

export const NO_HINTS: Refusal = Refusal.impossible("Bullet has no hints");

/** Unwinds a dialogue that the player has left. Any message is to be told on the way out. */
export class PlayerLeft extends Error {}

/** Says why an answer is ruled out in this game, if it is. */
export type Objection<T> = (value: T) => string | undefined;

/** Where `dozo connect` is played: on the terminal's screen, or line by line. */
export abstract class ConnectUi {
  /** Whether a script may be answering, which counts on always getting the same questions. */
  abstract readonly isScripted: boolean;
  abstract say(notice: Notice): void;
  /** Gives `undefined` once the player has left. On the screen, Enter alone answers `usual`. */
  abstract ask(question: string, usual: string): Promise<string | undefined>;
  /** Plays until the game ends or the player leaves. */
  abstract play(game: DuelRecord): Promise<{ duel: Duel; left: boolean }>;

  /** The value, unless it is ruled out. Then the player is told why. */
  ifPossible<T>(value?: T, objection?: Objection<T>): T | undefined {
    const reason = value === undefined ? undefined : objection?.(value);
    if (reason === undefined) return value;
    this.say(Refusal.impossible(reason));
  }

  /** Asks until `read` accepts an answer that is not ruled out. */
  async #askFor<T>(
    question: string,
    usual: T,
    read: (answer: string) => T | Refusal,
    objection?: Objection<T>,
  ): Promise<T> {
    for (;;) {
      const answer = await this.ask(question, String(usual));
      if (answer === undefined) throw new PlayerLeft();
      const value = read(answer);
      if (value instanceof Refusal) this.say(value);
      else if (this.ifPossible(value, objection) !== undefined) return value;
    }
  }

  askCount(question: string, usual: number, objection?: Objection<number>): Promise<number> {
    return this.#askFor(question, usual, readCount, objection);
  }

  /** Asks for a word, or a prefix. The default is `preferred`, or else the first not ruled out. */
  askWord<Word extends string>(
    question: string,
    words: readonly Word[],
    preferred: Word,
    objection?: Objection<Word>,
  ): Promise<Word> {
    const usual = [preferred, ...words].find((word) => !objection?.(word)) ?? preferred;
    const read = (answer: string): Word | Refusal =>
      words.find((word) => answer !== "" && word.startsWith(answer.toLowerCase())) ??
        Refusal.invalid(answer, listed(words.map((word) => `${word} (${word[0]})`)));
    const initials = words.map((word) => word[0]).join("/");
    return this.#askFor(`${question} (${initials})`, usual, read, objection);
  }

  async askYesOrNo(question: string, objectionToYes?: string): Promise<boolean> {
    const objection: Objection<string> = (word) => word === "yes" ? objectionToYes : undefined;
    return await this.askWord(question, ["yes", "no"], "yes", objection) === "yes";
  }
}
