import { basename, dirname, isAbsolute, join, normalize, relative, resolve, sep } from "node:path";
import { remembering } from "../core/remembering.ts";
import { ignoringFailure } from "../core/user_error.ts";

/** A path as reports show it: tidy, and with `/` on every platform. */
export function displayPath(path: string): string {
  return normalize(path).replaceAll(sep, "/");
}

/** Whether two paths name the same place, links aside. */
export function isSamePath(a: string, b: string): boolean {
  return resolve(a) === resolve(b);
}

/** Whether a path is a folder itself or lies below it, links aside. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** A folder and those above it, up to the root of its repository, or as far as may be read. */
export function foldersUpToRepository(folder: string): string[] {
  const path = resolve(folder);
  if (Deno.permissions.querySync({ name: "read", path }).state !== "granted") return [];
  const isTop = exists(join(path, ".git")) || dirname(path) === path;
  return [path, ...isTop ? [] : foldersUpToRepository(dirname(path))];
}

function repositoryRoot(folder: string): string | undefined {
  return foldersUpToRepository(folder).find((above) => exists(join(above, ".git")));
}

/** Gives each file's path as a CI service knows it: from the root of its repository, if any. */
export function fromRepositoryRoot(): (file: string) => string {
  const own = repositoryRoot(".");
  const locate = remembering((folder: string): string | undefined => {
    if (own && isWithin(own, folder)) return relative(own, folder);
    const real = Deno.realPathSync(folder);
    const root = own && isWithin(own, real) ? own : repositoryRoot(real);
    return root && relative(root, real);
  });
  return (file) => {
    // Piped text has a name, but no file.
    if (!infoOf(file)?.isFile || /^\/(dev|proc)\//.test(file)) return file;
    const way = locate(dirname(file));
    return way === undefined ? file : displayPath(join(way, basename(file)));
  };
}

/**
 * The paths that one with `*` or `?` stands for, as a Unix shell gives them. cmd and PowerShell
 * leave that to the program. A path that exists, or that matches nothing, stays as it is.
 */
export function expandWildcards(path: string): string[] {
  if (!/[*?]/.test(path) || infoOf(path)) return [path];
  const [, folder, step, rest] = /^([^*?]*\/|)([^/]*)(.*)$/s.exec(path.replaceAll(sep, "/")) ?? [];
  const source = step.replace(/[^\w*?]/g, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`)
    .replace(/\*+/g, ".*").replaceAll("?", ".");
  const pattern = new RegExp(`^(?!\\.)${source}$`, Deno.build.os === "windows" ? "isu" : "su");
  const found = namesIn(folder || ".").filter((name) => pattern.test(name)).sort()
    .flatMap((name) => expandWildcards(folder + name + rest)).filter(infoOf);
  return found.length > 0 ? found : [path];
}

/** Empty for a folder that cannot be listed. */
export function entriesIn(folder: string): Deno.DirEntry[] {
  return ignoringFailure(() => [...Deno.readDirSync(folder)]) ?? [];
}

export function namesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name);
}

/** `undefined` where nothing is at the path. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    const { NotFound, NotADirectory } = Deno.errors;
    if (!(error instanceof NotFound || error instanceof NotADirectory)) throw error;
  }
}

/** Whether anything may be at the path. What cannot be looked at is reported when it is used. */
export function exists(path: string): boolean {
  try {
    return statOf(path) !== undefined;
  } catch {
    return true;
  }
}

/** `undefined` on any failure, since reading the file will report the reason. */
export function infoOf(path: string): Deno.FileInfo | undefined {
  return ignoringFailure(() => Deno.statSync(path));
}

/** Whether the path holds a folder, a pipe or a device. */
export function isSpecial(path: string): boolean {
  return infoOf(path)?.isFile === false;
}

/** Whether a plain file may be at the path. Reading a pipe could wait for ever. */
export function mayBeFile(path: string): boolean {
  return exists(path) && !isSpecial(path);
}

export function isFolder(path: string): boolean {
  return infoOf(path)?.isDirectory === true;
}

/** Whether two paths lead to one file, through links of either kind or by another spelling. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [infoOf(a), infoOf(b)];
  if (!first || !second) return false;
  if (first.ino) return first.ino === second.ino && first.dev === second.dev;
  return Deno.realPathSync(a) === Deno.realPathSync(b);
}
