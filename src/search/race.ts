// Runs several searches by turns until one has a verdict. No one search is best on all levels, and
// the best is usually far quicker than the rest.

import { sumOf } from "../core/numbers.ts";
import type { Budget } from "./budget.ts";
import type { FeatureSearch } from "./feature_search.ts";
import type { Progress, PushSearch } from "./push_search.ts";
import type { Push } from "./puzzle.ts";
import { racePlaces, Racer } from "./racer.ts";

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
