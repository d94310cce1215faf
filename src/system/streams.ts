import { bytesOf } from "../core/bytes.ts";
import { UserError } from "../core/user_error.ts";
import { splitLines } from "../formats/text/characters.ts";
import { decoderFor } from "../formats/text/encoding.ts";
import { variable } from "./environment.ts";
import { isFolder } from "./paths.ts";
import { reasonOf, retrying } from "./read_file.ts";

/** Where a command's text goes. */
export interface Stream {
  /** Whether it is a terminal that knows escape codes. */
  readonly takesEscapes: boolean;
  /** Whether the reader has gone, as `head` does. Later writes are dropped. */
  readonly closed: boolean;
  write(content: string | Uint8Array): void;
}

/** One `writeSync` may take only part of the bytes, or none while a non-blocking pipe is full. */
export function writeAll(writer: Pick<Deno.FsFile, "writeSync">, bytes: Uint8Array): void {
  for (let offset = 0; offset < bytes.length;) {
    offset += retrying(() => writer.writeSync(bytes.subarray(offset)));
  }
}

function streamOf(target: Pick<Deno.FsFile, "writeSync" | "isTerminal">): Stream {
  const isTerminal = target.isTerminal();
  const stream = {
    takesEscapes: isTerminal && variable("TERM") !== "dumb",
    closed: false,
    write(content: string | Uint8Array): void {
      try {
        if (!stream.closed) writeAll(target, bytesOf(content));
      } catch (error) {
        stream.closed = true;
        // A terminal that has hung up fails with an I/O error, and has no one left to tell.
        if (error instanceof Deno.errors.BrokenPipe || isTerminal) return;
        throw new UserError(`cannot write the output: ${reasonOf(error)}`);
      }
    },
  };
  return stream;
}

export const stdout: Stream = streamOf(Deno.stdout);
export const stderr: Stream = streamOf(Deno.stderr);

const USUAL_LONGEST_LINE = 65_536;

/**
 * The lines of a stream as they come, in batches of those that came together. One that is longer
 * than `longest` stays so, but is cut short, so that it cannot fill the memory.
 */
export async function* readLineBatches(
  stream: ReadableStream<Uint8Array>,
  longest = USUAL_LONGEST_LINE,
): AsyncGenerator<string[]> {
  let decoder: TextDecoder | undefined;
  let rest = "";
  let afterReturn = false;
  for await (const chunk of stream) {
    decoder ??= decoderFor(chunk);
    const text = decoder.decode(chunk, { stream: true });
    const lines = splitLines(afterReturn ? text.replace(/^\n/, "") : text);
    afterReturn = text.endsWith("\r");
    lines[0] = rest.length > longest ? rest : rest + lines[0];
    rest = lines.pop() ?? "";
    if (lines.length > 0) yield lines;
  }
  rest += decoder?.decode() ?? "";
  if (rest !== "") yield [rest];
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
