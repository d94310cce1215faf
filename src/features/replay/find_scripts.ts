import type { Arguments } from "../../cli/arguments.ts";
import { gather, type Gathered, type Sought, withoutExcluded } from "../../cli/gather.ts";
import { inlineScript } from "../../cli/script_options.ts";
import { Findings } from "../../core/finding.ts";
import { UserError } from "../../core/user_error.ts";
import { firstFew, printable } from "../../core/words.ts";
import {
  FOREIGN_SCRIPT_EXTENSIONS,
  hasExtension,
  LEVEL_EXTENSIONS,
  SCRIPT_EXTENSIONS,
} from "../../engine/file_kinds.ts";
import {
  countLevels,
  holdsLevels,
  type Input,
  inputAt,
  isBareLevel,
  isStandardInput,
  type LevelRef,
  levelRefAt,
  levelsOf,
  nameOf,
  requireOneLevel,
  selected,
  selectionOf,
  selectionsOf,
  sibling,
} from "../../system/input.ts";
import { loadScript, scriptPathsBeside, scriptsBeside } from "../../system/load.ts";
import { isSamePath } from "../../system/paths.ts";
import { exists, isFolder, isSpecial } from "../../system/read_file.ts";
import { stderr } from "../../system/streams.ts";

export interface FoundScripts extends Gathered {
  /** The level named on the command line, on which every script is to be played. */
  readonly level?: LevelRef;
  /** The names of the inputs that are collections. */
  readonly collections: ReadonlySet<string>;
}

/** Sorts the command line's paths into a level, if the first is one, and scripts. */
export async function findScripts(args: Arguments): Promise<FoundScripts> {
  const level = levelAt(args.positionals[0]);
  const paths = await withoutExcluded(args, args.positionals);
  // Scripts that were named for a level which is left out have nothing to be played on.
  const isLeftOut = paths[0] !== args.positionals[0] &&
    (paths.length === 0 || (level && !isCollection(level.input)));
  if (isLeftOut) return { selections: [], skipped: 0, collections: new Set() };
  const inline = inlineScript(args);
  if (inline) {
    if (!level || paths.length > 1) {
      throw new UserError(
        "`--moves` takes one level and no script",
        "`dozo replay LEVEL --moves TEXT`",
      );
    }
    const selections = [selectionOf({ input: inline })];
    return { level: requireOneLevel(level), selections, skipped: 0, collections: new Set() };
  }
  const areCollections = paths.every((path) => {
    const ref = levelAt(path);
    return ref ? isCollection(ref.input) : isFolder(path) && !level;
  });
  const needsScript = level?.index !== undefined && paths.length === 1 && !holdsScripts(level);
  if (!level || (areCollections && !needsScript)) return onTheirOwnLevels(args, paths);
  return {
    ...await onLevel(args, requireOneLevel(level), paths.slice(1)),
    level,
    collections: new Set(),
  };
}

function levelAt(path: string | undefined): LevelRef | undefined {
  if (path === undefined || isFolder(path)) return undefined;
  const ref = levelRefAt(path);
  return holdsLevels(ref.input) ? ref : undefined;
}

function isCollection(input: Input): boolean {
  const [first] = levelsOf(input);
  return first.scripts !== undefined;
}

function holdsScripts(ref: LevelRef): boolean {
  return selectionsOf(ref).some((selection) =>
    selected(levelsOf(ref.input), selection).some((draft) => draft.scripts?.().length)
  );
}

/** A script in another program's format counts only beside a level of its name, or if it names one. */
function isScript(path: string, matches: boolean): boolean {
  return matches &&
    (!hasExtension(path, FOREIGN_SCRIPT_EXTENSIONS) || exists(sibling(path, LEVEL_EXTENSIONS)) ||
      (!isSpecial(path) && loadScript(path, new Findings())?.level !== undefined));
}

async function onTheirOwnLevels(args: Arguments, paths: readonly string[]): Promise<FoundScripts> {
  const collections = new Set<string>();
  const unused: string[] = [];
  const named = paths.flatMap((path) => {
    const ref = levelAt(path);
    if (!ref || !isCollection(ref.input)) return [path];
    collections.add(nameOf(ref.input));
    const beside = scriptsBeside({ index: ref.ranges?.[0][0], ...ref })
      .filter(({ script }) => script.level || countLevels(ref.input) === 1)
      .map(({ path }) => path);
    if (holdsScripts(ref)) return [path, ...beside];
    if (beside.length === 0) unused.push(path);
    return beside;
  });
  if (unused.length > 0 && !args.has("force-exclude")) {
    const message = `${firstFew(unused)} ${unused.length > 1 ? "hold" : "holds"} no moves`;
    if (named.length === 0) {
      throw new UserError(message, "name a script after one level, or give moves with `--moves`");
    }
    // One level that is named first was meant to be played on.
    const [first] = unused[0] === paths[0] ? [levelRefAt(paths[0])] : [];
    if (first && (first.index !== undefined || countLevels(first.input) === 1)) {
      const help =
        "a collection's moves are played on its own levels; put them in a script to play them on another";
      throw new UserError(message, help);
    }
    stderr.write(`${printable(message)}, so nothing was played there.\n`);
  }
  if (named.length === 0 && paths.length > 0) return { selections: [], skipped: 0, collections };
  const judge: Sought["judge"] = (path, matches) => {
    if (matches || !(hasExtension(path, LEVEL_EXTENSIONS) || isBareLevel(path))) {
      return isScript(path, matches) ? "wanted" : "stray";
    }
    if (isSpecial(path) || !holdsScripts({ input: path })) {
      return args.has("include") ? "stray" : "belongs";
    }
    collections.add(path);
    return "wanted";
  };
  return { ...await gather(args, named, { extensions: SCRIPT_EXTENSIONS, judge }), collections };
}

function onLevel(args: Arguments, level: LevelRef, paths: readonly string[]): Promise<Gathered> {
  const { input } = level;
  if (paths.some(isStandardInput) && input === inputAt("-")) {
    throw new UserError("the level and a script cannot both be piped in", "name a file for one");
  }
  const judge: Sought["judge"] = (path, matches) =>
    typeof input === "string" && isSamePath(path, input)
      ? "belongs"
      : isScript(path, matches)
      ? "wanted"
      : "stray";
  if (paths.length > 0) return gather(args, paths, { extensions: SCRIPT_EXTENSIONS, judge });

  const found = scriptPathsBeside(input);
  if (found.length > 0) return gather(args, found, { extensions: SCRIPT_EXTENSIONS });
  const own = typeof input === "string" ? sibling(input, SCRIPT_EXTENSIONS) : undefined;
  throw new UserError(
    own ? `no script was given, and there is no script file at ${own}` : "no script was given",
    "name a script after the level, or give moves with `--moves`",
  );
}
