import { printLevel, trustedLevel } from "../../../engine/level_text.ts";
import { startBudget } from "../../../engine/search_limits.ts";
import type { Move } from "../../../formats/script/notation.ts";
import { type Advice, adviseOn, type Review, reviewGame } from "../../../games/connect/advice.ts";
import type { Duel } from "../../../games/connect/duel.ts";
import { connectStart } from "../../../games/connect/game.ts";
import { type Line, movesOf } from "../../../games/history.ts";
import { playAll } from "../../../games/position.ts";
import { type Task, WorkerPool } from "../../../system/workers.ts";
import type { Post } from "../../../terminal/app.ts";
import type { DuelState } from "./screen.ts";

export interface AdviceRequest {
  readonly wish: "hint" | "review";
  readonly level: string;
  readonly moves: readonly Move[];
  readonly seconds: number;
}

export const task: Task<undefined, { hint?: Advice; review?: Review }, AdviceRequest> = {
  url: import.meta.url,
  prepare: (_settings, signals) => ({ wish, level, moves, seconds }) => {
    const position = connectStart(trustedLevel(level));
    const budget = startBudget({ seconds }, signals);
    if (wish === "review") return { review: reviewGame(position, moves, budget) };
    return { hint: adviseOn(playAll(position, moves), budget) };
  },
};

const HINT_SECONDS = 3;
/** The end of a game is settled at once, so it is shown while the start is still worked out. */
const REVIEW_SECONDS = [0.5, 30];

/** Works out hints and reviews on a worker. */
export class Adviser {
  readonly #background = new WorkerPool(task, undefined);
  #serving?: { readonly wish: AdviceRequest["wish"]; readonly line: Line };

  async hint(duel: Duel): Promise<Advice | undefined> {
    return (await this.#ask("hint", duel, HINT_SECONDS)).hint;
  }

  /** Starts or stops work, as the screen's state calls for. */
  serve({ duel, asking, reviewing }: DuelState, post: Post<DuelState>): void {
    const wish = reviewing ? "review" : asking ? "hint" : undefined;
    if (wish === this.#serving?.wish && (!wish || duel.line === this.#serving?.line)) return;
    if (this.#background.busy) this.#background.close();
    this.#serving = wish && { wish, line: duel.line };
    const update = (change: (state: DuelState) => DuelState): void =>
      post((state) => state.duel.line === duel.line ? change(state) : state);
    if (wish === "review") this.#review(duel, update);
    if (wish !== "hint") return;
    this.hint(duel).then((hint) =>
      update((state) =>
        hint && state.asking
          ? {
            ...state,
            asking: false,
            cursor: hint.column,
            notice: { tone: "good", text: hint.text },
          }
          : state
      )
    );
  }

  async #review(duel: Duel, update: Post<DuelState>): Promise<void> {
    for (const seconds of REVIEW_SECONDS) {
      const { review } = await this.#ask("review", duel, seconds);
      const isFinal = seconds === REVIEW_SECONDS.at(-1) ||
        Array.from(review?.outlooks ?? []).every(Boolean);
      update((state) => ({
        ...state,
        reviewing: state.reviewing && { ...state.reviewing, review, isFinal },
      }));
      if (isFinal) return;
    }
  }

  #ask(
    wish: AdviceRequest["wish"],
    { level, line }: Duel,
    seconds: number,
  ): Promise<{ hint?: Advice; review?: Review }> {
    return this.#background.ask({ wish, level: printLevel(level), moves: movesOf(line), seconds });
  }

  [Symbol.dispose](): void {
    this.#background.close();
  }
}
