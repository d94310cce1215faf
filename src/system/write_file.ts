import { dirname, join, resolve } from "node:path";
import { bytesOf, isSameBytes } from "../core/bytes.ts";
import { type Finding, findingOf, WHOLE_FILE } from "../core/finding.ts";
import { LIMITS, MEBIBYTE } from "../core/limits.ts";
import { catching, ignoringFailure, UserError } from "../core/user_error.ts";
import { formatOf, sizeLimitOf } from "../engine/read.ts";
import { OPERATION_RULES } from "../engine/rules.ts";
import type { Script } from "../formats/script/outline.ts";
import { asUtf8, encodeLike } from "../formats/text/encoding.ts";
import { exists, isFolder, statOf } from "./paths.ts";
import { piecesOf, readPlainFile, reasonOf } from "./read_file.ts";
import { writeAll } from "./streams.ts";

/** A file that could not be written. */
export class WriteError extends UserError {
  constructor(path: string, reason: string, help = "check its permissions and the free space") {
    super(`cannot write ${path}: ${reason}`, help);
  }

  get finding(): Finding {
    const { message, help = "" } = this;
    return findingOf(OPERATION_RULES.unwritable, { message, help, place: WHOLE_FILE });
  }
}

/** Where a long text goes, a piece at a time. */
export interface Sink extends Disposable {
  write(piece: string | Uint8Array): void;
  /** Ends the text. `start` goes before it all, where that can still be done. */
  finish(start?: string): void;
}

/** Text stays in memory up to this size. A longer one is synced each time it grows by as much. */
const HELD_BYTES = 4 * MEBIBYTE;

/**
 * Replaces a file so that a kill or a full disk leaves either all of the old or all of the new. Its
 * other hard links keep the old.
 */
export class Replacement implements Sink {
  readonly #path: string;
  readonly #held: Uint8Array[] = [];
  #unsynced = 0;
  #temporary?: Temporary;
  #isSyncing = false;

  constructor(path: string) {
    this.#path = path;
  }

