import type { Input } from "../system/input.ts";
import type { Arguments, Options } from "./arguments.ts";

export const MOVES_OPTION: Options = { moves: { value: "TEXT", help: "give the script here" } };

export const NOTATION_OPTION: Options = {
  notation: { value: "lurd|wasd", help: "say whether `d` is down or right" },
};

/** The script given with `--moves`. */
export function inlineScript(args: Arguments): Input | undefined {
  const content = args.text("moves");
  return content === undefined ? undefined : { name: "<moves>", content };
}
