import type { Command } from "./command.ts";

export interface Listing {
  readonly summary: string;
  /** Only the command in use is loaded, which keeps the start quick. */
  load(): Promise<{ command: Command }>;
}

export const COMMANDS: Readonly<Record<string, Listing>> = {
  "validate": { summary: "Lint level files", load: () => import("./commands/validate.ts") },
  "replay": {
    summary: "Play move scripts and check what they expect",
    load: () => import("./commands/replay.ts"),
  },
};
