import { bytesOf } from "../core/bytes.ts";
import { UserError } from "../core/user_error.ts";
import { reasonOf } from "./errors.ts";
import { paths } from "./paths.ts";
import { statOf } from "./read_file.ts";
import { writeAll } from "./streams.ts";

/** A file that could not be written. */
export class WriteError extends UserError {
  constructor(path: string, reason: string, help = "check its permissions and the free space") {
    super(`cannot write ${path}: ${reason}`, help);
  }
}

/** Replaces a file so that a kill or a full disk leaves either all of the old or all of the new. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  viaTemporaryFile(path, content, Deno.renameSync);
}

/** Writes a file only where none is. Returns whether it did. */
function writeNew(path: string, content: string | Uint8Array): boolean {
  if (isTaken(path)) return false;
  let written = true;
  viaTemporaryFile(path, content, (temporary, target) => {
    try {
      // Unlike a rename, a link fails if another program has made the file meanwhile.
      Deno.linkSync(temporary, target);
    } catch (error) {
      if (error instanceof Deno.errors.AlreadyExists) written = false;
      else Deno.renameSync(temporary, target); // This file system has no links.
    }
  });
  return written;
}

function isTaken(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false; // If it cannot even be looked at, writing will say why.
  }
}

/** Writes `a.txt`, or if that is taken `a-2.txt`, `a-3.txt` and so on. Returns the name it used. */
export function writeUnderFreeName(path: string, content: string): string {
  for (let number = 1;; number++) {
    const name = number === 1 ? path : path.replace(/(\.[^./\\]*)?$/, `-${number}$1`);
    if (writeNew(name, content)) return name;
  }
}

function viaTemporaryFile(
  path: string,
  content: string | Uint8Array,
  putInPlace: (temporary: string, target: string) => void,
): void {
  let temporary: string | undefined;
  try {
    const old = statOf(path);
    if (old && !old.isFile) throw new Error("it is not a plain file");
    if (old?.mode && (old.mode & 0o222) === 0) throw new Error("it is read-only");
    // Replacing a symbolic link itself would cut it off from its file.
    const target = old ? Deno.realPathSync(path) : isTaken(path) ? targetOfLink(path) : path;
    Deno.mkdirSync(paths().dirname(target), { recursive: true });
    temporary = paths().join(paths().dirname(target), `.dozo-${crypto.randomUUID()}.tmp`);
    const file = Deno.openSync(temporary, {
      write: true,
      createNew: true,
      mode: old?.mode ?? 0o666,
    });
    try {
      writeAll(file, bytesOf(content));
      file.syncSync();
    } finally {
      file.close();
    }
    if (old?.mode && Deno.build.os !== "windows") Deno.chmodSync(temporary, old.mode & 0o7777);
    putInPlace(temporary, target);
  } catch (error) {
    throw new WriteError(path, reasonOf(error));
  } finally {
    if (temporary !== undefined) removeIfThere(temporary);
  }
}

function targetOfLink(link: string): string {
  return paths().resolve(paths().dirname(link), Deno.readLinkSync(link));
}

export function removeIfThere(path: string): void {
  try {
    Deno.removeSync(path);
  } catch {
    // It is gone already, or it stays as a leftover that nothing reads.
  }
}

/** Opens a report's file at once, so that a bad path fails before the work, and fills it later. */
export function openForLater(path: string): (pieces: readonly string[]) => void {
  const attempt = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      throw new WriteError(path, reasonOf(error));
    }
  };
  const file = attempt(() => {
    Deno.mkdirSync(paths().dirname(path), { recursive: true });
    return Deno.openSync(path, { write: true, create: true });
  });
  return (pieces) =>
    attempt(() => {
      if (file.statSync().isFile) file.truncateSync();
      for (const piece of pieces) writeAll(file, bytesOf(piece));
      file.close();
    });
}

/** The lock ends with the process, so a kill leaves none behind. */
export function lockFolder(folder: string): Deno.FsFile | undefined {
  let file: Deno.FsFile | undefined;
  try {
    Deno.mkdirSync(folder, { recursive: true });
    file = Deno.openSync(folder);
    file.lockSync(true);
  } catch {
    // Not every system can lock a folder. The comparison then has a short window, but still holds.
  }
  return file;
}
