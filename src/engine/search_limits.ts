import { MEBIBYTE } from "../core/limits.ts";
import { Budget } from "../search/budget.ts";

/** The bounds of a search. Given neither states nor a time, an operation takes 60 seconds. */
export interface Limits {
  /** The same number gives the same answer on any machine. */
  readonly maxStates?: number;
  /** In seconds. */
  readonly timeLimit?: number;
  /** In MiB; 1,024 by default. */
  readonly memoryLimit?: number;
}

/** How another thread stops a search, and follows its progress. */
export interface StopSignals {
  readonly stopped: boolean;
  addStates(count: number): void;
}

/** For a search that is given neither states nor a time. */
export const USUAL_LIMITS: Limits = { timeLimit: 60 };

const DEFAULT_MEBIBYTES = 1024;

/** Kept back from the memory limit for Deno, a worker, and the garbage of earlier searches. */
const RUNTIME_MEBIBYTES = 132;

/** A budget whose time starts now. */
export function startBudget(
  { maxStates, timeLimit = Infinity, memoryLimit = DEFAULT_MEBIBYTES }: Limits,
  signals?: StopSignals,
): Budget {
  const deadline = performance.now() + 1000 * timeLimit;
  const bytes = Math.max(memoryLimit / 6, memoryLimit - RUNTIME_MEBIBYTES) * MEBIBYTE;
  const budget = new Budget(maxStates, bytes, (searched) => {
    signals?.addStates(searched);
    return signals?.stopped ? "interrupt" : performance.now() > deadline ? "time" : undefined;
  });
  if (signals?.stopped) budget.stoppedBy = "interrupt";
  return budget;
}

export const SEARCH_OPTIONS = {
  maxStates: "positive",
  timeLimit: "positive",
  memoryLimit: "positive",
} as const;

/** `usual` applies if the options set neither a number of states nor a time. */
export function limitsOf(given: Limits, usual = USUAL_LIMITS): Limits {
  const { maxStates, timeLimit } = (given.maxStates ?? given.timeLimit) === undefined
    ? usual
    : given;
  return { maxStates, timeLimit, memoryLimit: given.memoryLimit };
}
