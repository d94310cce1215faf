import { UserError } from "../core/user_error.ts";
import { interpret, interpretFor, parseTerms } from "../engine/expectations.ts";
import type { Level } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import type { Input } from "../system/input.ts";
import type { Arguments, Options } from "./arguments.ts";

// The options of the commands that play scripts.

export const MOVES_OPTION: Options = { moves: { value: "TEXT", help: "give the script here" } };

export const NOTATION_OPTION: Options = {
  notation: { value: "lurd|wasd", help: "say whether `d` is down or right" },
};

/** The script given with `--moves`. */
export function inlineScript(args: Arguments): Input | undefined {
  const content = args.text("moves");
  return content === undefined ? undefined : { name: "<moves>", content };
}

export function readExpect(args: Arguments): string | undefined {
  if (!args.has("expect")) return undefined;
  const list = args.all("expect").join(",");
  if (parseTerms(list).length > 0) return list;
  throw new UserError("`--expect` is empty", "write `--expect 'solved, moves<=4'`");
}

/**
 * A fault in `--expect` is the user's, and must not be blamed on every script. Without a level, the
 * game and so its counts are known only script by script.
 */
export function checkExpect(list: string, level: Level | undefined, where = ""): void {
  const statuses = [...new Set(GAMES.flatMap((game) => game.statuses))];
  for (const term of parseTerms(list)) {
    const meant = level
      ? interpretFor(term, level)
      : interpret(term, statuses, term.kind === "count" ? [term.name] : []);
    if (!("help" in meant)) continue;
    const message = `\`--expect\`${term.kind === "bad" ? "" : where}: ${meant.message}`;
    throw new UserError(message, meant.help);
  }
}
