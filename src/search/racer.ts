// Lets threads run the lanes of a race side by side and still agree with one thread. Turns are
// numbered as one thread would take them, and the lowest winning turn counts, not the clock.

/** A thread's place among those that search one level. It can be sent to a worker. */
export interface RacePlace {
  readonly index: number;
  readonly size: number;
  readonly memory: ArrayBufferLike;
}

const NONE = 2 ** 31 - 1;
// The shared words: the earliest winning turn, the last round that ran, then each thread's turn.
const BEST = 0;
const LAST_ROUND = 1;
const TURNS = 2;

export function racePlaces(size: number): RacePlace[] {
  // A web page has no shared memory, and one thread needs none.
  const memory = new (size > 1 ? SharedArrayBuffer : ArrayBuffer)(4 * (TURNS + size));
  new Int32Array(memory)[BEST] = NONE;
  return Array.from({ length: size }, (_, index) => ({ index, size, memory }));
}

/** One thread's part in a race. */
export class Racer {
  readonly index: number;
  readonly size: number;
  readonly #words: Int32Array;
  #finish = NONE;
  #hasTheAnswer?: boolean;

  constructor({ index, size, memory }: RacePlace) {
    this.index = index;
    this.size = size;
    this.#words = new Int32Array(memory);
  }

  /** Announces this thread's next turn. Returns false if a lane has won in an earlier one. */
  begin(turn: number, round: number): boolean {
    const words = this.#words;
    Atomics.store(words, TURNS + this.index, turn);
    for (let last; (last = Atomics.load(words, LAST_ROUND)) < round;) {
      Atomics.compareExchange(words, LAST_ROUND, last, round);
    }
    return turn < Atomics.load(words, BEST);
  }

  finish(turn: number): void {
    const words = this.#words;
    this.#finish = turn;
    for (let best; (best = Atomics.load(words, BEST)) > turn;) {
      Atomics.compareExchange(words, BEST, best, turn);
    }
  }

  get lastRound(): number {
    return Atomics.load(this.#words, LAST_ROUND);
  }

  /**
   * Ends this thread's part in the race, and tells whether it is the one to give the answer: the
   * winner, or with no winner the first. It waits until no other can still change that.
   */
  hasTheAnswer(): boolean {
    const words = this.#words;
    Atomics.store(words, TURNS + this.index, NONE);
    const mayBe = (): boolean =>
      Atomics.load(words, BEST) === this.#finish && (this.#finish < NONE || this.index === 0);
    for (let other = 0; other < this.size && this.#hasTheAnswer === undefined; other++) {
      for (let turn; mayBe() && (turn = Atomics.load(words, TURNS + other)) < this.#finish;) {
        Atomics.wait(words, TURNS + other, turn, 1);
      }
    }
    return this.#hasTheAnswer ??= mayBe();
  }
}
