import { decodeText } from "../../core/bytes.ts";
import { Findings } from "../../core/finding.ts";
import { type Point, pointAt, rowsOf } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import { quoted, suggestion } from "../../core/words.ts";
import type { CellSyntax } from "../../formats/dim/cells.ts";
import {
  dimLine,
  hasDimLine,
  Header,
  type KeySyntax,
  type Outline,
  outlineLevel,
} from "../../formats/dim/header.ts";
import { readRows, type Rows } from "../../formats/dim/rows.ts";
import { RULES } from "../../formats/rules.ts";
import type { BoardRow } from "../../formats/script/outline.ts";
import { isFence, keyLines, unpadded } from "../../formats/text/characters.ts";
import { placeOfLine, Source } from "../../formats/text/source.ts";
import {
  type Checked,
  type FormatWriter,
  type Game,
  type GameFormat,
  IGNORE_KEY,
  type LevelFile,
  type ReadContext,
  type Setup,
  type Sketch,
} from "../game.ts";
import { applyIgnoreKey, BOARD_RULES } from "../lint_rules.ts";
import { findFix, setPar, tidy } from "./editor.ts";

/** A game whose files are a `Dim` line and rows. The format checks all but the game's own rules. */
export interface DimGame extends Game {
  readonly cells: CellSyntax;
  /** The keys that this game adds to the common ones. */
  readonly keys: readonly KeySyntax[];
  /** Reports what the game's own rules find. The result counts only if no error was reported. */
  check(rows: Rows, header: Header, findings: Findings): Setup | undefined;
}

/** The game of a level with no `Game` key. */
const UNNAMED_GAME = "dozo";

/** The faults that a right `Dim` line and full rows mend. */
const LAYOUT_RULES = [
  RULES.missingHeader,
  RULES.badHeader,
  RULES.dimMismatch,
  RULES.rowLength,
  RULES.unknownCell,
];

function isDimGame(game: Game): game is DimGame {
  return "cells" in game;
}

let keys: readonly KeySyntax[] | undefined;

/** The keys of all games, so that a typo in `Game` does not make that game's keys unknown too. */
function keysOf(context: ReadContext): readonly KeySyntax[] {
  if (keys) return keys;
  const games = context.games.map(({ name }) => name).join("|");
  const rules = context.rules.map(({ id }) => id).join("|");
  return keys = [
    { name: "Title" },
    { name: "Author" },
    // Known so that it is not taken for a slip of `Game`.
    { name: "Name" },
    { name: "Game", bare: new RegExp(`^game[\\s=]+(${games})$`, "i") },
    { name: "Par", bare: /^par[\s=]+\d+$/i },
    { name: "Ignore", bare: new RegExp(`^ignore[\\s=]+(${rules})\\b`, "i") },
    ...context.games.filter(isDimGame).flatMap((game) => game.keys),
  ];
}

function outlineOf(bytes: Uint8Array, context: ReadContext): Outline {
  const keys = keysOf(context);
  return outlineLevel(decodeText(bytes), (text) => keys.some(({ bare }) => bare?.test(text)));
}

/** The board as far as it can be read, whatever errors the level has. */
function sketchOf(outline: Outline, games: readonly Game[]): Sketch | undefined {
  const game = readGame(new Header(outline, new Findings()), games);
  const rows = game && readRows(outline, game.cells, new Findings());
  const grid = rows?.sketch;
  return grid && { grid, placeOfCell: (cell) => rows.place(pointAt(cell, grid.width)) };
}

/** The lines that are not part of the level itself, without their comment signs. */
function commentsIn(
  { lines, entries, notes, rows, dims }: Outline,
  games: readonly Game[],
): string[] {
  const ownKeys = games.filter(isDimGame).flatMap(({ keys }) => keys.map(({ name }) => name));
  const names = ["Title", "Name", "Author", "Note", "Game", "Par", ...ownKeys];
  const isHeld = new RegExp(`^(${names.join("|")})( \\w)?$`, "i");
  const hasTitleKey = entries.some(({ key }) => /^(title|name)$/i.test(key));
  const held = new Set([
    ...rows,
    ...dims,
    ...entries.filter(({ key }) => isHeld.test(key)).map(({ line }) => line),
    ...hasTitleKey ? [] : notes.slice(0, 1),
  ]);
  return lines.filter((_, line) => !held.has(line)).map((text) => text.trim())
    .filter((text) => text !== "" && !isFence(text)).map((text) => text.replace(/^;\s?/, ""));
}

function checkLevel(bytes: Uint8Array, context: ReadContext, findings: Findings): Checked {
  const keys = keysOf(context);
  const outline = outlineOf(bytes, context);
  const header = new Header(outline, findings);
  for (const entry of header.all("Ignore")) {
    applyIgnoreKey(entry.value, context.rules, findings, header.reject.bind(header, entry));
  }
  header.checkSpelling(keys);
  const game = readGame(header, context.games);
  const rows = game && readRows(outline, game.cells, findings);
  if (game && findings.faulty) {
    findings.offerFix(LAYOUT_RULES, () => findFix(new Source(bytes), outline, game.cells));
  }
  const setup = game && rows && game.check(rows, header, findings);
  // Read last, so that a bad par does not hold back the warnings about a sound board.
  const par = header.number("Par", 0, LIMITS.moves, 12);
  if (!game || !rows || !setup || findings.faulty) return { game };

  const { grid, notation, settings, start } = setup;
  const textOf = (key: string): string | undefined =>
    header.all(key).map(({ value }) => value).join(" ") || undefined;
  const file: LevelFile = {
    level: {
      grid,
      notation,
      settings,
      start,
      game,
      par,
      title: titleOf(header, outline),
      author: textOf("Author"),
      note: textOf("Note"),
    },
    place: () => placeOfLine(outline.lines, outline.dims[0]),
    placeOfPar: () => header.placeOf(header.all("Par")[0]),
    placeOfCell: (cell) => rows.place(pointAt(cell, grid.width)),
    editor() {
      const source = new Source(bytes);
      return {
        source,
        tidy: () => tidy(source, outline, { grid, indent: rows.indent, keys }),
        setPar: (par) => setPar(source, outline, par),
      };
    },
  };
  return { game, file };
}

