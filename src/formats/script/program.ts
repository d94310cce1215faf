import { newBytes } from "../../core/bytes.ts";
import type { Place } from "../../core/finding.ts";
import type { Alphabet } from "./notation.ts";

/**
 * A script's moves, with counts not multiplied out. A byte below `REPEAT` is a move. `REPEAT` is
 * followed by a count, in base 128 with the top bit set on all but its last byte, and repeats what
 * stands before the matching `END`. No repeated stretch is empty, so playing is linear in moves.
 */
export interface Program {
  readonly code: Uint8Array;
  /** The number of moves with counts multiplied out. */
  readonly length: number;
  /** The alphabet that was declared, or that a letter shows. A script of only `d` has none. */
  readonly alphabet?: Alphabet;
  /** Where the move at `code[index]` stands in the script. */
  placeOf(index: number): Place;
}

export const REPEAT = 128;
const END = 129;

const LARGEST_COUNT = 2 ** 30;

/** Follows a program's repeats, so that the loop that plays its moves stays small. */
export class Repeats {
  readonly #code: Uint8Array;
  readonly #loopStarts: number[] = [];
  readonly #roundsLeft: number[] = [];

  constructor({ code }: Program) {
    this.#code = code;
  }

  /** Given the index of a `REPEAT` or an `END`, returns the index at which to go on. */
  jump(index: number): number {
    const code = this.#code;
    if (code[index++] === END) {
      const top = this.#roundsLeft.length - 1;
      if (--this.#roundsLeft[top] > 0) return this.#loopStarts[top];
      this.#roundsLeft.pop();
      this.#loopStarts.pop();
      return index;
    }
    let count = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      more = code[index] >= 128;
      count += (code[index++] & 127) * scale;
    }
    this.#roundsLeft.push(count);
    this.#loopStarts.push(index);
    return index;
  }
}

/** Builds a program's code. */
export class ProgramWriter {
  readonly code: Uint8Array;
  /** The bytes of code so far. */
  size = 0;
  /** The moves so far, with counts multiplied out. */
  length = 0;
  /** How many times a move written now will be played. */
  #weight = 1;
  readonly #open: { start: number; bodyStart: number; weight: number }[] = [];

  /** `2l` is the worst case, at two bytes of code for each of source. Unused pages cost nothing. */
  constructor(sourceBytes: number) {
    this.code = newBytes(2 * sourceBytes + 8);
  }

  /** Accounts for `count` moves that the caller has put at `code[size]` and on. */
  commit(count: number): void {
    if (this.#weight === 0) return;
    this.size += count;
    this.length += count * this.#weight;
  }

  /** Starts a stretch that is played `count` times. `close` ends it, or drops it if it is empty. */
  open(count: number): void {
    const start = this.size;
    // Any larger count is past the limit as soon as it repeats a move.
    let rest = Math.min(count, LARGEST_COUNT);
    if (rest > 1) {
      this.code[this.size++] = REPEAT;
      for (; rest >= 128; rest >>= 7) this.code[this.size++] = rest & 127 | 128;
      this.code[this.size++] = rest;
    }
    this.#open.push({ start, bodyStart: this.size, weight: this.#weight });
    this.#weight = Math.min(this.#weight * Math.min(count, LARGEST_COUNT), LARGEST_COUNT);
  }

  close(): void {
    const group = this.#open.pop();
    if (!group) return;
    this.#weight = group.weight;
    if (this.size === group.bodyStart) this.size = group.start;
    else if (group.bodyStart > group.start) this.code[this.size++] = END;
  }
}
