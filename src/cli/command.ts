import type { Arguments, Options } from "./arguments.ts";

export interface Command {
  /** Each way to call it, less the leading `dozo`. */
  readonly usage: readonly string[];
  readonly description: string;
  readonly options: Options;
  /** Each is what it does, and the command line less the leading `dozo`. */
  readonly examples: readonly (readonly [string, string])[];
  /** Returns the exit code. */
  run(args: Arguments): number | Promise<number>;
}

export const EXIT_OK = 0;
export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
export const EXIT_UNDECIDED = 3;
export const EXIT_INTERRUPTED = 130;
/** A fault in dozo itself, as in `sysexits.h`. */
export const EXIT_BUG = 70;
