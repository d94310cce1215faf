import { importOnDemand } from "../core/on_demand.ts";
import type { Command } from "./command.ts";

/** Each command's summary. Its code is in `commands/`, under its name with `_` for a space. */
export const COMMANDS: Readonly<Record<string, string>> = {
  "validate": "Lint level files",
  "replay": "Play move scripts, and check what they expect",
  "play": "Play in the terminal",
};

export async function loadCommand(name: string): Promise<Command> {
  const file = `./commands/${name.replace(" ", "_")}.ts`;
  return (await importOnDemand<{ command: Command }>(file, import.meta.url)).command;
}
