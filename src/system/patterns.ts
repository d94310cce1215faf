import { basename, join, relative } from "node:path";
import type { Ignore } from "npm:ignore@7.0.18";
import { Findings } from "../core/finding.ts";
import { MEBIBYTE } from "../core/limits.ts";
import { UserError } from "../core/user_error.ts";
import { splitLines } from "../formats/text/characters.ts";
import { decodeText, textBytes } from "../formats/text/encoding.ts";
import { readInput } from "./input.ts";
import { displayPath, foldersUpToRepository } from "./paths.ts";
import { exists, isFolder, isSpecial } from "./read_file.ts";

const IGNORE_FILE = ".dozoignore";
const OPTIONS = { ignorecase: false, allowRelativePaths: true };

/** Patterns as in `.gitignore`, with `{a,b}` too, as seen from one folder. */
export interface Patterns {
  /** Whether a name in that folder matches, if any pattern says. A folder's name ends in `/`. */
  matches(name: string): boolean | undefined;
  /** The same from a folder within. That it matches itself says nothing of what it holds. */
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

/** The innermost list that says anything decides. */
export function anyMatches(lists: readonly Patterns[], name: string): boolean {
  return lists.map((list) => list.matches(name)).findLast((said) => said !== undefined) ?? false;
}

export function entering(lists: readonly Patterns[], way: string): Patterns[] {
  const folders = way.split("/").filter((name) => name !== "" && name !== ".");
  return lists.map((list) => folders.reduce((outer, name) => outer.enter(name), list));
}

export async function readIgnoreFile(folder: string): Promise<Patterns[]> {
  const path = join(folder, IGNORE_FILE);
  if (!exists(path) || isSpecial(path)) return [];
  const findings = new Findings();
  const bytes = textBytes(readInput(path, MEBIBYTE), MEBIBYTE, findings);
  if (!bytes) throw new UserError(`${path}: ${findings.list()[0].message}`);
  return await patternsOf(splitLines(decodeText(bytes)));
}

/** The ignore files above a folder, from the root of its repository down. */
export async function inheritedPatterns(folder: string): Promise<Patterns[]> {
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
