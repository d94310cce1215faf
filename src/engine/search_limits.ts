import { MEBIBYTE } from "../core/limits.ts";
import { Budget } from "../search/budget.ts";

/** The bounds of each search. */
export interface Limits {
  readonly states?: number;
  readonly seconds?: number;
  readonly mebibytes?: number;
}

/** How another thread stops a search, and follows its progress. */
export interface StopSignals {
  readonly stopped: boolean;
  addStates(count: number): void;
}

/** For a search that is given neither states nor a time. */
export const USUAL_LIMITS: Limits = { seconds: 60 };

const DEFAULT_MEBIBYTES = 1024;

/** Kept back from the memory limit for Deno, a worker, and the garbage of earlier searches. */
const RUNTIME_MEBIBYTES = 132;

/** A budget whose time starts now. */
export function startBudget(
  { states, seconds = Infinity, mebibytes = DEFAULT_MEBIBYTES }: Limits,
  signals?: StopSignals,
): Budget {
  const deadline = performance.now() + 1000 * seconds;
  const bytes = Math.max(mebibytes / 6, mebibytes - RUNTIME_MEBIBYTES) * MEBIBYTE;
  const budget = new Budget(states, bytes, (searched) => {
    signals?.addStates(searched);
    return signals?.stopped ? "interrupt" : performance.now() > deadline ? "time" : undefined;
  });
  if (signals?.stopped) budget.stoppedBy = "interrupt";
  return budget;
}

/** The bounds of a search. With neither states nor a time, it gets 60 seconds. */
export interface SearchOptions {
  /** The same number gives the same answer on any machine. */
  readonly maxStates?: number;
  /** In seconds. */
  readonly timeLimit?: number;
  /** In MiB; 1,024 by default. */
  readonly memoryLimit?: number;
}

export const SEARCH_OPTIONS = {
  maxStates: "positive",
  timeLimit: "positive",
  memoryLimit: "positive",
} as const;

/** `usual` applies if the options set neither a number of states nor a time. */
export function limitsOf(
  { maxStates: states, timeLimit: seconds, memoryLimit: mebibytes }: SearchOptions,
  usual = USUAL_LIMITS,
): Limits {
  const isBounded = states !== undefined || seconds !== undefined;
  return isBounded ? { states, seconds, mebibytes } : { ...usual, mebibytes };
}
