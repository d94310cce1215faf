export const EXIT_OK = 0;
export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
export const EXIT_UNDECIDED = 3;
export const EXIT_INTERRUPTED = 130;
/** The report's reader left before all was checked. A shell gives the same for SIGPIPE. */
export const EXIT_CUT_OFF = 141;
/** A fault in dozo itself, as in `sysexits.h`. */
export const EXIT_BUG = 70;

/** A fault that the user can mend. It is shown as a message, never with a stack trace. */
export class UserError extends Error {
  readonly help: string | undefined;
  /** 2 for bad usage or a missing path; 1 where the request was sound but is refused. */
  readonly exitCode: 1 | 2;

  constructor(message: string, help?: string, exitCode: 1 | 2 = 2) {
    super(message);
    this.help = help;
    this.exitCode = exitCode;
  }
}

/** For a call whose failure does not matter, and then gives `undefined`. */
export function ignoringFailure<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** A call's result, or the error of the one expected kind that it throws. Any other is thrown on. */
export function catching<T, E>(kind: new (...args: never[]) => E, call: () => T): T | E {
  try {
    return call();
  } catch (error) {
    if (error instanceof kind) return error;
    throw error;
  }
}

export function exitCodeOf(
  { failed, errors, bugs }: Readonly<Record<"failed" | "errors" | "bugs", number>>,
  isInterrupted: boolean,
  isStrict = false,
): number {
  if (failed === 0) return isInterrupted ? EXIT_INTERRUPTED : EXIT_OK;
  // A level that fails with no error is one whose search gave no answer.
  return bugs > 0 ? EXIT_BUG : errors > 0 || isStrict ? EXIT_FAILED : EXIT_UNDECIDED;
}
