import type { Findings } from "../core/finding.ts";
import { rowsOf } from "../core/grid.ts";
import { dimLine } from "../formats/dim/dim_line.ts";
import type { Entry } from "../formats/dim/outline.ts";
import { indentOf, isFence, unpadded } from "../formats/text/characters.ts";
import { placeOfLine } from "../formats/text/place.ts";
import { LEVEL_KEYS, type LevelFile } from "./read_level.ts";
import type { Result } from "./result.ts";
import { OPERATION_RULES } from "./rules.ts";

export interface FormatResult extends Result {
  /** Whether the file was rewritten, or with `--check` would be. */
  readonly changed: boolean;
}

/** The clean form of a level. Every comment, note and key stays, in its own order. */
export function formatLevel({ level, outline, rows }: LevelFile): string {
  // A fence with no partner may be an underline.
  const fenced = outline.lines.filter((text) => isFence(unpadded(text))).length % 2 === 0;
  // Only the board's indent is taken off, so that a note keeps its own.
  const lines = outline.lines.map((text) => {
    const content = unpadded(text);
    if (content === "" || (fenced && isFence(content))) return "";
    return text.slice(Math.min(rows.indent, indentOf(text)), indentOf(text)) + content;
  });
  for (const entry of outline.entries) {
    lines[entry.line] = formatKnownKey(entry) ?? unpadded(lines[entry.line]);
  }
  lines[outline.dims[0]] = dimLine(level.grid);
  rowsOf(level.grid).forEach((row, y) => lines[outline.rows[y]] = row);
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** An unknown key is left as written: it may be a note that holds a link or a time of day. */
function formatKnownKey({ key, value }: Entry): string | undefined {
  const [, word = "", letter = ""] = /^(\w+)( \w)?$/.exec(key) ?? [];
  const known = LEVEL_KEYS.find(({ name }) => name.toLowerCase() === word.toLowerCase());
  return known && `${known.name}${letter.toUpperCase()}: ${value}`.trimEnd();
}

export function reportUnformatted({ outline }: LevelFile, clean: string, findings: Findings): void {
  const wanted = clean.split("\n");
  const line = outline.lines.findIndex((text, i) => text !== wanted[i]);
  findings.add(OPERATION_RULES.unformatted, () => ({
    message: line < 0
      ? "the file should be UTF-8 with no byte order mark, and each line should end in LF"
      : "the file is not in its clean form from this line on",
    help: "run `dozo fmt`",
    place: placeOfLine(outline.lines, Math.max(0, line)),
  }));
}
