import type { Findings, Rule } from "../core/finding.ts";
import { suggestion } from "../core/spelling.ts";
import { quoted, splitList } from "../core/words.ts";

/** Silences the rules that a level's `Ignore` key lists. `reject` hears of one that it cannot. */
export function applyIgnoreKey(
  list: string,
  rules: readonly Rule[],
  findings: Findings,
  reject: (message: string, help: string) => void,
): void {
  for (const id of new Set(splitList(list.toLowerCase()))) {
    const rule = rules.find((known) => known.id === id);
    if (!rule) {
      const help = suggestion(id, rules.map(({ id }) => id), "`dozo explain` lists the rules");
      reject(`${quoted(id)} is not a rule`, help);
    } else if (rule.severity === "error" && !rule.intended) {
      reject(
        `\`${id}\` is an error, which a level cannot ignore`,
        "`Ignore` takes warnings, and `unsolvable`",
      );
    } else findings.ignore(id);
  }
}
