import { Findings } from "../../core/finding.ts";
import { quoted } from "../../core/words.ts";
import { listMoves } from "../../engine/moves.ts";
import { readScript } from "../../engine/read.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { fitsBitboard } from "../../games/connect/exact/kernel.ts";
import { ScoreTable } from "../../games/connect/exact/score_table.ts";
import { connectStart, emptyLevel } from "../../games/connect/game.ts";
import type { ConnectPosition, Shape } from "../../games/connect/position.ts";
import { Scorer } from "../../games/connect/solver.ts";
import type { Level } from "../../games/game.ts";
import { playAll } from "../../games/position.ts";
import { Signals, type Task } from "../../system/workers.ts";

export interface ScoreSettings {
  readonly shape: Shape;
  readonly columns: boolean;
  readonly weak: boolean;
  readonly seconds?: number;
  /** The memory of the table, which all threads share. */
  readonly table: ArrayBufferLike;
}

export interface ScoreOrder {
  readonly text: string;
  /** Where several threads score one position: the buffer of the `Signals` that stops the rest. */
  readonly done?: SharedArrayBuffer;
}

/** What to print after a position, or why it has no score. */
export type ScoreReply = { readonly scores: string; readonly isComplete: boolean } | {
  readonly error: string;
};

/** A board too large for the exact solver gets a plain search, which may never finish. */
const STATES_WITHOUT_BITBOARD = 20_000_000;
const GAVE_UP = "the search gave up; it is sure to finish only where width × (height + 1) ≤ 64, " +
  "and `--time-limit` lets it go on";

/** Replies `undefined` if another thread scores the same position first. */
export const task: Task<ScoreSettings, ScoreReply | undefined, ScoreOrder> = {
  url: import.meta.url,
  prepare({ shape, columns, weak, seconds, table }, signals) {
    const level = emptyLevel(shape);
    const scorer = new Scorer(shape, new ScoreTable(table));
    const states = seconds || fitsBitboard(shape) ? Infinity : STATES_WITHOUT_BITBOARD;
    return ({ text, done }) => {
      const sharers = done && new Signals(done);
      if (sharers?.stopped) return undefined;
      const position = readPosition(level, text);
      if (typeof position === "string") return { error: position };
      const budget = startBudget({ maxStates: states, timeLimit: seconds }, {
        addStates: (searched) => signals.addStates(searched),
        get stopped() {
          return sharers?.stopped === true;
        },
      });
      const scores = columns
        ? Array.from(
          position.heights,
          (height, column) =>
            height === shape.height ? "-" : scorer.scoreOfColumn(position, column, budget, weak),
        )
        : [scorer.score(position, budget, weak)];
      if (budget.stoppedBy === "interrupt") return undefined;
      sharers?.stop();
      const isComplete = !scores.includes(undefined);
      if (!isComplete && budget.stoppedBy === "states") return { error: GAVE_UP };
      return { scores: scores.map((score) => score ?? "unknown").join(" "), isComplete };
    };
  },
};

/** The position after the moves in `text`, or an error message if it is invalid or finished. */
function readPosition(level: Level, text: string): ConnectPosition | string {
  if (!/^(\d+(,\d+)*)?$/.test(text)) {
    return `${quoted(text)} is not a list of columns, such as 4453 or 10,4,3`;
  }
  const findings = new Findings();
  const script = readScript(text, findings);
  const moves = script && listMoves(level, script, findings);
  if (!moves) return `${findings.list()[0].message}, at character ${findings.list()[0].column}`;
  const position = playAll(connectStart(level), moves);
  return position.isOver
    ? `the game is over after move ${moves.length}, so it has no score`
    : position;
}
