import { UserError } from "../core/user_error.ts";
import { counted, firstFew, listed, printable, quoted } from "../core/words.ts";
import {
  hasExtension,
  LEVEL_EXTENSIONS,
  loadFormats,
  readerOf,
  SCRIPT_EXTENSIONS,
} from "../engine/file_kinds.ts";
import { CONVERT_FIRST } from "../engine/read.ts";
import { textBytes } from "../formats/text/encoding.ts";
import { LEVEL_FORMATS } from "../games/registry.ts";
import {
  holdsLevels,
  isBareLevel,
  isStandardInput,
  levelRefAt,
  nameOf,
  readInput,
  type Selection,
  selectionOf,
  selectionsOf,
  splitIndex,
} from "../system/input.ts";
import { displayPath } from "../system/paths.ts";
import { infoOf, isFolder } from "../system/read_file.ts";
import { stderr } from "../system/streams.ts";
import { type Filter, isExcluded, patternsOfOptions, searchFolders } from "../system/walk.ts";
import type { Arguments, Options } from "./arguments.ts";

export const GATHER_OPTIONS: Options = {
  include: { value: "GLOB", repeats: true, help: "in folders, take the files that match this too" },
  exclude: { value: "GLOB", repeats: true, help: "in folders, leave out what matches this" },
  "force-exclude": {
    help: "apply `--exclude` and `.dozoignore` to named paths too, and pass if none is left",
  },
  shard: { value: "I/N", help: "take only the I-th of N parts, counted from 1" },
};

export interface Gathered {
  readonly selections: readonly Selection[];
  readonly skipped: number;
}

/** The kind of file that a command looks for in folders. */
export interface Sought {
  /** The first is the one that messages name. */
  readonly extensions: readonly string[];
  /**
   * Overrules what a file's name says. One that is not wanted is a stray, unless it belongs there.
   * A suspect is a stray that the user hears of by name.
   */
  judge?(path: string, matches: boolean): "wanted" | "stray" | "suspect" | "belongs";
}

/** Documents and scripts often show a board. */
const NEVER_LEVELS = [".md", ".html", ".svg", ".json", ".xml", ...SCRIPT_EXTENSIONS];

export const LEVEL_FILES: Required<Sought> = {
  extensions: LEVEL_EXTENSIONS,
  judge(path, matches) {
    if (matches || isBareLevel(path)) return "wanted";
    const mayBeLevel = !hasExtension(path, [...NEVER_LEVELS, ...LEVEL_EXTENSIONS]);
    return mayBeLevel && holdsLevels(path) ? "suspect" : "stray";
  },
};

/** The levels or scripts that some paths stand for, in path order. */
export async function gather(
  args: Arguments,
  paths: readonly string[],
  { extensions, judge }: Sought,
  [part, parts] = readShard(args),
): Promise<Gathered> {
  if (paths.length === 0) {
    throw new UserError("no path was given", "name files or folders, or `-` for standard input");
  }
  const kept = await withoutExcluded(args, paths);
  const folders = kept.filter((path) => path !== "-" && isFolder(path));
  const named = kept.filter((path) => !folders.includes(path)).map(levelRefAt).flatMap(
    selectionsOf,
  );
  const search = await searchFolders(folders, { extensions, ...await readPatterns(args) });

  const found: string[] = [];
  const suspects: string[] = [];
  let skipped = 0;
  for (const matches of [true, false]) {
    for (const path of matches ? search.files : search.passedOver) {
      const verdict = judge?.(path, matches) ?? (matches ? "wanted" : "stray");
      if (verdict === "wanted") found.push(path);
      else if (verdict !== "belongs") skipped++;
      if (verdict === "suspect") suspects.push(printable(path));
    }
  }
  if (suspects.length > 0) {
    stderr.write(
      `Passed over ${firstFew(suspects.sort())}, which may hold levels; ` +
        "take such files with `--include`, or leave them out with `--exclude`.\n",
    );
  }
  // A hook names whatever has changed, so there it is no fault that nothing is left.
  if (named.length + found.length === 0 && !args.has("force-exclude")) {
    throw new UserError(
      `found no ${listed(extensions.map(quoted))} file in ${listed(paths)}` +
        (skipped > 0 ? `, and passed over ${counted(skipped, "other file")}` : ""),
      "check the path, `--exclude` and `.dozoignore`; `--include GLOB` takes other files",
    );
  }
  // Without a comparison, strings sort by code unit, and much faster.
  const all = [...named, ...found.sort().map((input) => selectionOf({ input }))];
  const selections = paths.length > 1 || named.length > 1 ? inPathOrder(all) : all;
  return { selections: parts > 1 ? shardOf(selections, part, parts) : selections, skipped };
}

