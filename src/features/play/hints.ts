import type { Move } from "../../core/moves.ts";
import { printLevel } from "../../engine/level_text.ts";
import { bestAmong } from "../../engine/moves.ts";
import type { Level } from "../../games/game.ts";
import { type Line, movesOf } from "../../games/history.ts";
import { type Task, WorkerPool } from "../../system/workers.ts";
import type { Post } from "../../terminal/app.ts";
import { answerHint, type Hint, hintFromPlan, type HintRequest } from "../solve/run.ts";
import { type PuzzleState, withHint } from "./screen.ts";

export const task: Task<undefined, Hint, HintRequest> = {
  url: import.meta.url,
  prepare: (_settings, signals) => (request) => answerHint(request, signals),
};

/** Answers a player's wish for a hint. */
export class Hints {
  readonly #background = new WorkerPool(task, undefined);
  #asked?: Line;
  /** The last solution, from the start. */
  #plan?: { readonly level: Level; readonly moves: readonly Move[] };

  serve(state: PuzzleState, post: Post<PuzzleState>): PuzzleState {
    const { levelView: { level, scripts }, history: { line } } = state;
    if (this.#background.busy && !(state.asking && line === this.#asked)) this.#background.close();
    if (!state.asking || this.#background.busy) return state;

    const moves = movesOf(line);
    const planned = (this.#plan?.level === level && hintFromPlan(this.#plan.moves, moves)) ||
      hintFromPlan(bestAmong(level, scripts)?.moves, moves);
    if (planned) return withHint(state, planned);
    this.#asked = line;
    this.#background.ask({ level: printLevel(level), moves }).then((hint) => {
      if (hint.kind === "way") this.#plan = { level, moves: [...moves, ...hint.moves] };
      post((now) => now.asking && now.history.line === line ? withHint(now, hint) : now);
    });
    return state;
  }

  [Symbol.dispose](): void {
    this.#background.close();
  }
}
