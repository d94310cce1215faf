import { MEBIBYTE } from "../core/limits.ts";

export type Stop = "states" | "time" | "memory" | "interrupt";

/** Hears how many more states were searched, and may end the search. It owns any clock. */
export type Monitor = (states: number) => Stop | undefined;

const STATES_BETWEEN_REPORTS = 4096;

/** What a search may spend. With no monitor, the same search stops at the same place everywhere. */
export class Budget {
  states = 0;
  stoppedBy: Stop | undefined;
  readonly #maxStates: number;
  readonly #monitor: Monitor | undefined;
  #bytesLeft: number;
  #reported = 0;

  constructor(maxStates = Infinity, maxBytes = Infinity, monitor?: Monitor) {
    this.#maxStates = maxStates;
    this.#bytesLeft = maxBytes;
    this.#monitor = monitor;
  }

  /** Returns whether the search may go on. */
  spend(states: number): boolean {
    this.states += states;
    if (this.states >= this.#maxStates) this.stoppedBy ??= "states";
    if (this.states - this.#reported >= STATES_BETWEEN_REPORTS) {
      this.stoppedBy ??= this.#monitor?.(this.states - this.#reported);
      this.#reported = this.states;
    }
    return this.stoppedBy === undefined;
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

  /** Ends the search because something cannot grow. */
  refuseMemory(): false {
    this.stoppedBy ??= "memory";
    return false;
  }

  /** Takes back an array's memory. A large one is emptied now, not when it is next collected. */
  free({ buffer }: Int32Array): void {
    this.#bytesLeft += buffer.byteLength;
    if (buffer.byteLength > MEBIBYTE && buffer instanceof ArrayBuffer) buffer.transfer(0);
  }
}
