import { counted, grouped } from "../../core/words.ts";
import { printLevel, trustedLevel } from "../../engine/level_text.ts";
import { scriptOfText, scriptTexts } from "../../engine/moves.ts";
import { startBudget } from "../../engine/search_limits.ts";
import type { Level } from "../../games/game.ts";
import type { Answer } from "../../games/solver.ts";
import type { Metric } from "../../search/budget.ts";
import { type Task, WorkerPool } from "../../system/workers.ts";
import type { Post } from "../../terminal/app.ts";
import type { LevelView } from "../../terminal/level_view.ts";
import type { Notice } from "../../terminal/screen.ts";
import { solveLevel } from "../solve/run.ts";
import type { PuzzleState } from "./screen.ts";

export interface VerdictRequest {
  readonly level: string;
  readonly scripts: readonly string[];
  readonly optimal?: Metric;
}

export interface VerdictReply extends Pick<Answer, "status" | "optimal" | "reason"> {
  readonly moves?: number;
}

const LIMITS = { seconds: 60, mebibytes: 512 };

export const task: Task<undefined, VerdictReply, VerdictRequest> = {
  url: import.meta.url,
  prepare: (_settings, signals) => (request) => {
    const level = trustedLevel(request.level);
    const goal = { optimal: request.optimal };
    const { status, optimal, reason, played } = solveLevel(
      level,
      goal,
      startBudget(LIMITS, signals),
      request.scripts.map(scriptOfText),
    );
    return { status, optimal, reason, moves: played?.moves };
  },
};

/** Tells a designer, for each version of a watched level, whether it can be solved. */
export class Verdicts {
  readonly #background = new WorkerPool(task, undefined);
  #asked?: Level;

  serve(state: PuzzleState, post: Post<PuzzleState>): PuzzleState {
    const { level } = state.levelView;
    if (level === this.#asked) return state;
    this.#asked = level;
    this.#judge(
      state.levelView,
      (verdict) => post((now) => now.levelView.level === level ? { ...now, verdict } : now),
    );
    return { ...state, verdict: { tone: "quiet", text: "Solving..." } };
  }

  /** Any solution comes far sooner than a proof of the fewest moves, so it is shown first. */
  async #judge({ level, scripts }: LevelView, show: (verdict: Notice) => void): Promise<void> {
    const request = { level: printLevel(level), scripts: scriptTexts(level, scripts) };
    const first = await this.#background.ask(request);
    if (first.status !== "solved" || first.optimal) return show(describe(first, level));
    show({
      tone: "good",
      text: `Solvable in ${counted(first.moves ?? 0, "move")}. Looking for fewer...`,
    });
    const proof = await this.#background.ask({ ...request, optimal: "moves" });
    show(describe(proof.moves === undefined ? first : proof, level));
  }

  [Symbol.dispose](): void {
    this.#background.close();
  }
}

function describe({ status, moves, optimal, reason }: VerdictReply, { par }: Level): Notice {
  if (status === "unsolvable") {
    return { tone: "bad", text: `Unsolvable${reason ? `: ${reason}` : ""}.` };
  }
  if (moves === undefined) return { tone: "warning", text: "Not decided: the search ran out." };
  const solvable = `Solvable in ${counted(moves, "move")}`;
  if (!optimal) return { tone: "good", text: `${solvable}; the fewest are not proved.` };
  return par === undefined || par === moves
    ? { tone: "good", text: `${solvable}, and no fewer.` }
    : { tone: "warning", text: `${solvable}, and no fewer, but \`Par\` says ${grouped(par)}.` };
}
