import { UserError } from "../core/user_error.ts";
import { ownSymbols } from "../engine/level_record.ts";
import { isSeed, newSeed } from "../engine/library.ts";
import { type Limits, limitsOf } from "../engine/search_limits.ts";
import { COLOURED, type Paint, PLAIN } from "../report/paint.ts";
import { CONFIG_FILE } from "../system/config.ts";
import { variable } from "../system/environment.ts";
import { Pack, parseRef } from "../system/pack.ts";
import { isStandardInput, stdout, type Stream } from "../system/streams.ts";
import { type Arguments, badOption, type Options, SHARED, under } from "./arguments.ts";

// The options that several commands have, each with the way to read it.

export const LIMIT_OPTIONS: Options = under(SHARED.limits, {
  "--max-states N": "search so many states a level; the same on any machine",
  "--time-limit SECONDS": "search so long on each level",
  "--memory-limit MIB": "memory for the run, or with `--jobs` for each job; 1024 by default",
});

export function readSearchOptions(args: Arguments): Limits {
  return {
    maxStates: args.integer("max-states", 1),
    timeLimit: args.positive("time-limit"),
    memoryLimit: args.integer("memory-limit", 1),
  };
}

export function readLimits(args: Arguments): Limits {
  return limitsOf(readSearchOptions(args));
}

export const PACK_OPTIONS: Options = under(SHARED.inputs, {
  "--cells LIST": "Sokoban in other symbols: `&=@,B=$`, `ragen` or `reasoning-gym`",
  "--no-config": `read no \`${CONFIG_FILE}\``,
});

export const SEED_OPTION: Options = {
  "--seed SEED": "a number or a word; the same one gives the same on any machine",
};

/** The user's seed, or a new one. */
export function readSeed(args: Arguments): string {
  const seed = args.text("seed") ?? newSeed();
  if (isSeed(seed)) return seed;
  throw badOption("seed", seed, "use letters, digits, `-` and `_`");
}

/** Every command has these. `--color` alone means always. */
export const COMMON_OPTIONS: Options = under(SHARED.other, {
  "--color WHEN": "auto, always or never",
  "-h, --help": "show this help",
});

/** The option wins over `NO_COLOR`, which wins over `FORCE_COLOR`. Then the terminal decides. */
export function wantsColour(args: Arguments | undefined, stream: Stream = stdout): boolean {
  const choice = args?.choice("color", ["auto", "always", "never"]) ?? "auto";
  if (choice !== "auto") return choice === "always";
  if (variable("NO_COLOR")) return false;
  const forced = variable("FORCE_COLOR");
  if (forced) return forced !== "0" && forced !== "false";
  return stream.takesEscapes;
}

export function paintFor(args: Arguments | undefined, stream: Stream = stdout): Paint {
  return wantsColour(args, stream) ? COLOURED : PLAIN;
}

/** The pack that a command line's paths are read from. */
export function openPack(args: Arguments): Pack {
  const cells = args.text("cells");
  if (cells !== undefined) ownSymbols(cells);
  const stdinName = args.text("stdin-filename");
  const isPiped = (path: string): boolean => isStandardInput(parseRef(path).file);
  if (stdinName === "" || (stdinName && !args.positionals.some(isPiped))) {
    const help = "give a name, and `-` as the path";
    throw new UserError("`--stdin-filename` is a name for standard input", help);
  }
  return new Pack({ cells, stdinName, noConfig: args.has("no-config") });
}

/**
 * Imports a module only when this is called. Deno reads every module that a literal `import()`
 * names before it runs anything, so a literal would make each command load them all.
 */
export function importLater<Module>(specifier: string, base: string): Promise<Module> {
  return import(new URL(specifier, base).href);
}
