import { Findings } from "../../../core/finding.ts";
import { quoted } from "../../../core/words.ts";
import { ExactSolver } from "../../../games/connect/exact/exact_solver.ts";
import { fitsBitboard } from "../../../games/connect/exact/kernel.ts";
import { connectStart, emptyLevel } from "../../../games/connect/game.ts";
import type { Shape } from "../../../games/connect/position.ts";
import { solver } from "../../../games/connect/solver.ts";
import { listMoves } from "../../../operations/list_moves.ts";
import { readScript } from "../../../operations/read_script.ts";
import { Budget } from "../../../search/budget.ts";
import type { Task } from "../../../workers/task.ts";

/** 32 MiB. A larger table saves few nodes, and loses more to cache misses. */
const TABLE_BITS = 21;
/** A board too large for the exact solver gets a plain search, which may not finish. */
const STATES_WITHOUT_BITBOARD = 20_000_000;

/** A position's score, or why it has none. */
export const task: Task<Shape, number | string, string> = {
  url: import.meta.url,
  prepare(shape) {
    const level = emptyLevel(shape);
    const exact = fitsBitboard(shape) ? new ExactSolver(shape, TABLE_BITS) : undefined;
    return (text) => {
      if (!/^(\d+(,\d+)*)?$/.test(text)) {
        return `${quoted(text)} is not a list of columns, such as 4453 or 10,4,3`;
      }
      const findings = new Findings();
      const script = readScript(text, findings);
      const moves = script && listMoves(level, script, findings);
      if (!moves) return `${findings.list()[0].message}, at character ${findings.list()[0].column}`;
      const position = connectStart(level);
      for (const move of moves) position.step(move);
      if (position.isOver) return `the game is over after move ${moves.length}, so it has no score`;
      return exact?.score(position, new Budget()) ??
        solver.solve(position, {}, new Budget(STATES_WITHOUT_BITBOARD)).score ??
        "the search gave up; it is sure to finish only where width × (height + 1) ≤ 64";
    };
  },
};
