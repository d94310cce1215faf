import { Findings } from "../../../core/finding.ts";
import { LIMITS } from "../../../core/limits.ts";
import { isText } from "../../../formats/text/decode.ts";
import {
  formatLevel,
  type FormatResult,
  reportUnformatted,
} from "../../../operations/format_level.ts";
import { readLevel } from "../../../operations/read_level.ts";
import { resultOf } from "../../../operations/result.ts";
import { WARNING_IDS } from "../../../operations/rules.ts";
import { type Input, nameOf, peekInput } from "../../../system/input.ts";
import type { Task } from "../../../workers/task.ts";
import { rewrite } from "../../batch/rewrite.ts";

export const task: Task<{ readonly check: boolean }, FormatResult, Input> = {
  url: import.meta.url,
  prepare: ({ check }) => (input) => {
    const findings = new Findings(WARNING_IDS);
    const content = peekInput(input, LIMITS.levelBytes);
    const { game, file } = readLevel(content, findings);
    const clean = file && formatLevel(file);
    let changed = false;
    if (file && clean && !isText(content, clean)) {
      if (check) reportUnformatted(file, clean, findings);
      changed = check || rewrite(nameOf(input), clean, findings);
    }
    return { ...resultOf(nameOf(input), game, findings), changed };
  },
};
