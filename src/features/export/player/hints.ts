import type { Move } from "../../../formats/script/notation.ts";
import {
  answerHint,
  askWorker,
  type Hint,
  hintFromPlan,
  type HintRequest,
} from "../../solve/run.ts";
import { SCRIPT_ID } from "../page.ts";

/** Hints for one level, from the solver. The page's own script runs again as the worker. */
export class Hints {
  readonly #level: string;
  #plan?: readonly Move[];
  #asking?: AbortController;

  constructor(level: string) {
    this.#level = level;
  }

  /** Nothing if it is given up first. */
  async after(moves: readonly Move[]): Promise<Hint | undefined> {
    this.giveUp();
    const { signal } = this.#asking = new AbortController();
    const request: HintRequest = { level: this.#level, moves };
    const script = document.getElementById(SCRIPT_ID)?.textContent ?? "";
    // A site that shows the page may forbid workers, and a slow hint is better than none.
    const hint = hintFromPlan(this.#plan, moves) ??
      await askWorker<Hint>(script, request, signal).catch(() => answerHint(request));
    if (hint?.kind === "way") this.#plan = [...moves, ...hint.moves];
    return signal.aborted ? undefined : hint;
  }

  giveUp(): void {
    this.#asking?.abort();
  }
}
