import { type Diagnostic, Findings, type Problem } from "../core/finding.ts";
import { quoted, suggestion } from "../core/words.ts";
import type { Alphabet } from "../formats/script/notation.ts";
import type { Script } from "../formats/script/outline.ts";
import type { Content } from "../formats/text/encoding.ts";
import type { Draft, Level } from "../games/game.ts";
import { type ParsedLevel, publish, sourceOf } from "../games/parsed_level.ts";
import { readScript, splitLevels } from "./read.ts";
import { PackLevel, withoutExcerpt } from "./result.ts";
import type { Requirement } from "./rules.ts";
import type { Limits } from "./search_limits.ts";

/** A pack's settings. Each stands for the option of the same name. */
export interface Config extends Limits {
  readonly require?: readonly Requirement[];
  readonly solvable?: boolean;
  readonly strict?: boolean;
  readonly ignore?: readonly string[];
  readonly notation?: Alphabet;
  readonly cells?: string;
  /** The folder of their file. Every script below it belongs to the pack. */
  readonly folder?: string;
}

/** What an option may be: of a type, or one of some words. */
type Kind = "boolean" | "number" | "string" | "positive" | "signal" | "any" | readonly string[];

/** A mistyped option must not be passed over in silence, and plain JavaScript has no types. */
export function checkOptions<T extends object>(options: T, kinds: Record<keyof T, Kind>): void {
  if (typeof options !== "object" || !options) throw new TypeError("the options are an object");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, name)) {
      throw new TypeError(`\`${name}\` is not an option; ${suggestion(name, Object.keys(kinds))}`);
    }
    const kind = kinds[name as keyof T];
    const fault = value !== undefined && whyNotOfKind(value, kind);
    if (!fault) continue;
    const isWrongType = typeof kind === "string" && kind !== "positive";
    throw new (isWrongType ? TypeError : RangeError)(`\`${name}\` ${fault.message}; ${fault.help}`);
  }
}

/** What is wrong with a value, if anything. The message is to follow the option's name. */
export function whyNotOfKind(value: unknown, kind: Kind): Problem | undefined {
  const not = (help: string, shown = value): Problem => {
    const prefix = typeof shown === "string" ? "the text " : "";
    return { message: `cannot be ${prefix}${quoted(String(shown))}`, help };
  };
  if (typeof kind !== "string") {
    const strays = [value].flat().filter((word) => !kind.includes(word as string));
    return strays.length > 0 ? not(suggestion(String(strays[0]), kind), strays[0]) : undefined;
  }
  if (kind === "positive") {
    return typeof value === "number" && value > 0 ? undefined : not("give a number above 0");
  }
  // A signal from another frame or a polyfill is no instance of this realm's class.
  if (kind === "signal") {
    return "addEventListener" in Object(value) ? undefined : not("give an AbortSignal");
  }
  return ["any", typeof value].includes(kind)
    ? undefined
    : not(kind === "boolean" ? "give true or false" : `give a ${kind}`);
}

/** A parsed level, or the text or bytes of one. A text with an error throws a `SyntaxError`. */
export type LevelInput = ParsedLevel | string | Uint8Array;

export function checkedContent(content: string | Uint8Array, what = "level"): Content {
  if (typeof content === "string") return content;
  // A level reads its bytes only when it needs them, so they must not change under it.
  if (content instanceof Uint8Array) return new Uint8Array(content);
  throw new TypeError(`a ${what} is read from a string or a Uint8Array`);
}

/** A level that can be played, as the operations take it. It has no file, and so no name. */
export function openLevel(
  input: LevelInput,
  given: Script[] = [],
): { opened: PackLevel; level: Level } {
  const isText = typeof input === "string" || input instanceof Uint8Array;
  const [draft, second] = isText ? splitLevels(checkedContent(input)) : [sourceOf(input).draft];
  if (second) throw new SyntaxError("the text holds several levels; read it with `parseLevels`");
  const opened = new PackLevel("", draft, () => given);
  if (opened.level) return { opened, level: opened.level };
  throw opened.checked.findings.toError();
}

/** Every level of a text or a file's bytes, sound or not. The `given` scripts go with each. */
export function openLevels(
  content: string | Uint8Array,
  name: string,
  given: Script[] = [],
  cells?: string,
): PackLevel[] {
  const drafts = splitLevels(checkedContent(content), "", cells);
  return Array.from(drafts, (draft) => new PackLevel(name, draft, () => given));
}

/** A list of the one script, or an empty list if the content cannot be read as a script. */
export function openScript(content: string | Uint8Array): Script[] {
  return [readScript(checkedContent(content, "script"), new Findings()) ?? []].flat();
}

export function newSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

/** A seed is safe in a file's name and in a level's title. */
export function isSeed(text: string): boolean {
  return /^[\w-]{1,64}$/.test(text);
}

export interface ParseResult {
  /** Set unless there is an error among the diagnostics. */
  readonly level: ParsedLevel | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Reads a level of any game from its text or its file's bytes, and lints it. No content makes it
 * throw. Of a collection, it reads the first level.
 *
 * ```ts
 * import { parseLevel } from "dozo";
 *
 * const { level, diagnostics } = parseLevel("Dim 4 3\n####\n#@..\n####");
 * console.log(level, diagnostics[0].rule); // undefined open-board
 * ```
 */
export function parseLevel(content: string | Uint8Array): ParseResult {
  const [draft] = splitLevels(checkedContent(content));
  return parseDraft(draft);
}

/**
 * Reads every level of a collection, in order. A file of one level gives one result.
 *
 * ```ts
 * import { parseLevels } from "dozo";
 *
 * const results = parseLevels("One\n#####\n#@$.#\n#####\n\nTwo\n#####\n#.$@#\n#####");
 * console.log(results.map(({ level }) => level?.title).join(" ")); // One Two
 * ```
 */
export function parseLevels(content: string | Uint8Array): ParseResult[] {
  return Array.from(splitLevels(checkedContent(content)), parseDraft);
}

function parseDraft(draft: Draft): ParseResult {
  const findings = new Findings();
  const { file } = draft.check(findings);
  const level = file && !findings.hasError ? publish(draft, file) : undefined;
  return { level, diagnostics: findings.list().map(withoutExcerpt) };
}
