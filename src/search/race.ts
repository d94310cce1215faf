// Runs several searches by turns until one has a verdict. No one search is best on all levels, and
// the best is usually far quicker than the rest.

import { sumOf } from "../core/numbers.ts";
import type { Budget } from "./budget.ts";
import type { FeatureSearch } from "./feature_search.ts";
import type { Progress, PushSearch } from "./push_search.ts";
import type { Push } from "./puzzle.ts";

/** What a search has settled. `fewestPushes` is set where it has proved that too. */
export type Verdict =
  | {
    readonly status: "solved";
    readonly pushes: readonly Push[];
    readonly fewestPushes?: boolean;
    readonly isMended?: boolean;
  }
  | { readonly status: "unsolvable" | "unknown"; readonly reason?: string };

/** Searches on until its budget has counted `until` states. It gives up by returning `unknown`. */
export type Runner = (until: number) => Verdict | undefined;

/** One way to search, and its share of the work. It shares nothing that changes with the others. */
export interface Lane {
  readonly share: number;
  start(budget: Budget): Runner;
}

/** The states that a lane gets in each round, for each of its shares. */
const STATES_PER_SHARE = 50_000;

/**
 * Turns are counted in states, so the winner is the same on any machine and any number of threads.
 * After `states` the race gives up, without ending the budget.
 */
export function race(lanes: readonly Lane[], budget: Budget, states = Infinity): Verdict {
  const racer = budget.racer ?? new Racer(racePlaces(1)[0]);
  const total = sumOf(lanes, ({ share }) => share);
  const members = shareOut(lanes, racer.size);
  let running = lanes
    .map((lane, index) => ({
      ...lane,
      index,
      part: budget.part(lane.share / total),
      run: undefined as Runner | undefined,
    }))
    .filter(({ index }) => members[index] === racer.index);
  const parts = running.map(({ part }) => part);
  let verdict: Verdict | undefined;
  const rounds = Math.ceil(states / total / STATES_PER_SHARE);
  let round = 0;
  while (running.length > 0 && !verdict && round < rounds && budget.mayGoOn()) {
    round++;
    running = running.filter((lane) => {
      const turn = round * lanes.length + lane.index;
      if (verdict || !racer.begin(turn, round)) return false;
      lane.run ??= lane.start(lane.part);
      const result = lane.run(round * lane.share * STATES_PER_SHARE);
      if (result && result.status !== "unknown") {
        verdict = result;
        racer.finish(turn);
      }
      return !result && !lane.part.stoppedBy;
    });
  }
  for (const part of parts) part.freeAll();
  if (!racer.hasTheAnswer()) return { status: "unknown" };
  // The lanes on other threads may have run ahead, so the count goes by the rounds.
  budget.countParts((verdict ? round - 1 : racer.lastRound) * total * STATES_PER_SHARE);
  if (!verdict && racer.lastRound < rounds) budget.refuseMemory();
  return verdict ?? { status: "unknown" };
}

/** Gives each lane to the thread with the least work so far. */
function shareOut(lanes: readonly Lane[], threads: number): number[] {
  const loads: number[] = Array(threads).fill(0);
  return lanes.map(({ share }) => {
    const thread = loads.indexOf(Math.min(...loads));
    loads[thread] += share;
    return thread;
  });
}

/** A runner for a search that goes on in short attempts, until one has a verdict. */
export function repeating(budget: Budget, attempt: () => Verdict | undefined): Runner {
  return (until) => {
    let verdict: Verdict | undefined;
    while (!verdict && budget.states < until && !budget.stoppedBy) verdict = attempt();
    return verdict;
  };
}

const TURNS_AT_A_TIME = 200;

/** A runner for a push search. With heuristics that never overestimate, it `provesPushes`. */
export function runnerOf(search: PushSearch, budget: Budget, provesPushes: boolean): Runner {
  return repeating(budget, () => verdictOf(search, search.run(TURNS_AT_A_TIME), provesPushes));
}

export function verdictOf(
  search: PushSearch | FeatureSearch,
  progress: Progress,
  fewestPushes = false,
): Verdict | undefined {
  if (progress === "solved") {
    return { status: "solved", pushes: search.pushesTo(search.best), fewestPushes };
  }
  return progress === "exhausted" ? { status: "unsolvable" } : undefined;
}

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

/**
 * One thread's part in a race. Threads run lanes side by side and still agree with one thread: turns
 * are numbered as one thread would take them, and the lowest winning turn counts, not the clock.
 */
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
