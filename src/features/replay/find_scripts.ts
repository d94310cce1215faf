import type { Arguments } from "../../cli/arguments.ts";
import {
  gather,
  type Gathered,
  LEVEL_FILES,
  type Sought,
  withoutExcluded,
} from "../../cli/gather.ts";
import { openPack } from "../../cli/options.ts";
import { inlineScript } from "../../cli/require_valid.ts";
import { UserError } from "../../core/user_error.ts";
import { firstFew, printable } from "../../core/words.ts";
import { isLevelName, SCRIPT_EXTENSION, SCRIPT_EXTENSIONS, stemOf } from "../../engine/read.ts";
import { type LevelRef, type Pack, selectionsOf, whyNotOneLevel } from "../../system/pack.ts";
import { isFolder, isSamePath } from "../../system/paths.ts";
import { isStandardInput, STANDARD_INPUT, stderr } from "../../system/streams.ts";

export interface FoundScripts extends Gathered {
  /** The level named on the command line, on which every script is to be played. */
  readonly level?: LevelRef;
  /** The inputs that are collections, whose own scripts are to be played. */
  readonly collections: ReadonlySet<string>;
}

/** Sorts the command line's paths into a level, if the first is one, and scripts. */
export async function findScripts(args: Arguments): Promise<FoundScripts> {
  const pack = openPack(args);
  const level = levelAt(pack, args.positionals[0]);
  const paths = await withoutExcluded(args, args.positionals);
  const nothing = { pack, selections: [], skipped: [], collections: new Set<string>() };
  // Scripts that were named for an excluded level have nothing to be played on.
  const isFirstExcluded = paths[0] !== args.positionals[0];
  if (isFirstExcluded && (paths.length === 0 || level && !isCollection(pack, level))) {
    return nothing;
  }
  const file = inlineScript(args, pack);
  if (file) {
    if (!level || paths.length > 1) {
      const help = "`dozo replay LEVEL --moves TEXT`";
      throw new UserError("`--moves` takes one level and no script", help);
    }
    return { ...nothing, level: pack.requireOne(level), selections: selectionsOf({ file }) };
  }
  const areCollections = paths.every((path) => {
    const ref = levelAt(pack, path);
    return ref ? isCollection(pack, ref) : isFolder(path) && !level;
  });
  const needsScript = level?.index !== undefined && paths.length === 1 &&
    !holdsScripts(pack, level);
  if (!level || (areCollections && !needsScript)) {
    return await onTheirOwnLevels(args, pack, paths) ?? nothing;
  }
  const scripts = await onLevel(args, pack, pack.requireOne(level), paths.slice(1));
  return { ...nothing, ...scripts, level };
}

function levelAt(pack: Pack, path: string | undefined): LevelRef | undefined {
  if (path === undefined || isFolder(path)) return undefined;
  const ref = pack.named(path);
  return pack.holdsLevels(ref.file) ? ref : undefined;
}

function isCollection(pack: Pack, { file }: LevelRef): boolean {
  const [first] = pack.drafts(file);
  return first.scripts !== undefined;
}

function holdsScripts(pack: Pack, ref: LevelRef): boolean {
  return selectionsOf(ref).some((one) =>
    pack.selected(one).some(({ draft }) => draft.scripts?.().length)
  );
}

/** Finds scripts that each have their own level. Returns `undefined` if no path leads to one. */
async function onTheirOwnLevels(
  args: Arguments,
  pack: Pack,
  paths: readonly string[],
): Promise<FoundScripts | undefined> {
  const collections = new Set<string>();
  const unused: string[] = [];
  const named = paths.flatMap((path) => {
    const ref = levelAt(pack, path);
    if (!ref || !isCollection(pack, ref)) return [path];
    collections.add(ref.file);
    const own = [...holdsScripts(pack, ref) ? [path] : [], ...pack.scriptPaths(ref)];
    if (own.length === 0) unused.push(path);
    return own;
  });
  if (unused.length > 0 && !args.has("force-exclude")) {
    const message = `${firstFew(unused)} ${unused.length > 1 ? "hold" : "holds"} no moves`;
    if (named.length === 0) {
      throw new UserError(message, "name a script after one level, or give moves with `--moves`");
    }
    // If the first path is a single level, the user meant the others to be played on it.
    const first = unused[0] === paths[0] && pack.named(paths[0]);
    if (first && !whyNotOneLevel(first, pack.count(first.file))) {
      const help =
        "a collection's moves are played on its own levels; put them in a script to play them on another";
      throw new UserError(message, help);
    }
    stderr.write(`${printable(message)}, so nothing was played there.\n`);
  }
  if (named.length === 0 && paths.length > 0) return undefined;
  const judge: Sought["judge"] = (file, matches) => {
    if (matches) return pack.isScript(file) ? "wanted" : "stray";
    const hasLevelName = isLevelName(file);
    if (LEVEL_FILES.judge(file, hasLevelName, pack) !== "wanted") return "stray";
    if (!pack.has(file) || !holdsScripts(pack, { file })) {
      return args.has("include") ? "stray" : "belongs";
    }
    collections.add(file);
    return "wanted";
  };
  return {
    ...await gather(args, named, { pack, sought: { extensions: SCRIPT_EXTENSIONS, judge } }),
    collections,
  };
}

/** Finds the scripts to play on one level: those at `paths`, or else its own. */
function onLevel(
  args: Arguments,
  pack: Pack,
  level: LevelRef,
  paths: readonly string[],
): Promise<Gathered> {
  const { file } = level;
  if (paths.some(isStandardInput) && file === STANDARD_INPUT) {
    throw new UserError("the level and a script cannot both be piped in", "name a file for one");
  }
  const own = paths.length > 0 ? paths : pack.scriptPaths(level);
  const scripts = own.length > 0 ? own : [pack.sibling(file, SCRIPT_EXTENSIONS) ?? []].flat();
  if (scripts.length === 0) {
    const where = pack.isHeld(file)
      ? ""
      : `, and there is no script file at ${stemOf(file)}${SCRIPT_EXTENSION}`;
    const help = "name a script after the level, or give moves with `--moves`";
    throw new UserError(`no script was given${where}`, help);
  }
  const judge: Sought["judge"] = (path, matches) =>
    isSamePath(path, file) ? "belongs" : matches && pack.isScript(path) ? "wanted" : "stray";
  return gather(args, scripts, { pack, sought: { extensions: SCRIPT_EXTENSIONS, judge } });
}
