import { type Arguments, type Command, SHARED, under } from "../../cli/arguments.ts";
import { MARKING_OPTIONS } from "../../cli/marking.ts";
import { REPORT_OPTIONS, Reporter } from "../../cli/reporter.ts";
import { showProgress, threadCount } from "../../cli/runner.ts";
import { sumOf } from "../../core/numbers.ts";
import { EXIT_FAILED, EXIT_OK, UserError } from "../../core/user_error.ts";
import { counted, listed, printable, quoted, splitList } from "../../core/words.ts";
import { engineTests as coins } from "../../games/coins/engine_tests.ts";
import { engineTests as connect } from "../../games/connect/engine_tests.ts";
import { engineTests as dozo } from "../../games/dozo/engine_tests.ts";
import type { EngineTests } from "../../games/engine_tests.ts";
import { gameNamed } from "../../games/registry.ts";
import { engineTests as sokoban } from "../../games/sokoban/engine_tests.ts";
import { environmentWith, ProgramRunner } from "../../system/child_process.ts";
import { exists } from "../../system/paths.ts";
import { stdout } from "../../system/streams.ts";
import { writeNewFiles } from "../../system/write_file.ts";
import { testClass } from "./class/command.ts";
import { engineOf } from "./judge.ts";
import { caseFiles, ruleQuestions, seededQuestions, type Subject } from "./question.ts";
import { engineReport, engineResult } from "./report.ts";
import { type Exam, testEngine } from "./run.ts";

/** By the name of their game. */
export const ENGINE_TESTS: Readonly<Record<string, EngineTests>> = {
  dozo,
  coins,
  connect,
  sokoban,
};
const NAMES = Object.keys(ENGINE_TESTS);
const USUAL_GAMES = 200;
const USUAL_SECONDS = 5;
/** The range of `--width` and `--height`. A smaller board would have no room inside its walls. */
const SIDES = [4, 100] as const;

export const command: Command = {
  usage: [
    "test-engine --game GAME [OPTIONS] -- COMMAND...",
    "test-engine --game GAME --class CLASS [OPTIONS] -- COMMAND...",
    "test-engine --game GAME --write-cases FOLDER",
  ],
  description:
    "Test someone's own program against a game's rules. For each case it starts COMMAND, writes\n" +
    "a board and moves to its input, and compares the final board that it prints.\n" +
    "The command runs with your own rights, so run only code that you trust, or use a container.",
  options: {
    "--game GAME": listed(NAMES),
    "--width N": "with `--height`, put every case on a board of this size",
    "--height N": "with `--width`",
    "--suggest": "in Coins, also test the path of two legs to a cell",
    ...under("A class", {
      "--class CLASS...": "test each student's hand-in, in a scratch folder",
      "--with PATH...": "copy this file, or this folder's files, over each hand-in",
      "--build COMMAND": "run this first for each student, through the shell",
    }),
    ...MARKING_OPTIONS,
    ...under("Running the cases", {
      "--games N": `seeded games to play after the rules; ${USUAL_GAMES} by default`,
      "--seed N": "play other games than the usual ones",
      "--time-limit SECONDS": `for each case; ${USUAL_SECONDS} by default`,
      "--env NAME...": "pass on this variable too, beside those needed to start",
    }),
    ...under(SHARED.other, { "--jobs N": "cases to run side by side" }),
    "--write-cases FOLDER": "save the cases and their answers there, and run nothing",
    ...REPORT_OPTIONS,
  },
  examples: {
    "Test a program in Python": "test-engine --game dozo -- python3 engine.py",
    "Keep a report for CI": "test-engine --game connect --output report.xml -- java Main",
    "Mark a class":
      "test-engine --game dozo --class class.zip --with Main.java --build 'javac *.java' -- java Main",
    "Get the cases for another test runner": "test-engine --game coins --write-cases cases/",
  },
  runsPrograms: true,

  async run(args) {
    args.exclusive("write-cases", "class", "time-limit", "jobs", "env", REPORT_OPTIONS);
    args.requires("class", "with", "build", MARKING_OPTIONS);
    const subject = readSubject(args);
    const { rules = [], unfit = [] } = Object.groupBy(
      ruleQuestions(subject),
      ({ questions }) => questions.length > 0 ? "rules" : "unfit",
    );
    if (rules.length <= unfit.length) {
      throw new UserError("most rules have no case on so small a board", "make it larger");
    }
    const seed = String(args.integer("seed", 0) ?? 0);
    const seeded = seededQuestions(subject, seed, args.integer("games", 0, 100_000) ?? USUAL_GAMES);
    const folder = args.text("write-cases");
    const words = args.positionals;
    if (folder !== undefined) {
      args.take([]);
      return writeCases(folder, [...rules, seeded]);
    }
    if (!words[0]) {
      const help = "end the line with `--` and the command, as in `-- python3 engine.py`";
      throw new UserError("COMMAND is missing", help);
    }

    const named = args.all("env").flatMap(splitList);
    const env = environmentWith(named);
    const unset = named.find((name) => !Object.hasOwn(env, name));
    if (unset !== undefined) {
      const message = `\`--env\` names ${quoted(unset.replace(/=.*/s, "=..."))}, which is not set`;
      throw new UserError(message, "give a name alone, and set the variable before running dozo");
    }
    const exam = { subject, rules, seeded, unfit: unfit.map(({ rule }) => rule) };
    const seconds = args.positive("time-limit") ?? USUAL_SECONDS;
    using runner = new ProgramRunner(env, threadCount(args));
    if (args.has("class")) return await testClass(args, exam, runner, seconds);

    const files = words.filter(exists);
    using reporter = await Reporter.open(args, engineReport(exam), () => files);
    const engine = engineOf(runner, words, seconds);
    let runs = 0;
    const verdicts = await showProgress(
      () => counted(runs, "case"),
      testEngine(exam, (input) => engine(input).finally(() => runs++)),
    );
    const results = verdicts.map((verdict) =>
      engineResult(verdict, subject.game, words, files[0] ?? words[0])
    );
    const ok = results.every((result) => result.ok);
    reporter.addResults(results);
    await reporter.finish(ok, 1, 0);
    return ok ? EXIT_OK : EXIT_FAILED;
  },
};

function readSubject(args: Arguments): Subject {
  const game = gameNamed(args.choice("game", NAMES) ?? "");
  if (!game) throw new UserError("`--game` is missing", `name ${listed(NAMES)}`);
  const tests = ENGINE_TESTS[game.name];
  if (args.has("suggest") && !tests.paths) {
    throw new UserError(`${game.title} has no paths to suggest`, "leave `--suggest` out");
  }
  args.requires("width", "height");
  args.requires("height", "width");
  const [width, height] = ["width", "height"].map((side) => args.integer(side, ...SIDES));
  const size = width && height ? { width, height } : undefined;
  return { game, tests, size, asksForPaths: args.has("suggest") };
}

function writeCases(folder: string, rules: Exam["rules"]): number {
  writeNewFiles(folder, caseFiles(folder, rules), "name another folder");
  const count = sumOf(rules, ({ questions }) => questions.length);
  stdout.write(`Wrote ${counted(count, "case")} to ${printable(folder)}.\n`);
  return EXIT_OK;
}