  write(piece: string | Uint8Array): void {
    this.#held.push(bytesOf(piece));
    const isDue = (this.#unsynced += piece.length) >= HELD_BYTES;
    if (!isDue && !this.#temporary) return;
    this.#attempt(({ file }) => {
      if (!isDue || this.#isSyncing) return;
      this.#unsynced = 0;
      // In the background, so that the last sync has little left. That one reports a failure.
      this.#isSyncing = true;
      file.syncData().then(() => this.#isSyncing = false, () => {});
    });
  }

  finish(start = "", putInPlace: Placer = Deno.renameSync): void {
    if (start && this.#temporary) return this.#attempt(({ file }) => this.#copy(start, file));
    this.#held.unshift(bytesOf(start));
    this.#attempt(({ file, path, target, old }) => {
      file.syncSync();
      if (old && Deno.build.os !== "windows") copyOwnerAndMode(old, path);
      putInPlace(path, target);
    });
  }

  readonly [Symbol.dispose] = (): void => {
    globalThis.removeEventListener("unload", this[Symbol.dispose]);
    if (!this.#temporary) return;
    this.#temporary.file.close();
    removeIfThere(this.#temporary.path);
  };

  #copy(start: string, file: Deno.FsFile): void {
    using whole = new Replacement(this.#path);
    whole.write(start);
    file.seekSync(0, Deno.SeekMode.Start);
    for (const piece of piecesOf(file)) whole.write(piece);
    whole.finish();
  }

  /** Writes what is held to the temporary file and runs `step`. Failures become `WriteError`s. */
  #attempt(step: (temporary: Temporary) => void): void {
    try {
      const temporary = this.#temporary ??= openTemporary(this.#path);
      globalThis.addEventListener("unload", this[Symbol.dispose]);
      for (const piece of this.#held.splice(0)) writeAll(temporary.file, piece);
      step(temporary);
    } catch (error) {
      throw error instanceof WriteError ? error : new WriteError(this.#path, reasonOf(error));
    }
  }
}

type Placer = (temporary: string, target: string) => void;

interface Temporary {
  readonly file: Deno.FsFile;
  readonly path: string;
  readonly target: string;
  readonly old?: Deno.FileInfo;
}

function openTemporary(name: string): Temporary {
  const old = statOf(name);
  if (old && !old.isFile) throw new Error("it is not a plain file");
  if (old?.mode && (old.mode & 0o222) === 0) throw new Error("it is read-only");
  // Replacing a symbolic link itself would cut it off from its file.
  const target = old ? Deno.realPathSync(name) : targetOfLink(name);
  Deno.mkdirSync(dirname(target), { recursive: true });
  const path = join(dirname(target), `.dozo-${crypto.randomUUID()}.tmp`);
  const options = { read: true, write: true, createNew: true, mode: old?.mode ?? 0o666 };
  return { file: Deno.openSync(path, options), path, target, old };
}

export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  putInPlace?: Placer,
): void {
  using replacement = new Replacement(path);
  replacement.write(content);
  replacement.finish("", putInPlace);
}

/** Fails now if the path could not be written later, and changes nothing but to make its folder. */
export function checkWritable(path: string): void {
  writeAtomically(path, "", () => {});
}

/** Writes `a.txt`, or if that is taken `a-2.txt`, `a-3.txt` and so on. Returns the name it used. */
export function writeUnderFreeName(path: string, content: string): string {
  for (let number = 1;; number++) {
    const name = number === 1 ? path : path.replace(/(\.[^./\\]*)?$/, `-${number}$1`);
    // Unlike `exists`, this sees a broken link. If it cannot be looked at, writing will say why.
    let isFree = !ignoringFailure(() => Deno.lstatSync(name));
    if (!isFree) continue;
    writeAtomically(name, content, (temporary, target) => {
      try {
        // Unlike a rename, a link fails if another program has made the file meanwhile.
        Deno.linkSync(temporary, target);
      } catch (error) {
        if (error instanceof Deno.errors.AlreadyExists) isFree = false;
        else Deno.renameSync(temporary, target); // This file system has no links.
      }
    });
    if (isFree) return name;
  }
}

function copyOwnerAndMode({ uid, gid, mode }: Deno.FileInfo, path: string): void {
  // Only root may give a file away. Anyone else's rewrite becomes their own, as in an editor.
  ignoringFailure(() => Deno.chownSync(path, uid, gid));
  if (mode) Deno.chmodSync(path, mode & 0o7777);
}

/** Follows any links, even broken ones. They must be no loop, which `statOf` would have refused. */
export function targetOfLink(link: string): string {
  try {
    const folder = Deno.realPathSync(dirname(link));
    return targetOfLink(resolve(folder, Deno.readLinkSync(link)));
  } catch {
    return link; // It is no link, so it is the end.
  }
}

/** A file that cannot be removed stays as a leftover that nothing reads. */
export function removeIfThere(path: string): void {
  ignoringFailure(() => Deno.removeSync(path));
}

/**
 * Locks the folder that really holds a file, whichever link leads to it. The lock ends with the
 * process, so a kill leaves none behind.
 */
export function lockFolderOf(path: string): Deno.FsFile | undefined {
  let file: Deno.FsFile | undefined;
  try {
    const folder = dirname(exists(path) ? Deno.realPathSync(path) : targetOfLink(path));
    Deno.mkdirSync(folder, { recursive: true });
    file = Deno.openSync(folder);
    file.lockSync(true);
  } catch {
    // Not every system can lock a folder. Callers still check that the file has not changed.
  }
  return file;
}

/** Makes a rename in the folder outlast a power cut. */
export function syncFolder(folder: string): void {
  // Not every system can open a folder. Those that cannot keep a rename by themselves.
  using file = ignoringFailure(() => Deno.openSync(folder));
  ignoringFailure(() => file?.syncSync());
}

export type NewFile = { readonly path: string; readonly text: string };

/** Writes files into a folder, but none if any is already there with other content. */
export function writeNewFiles(folder: string, files: readonly NewFile[], help: string): void {
  if (folder === "" || (exists(folder) && !isFolder(folder))) {
    throw new UserError(`${folder || "an empty path"} is not a folder`, help);
  }
  const taken = files.find(({ path, text }) => {
    const bytes = bytesOf(text);
    const old = exists(path) && readPlainFile(path, bytes.length);
    return old && !(old instanceof Uint8Array && isSameBytes(old, bytes));
  });
  if (taken) throw new UserError(`${taken.path} is there with other content`, help);
  for (const { path, text } of files) writeAtomically(path, text);
}

/**
 * Changes a text file, and keeps its encoding. `change` gets the text as it is now, under a lock,
 * so that neither an edit made meanwhile nor another job's change is lost. Returns whether it
 * wrote.
 */
export function rewriteText(path: string, change: (bytes: Uint8Array) => Uint8Array): boolean {
  using _lock = lockFolderOf(path);
  const original = readPlainFile(path, sizeLimitOf(path));
  if (!(original instanceof Uint8Array)) throw changedMeanwhile(path);
  const bytes = asUtf8(original);
  if (!isSameBytes(encodeLike(original, bytes), original)) {
    throw new WriteError(path, "its UTF-16 is damaged", "save it as UTF-8");
  }
  const changed = change(bytes);
  if (isSameBytes(changed, bytes)) return false;
  const encoded = encodeLike(original, changed);
  const limit = formatOf(bytes, path)?.maxBytes ?? LIMITS.scriptBytes;
  if (encoded.length > limit) {
    throw new WriteError(
      path,
      `it would be larger than ${limit / MEBIBYTE} MiB, and could not be read again`,
      "split it, or shorten it",
    );
  }
  writeAtomically(path, encoded);
  return true;
}

/** Writes a file of a batch, where a failure must not stop the rest, and returns the error if any. */
export function writeErrors(write: () => unknown): Finding[] {
  const failure = catching(WriteError, write);
  return failure instanceof WriteError ? [failure.finding] : [];
}

export function changedMeanwhile(path: string): WriteError {
  return new WriteError(path, "it has changed since it was read", "run this again");
}

/** Gives a script's file new text, unless the file has changed since the script was read. */
export function replaceScript({ file = "", source }: Script, bytes: Uint8Array): boolean {
  return rewriteText(file, (now) => {
    if (isSameBytes(now, source.bytes)) return bytes;
    throw changedMeanwhile(file);
  });
}
