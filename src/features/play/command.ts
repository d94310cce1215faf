import { fileURLToPath } from "node:url";
import type { Arguments, Command } from "../../cli/arguments.ts";
import { gather } from "../../cli/gather.ts";
import { openPack, PACK_OPTIONS } from "../../cli/options.ts";
import { requireLevel } from "../../cli/require_valid.ts";
import { catching, UserError } from "../../core/user_error.ts";
import { PUZZLE_SAVE } from "../../engine/saves.ts";
import type { Level } from "../../games/game.ts";
import { displayPath, isFolder, isSameFile } from "../../system/paths.ts";
import { DamagedSave, SaveFile } from "../../system/save_file.ts";
import { TerminalApp } from "../../terminal/app.ts";
import { readPlayOptions, SAVE_OPTION, SCREEN_OPTIONS } from "../../terminal/session.ts";
import { waitUntilSound } from "../../terminal/watch.ts";
import { DUEL_SAVE } from "../connect/on_screen.ts";
import { playLevel } from "./on_screen.ts";
import { playPack } from "./play_pack.ts";

const SHIPPED_LEVELS = fileURLToPath(new URL("../../../levels", import.meta.url));

export const command: Command = {
  usage: ["play [LEVEL|COLLECTION|FOLDER] [OPTIONS]"],
  description: "Play in the terminal. With no path, play the shipped levels. Press ? for the keys.",
  options: {
    "--record FILE": "write the game as a script, on a win or on quitting",
    "--watch": "reload the level whenever its file changes",
    "--difficulty LEVEL": "the computer's in a Connect X level; hard by default",
    ...SAVE_OPTION,
    ...SCREEN_OPTIONS,
    ...PACK_OPTIONS,
  },
  examples: {
    "Play the shipped levels": "play",
    "Try a level while you edit it": "play draft.txt --watch",
    "Keep your solution as a test": "play draft.txt --record draft.moves",
  },

  async run(args) {
    const [path] = args.take([], 1);
    const pack = openPack(args);
    const ref = path === undefined || isFolder(path) ? undefined : pack.named(path);
    const record = args.text("record");
    if (ref && record !== undefined && isSameFile(record, ref.file)) {
      throw new UserError("`--record` names the level itself", "name a `.moves` file");
    }
    const isOneLevel = ref
      ? ref.index !== undefined || pack.count(ref.file) === 1
      : path === undefined && args.has("save");
    const open = (show: (app: TerminalApp) => Promise<unknown>): Promise<number> =>
      TerminalApp.open(args, "`dozo replay LEVEL --moves TEXT` plays moves without one", show);
    if (ref && isOneLevel && args.has("watch") && !pack.isHeld(ref.file)) {
      return open(async (app) => {
        const { level, scripts } = await waitUntilSound(app, pack.setup, ref);
        if (level) await playLevel(app, { ...readPlayOptions(args), level, ref, scripts });
      });
    }
    if (isOneLevel) {
      const request = ref
        ? { level: requireLevel(args, pack.level(ref)), ref, scripts: pack.level(ref).scripts }
        : savedRequest(args);
      return open((app) => playLevel(app, { ...readPlayOptions(args), ...request }));
    }
    const single = ref ? args.firstOf("save") : args.firstOf("record", "save");
    if (single) {
      const help = ref ? `name one, as in \`${path}#1\`` : "name a level, not a folder";
      throw new UserError(`\`--${single}\` is for one level`, help);
    }
    const { selections } = await gather(args, [path ?? SHIPPED_LEVELS], { pack });
    return open((app) => playPack(app, readPlayOptions(args), path ?? "Dozo", pack, selections));
  },
};

/** A save holds its level, so it opens whatever has happened to the level's file. */
function savedRequest(args: Arguments): { level: Level; ref: { file: string } } {
  args.exclusive("save", "record", "watch");
  const path = displayPath(args.text("save") ?? "");
  const duel = catching(DamagedSave, () => new SaveFile(path, DUEL_SAVE).read());
  const saved = duel instanceof DamagedSave ? new SaveFile(path, PUZZLE_SAVE).read() : duel;
  if (!saved) throw new UserError(`${path} does not exist`);
  return { level: saved.level, ref: { file: path } };
}
