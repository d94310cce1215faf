import { suggestion } from "../core/spelling.ts";
import { UserError } from "../core/user_error.ts";
import { quoted } from "../core/words.ts";
import { RULE_IDS } from "../operations/rules.ts";

/** The id of a rule that the user named. */
export function ruleNamed(name: string): string {
  if (RULE_IDS.includes(name.toLowerCase())) return name.toLowerCase();
  const help = suggestion(name, RULE_IDS, "`dozo explain` lists the rules");
  throw new UserError(`${quoted(name)} is not a rule`, help);
}
