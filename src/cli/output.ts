import { bytesOf } from "../core/bytes.ts";
import { UserError } from "../core/user_error.ts";
import {
  formatOf,
  hasExtension,
  LARGEST_LEVEL_FILE,
  LEVEL_EXTENSIONS,
  SCRIPT_EXTENSION,
  SCRIPT_EXTENSIONS,
} from "../engine/file_kinds.ts";
import { TABLE_EXTENSIONS } from "../formats/record.ts";
import { splitLines } from "../formats/text/characters.ts";
import { decodeText, textBytes } from "../formats/text/decode.ts";
import { Source } from "../formats/text/source.ts";
import { DEFAULT_GAME, LEVEL_FORMATS } from "../games/registry.ts";
import type { Format } from "../report/formats.ts";
import { exitOnSignals } from "../system/environment.ts";
import { reasonOf } from "../system/errors.ts";
import {
  type Input,
  isFromStandardInput,
  nameOf,
  NULL_DEVICE,
  readInput,
} from "../system/input.ts";
import { isSamePath } from "../system/paths.ts";
import { exists, isFolder, isSameFile, isSpecial, readStart } from "../system/read_file.ts";
import { stderr, writeAll } from "../system/streams.ts";
import {
  checkWritable,
  Replacement,
  type Sink,
  targetOfLink,
  WriteError,
} from "../system/write_file.ts";
import type { Arguments, Options } from "./arguments.ts";

export const FORCE_OPTION: Options = {
  force: { help: "let `--output` replace what may be a level or a script, unless it is an input" },
};

/** Each kind of output, with the extensions that stand for it. */
const EXTENSIONS = {
  text: [],
  github: [],
  json: [".json"],
  jsonl: [".jsonl", ".ndjson"],
  sarif: [".sarif", ".json"],
  junit: [".xml"],
  csv: [".csv"],
  svg: [".svg"],
  html: [".html", ".htm"],
} satisfies Record<Format | "svg" | "html", string[]>;
type Kind = keyof typeof EXTENSIONS;

/** A file of such a name would be opened as something that it is not. So would a collection's. */
const KNOWN_EXTENSION =
  /\.(jsonl?|sarif|xml|csv|svgz?|html?|png|jpe?g|gif|webp|bmp|tiff?|avif|ico|mp4|webm|pdf|docx?|xlsx?|od[st]|zip|gz)$/i;
