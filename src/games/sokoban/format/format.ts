import { type Fault, WHOLE_FILE } from "../../../core/finding.ts";
import { LIMITS } from "../../../core/limits.ts";
import { UserError } from "../../../core/user_error.ts";
import { listed, quoted, suggestion } from "../../../core/words.ts";
import { RULES } from "../../../formats/rules.ts";
import { keyLines, splitLines } from "../../../formats/text/characters.ts";
import { type Range, Source } from "../../../formats/text/source.ts";
import { faultyDraft, type GameFormat, type Level } from "../../game.ts";
import { CELL_OF } from "../cells.ts";
import { SOKOBAN_RULES } from "../lint.ts";
import { SokDraft, variantFault, variantIn } from "./draft.ts";
import { BoardFinder, FEWEST_ROWS, showsBox } from "./find_boards.ts";

/** Formats that look related and are not read, by their extensions. */
const VARIANTS: Readonly<Record<string, string>> = { ".hsb": "Hexoban", ".tsb": "Trioban" };
const SNIFFED_BYTES = 1024;

/** Collections in the Sok format, versions 0.17 to 0.20, and the plainer files before it. */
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
      const above = source.raw(Math.max(0, board.start - SNIFFED_BYTES), board.start);
      if (/^\s*(board|expect)\s*:/im.test(above)) return false;
      if (showsBox(board)) return true;
    }
    return false;
  },

  translator,

  *split(bytes, name, { games, rules, isTranslated }) {
    const source = new Source(bytes);
    const [game] = games.filter(({ format }) => format === SOK_FORMAT);
    const variant = VARIANTS[name.slice(-4).toLowerCase()] ?? variantOf(source);
    if (variant) return yield faultyDraft(RULES.unreadable, variantFault(variant), game);
    const finder = new BoardFinder(source);
    let board = finder.next();
    if (!board) return yield faultyDraft(SOKOBAN_RULES.noBoard, NO_BOARD, game);
    const collection = { source, game, rules, isTranslated, firstBoard: board.start };
    for (let index = 1, start = 0; board; index++) {
      const next = finder.next();
      yield new SokDraft(collection, index, board, { start, end: next?.start ?? Infinity });
      start = board.end;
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
    const withoutComment = ({ start, end }: Range): string =>
      source.raw(start, end).replace(/(^|\s);.*/s, "").trimEnd();
    const rows = lines.map((line) => ({ line, raw: withoutComment(line) })).filter(({ raw }) =>
      raw
    );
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

const USUAL = "#@+$*.-_ ";
/** The symbols of two benchmarks, as their sources define them. RAGEN also numbers its cells. */
const PRESETS: Readonly<Record<string, string>> = {
  "ragen": "O=.,√=*,X=$,P=@,S=+,0=#,1=_,2=.,3=*,4=$,5=@,6=+",
  "reasoning-gym": "+=#,*=@,%=+,@=$,X=.,$=*",
};
/** What may stand between cells, as in a printed list or a table. */
const GAP = /[\s,;|[\]'"]/;

/**
 * Reads a course's or a benchmark's own symbols as the usual ones. Only the rows of boards change,
 * and titles, notes and moves stay as they are.
 */
function translator(list: string): (text: string) => string {
  const usualOf = readPairs(list);
  const translated = (cells: Iterable<string>): string =>
    Array.from(cells, (own) => usualOf.get(own) ?? own).join("");
  const cellsIn = (line: string): string[] =>
    [...line].filter((sign) => usualOf.has(sign) && sign !== " " || !GAP.test(sign));

  /** Rows of numbers are told apart, so that a title such as `100` joins no board. */
  function kindOf(line: string): "numbers" | "signs" | "text" {
    const row = translated(cellsIn(line));
    // One slip leaves a row a row, so that it is reported there.
    const strays = [...row].filter((cell) => !USUAL.includes(cell)).length;
    if (!row.includes("#") || strays > 1 || /^\s*;|:/.test(line)) return "text";
    return /^[\d\s,;|[\]]+$/.test(line) ? "numbers" : "signs";
  }

  /** A board with a usual wall or player in place of its own is not translated again. */
  const isUsual = (board: string): boolean =>
    [...usualOf].some(([, usual]) =>
      "#@+".includes(usual) && !usualOf.has(usual) && board.includes(usual)
    ) &&
    ![...usualOf].some(([own, usual]) =>
      "#@+".includes(usual) && !USUAL.includes(own) && board.includes(own)
    );

  function translateBoard(rows: string[], kind: string): string[] {
    const isWhole = rows.length >= FEWEST_ROWS;
    if (kind === "text" || (kind === "numbers" && !isWhole) || isUsual(rows.join())) return rows;
    const hasGaps = isWhole && !rows.some((row) => /[^\s,;|[\]'"]{2}/u.test(row));
    if (!hasGaps) {
      return rows.map((row) => translated(/^\W*["']/.test(row) ? row.split(/["']/)[1] : row));
    }
    // Where one space parts the cells, a space in a cell's place is floor.
    const indent = rows[0].search(/\S/) % 2;
    const isSpaced = rows.every((row) =>
      [...row].every((sign, x) => x % 2 === indent ? !/[\t,[]/.test(sign) : sign === " ")
    );
    return rows.map((row) =>
      translated(isSpaced ? [...row].filter((_, x) => x % 2 === indent) : cellsIn(row))
    );
  }

  return (text) => {
    const lines = splitLines(text);
    const kinds = lines.map(kindOf);
    const starts = [...kinds.keys()].filter((y) => kinds[y] !== kinds[y - 1]);
    const changed = starts.flatMap((y, i) =>
      translateBoard(lines.slice(y, starts[i + 1]), kinds[y])
    );
    return changed.some((line, y) => line !== lines[y]) ? changed.join("\n") : text;
  };
}

/** @throws {UserError} unless `list` is a preset's name, or pairs such as `&=@,B=$`. */
function readPairs(list: string): Map<string, string> {
  const pairs = Object.hasOwn(PRESETS, list.toLowerCase()) ? PRESETS[list.toLowerCase()] : list;
  const refuse = (why: string, help: string): never => {
    throw new UserError(`\`--cells\` cannot be ${quoted(list)}${why}`, help);
  };
  const matches = [...pairs.matchAll(/(.)=(.)(?:, ?(?=.=)|$)/guy)];
  if (pairs === "" || matches.map(([pair]) => pair).join("") !== pairs) {
    const presets = Object.keys(PRESETS);
    const form = `write pairs such as \`&=@,B=$\`, or ${listed(presets.map(quoted))}`;
    refuse("", suggestion(list, presets, form));
  }
  const usualOf = new Map<string, string>();
  for (const [, own, usual] of matches) {
    if (usualOf.has(own)) refuse(`: ${quoted(own)} stands twice`, "give it one meaning");
    if (!USUAL.includes(usual)) {
      const help = "your symbol comes first, and then one of `#@+$*.-`";
      refuse(`: ${quoted(usual)} is not a usual symbol`, help);
    }
    usualOf.set(own, usual);
  }
  return usualOf;
}
