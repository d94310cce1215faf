import type { LevelText } from "../../engine/moves.ts";
import { type Task, WorkerPool } from "../../system/workers.ts";
import { answerStep, type LevelVerdict, type VerdictRequest, verdictsOf } from "./verdict.ts";

export const task: Task<undefined, LevelVerdict, VerdictRequest> = {
  url: import.meta.url,
  prepare: (_settings, signals) => (request) => answerStep(request, signals),
};

/** Searches the latest version of a level on one worker, which it keeps from edit to edit. */
export class BackgroundSearch {
  readonly #pool = new WorkerPool(task, undefined);
  #running: Promise<unknown> = Promise.resolve();
  #version = 0;

  /** Gives up any earlier level, and calls `tell` with each verdict on this one. */
  async start(text: LevelText, tell: (verdict: LevelVerdict) => void): Promise<void> {
    this.stop();
    const version = this.#version;
    const ask = async (request: VerdictRequest): Promise<LevelVerdict | undefined> => {
      await this.#running;
      if (version !== this.#version) return undefined;
      this.#pool.signals.resume();
      // A bug in one search must not end the designer's session.
      const verdict =
        await (this.#running = this.#pool.run(request).catch((error): LevelVerdict => {
          this.#pool.close();
          return { status: "unknown", bug: String(error) };
        }));
      return version === this.#version ? verdict : undefined;
    };
    for await (const verdict of verdictsOf(text, ask)) tell(verdict);
  }

  stop(): void {
    this.#version++;
    this.#pool.signals.stop();
  }

  [Symbol.dispose](): void {
    this.stop();
    this.#pool.close();
  }
}