function readGame(header: Header, games: readonly Game[]): DimGame | undefined {
  const entry = header.single("Game");
  const name = entry?.value.toLowerCase() ?? UNNAMED_GAME;
  const game = games.find((game) => game.name === name);
  if (game && isDimGame(game)) return game;
  if (!entry) return undefined;
  if (game) {
    const help = `remove the \`Dim\` line, and call the file NAME${game.format.extensions[0]}`;
    header.reject(entry, `${game.title} has a file format of its own, with no \`Dim\``, help);
  } else {
    const names = games.filter(isDimGame).map(({ name }) => name);
    header.reject(entry, `${quoted(entry.value)} is not a game`, suggestion(entry.value, names));
  }
}

/** The `Title` key, or else the first note, less any Markdown heading mark. */
function titleOf(header: Header, { lines, notes }: Outline): string | undefined {
  const entry = header.all("Title")[0] ?? header.all("Name")[0];
  if (entry) return entry.value || undefined;
  return notes.length > 0 ? lines[notes[0]].trim().replace(/^#+\s+/, "") : undefined;
}

/** One level a file: keys, a `Dim` line, then the rows. */
export const DIM_FORMAT: GameFormat = {
  extensions: [".txt"],
  scriptExtensions: [],
  maxBytes: LIMITS.levelBytes,
  // Other formats are also kept in `.txt` files.
  claims: () => false,
  recognises: hasDimLine,
  split: (bytes, _name, context) => [{
    board: () => sketchOf(outlineOf(bytes, context), context.games),
    comments: () => commentsIn(outlineOf(bytes, context), context.games),
    check: (findings) => checkLevel(bytes, context, findings),
  }],

  print: ({ game, title, par, settings }, rows) =>
    [
      ...keyLines({ Title: title, Game: game.name === UNNAMED_GAME ? undefined : game.name }),
      ...settings,
      ...keyLines({ Par: par }),
      dimLine({ width: rows[0].length, height: rows.length }),
      ...rows,
      "",
    ].join("\n"),

  readBoard(source, lines, { game, grid }) {
    const rows: BoardRow[] = [];
    for (const line of lines) {
      const written = unpadded(source.text(line.start, line.end));
      // Here `#` is a wall, so only `;`, or a `#` with a space after it, starts a comment.
      if (/^(;|#\s)/.test(written)) continue;
      const text = unpadded(written.split(/\s[#;]/, 1)[0]).toUpperCase();
      const start = line.start + source.raw(line.start, line.end).search(/[^ \t\xc2\xa0]|$/);
      const allCells = [...text].every((cell) =>
        isDimGame(game) && game.cells.symbols[cell.charCodeAt(0)] > 0
      );
      const fits = rows.length < grid.height && text.length === grid.width;
      const sound = allCells && (fits || /[#.@]/.test(text));
      rows.push({ text, start, end: start + text.length, line, sound });
    }
    return rows;
  },

  printRow: (row) => row,
};

/** Where the `@` is. Reports a board that has none or several, and then returns `undefined`. */
export function findPlayer(rows: Rows, findings: Findings): Point | undefined {
  let [first, count]: [Point | undefined, number] = [undefined, 0];
  rows.texts.forEach((text, y) => {
    for (let x = text.indexOf("@"); x >= 0; x = text.indexOf("@", x + 1), count++) {
      const start = first ??= { x, y };
      if (count === 0) continue;
      findings.add(BOARD_RULES.multiplePlayers, () => {
        const { line, column } = rows.place(start);
        const message = `another \`@\`; the first is at line ${line}, column ${column}`;
        const help = "keep one `@`, and write `.` for the others";
        return { message, help, place: rows.place({ x, y }) };
      });
    }
  });
  if (count > 0) return count === 1 ? first : undefined;
  findings.add(BOARD_RULES.noPlayer, () => ({
    message: "the board has no `@`",
    help: "write `@` in the cell where the player starts",
    place: rows.place({ x: 0, y: 0 }, rows.texts[0].length),
  }));
}

export const DIM_WRITER: FormatWriter = {
  format: DIM_FORMAT,
  holds: ["par", "note", "comments"],
  takes: ({ format }) => format === DIM_FORMAT,

  level(level) {
    const { title, author, note, comments } = level;
    return [
      ...keyLines({ Title: title, Author: author, Note: note }),
      ...comments.map((line) => IGNORE_KEY.test(line) ? line : `; ${line}`),
      DIM_FORMAT.print({ ...level, title: undefined }, rowsOf(level.grid)),
    ].join("\n");
  },
};
