import type { Arguments, Command, Options } from "../../cli/arguments.ts";
import { inlineScript, MOVES_OPTION } from "../../cli/require_valid.ts";
import { Findings } from "../../core/finding.ts";
import { EXIT_FAILED, EXIT_OK, UserError } from "../../core/user_error.ts";
import { printable } from "../../core/words.ts";
import { printLevel, trustedLevel } from "../../engine/level_text.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import { gridOf, playAll } from "../../games/position.ts";
import { jsonReport } from "../../report/formats.ts";
import { dropPermission } from "../../system/environment.ts";
import { Pack } from "../../system/pack.ts";
import { SaveFile } from "../../system/save_file.ts";
import { stderr, stdout } from "../../system/streams.ts";
import { SAVE_OPTION } from "../../terminal/session.ts";
import { makeEncounter, orderFor } from "./encounter.ts";
import { mapSvg } from "./map_svg.ts";
import { legendRow, mapRows } from "./map_view.ts";
import { NEW_RUN_OPTIONS, readNewRun, usualSavePath } from "./new_run.ts";
import { describeNode, type Overview, overviewOf, summaryOf } from "./overview.ts";
import { Rejection, type Run } from "./run.ts";
import { RUN_SAVE } from "./run_save.ts";
import { submit } from "./submit.ts";

const FORMATS = ["text", "json", "svg"];
const STEP_OPTIONS: Options = { ...SAVE_OPTION, "--json": "print JSON" };

/** What a subcommand, such as `campaign enter`, did. */
interface Step {
  readonly run: Run;
  readonly ok?: boolean;
  /** What it prints, and what it adds to the JSON report. */
  text(overview: Overview): string;
  readonly fields?: object;
}

/** Takes a step and reports it. With `--json`, a rejection is a report too. */
function runStep(args: Arguments, form: string, take: (file: SaveFile<Run>) => Step): number {
  const json = args.has("json") || args.choice("format", FORMATS) === "json";
  const command = `campaign ${form}`;
  try {
    const file = new SaveFile(args.text("save") ?? usualSavePath(), RUN_SAVE);
    const { run, ok = true, text, fields } = take(file);
    const overview = overviewOf(run);
    stdout.write(json ? jsonReport({ command, ok, ...fields, ...overview }) : text(overview));
    return ok ? EXIT_OK : EXIT_FAILED;
  } catch (error) {
    if (!json || !(error instanceof UserError) || error.exitCode !== EXIT_FAILED) throw error;
    stdout.write(jsonReport({ command, ok: false, error: error.message, help: error.help }));
    return EXIT_FAILED;
  }
}

function load(file: SaveFile<Run>): Run {
  const run = file.read();
  if (run) return run;
  throw new UserError(`there is no campaign at ${file.path}`, "`dozo campaign new` starts one");
}

function store(file: SaveFile<Run>, run: Run): Run {
  if (file.replace(run)) return run;
  throw new Rejection(`another program has changed ${file.path} meanwhile`, "try the step again");
}

/** The run with its current encounter made. It must not be won yet. */
function withEncounter(run: Run): { run: Run; level: Level } {
  const { visit } = run;
  if (run.outcome === "won") run.refuse(`the encounter at ${visit.stop.id} is already won`);
  if (visit.level) return { run, level: visit.level };
  const { text, warning } = makeEncounter(orderFor(run));
  if (warning) stderr.write(`warning: ${printable(warning)}\n`);
  const level = trustedLevel(text);
  return { run: run.withVisit({ level }), level };
}

/** What to do next, or at the end the summary. */
function nextLines(overview: Overview): string {
  const { finished, choices, current, nodes } = overview;
  const options = nodes.filter(({ id }) => choices.includes(id)).map(describeNode);
  const lines = finished
    ? summaryOf(overview)
    : choices[0] === current
    ? [`You are at ${options[0]}.`]
    : ["You can enter:", ...options.map((text) => `  ${text}`)];
  return lines.map((line) => `${printable(line)}\n`).join("");
}

function mapText(overview: Overview): string {
  const rows = [...mapRows(overview, !stdout.takesEscapes), [], legendRow(), []];
  const lines = rows.map((row) => `${row.map(({ text }) => text).join("").trimEnd()}\n`);
  return lines.join("") + nextLines(overview);
}

