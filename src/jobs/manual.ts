import type { Rule } from "../core/finding.ts";
import type { Explanation, Manual } from "../games/manual.ts";
import { loadPart } from "../games/parts.ts";
import { GAMES } from "../games/registry.ts";
import { COMMON_MANUAL } from "./common_manual.ts";
import { ALL_RULES } from "./rules.ts";

export type ExplainedRule = Rule & Explanation;

/** Every rule with its explanation: the source of `explain`, of its page and of SARIF's rules. */
export async function loadManual(): Promise<ExplainedRule[]> {
  const own = await Promise.all(GAMES.map((game) => loadPart(game, "manual")));
  const manual: Manual = Object.assign({}, COMMON_MANUAL, ...own);
  return ALL_RULES.map((rule) => ({ ...rule, ...manual[rule.id] }));
}
