import { type Command, under } from "../../cli/arguments.ts";
import { BATCH_OPTIONS, quickWork, runBatch } from "../../cli/batch.ts";
import { type BatchTask, batchTask, eachLevel } from "../../cli/batch_task.ts";
import { importLater } from "../../cli/options.ts";
import { checkExpect, MOVES_OPTION, NOTATION_OPTION, readExpect } from "../../cli/require_valid.ts";
import { Findings } from "../../core/finding.ts";
import { UserError } from "../../core/user_error.ts";
import { levelName, type PackLevel, withErrors } from "../../engine/result.ts";
import { ALPHABETS } from "../../formats/script/notation.ts";
import type { Pack } from "../../system/pack.ts";
import { replaceScript, writeErrors } from "../../system/write_file.ts";
import { ATTEMPT_OPTIONS, replayTables, tablesOf } from "./attempts/command.ts";
import { findScripts, type FoundScripts } from "./find_scripts.ts";
import { replayReport } from "./report.ts";
import { replayOn, type ReplayResult, type ReplaySettings } from "./run.ts";

export const command: Command = {
  usage: [
    "replay LEVEL [SCRIPT...] [OPTIONS]",
    "replay PATH... [OPTIONS]",
    "replay --attempts FILE [OPTIONS]",
  ],
  description: "Play move scripts, each on the level named first or else on its own.\n" +
    "A collection plays the scripts that it holds. A folder is searched for scripts and collections,\n" +
    "and `-` is standard input.",
  options: {
    ...MOVES_OPTION,
    "--expect LIST...": "expect this, in place of what each script expects",
    "--strict": "fail on a blocked move, or a move after the end",
    ...NOTATION_OPTION,
    "--trace": "show the board after each move",
    "--update": "rewrite each script's exact counts and `Board` to what happened",
    ...under("In the terminal", {
      "--animate": "show the script in the terminal, with pause, steps and speed",
      "--play": "go on from the script's end in the terminal",
      "--record FILE": "with `--play`: write the whole game as a script",
      "--save FILE": "with `--play`: keep the saved game here",
      "--ascii": "in the terminal, draw with ASCII characters only",
    }),
    ...ATTEMPT_OPTIONS,
    ...BATCH_OPTIONS,
  },
  examples: {
    "Check every solution in a pack": "replay levels/",
    "Try some moves": "replay levels/01-first-steps.txt --moves 3l --trace",
    "Hold a script to the par": "replay level.txt mine.moves --expect 'solved, moves<=par'",
    "Compare agents": "replay attempts.jsonl --group-by model",
  },

  async run(args) {
    const batchOnly = ["expect", "strict", "trace", "update", "format", "json", "output"];
    args.exclusive("update", "expect", "moves");
    args.exclusive("play", "animate", ...batchOnly);
    args.exclusive("animate", ...batchOnly);
    args.requires("play", "record", "save");
    const expect = readExpect(args);
    const notation = args.choice("notation", ALPHABETS);
    const options = { expect, notation, strict: args.has("strict"), trace: args.has("trace") };
    const tables = tablesOf(args);
    if (tables.length > 0) {
      if (expect !== undefined) checkExpect(expect, undefined);
      return replayTables(args, tables, options);
    }
    const found = await findScripts(args);
    const { pack, selections, level, collections } = found;
    if (args.has("play") || args.has("animate")) {
      const { replayOnScreen } = await importLater<typeof import("./on_screen.ts")>(
        "./on_screen.ts",
        import.meta.url,
      );
      return replayOnScreen(args, found);
    }
    if (args.has("update") && selections.some(({ file }) => pack.isHeld(file))) {
      throw new UserError("`--update` cannot rewrite standard input", "name the script's file");
    }
    if (expect !== undefined) checkExpect(expect, level && pack.level(level).level);
    const settings = { ...options, level, collections, update: args.has("update") };
    return runBatch(args, quickWork(args, found), { task, settings, writes: settings.update });
  },
};

type Settings = ReplaySettings & Pick<FoundScripts, "level" | "collections">;

export const task: BatchTask<Settings, ReplayResult> = batchTask(
  import.meta.url,
  () => replayReport,
  (settings, pack) => {
    const playHeld = eachLevel(pack, (opened) => replayHeld(opened, settings));
    return (selection, results) => {
      const { file, first } = selection;
      if (settings.collections.has(file)) return playHeld(selection, results);
      // A script is the first and only item of its file, so in another shard it is not selected.
      if (first === 1) results.add(replayFile(pack, file, settings));
    };
  },
);

/** Plays the scripts that a collection holds for one of its levels. */
function replayHeld(opened: PackLevel, settings: Settings): ReplayResult[] {
  return (opened.draft.scripts?.() ?? []).map((script) => ({
    ...replayOn(opened, opened.file, script, settings).result,
    level: opened.name,
  }));
}

function replayFile(pack: Pack, file: string, settings: Settings): ReplayResult {
  const findings = new Findings();
  const script = pack.script(file, findings);
  const ref = settings.level ?? (script && pack.levelOfScript(script, findings));
  const opened = ref && pack.level(ref);
  const { result: played, update } = replayOn(opened, file, script, settings, findings);
  const result = { ...played, level: ref ? levelName(ref) : null };
  if (!script || !update) return result;
  const errors = writeErrors(() => replaceScript(script, update.bytes));
  return errors.length > 0 ? withErrors(result, errors) : { ...result, updated: update.diff };
}