const SAVE_START = /^\{\s*"version":\s*\d+,\s*"kind":/;
/** A line of cells alone, or of moves alone. */
const ROW_OR_MOVES = /^[ \t]*[#@.$*+][#@.$*+\w -]{2,}\r?$|^(?:\d*[lurdwas] ?)+\r?$/im;
/** The report on one script shows a board. It ends with a verdict in columns, and then a count. */
const BOARD_AND_VERDICT = /\n\n\S+ {2}\S.* {2}\S+: .*\n\S+ 1 .*\.\n$/;
const RECORD_FIELD = /\b(level|board|moves)\b/i;
const REPORT_START = /^file,game,ok,|^\{"file":.*"diagnostics":|^student,.*,passed,total,/;
const SNIFFED_BYTES = 1024;

export async function refuseInputs(output: string, inputs: Iterable<Input>): Promise<void> {
  if (!exists(output)) return;
  for (const input of inputs) {
    const isSame = typeof input === "string"
      ? isSameFile(input, output)
      : isFromStandardInput(input) && await isRedirectedFrom(output);
    if (!isSame) continue;
    const alias = isSamePath(nameOf(input), output) ? "" : `, ${nameOf(input)}, by another name`;
    throw new UserError(
      `\`--output\` cannot be ${output}, which is an input${alias}`,
      "name another file",
    );
  }
}

function refuseOtherFormat(output: string, format: Kind): void {
  const own: readonly string[] = EXTENSIONS[format];
  const isCollection = LEVEL_FORMATS.some((one) => one.claims(output));
  const extension = (isCollection ? /\.\w+$/ : KNOWN_EXTENSION).exec(output)?.[0];
  if (extension && !own.includes(extension.toLowerCase())) {
    throw new UserError(
      `\`--output\` cannot be ${output}: \`${extension}\` names another format than ${format}`,
      own.length > 0
        ? `end the name in \`${own[0]}\``
        : "name another file, or choose a `--format`",
    );
  }
}

/** Whether a table's first line has a record's fields, and not those that every report starts with. */
function holdsRecords(path: string): boolean {
  const start = readStart(path);
  const [line = ""] = start instanceof Uint8Array ? splitLines(decodeText(start)) : [];
  return RECORD_FIELD.test(line) && !REPORT_START.test(line);
}

function whatWouldBeLost(output: string): string | undefined {
  const names = [output, targetOfLink(output)];
  const isNamed = (extensions: readonly string[]): boolean =>
    names.some((name) => hasExtension(name, extensions));
  if (!exists(output)) return isNamed([SCRIPT_EXTENSION]) ? "is a script's name" : undefined;
  if (isSpecial(output)) return undefined;
  if (isNamed(TABLE_EXTENSIONS) && holdsRecords(output)) return "is a table of levels or attempts";
  const bytes = textBytes(readInput(output, LARGEST_LEVEL_FILE), LARGEST_LEVEL_FILE);
  if (bytes?.length === 0) return undefined;
  const mayBeOne = isNamed([...LEVEL_EXTENSIONS, ...SCRIPT_EXTENSIONS]);
  if (!bytes) return mayBeOne ? "may be a level or a script" : undefined;
  const source = new Source(bytes);
  const start = source.text(0, SNIFFED_BYTES);
  if (SAVE_START.test(start)) return "is a save";
  // Markup or JSON is a level only if it starts as one.
  if (/^[<{]/.test(start) && !formatOf(bytesOf(start), "")) return undefined;
  if (DEFAULT_GAME.format.recognises(bytes)) return "is a level";
  if (isNamed(SCRIPT_EXTENSIONS)) return "may be a script";
  const end = source.text(Math.max(0, bytes.length - SNIFFED_BYTES), bytes.length);
  if (BOARD_AND_VERDICT.test(end)) return undefined;
  if (formatOf(bytes, "")) return "is a level";
  const hasRows = mayBeOne && ROW_OR_MOVES.test(start);
  return hasRows ? "may be a level or a script" : undefined;
}

/** The `--output` file, unless that is standard output by one of its names. */
export function outputPath(args: Arguments): string | undefined {
  args.requires("output", "force");
  const path = args.text("output");
  return /^(-|\/dev\/stdout|\/(dev|proc\/self)\/fd\/1)$/.test(path ?? "-") ? undefined : path;
}

/** Checks the `--output` file, if there is one, and returns the way to write it. */
export async function openOutputFor(
  args: Arguments,
  format: Kind,
  inputs: () => Iterable<Input>,
): Promise<Sink | undefined> {
  const output = outputPath(args);
  if (output === undefined) return undefined;
  if (output === "") throw new UserError("`--output` is empty", "name a file");
  await refuseInputs(output, inputs());
  refuseOtherFormat(output, format);
  const lost = args.has("force") ? undefined : whatWouldBeLost(output);
  if (!lost) return await openOutput(output);
  const message = `\`--output\` cannot be ${output}, which ${lost}`;
  throw new UserError(message, "name another file, or add `--force`");
}

/** A stream, on which a piece is out as soon as it is written. */
export function directSink(write: Sink["write"], close = (): void => {}): Sink {
  return { write, finish() {}, [Symbol.dispose]: close };
}

/** How long a named pipe may go without a reader. One that is started alongside comes in time. */
const PATIENCE_MILLISECONDS = 1000;

/**
 * Makes sure that a path can be written, so that a bad one fails before the work, and returns the
 * way to write it. What is there stays whole until then.
 */
export async function openOutput(path: string): Promise<Sink> {
  if (path === NULL_DEVICE) return directSink(() => {});
  if (/^\/(dev\/stderr|(dev|proc\/self)\/fd\/2)$/.test(path)) return directSink(stderr.write);
  if (!isSpecial(path) || isFolder(path)) {
    checkWritable(path);
    // So that no signal leaves half a report behind.
    exitOnSignals();
    return new Replacement(path);
  }

  const timer = Promise.withResolvers<never>();
  const timeout = setTimeout(
    () => timer.reject(new Error("it is a pipe that nothing reads")),
    PATIENCE_MILLISECONDS,
  );
  try {
    const file = await Promise.race([Deno.open(path, { write: true }), timer.promise]);
    return directSink((piece) => {
      try {
        writeAll(file, bytesOf(piece));
      } catch (error) {
        throw new WriteError(path, reasonOf(error));
      }
    }, () => file.close());
  } catch (error) {
    throw new WriteError(path, reasonOf(error), "name a plain file, or start the reader first");
  } finally {
    clearTimeout(timeout);
  }
}

/** Whether standard input is this file, as after `< FILE`. */
async function isRedirectedFrom(path: string): Promise<boolean> {
  try {
    const { fstatSync } = await import("node:fs");
    const [piped, file] = [fstatSync(0), Deno.statSync(path)];
    return file.isFile && piped.ino === file.ino && piped.dev === file.dev;
  } catch {
    return false; // Standard input is closed, or the file cannot be looked at, and so cannot be written.
  }
}
