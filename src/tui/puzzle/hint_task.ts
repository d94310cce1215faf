import type { Move } from "../../formats/script/notation.ts";
import { trustedLevel } from "../../operations/read_level.ts";
import { findHint, type Hint } from "../../operations/solve/hint.ts";
import { startBudget } from "../../workers/limits.ts";
import type { Task } from "../../workers/task.ts";

export interface HintRequest {
  readonly level: string;
  readonly moves: readonly Move[];
}

const LIMITS = { seconds: 5, mebibytes: 512 };

export const task: Task<undefined, Hint, HintRequest> = {
  url: import.meta.url,
  prepare: (_settings, signals) => async (request) => {
    const level = trustedLevel(request.level);
    const solver = (await level.game.parts.solver?.())?.solver;
    return findHint(level, request.moves, solver, () => startBudget(LIMITS, signals));
  },
};
