import { counted } from "../../core/words.ts";
import { loadPart } from "../../games/parts.ts";
import type { History } from "../../play/history.ts";
import { movesOf } from "../../play/playhead.ts";
import { newPuzzle, type PuzzleState } from "../../screens/puzzle.ts";
import { Table } from "../../screens/table.ts";
import type { Move } from "../../text/notation.ts";
import { describeErrors, loadLevel } from "../load_level.ts";
import type { Post } from "./stage.ts";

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

/** Reloads a level whenever its file changes, and plays the moves so far on it. */
export class LevelWatch {
  readonly #path: string;
  #stamp: string;
  #timer?: ReturnType<typeof setInterval>;
  /** The moves before an edit blocked some, so that taking the edit back restores them. */
  #carried?: { readonly history: History; readonly moves: readonly Move[] };

  constructor(path: string) {
    this.#path = path;
    this.#stamp = stampOf(path);
  }

  start(post: Post<PuzzleState>): void {
    this.#timer ??= setInterval(() => this.#poll(post), POLL_MILLISECONDS);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async #poll(post: Post<PuzzleState>): Promise<void> {
    const stamp = stampOf(this.#path);
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    const loaded = loadLevel(this.#path);
    const level = loaded.file?.level;
    if (!level) return post((state) => ({ ...state, findings: describeErrors(loaded) }));
    const table = new Table(level, await loadPart(level.game, "look"), this.#path);
    post((state) => this.#reload(state, table));
  }

  #reload(state: PuzzleState, table: Table): PuzzleState {
    if (table.level.game !== state.table.level.game) {
      return { ...state, findings: ["`Game` has changed. Quit, and play the level again."] };
    }
    const moves = this.#carried?.history === state.history
      ? this.#carried.moves
      : movesOf(state.history.line);
    const next = newPuzzle(table, moves, state.onward);
    this.#carried = { history: next.history, moves };
    const lost = moves.length - next.history.line.length;
    const text = lost > 0 ? `Reloaded. ${counted(lost, "move")} had no effect.` : "Reloaded.";
    return { ...next, notice: { tone: lost > 0 ? "warning" : "good", text } };
  }
}
