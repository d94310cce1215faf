import { concatenate, copyOfBytes, decodeText } from "../core/bytes.ts";
import { Findings } from "../core/finding.ts";
import { MEBIBYTE } from "../core/limits.ts";
import { UserError } from "../core/user_error.ts";
import { asUtf8, type ReadFailure, textBytes } from "../formats/text/encoding.ts";
import { isSpecial } from "./paths.ts";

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

/** `readFile`, for a path that may hold a pipe, whose reader could wait for ever. */
export function readPlainFile(path: string, limit: number): Uint8Array | ReadFailure {
  return isSpecial(path)
    ? { failure: "unreadable", reason: "it is not a plain file" }
    : readFile(path, limit);
}

/** @throws {UserError} unless it is a plain file of text that can be read. */
export function readText(path: string, limit: number): string {
  return decodeText(asUtf8(requireText(path, readPlainFile(path, limit), limit)));
}

/** The bytes that were read, in their own encoding. It throws a `UserError` unless they are text. */
export function requireText(
  path: string,
  read: Uint8Array | ReadFailure,
  limit: number,
  help?: string,
): Uint8Array {
  const findings = new Findings();
  if (textBytes(read, limit, findings) && read instanceof Uint8Array) return read;
  const [fault] = findings.list();
  throw new UserError(`${path}: ${fault.message}`, help ?? fault.help);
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
