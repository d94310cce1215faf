import { UserError } from "../../../core/user_error.ts";
import { loadPart } from "../../../games/parts.ts";
import type { Input } from "../../../system/input.ts";
import { playLevel } from "../../../tui/play_level.ts";
import { animationScreen, newAnimation } from "../../../tui/screens/animation.ts";
import { LevelView } from "../../../tui/screens/level_view.ts";
import { TerminalApp } from "../../../tui/terminal_app.ts";
import type { Arguments } from "../../arguments.ts";
import { inTerminal, readPlayOptions } from "../../play_options.ts";
import { requireScript } from "../../require_valid.ts";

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
  TerminalApp.require("leave out `--play` and `--animate`; `--trace` prints each board");
  if (args.has("play")) {
    return inTerminal(args, (app) => playLevel(app, readPlayOptions(args), { level, path, moves }));
  }
  const levelView = new LevelView(level, await loadPart(level.game, "terminalTheme"), path);
  return inTerminal(
    args,
    (app) => app.run(animationScreen, newAnimation(levelView, moves, performance.now())),
  );
}
