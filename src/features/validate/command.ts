import type { Command } from "../../cli/arguments.ts";
import { allAtOnce, BATCH_OPTIONS, quickWork, runBatch, searchWork } from "../../cli/batch.ts";
import { type BatchTask, batchTask, eachLevel } from "../../cli/batch_task.ts";
import { gather } from "../../cli/gather.ts";
import { importLater, LIMIT_OPTIONS, readSearchOptions } from "../../cli/options.ts";
import { listsEveryResult } from "../../cli/reporter.ts";
import { remembering } from "../../core/remembering.ts";
import { EXIT_FAILED, UserError } from "../../core/user_error.ts";
import { counted, listed, splitList } from "../../core/words.ts";
import type { Config } from "../../engine/library.ts";
import type { Result } from "../../engine/result.ts";
import { OPERATION_RULES, REQUIREMENTS, ruleNamed } from "../../engine/rules.ts";
import { type CommandReport, mainFinding, resultTable } from "../../report/report.ts";
import { CONFIG_FILE } from "../../system/config.ts";
import { displayPath } from "../../system/paths.ts";
import { demandsOf, failDuplicates, needsPlay, type Validated, validateLevel } from "./run.ts";

export const command: Command = {
  usage: ["validate PATH... [OPTIONS]"],
  description:
    "Lint levels. A folder is searched for level files, `FILE#1-5,9` is part of a collection,\n" +
    `and \`-\` is standard input. The nearest \`${CONFIG_FILE}\` sets what the options leave open.`,
  options: {
    "--solvable": "prove that each level can be solved, and that its `Par` is right",
    "--require WORD,...": `what each level must have or be: ${listed(REQUIREMENTS)}`,
    "--strict": "fail on warnings too",
    "--ignore RULE,...": "do not report these rules",
    ...LIMIT_OPTIONS,
    ...BATCH_OPTIONS,
  },
  examples: {
    "Check a pack": "validate levels/",
    "Fail on any warning but one": "validate levels/ --strict --ignore sealed-box",
    "Demand solutions, pars and no duplicates": "validate levels/ --require solution,par,unique",
    "Prove a pack solvable": "validate levels/ --solvable",
    "Keep a report for another program": "validate levels/ --output report.json",
  },

  async run(args) {
    const given: Config = {
      ignore: args.all("ignore").flatMap(splitList).map(ruleNamed),
      require: args.choices("require", REQUIREMENTS),
      strict: args.has("strict") || undefined,
      solvable: args.has("solvable") || undefined,
      ...readSearchOptions(args),
    };
    const gathered = await gather(args);
    const { pack, selections, unsharded } = gathered;
    const all = [...new Set(selections.map(({ file }) => pack.configOf(file)))].map((config) =>
      demandsOf(given, config)
    );
    const [searches, plays] = [all.some(({ limits }) => limits), all.some(needsPlay)];
    if (!searches && all.length > 0) args.requires("solvable", LIMIT_OPTIONS);
    const script = args.positionals.find((path) => gathered.skipped.includes(displayPath(path)));
    if (script && !plays) {
      throw new UserError(
        `${script} is a script, which this run would not play`,
        "run `dozo replay` on it, or add `--require solution`",
        EXIT_FAILED,
      );
    }
    const compares = all.some(({ require }) => require.includes("unique"));
    // A level's duplicate may lie in another shard.
    const everyLevel = (): Validated[] | undefined =>
      unsharded &&
      pack.all(unsharded).map((level) =>
        validateLevel(level, demandsOf(given, pack.configOf(level.file))).result()
      );
    return runBatch(args, (searches ? searchWork : quickWork)(args, gathered), {
      task,
      settings: { given, plays, listsClean: compares || listsEveryResult(args) },
      amend: compares ? allAtOnce((results) => failDuplicates(results, everyLevel())) : undefined,
      isStrict: all.some(({ strict }) => strict),
    });
  },
};

/** Without `listsClean`, a level with no finding gets no result, so a million take no memory. */
export const task: BatchTask<{ given: Config; plays: boolean; listsClean: boolean }, Validated> =
  batchTask(
    import.meta.url,
    () => validateReport,
    async ({ given, plays, listsClean }, pack, signals) => {
      // The solvers would double the time that a hook takes, so only a run that needs them loads them.
      const loaded = plays
        ? await importLater<typeof import("./with_search.ts")>("./with_search.ts", import.meta.url)
        : undefined;
      const checkPlay = loaded?.playCheck(loaded.searchWith(signals));
      const checkOf = remembering((config: Config) => {
        const demands = demandsOf(given, config);
        return eachLevel(pack, (level) => {
          const { isClean, result } = validateLevel(level, demands, checkPlay);
          return [isClean && !listsClean ? undefined : result()];
        });
      });
      return (selection, results) => checkOf(pack.configOf(selection.file))(selection, results);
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
