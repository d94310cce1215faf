import { concatenate, copyOfBytes } from "../core/bytes.ts";
import { Findings } from "../core/finding.ts";
import { MEBIBYTE } from "../core/limits.ts";
import { ignoringFailure, UserError } from "../core/user_error.ts";
import { decodeText, type ReadFailure, textBytes } from "../formats/text/encoding.ts";

const CHUNK = MEBIBYTE;

/** Most files fit in this, and asking for their size would take as long as reading them. */
const SMALL_FILE = new Uint8Array(16_384);

/** Only for a plain file, where a short read means the end. `readStream` is for a pipe. */
export function readFile(path: string, limit: number): Uint8Array | ReadFailure {
  return orFailure(() => {
    using file = Deno.openSync(path);
    const size = file.readSync(SMALL_FILE) ?? 0;
    if (size < Math.min(SMALL_FILE.length, limit)) return copyOfBytes(SMALL_FILE.subarray(0, size));
    return file.statSync().size > limit ? { failure: "too-large" } : Deno.readFileSync(path);
  });
}

/** @throws {UserError} unless it is a plain file of text that can be read. */
export function readText(path: string, limit: number): string {
  const findings = new Findings();
  const bytes = textBytes(
    isSpecial(path)
      ? { failure: "unreadable", reason: "it is not a plain file" }
      : readFile(path, limit),
    limit,
    findings,
  );
  if (bytes) return decodeText(bytes);
  const [{ message, help }] = findings.list();
  throw new UserError(`${path}: ${message}`, help);
}

/** A file's start and its end, as one text. That is enough to see what kind it is. */
export function readEnds(path: string): string | undefined {
  const bytes = orFailure(() => {
    using file = Deno.openSync(path);
    const [start = new Uint8Array()] = piecesOf(file);
    file.seekSync(Math.max(start.length, file.statSync().size - CHUNK), Deno.SeekMode.Start);
    return concatenate([start, ...piecesOf(file)]);
  });
  return bytes instanceof Uint8Array ? decodeText(bytes) : undefined;
}

/** Empty for a folder that cannot be listed. */
export function entriesIn(folder: string): Deno.DirEntry[] {
  return ignoringFailure(() => [...Deno.readDirSync(folder)]) ?? [];
}

export function namesIn(folder: string): string[] {
  return entriesIn(folder).map(({ name }) => name);
}

/** Reads standard input, or the pipe or device at a path, to its end. */
export function readStream(path: string | undefined, limit: number): Uint8Array | ReadFailure {
  return orFailure(() => {
    using file = path === undefined ? undefined : Deno.openSync(path);
    const parts: Uint8Array[] = [];
    let length = 0;
    for (const part of piecesOf(file ?? Deno.stdin)) {
      if ((length += part.length) > limit) return { failure: "too-large" };
      parts.push(part);
    }
    return concatenate(parts);
  });
}

/** All that is left to read. */
export function* piecesOf(file: Pick<Deno.FsFile, "readSync">): Generator<Uint8Array> {
  const buffer = new Uint8Array(CHUNK);
  for (let count; (count = retrying(() => file.readSync(buffer))) !== null;) {
    yield buffer.slice(0, count);
  }
}

function orFailure(read: () => Uint8Array | ReadFailure): Uint8Array | ReadFailure {
  try {
    return read();
  } catch (error) {
    return { failure: "unreadable", reason: reasonOf(error) };
  }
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

/** Why the system refused, in its own words but without the call, the path and the error number. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) throw error;
  if (error instanceof Deno.errors.NotCapable) {
    // Deno opens a path such as `\\server\share` only with every permission.
    return /"(?:\\\\|\/\/)/.test(error.message)
      ? "it is on a network share, which Deno does not open with limited permissions; " +
        "copy the files to a local folder"
      : "Deno was not given the permission";
  }
  const reason = error.message.replace(/ \(os error \d+\).*$/s, "");
  return reason.charAt(0).toLowerCase() + reason.slice(1);
}

/** Waits out a non-blocking pipe that is not ready. */
export function retrying<T>(transfer: () => T): T {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Without `--allow-all`, Deno refuses to open these, so they are known by name. */
export function isStandardInput(path: string): boolean {
  return /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/0)$/.test(path);
}

/** What reports call standard input. */
export const STANDARD_INPUT = "<stdin>";
export const NULL_DEVICE = "/dev/null";

/** What a path on the command line stands for, to be read as it comes. */
export function openStream(path: string, help: string): ReadableStream<Uint8Array> {
  if (isStandardInput(path)) return Deno.stdin.readable;
  if (path === NULL_DEVICE) return ReadableStream.from([]);
  if (isFolder(path)) throw new UserError(`${path} is a folder`, "name a file");
  try {
    return Deno.openSync(path).readable;
  } catch (error) {
    throw new UserError(`cannot read ${path}: ${reasonOf(error)}`, help);
  }
}
