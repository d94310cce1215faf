import {
  allAtOnce,
  BATCH_OPTIONS,
  type BatchTask,
  levelTask,
  quickWork,
  runBatch,
  searchWork,
} from "../../cli/batch.ts";
import { gather, LEVEL_FILES, loadFormatsFor } from "../../cli/gather.ts";
import { type Command, importLater } from "../../cli/main.ts";
import { LIMIT_OPTIONS, readLimits } from "../../cli/options.ts";
import { listsEveryResult } from "../../cli/reporter.ts";
import { Findings } from "../../core/finding.ts";
import { UserError } from "../../core/user_error.ts";
import { listed, splitList } from "../../core/words.ts";
import { type Result, resultOf } from "../../engine/result.ts";
import { ruleNamed } from "../../engine/rules.ts";
import { validateReport } from "./report.ts";
import type { LintSettings } from "./run.ts";

const REQUIREMENTS = ["solution", "par", "unique"] as const;

const USUAL_STATES = 5_000_000;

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

  loadsFormats: true,

  async run(args) {
    args.requires("solvable", ...Object.keys(LIMIT_OPTIONS));
    const ignored = args.all("ignore").flatMap(splitList).map(ruleNamed);
    const required = args.choices("require", REQUIREMENTS) ?? [];
    if (required.includes("unique") && args.has("shard")) {
      const help = "check that in a run of its own, which searches nothing";
      throw new UserError("`--require unique` compares all levels, so it takes no `--shard`", help);
    }
    const searches = args.has("solvable");
    const limits = searches ? readLimits(args, { states: USUAL_STATES }) : undefined;
    const settings = { ignored, strict: args.has("strict"), listClean: listsEveryResult(args) };
    await loadFormatsFor(args.positionals);
    const gathered = await gather(args, args.positionals, LEVEL_FILES);
    const work = (searches ? searchWork : quickWork)(args, gathered);
    if (!searches && required.length === 0) return runBatch(args, work, { task, settings });
    // Only these options need the solvers, which would double the time that a hook takes.
    const demands = await importLater<typeof import("./demands.ts")>(
      "./demands.ts",
      import.meta.url,
    );
    return runBatch(args, work, {
      task: demands.task,
      settings: { ...settings, required, limits },
      amend: required.includes("unique") ? allAtOnce(demands.failDuplicates) : undefined,
    });
  },
};

/** Without `listClean`, a level with no finding gets no result, so a million take no memory. */
export const task: BatchTask<LintSettings & { listClean: boolean }, Result> = levelTask(
  import.meta.url,
  validateReport,
  ({ name, draft }, { ignored, strict, listClean }) => {
    const findings = new Findings(ignored);
    const { game } = draft.check(findings);
    const isListed = listClean || !findings.isEmpty;
    return [isListed ? resultOf(name, draft, game, findings, strict) : undefined];
  },
);
