import type { Size } from "../core/grid.ts";
import { decodeKeys, type Key } from "./keys.ts";
import { stdout } from "./streams.ts";

export interface TerminalListener {
  keys(keys: readonly Key[]): void;
  resize(): void;
  /** The game must end: a signal came, or the input ended. */
  close(exitCode: number): void;
}

/** The alternate screen, with no cursor and no wrapping, and the way back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/** A terminal that knows these shows a frame all at once. */
const BEGIN_UPDATE = "\x1b[?2026h";
const END_UPDATE = "\x1b[?2026l";
/** How long the rest of an escape sequence may take to come. */
const ESCAPE_MILLISECONDS = 100;

const EXIT_CODES: readonly (readonly [Deno.Signal, number])[] = Deno.build.os === "windows"
  ? [["SIGINT", 130], ["SIGBREAK", 131]]
  : [["SIGHUP", 129], ["SIGINT", 130], ["SIGQUIT", 131], ["SIGTERM", 143]];

/** Takes over the signals that would end the program, so that it can save first. */
export function onClosingSignal(close: (exitCode: number) => void): void {
  for (const [signal, code] of EXIT_CODES) Deno.addSignalListener(signal, () => close(code));
}

export function hasTerminal(): boolean {
  return Deno.stdin.isTerminal() && stdout.isTerminal;
}

/** The terminal in raw mode. It is given back by `restore`, and on any way out of the process. */
export class Terminal {
  #shown: readonly string[] = [];
  #restored = false;

  constructor(listener: TerminalListener) {
    // `Deno.exit` skips `finally`, and an uncaught error skips `unload`, so each has its own hook.
    for (const event of ["unload", "error", "unhandledrejection"]) {
      globalThis.addEventListener(event, () => this.restore());
    }
    onClosingSignal((code) => listener.close(code));
    try {
      Deno.addSignalListener("SIGWINCH", () => {
        this.#shown = [];
        listener.resize();
      });
    } catch {
      // An older Deno on Windows lacks this signal. The next key then draws at the new size.
    }
    Deno.stdin.setRaw(true);
    stdout.write(ENTER);
    readKeys(listener);
  }

  get size(): Size {
    try {
      const { columns, rows } = Deno.consoleSize();
      if (columns > 0 && rows > 0) return { width: columns, height: rows };
    } catch {
      // The terminal has hung up, or does not know its size.
    }
    return { width: 80, height: 24 };
  }

  /** Overwrites only the lines that changed, and never clears, so that nothing flickers. */
  draw(lines: readonly string[]): void {
    // Without `--quiet`, Deno clears from the cursor's row down as a worker starts. So the last row
    // is always written, which both mends it and leaves the cursor there.
    const changes = lines
      .map((line, y) =>
        line === this.#shown[y] && y < lines.length - 1 ? "" : `\x1b[${y + 1}H\x1b[0m${line}`
      )
      .join("");
    this.#shown = lines;
    if (!this.#restored) stdout.write(BEGIN_UPDATE + changes + END_UPDATE);
  }

  restore(): void {
    if (this.#restored) return;
    this.#restored = true;
    stdout.write(LEAVE);
    try {
      Deno.stdin.setRaw(false);
    } catch {
      // The terminal has hung up, so there is nothing to give back.
    }
  }
}

async function readKeys(listener: TerminalListener): Promise<void> {
  const buffer = new Uint8Array(4096);
  const decoder = new TextDecoder();
  let pending = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deliver = (flush: boolean): void => {
    const { keys, rest } = decodeKeys(pending, flush);
    pending = rest;
    listener.keys(keys);
  };
  for (;;) {
    const count = await Deno.stdin.read(buffer).catch(() => null);
    clearTimeout(timer);
    if (count === null) return listener.close(0);
    pending += decoder.decode(buffer.subarray(0, count), { stream: true });
    deliver(false);
    if (pending !== "") timer = setTimeout(() => deliver(true), ESCAPE_MILLISECONDS);
  }
}
