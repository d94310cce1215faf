import { EXIT_INTERRUPTED } from "../core/user_error.ts";

/** A variable that is set and not empty. Without the permission to read it, it counts as unset. */
export function variable(name: string): string | undefined {
  const { state } = Deno.permissions.querySync({ name: "env", variable: name });
  return state === "granted" ? Deno.env.get(name) || undefined : undefined;
}

/** Gives up a right, for the rest of the run and for any worker started later. */
export function dropPermission(name: "write" | "run"): void {
  // With `--allow-all` this would guard nothing, since native code can still be loaded. It would
  // only turn on Deno's check of each path, which doubles the cost of opening a file.
  if (Deno.permissions.querySync({ name: "ffi" }).state === "granted") return;
  Deno.permissions.revokeSync({ name });
}

const EXIT_CODES: readonly (readonly [Deno.Signal, number])[] = Deno.build.os === "windows"
  ? [["SIGINT", 130], ["SIGBREAK", 131]]
  : [["SIGHUP", 129], ["SIGINT", 130], ["SIGQUIT", 131], ["SIGTERM", 143]];

/** Takes over the signals that would end the program, so that it can save or tidy up first. */
export function onClosingSignal(close: (exitCode: number) => void): void {
  for (const [signal, code] of EXIT_CODES) Deno.addSignalListener(signal, () => close(code));
}

/** `deno task` and the npm launcher pass on a Ctrl-C that the terminal has already sent. */
const ECHO_MILLISECONDS = 1000;

let isListening = false;
let interrupt: (() => void) | undefined;

/**
 * From now on a signal ends the program through `unload`. With `onCtrlC`, the first Ctrl-C only
 * calls that. The listener is never removed, since a launcher's copy of that Ctrl-C would
 * then kill the process in the middle of its report.
 */
export function exitOnSignals(onCtrlC?: () => void): void {
  interrupt = onCtrlC ?? interrupt;
  if (isListening) return;
  isListening = true;
  let first: number | undefined;
  onClosingSignal((code) => {
    if (code !== EXIT_INTERRUPTED || !interrupt) Deno.exit(code);
    if (performance.now() - (first ??= performance.now()) > ECHO_MILLISECONDS) Deno.exit(code);
    interrupt();
  });
}
