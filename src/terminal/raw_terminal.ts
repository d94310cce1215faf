import type { Size } from "../core/grid.ts";
import { ignoringFailure } from "../core/user_error.ts";
import { onClosingSignal } from "../system/environment.ts";
import { stdout } from "../system/streams.ts";
import { decodeKeys, type KeyOrClick } from "./keys.ts";

export interface TerminalListener {
  keys(keys: readonly KeyOrClick[]): void;
  resize(): void;
  /** The game must end: a signal came, or the input ended. */
  close(exitCode: number): void;
}

/** The alternate screen, with no cursor and no wrapping, and the way back. */
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/** Clicks are reported, in the form that has no limit on the window's size. */
const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1000l";
/** A terminal that knows these shows a frame all at once. */
const BEGIN_UPDATE = "\x1b[?2026h";
const END_UPDATE = "\x1b[?2026l";
/** How long the rest of an escape sequence may take to come. */
const ESCAPE_MILLISECONDS = 100;

const STOPPED_MILLISECONDS = 100;

export function hasTerminal(): boolean {
  return Deno.stdin.isTerminal() && stdout.takesEscapes;
}

/** The terminal in raw mode. It is given back by `restore`, and on any way out of the process. */
export class Terminal {
  #shown: readonly string[] = [];
  #restored = false;
  #isTaken = false;
  #hasMouse = false;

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
    if (Deno.build.os !== "windows") {
      Deno.addSignalListener("SIGTSTP", () => this.#suspend());
      // A shell resets the terminal when a job stops, even for a SIGSTOP, which cannot be heard.
      Deno.addSignalListener("SIGCONT", () => {
        if (this.#restored) return;
        this.#giveBack();
        this.#take();
        listener.resize();
      });
    }
    this.#take();
    readKeys(listener);
  }

  #take(): void {
    // This fails if the terminal has hung up, which the next read will report.
    ignoringFailure(() => Deno.stdin.setRaw(true));
    stdout.write(ENTER);
    this.#shown = [];
    this.#isTaken = true;
  }

  #giveBack(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    stdout.write((this.#hasMouse ? MOUSE_OFF : "") + LEAVE);
    this.#hasMouse = false;
    ignoringFailure(() => Deno.stdin.setRaw(false));
  }

  #suspend(): void {
    const started = performance.now();
    this.#giveBack();
    // If a launcher was stopped too, the shell may have taken the terminal first. Changing its mode
    // has then stopped this process until `fg`, and it must not stop a second time.
    if (performance.now() - started < STOPPED_MILLISECONDS) Deno.kill(Deno.pid, "SIGSTOP");
  }

  get size(): Size {
    // The terminal may have hung up, or not know its size.
    const { columns = 0, rows = 0 } = ignoringFailure(Deno.consoleSize) ?? {};
    return columns > 0 && rows > 0 ? { width: columns, height: rows } : { width: 80, height: 24 };
  }

  /** Overwrites only the lines that changed, and never clears, so that nothing flickers. */
  draw(lines: readonly string[], wantsMouse: boolean): void {
    if (!this.#isTaken) return;
    // Without `--quiet`, Deno clears from the cursor's row down as a worker starts. So the last row
    // is always written, which both mends it and leaves the cursor there.
    const changes = lines
      .map((line, y) =>
        line === this.#shown[y] && y < lines.length - 1 ? "" : `\x1b[${y + 1}H\x1b[0m${line}`
      )
      .join("");
    this.#shown = lines;
    // While clicks are reported, text cannot be selected, so only a screen that uses them asks.
    const mouse = wantsMouse === this.#hasMouse ? "" : wantsMouse ? MOUSE_ON : MOUSE_OFF;
    this.#hasMouse = wantsMouse;
    stdout.write(mouse + BEGIN_UPDATE + changes + END_UPDATE);
  }

  restore(): void {
    this.#restored = true;
    this.#giveBack();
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
