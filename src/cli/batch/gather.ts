import { UserError } from "../../core/user_error.ts";
import { counted, listed, quoted } from "../../core/words.ts";
import { Glob } from "../../system/glob.ts";
import { type Input, inputAt, nameOf } from "../../system/input.ts";
import { FolderSearch, isFolder } from "../../system/walk.ts";
import type { Arguments, Options } from "../arguments.ts";

export const GATHER_OPTIONS: Options = {
  include: { value: "GLOB", help: "in folders, take the files that match this too" },
  exclude: { value: "GLOB", help: "in folders, leave out what matches this" },
  shard: { value: "I/N", help: "take only the I-th of N parts, counted from 1" },
};

export interface Gathered {
  readonly inputs: readonly Input[];
  readonly skipped: number;
}

/**
 * The inputs that some paths stand for, in path order. What `isCompanion` accepts is no stray file.
 */
export function gather(
  args: Arguments,
  paths: readonly string[],
  extension: string,
  isCompanion: (path: string) => boolean = () => false,
): Gathered {
  const [part, parts] = readShard(args);
  if (paths.length === 0) {
    throw new UserError("no path was given", "name files or folders, or `-` for standard input");
  }
  const globs = (name: string): Glob[] => args.all(name).map((glob) => new Glob(glob));
  const search = new FolderSearch({
    extension,
    include: globs("include"),
    exclude: globs("exclude"),
  });
  const named: Input[] = [];
  for (const path of paths) {
    if (path !== "-" && isFolder(path)) search.search(path);
    else named.push(inputAt(path));
  }

  const isWanted = (path: string): boolean => !isCompanion(path);
  const skipped = search.passedOver.filter(isWanted).length;
  const all = [...named, ...search.files.filter(isWanted)];
  if (all.length === 0) {
    throw new UserError(
      `found no \`${extension}\` file in ${listed(paths)}` +
        (skipped > 0 ? `, and passed over ${counted(skipped, "other file")}` : ""),
      "check the path, `--exclude` and `.dozoignore`; `--include GLOB` takes other files",
    );
  }
  const inputs = paths.length > 1 ? [...new Set(all)] : all;
  // Without a comparison, strings sort by code unit, and much faster.
  if (named.every((input) => typeof input === "string")) inputs.sort();
  else inputs.sort((a, b) => nameOf(a) < nameOf(b) ? -1 : 1);
  return { inputs: inputs.filter((_, i) => i % parts === part - 1), skipped };
}

function readShard(args: Arguments): [number, number] {
  const text = args.text("shard") ?? "1/1";
  const [part, parts] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (part >= 1 && part <= parts) return [part, parts];
  throw new UserError(
    `\`--shard\` cannot be ${quoted(text)}`,
    "write I/N, with I from 1 to N, as in `--shard 2/4`",
  );
}
