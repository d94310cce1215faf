import { bytesOf } from "../core/bytes.ts";
import { type Fault, Findings, WHOLE_FILE } from "../core/finding.ts";
import type { Grid } from "../core/grid.ts";
import { LIMITS } from "../core/limits.ts";
import { RULES } from "../formats/rules.ts";
import { outlineScript, type Script } from "../formats/script/outline.ts";
import { type Content, isRead, isUnicode, textBytes } from "../formats/text/encoding.ts";
import { Source } from "../formats/text/source.ts";
import type { Draft, Game, Level, LevelEditor, LevelFile, Registry } from "../games/game.ts";
import { DEFAULT_GAME, GAMES } from "../games/registry.ts";
import {
  FOREIGN_SCRIPT_EXTENSIONS,
  formatOf,
  hasExtension,
  LARGEST_LEVEL_FILE,
  readerOf,
} from "./file_kinds.ts";
import { printLevel } from "./print.ts";
import { ALL_RULES, LINT_ONLY_IDS, OPERATION_RULES } from "./rules.ts";

const REGISTRY: Registry = { games: GAMES, rules: ALL_RULES };

/** The levels of a file, one at a time. A file that cannot be read counts as one level. */
export function splitLevels(content: Content, name = ""): Iterable<Draft> {
  const bytes = textBytes(content, LARGEST_LEVEL_FILE, new Findings());
  const format = bytes && readerOf(bytes, name);
  if (format && bytes.length <= format.maxBytes) {
    const conflict = mergeConflict(bytes);
    if (!conflict) {
      return format.split(bytes, name, REGISTRY, isRead(content) && isUnicode(content));
    }
    return [{
      check(findings) {
        findings.add(RULES.mergeConflict, () => conflict);
        return {};
      },
    }];
  }
  return [{
    check(findings) {
      textBytes(content, format?.maxBytes ?? LARGEST_LEVEL_FILE, findings);
      return {};
    },
  }];
}

/**
 * Reads back a level as `printLevel` writes it. It knows only the games' own formats, so the web
 * page needs no package for it.
 */
export function readLevel(text: string, findings: Findings): { game?: Game; file?: LevelFile } {
  const bytes = bytesOf(text);
  const { format } = GAMES.find(({ format }) => format.recognises(bytes)) ?? DEFAULT_GAME;
  const [draft] = format.split(bytes, "", REGISTRY, true);
  return draft.check(findings);
}

export const CONVERT_FIRST = "first copy the levels into another form with `dozo convert`";

/** A level's editor. One whose format has none gets a finding. */
export function editorFor(
  file: LevelFile | undefined,
  findings: Findings,
): LevelEditor | undefined {
  if (!file || file.editor) return file?.editor?.();
  findings.add(OPERATION_RULES.unwritable, () => ({
    message: "a file in this format cannot be rewritten",
    help: CONVERT_FIRST,
    place: WHOLE_FILE,
  }));
}

/** Reads back a level that the product itself has printed. */
export function trustedLevel(text: string): Level {
  const level = readLevel(text, new Findings()).file?.level;
  if (!level) throw new Error("a level that was printed cannot be read back");
  return level;
}

const MARKER = /^(?:<{7} [^>]*|>{7} [^<]*)$/;
const LONGEST_MARKER = 256;

/** The first line that Git left in a file for a conflict, if there is one. */
export function mergeConflict(bytes: Uint8Array): Fault | undefined {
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

/** The level with another board, unless that has an error, such as a gap in its wall. */
export function variantOf(level: Pick<Level, "game" | "settings">, grid: Grid): Level | undefined {
  const text = printLevel({ ...level, grid, title: undefined, par: undefined });
  return readLevel(text, new Findings(LINT_ONLY_IDS)).file?.level;
}
