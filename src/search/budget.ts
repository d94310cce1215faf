// The states and memory that a search may spend.

import type { Racer } from "./racer.ts";

export type Stop = "states" | "time" | "memory" | "interrupt";

/** Gets the states searched since its last call, and may end the search, as at a time limit. */
export type Monitor = (states: number) => Stop | undefined;

/** A state can take from nanoseconds to milliseconds, so the calls are counted too. */
const STATES_BETWEEN_REPORTS = 4096;
const CALLS_BETWEEN_REPORTS = 8;
/** Many short searches leave arrays of this size faster than they are collected. */
const LARGE_BYTES = 16_384;

type Numbers = Uint8Array | Int16Array | Uint16Array | Int32Array | Float64Array;

interface NumbersOf<T extends Numbers> {
  new (length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** With no monitor, the same search stops at the same place on every machine. */
export class Budget {
  states = 0;
  stoppedBy: Stop | undefined;
  readonly #maxStates: number;
  readonly #monitor: Monitor | undefined;
  #bytesLeft: number;
  #reported = 0;
  #calls = 0;
  readonly #large: Set<Numbers> = new Set();

  constructor(maxStates = Infinity, maxBytes = Infinity, monitor?: Monitor) {
    this.#maxStates = maxStates;
    this.#bytesLeft = maxBytes;
    this.#monitor = monitor;
  }

  /** Set where other threads run the same search, and share out the lanes of its race. */
  racer?: Racer;

  /** A separate budget with a fraction of the states and memory left, and the same monitor. */
  part(share: number, mostStates = Infinity): Budget {
    const monitor: Monitor = (states) => {
      this.stoppedBy ??= this.#monitor?.(states);
      return this.stoppedBy;
    };
    const states = Math.min(mostStates, Math.floor(this.statesLeft * share));
    const part = new Budget(states, Math.floor(this.#bytesLeft * share), monitor);
    part.stoppedBy = this.stoppedBy;
    return part;
  }

  /**
   * Runs `work` on at most `states` of this budget, and then frees its memory. If `states` is
   * `Infinity`, work that runs out of memory ends this budget too.
   */
  within<T>(states: number, work: (part: Budget) => T): T {
    const part = this.part(1, states);
    try {
      return work(part);
    } finally {
      part.freeAll();
      part.mayGoOn();
      this.countParts(part.states);
      if (states === Infinity) this.stoppedBy ??= part.stoppedBy;
    }
  }

  /** Counts states that parts have searched, and already told the monitor of. */
  countParts(states: number): void {
    const counted = Math.min(states, this.statesLeft);
    this.#reported += counted;
    this.spend(counted);
  }

  /** Returns whether the search may go on. */
  spend(states: number): boolean {
    this.states += states;
    if (this.states >= this.#maxStates) this.stoppedBy ??= "states";
    const isDue = ++this.#calls >= CALLS_BETWEEN_REPORTS ||
      this.states - this.#reported >= STATES_BETWEEN_REPORTS;
    return isDue ? this.mayGoOn() : this.stoppedBy === undefined;
  }

  /** Asks the monitor now. Call it in slow work that searches no states. */
  mayGoOn(): boolean {
    this.stoppedBy ??= this.#monitor?.(this.states - this.#reported);
    this.#reported = this.states;
    this.#calls = 0;
    return this.stoppedBy === undefined;
  }

  get statesLeft(): number {
    return this.#maxStates - this.states;
  }

  get bytesLeft(): number {
    return this.#bytesLeft;
  }

  /** Call it before allocating. Returns whether the memory may be taken. */
  reserve(bytes: number): boolean {
    if (bytes > this.#bytesLeft) return this.refuseMemory();
    this.#bytesLeft -= bytes;
    return true;
  }

  /** An array of zeros, or nothing if there is no memory for it. */
  allocate<T extends Numbers>(kind: NumbersOf<T>, length: number): T | undefined {
    if (length >= 2 ** 31) return void this.refuseMemory();
    if (!this.reserve(length * kind.BYTES_PER_ELEMENT)) return undefined;
    const array = new kind(length);
    if (array.byteLength >= LARGE_BYTES) this.#large.add(array);
    return array;
  }

  /** Ends the search because something cannot grow. */
  refuseMemory(): false {
    this.stoppedBy ??= "memory";
    return false;
  }

  /** Takes back an array's memory. A large one is emptied now, not when it is next collected. */
  free(array: Numbers): void {
    this.#bytesLeft += array.byteLength;
    // Node 20 has no `transfer`, and leaves it to the collector.
    if (this.#large.delete(array)) {
      (array.buffer as { transfer?(bytes: number): unknown }).transfer?.(0);
    }
  }

  /** Frees every large array now, so that the next search does not add to the peak of memory. */
  freeAll(): void {
    for (const array of this.#large) this.free(array);
  }
}