const startStep: Command = {
  usage: ["campaign new [OPTIONS]"],
  description: "Start a campaign, and show its map.",
  options: {
    ...NEW_RUN_OPTIONS,
    "--force": "replace a campaign that is saved there",
    ...STEP_OPTIONS,
  },
  examples: { "Start a short run": "campaign new --seed 7 --layers 4 --save run.json" },

  async run(args) {
    args.take([]);
    const run = await readNewRun(args);
    return runStep(args, "new", (file) => {
      if (file.read() && !args.has("force")) {
        throw new Rejection(`${file.path} already holds a campaign`, "`--force` replaces it");
      }
      return { run: store(file, run), text: mapText };
    });
  },
};

const showStep: Command = {
  usage: ["campaign show [OPTIONS]"],
  description: "Show a campaign's map, and what can be entered.",
  options: { "--format FORMAT": "text, json or svg", ...STEP_OPTIONS },
  examples: { "Draw the map": "campaign show --save run.json --format svg > map.svg" },

  run(args) {
    args.take([]);
    args.exclusive("json", "format");
    dropPermission("write");
    const text = args.choice("format", FORMATS) === "svg" ? mapSvg : mapText;
    return runStep(args, "show", (file) => ({ run: load(file), text }));
  },
};

const enterStep: Command = {
  usage: ["campaign enter NODE [OPTIONS]"],
  description: "Move to an available node, and make or prove its encounter.",
  options: STEP_OPTIONS,
  examples: { "Take the left way": "campaign enter 2a --save run.json" },

  run: (args) =>
    runStep(args, "enter", (file) => {
      const [node] = args.take(["NODE"]);
      const { run } = withEncounter(load(file).enter(node));
      return { run: store(file, run), text: nextLines };
    }),
};

const levelStep: Command = {
  usage: ["campaign level [OPTIONS]"],
  description:
    "Print the current encounter as a level file: a puzzle from its start, a duel as it stands.",
  options: STEP_OPTIONS,
  examples: { "Let the solver look at it": "campaign level --save run.json | dozo solve -" },

  run: (args) =>
    runStep(args, "level", (file) => {
      args.take([]);
      const saved = load(file);
      const { run, level } = withEncounter(saved);
      if (run !== saved) store(file, run);
      const grid = isPuzzle(level.game)
        ? level.grid
        : gridOf(playAll(level.start(), run.visit.moves));
      const text = printLevel({ ...level, grid, title: level.title && printable(level.title) });
      return { run, text: () => text, fields: { level: text } };
    }),
};

const submitStep: Command = {
  usage: ["campaign submit SCRIPT [OPTIONS]"],
  description: "Play a script in the current encounter, and complete its node on a win.\n" +
    "In a duel the script holds your next moves only, and the computer replies to each.",
  options: { ...MOVES_OPTION, ...STEP_OPTIONS },
  examples: {
    "Hand in a solution": "campaign submit answer.moves --save run.json",
    "Make one move of a duel": "campaign submit --moves 4 --save run.json",
  },

  run: (args) =>
    runStep(args, "submit", (file) => {
      const [path] = args.take(args.has("moves") ? [] : ["SCRIPT"]);
      const pack = new Pack();
      const input = inlineScript(args, pack) ?? pack.open(path);
      const { run, level } = withEncounter(load(file));
      const findings = new Findings();
      const script = pack.script(input, findings);
      const submission = script && submit(run, level, script, findings);
      if (!submission) {
        const [{ line, column, message, help }] = findings.list();
        throw new Rejection(`${input}:${line}:${column}: ${message}`, help);
      }

      const { outcome, ending } = submission;
      const replies = submission.replies.map((column) => column + 1);
      const { id } = run.visit.stop;
      const verdict = {
        won: `Node ${id} is completed.`,
        lost: "The duel starts again.",
        open: "Your move.",
      }[outcome];
      const answer = replies.length > 0 && `The computer plays ${replies.join(", ")}.`;
      const said = [answer, ending, verdict].filter(Boolean).join("\n");
      return {
        run: store(file, submission.run),
        ok: outcome !== "lost",
        text: (overview) => `${said}\n${outcome === "won" ? nextLines(overview) : ""}`,
        fields: { outcome, replies },
      };
    }),
};

export const commands: Record<string, Command> = {
  "campaign new": startStep,
  "campaign show": showStep,
  "campaign enter": enterStep,
  "campaign level": levelStep,
  "campaign submit": submitStep,
};
