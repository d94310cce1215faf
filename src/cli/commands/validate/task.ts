import { Findings } from "../../../core/finding.ts";
import { LIMITS } from "../../../core/limits.ts";
import { readLevel } from "../../../operations/read_level.ts";
import { type Result, resultOf } from "../../../operations/result.ts";
import { type Input, nameOf, peekInput } from "../../../system/input.ts";
import type { Limits } from "../../../workers/limits.ts";
import type { Task } from "../../../workers/task.ts";

export interface ValidateSettings {
  readonly ignored: readonly string[];
  readonly strict: boolean;
  /** Only for `--solvable`. */
  readonly limits: Limits;
}

export const task: Task<ValidateSettings, Result, Input> = {
  url: import.meta.url,
  prepare: ({ ignored, strict }) => (input) => {
    const findings = new Findings(ignored);
    const { game } = readLevel(peekInput(input, LIMITS.levelBytes), findings);
    return resultOf(nameOf(input), game, findings, strict);
  },
};
