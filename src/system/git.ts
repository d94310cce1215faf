// A commit's files, through the `git` program. Nothing here changes the repository.

import { bytesOf, decodeText } from "../core/bytes.ts";
import { UserError } from "../core/user_error.ts";
import { quoted } from "../core/words.ts";
import { sizeLimitOf } from "../engine/read.ts";
import { splitLines } from "../formats/text/characters.ts";
import type { Content } from "../formats/text/encoding.ts";
import { LF } from "../formats/text/source.ts";
import { displayPath, isSpecial } from "./paths.ts";
import { readFile, reasonOf } from "./read_file.ts";

const TREE_ENTRY = /(\d+) blob (\w+) +(\S+)\t([^\0]+)\0/g;

const ENV = {
  // In a partial clone, git would otherwise ask the network for a file that it lacks.
  GIT_NO_LAZY_FETCH: "1",
  // With the right to run only git, Deno passes on no variable that loads a library.
  LD_LIBRARY_PATH: "",
  LD_PRELOAD: "",
  DYLD_LIBRARY_PATH: "",
  DYLD_FALLBACK_LIBRARY_PATH: "",
};

/** @throws {UserError} with git's own message and `help`, if it fails. */
async function git(args: string[], help: string, input = ""): Promise<Uint8Array> {
  let child: Deno.ChildProcess;
  try {
    const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    child = new Deno.Command("git", { args, env: ENV, ...pipes }).spawn();
  } catch (error) {
    const isMissing = error instanceof Deno.errors.NotFound || /run access/.test(String(error));
    throw new UserError(
      `cannot start git: ${isMissing ? "it is not on the PATH" : reasonOf(error)}`,
      "install git, or compare two folders with `dozo diff OLD NEW`",
    );
  }
  // A git that fails does not read its input.
  ReadableStream.from([bytesOf(input)]).pipeTo(child.stdin).catch(() => {});
  const { success, stdout, stderr } = await child.output();
  if (success) return stdout;
  throw new UserError(
    splitLines(decodeText(stderr))[0].replace(/^fatal/, "git") || `git ${args[0]} found nothing`,
    help,
  );
}

/** The id of the commit that a name stands for. `A...B` is where the checked-out `B` left `A`. */
async function findCommit(name: string): Promise<string> {
  const [, left, right] = /^(.+)\.\.\.(.*)$/.exec(name) ?? [];
  if (left) {
    if (right && await findCommit(right) !== await findCommit("HEAD")) {
      throw new UserError(
        `\`--base\` compares the files as they are now, and ${quoted(right)} is not checked out`,
        `check it out, or give \`${left}...HEAD\``,
      );
    }
    const help = "check both names; a shallow clone must first fetch their history";
    return decodeText(await git(["merge-base", "--", left, "HEAD"], help)).trim();
  }
  // On standard input, no name can be taken for an option.
  const question = `${name.replace(/[\r\n]/g, " ")}^{commit}\n`;
  const found = await git(["cat-file", "--batch-check"], "check the commit's name", question);
  const [, commit] = /^(\w+) commit \d+\n$/.exec(decodeText(found)) ?? [];
  if (commit) return commit;
  throw new UserError(
    `this repository has no commit ${quoted(name)}`,
    name.includes("..")
      ? "name one commit, as in `main`, or use three dots, as in `main...HEAD`"
      : "check its name; a shallow clone must first fetch it",
  );
}

/** The files that a commit has below some folders, by their paths from the working folder. */
export async function readCommit(
  name: string,
  folders: readonly string[],
  isWanted: (path: string) => boolean,
): Promise<Map<string, Content>> {
  await git(
    ["rev-parse", "--git-dir"],
    "`--base` works inside a git repository; `dozo diff OLD NEW` works anywhere",
  );
  const commit = await findCommit(name);
  const listing = await git(
    ["--literal-pathspecs", "ls-tree", "-r", "-z", "-l", commit, "--", ...folders],
    "name paths within this repository",
  );
  const files = new Map<string, Content>();
  const blobs: { path: string; id: string; size: number }[] = [];
  for (const [, mode, id, size, written] of decodeText(listing).matchAll(TREE_ENTRY)) {
    const path = displayPath(written), limit = sizeLimitOf(path);
    if (!isWanted(path)) continue;
    // A link counts as the file that it leads to now, which is compared under its own name.
    if (mode === "120000") files.set(path, isSpecial(path) ? "" : readFile(path, limit));
    else if (Number(size) > limit) files.set(path, { failure: "too-large" });
    else blobs.push({ path, id, size: Number(size) });
  }
  const bytes = await git(
    ["cat-file", "--batch"],
    "fetch the commit's files",
    blobs.map(({ id }) => `${id}\n`).join(""),
  );
  let offset = 0;
  for (const { path, size } of blobs) {
    if (Number.isNaN(size)) {
      throw new UserError(
        `this clone lacks ${path} as it was in ${name}`,
        "fetch the commit with its files",
      );
    }
    // Each file comes as a line that names it, its bytes, and a line end.
    offset = bytes.indexOf(LF, offset) + 1 + size + 1;
    files.set(path, bytes.subarray(offset - 1 - size, offset - 1));
  }
  return files;
}
