import type { Fault } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { UserError } from "../core/user_error.ts";
import { counted } from "../core/words.ts";
import {
  formatOf,
  hasExtension,
  LARGEST_LEVEL_FILE,
  LEVEL_EXTENSIONS,
  stemOf,
} from "../engine/file_kinds.ts";
import { splitLevels } from "../engine/read.ts";
import { levelName } from "../engine/result.ts";
import { type Content, textBytes } from "../formats/text/encoding.ts";
import type { Draft } from "../games/game.ts";
import type { RacePlace } from "../search/racer.ts";
import { displayPath } from "./paths.ts";
import {
  exists,
  infoOf,
  isFolder,
  isSpecial,
  readFile,
  readStream,
  reasonOf,
} from "./read_file.ts";

/** A file's path, or content that has no file. Either can be sent to a worker. */
export type Input = string | { readonly name: string; readonly content: Content };

/** A pipe can be read only once. */
const streams = new Map<string, Input>();

/** Without `--allow-all`, Deno refuses to open these, so they are known by name. */
export function isStandardInput(path: string): boolean {
  return /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/0)$/.test(path);
}

/** Stands for standard input where that is read as it comes. */
export const STANDARD_INPUT: Input = { name: "<stdin>", content: "" };

export const NULL_DEVICE = "/dev/null";

/** What a path on the command line stands for. */
export function inputAt(path: string): Input {
  if (path === NULL_DEVICE) return { name: path, content: new Uint8Array(0) };
  const isPiped = isStandardInput(path);
  if (!isPiped && isFolder(path)) throw new UserError(`${path} is a folder`, "name a file");
  if (isPiped || isSpecial(path)) {
    const key = isPiped ? "-" : path;
    const input = streams.get(key) ?? {
      name: path === "-" ? nameOf(STANDARD_INPUT) : path,
      content: readStream(isPiped ? undefined : path, LIMITS.scriptBytes),
    };
    streams.set(key, input);
    return input;
  }
  if (exists(path)) return displayPath(path);
  throw new UserError(
    `${path || "an empty path"} does not exist`,
    `paths start from ${Deno.cwd()}`,
  );
}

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

export function nameOf(input: Input): string {
  return typeof input === "string" ? input : input.name;
}

export function readInput(input: Input, limit: number): Content {
  return typeof input === "string" ? readFile(input, limit) : input.content;
}

/** Whether an input is a level file by its name or by its content. */
export function holdsLevels(input: Input): boolean {
  if (hasExtension(nameOf(input), LEVEL_EXTENSIONS)) return true;
  if (typeof input === "string" && isSpecial(input)) return false;
  const bytes = textBytes(readInput(input, LIMITS.levelBytes), LIMITS.levelBytes);
  return bytes !== undefined && formatOf(bytes, nameOf(input)) !== undefined;
}

/** Whether a file with no extension, or a number for one as in `screen.1`, holds levels. */
export function isBareLevel(path: string): boolean {
  return /(^|\/)[^./]+(\.\d+)?$/.test(path) && holdsLevels(path);
}

/**
 * The file of the same name with one of some extensions, in either case. If none is there, the
 * first.
 */
export function sibling(path: string, extensions: readonly string[]): string {
  const names = extensions
    .flatMap((extension) => [extension, extension.toUpperCase()])
    .map((extension) => stemOf(path) + extension);
  return names.find(exists) ?? names[0];
}

export function isFromStandardInput(input: Input): boolean {
  return input === STANDARD_INPUT || input === streams.get("-");
}

/** The first and the last of some levels in a row, counted from 1. */
export type LevelRange = readonly [first: number, last: number];

/** A level file. `index` picks one level of it, and `ranges` several. */
export interface LevelRef {
  readonly input: Input;
  readonly index?: number;
  readonly ranges?: readonly LevelRange[];
}

/** Every `step`-th level of a file, from `first` up to `last`. It can be sent to a worker. */
export interface Selection {
  readonly input: Input;
  readonly first: number;
  readonly last: number;
  readonly step: number;
  /** Set where several threads get the same one level, and search it together. */
  readonly place?: RacePlace;
}

/** Splits `FILE#N` or `FILE#1-5,9,12-`. A file that really has such a name wins. */
export function splitIndex(name: string): Omit<LevelRef, "input"> & { path: string } {
  const [, path, list] = /^(.+)#(\d+(?:-\d*)?(?:, ?\d+(?:-\d*)?)*)$/s.exec(name) ?? [];
  if (path === undefined || infoOf(name)) return { path: name };
  const ranges = list.split(",").map((range): LevelRange => {
    const [first, last = first] = range.split("-");
    return [Number(first), Number(last || Infinity)];
  });
  const [[first, last]] = ranges;
  return ranges.length === 1 && first === last ? { path, index: first } : { path, ranges };
}

/** What a name on the command line stands for. */
export function levelRefAt(name: string): LevelRef {
  const { path, ...picked } = splitIndex(name);
  const ref = { input: inputAt(path), ...picked };
  if (path !== name) requireLevels(ref, countLevels(ref.input));
  return ref;
}

/** Throws unless a file of `count` levels has all that are picked. */
export function requireLevels(ref: LevelRef, count: number): void {
  for (const { input, first, last } of selectionsOf(ref)) {
    if (first > last) {
      throw new UserError(
        `the range ${first}-${last} runs backwards`,
        `write \`${last}-${first}\``,
      );
    }
    const fault = whyNotOneLevel({ input, index: first }, count) ??
      whyNotOneLevel({ input, index: last === Infinity ? first : last }, count);
    if (fault) throw new UserError(fault.message, fault.help);
  }
}

export function nameOfRef({ input, index }: LevelRef): string {
  return levelName(nameOf(input), index);
}

export function selectionOf({ input, index }: LevelRef): Selection {
  return { input, first: index ?? 1, last: index ?? Infinity, step: 1 };
}

/** In the order in which they are named. */
export function selectionsOf(ref: LevelRef): Selection[] {
  return ref.ranges?.map(([first, last]) => ({ input: ref.input, first, last, step: 1 })) ??
    [selectionOf(ref)];
}

export function levelsOf(input: Input): Iterable<Draft> {
  return splitLevels(readInput(input, LARGEST_LEVEL_FILE), nameOf(input));
}

export function countLevels(input: Input): number {
  let count = 0;
  for (const _ of levelsOf(input)) count++;
  return count;
}

/** Those of a file's levels that are selected. */
export function* selected(
  drafts: Iterable<Draft>,
  { first, last, step }: Selection,
): Generator<Draft> {
  let index = 0;
  for (const draft of drafts) {
    if (++index >= first && (index - first) % step === 0) yield draft;
    if (index >= last) return;
  }
}

/** Why a name does not stand for exactly one of a file's `count` levels, if it does not. */
export function whyNotOneLevel(
  { input, index }: LevelRef,
  count: number,
): Omit<Fault, "place"> | undefined {
  if (index === undefined ? count === 1 : index >= 1 && index <= count) return undefined;
  const name = nameOf(input);
  const holds = `${name} holds ${counted(count, "level")}`;
  return {
    message: index === undefined ? holds : `${holds}, so it has no level ${index}`,
    help: count > 1
      ? `name one, from \`${name}#1\` to \`${name}#${count}\``
      : `leave out \`#${index}\``,
  };
}

export function requireOneLevel(ref: LevelRef): LevelRef {
  const fault = whyNotOneLevel(ref, countLevels(ref.input));
  if (fault) throw new UserError(fault.message, fault.help);
  return ref;
}
