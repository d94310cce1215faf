import { bytesOf, decodeText } from "../core/bytes.ts";
import { type Fault, type Findings, WHOLE_FILE } from "../core/finding.ts";
import { LIMITS } from "../core/limits.ts";
import { compareNaturally } from "../core/words.ts";
import { RULES } from "../formats/rules.ts";
import { outlineScript, type Script } from "../formats/script/outline.ts";
import { type Content, isRead, isUnicode, textBytes } from "../formats/text/encoding.ts";
import { Source } from "../formats/text/source.ts";
import {
  type Checked,
  type Draft,
  faultyDraft,
  type LevelEditor,
  type LevelFile,
  type LevelFormat,
} from "../games/game.ts";
import { DEFAULT_GAME, GAMES } from "../games/registry.ts";
import { SLC_FORMAT } from "../games/sokoban/format/slc.ts";
import { ownSymbols, RECORDS_FORMAT } from "./level_record.ts";
import { CONTEXT } from "./level_text.ts";
import { OPERATION_RULES } from "./rules.ts";

/** In the order in which they are asked whether they recognise a file. */
export const LEVEL_FORMATS: readonly LevelFormat[] = [
  ...new Set([DEFAULT_GAME.format, SLC_FORMAT, ...GAMES.map(({ format }) => format)]),
  RECORDS_FORMAT,
];

/** The default game's comes first. */
export const LEVEL_EXTENSIONS: readonly string[] = LEVEL_FORMATS.flatMap((format) =>
  format.extensions
);

export const SCRIPT_EXTENSION = ".moves";

/** Those of other programs' scripts. Such a file counts only beside a level of the same name. */
export const FOREIGN_SCRIPT_EXTENSIONS: readonly string[] = GAMES.flatMap(({ format }) =>
  format.scriptExtensions
);

export const SCRIPT_EXTENSIONS: readonly string[] = [
  SCRIPT_EXTENSION,
  ...FOREIGN_SCRIPT_EXTENSIONS,
];

/** How much of a level file is read, when only its name is known. */
export function sizeLimitOf(name: string): number {
  return LEVEL_FORMATS.find((format) => format.claims(name))?.maxBytes ?? LIMITS.collectionBytes;
}

export function hasExtension(name: string, extensions: readonly string[]): boolean {
  return extensions.includes(name.slice(name.lastIndexOf(".")).toLowerCase());
}

export function isLevelName(name: string): boolean {
  return hasExtension(name, LEVEL_EXTENSIONS);
}

export function isScriptName(name: string): boolean {
  return hasExtension(name, SCRIPT_EXTENSIONS);
}

/** The format that a file's name, or else its content, shows it to be in. */
export function formatOf(bytes: Uint8Array, name: string): LevelFormat | undefined {
  // A script's comments may draw a board, so only the default format's header can overrule its
  // name.
  const candidates = isScriptName(name) ? [DEFAULT_GAME.format] : LEVEL_FORMATS;
  return LEVEL_FORMATS.find((format) => format.claims(name)) ??
    candidates.find((format) => format.recognises(bytes));
}

/** The order in which a pack is played: `level2` before `level10`, and `maze` before `maze-2`. */
function compareLevelFiles(a: string, b: string): number {
  return a === b ? 0 : compareNaturally(stemOf(a), stemOf(b)) || compareNaturally(a, b);
}

/** The levels of one file keep their order. */
export function inPlayOrder<T>(items: readonly T[], fileOf: (item: T) => string): T[] {
  return items.toSorted((a, b) => compareLevelFiles(fileOf(a), fileOf(b)));
}

export function stemOf(path: string): string {
  return path.replace(/\.[^./]*$/, "");
}

/**
 * The levels of a file, one at a time. A file that cannot be read counts as one level. `cells`
 * gives the symbols of a user who has their own.
 */
export function splitLevels(content: Content, name = "", cells?: string): Iterable<Draft> {
  const bytes = textBytes(content, sizeLimitOf(name));
  const format = bytes &&
    (LEVEL_FORMATS.find((format) => format.answersFor?.(bytes)) ?? formatOf(bytes, name));
  const limit = bytes ? (format ?? DEFAULT_GAME.format).maxBytes : sizeLimitOf(name);
  if (!bytes || bytes.length > limit) {
    const check = (findings: Findings): Checked => {
      textBytes(content, limit, findings); // This time it reports why the file is refused.
      return {};
    };
    return [{ check }];
  }
  const conflict = mergeConflict(bytes);
  if (conflict) return [faultyDraft(RULES.mergeConflict, conflict)];
  const context = { ...CONTEXT, cells, isUnicode: isRead(content) && isUnicode(content) };
  const own = cells === undefined ? undefined : ownSymbols(cells);
  if (own && (format ?? own.game.format) === own.game.format) {
    const text = decodeText(bytes);
    const usual = own.translate(text);
    if (usual !== text) {
      return own.game.format.split(bytesOf(usual), name, { ...context, isTranslated: true });
    }
  }
  return (format ?? DEFAULT_GAME.format).split(bytes, name, context);
}

export const CONVERT_FIRST = "first copy the levels into another form with `dozo convert`";

/** A level's editor. One whose file cannot be rewritten gets a finding. */
export function editorFor(
  file: LevelFile | undefined,
  findings: Findings,
): LevelEditor | undefined {
  const editor = file?.editor?.();
  if (!file || editor) return editor;
  const message = "a file in this format, or in other symbols, cannot be rewritten";
  const fault = { message, help: CONVERT_FIRST, place: WHOLE_FILE };
  findings.add(OPERATION_RULES.unwritable, () => fault);
}

const MARKER = /^(?:<{7} [^>]*|>{7} [^<]*)$/;
const LONGEST_MARKER = 256;

/** The first line that Git left in a file for a conflict, if there is one. */
function mergeConflict(bytes: Uint8Array): Fault | undefined {
  for (const sign of [0x3c, /* < */ 0x3e /* > */]) {
    for (let at = bytes.indexOf(sign); at >= 0; at = bytes.indexOf(sign, at + 1)) {
      const source = new Source(bytes);
      if (source.lineStart(at, 1) < at) continue;
      const end = source.lineEnd(at, LONGEST_MARKER);
      if (!MARKER.test(source.raw(at, end))) continue;
      return {
        message: "this line marks a merge conflict that was not resolved",
        help: "keep one side, and delete the other with the lines of `<`, `=` and `>`",
        place: source.place(at, end),
      };
    }
  }
}

/** Enough to tell a level from a script, which can be far too long to look through. */
const SNIFFED_BYTES = 2048;

export function isLevelText(bytes: Uint8Array, name: string): boolean {
  return formatOf(bytes.subarray(0, SNIFFED_BYTES), name) !== undefined;
}

/** Reads all of a script but its moves. `name` is that of its file, if it has one. */
export function readScript(
  content: Content,
  findings: Findings,
  name = "",
  movesOnly = false,
): Script | undefined {
  const bytes = textBytes(content, LIMITS.scriptBytes, findings);
  if (!bytes) return undefined;
  if (!isLevelText(bytes, name)) {
    const wrapped = hasExtension(name, FOREIGN_SCRIPT_EXTENSIONS);
    const script = outlineScript(bytes, findings, { wrapped, movesOnly });
    if (wrapped && script.expects.length === 0) script.solution = { start: 0, end: 0 };
    return script;
  }
  findings.add(RULES.badMove, () => ({
    message: "this is a level, not a script",
    help: "name one level, and then its scripts: `dozo replay LEVEL SCRIPT...`",
    place: WHOLE_FILE,
  }));
}
