import type { Level } from "../../games/game.ts";
import { printLevel } from "../../jobs/print.ts";
import type { Hint } from "../../play/hint.ts";
import { type Line, movesOf } from "../../play/playhead.ts";
import { type PuzzleState, withHint } from "../../screens/puzzle.ts";
import type { Move } from "../../text/notation.ts";
import { type HintRequest, task } from "../tasks/hint.ts";
import { Helper } from "./helper.ts";
import type { Post } from "./stage.ts";

/** Answers a player's wish for a hint. */
export class Hints {
  readonly #helper: Helper<HintRequest, Hint> = new Helper(task);
  #asked?: Line;
  /** The last solution, from the start. Hints keep to it, or they could lead to and fro. */
  #plan?: { readonly level: Level; readonly moves: readonly Move[] };

  serve(state: PuzzleState, post: Post<PuzzleState>): PuzzleState {
    const { table: { level }, history: { line } } = state;
    if (this.#helper.busy && !(state.asking && line === this.#asked)) this.#helper.close();
    if (!state.asking || this.#helper.busy) return state;

    const moves = movesOf(line);
    const plan = this.#plan;
    if (plan?.level === level && moves.every((move, i) => move === plan.moves[i])) {
      return withHint(state, { kind: "way", moves: plan.moves.slice(moves.length) });
    }
    this.#asked = line;
    this.#helper.ask({ level: printLevel(level), moves }).then((hint) => {
      if (hint.kind === "way") this.#plan = { level, moves: [...moves, ...hint.moves] };
      post((now) => now.asking && now.history.line === line ? withHint(now, hint) : now);
    });
    return state;
  }

  [Symbol.dispose](): void {
    this.#helper.close();
  }
}
