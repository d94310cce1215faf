import { Findings, WHOLE_FILE } from "../../../core/finding.ts";
import { LIMITS } from "../../../core/limits.ts";
import { loadPart } from "../../../games/parts.ts";
import { readLevel } from "../../../operations/read_level.ts";
import { type Result, resultOf } from "../../../operations/result.ts";
import { OPERATION_RULES } from "../../../operations/rules.ts";
import { checkSolvable } from "../../../operations/solve/check_solvable.ts";
import { playedOn } from "../../../operations/solve/write_solution.ts";
import { type Input, nameOf, peekInput } from "../../../system/input.ts";
import { scriptBeside } from "../../../system/load_level.ts";
import { startBudget } from "../../../workers/limits.ts";
import type { Task } from "../../../workers/task.ts";
import type { ValidateSettings } from "./task.ts";

/** `validate --solvable`. */
export const task: Task<ValidateSettings, Result, Input> = {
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
      findings.add(OPERATION_RULES.undecided, () => ({
        message: "the level was not searched, since it has an error that `--ignore` hides",
        help: "run it without `--ignore` to see the error",
        place: WHOLE_FILE,
      }));
    }
    return resultOf(nameOf(input), game, findings, strict);
  },
};
