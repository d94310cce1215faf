import { type Fault, WHOLE_FILE } from "../../../core/finding.ts";
import { LIMITS } from "../../../core/limits.ts";
import { RULES } from "../../../formats/rules.ts";
import { keyLines } from "../../../formats/text/characters.ts";
import { Source } from "../../../formats/text/source.ts";
import { faultyDraft, type GameFormat, type Level } from "../../game.ts";
import { SOKOBAN_RULES } from "../lint.ts";
import { CELL_OF } from "../position.ts";
import { SokDraft, variantFault, variantIn } from "./draft.ts";
import { BoardFinder, type BoardLines, showsBox } from "./find_boards.ts";
import { translator } from "./own_symbols.ts";

/** Formats that look related and are not read, by their extensions. */
const VARIANTS: Readonly<Record<string, string>> = { ".hsb": "Hexoban", ".tsb": "Trioban" };
const SNIFFED_BYTES = 1024;

/**
 * Collections in the Sok format, versions 0.17 to 0.20, and the plainer files that it grew from.
 */
export const SOK_FORMAT: GameFormat = {
  extensions: [".sok", ".xsb"],
  scriptExtensions: [".sol"],
  maxBytes: LIMITS.collectionBytes,
  claims: (name) => /\.(sok|xsb|hsb|tsb)$/i.test(name),

  recognises(bytes) {
    const source = new Source(bytes);
    if (variantOf(source)) return true;
    const finder = new BoardFinder(source);
    for (let board = finder.next(); board; board = finder.next()) {
      // A script may draw a board in its comments, or end with the one that it expects.
      if (
        /^\s*(board|expect)\s*:/im.test(
          source.raw(Math.max(0, board.start - SNIFFED_BYTES), board.start),
        )
      ) return false;
      if (showsBox(board)) return true;
    }
    return false;
  },

  translator,

  *split(bytes, name, { games, rules, isTranslated }) {
    const source = new Source(bytes);
    const [game] = games.filter(({ format }) => format === SOK_FORMAT);
    const variant = VARIANTS[name.slice(-4).toLowerCase()] ?? variantOf(source);
    const finder = new BoardFinder(source);
    let board = variant ? undefined : finder.next();
    if (variant) yield faultyDraft(RULES.unreadable, variantFault(variant, WHOLE_FILE), game);
    else if (!board) yield faultyDraft(SOKOBAN_RULES.noBoard, NO_BOARD, game);
    const collection = { source, game, rules, isTranslated, firstBoard: board?.start ?? 0 };
    for (let index = 1, after = -1; board; index++) {
      const next: BoardLines | undefined = finder.next();
      yield new SokDraft(collection, index, board, after, next ? next.start : -1);
      after = board.end;
      board = next;
    }
  },

  print: (level, rows) =>
    [
      ...rows.map((row) => printRow(row.trimEnd())),
      ...keyLines({ Title: level.title }),
      ...parLines(level),
      "",
    ].join("\n"),

  readBoard(source, lines) {
    const rows = lines
      .map((line) => ({
        line,
        raw: source.raw(line.start, line.end).replace(/(^|\s);.*/s, "").trimEnd(),
      }))
      .filter(({ raw }) => raw !== "");
    const margin = Math.min(...rows.map(({ raw }) => raw.search(/[^-_\s]/)).filter((x) => x >= 0));
    return rows.map(({ line, raw }) => {
      const start = line.start + (margin < raw.length ? margin : 0);
      const cells = [...raw.slice(start - line.start)].map((cell) => CELL_OF[cell.charCodeAt(0)]);
      const text = cells.map((cell) => String.fromCharCode(cell)).join("").trimEnd();
      return { text, start, end: line.start + raw.length, line, sound: !cells.includes(0) };
    });
  },

  printRow,
};

export function parLines({ par, pushPar }: Pick<Level, "par" | "pushPar">): string[] {
  return keyLines(pushPar === undefined ? { Par: par } : { "Par": pushPar, "Par unit": "pushes" });
}

/** An empty line would end the board, and one of stars alone would be taken for a ruler. */
export function printRow(row: string): string {
  return /^[ *]*\*$/.test(row) ? `${row.replaceAll(" ", "_")}_` : row || "-";
}

/** The variant that a `Game` key names above the first row of wall. */
function variantOf(source: Source): string | undefined {
  const [preamble] = source.raw(0, SNIFFED_BYTES).split("##");
  return variantIn(/^[; \t]*game *[:=] *(.*)/im.exec(preamble)?.[1] ?? "");
}

const NO_BOARD: Fault = {
  message: "the file holds no board",
  help:
    "a board is three or more rows with no blank line between them, such as `#####`, `#@$.#` and `#####`; `--cells` reads other symbols",
  place: WHOLE_FILE,
};
