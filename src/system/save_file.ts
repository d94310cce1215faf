import { basename, dirname, isAbsolute, join } from "node:path";
import { bytesOf, decodeText } from "../core/bytes.ts";
import { MEBIBYTE } from "../core/limits.ts";
import { catching, EXIT_FAILED, UserError } from "../core/user_error.ts";
import { decodeSave, encodeSave, SaveFault, type SaveFormat } from "../engine/saves.ts";
import { variable } from "./environment.ts";
import { exists, infoOf, isSpecial, namesIn } from "./paths.ts";
import { readFile } from "./read_file.ts";
import {
  lockFolderOf,
  removeIfThere,
  syncFolder,
  writeAtomically,
  WriteError,
  writeUnderFreeName,
} from "./write_file.ts";

const LARGEST_SAVE = 256 * MEBIBYTE;

/** A save that cannot be opened. It is left as it is. */
export class DamagedSave extends UserError {
  constructor(path: string, reason: string) {
    const help = "it is left as it is; move it away, or use another `--save`";
    super(`the save ${path} ${reason}`, help, EXIT_FAILED);
  }
}

/** A place in the user's data folder. */
export function dataPath(...parts: string[]): string {
  const chosen = variable("XDG_DATA_HOME");
  if (chosen && isAbsolute(chosen)) return join(chosen, "dozo", ...parts);
  const { os } = Deno.build;
  const home = variable(os === "windows" ? "APPDATA" : "HOME");
  if (!home) throw new UserError("there is no data folder for saves", "set XDG_DATA_HOME");
  if (os === "windows") return join(home, "dozo", ...parts);
  const within = os === "darwin" ? "Library/Application Support" : ".local/share";
  return join(home, within, "dozo", ...parts);
}

/**
 * A save's file. It replaces or removes only what it has itself read or written there, so that
 * neither a damaged save nor that of another game running at the same time is ever lost.
 */
export class SaveFile<T> {
  path: string;
  readonly #format: SaveFormat<T>;
  #known?: string;

  constructor(path: string, format: SaveFormat<T>) {
    this.path = path;
    this.#format = format;
  }

  /** `undefined` where there is no file. */
  read(): T | undefined {
    const text = this.#text();
    if (text === undefined) return undefined;
    const value = catching(SaveFault, () => decodeSave(this.#format, text));
    if (value instanceof SaveFault) throw new DamagedSave(this.path, value.message);
    this.#known = text;
    return value;
  }

  /** Writes only if the file is as this last saw it. Returns whether it was. */
  replace(value: T): boolean {
    const text = this.#encode(value);
    return this.#ifUnchanged(() => {
      writeAtomically(this.path, text);
      this.#known = text;
    });
  }

  /** Where the file holds something else, writes beside it and takes that name. */
  write(value: T): void {
    if (this.replace(value)) return;
    const text = this.#encode(value);
    this.path = writeUnderFreeName(this.path, text);
    syncFolder(dirname(this.path));
    this.#known = text;
  }

  remove(): void {
    if (this.#known === undefined) return;
    this.#ifUnchanged(() => removeIfThere(this.path));
    this.#known = undefined;
  }

  /** Refuses a save that could not be read again. */
  #encode(value: T): string {
    try {
      const text = encodeSave(this.#format, value);
      if (text.length <= LARGEST_SAVE / 3 || bytesOf(text).length <= LARGEST_SAVE) return text;
    } catch (error) {
      // A text that is too long for one string is far past the limit.
      if (!(error instanceof RangeError && /string length/.test(error.message))) throw error;
    }
    const reason = `it would be larger than ${LARGEST_SAVE / MEBIBYTE} MiB, ` +
      "and could not be opened again";
    throw new WriteError(this.path, reason, "use fewer or smaller levels");
  }

  #text(): string | undefined {
    if (!exists(this.path)) return undefined;
    if (isSpecial(this.path)) throw new DamagedSave(this.path, "is not a plain file");
    const bytes = readFile(this.path, LARGEST_SAVE);
    if (bytes instanceof Uint8Array) return decodeText(bytes);
    const reason = bytes.failure === "too-large" ? "it is too large" : bytes.reason;
    throw new DamagedSave(this.path, `cannot be read: ${reason}`);
  }

  #ifUnchanged(change: () => void): boolean {
    using _lock = lockFolderOf(this.path);
    if (exists(this.path) && catching(DamagedSave, () => this.#text()) !== this.#known) {
      return false;
    }
    change();
    syncFolder(dirname(this.path));
    return true;
  }
}

/** The file at `path` and those that `write` has put beside it, the newest first. */
export function savesAt<T>(path: string, format: SaveFormat<T>): SaveFile<T>[] {
  const folder = dirname(path);
  const changed = ({ path }: SaveFile<T>): number => infoOf(path)?.mtime?.getTime() ?? 0;
  return namesIn(folder).filter((name) => name.replace(/-\d+(?=\.json$)/, "") === basename(path))
    .map((name) => new SaveFile(join(folder, name), format))
    .sort((a, b) => changed(b) - changed(a));
}
