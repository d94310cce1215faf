import { resolve } from "node:path";
import type { Command } from "../../cli/arguments.ts";
import { BATCH_OPTIONS } from "../../cli/batch.ts";
import { gather, readPatterns, readShard } from "../../cli/gather.ts";
import { markClass, MARKING_OPTIONS, Weights } from "../../cli/marking.ts";
import { NOTATION_OPTION, readExpect } from "../../cli/require_valid.ts";
import { runJob } from "../../cli/runner.ts";
import { UserError } from "../../core/user_error.ts";
import { withStatus } from "../../engine/expectations.ts";
import { hasExtension, isLevelName } from "../../engine/read.ts";
import { ALPHABETS } from "../../formats/script/notation.ts";
import { type HandIn, openHandIn, readClass } from "../../system/classroom/download.ts";
import { filesOf } from "../../system/pack.ts";
import { anyMatches, type Patterns } from "../../system/walk.ts";
import { EXTENSIONS, readExercises } from "./assignment.ts";
import { feedbackLines, gradeReport, reasonLine } from "./report.ts";
import type { GradeResult } from "./run.ts";
import { task, type Work } from "./task.ts";

export const command: Command = {
  usage: ["grade LEVELS CLASS... [OPTIONS]"],
  description:
    "Mark a class. CLASS is a download from Moodle, Canvas or Blackboard, zipped or not, or holds\n" +
    "a folder for each student. A script belongs to the level that it is named after.\n" +
    "Low marks are no failure: the exit is 0 once grading is done.",
  options: {
    "--expect LIST...": "what passes, in which `par` is a number; `solved` by default",
    "--strict": "fail a blocked move, or a move after the end",
    ...MARKING_OPTIONS,
    ...NOTATION_OPTION,
    ...BATCH_OPTIONS,
  },
  examples: {
    "See who solved what": "grade levels/ class/",
    "Fill in the platform's own sheet":
      "grade levels/ class.zip --roster grades.csv --output upload.csv",
    "Ask for near-best solutions, as a spreadsheet":
      "grade levels/ class.zip --expect 'solved, moves<=par+4' --output marks.csv",
  },

  async run(args) {
    const [levelPath, ...classPaths] = args.take(["LEVELS", "CLASS"], Infinity);
    const [part, parts] = readShard(args);
    const patterns = await readPatterns(args);
    const download = await readClass(classPaths, patterns.exclude);
    const handedIn = new Set(
      download.handIns.flatMap(({ files }) => files.map(({ file }) => resolve(file))),
    );
    const { pack, selections } = await gather(args, [levelPath], { shard: [1, 1] });
    // The class may lie inside the folder of levels.
    const levels = selections.filter(({ file }) => !handedIn.has(resolve(file)));
    if (levels.length === 0) {
      const help = "name the levels first, and keep them apart from the class";
      throw new UserError(`${levelPath} has no level outside the students' folders`, help);
    }
    const expect = withStatus(readExpect(args) ?? "solved");
    const { exercises, remarks } = readExercises(args, pack, levels, expect);
    const names = exercises.map(({ name }) => name), weights = new Weights(args, names);
    const handIns = download.handIns.filter((_, i) => i % parts === part - 1);
    const settings = {
      exercises,
      expect,
      strict: args.has("strict"),
      notation: args.choice("notation", ALPHABETS),
    };
    return await markClass<GradeResult>(args, {
      download,
      handIns,
      paths: classPaths,
      inputs: [...filesOf(levels)],
      report: gradeReport(weights.kept(names), remarks, download),
      feedback: feedbackLines,
      async mark(take) {
        const [items, scripts] = [workOf(handIns, patterns.include), new Set<string>()];
        const load = args.has("jobs") ? "many" : "few";
        await runJob(args, { task, settings, items, load }, (result) => {
          const score = weights.score(result.levels);
          const levels = weights.kept(result.levels);
          const doubts = levels.filter(({ review }) => review).map(reasonLine);
          for (const { script } of levels) if (script) scripts.add(script);
          take({ ...result, ...score, levels, review: doubts.length > 0, doubts });
        });
        return scripts.size;
      },
    });
  },
};

/** One student at a time, so that only a few have their zips unpacked at once. */
async function* workOf(
  handIns: readonly HandIn[],
  include: readonly Patterns[],
): AsyncGenerator<Work> {
  for (const handIn of handIns) {
    const { files, unread } = await openHandIn(handIn);
    const { scripts = [], collections = [], others = [] } = Object.groupBy(files, ({ path }) => {
      if (hasExtension(path, EXTENSIONS) || anyMatches(include, path)) return "scripts";
      return isLevelName(path) ? "collections" : "others";
    });
    const rest = [...unread, ...others.map(({ path }) => path)];
    yield { ...handIn, files: scripts, collections, unread: rest };
  }
}
