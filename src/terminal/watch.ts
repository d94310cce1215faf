import { counted } from "../core/words.ts";
import type { Move } from "../formats/script/notation.ts";
import { type Line, movesOf } from "../games/history.ts";
import { PLAIN } from "../report/report.ts";
import { findingLines } from "../report/text.ts";
import { type LevelRef, nameOfRef, Pack } from "../system/pack.ts";
import { isSpecial } from "../system/read_file.ts";
import type { Post } from "./app.ts";
import { LevelView } from "./level_view.ts";
import type { Notice } from "./screen.ts";

/** Polling also sees an editor that saves by renaming, which ends a watch on the file itself. */
const POLL_MILLISECONDS = 200;

function stampOf(path: string): string {
  try {
    const { mtime, ctime, size, ino } = Deno.statSync(path);
    return [mtime?.getTime(), ctime?.getTime(), size, ino].join();
  } catch {
    return "missing";
  }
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
  readonly #ref: LevelRef;
  readonly #cells?: string;
  readonly #reloader: Reloader<State>;
  #stamp: string;
  #timer?: ReturnType<typeof setInterval>;
  /** The moves before an edit blocked some, so that taking the edit back restores them. */
  #carried?: { readonly line: Line; readonly moves: readonly Move[] };

  constructor(ref: LevelRef, cells: string | undefined, reloader: Reloader<State>) {
    this.#cells = cells;
    this.#reloader = reloader;
    this.#ref = ref;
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
    const { level, errors: diagnostics, scripts } = new Pack({ cells: this.#cells }).level(
      this.#ref,
    );
    const findings = findingLines([{ file: this.#ref.file, diagnostics }], PLAIN);
    if (!level) return post((state) => ({ ...state, findings }));
    const levelView = new LevelView(level, nameOfRef(this.#ref), scripts);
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
