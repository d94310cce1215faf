import { basename, dirname, extname, join, normalize } from "node:path";
import type { Arguments } from "../../cli/arguments.ts";
import { openOutput, refuseInputs } from "../../cli/output.ts";
import { bytesOf, decodeText } from "../../core/bytes.ts";
import { MEBIBYTE } from "../../core/limits.ts";
import { UserError } from "../../core/user_error.ts";
import { counted, firstFew, listed, quoted } from "../../core/words.ts";
import { duplicateKey } from "../../engine/identity.ts";
import { isLevelName } from "../../engine/read.ts";
import { isAuthored } from "../../formats/script/outline.ts";
import { exitOnSignals } from "../../system/environment.ts";
import { Pack } from "../../system/pack.ts";
import {
  displayPath,
  exists,
  infoOf,
  isFolder,
  isSameFile,
  isSpecial,
  namesIn,
} from "../../system/paths.ts";
import { reasonOf } from "../../system/read_file.ts";
import { syncFolder, targetOfLink, WriteError } from "../../system/write_file.ts";
import type { Copy } from "./copy.ts";
import { fileTarget, FOLDER, FORMS, type Losses, numbered, ownFiles } from "./target.ts";

/** Where the copies go. Nothing there changes before `finish`, which may return a remark. */
export interface Output extends Disposable {
  add(copy: Copy): void;
  finish(): string | undefined;
}

const PIECE_LENGTH = 32_768;
const NAME_A_TARGET = `end the name in ${
  listed(FORMS.map((form) => form === FOLDER ? "`/` for a folder" : `\`.${form}\``))
}`;

/** Checks the `--output` target before any work is done. */
export async function openTarget(
  args: Arguments,
  inputs: readonly string[],
  losses: Losses,
): Promise<Output> {
  const path = args.text("output");
  if (!path) throw new UserError("`--output` is missing", `add it, and ${NAME_A_TARGET}`);
  const isForced = args.has("force");
  if (/[/\\]$/.test(path) || isFolder(path)) return openFolder(path, inputs, isForced, losses);
  const form = extname(path).slice(1).toLowerCase();
  if (!FORMS.includes(form) || form === FOLDER) {
    throw new UserError(`the name ${quoted(path)} does not say which form to write`, NAME_A_TARGET);
  }
  await refuseInputs(path, inputs);
  if (infoOf(path)?.isFile && !isForced) throw isThere(`${path} is there already`);
  const sink = await openOutput(path);
  const target = fileTarget(form, new Set(inputs).size > 1, losses);
  let [pending, bytes] = ["", 0];
  const flush = (): void => {
    const piece = bytesOf(pending);
    sink.write(piece);
    [pending, bytes] = ["", bytes + piece.length];
  };
  return {
    add(copy) {
      if ((pending += target.add(copy)).length > PIECE_LENGTH) flush();
    },
    finish() {
      const [head, tail] = target.finish();
      pending += tail;
      flush();
      if (bytes + bytesOf(head).length > target.maxBytes) {
        const most = target.maxBytes / MEBIBYTE;
        const reason = `it would be over ${most} MiB, which is more than dozo reads`;
        throw new WriteError(path, reason, "write fewer levels at a time, as with `FILE#1-1000`");
      }
      return void sink.finish(head);
    },
    [Symbol.dispose]: () => sink[Symbol.dispose](),
  };
}

function isThere(message: string): UserError {
  return new UserError(message, "name another target, or add `--force` to replace it");
}

/** Writes to a hidden folder first, so that an old pack stays until the new one is whole. */
function openFolder(
  path: string,
  inputs: readonly string[],
  isForced: boolean,
  losses: Losses,
): Output {
  if (exists(normalize(`${path}/.`)) && !isFolder(path)) {
    throw new UserError(`${path} is not a folder`, NAME_A_TARGET);
  }
  const old = namesIn(path).filter((name) => !name.startsWith("."));
  const isInside = (input: string): boolean =>
    exists(input) && [input, targetOfLink(input)].some((file) => isSameFile(dirname(file), path));
  const input = inputs.find(isInside);
  if (input) {
    const message = `\`--output\` cannot be ${path}, which holds the input ${input}`;
    throw new UserError(message, "name another folder");
  }
  if (old.length > 0 && !isForced) throw isThere(`${path} is not empty`);

  const scratch = join(path, `.dozo-${crypto.randomUUID()}.tmp`);
  const removeScratch = (): void => {
    if (isFolder(scratch)) Deno.removeSync(scratch, { recursive: true });
  };
  exitOnSignals();
  globalThis.addEventListener("unload", removeScratch);
  /** The new pack's levels, by `duplicateKey`, and the text of its files. */
  const held = new Set<string>();
  let count = 0;
  return {
    add(copy) {
      count++;
      if (old.length > 0) held.add(duplicateKey(copy));
      writingTo(path, () => {
        if (count === 1) Deno.mkdirSync(scratch, { recursive: true });
        for (const { name, text } of ownFiles(copy, losses)) {
          Deno.writeTextFileSync(join(scratch, count + name), text);
          if (old.length > 0) held.add(text);
        }
      });
    },
    finish() {
      const left = new Set(old);
      const pack = new Pack();
      const superseded = old.flatMap((name) => supersededFiles(pack, join(path, name), held));
      writingTo(path, () => {
        for (const name of namesIn(scratch)) {
          const final = numbered(name.replace(/^\d+/, ""), parseInt(name), count);
          Deno.renameSync(join(scratch, name), join(path, final));
          left.delete(final);
        }
        syncFolder(path);
        for (const name of superseded) if (left.delete(name)) Deno.removeSync(join(path, name));
      });
      const replaced = old.length - left.size;
      return [
        replaced > 0 && `Replaced ${counted(replaced, "file")} of the old pack`,
        left.size > 0 && `Kept ${firstFew([...left].sort())}, which the new pack does not hold`,
      ].filter(Boolean).join(". ") || undefined;
    },
    [Symbol.dispose]: removeScratch,
  };
}

/** The names of a numbered level file and its scripts, if all that is in them is `held`. */
function supersededFiles(pack: Pack, file: string, held: ReadonlySet<string>): string[] {
  const [name, path] = [basename(file), displayPath(file)];
  if (!/^\d+[-.]/.test(name) || !isLevelName(name) || isSpecial(path)) return [];
  const levels = pack.levelsIn(path);
  const scripts = levels.flatMap(({ scripts }) => scripts).filter(({ file }) => file);
  const isHeld = levels.every(({ level }) => level && held.has(duplicateKey(level))) &&
    scripts.every((script) => !isAuthored(script) || held.has(decodeText(script.source.bytes)));
  return isHeld ? [name, ...scripts.map(({ file = "" }) => basename(file))] : [];
}

function writingTo(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new WriteError(path, reasonOf(error));
  }
}
