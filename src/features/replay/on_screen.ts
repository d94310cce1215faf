import type { Arguments } from "../../cli/arguments.ts";
import { requireOwnScript, requireScript } from "../../cli/require_valid.ts";
import { UserError } from "../../core/user_error.ts";
import { type LevelRef, nameOf, nameOfRef, type Selection } from "../../system/input.ts";
import { animationScreen, newAnimation } from "../../terminal/animation.ts";
import { TerminalApp } from "../../terminal/app.ts";
import { LevelView } from "../../terminal/level_view.ts";
import { readPlayOptions } from "../../terminal/session.ts";
import { playLevel } from "../play/on_screen.ts";

/** `replay --play` and `replay --animate`. */
export function replayOnScreen(
  args: Arguments,
  named: LevelRef | undefined,
  scripts: readonly Selection[],
  collections: ReadonlySet<string>,
): Promise<number> {
  if (scripts.length > 1) {
    throw new UserError(
      `there are ${scripts.length} scripts, and the screen takes one`,
      "name one",
    );
  }
  const [{ input, first, last }] = scripts;
  const { level, ref, moves } = collections.has(nameOf(input))
    ? requireOwnScript(args, { input, index: first === last ? first : undefined })
    : requireScript(args, named, input);
  const instead = "leave out `--play` and `--animate`; `--trace` prints each board";
  if (args.has("play")) {
    return TerminalApp.open(
      args,
      instead,
      (app) => playLevel(app, readPlayOptions(args), { level, ref, moves }),
    );
  }
  const levelView = new LevelView(level, nameOfRef(ref));
  return TerminalApp.open(
    args,
    instead,
    (app) => app.run(animationScreen, newAnimation(levelView, moves, performance.now())),
  );
}
