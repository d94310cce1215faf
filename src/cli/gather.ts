import { UserError } from "../core/user_error.ts";
import { counted, firstFew, listed, printable, quoted } from "../core/words.ts";
import {
  CONVERT_FIRST,
  hasExtension,
  isScriptName,
  LEVEL_EXTENSIONS,
  LEVEL_FORMATS,
} from "../engine/read.ts";
import { JSON_LINES_EXTENSIONS } from "../formats/record.ts";
import { filesOf, type Pack, parseRef, type Selection, selectionsOf } from "../system/pack.ts";
import { isFolder } from "../system/paths.ts";
import { isStandardInput, stderr } from "../system/streams.ts";
import { type Filter, isExcluded, patternsOfOptions, searchFolders } from "../system/walk.ts";
import { type Arguments, badOption, type Options, SHARED, under } from "./arguments.ts";
import { openPack, PACK_OPTIONS } from "./options.ts";

export const PATTERN_OPTIONS: Options = under(SHARED.inputs, {
  "--include GLOB...": "in folders, take the files that match this too",
  "--exclude GLOB...": "in folders, leave out what matches this",
});

export const SHARD_OPTION = { "--shard I/N": "take only the I-th of N parts, counted from 1" };

export const GATHER_OPTIONS: Options = {
  ...PATTERN_OPTIONS,
  ...under(SHARED.inputs, {
    "--force-exclude":
      "apply `--exclude` and `.dozoignore` to named paths too, and pass if none is left",
    ...SHARD_OPTION,
    "--stdin-filename NAME": "take standard input for that file, with its settings and scripts",
  }),
  ...PACK_OPTIONS,
};

export interface Gathered {
  readonly pack: Pack;
  readonly selections: readonly Selection[];
  /** With `--shard`: those of all the shards. */
  readonly unsharded?: readonly Selection[];
  /** The files in the searched folders that were not of the kind sought. */
  readonly skipped: readonly string[];
}

/** The kind of file that a command looks for in folders. */
export interface Sought {
  /** The first is the one that messages name. */
  readonly extensions: readonly string[];
  /**
   * Decides on a file, given whether its name `matches`. A `stray` is counted as skipped, and a
   * `suspect` is also named in a warning. One that `belongs` is left out and not counted.
   */
  judge?(path: string, matches: boolean, pack: Pack): "wanted" | "stray" | "suspect" | "belongs";
}

/** Documents often show a board, as scripts do. */
const DOCUMENTS = [".md", ".html", ".svg", ".json", ".xml", ...JSON_LINES_EXTENSIONS];

export const LEVEL_FILES: Required<Sought> = {
  extensions: LEVEL_EXTENSIONS,
  judge(path, matches, pack) {
    if (matches) return "wanted";
    const isOtherKind = hasExtension(path, [...DOCUMENTS, ...LEVEL_EXTENSIONS]) ||
      isScriptName(path);
    if (isOtherKind || !pack.holdsLevels(path)) return "stray";
    // A file with no extension, or a number for one as in `screen.1`, goes by its content.
    return /(^|\/)[^./]+(\.\d+)?$/.test(path) ? "wanted" : "suspect";
  },
};

interface GatherOptions {
  readonly sought?: Sought;
  readonly pack?: Pack;
  readonly shard?: [number, number];
  /** A hook names whatever has changed, so there it is no fault that nothing is left. */
  readonly mayBeEmpty?: boolean;
}

