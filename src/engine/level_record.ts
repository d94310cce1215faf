import { bytesOf } from "../core/bytes.ts";
import { type Finding, findingOf, Findings, WHOLE_FILE } from "../core/finding.ts";
import { rowsOf } from "../core/grid.ts";
import { listed, quoted, suggestion } from "../core/words.ts";
import { isGiven, RecordFault, type RecordFields, textOf } from "../formats/record.ts";
import { RULES } from "../formats/rules.ts";
import { splitLines } from "../formats/text/characters.ts";
import { type Content, decodeText, textBytes } from "../formats/text/encoding.ts";
import type { Game, Level, LevelData } from "../games/game.ts";
import { DEFAULT_GAME, GAME_NAMES, gameNamed, GAMES } from "../games/registry.ts";
import { formatOf, LARGEST_LEVEL_FILE } from "./file_kinds.ts";
import { splitLevels } from "./read.ts";
import { LINT_ONLY_IDS, OPERATION_RULES } from "./rules.ts";
import { puzzleId } from "./saves.ts";

/** A level as a line of JSON Lines. A field that is not known is left out. */
export interface LevelRecord {
  /** The same for the same puzzle, whatever its title and par. */
  readonly id: string;
  readonly game: string;
  readonly title: string | null;
  readonly author?: string;
  readonly note?: string;
  readonly comments?: readonly string[];
  /** The game's own `Key: value` lines. */
  readonly settings?: readonly string[];
  /** Rows of one length. */
  readonly board: readonly string[];
  readonly par?: number;
  readonly solution?: string;
}

export const LEVEL_FIELDS: readonly string[] = [
  "game",
  "title",
  "author",
  "note",
  "comments",
  "settings",
  "board",
  "par",
];

/** All that a row of a data set can have. */
export const DATA_SET_FIELDS: readonly string[] = ["id", "solution", ...LEVEL_FIELDS];

const KNOWN_FIELDS: ReadonlySet<string> = new Set(
  [...DATA_SET_FIELDS, "level", "moves", "expect", "saved"],
);

/** A field's name as dozo spells it, if dozo knows the field in any case. */
export function knownName(name: string): string {
  if (KNOWN_FIELDS.has(name)) return name;
  const plain = name.trim().toLowerCase();
  return KNOWN_FIELDS.has(plain) ? plain : name;
}

/** The record with `Expect` as `expect`, and so on, unless it has both. */
export function withKnownNames(record: RecordFields): RecordFields {
  const isMisspelt = (name: string): boolean => !Object.hasOwn(record, knownName(name));
  if (!Object.keys(record).some(isMisspelt)) return record;
  return Object.fromEntries(
    Object.entries(record).map((
      [name, value],
    ) => [isMisspelt(name) ? knownName(name) : name, value]),
  );
}

export function levelRecord(
  level: LevelData,
  solution?: string,
  lines: readonly string[] = [],
): LevelRecord {
  const { game, title = null, author, note, par } = level;
  const settings = level.settings.length > 0 ? level.settings : undefined;
  const comments = lines.length > 0 ? lines : undefined;
  return {
    id: puzzleId(level),
    game: game.name,
    title,
    author,
    note,
    comments,
    settings,
    board: rowsOf(level.grid),
    par,
    solution,
  };
}

/** Turns a game's text in other symbols into the usual ones. */
export interface Symbols {
  readonly game: string;
  translate(text: string): string;
  isUsual(board: string): boolean;
}

export function inUsualSymbols(content: Content, symbols: Symbols | undefined): Content {
  const bytes = symbols && textBytes(content, LARGEST_LEVEL_FILE);
  return bytes && !DEFAULT_GAME.format.recognises(bytes)
    ? symbols.translate(decodeText(bytes))
    : content;
}

/** The level in a record's `board`. The record's title and par are not yet in it. */
export function levelOfRecord(record: RecordFields, symbols?: Symbols): Level | RecordFault {
  const written = boardText(record, symbols);
  if (written instanceof RecordFault) return written;
  const { text, game } = written;
  const [draft, second] = splitLevels(text, game?.format.extensions[0]);
  if (second) return new RecordFault("`board` holds several levels", "give each a record");
  // A slip in a setting would have another game played.
  const findings = new Findings(
    isGiven(record.settings)
      ? LINT_ONLY_IDS.filter((id) => id !== RULES.misspeltKey.id)
      : LINT_ONLY_IDS,
  );
  const level = draft.check(findings).file?.level;
  if (level && game && level.game !== game) {
    return new RecordFault(
      `\`board\` is a level of ${level.game.title}, not of ${game.title}`,
      "mend `game`",
    );
  }
  if (level && findings.isEmpty) return level;
  const [{ message, help, line, excerpt }] = findings.list();
  const row = excerpt ? `, at ${quoted(excerpt.lines[line - excerpt.firstLine])}` : "";
  return new RecordFault(`\`board\` has an error${row}: ${message}`, help);
}

