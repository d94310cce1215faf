import { error, type Example, type Rule, warning } from "../core/finding.ts";
import { UserError } from "../core/user_error.ts";
import { quoted, suggestion } from "../core/words.ts";
import { corridor, good, LEVEL, levelExample, RULES, scriptExample } from "../formats/rules.ts";
import { BOARD_RULES } from "../games/lint_rules.ts";
import { GAMES } from "../games/registry.ts";

/** What `--require` can ask of a level. */
export const REQUIREMENTS = ["solution", "par", "unique"] as const;
export type Requirement = typeof REQUIREMENTS[number];

const UNTIDY = LEVEL.replace("Dim 7 3", "dim 7x3");
const SOLVABLE = "dozo validate level.txt --solvable";

function pairExample(other: string): Example {
  const files = { ...good.files, "other.txt": levelExample(other).files["level.txt"] };
  return { files, run: "dozo validate level.txt other.txt --require unique" };
}

function collectionExample(below: string): Example {
  return { files: { "set.sok": `#####\n#@$.#\n#####\n\n${below}\n` }, run: "dozo replay set.sok" };
}

function tableExample(level: string): Example {
  const files = { ...good.files, "attempts.jsonl": `{"level": "${level}", "moves": "r"}\n` };
  return { files, run: "dozo replay attempts.jsonl" };
}

/** The rules that take playing or searching to check. */
export const OPERATION_RULES = {
  unsolvable: error("unsolvable", {
    intended: true,
    summary: "The level is proved to have no solution.",
    details: "If its aim is only to clear as many boxes as possible, add `Ignore: unsolvable`.",
    bad: levelExample(corridor("#R.@RR#"), SOLVABLE),
    good: levelExample(LEVEL, SOLVABLE),
  }),
  undecided: warning("undecided", {
    summary: "The search ran out of budget.",
    details:
      "Nothing is known to be wrong, but the level was not checked, so the exit code is 3. " +
      "Raise the budget, or put a script that solves the level beside it. A `Par` that some " +
      "solution meets, but that is not proved the least, gets this warning and still passes.",
    bad: levelExample(corridor("#@R...RR#"), `${SOLVABLE} --max-states 1`),
    good: levelExample(corridor("#@R...RR#"), SOLVABLE),
  }),
  wrongPar: error("wrong-par", {
    summary: "`Par` is not the fewest moves that solve the level.",
    details: "`dozo solve --write-par` sets the right one.",
    bad: levelExample(`Par: 2 / ${LEVEL}`, SOLVABLE),
    good: levelExample(`Par: 1 / ${LEVEL}`, SOLVABLE),
  }),
  noSolution: error("no-solution", {
    summary: "With `--require solution`, none of a level's own scripts solves it.",
    details:
      "Those are the moves below it in a collection, and each script that has its name or names it, in its folder or among the run's inputs.",
    bad: levelExample(LEVEL, "dozo validate level.txt --require solution"),
    good: { ...scriptExample("r"), run: "dozo validate level.txt --require solution" },
  }),
  noPar: error("no-par", {
    summary: "With `--require par`, a level has no `Par`.",
    details:
      "A par must also be the count of the level's best script, if it has one that solves it. Only `--solvable` proves that none is shorter.",
    bad: levelExample(LEVEL, "dozo validate level.txt --require par"),
    good: levelExample(`Par: 1 / ${LEVEL}`, "dozo validate level.txt --require par"),
  }),
  duplicateLevel: error("duplicate-level", {
    summary: "With `--require unique`, a level is the same puzzle as an earlier one.",
    details: "It may be turned or mirrored, have other decoration, or start elsewhere on the " +
      "floor that the player can walk to. Levels are compared within one run.",
    bad: pairExample(corridor("#RR.R@#")),
    good: pairExample(corridor("#RR..R@#")),
  }),
  expectationFailed: error("expectation-failed", {
    summary: "A script did not end as its `Expect` or `Board` says.",
    details:
      "If a change of the level makes the new counts or board right, `--update` writes them.",
    bad: scriptExample("Expect: solved\nl"),
    good: scriptExample("Expect: solved\nr"),
  }),
  wrongCounts: warning("wrong-counts", {
    summary: "A solution's label gives other counts than its moves have.",
    details: "`Solution 12/3` says 12 moves and 3 pushes. The other order is accepted too.",
    bad: collectionExample("Solution 2/1\nR"),
    good: collectionExample("Solution 1/1\nR"),
  }),
  reversePlay: warning("reverse-play", {
    summary: "A saved game in a collection was played backwards.",
    details: "Other programs save such a game with jumps in `[...]`. It is not replayed.",
    bad: collectionExample("Saved game\n[]L"),
    good: collectionExample("Saved game\nR"),
  }),
  badRecord: error("bad-record", {
    summary: "A record of a table of attempts cannot be played.",
    details:
      "It is not whole, or its level cannot be found or has an error. The other records are still played.",
    bad: tableExample("other.txt"),
    good: tableExample("level.txt"),
  }),
  blockedMove: error("blocked-move", {
    summary: "With `--strict`, a move was blocked.",
    details: "Without `--strict`, a blocked move is only counted, and the script goes on.",
    bad: scriptExample("ur", "--strict"),
    good: scriptExample("r", "--strict"),
  }),
  unplayedMove: error("unplayed-move", {
    summary: "With `--strict`, there are moves after the end of the game.",
    details: "Without `--strict`, they are only counted.",
    bad: scriptExample("rr", "--strict"),
    good: scriptExample("r", "--strict"),
  }),
  unformatted: error("unformatted", {
    summary: "With `fmt --check`, a level is not in its clean form.",
    details: "`dozo fmt` rewrites it, and keeps its comments and metadata.",
    bad: levelExample(UNTIDY, "dozo fmt --check level.txt"),
    good: levelExample(LEVEL, "dozo fmt --check level.txt"),
  }),
  unwritable: error("unwritable", {
    summary: "A file that a command should change cannot be written.",
    details: "The file is left as it was, and the other files are still handled.",
    bad: levelExample(UNTIDY, "chmod a-w level.txt && dozo fmt level.txt"),
    good: levelExample(UNTIDY, "dozo fmt level.txt"),
  }),
  internalError: error("internal-error", {
    summary: "A bug in dozo has ended one level's search.",
    details:
      "Nothing is known to be wrong with the level. The other levels still get their answers, and the exit code is 70. Please report it, with the level.",
  }),
} as const;

export const ALL_RULES: readonly Rule[] = [
  ...new Set([
    ...Object.values(RULES),
    ...Object.values(BOARD_RULES),
    ...GAMES.flatMap((game) => game.rules),
    ...Object.values(OPERATION_RULES),
  ]),
];

/** What only `validate` reports: the other commands can work with a level that breaks these. */
export const LINT_ONLY_IDS: readonly string[] = ALL_RULES
  .filter((rule) => rule.playable && rule !== OPERATION_RULES.undecided)
  .map(({ id }) => id);

export const RULE_IDS: readonly string[] = ALL_RULES.map(({ id }) => id);

export function ruleWithId(id: string): Rule {
  return ALL_RULES[RULE_IDS.indexOf(id)];
}

/** The id of a rule that the user named. */
export function ruleNamed(name: string): string {
  if (RULE_IDS.includes(name.toLowerCase())) return name.toLowerCase();
  const help = suggestion(name, RULE_IDS, "`dozo explain` lists the rules");
  throw new UserError(`${quoted(name)} is not a rule`, help);
}
