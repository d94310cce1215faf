import {
  allAtOnce,
  BATCH_OPTIONS,
  type BatchTask,
  batchTask,
  eachLevel,
  quickWork,
  runBatch,
  searchWork,
} from "../../cli/batch.ts";
import { gather } from "../../cli/gather.ts";
import type { Command } from "../../cli/main.ts";
import { importLater, LIMIT_OPTIONS, readLimits } from "../../cli/options.ts";
import { listsEveryResult } from "../../cli/reporter.ts";
import { UserError } from "../../core/user_error.ts";
import { counted, listed, splitList } from "../../core/words.ts";
import type { Result } from "../../engine/result.ts";
import { OPERATION_RULES, ruleNamed } from "../../engine/rules.ts";
import { type CommandReport, mainFinding, resultTable } from "../../report/report.ts";
import {
  type Demands,
  failDuplicates,
  needsPlay,
  PROOF_LIMITS,
  REQUIREMENTS,
  type Validated,
  validateLevel,
} from "./run.ts";

export const command: Command = {
  usage: ["validate PATH... [OPTIONS]"],
  description:
    "Lint levels. A folder is searched for level files, `FILE#1-5,9` is part of a collection,\n" +
    "and `-` is standard input.",
  options: {
    solvable: { help: "prove that each level can be solved, and that its `Par` is right" },
    require: {
      value: "WORD,...",
      repeats: true,
      help: `what each level must have or be: ${listed(REQUIREMENTS)}`,
    },
    strict: { help: "fail on warnings too" },
    ignore: { value: "RULE,...", repeats: true, help: "do not report these rules" },
    ...LIMIT_OPTIONS,
    ...BATCH_OPTIONS,
  },
  examples: [
    ["Check a pack", "validate levels/"],
    ["Fail on any warning but one", "validate levels/ --strict --ignore sealed-box"],
    ["Demand solutions, pars and no duplicates", "validate levels/ --require solution,par,unique"],
    ["Prove a pack solvable", "validate levels/ --solvable"],
    ["Keep a report for another program", "validate levels/ --output report.json"],
  ],

  async run(args) {
    args.requires("solvable", ...Object.keys(LIMIT_OPTIONS));
    const demands: Demands = {
      ignore: args.all("ignore").flatMap(splitList).map(ruleNamed),
      strict: args.has("strict"),
      require: args.choices("require", REQUIREMENTS) ?? [],
      limits: args.has("solvable") ? readLimits(args, PROOF_LIMITS) : undefined,
    };
    const compares = demands.require.includes("unique");
    if (compares && args.has("shard")) {
      const help = "check that in a run of its own, which searches nothing";
      throw new UserError("`--require unique` compares all levels, so it takes no `--shard`", help);
    }
    const gathered = await gather(args, args.positionals, { takesScripts: needsPlay(demands) });
    return runBatch(args, (demands.limits ? searchWork : quickWork)(args, gathered), {
      task,
      settings: { demands, listsClean: compares || listsEveryResult(args) },
      amend: compares ? allAtOnce(failDuplicates) : undefined,
    });
  },
};

/** Without `listsClean`, a level with no finding gets no result, so a million take no memory. */
export const task: BatchTask<{ demands: Demands; listsClean: boolean }, Validated> = batchTask(
  import.meta.url,
  () => validateReport,
  async ({ demands, listsClean }, pack, signals) => {
    // The solvers would double the time that a hook takes, so only a run that needs them loads them.
    const checkPlay = needsPlay(demands)
      ? (await importLater<typeof import("./with_search.ts")>("./with_search.ts", import.meta.url))
        .playCheck(signals)
      : undefined;
    return eachLevel(pack, (level) => {
      const result = validateLevel(level, demands, checkPlay);
      return [listsClean || result.diagnostics.length > 0 ? result : undefined];
    });
  },
);

const validateReport: CommandReport<Result> = {
  name: "validate",
  count(result, add) {
    if (result.omitted) add("omitted", result.omitted);
    if (mainFinding(result)?.rule === OPERATION_RULES.undecided.id) add("undecided");
  },
  shows: ({ diagnostics }) => diagnostics.length > 0,
  body: () => [],
  closing({ summary: { errors, warnings }, total, counts }) {
    const [omitted, undecided] = [counts.get("omitted"), counts.get("undecided")];
    const totals = [
      errors > 0 && counted(errors, "error"),
      warnings > 0 && counted(warnings, "warning"),
    ];
    return `Checked ${counted(total, "level")}: ${
      totals.filter(Boolean).join(", ") || "no findings"
    }` + (omitted ? `, and ${counted(omitted, "more finding")} not listed` : "") +
      (undecided ? `; ${counted(undecided, "level")} left undecided` : "");
  },
  leavesOut: ({ counts }) => counts.has("omitted"),
  table: resultTable(["errors", "warnings"], ({ diagnostics }) => {
    const errors = diagnostics.filter(({ severity }) => severity === "error").length;
    return { errors, warnings: diagnostics.length - errors };
  }),
};
