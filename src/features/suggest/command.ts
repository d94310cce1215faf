import type { Command } from "../../cli/arguments.ts";
import { openPack } from "../../cli/options.ts";
import { inlineScript, requireLevel, requireScript } from "../../cli/require_valid.ts";
import { EXIT_OK, UserError } from "../../core/user_error.ts";
import { quoted } from "../../core/words.ts";
import { suggestMove, whyNoPath } from "../../games/coins/legs.ts";
import { CoinsPosition } from "../../games/coins/position.ts";
import { playAll } from "../../games/position.ts";
import { jsonReport } from "../../report/formats.ts";
import { stderr, stdout } from "../../system/streams.ts";

export const command: Command = {
  usage: ["suggest LEVEL X Y [OPTIONS]"],
  description: "Print the path of two straight legs to a cell of a Coins level, in `wasd`.\n" +
    "X and Y count from 0, at the top left. Where there is no such path, it is empty.",
  options: {
    "--moves TEXT": "play these moves first",
    "--json": "print JSON",
  },
  examples: { "Get to column 3 of row 2": "suggest coins.txt 3 2" },

  run(args) {
    const [path, ...target] = args.take(["LEVEL", "X", "Y"]);
    const stray = target.find((text) => !/^-?\d+$/.test(text));
    if (stray !== undefined) {
      throw new UserError(`${quoted(stray)} is not a whole number`, "X and Y count cells from 0");
    }
    const pack = openPack(args);
    const [ref, script] = [pack.requireOne(pack.named(path)), inlineScript(args, pack)];
    const { level, moves } = script
      ? requireScript(args, pack, ref, script)
      : { level: requireLevel(args, pack.level(ref)), moves: [] };
    const position = playAll(level.start(), moves);
    if (!(position instanceof CoinsPosition)) {
      const help = "`suggest` is for Coins; try `dozo solve`";
      throw new UserError(`${path} is a ${level.game.title} level`, help);
    }

    const [x, y] = target.map(Number);
    const found = suggestMove(position, x, y);
    stdout.write(args.has("json") ? jsonReport({ path: found }) : `${found}\n`);
    if (found === "" && !args.has("json")) {
      stderr.write(`No path: ${whyNoPath(position, x, y)}.\n`);
    }
    return EXIT_OK;
  },
};
