import { Findings } from "../../../core/finding.ts";
import { type Result, resultOf } from "../../../operations/result.ts";
import { nameOf } from "../../../system/input.ts";
import { forEachSelected, peekLevels } from "../../../system/level_ref.ts";
import type { Limits } from "../../../workers/limits.ts";
import type { BatchTask } from "../../batch/run.ts";

export interface ValidateSettings {
  readonly ignored: readonly string[];
  readonly strict: boolean;
  /** Whether a level with no finding gets a result. If not, a million of them take no memory. */
  readonly listClean: boolean;
  /** Only for `--solvable`. */
  readonly limits: Limits;
}

export const task: BatchTask<ValidateSettings, Result> = {
  url: import.meta.url,
  prepare: ({ ignored, strict, listClean }) => (selection) => {
    const results: Result[] = [];
    let unlisted = 0;
    forEachSelected(peekLevels(selection.input), selection, (draft) => {
      const findings = new Findings(ignored);
      const { game } = draft.check(findings);
      if (findings.isEmpty && !listClean) unlisted++;
      else results.push(resultOf(nameOf(selection.input), draft, game, findings, strict));
    });
    return { results, unlisted };
  },
};
