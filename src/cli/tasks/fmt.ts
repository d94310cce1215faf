import { Findings } from "../../core/finding.ts";
import { LIMITS } from "../../core/limits.ts";
import { formatLevel, type FormatResult, reportUnformatted } from "../../jobs/format_level.ts";
import { readLevel } from "../../jobs/read_level.ts";
import { resultOf } from "../../jobs/result.ts";
import { WARNING_IDS } from "../../jobs/rules.ts";
import { isText } from "../../text/decode.ts";
import type { Task } from "../batch/task.ts";
import { nameOf, peekInput } from "../input.ts";
import { rewrite } from "./rewrite.ts";

export const task: Task<{ readonly check: boolean }, FormatResult> = {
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
