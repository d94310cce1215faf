import { Findings } from "../core/finding.ts";
import { MEBIBYTE } from "../core/limits.ts";
import { UserError } from "../core/user_error.ts";
import { splitLines } from "../formats/text/characters.ts";
import { decodeText, textBytes } from "../formats/text/decode.ts";
import { Glob } from "./glob.ts";
import { paths } from "./paths.ts";
import { exists, isFolder, isSpecial, readFile } from "./read_file.ts";
import { mayRead } from "./repository.ts";

export const IGNORE_FILE = ".dozoignore";

/** A line of an ignore file, and the way from that file's folder to the one being listed. */
export interface IgnoreRule {
  readonly glob: Glob;
  readonly negated: boolean;
  readonly prefix: string;
}

export function readIgnoreFile(folder: string, prefix = ""): IgnoreRule[] {
  const path = paths().join(folder, IGNORE_FILE);
  if (isSpecial(path)) return [];
  const findings = new Findings();
  const bytes = textBytes(readFile(path, MEBIBYTE), MEBIBYTE, findings);
  if (!bytes) throw new UserError(`${path}: ${findings.list()[0].message}`);
  return splitLines(decodeText(bytes))
    // As in git, only spaces at the end are dropped, and a backslash keeps one.
    .map((line) => /^(?:\\.?|[^\\ ]| +(?=[^ ]))*/s.exec(line)?.[0] ?? "")
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => ({ glob: new Glob(line.replace(/^!/, "")), negated: line[0] === "!", prefix }));
}

/** The rules of the folders above, up to the root of the repository. */
export function inheritedRules(folder: string): IgnoreRule[] {
  const start = paths().resolve(folder);
  const rules: IgnoreRule[] = [];
  for (let inner = start; paths().dirname(inner) !== inner; inner = paths().dirname(inner)) {
    const outer = paths().dirname(inner);
    if (exists(paths().join(inner, ".git")) || !mayRead(outer)) break;
    if (!exists(paths().join(outer, IGNORE_FILE))) continue;
    rules.unshift(
      ...readIgnoreFile(outer, `${paths().relative(outer, start).replaceAll(paths().sep, "/")}/`),
    );
  }
  return rules;
}

/** The last rule that matches decides. */
export function isIgnored(rules: readonly IgnoreRule[], name: string): boolean {
  return rules.findLast(({ glob, prefix }) => glob.matches(prefix + name))?.negated === false;
}

/** Whether a search from the root of the repository would leave out this file or folder. */
export function isIgnoredPath(path: string): boolean {
  const whole = paths().resolve(path);
  const folder = paths().dirname(whole);
  if (folder === whole || exists(paths().join(whole, ".git")) || !mayRead(folder)) return false;
  const own = exists(paths().join(folder, IGNORE_FILE)) ? readIgnoreFile(folder) : [];
  const name = paths().basename(whole) + (isFolder(whole) ? "/" : "");
  return isIgnored([...inheritedRules(folder), ...own], name) || isIgnoredPath(folder);
}
