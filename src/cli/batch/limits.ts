import { Budget } from "../../core/budget.ts";
import { MEBIBYTE } from "../../core/limits.ts";
import type { Arguments, Options } from "../arguments.ts";
import type { Signals } from "./task.ts";

export const LIMIT_OPTIONS: Options = {
  "max-states": { value: "N", help: "search so many states a level; the same on any machine" },
  "time-limit": { value: "SECONDS", help: "search so long on each level" },
  "memory-limit": { value: "MIB", help: "memory for each search; 1024 by default" },
};

/** The bounds of each search. */
export interface Limits {
  readonly states?: number;
  readonly seconds?: number;
  readonly mebibytes?: number;
}

const DEFAULT_MEBIBYTES = 1024;
/** What Deno and a worker take before a search starts. */
const RUNTIME_MEBIBYTES = 96;

/** `usual` holds where the user sets neither a number of states nor a time. */
export function readLimits(args: Arguments, usual: Limits): Limits {
  const states = args.integer("max-states", 1);
  const seconds = args.positive("time-limit");
  const mebibytes = args.integer("memory-limit", 1);
  return states === undefined && seconds === undefined
    ? { ...usual, mebibytes }
    : { states, seconds, mebibytes };
}

/** A budget whose time starts now. */
export function startBudget(
  { states, seconds = Infinity, mebibytes = DEFAULT_MEBIBYTES }: Limits,
  signals: Signals,
): Budget {
  const deadline = performance.now() + 1000 * seconds;
  const bytes = Math.max(mebibytes / 4, mebibytes - RUNTIME_MEBIBYTES) * MEBIBYTE;
  const budget = new Budget(states, bytes, (searched) => {
    signals.addStates(searched);
    return signals.stopped ? "interrupt" : performance.now() > deadline ? "time" : undefined;
  });
  if (signals.stopped) budget.stoppedBy = "interrupt";
  return budget;
}
