import { basename, dirname, join, posix, relative } from "node:path";
import { isSameBytes } from "../../../core/bytes.ts";
import { LIMITS } from "../../../core/limits.ts";
import { ignoringFailure, UserError } from "../../../core/user_error.ts";
import { bytesIn, DOCUMENT, type HandedFile } from "../../../system/classroom/download.ts";
import { displayPath, exists, isFolder } from "../../../system/paths.ts";
import { reasonOf } from "../../../system/read_file.ts";
import { searchFolders } from "../../../system/walk.ts";

/**
 * Lays a hand-in out as the teacher's `commands` and `supplied` files expect it. `unused` names the
 * files that have no place in that, and `rivals` tells of other versions of those that are tested.
 */
export function layOut(
  files: readonly HandedFile[],
  commands: readonly string[],
  supplied: readonly string[],
): { placed: HandedFile[]; unused: string[]; rivals: string[] } {
  const words = commands.flatMap((text) => text.match(/[\p{L}\d_*./-]+/gu) ?? [])
    .map((word) => word.replace(/^\.\//, ""));
  // A platform renames a second upload, as `Main-1.java`. It gets its first name back, unless another
  // file has that name or the teacher's command uses the new one.
  const uploads = Map.groupBy(files, ({ path, firstPath = path }) => firstPath);
  const renamed = [...uploads].flatMap(([path, all]) =>
    all.length === 1 && !words.includes(all[0].path) ? { ...all[0], path } : all
  );
  const wanted = [
    ...supplied.filter((path) => path.includes("/")).map((path) =>
      path.replace(/[^/.]+(?=[^/]*$)/, "*")
    ),
    ...words.filter((word) => /[\w*]\.\w+$|\w\/\w/.test(word) && !supplied.includes(word)),
  ];
  const paths = renamed.map(({ path }) => path);
  const root = wanted.map((glob) => rootFor(glob, paths)).find((one) => one !== undefined) ??
    commonRoot(paths, words);

  // A file beside a zip is later work than its namesake in there.
  const depthOf = ({ file }: HandedFile): number => file.split(/\.zip\//i).length;
  const inner = renamed.filter(({ path }) => path.startsWith(root));
  const kept = new Map(
    inner.toSorted((a, b) => depthOf(b) - depthOf(a)).map((one) => [one.path, one]),
  );
  const code = [...kept.values()].filter(({ path }) => !DOCUMENT.test(path));
  const named = code.filter(({ path }) => wanted.some((glob) => rootFor(glob, [path]) === root));
  const versions = Map.groupBy(renamed, ({ path }) => unnumbered(path));
  const topLevel = code.filter(({ path }) => !path.includes("/", root.length));
  const rivals = (named.length > 0 ? named : topLevel).flatMap((tested) =>
    (versions.get(unnumbered(tested.path)) ?? [])
      .filter((other) => !named.includes(other) && !isSameContent(other, tested))
      .map(({ path }) =>
        path === tested.path
          ? `${tested.path} was tested, and not its other version in a zip`
          : `${tested.path} was tested, and not the other version ${path}`
      )
  );
  return {
    rivals,
    placed: [...kept.values()].map((one) => ({ ...one, path: one.path.slice(root.length) })),
    unused: renamed.filter((one) => kept.get(one.path) !== one).map(({ path }) =>
      `${path} (${kept.has(path) ? "a second copy" : `outside ${root}`})`
    ),
  };
}

/** A file's name without its folder, or the number that a browser or a platform gives a copy. */
function unnumbered(path: string): string {
  return posix.basename(path).replace(/( ?\(\d+\)|-\d+)(?=\.\w+$)/, "");
}

function isSameContent(...files: [HandedFile, HandedFile]): boolean {
  const [a, b] = files.map((file) => bytesIn(file, LIMITS.handInBytes));
  return a instanceof Uint8Array && b instanceof Uint8Array && isSameBytes(a, b);
}

/** The highest folder from which a path, in which `*` is any name, leads to a file. */
function rootFor(glob: string, paths: readonly string[]): string | undefined {
  const pattern = new RegExp(`^(.*/)?${glob.replaceAll(".", "\\.").replace(/\*+/g, "[^/]*")}$`);
  const roots = paths.map((path) => pattern.exec(path)).filter((match) => match !== null)
    .map(([, root = ""]) => root);
  return roots.sort((a, b) => a.split("/").length - b.split("/").length)[0];
}

/** The folder around all the code, down to one that the teacher names. */
function commonRoot(paths: readonly string[], words: readonly string[]): string {
  const code = paths.filter((path) => !DOCUMENT.test(path));
  let root = "";
  for (const step of code[0]?.split("/").slice(0, -1) ?? []) {
    const isNamed = words.some((word) => word.split("/")[0] === step);
    if (isNamed || !code.every((path) => path.startsWith(`${root}${step}/`))) break;
    root += `${step}/`;
  }
  return root;
}

/** A zip does not keep the right to run a file, so every file gets it. */
const MODE = 0o700;

/** The teacher's files. A folder stands for the files in it. */
export async function readSupplied(path: string): Promise<HandedFile[]> {
  if (!exists(path)) throw new UserError(`\`--with\` names ${path}, which does not exist`);
  if (!isFolder(path)) return [{ path: basename(path), file: path }];
  const { files } = await searchFolders([path], { include: [], exclude: [] });
  return files.map((file) => ({ path: displayPath(relative(path, file)), file }));
}

/** A folder that lasts for one student's test. */
export class Scratch implements Disposable {
  readonly path: string = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "dozo-" }));

  constructor() {
    globalThis.addEventListener("unload", this[Symbol.dispose]);
  }

  /** Copies files in, each over what is there. Returns those that it could not, with the reason. */
  fill(files: readonly HandedFile[]): string[] {
    return files.flatMap((file) => {
      const bytes = bytesIn(file, LIMITS.handInBytes);
      if ("failure" in bytes) {
        return `${file.path} (${"reason" in bytes ? bytes.reason : "it is too large"})`;
      }
      try {
        const target = join(this.path, file.path);
        Deno.mkdirSync(dirname(target), { recursive: true });
        if (isFolder(target)) Deno.removeSync(target, { recursive: true });
        Deno.writeFileSync(target, bytes, { mode: MODE });
        return [];
      } catch (error) {
        return `${file.path} (${reasonOf(error)})`;
      }
    });
  }

  readonly [Symbol.dispose] = (): void => {
    globalThis.removeEventListener("unload", this[Symbol.dispose]);
    // The student's code may have locked or removed it, which must not stop the class.
    ignoringFailure(() => Deno.removeSync(this.path, { recursive: true }));
  };
}
