import { basename, join, relative } from "node:path";
import type { Ignore } from "npm:ignore@7.0.18";
import { MEBIBYTE } from "../core/limits.ts";
import { hasExtension } from "../engine/read.ts";
import { splitLines } from "../formats/text/characters.ts";
import { displayPath, foldersUpToRepository, infoOf, isFolder, mayBeFile } from "./paths.ts";
import { readText } from "./read_file.ts";

const IGNORE_FILE = ".dozoignore";
const OPTIONS = { ignorecase: false, allowRelativePaths: true };

/** Patterns as in `.gitignore`, with `{a,b}` too, as seen from one folder. */
export interface Patterns {
  /** `false` where a `!` pattern matches, and `undefined` where none does. Folders end in `/`. */
  matches(name: string): boolean | undefined;
  /** The patterns as seen from a subfolder. Its files do not match just because the folder does. */
  enter(folder: string): Patterns;
}

/** None for no lines, so that most runs load neither package. */
export async function patternsOf(lines: readonly string[]): Promise<Patterns[]> {
  if (lines.length === 0) return [];
  const { default: ignore } = await import("npm:ignore@7.0.18");
  const { expand } = await import("npm:brace-expansion@5.1.6");
  const seenFrom = (list: Ignore, way: string): Patterns => ({
    matches(name) {
      const { ignored, unignored } = list.test(way + name);
      return ignored || (unignored ? false : undefined);
    },
    enter(folder) {
      const inner = `${way}${folder}/`;
      if (!list.ignores(inner)) return seenFrom(list, inner);
      const exception = `!/${inner.replace(/[\\*?[]/g, "\\$&")}`;
      return seenFrom(ignore(OPTIONS).add(list).add(exception), inner);
    },
  });
  const expanded = lines.flatMap((line) => /\{.*,.*\}/.test(line) ? expand(line) : line);
  return [seenFrom(ignore(OPTIONS).add(expanded), "")];
}

/** The patterns of options. A shell completes a path with `./` before it. */
export function patternsOfOptions(globs: readonly string[]): Promise<Patterns[]> {
  return patternsOf(globs.map((glob) => glob.replace(/^\.\//, "/").replace(/^[!#]/, "\\$&")));
}

/** The last list with a matching pattern decides, so an inner ignore file overrules an outer one. */
export function anyMatches(lists: readonly Patterns[], name: string): boolean {
  return lists.map((list) => list.matches(name)).findLast((said) => said !== undefined) ?? false;
}

function entering(lists: readonly Patterns[], way: string): Patterns[] {
  const folders = way.split("/").filter((name) => name !== "" && name !== ".");
  return lists.map((list) => folders.reduce((outer, name) => outer.enter(name), list));
}

async function readIgnoreFile(folder: string): Promise<Patterns[]> {
  const path = join(folder, IGNORE_FILE);
  if (!mayBeFile(path)) return [];
  return await patternsOf(splitLines(readText(path, MEBIBYTE)));
}

/** The ignore files above a folder, from the root of its repository down. */
async function inheritedPatterns(folder: string): Promise<Patterns[]> {
  const lists = foldersUpToRepository(folder).slice(1).reverse().map(async (above) =>
    entering(await readIgnoreFile(above), displayPath(relative(above, folder)))
  );
  return (await Promise.all(lists)).flat();
}

/** Whether `exclude` or an ignore file leaves out a path that was named, or a folder above it. */
export async function isExcluded(path: string, exclude: readonly Patterns[]): Promise<boolean> {
  const slash = isFolder(path) ? "/" : "";
  if (anyMatches(exclude, displayPath(relative(".", path)) + slash)) return true;
  let lists: Patterns[] = [];
  const [top, ...steps] = foldersUpToRepository(path).reverse();
  for (const [i, step] of steps.entries()) {
    lists = [...lists, ...await readIgnoreFile(steps[i - 1] ?? top)];
    if (anyMatches(lists, basename(step) + (i < steps.length - 1 ? "/" : slash))) return true;
    lists = entering(lists, basename(step));
  }
  return false;
}

export interface Filter {
  /** In lower case, each with its dot. Without them, every plain file is wanted. */
  readonly extensions?: readonly string[];
  readonly include: readonly Patterns[];
  readonly exclude: readonly Patterns[];
  /** Set for someone else's folder, whose links and ignore files do not count. */
  readonly isForeign?: boolean;
}

export interface FoundFiles {
  readonly files: string[];
  /** The files that were neither hidden nor excluded, but had another extension. */
  readonly passedOver: string[];
}

/** The patterns in force in one folder. */
type Scope = Readonly<Record<"include" | "exclude" | "ignored", readonly Patterns[]>>;

/** Searches folders to any depth. A folder that is reached twice is searched once. */
export async function searchFolders(
  folders: readonly string[],
  { extensions, include, exclude, isForeign }: Filter,
): Promise<FoundFiles> {
  const found: FoundFiles = { files: [], passedOver: [] };
  const visited = new Set<string>();
  /** Searched last, so that a folder is listed under its own name and not under a link's. */
  const links: [string, Scope][] = [];

  function list(folder: string): Deno.DirEntry[] {
    try {
      const real = Deno.realPathSync(folder);
      if (visited.has(real)) return [];
      visited.add(real);
      return [...Deno.readDirSync(folder)].filter(({ name }) => !name.startsWith("."));
    } catch {
      found.files.push(folder); // Reading it gives an `unreadable` finding with the reason.
      return [];
    }
  }

  async function visit(folder: string, scope: Scope): Promise<void> {
    const { include, exclude } = scope;
    const entries = list(folder || ".");
    const own = isForeign || entries.length === 0 ? [] : await readIgnoreFile(folder);
    const ignored = [...scope.ignored, ...own];
    const inner: Deno.DirEntry[] = [];
    for (const entry of entries) {
      const path = folder + entry.name;
      // A broken link counts as a file, so that a level that is missing is reported.
      const { isFile = true, isDirectory = false } = entry.isSymlink && !isForeign
        ? infoOf(path) ?? {}
        : entry;
      const name = isDirectory ? `${entry.name}/` : entry.name;
      if (anyMatches(exclude, name) || anyMatches(ignored, name)) continue;
      // Reading a pipe or a device could hang.
      const isWanted = isFile &&
        (!extensions || hasExtension(name, extensions) || anyMatches(include, name));
      if (isDirectory) inner.push(entry);
      else (isWanted ? found.files : found.passedOver).push(path);
    }
    for (const { name, isSymlink } of inner.sort((a, b) => a.name < b.name ? -1 : 1)) {
      const below = {
        include: entering(include, name),
        exclude: entering(exclude, name),
        ignored: entering(ignored, name),
      };
      if (isSymlink) links.push([`${folder}${name}/`, below]);
      else await visit(`${folder}${name}/`, below);
    }
  }

  for (const folder of folders) {
    const root = displayPath(`${folder}/`).replace(/^\.\/$/, "");
    // A pattern may be written from the searched folder or from the current one.
    await visit(root, {
      include: [...include, ...entering(include, root)],
      exclude: [...exclude, ...entering(exclude, root)],
      ignored: isForeign ? [] : await inheritedPatterns(folder),
    });
    for (let link; (link = links.shift());) await visit(...link);
  }
  return found;
}