/** `gather`, for a command that rewrites its levels. */
export async function gatherToRewrite(args: Arguments): Promise<Gathered> {
  const { selections, skipped } = await gather(args, args.positionals, LEVEL_FILES);
  const readOnly = LEVEL_FORMATS.filter(({ isReadOnly }) => isReadOnly);
  const left = new Set(
    selections.map(({ input }) => nameOf(input))
      .filter((name) => readOnly.some((format) => format.claims(name))),
  );
  if (left.size === 0) return { selections, skipped };
  const isNamed = args.positionals.some((path) => left.has(displayPath(splitIndex(path).path)));
  const kept = selections.filter(({ input }) => !left.has(nameOf(input)));
  const names = printable(firstFew([...left]));
  if ((isNamed || kept.length === 0) && !args.has("force-exclude")) {
    throw new UserError(`${names} cannot be rewritten`, CONVERT_FIRST);
  }
  stderr.write(`Passed over ${names}, which cannot be rewritten; ${CONVERT_FIRST}.\n`);
  return { selections: kept, skipped: skipped + left.size };
}

/** A hook names a few small files. With more, the packages are a small part of the time. */
const FEW_FILES = 20;
const SMALL_FILE = 65_536;

/** `loadFormats`, unless it is quickly seen that no input needs it. */
export async function loadFormatsFor(paths: readonly string[]): Promise<void> {
  const needsNone = (path: string): boolean => {
    const bytes = infoOf(path)?.isFile && textBytes(readInput(path, SMALL_FILE), SMALL_FILE);
    return bytes instanceof Uint8Array && !readerOf(bytes, path).load;
  };
  if (paths.length > FEW_FILES || !paths.every(needsNone)) await loadFormats();
}

/** The named paths that `--force-exclude` leaves. */
export async function withoutExcluded(
  args: Arguments,
  paths: readonly string[],
): Promise<readonly string[]> {
  if (!args.has("force-exclude")) return paths;
  const { exclude } = await readPatterns(args);
  const excluded = await Promise.all(
    paths.map((path) => !isStandardInput(path) && isExcluded(splitIndex(path).path, exclude)),
  );
  return paths.filter((_, i) => !excluded[i]);
}

export async function readPatterns(args: Arguments): Promise<Pick<Filter, "include" | "exclude">> {
  const include = await patternsOfOptions(args.all("include"));
  return { include, exclude: await patternsOfOptions(args.all("exclude")) };
}

/** Each level once, however often it is named. */
function inPathOrder(selections: Selection[]): Selection[] {
  selections.sort((a, b) => {
    const [first, second] = [nameOf(a.input), nameOf(b.input)];
    return first === second ? a.first - b.first : first < second ? -1 : 1;
  });
  const merged: Selection[] = [];
  for (const next of selections) {
    const before = merged.at(-1);
    if (before?.input !== next.input || next.first > before.last + 1) merged.push(next);
    else merged[merged.length - 1] = { ...before, last: Math.max(before.last, next.last) };
  }
  return merged;
}

/** Deals out each file's levels in turn, starting one shard on for each file. It counts nothing. */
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
  throw new UserError(
    `\`--shard\` cannot be ${quoted(text)}`,
    "write I/N, with I from 1 to N, as in `--shard 2/4`",
  );
}
