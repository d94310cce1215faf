import { Findings } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { UserError } from "../core/user_error.ts";
import { type Content, decodeText, textBytes } from "../formats/text/decode.ts";
import { displayPath, isSamePath } from "./paths.ts";
import {
  exists,
  isSpecial,
  peekFile,
  readFile,
  readStandardInput,
  readStream,
} from "./read_file.ts";
import { isFolder } from "./walk.ts";

/** A file's path, or content that has no file. Either can be sent to a worker. */
export type Input = string | { readonly name: string; readonly content: Content };

/** A pipe can be read only once. */
const streams = new Map<string, Input>();

/** What a path on the command line stands for. */
export function inputAt(path: string): Input {
  if (path !== "-" && isFolder(path)) throw new UserError(`${path} is a folder`, "name a file");
  if (path === "-" || isSpecial(path)) {
    const input = streams.get(path) ??
      (path === "-"
        ? { name: "<stdin>", content: readStandardInput(LIMITS.scriptBytes) }
        : { name: path, content: readStream(path, LIMITS.scriptBytes) });
    streams.set(path, input);
    return input;
  }
  if (exists(path)) return displayPath(path);
  throw new UserError(
    `${path || "an empty path"} does not exist`,
    `paths start from ${Deno.cwd()}`,
  );
}

export function nameOf(input: Input): string {
  return typeof input === "string" ? input : input.name;
}

export function readInput(input: Input, limit: number): Content {
  return typeof input === "string" ? readFile(input, limit) : input.content;
}

/** The content, which stays valid only until the next file is read. */
export function peekInput(input: Input, limit: number): Content {
  return typeof input === "string" ? peekFile(input, limit) : input.content;
}

export function hasDimLine(input: Input): boolean {
  const bytes = textBytes(peekInput(input, LIMITS.levelBytes), LIMITS.levelBytes, new Findings());
  return bytes !== undefined && /^[ \t\u00a0]*dim\b/im.test(decodeText(bytes));
}

/** Refuses an `--output` that would replace an input, or any other level or script. */
export function guardOutput(output: string, inputs: readonly Input[]): void {
  const refuse = (kind: string): never => {
    throw new UserError(`\`--output\` cannot be ${output}, which is ${kind}`, "name another file");
  };
  if (/\.moves$/i.test(output)) refuse("a script's name");
  if (!exists(output) || isSpecial(output)) return;
  const real = Deno.realPathSync(output);
  const isInput = inputs.some((input) =>
    typeof input === "string" && [output, real].some((path) => isSamePath(input, path))
  );
  if (isInput) refuse("an input");
  if (hasDimLine(output)) refuse("a level");
}

/** The file of the same name with another extension, in whichever case it exists. */
export function sibling(path: string, extension: string): string {
  const stem = path.replace(/\.[^./]*$/, "");
  const shouted = stem + extension.toUpperCase();
  return !exists(stem + extension) && exists(shouted) ? shouted : stem + extension;
}