/** The levels or scripts that some paths stand for, in path order. */
export async function gather(
  args: Arguments,
  paths: readonly string[] = args.positionals,
  {
    sought = LEVEL_FILES,
    pack = openPack(args),
    shard: [part, parts] = readShard(args),
    mayBeEmpty = args.has("force-exclude"),
  }: GatherOptions = {},
): Promise<Gathered> {
  const { extensions, judge } = sought;
  if (paths.length === 0) {
    throw new UserError("no path was given", "name files or folders, or `-` for standard input");
  }
  const kept = await withoutExcluded(args, paths);
  const { folders = [], files = [] } = Object.groupBy(
    kept,
    (path) => path !== "-" && isFolder(path) ? "folders" : "files",
  );
  const refs = files.map((path) => pack.named(path));
  // A script that is named among levels goes with its level.
  const isScript = (file: string): boolean =>
    sought === LEVEL_FILES && kept.length > 1 &&
    isScriptName(file) && !pack.holdsLevels(file);
  const { scripts = [], others = [] } = Object.groupBy(
    refs,
    ({ file }) => isScript(file) ? "scripts" : "others",
  );
  const named = others.flatMap(selectionsOf);
  const search = await searchFolders(folders, { extensions, ...await readPatterns(args) });

  const found: string[] = [];
  const suspects: string[] = [];
  const skipped = filesOf(scripts);
  pack.setup.inputs = pack.setup.inputs.concat(filesOf(refs), search.files, search.passedOver);
  for (const matches of [true, false]) {
    for (const path of matches ? search.files : search.passedOver) {
      const verdict = judge?.(path, matches, pack) ?? (matches ? "wanted" : "stray");
      if (verdict === "wanted") found.push(path);
      else if (verdict !== "belongs") skipped.push(path);
      if (verdict === "suspect") suspects.push(printable(path));
    }
  }
  if (suspects.length > 0) {
    stderr.write(
      `Passed over ${firstFew(suspects.sort())}, which may hold levels; ` +
        "take such files with `--include`, or leave them out with `--exclude`.\n",
    );
  }
  if (named.length + found.length === 0 && !mayBeEmpty) {
    throw new UserError(
      `found no ${listed(extensions.map(quoted))} file in ${listed(paths)}` +
        (skipped.length > 0 ? `, and passed over ${counted(skipped.length, "other file")}` : ""),
      "check the path, `--exclude` and `.dozoignore`; `--include GLOB` takes other files",
    );
  }
  // Without a comparison, strings sort by code unit, and much faster.
  const all = named.concat(found.sort().flatMap((file) => selectionsOf({ file })));
  const selections = paths.length > 1 || named.length > 1 ? inPathOrder(all) : all;
  return parts > 1
    ? { pack, selections: shardOf(selections, part, parts), unsharded: selections, skipped }
    : { pack, selections, skipped };
}

/** `gather`, for a command that rewrites its levels. */
export async function gatherToRewrite(args: Arguments): Promise<Gathered> {
  const gathered = await gather(args);
  const isReadOnly = (file: string): boolean =>
    LEVEL_FORMATS.some((format) => format.isReadOnly && format.claims(file));
  const left = [...new Set(filesOf(gathered.selections))].filter(isReadOnly);
  if (left.length === 0) return gathered;
  const selections = gathered.selections.filter(({ file }) => !isReadOnly(file));
  const names = printable(firstFew(left));
  const isNamed = filesOf(args.positionals.map(parseRef)).some(isReadOnly);
  if ((isNamed || selections.length === 0) && !args.has("force-exclude")) {
    throw new UserError(`${names} cannot be rewritten`, CONVERT_FIRST);
  }
  stderr.write(`Passed over ${names}, which cannot be rewritten; ${CONVERT_FIRST}.\n`);
  return { ...gathered, selections, skipped: [...gathered.skipped, ...left] };
}

/** The named paths that `--force-exclude` leaves. */
export async function withoutExcluded(
  args: Arguments,
  paths: readonly string[],
): Promise<readonly string[]> {
  if (!args.has("force-exclude")) return paths;
  const { exclude } = await readPatterns(args);
  const excluded = await Promise.all(
    paths.map((path) => isStandardInput(path) ? args.text("stdin-filename") : parseRef(path).file)
      .map((file) => file !== undefined && isExcluded(file, exclude)),
  );
  return paths.filter((_, i) => !excluded[i]);
}

export async function readPatterns(args: Arguments): Promise<Pick<Filter, "include" | "exclude">> {
  const include = await patternsOfOptions(args.all("include"));
  return { include, exclude: await patternsOfOptions(args.all("exclude")) };
}

/** Each level once, however often it is named. */
function inPathOrder(selections: Selection[]): Selection[] {
  selections.sort((a, b) => a.file === b.file ? a.first - b.first : a.file < b.file ? -1 : 1);
  const merged: Selection[] = [];
  for (const next of selections) {
    const before = merged.at(-1);
    if (before?.file !== next.file || next.first > before.last + 1) merged.push(next);
    else merged[merged.length - 1] = { ...before, last: Math.max(before.last, next.last) };
  }
  return merged;
}

/**
 * Deals each file's levels to the shards round-robin, so no file has to be read to count them. The
 * first file starts at shard 1, the second at shard 2, and so on.
 */
function shardOf(selections: readonly Selection[], part: number, parts: number): Selection[] {
  return selections
    .map((selection, i) => ({
      ...selection,
      first: selection.first + (part - 1 - i % parts + parts) % parts,
      step: parts,
    }))
    .filter(({ first, last }) => first <= last);
}

export function readShard(args: Arguments): [number, number] {
  const text = args.text("shard") ?? "1/1";
  const [part, parts] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (part >= 1 && part <= parts) return [part, parts];
  throw badOption("shard", text, "write I/N, with I from 1 to N, as in `--shard 2/4`");
}
