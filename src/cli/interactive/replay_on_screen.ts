import { UserError } from "../../core/user_error.ts";
import { loadPart } from "../../games/parts.ts";
import { animationScreen, newAnimation } from "../../screens/animation.ts";
import { Table } from "../../screens/table.ts";
import type { Arguments } from "../arguments.ts";
import type { Input } from "../input.ts";
import { requireScript } from "../require_valid.ts";
import { playLevel } from "./play_level.ts";
import { Stage } from "./stage.ts";

/** `replay --play` and `replay --animate`. */
export async function replayOnScreen(
  args: Arguments,
  named: Input | undefined,
  scripts: readonly Input[],
): Promise<number> {
  if (scripts.length > 1) {
    throw new UserError(
      `there are ${scripts.length} scripts, and the screen takes one`,
      "name one",
    );
  }
  const { level, path, moves } = requireScript(args, named, scripts[0]);
  Stage.require("leave out `--play` and `--animate`; `--trace` prints each board");
  if (args.has("play")) {
    return Stage.open(args, (stage) => playLevel(stage, args, { level, path, moves }));
  }
  const table = new Table(level, await loadPart(level.game, "look"), path);
  return Stage.open(
    args,
    (stage) => stage.run(animationScreen, newAnimation(table, moves, performance.now())),
  );
}
