import type { Command } from "./cli/arguments.ts";
import type { CatalogueEntry } from "./cli/main.ts";
import { importLater } from "./cli/options.ts";

/** The commands by job. Each has the module below `features` that exports it, and its summary. */
const GROUPS: Readonly<Record<string, Record<string, [module: string, summary: string]>>> = {
  "Check levels": {
    "validate": ["validate/command", "Lint level files"],
    "replay": ["replay/command", "Play move scripts, and check what they expect"],
    "solve": ["solve/command", "Find solutions, or prove that there are none"],
    "explain": ["explain/command", "Explain a finding, or how a game is played"],
  },
  "Make and share levels": {
    "analyze": [
      "analyze/command",
      "Rate levels, and show duplicates, spare cells, shortcuts and repairs",
    ],
    "diff": ["diff/command", "Say what changed in play between two versions of a pack"],
    "lsp": ["lsp/command", "Check levels as you type, as an editor's language server"],
    "fmt": ["format/command", "Rewrite levels in their clean form"],
    "convert": ["convert/command", "Merge, pick, turn and order levels, or change their format"],
    "generate": ["generate/command", "Make levels that are proved solvable"],
    "render": ["render/command", "Draw levels, or animate a script, as SVG"],
    "export": ["export/command", "Write one HTML file that plays a pack in a browser"],
  },
  "Teach": {
    "grade": [
      "grade/command",
      "Mark a class's scripts: a row for each student, a column for each level",
    ],
    "test-engine": ["test_engine/command", "Test someone's own program against a game's rules"],
  },
  "Play": {
    "play": ["play/command", "Play levels in the terminal"],
    "connect": ["connect/command", "Play Connect X, game after game"],
    "campaign": ["campaign/command", "Play a run across a generated map"],

    "suggest": ["suggest/command", "Coins: the two-leg path to a cell"],
    "connect score": ["connect/score", "Give the exact score of Connect X positions"],
    "connect match": ["connect/match", "Play two of the computer's levels against each other"],
    "campaign new": ["campaign/steps", "Start a run"],
    "campaign show": ["campaign/steps", "Show its map"],
    "campaign enter": ["campaign/steps", "Move to a node"],
    "campaign level": ["campaign/steps", "Print the current encounter"],
    "campaign submit": ["campaign/steps", "Play a script in the current encounter"],
  },
};

/** A module exports its one `command`, or its several as `commands`, by name. */
type CommandModule = { command: Command; commands?: Record<string, Command> };

async function load(name: string, module: string): Promise<Command> {
  const loaded = await importLater<CommandModule>(`./features/${module}.ts`, import.meta.url);
  return loaded.commands?.[name] ?? loaded.command;
}

export const CATALOGUE: readonly CatalogueEntry[] = Object.entries(GROUPS)
  .flatMap(([group, commands]) =>
    Object.entries(commands)
      .map(([name, [module, summary]]) => ({
        name,
        group,
        summary,
        load: () => load(name, module),
      }))
  );
