import type { Move } from "../../../core/moves.ts";
import { playAll } from "../../position.ts";
import { type ConnectPosition, emptyPosition, type Shape, USUAL_SHAPE } from "../position.ts";
import { OPENING_LINES } from "./opening_lines.ts";

/** Five, so that `connect score --columns` needs no search for a position of up to four discs. */
export const OPENING_DISCS = 5;

let scores: Map<string, number> | undefined;

/** The score of a position of up to five discs on the usual board, which needs no search. */
export function openingScore(position: ConnectPosition): number | undefined {
  if (position.discs > OPENING_DISCS || !isUsual(position)) return undefined;
  const known = scores ??= readLines();
  const key = keyOf(position);
  // A level can hold five discs that no game leads to.
  if (known.has(key) || position.discs === OPENING_DISCS) return known.get(key);
  const replies = position.openColumns().map((column) => position.after(column, openingScore));
  if (!replies.every((reply) => reply !== undefined)) return undefined;
  known.set(key, 0 - Math.min(...replies));
  return known.get(key);
}

function readLines(): Map<string, number> {
  const read = new Map<string, number>();
  for (const [, digits, score] of OPENING_LINES.matchAll(/(\d+)=(\S+)/g)) {
    for (const moves of withMirror(digits)) read.set(keyOf(usualPosition(moves)), Number(score));
  }
  return read;
}

/** The moves of a line such as `4453`, and those of its mirror image. */
export function withMirror(digits: string): Move[][] {
  const moves = [...digits].map((digit) => Number(digit) - 1);
  return [moves, moves.map((column) => USUAL_SHAPE.width - 1 - column)];
}

/** Perfect replies to those openings of the usual game that are too slow to solve while playing. */
export class Book {
  readonly #replies: Map<string, Move> = new Map();

  /** Each line is some moves as digits, of which the last is the reply to the others. */
  constructor(lines: readonly string[]) {
    for (const line of lines) this.add(line);
  }

  add(line: string): void {
    for (const moves of withMirror(line)) {
      const key = keyOf(usualPosition(moves.slice(0, -1)));
      if (!this.#replies.has(key)) this.#replies.set(key, moves[moves.length - 1]);
    }
  }

  /** For a position of the usual shape. */
  replyTo(position: ConnectPosition): Move | undefined {
    return this.#replies.get(keyOf(position));
  }
}

export function usualPosition(moves: readonly Move[]): ConnectPosition {
  return playAll(emptyPosition(USUAL_SHAPE), moves);
}

export function keyOf({ cells }: ConnectPosition): string {
  return String.fromCharCode(...cells);
}

export function isUsual({ width, height, connect }: Shape): boolean {
  return width === USUAL_SHAPE.width && height === USUAL_SHAPE.height &&
    connect === USUAL_SHAPE.connect;
}
