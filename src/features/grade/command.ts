import { resolve } from "node:path";
import { BATCH_OPTIONS } from "../../cli/batch.ts";
import { gather, readPatterns, readShard } from "../../cli/gather.ts";
import type { Command } from "../../cli/main.ts";
import { Reporter } from "../../cli/reporter.ts";
import { NOTATION_OPTION, readExpect } from "../../cli/require_valid.ts";
import { runJob } from "../../cli/runner.ts";
import { EXIT_OK, UserError } from "../../core/user_error.ts";
import { parseTerms, type Term } from "../../engine/expectations.ts";
import { hasExtension, LEVEL_EXTENSIONS } from "../../engine/read.ts";
import { ALPHABETS } from "../../formats/script/notation.ts";
import { type HandIn, openHandIn, readClass } from "../../system/classroom/download.ts";
import { openFeedback } from "../../system/classroom/feedback.ts";
import { dropPermission } from "../../system/environment.ts";
import { filesOf } from "../../system/pack.ts";
import { anyMatches, type Patterns } from "../../system/walk.ts";
import { EXTENSIONS, readExercises } from "./assignment.ts";
import { feedbackLines, gradeReport } from "./report.ts";
import type { GradeResult } from "./run.ts";
import { type GradeSettings, task, type Work } from "./task.ts";

export const command: Command = {
  usage: ["grade LEVELS CLASS... [OPTIONS]"],
  description:
    "Mark a class. CLASS is a download from Moodle, Canvas or Blackboard, zipped or not, or holds\n" +
    "a folder for each student. A script belongs to the level that it is named after.\n" +
    "Low marks are no failure: the exit is 0 once grading is done.",
  options: {
    expect: {
      value: "LIST",
      repeats: true,
      help: "what passes, in which `par` is a number; `solved` by default",
    },
    strict: { help: "fail a blocked move, or a move after the end" },
    feedback: { value: "FOLDER", help: "write a file there for each student" },
    ...NOTATION_OPTION,
    ...BATCH_OPTIONS,
  },
  examples: [
    ["See who solved what", "grade levels/ class/"],
    [
      "Ask for near-best solutions, as a spreadsheet",
      "grade levels/ class.zip --expect 'solved, moves<=par+4' --output marks.csv",
    ],
  ],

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
      throw new UserError(
        `${levelPath} has no level outside the students' folders`,
        "name the levels first, and keep them apart from the class",
      );
    }
    const expect = withStatus(readExpect(args));
    const { exercises, leftOut } = readExercises(args, pack, levels, expect);
    const handIns = download.handIns.filter((_, i) => i % parts === part - 1);
    const report = gradeReport(exercises.map(({ name }) => name), leftOut, download);
    using reporter = await Reporter.open(
      args,
      report,
      () => [...filesOf(levels), ...classPaths, ...handedIn],
    );
    const folder = args.text("feedback");
    const tell = folder === undefined
      ? undefined
      : openFeedback(folder, classPaths, download.handIns);
    if (!reporter.form.toFile && !tell) dropPermission("write");

    const settings: GradeSettings = {
      exercises,
      expect,
      strict: args.has("strict"),
      notation: args.choice("notation", ALPHABETS),
    };
    const results: GradeResult[] = [];
    const items = workOf(handIns, patterns.include);
    const load = args.has("jobs") ? "many" : "few";
    await runJob(args, { task, settings, items, load }, (result) => results.push(result));
    for (const result of results) tell?.(result, feedbackLines(result));
    const scripts = results.flatMap(({ levels }) => levels.flatMap(({ script }) => script ?? []));
    reporter.addResults(results);
    await reporter.finish(true, new Set(scripts).size, download.loose.length);
    return EXIT_OK;
  },
};

/** One student at a time, so that only a few have their zips unpacked at once. */
async function* workOf(
  handIns: readonly HandIn[],
  include: readonly Patterns[],
): AsyncGenerator<Work> {
  for (const handIn of handIns) {
    const { files, unread } = await openHandIn(handIn);
    const { scripts = [], collections = [], others = [] } = Object.groupBy(
      files,
      ({ path }) =>
        hasExtension(path, EXTENSIONS) || anyMatches(include, path)
          ? "scripts"
          : hasExtension(path, LEVEL_EXTENSIONS)
          ? "collections"
          : "others",
    );
    const rest = [...unread, ...others.map(({ path }) => path)];
    yield { ...handIn, files: scripts, collections, unread: rest };
  }
}

/** An empty script is within any limit on moves, so limits alone also expect a solution. */
function withStatus(expect: string | undefined): string {
  const isLimit = (term: Term): boolean =>
    term.kind === "count" && term.relation === "<=" && /^(moves|pushes)$/i.test(term.name);
  return expect === undefined
    ? "solved"
    : parseTerms(expect).every(isLimit)
    ? `solved, ${expect}`
    : expect;
}
