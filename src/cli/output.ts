import { setTimeout as delay } from "node:timers/promises";
import { bytesOf } from "../core/bytes.ts";
import { UserError } from "../core/user_error.ts";
import { isScriptName, LEVEL_FORMATS } from "../engine/read.ts";
import type { Format } from "../report/formats.ts";
import { exitOnSignals } from "../system/environment.ts";
import { exists, infoOf, isFolder, isSameFile, isSamePath, isSpecial } from "../system/paths.ts";
import { readEnds, reasonOf } from "../system/read_file.ts";
import { NULL_DEVICE, STANDARD_INPUT, stderr, writeAll } from "../system/streams.ts";
import { checkWritable, Replacement, type Sink, WriteError } from "../system/write_file.ts";
import type { Arguments, Options } from "./arguments.ts";

export const FORCE_OPTION: Options = {
  "--force": "let `--output` replace a file that dozo did not write, unless it is an input",
};

/** The line with which a text report ends, as in `Checked 3 levels: no findings.` */
const CLOSING = /[A-Z][a-z]+ed [\d,]+ .*\.\n$/.source;

/** Each kind of output: the extensions that stand for it, and how dozo's own can be told. */
const KINDS = {
  text: { extensions: [], own: new RegExp(`^Report of dozo [^]*\n${CLOSING}`) },
  github: { extensions: [], own: new RegExp(`^(::(error|warning) file=[^]*\n)?${CLOSING}`) },
  markdown: { extensions: [".md"], own: /^## What changed in play\n[^]*\nCompared \d.*\n$/ },
  concise: { extensions: [], own: /^(.+:\d+:\d+: (error|warning)\[[a-z-]+\]: .*\n)/ },
  json: { extensions: [".json"], own: /^\{\s*"version": ?\d+,\s*"command":[^]*\}\n$/ },
  jsonl: { extensions: [".jsonl", ".ndjson"], own: /^\{"file":.*?"diagnostics":/ },
  sarif: { extensions: [".sarif", ".json"], own: /^\{[^[]*\[[^[]*"name": "dozo",/ },
  junit: { extensions: [".xml"], own: /^<\?xml.*\n<testsuites name="dozo / },
  csv: {
    extensions: [".csv"],
    own:
      /^(file,game,ok,|rule,ok,reason,|student,.*,passed,total,(reasons|status,reason)(,points,.*)?\r\n)/,
  },
  svg: { extensions: [".svg"], own: /^<svg [^>]* font-family="system-ui, sans-serif" font-w/ },
  html: { extensions: [".html", ".htm"], own: /\n<noscript>These puzzles need JavaScript\./ },
} satisfies Record<Format | "svg" | "html", { extensions: string[]; own: RegExp }>;

type Kind = keyof typeof KINDS;

/** Extensions that promise a format, so that text is never written to `report.pdf`, say. */
const KNOWN_EXTENSION =
  /\.(jsonl?|sarif|xml|csv|svgz?|html?|png|jpe?g|gif|webp|bmp|tiff?|avif|ico|mp4|webm|pdf|docx?|xlsx?|od[st]|zip|gz)$/i;

export async function refuseInputs(output: string, inputs: Iterable<string>): Promise<void> {
  if (!exists(output)) return;
  for (const input of inputs) {
    const isSame = input === STANDARD_INPUT
      ? await isRedirectedFrom(output)
      : !isSpecial(input) && isSameFile(input, output);
    if (!isSame) continue;
    const alias = isSamePath(input, output) ? "" : `, ${input}, by another name`;
    throw new UserError(
      `\`--output\` cannot be ${output}, which is an input${alias}`,
      "name another file",
    );
  }
}

function refuseOtherFormat(output: string, format: Kind): void {
  const own: readonly string[] = KINDS[format].extensions;
  const isInputKind = LEVEL_FORMATS.some((one) => one.claims(output)) ||
    isScriptName(output);
  const extension = (isInputKind ? /\.\w+$/ : KNOWN_EXTENSION).exec(output)?.[0];
  if (extension && !own.includes(extension.toLowerCase())) {
    throw new UserError(
      `\`--output\` cannot be ${output}: \`${extension}\` names another format than ${format}`,
      own.length > 0
        ? `end the name in \`${own[0]}\``
        : "name another file, or choose a `--format`",
    );
  }
}

/** Whether nothing is lost with a file: it is empty, or dozo can write it again. */
function isReplaceable(path: string, format: Kind): boolean {
  if (!infoOf(path)?.isFile) return true;
  const text = readEnds(path);
  return text !== undefined && (text === "" || KINDS[format].own.test(text));
}

/** The `--output` file, unless that is standard output by one of its names. */
export function outputPath(args: Arguments): string | undefined {
  if (!args.has("write")) args.requires("output", "force");
  const path = args.text("output");
  return /^(-|\/dev\/stdout|\/(dev|proc\/self)\/fd\/1)$/.test(path ?? "-") ? undefined : path;
}

/** Checks the `--output` file, if there is one, and returns the way to write it. */
export async function openOutputFor(
  args: Arguments,
  format: Kind,
  inputs: () => Iterable<string>,
): Promise<Sink | undefined> {
  const output = outputPath(args);
  if (output === undefined) return undefined;
  if (output === "") throw new UserError("`--output` is empty", "name a file");
  await refuseInputs(output, inputs());
  refuseOtherFormat(output, format);
  if (args.has("force") || isReplaceable(output, format)) return await openOutput(output);
  throw new UserError(
    `\`--output\` cannot be ${output}, which is not dozo's own earlier ${format} output`,
    "name another file, or add `--force` to replace it",
  );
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

  try {
    const patience = delay(PATIENCE_MILLISECONDS, undefined, { ref: false });
    const file = await Promise.race([Deno.open(path, { write: true }), patience]);
    if (!file) throw new Error("it is a pipe that nothing reads");
    return directSink((piece) => {
      try {
        writeAll(file, bytesOf(piece));
      } catch (error) {
        throw new WriteError(path, reasonOf(error));
      }
    }, () => file.close());
  } catch (error) {
    throw new WriteError(path, reasonOf(error), "name a plain file, or start the reader first");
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
