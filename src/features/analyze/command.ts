import type { Command } from "../../cli/arguments.ts";
import { allAtOnce, BATCH_OPTIONS, quickWork, runBatch, searchWork } from "../../cli/batch.ts";
import { type BatchTask, batchTask, eachLevel } from "../../cli/batch_task.ts";
import { gather } from "../../cli/gather.ts";
import { LIMIT_OPTIONS, readLimits } from "../../cli/options.ts";
import { secondsSince } from "../../cli/runner.ts";
import { listed } from "../../core/words.ts";
import { inPlayOrder } from "../../engine/read.ts";
import { levelName } from "../../engine/result.ts";
import { type Limits, startBudget } from "../../engine/search_limits.ts";
import { type AnalysisPart, needsSearch, PARTS, USUAL_PARTS } from "./analysis.ts";
import { analyzeReport } from "./report.ts";
import { analyzeDraft, type AnalyzeResult, byDifficulty, withDuplicates } from "./run.ts";

export const command: Command = {
  usage: ["analyze PATH... [OPTIONS]"],
  description:
    "Tell a designer what a verdict does not: how hard each level is, which are duplicates,\n" +
    "which cells do nothing, where a shorter solution lies, and what mends an unsolvable one.\n" +
    "With no other limit, each level gets 60 seconds. Only an invalid level fails it.",
  options: {
    "--only PART,...": `${listed(PARTS)}; all but edits by default`,
    "--sort difficulty": "list the easiest level first",
    ...LIMIT_OPTIONS,
    ...BATCH_OPTIONS,
  },
  examples: {
    "See what a level can do without": "analyze level.txt",
    "Find the walls that would make it longer": "analyze level.txt --only edits",
    "Put a pack in order": "analyze levels/ --only difficulty --sort difficulty",
    "Find the copies in a large collection": "analyze collection.sok --only duplicates",
  },

  async run(args) {
    const sorts = args.choice("sort", ["difficulty"]) !== undefined;
    const parts = [
      ...args.choices("only", PARTS) ?? USUAL_PARTS,
      ...sorts ? ["difficulty" as const] : [],
    ];
    const gathered = await gather(args);
    const ordered = {
      ...gathered,
      selections: inPlayOrder(gathered.selections, ({ file }) => file),
    };
    const firsts = new Map<string, string>();
    const order = sorts
      ? allAtOnce<AnalyzeResult>(byDifficulty)
      : (results: AnalyzeResult[]) => results;
    return runBatch(args, (needsSearch(parts) ? searchWork : quickWork)(args, ordered), {
      task,
      settings: {
        parts,
        limits: readLimits(args),
        stats: args.has("stats"),
        drawsSpareFloor: args.has("only"),
      },
      amend: (results, isLast) => order(withDuplicates(results, levelName, firsts), isLast),
    });
  },
};

interface Settings {
  readonly parts: readonly AnalysisPart[];
  readonly limits: Limits;
  readonly stats: boolean;
  readonly drawsSpareFloor: boolean;
}

export const task: BatchTask<Settings, AnalyzeResult> = batchTask(
  import.meta.url,
  ({ drawsSpareFloor }) => analyzeReport(drawsSpareFloor),
  ({ parts, limits, stats }, pack, signals) =>
    eachLevel(pack, (level) => {
      const started = performance.now();
      const budget = startBudget(limits, signals);
      const result = analyzeDraft(level, parts, budget);
      return [
        stats ? { ...result, states: budget.states, seconds: secondsSince(started) } : result,
      ];
    }),
);
