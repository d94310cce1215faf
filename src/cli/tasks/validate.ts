import { Findings } from "../../core/finding.ts";
import { LIMITS } from "../../core/limits.ts";
import { readLevel } from "../../jobs/read_level.ts";
import { type Result, resultOf } from "../../jobs/result.ts";
import type { Limits } from "../batch/limits.ts";
import type { Task } from "../batch/task.ts";
import { nameOf, peekInput } from "../input.ts";

export interface ValidateSettings {
  readonly ignored: readonly string[];
  readonly strict: boolean;
  /** Only for `--solvable`. */
  readonly limits: Limits;
}

export const task: Task<ValidateSettings, Result> = {
  url: import.meta.url,
  prepare: ({ ignored, strict }) => (input) => {
    const findings = new Findings(ignored);
    const { game } = readLevel(peekInput(input, LIMITS.levelBytes), findings);
    return resultOf(nameOf(input), game, findings, strict);
  },
};
