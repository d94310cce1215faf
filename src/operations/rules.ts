import { error, type Rule, warning } from "../core/finding.ts";
import { RULES } from "../formats/rules.ts";
import { GAMES } from "../games/registry.ts";

/** The rules that take playing or searching to check. */
export const OPERATION_RULES = {
  unsolvable: error("unsolvable"),
  undecided: warning("undecided"),
  wrongPar: error("wrong-par"),
  expectationFailed: error("expectation-failed"),
  blockedMove: error("blocked-move"),
  unplayedMove: error("unplayed-move"),
  unformatted: error("unformatted"),
  unwritable: error("unwritable"),
} as const;

export const ALL_RULES: readonly Rule[] = [
  ...new Set([
    ...Object.values(RULES),
    ...GAMES.flatMap((game) => game.rules),
    ...Object.values(OPERATION_RULES),
  ]),
];

export const WARNING_IDS: readonly string[] = ALL_RULES
  .filter(({ severity }) => severity === "warning")
  .map(({ id }) => id);

export const RULE_IDS: readonly string[] = ALL_RULES.map(({ id }) => id);