/** The text of a record's level, and the game that it is said or seen to be of. */
function boardText(
  { board, game: named, settings }: RecordFields,
  symbols?: Symbols,
): { text: string; game?: Game } | RecordFault {
  const rows = linesOf(board);
  if (!rows?.some((row) => row.trim() !== "")) {
    return new RecordFault("`board` holds no rows", "give a level's text, or its rows as a list");
  }
  const keys = isGiven(settings) ? linesOf(settings) : [];
  if (!keys?.every((key) => /^[\w ]+:/.test(key))) {
    return new RecordFault("`settings` is not a list of keys", 'write it as in `["Connect: 5"]`');
  }
  const name = isGiven(named) ? textOf(named).trim() : undefined;
  let game = name === undefined ? undefined : gameNamed(name);
  if (name !== undefined && !game) {
    return new RecordFault(`${quoted(name)} is not a game`, suggestion(name, GAME_NAMES));
  }

  let text = rows.join("\n");
  if (DEFAULT_GAME.format.recognises(bytesOf(text))) {
    return { text: [...keys, text].join("\n"), game };
  }
  if (symbols && (game?.name ?? symbols.game) === symbols.game) {
    game = gameNamed(symbols.game);
    if (!symbols.isUsual(text)) text = symbols.translate(text);
  }
  const format = typeof board === "string" ? formatOf(bytesOf(text), "") : undefined;
  if (format && format === (game?.format ?? format)) return { text, game };

  const likely = game ? [game] : GAMES.filter(({ signs }) => signs.test(text));
  if (likely.length > 1) {
    const titles = listed(likely.map(({ title }) => title));
    return new RecordFault(`the rows could be of ${titles}`, "add `game` to say which");
  }
  [game = DEFAULT_GAME] = likely;
  const level = { game, settings: keys, title: undefined, par: undefined };
  return { text: game.format.print(level, splitLines(text.replace(/^\n+|\n+$/g, ""))), game };
}

/** A list of rows, or of their cells; a text; or a list as Python prints it into a spreadsheet. */
export function linesOf(value: unknown): string[] | undefined {
  if (typeof value === "string") {
    const items = /^\[\s*['"][^]*\]$/.test(value) && value.matchAll(/(['"])(.*?)\1/g);
    return items ? Array.from(items, (item) => item[2]) : splitLines(value);
  }
  const isText = (item: unknown): item is string => typeof item === "string";
  const rows = Array.isArray(value) &&
    value.map((row) => Array.isArray(row) && row.every(isText) ? row.join("") : row);
  return rows && rows.every(isText) ? rows : undefined;
}

/** A record's `par`, which a spreadsheet gives as text. */
export function parOf({ par }: RecordFields): number | undefined | RecordFault {
  if (!isGiven(par)) return undefined;
  // A column with gaps in it comes from pandas as `12.0`.
  if (/^\d{1,9}(\.0)?$/.test(textOf(par))) return Number(par);
  return new RecordFault(
    `\`par\` cannot be ${quoted(textOf(par))}`,
    "give a whole number of moves",
  );
}

/** A record's `moves` or `solution`, as the text of a script. */
export function scriptTextOf(moves: unknown, { notation }: Level): string | RecordFault {
  if (typeof moves === "string") return moves;
  const columns = notation.kind === "columns" ? notation.columns : 0;
  if (columns > 0 && Number.isSafeInteger(moves)) return String(moves);
  const list = [moves ?? []].flat();
  const stray = list.findIndex((move) =>
    typeof move === "string"
      ? /[#;:]/.test(move)
      : !(Number.isInteger(move) && Number(move) <= columns && columns > 0)
  );
  if (stray < 0) return list.join(", ");
  const help = columns > 0
    ? `a move is a column, from 1 to ${columns}`
    : 'write each move as text, as in `["left", "up"]`';
  return new RecordFault(`${quoted(textOf(list[stray]))} in \`moves\` is not a move`, help);
}

export function badRecord({ message, help }: RecordFault, line: number): Finding {
  const place = { ...WHOLE_FILE, line, endLine: line };
  return findingOf(OPERATION_RULES.badRecord, { message, help, place });
}
