import type { Arguments } from "../../cli/arguments.ts";
import { requireScript } from "../../cli/require_valid.ts";
import { UserError } from "../../core/user_error.ts";
import { levelName } from "../../engine/result.ts";
import { animationScreen, newAnimation } from "../../terminal/animation.ts";
import { TerminalApp } from "../../terminal/app.ts";
import { LevelView } from "../../terminal/level_view.ts";
import { readPlayOptions } from "../../terminal/session.ts";
import { playLevel } from "../play/on_screen.ts";
import type { FoundScripts } from "./find_scripts.ts";

/** `replay --play` and `replay --animate`. */
export function replayOnScreen(
  args: Arguments,
  { pack, level: named, selections: scripts, collections }: FoundScripts,
): Promise<number> {
  if (scripts.length > 1) {
    const message = `there are ${scripts.length} scripts, and the screen takes one`;
    throw new UserError(message, "name one");
  }
  const [{ file, first, last }] = scripts;
  const { level, ref, moves } = collections.has(file)
    ? requireScript(args, pack, { file, index: first === last ? first : undefined })
    : requireScript(args, pack, named, file);
  const instead = "leave out `--play` and `--animate`; `--trace` prints each board";
  return TerminalApp.open(args, instead, (app) => {
    if (args.has("play")) {
      const { scripts } = pack.level(ref);
      return playLevel(app, { ...readPlayOptions(args), level, ref, moves, scripts });
    }
    const levelView = new LevelView(level, levelName(ref));
    return app.run(animationScreen, newAnimation(levelView, moves, performance.now()));
  });
}
