import type { Arguments } from "../cli/arguments.ts";
import { wantsColour } from "../cli/options.ts";
import { catching, EXIT_FAILED, EXIT_OK, UserError } from "../core/user_error.ts";
import { printable } from "../core/words.ts";
import { variable } from "../system/environment.ts";
import { stderr, stdout } from "../system/streams.ts";
import { cellAt, encodeFrame, type Row } from "./frame.ts";
import type { Key, KeyOrClick } from "./keys.ts";
import { menuScreen, type MenuState } from "./menu.ts";
import { hasTerminal, Terminal } from "./raw_terminal.ts";
import { frameOf, type Screen } from "./screen.ts";

/** Changes the state of the running screen from outside: a timer or a worker has news. */
export type Post<State> = (change: (state: State) => State) => void;

/** What a screen does to the world. It sees each new state, and may amend it. */
export type Effect<State> = (state: State, post: Post<State>) => State;

const CLOSING_KEYS: ReadonlyMap<Key, number> = new Map([["ctrl-c", 130], ["ctrl-d", 0]]);

/** Runs one screen after another in the terminal. This is the one loop of every game. */
export class TerminalApp {
  /** Set once the program must end. Every screen then returns at once, so that all can save. */
  #closedWith?: number;
  readonly #terminal: Terminal;
  readonly #ascii: boolean;
  readonly #colour: boolean;
  readonly #keys: KeyOrClick[] = [];
  readonly #farewells: string[] = [];
  readonly #failures: UserError[] = [];
  #wake?: () => void;

  private constructor(args: Arguments) {
    this.#ascii = args.has("ascii") || !speaksUnicode();
    this.#colour = wantsColour(args);
    this.#terminal = new Terminal({
      keys: (keys) => {
        this.#keys.push(...keys);
        this.#wake?.();
      },
      resize: () => this.#wake?.(),
      close: (exitCode) => {
        this.#closedWith ??= exitCode;
        this.#wake?.();
      },
    });
  }

  /**
   * Takes the terminal for the time of `show`, gives it back, and returns the exit code. `instead`
   * is the way to do the job where there is no terminal.
   */
  static async open(
    args: Arguments,
    instead: string,
    show: (app: TerminalApp) => Promise<unknown>,
  ): Promise<number> {
    if (!hasTerminal()) {
      const needs = variable("TERM") === "dumb"
        ? "that can move its cursor, and `TERM` is `dumb`"
        : "for its input and its output";
      throw new UserError(`this needs a terminal ${needs}`, instead);
    }
    const app = new TerminalApp(args);
    try {
      await show(app);
    } finally {
      app.#terminal.restore();
      for (const line of app.#farewells) stdout.write(`${printable(line)}\n`);
      for (const { message } of app.#failures) stderr.write(`error: ${printable(message)}\n`);
    }
    return app.#closedWith || (app.#failures.length > 0 ? EXIT_FAILED : EXIT_OK);
  }

  /** Prints lines once the terminal is given back, where they can be read and copied. */
  afterwards(...lines: string[]): void {
    this.#farewells.push(...lines);
  }

  /** Does a write whose failure must not end the game. Returns the failure, which is also kept. */
  attempt(write: () => void): UserError | undefined {
    const error = catching(UserError, write);
    if (!(error instanceof UserError)) return undefined;
    if (this.#failures.at(-1)?.message !== error.message) this.#failures.push(error);
    return error;
  }

  /** Shows a screen until it is done or the app closes, and returns its last state. */
  async run<State>(screen: Screen<State>, state: State, effect?: Effect<State>): Promise<State> {
    const posted: ((state: State) => State)[] = [];
    const post: Post<State> = (change) => {
      posted.push(change);
      this.#wake?.();
    };
    for (;;) {
      // News comes first, so that an effect does not start again on work that is already done.
      for (const change of posted.splice(0)) state = change(state);
      state = effect?.(state, post) ?? state;
      if (screen.isDone(state) || this.#closedWith !== undefined) return state;
      const now = performance.now();
      const wakeAt = screen.wakeAt?.(state, now);
      const key = this.#keys.shift();
      const viewport = { ...this.#terminal.size, ascii: this.#ascii, colour: this.#colour };
      const frame = (): Row[] => frameOf(screen.view(state, viewport, now), viewport);
      if (typeof key === "string") {
        this.#closedWith ??= CLOSING_KEYS.get(key);
        if (this.#closedWith === undefined) state = screen.press(state, key, now);
      } else if (key) {
        const cell = cellAt(frame(), key);
        state = (cell && screen.click?.(state, cell, now)) ?? state;
      } else {
        // Drawing only when nothing waits keeps a held key from queueing up frames.
        this.#terminal.draw(encodeFrame(frame(), viewport), screen.click !== undefined);
        const due = await this.#sleep(wakeAt === undefined ? undefined : wakeAt - now);
        if (due && screen.tick) state = screen.tick(state, performance.now());
      }
    }
  }

  /** The index of the item that the player picks, if any. */
  async choose(menu: Omit<MenuState, "cursor"> & { cursor?: number }): Promise<number | undefined> {
    return (await this.run(menuScreen, { cursor: 0, ...menu })).chosen ?? undefined;
  }

  /** Waits for an event. Returns whether the time ran out first. */
  #sleep(milliseconds: number | undefined): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = milliseconds === undefined
        ? undefined
        : setTimeout(() => resolve(true), Math.max(0, milliseconds));
      this.#wake = () => {
        clearTimeout(timer);
        resolve(false);
      };
    });
  }
}

function speaksUnicode(): boolean {
  const locale = variable("LC_ALL") ?? variable("LC_CTYPE") ?? variable("LANG") ?? "";
  return Deno.build.os === "windows" || /utf-?8/i.test(locale);
}
