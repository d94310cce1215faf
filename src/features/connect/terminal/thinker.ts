import type { Move } from "../../../core/moves.ts";
import { printLevel, trustedLevel } from "../../../engine/level_text.ts";
import { startBudget } from "../../../engine/search_limits.ts";
import { type Advice, adviseOn, type Review, reviewGame } from "../../../games/connect/advice.ts";
import { type Computer, computersMove, type Duel } from "../../../games/connect/duel.ts";
import { connectStart } from "../../../games/connect/game.ts";
import { movesOf } from "../../../games/history.ts";
import { playAll } from "../../../games/position.ts";
import type { Budget } from "../../../search/budget.ts";
import { type Task, WorkerPool } from "../../../system/workers.ts";
import type { Post } from "../../../terminal/app.ts";
import { type DuelState, withHint, withReply } from "./screen.ts";

/** What to work out. Without `seconds`, the computer's move is the same on every machine. */
type Question =
  | { readonly wish: "move"; readonly computer: Computer; readonly seconds?: number }
  | { readonly wish: "hint" | "review"; readonly seconds: number };

interface Answers {
  readonly move: Move;
  readonly hint: Advice;
  readonly review: Review;
}

type Wish = keyof Answers;
type Request = Question & { readonly level: string; readonly moves: readonly Move[] };

export const task: Task<undefined, Answers[Wish], Request> = {
  url: import.meta.url,
  prepare: (_settings, signals) => (request) => {
    const { wish, level, moves, seconds = Infinity } = request;
    const start = connectStart(trustedLevel(level));
    if (wish === "move") {
      // A move takes at most two searches, and each gets half of the time.
      const half = (maxStates: number): Budget =>
        startBudget({ maxStates, timeLimit: seconds / 2 });
      return computersMove(playAll(start, moves), request.computer, half);
    }
    const budget = startBudget({ timeLimit: seconds }, signals);
    if (wish === "review") return reviewGame(start, moves, budget);
    return adviseOn(playAll(start, moves), budget);
  },
};

function wishOf({ duel, asking, reviewing }: DuelState): Wish | undefined {
  if (reviewing) return "review";
  if (duel.isComputersTurn) return "move";
  return asking ? "hint" : undefined;
}

/** In Bullet, a move gets this share of what is left on the clock. */
const SHARE_OF_CLOCK = 1 / 12;
const HINT_SECONDS = 3;
/** A quick first pass solves the end of the game, which is shown while the second pass runs. */
const REVIEW_SECONDS = [0.5, 30];

/**
 * Works out the computer's moves, hints and reviews on a worker, so that the screen and the clocks
 * go on. One worker is enough, since a duel never wants two of them at once.
 */
export class Thinker {
  readonly #background = new WorkerPool(task, undefined);
  #serving?: { readonly wish: Wish; readonly duel: Duel };

  /** Call it only on the computer's turn. */
  move(duel: Duel): Promise<Move> {
    const { computer, clocks } = duel;
    if (!computer) throw new TypeError("the duel has no computer");
    const seconds = clocks && clocks[computer.side] / 1000 * SHARE_OF_CLOCK;
    return this.#ask(duel, { wish: "move", computer, seconds });
  }

  hint(duel: Duel): Promise<Advice> {
    return this.#ask(duel, { wish: "hint", seconds: HINT_SECONDS });
  }

  /** Starts or stops work, as the screen's state calls for. */
  serve(shown: DuelState, post: Post<DuelState>): void {
    const { duel } = shown;
    const isSame = (other: Duel): boolean => other.line === duel.line && other.level === duel.level;
    const wish = wishOf(shown);
    const serving = this.#serving;
    if (serving && serving.wish === wish && isSame(serving.duel)) return;
    if (this.#background.busy) this.#background.close();
    this.#serving = wish && { wish, duel };

    const update: Post<DuelState> = (change) =>
      post((state) => isSame(state.duel) ? change(state) : state);
    if (wish === "move") {
      this.move(duel).then((move) => update((state) => withReply(state, move, performance.now())));
    } else if (wish === "hint") {
      this.hint(duel).then((hint) => update((state) => withHint(state, hint)));
    } else if (wish === "review") this.#review(duel, update);
  }

  async #review(duel: Duel, update: Post<DuelState>): Promise<void> {
    for (const seconds of REVIEW_SECONDS) {
      const review = await this.#ask(duel, { wish: "review", seconds });
      const isFinal = seconds === REVIEW_SECONDS.at(-1) || !review.outlooks.includes(undefined);
      update((state) => ({
        ...state,
        reviewing: state.reviewing && { ...state.reviewing, review, isFinal },
      }));
      if (isFinal) return;
    }
  }

  #ask<Q extends Question>({ level, line }: Duel, question: Q): Promise<Answers[Q["wish"]]> {
    const request = { ...question, level: printLevel(level), moves: movesOf(line) };
    return this.#background.ask(request) as Promise<Answers[Q["wish"]]>;
  }

  [Symbol.dispose](): void {
    this.#background.close();
  }
}
