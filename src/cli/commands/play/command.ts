import { UserError } from "../../../core/user_error.ts";
import { type Attempt, PUZZLE_SAVE } from "../../../saves/puzzle_save.ts";
import { inputAt, nameOf } from "../../../system/input.ts";
import { isSamePath, pathOfUrl } from "../../../system/paths.ts";
import { DamagedSave, SaveFile } from "../../../system/save_file.ts";
import { isFolder } from "../../../system/walk.ts";
import { DUEL_SAVE } from "../../../tui/connect/duel_save.ts";
import { playLevel } from "../../../tui/play_level.ts";
import { playPack } from "../../../tui/play_pack.ts";
import type { PlayRequest } from "../../../tui/session/session.ts";
import { TerminalApp } from "../../../tui/terminal_app.ts";
import type { Arguments } from "../../arguments.ts";
import { gather } from "../../batch/gather.ts";
import type { Command } from "../../command.ts";
import { inTerminal, readPlayOptions, SAVE_OPTION, SCREEN_OPTIONS } from "../../play_options.ts";
import { requireLevel } from "../../require_valid.ts";

const SHIPPED_LEVELS = pathOfUrl(new URL("../../../../levels", import.meta.url));
const WITHOUT_TERMINAL = "`dozo replay LEVEL --moves TEXT` plays moves without one";

export const command: Command = {
  usage: ["play [LEVEL|FOLDER] [OPTIONS]"],
  description: "Play in the terminal. With no path, play the shipped levels. Press ? for the keys.",
  options: {
    record: { value: "FILE", help: "write the game as a script, on a win or on quitting" },
    watch: { help: "reload the level whenever its file changes" },
    difficulty: { value: "LEVEL", help: "the computer's in a Connect X level; hard by default" },
    ...SAVE_OPTION,
    ...SCREEN_OPTIONS,
  },
  examples: [
    ["Play the shipped levels", "play"],
    ["Try a level while you edit it", "play draft.txt --watch"],
    ["Keep your solution as a test", "play draft.txt --record draft.moves"],
  ],

  run(args) {
    const [path] = args.take([], 1);
    const isPack = path === undefined ? !args.has("save") : isFolder(path);
    if (!isPack) {
      const request = path === undefined ? savedRequest(args) : namedRequest(args, path);
      TerminalApp.require(WITHOUT_TERMINAL);
      return inTerminal(args, (app) => playLevel(app, readPlayOptions(args), request));
    }
    const single = ["record", "save"].find((option) => args.has(option));
    if (single) {
      throw new UserError(`\`--${single}\` is for one level`, "name a level, not a folder");
    }
    const files = gather(args, [path ?? SHIPPED_LEVELS], ".txt").inputs.map(nameOf);
    TerminalApp.require(WITHOUT_TERMINAL);
    return inTerminal(args, (app) => playPack(app, readPlayOptions(args), path ?? "Dozo", files));
  },
};

function namedRequest(args: Arguments, path: string): PlayRequest {
  const record = args.text("record");
  if (record !== undefined && isSamePath(record, path)) {
    throw new UserError("`--record` names the level itself", "name a `.moves` file");
  }
  const input = inputAt(path);
  return { level: requireLevel(args, input), path: nameOf(input) };
}

function readEither(path: string): Attempt | undefined {
  try {
    return new SaveFile(path, DUEL_SAVE).read();
  } catch (error) {
    if (!(error instanceof DamagedSave)) throw error;
    return new SaveFile(path, PUZZLE_SAVE).read();
  }
}

/** A save holds its level, so it opens whatever has happened to the level's file. */
function savedRequest(args: Arguments): PlayRequest {
  args.exclusive("save", "record", "watch");
  const path = nameOf(inputAt(args.text("save") ?? ""));
  const saved = readEither(path);
  if (!saved) throw new UserError(`${path} does not exist`);
  return { level: saved.level, path };
}
