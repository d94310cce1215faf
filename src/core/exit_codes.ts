export const EXIT_OK = 0;
export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
export const EXIT_UNDECIDED = 3;
export const EXIT_INTERRUPTED = 130;
/** A fault in dozo itself, as in `sysexits.h`. */
export const EXIT_BUG = 70;
