import { Findings, WHOLE_FILE } from "../../core/finding.ts";
import { LIMITS } from "../../core/limits.ts";
import { loadPart } from "../../games/parts.ts";
import { checkSolvable } from "../../jobs/check_solvable.ts";
import { readLevel } from "../../jobs/read_level.ts";
import { type Result, resultOf } from "../../jobs/result.ts";
import { JOB_RULES } from "../../jobs/rules.ts";
import { playedOn } from "../../jobs/write_solution.ts";
import { startBudget } from "../batch/limits.ts";
import type { Task } from "../batch/task.ts";
import { nameOf, peekInput } from "../input.ts";
import { scriptBeside } from "../load_level.ts";
import type { ValidateSettings } from "./validate.ts";

/** `validate --solvable`. */
export const task: Task<ValidateSettings, Result> = {
  url: import.meta.url,
  prepare: ({ ignored, strict, limits }, signals) => async (input) => {
    const findings = new Findings(ignored);
    const { game, file } = readLevel(peekInput(input, LIMITS.levelBytes), findings);
    if (file) {
      const script = typeof input === "string" ? scriptBeside(input) : undefined;
      const played = script && playedOn(file.level, script);
      const known = played?.status === "solved" ? played.moves : undefined;
      const solver = await loadPart(file.level.game, "solver");
      checkSolvable(file, known, solver, startBudget(limits, signals), findings);
    }
    if (!file && !findings.list().some(({ severity }) => severity === "error")) {
      findings.add(JOB_RULES.undecided, () => ({
        message: "the level was not searched, since it has an error that `--ignore` hides",
        help: "run it without `--ignore` to see the error",
        place: WHOLE_FILE,
      }));
    }
    return resultOf(nameOf(input), game, findings, strict);
  },
};
