import type { Move } from "../core/moves.ts";
import { lineUp } from "../core/symmetry.ts";
import { counted } from "../core/words.ts";
import type { PackLevel } from "../engine/result.ts";
import type { Level } from "../games/game.ts";
import { type Line, movesOf } from "../games/history.ts";
import { PLAIN } from "../report/paint.ts";
import { findingLines } from "../report/text.ts";
import { type LevelRef, Pack, type PackSetup } from "../system/pack.ts";
import { infoOf, isSpecial } from "../system/paths.ts";
import type { Post, TerminalApp } from "./app.ts";
import { span, STYLES } from "./frame.ts";
import { isQuit } from "./keys.ts";
import { LevelView } from "./level_view.ts";
import { findingsPage, type Notice, type Screen } from "./screen.ts";

/** Polling also sees an editor that saves by renaming, which ends a watch on the file itself. */
const POLL_MILLISECONDS = 200;
/** A level is looked for so many places above and below where it was. */
const FARTHEST_MOVE = 200;

function stampOf(path: string): string {
  const info = infoOf(path);
  return info
    ? [info.mtime?.getTime(), info.ctime?.getTime(), info.size, info.ino].join()
    : "missing";
}

interface Watched {
  readonly levelView: LevelView;
  readonly notice?: Notice;
  readonly findings?: readonly string[];
}

/** How a screen's state holds its moves. */
export interface Reloader<State> {
  lineOf(state: State): Line;
  restart(state: State, levelView: LevelView, moves: readonly Move[]): State;
}

/** Reloads a level whenever its file changes, and plays the moves so far on it. */
export class LevelWatch<State extends Watched> {
  readonly #setup: PackSetup;
  #ref: LevelRef;
  #level: Level;
  readonly #reloader: Reloader<State>;
  #stamp: string;
  #timer?: ReturnType<typeof setInterval>;
  /** The moves before an edit blocked some, so that taking the edit back restores them. */
  #carried?: { readonly line: Line; readonly moves: readonly Move[] };

  constructor(
    setup: PackSetup,
    { ref, level }: { ref: LevelRef; level: Level },
    reloader: Reloader<State>,
  ) {
    [this.#setup, this.#ref, this.#level, this.#reloader] = [setup, ref, level, reloader];
    this.#stamp = stampOf(ref.file);
  }

  start(post: Post<State>): void {
    this.#timer ??= setInterval(() => this.#poll(post), POLL_MILLISECONDS);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }

  #poll(post: Post<State>): void {
    const stamp = stampOf(this.#ref.file);
    // Reading a pipe that has taken the name of the file could wait for ever.
    if (stamp === this.#stamp || isSpecial(this.#ref.file)) return;
    this.#stamp = stamp;
    const levels = new Pack(this.#setup).levelsIn(this.#ref.file);
    const opened = mostAlike(levels, this.#level, this.#ref.index);
    if (!opened.level) return post((state) => ({ ...state, findings: errorLines(opened) }));
    [this.#ref, this.#level] = [opened.ref, opened.level];
    const levelView = new LevelView(opened.level, opened.name, opened.scripts);
    post((state) => this.#reload(state, levelView));
  }

  #reload(state: State, levelView: LevelView): State {
    if (levelView.level.game !== state.levelView.level.game) {
      return { ...state, findings: ["`Game` has changed. Quit, and play the level again."] };
    }
    const { lineOf, restart } = this.#reloader;
    const moves = this.#carried?.line === lineOf(state)
      ? this.#carried.moves
      : movesOf(lineOf(state));
    const next = restart(state, levelView, moves);
    this.#carried = { line: lineOf(next), moves };
    const lost = moves.length - lineOf(next).length;
    const text = lost > 0 ? `Reloaded. ${counted(lost, "move")} had no effect.` : "Reloaded.";
    return { ...next, notice: { tone: lost > 0 ? "warning" : "good", text } };
  }
}

/** Levels may have been put above the one that is played, so its number only breaks ties. */
function mostAlike(levels: readonly PackLevel[], { grid }: Level, index = 1): PackLevel {
  const near = levels.slice(Math.max(0, index - 1 - FARTHEST_MOVE), index + FARTHEST_MOVE);
  const distance = ({ draft }: PackLevel): number => {
    const board = draft.board?.();
    return (board ? lineUp(grid, board.grid).cells.length : grid.cells.length / 4) +
      Math.abs((draft.index ?? 1) - index) / (FARTHEST_MOVE + 1);
  };
  const ranked = near.map((level) => ({ level, distance: distance(level) }));
  return ranked.sort((a, b) => a.distance - b.distance)[0]?.level ?? levels[levels.length - 1];
}

function errorLines({ file, errors }: PackLevel): string[] {
  return findingLines([{ file, diagnostics: errors }], PLAIN);
}

/** Shows a draft's errors until it has none, or the designer leaves. */
export async function waitUntilSound(
  app: TerminalApp,
  setup: PackSetup,
  ref: LevelRef,
): Promise<PackLevel> {
  const read = (): PackLevel => new Pack(setup).level(ref);
  const screen: Screen<{ opened: PackLevel; hasLeft?: boolean }> = {
    press: (state, key) => ({ ...state, hasLeft: isQuit(key) }),
    view: ({ opened }) =>
      findingsPage([[span(` ${opened.name}`, STYLES.title)]], errorLines(opened)),
    isDone: ({ opened, hasLeft = false }) => hasLeft || opened.level !== undefined,
    wakeAt: (_, now) => now + POLL_MILLISECONDS,
    tick: (state) => isSpecial(ref.file) ? state : { opened: read() },
  };
  return (await app.run(screen, { opened: read() })).opened;
}
