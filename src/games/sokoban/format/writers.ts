import { rowsOf } from "../../../core/grid.ts";
import { keyLines, splitLines } from "../../../formats/text/characters.ts";
import { attributeText, escapeXmlData } from "../../../formats/xml.ts";
import { type CopiedScript, type FormatWriter, IGNORE_KEY } from "../../game.ts";
import { scriptLines } from "./editor.ts";
import { parLines, printRow, SOK_FORMAT } from "./format.ts";
import { isLabel, isScriptKey } from "./scripts.ts";
import { SLC_FORMAT } from "./slc.ts";

export const SOK_WRITER: FormatWriter = {
  format: SOK_FORMAT,
  holds: ["par", "note", "comments", "scripts"],
  takes: ({ format }) => format === SOK_FORMAT,

  head({ title, author, notes }) {
    // Under `Title`, a collection's name could be taken for that of its first level.
    const lines = [
      ...keyLines({ Collection: title, Author: author }),
      ...commentBlock(notes ? splitLines(notes) : []),
    ];
    return lines.length > 0 ? `${notAlone(lines).join("\n")}\n\n` : "";
  },

  level(level, number) {
    const { grid, title, author, note, comments, scripts } = level;
    const notes = [
      ...keyLines({ Title: title, Author: author }),
      ...parLines(level),
      ...keyLines({ Note: note }),
      ...comments.filter((line) => IGNORE_KEY.test(line)),
      ...commentBlock(comments.filter((line) => !IGNORE_KEY.test(line))),
    ];
    return [
      ...number > 1 ? [""] : [],
      ...rowsOf(grid).map((row) => printRow(row.trimEnd())),
      ...scripts.length > 0 ? notes : notAlone(notes),
      ...scripts.flatMap(linesOfScript),
      "",
    ].join("\n");
  },
};

const FENCES = ["Comment:", "Comment-End:"];

/** By the Sok format, a line that is the only text above a board is that board's title. */
function notAlone(lines: string[]): string[] {
  return lines.length === 1 ? [...lines, ...FENCES] : lines;
}

/** Lines that would end a comment, or be taken for a header or by another program for a row. */
const NEEDS_MARK = /^\s*(comment([-_ ]end)?\s*:|;|dim\b)|^(?=.*[#@+$*])[#@+$*.\-_\s\d|()]*$/i;

function commentBlock(lines: readonly string[]): string[] {
  const marked = lines.map((line) => NEEDS_MARK.test(line) ? `; ${line}` : line.trimEnd());
  return lines.length > 0 ? [FENCES[0], ...marked, FENCES[1]] : [];
}

function linesOfScript(script: CopiedScript): string[] {
  // Only a `Key: value` line stays with the moves above it when it is read back.
  const keys = script.comments.map((line) => isScriptKey(line) ? line : `Remark: ${line}`);
  return [...scriptLines(labelOf(script), script.text), ...keys];
}

/** Other programs know moves only by a word in their label. */
function labelOf({ name = "", solves, moves, pushes }: CopiedScript): string {
  const own = name.replace(/\s*:\s*/g, " ").trim();
  const usual = solves ? `Solution ${moves}/${pushes}` : "Snapshot";
  if (/^(solution[\s\d/]*)?$/i.test(own)) return solves || own === "" ? usual : own;
  return isLabel(own) && (!solves || /solution/i.test(own)) ? own : `${usual} (${own})`;
}

/** At the end of a collection's notes, these lines stand for elements of their own. */
const CONTACT = /^(Email|Url): *(.*)$/;

export const SLC_WRITER: FormatWriter = {
  format: SLC_FORMAT,
  holds: [],
  takes: SOK_WRITER.takes,

  head({ title = "", author, notes = "" }, { width, height }) {
    const lines = splitLines(notes);
    const contacts: string[] = [];
    // In a merged collection, which has no title, an address is that of one part.
    for (const name of title ? ["Url", "Email"] : []) {
      if (CONTACT.exec(lines.at(-1) ?? "")?.[1] === name) contacts.unshift(...lines.splice(-1));
    }
    const description = lines.map(escapeXmlData).join("\n");
    const attributes = { Copyright: author ?? "", MaxWidth: width, MaxHeight: height };
    return [
      '<?xml version="1.0" encoding="utf-8"?>',
      "<SokobanLevels>",
      `  <Title>${escapeXmlData(title)}</Title>`,
      `  <Description>${description}</Description>`,
      ...contacts.map((line) => `  ${escapeXmlData(line).replace(CONTACT, "<$1>$2</$1>")}`),
      `  <LevelCollection${attributeText(attributes, escapeXmlData)}>\n`,
    ].join("\n");
  },

  level({ grid, title, author }, number) {
    const { width, height } = grid;
    const attributes = { Id: title ?? number, Width: width, Height: height, Copyright: author };
    return [
      `    <Level${attributeText(attributes, escapeXmlData)}>`,
      ...rowsOf(grid).map((row) => `      <L>${row.trimEnd()}</L>`),
      "    </Level>\n",
    ].join("\n");
  },

  tail: "  </LevelCollection>\n</SokobanLevels>\n",
};
