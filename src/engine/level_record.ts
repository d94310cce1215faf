import { bytesOf, decodeText } from "../core/bytes.ts";
import { type Finding, findingOf, Findings, type Place, WHOLE_FILE } from "../core/finding.ts";
import { rowsOf } from "../core/grid.ts";
import { LIMITS } from "../core/limits.ts";
import { remembering } from "../core/remembering.ts";
import { listed, quoted, suggestion } from "../core/words.ts";
import {
  DATA_SET_FIELDS,
  isGiven,
  parseRecord,
  parseValue,
  RecordFault,
  type RecordFields,
  textOf,
  withKnownNames,
} from "../formats/record.ts";
import { RULES } from "../formats/rules.ts";
import { outlineScript } from "../formats/script/outline.ts";
import { splitLines } from "../formats/text/characters.ts";
import { Source } from "../formats/text/source.ts";
import {
  type Checked,
  type Draft,
  faultyDraft,
  type Game,
  type Level,
  type LevelData,
  type LevelFormat,
} from "../games/game.ts";
import { DEFAULT_GAME, GAME_NAMES, gameNamed, GAMES } from "../games/registry.ts";
import { puzzleId } from "./identity.ts";
import { splitText } from "./level_text.ts";
import { OPERATION_RULES, ruleWithId } from "./rules.ts";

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

export function levelRecord(
  level: LevelData,
  solution?: string,
  comments: readonly string[] = [],
): LevelRecord {
  const { game, title = null, author, note, settings, par } = level;
  return {
    id: puzzleId(level),
    game: game.name,
    title,
    author,
    note,
    comments: comments.length > 0 ? comments : undefined,
    settings: settings.length > 0 ? settings : undefined,
    board: rowsOf(level.grid),
    par,
    solution,
  };
}

interface OwnSymbols {
  readonly game: Game;
  translate(text: string): string;
}

/**
 * The game that `--cells` is for, and a function that turns those symbols into its usual ones.
 *
 * @throws {UserError} if `cells` is malformed.
 */
export const ownSymbols: (cells: string) => OwnSymbols = remembering((cells) =>
  GAMES.flatMap((game) =>
    game.format.translator ? { game, translate: game.format.translator(cells) } : []
  )[0]
);

/** Checks the level in a record's `board`. The record's title and par are not yet in it. */
export function checkRecord(
  record: RecordFields,
  cells: string | undefined,
  findings: Findings,
): Checked | RecordFault {
  const written = boardText(record, cells);
  if (written instanceof RecordFault) return written;
  const { text, game } = written;
  const format = game?.format === DEFAULT_GAME.format ? undefined : game?.format;
  const [draft, second] = splitText(text, format);
  if (second) return new RecordFault("`board` holds several levels", "give each a record");
  const checked = draft.check(findings);
  // A misspelt setting is an error here, since the level would be played by other rules.
  const slips = new Findings();
  if (isGiven(record.settings)) draft.check(slips);
  const slip = slips.list().find(({ rule }) => rule === RULES.misspeltKey.id);
  if (slip) return new RecordFault(`\`settings\` has an error: ${slip.message}`, slip.help);
  if (!checked.file || !game || checked.game === game) return checked;
  const message = `\`board\` is a level of ${checked.game?.title}, not of ${game.title}`;
  return new RecordFault(message, "mend `game`");
}

/** A record's level as the text of a file, and its game if the record or the rows tell which. */
function boardText(
  { board, game: named, settings }: RecordFields,
  cells?: string,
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
  const own = cells === undefined ? undefined : ownSymbols(cells);
  if (own && (game ?? own.game) === own.game) [game, text] = [own.game, own.translate(text)];
  else if (!game && /^[\d\n]+$/.test(text)) {
    return new RecordFault(
      "the rows are numbers",
      "say what each stands for, as in `--cells '0=#,1=-,5=@'`",
    );
  }
  // A text may be a whole level file already. Bare rows are printed as one.
  const shown = typeof board === "string" &&
    GAMES.find(({ format }) => format.recognises(bytesOf(text)));
  if (shown && shown === (game ?? shown)) return { text, game };
  const likely = game ? [game] : GAMES.filter(({ signs }) => signs.test(text));
  if (likely.length > 1) {
    const titles = listed(likely.map(({ title }) => title));
    return new RecordFault(`the rows could be of ${titles}`, "add `game` to say which");
  }
  [game = DEFAULT_GAME] = likely;
  const level = { game, settings: keys, title: undefined, par: undefined };
  return { text: game.format.print(level, splitLines(text.replace(/^\n+|\n+$/g, ""))), game };
}

/**
 * The lines of a field. It may be a text, a list of rows, a list of lists of cells, or such a list
 * as Python prints it into a spreadsheet: `['#@#', '###']`.
 */
function linesOf(value: unknown): string[] | undefined {
  if (typeof value === "string") {
    if (/^\[\s*\[[^]*\]$/.test(value)) {
      return linesOf(parseValue(value.replaceAll("'", '"'))) ?? splitLines(value);
    }
    const items = /^\[\s*['"][^]*\]$/.test(value) && value.matchAll(/(['"])(.*?)\1/g);
    return items ? Array.from(items, (item) => item[2]) : splitLines(value);
  }
  const isCell = (item: unknown): boolean => typeof item === "string" || /^\d$/.test(textOf(item));
  const rows = Array.isArray(value) &&
    value.map((row) => Array.isArray(row) && row.every(isCell) ? row.join("") : row);
  return rows && rows.every((row) => typeof row === "string") ? rows : undefined;
}

/** A record's `par`, which a spreadsheet gives as text. */
export function parOf({ par }: RecordFields): number | undefined | RecordFault {
  if (!isGiven(par)) return undefined;
  // A column with gaps in it comes from pandas as `12.0`.
  const text = textOf(par);
  if (/^\d{1,9}(\.0)?$/.test(text)) return Number(par);
  return new RecordFault(`\`par\` cannot be ${quoted(text)}`, "give a whole number of moves");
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
  return new RecordFault(`${quoted(textOf(list[stray]))} is not a move`, help);
}

function wholeLine(line: number): Place {
  return { ...WHOLE_FILE, line, endLine: line };
}

export function badRecord({ message, help }: RecordFault, line: number): Finding {
  return findingOf(OPERATION_RULES.badRecord, { message, help, place: wholeLine(line) });
}

/** A finding in one field of a record, as a finding at the record's line. */
export function atLine(
  { related: _, fix: __, excerpt, ...finding }: Finding,
  line: number,
  field: string,
): Finding {
  const text = excerpt?.lines[finding.line - excerpt.firstLine];
  const place = finding.line > 1 && field === "moves" ? `line ${finding.line}, column` : "column";
  return {
    ...finding,
    ...wholeLine(line),
    message: finding.message + (excerpt ? `, at ${place} ${finding.column} of \`${field}\`` : ""),
    excerpt: excerpt && { ...excerpt, firstLine: line, lines: [text ?? ""] },
  };
}

/** Levels as JSON: a record on each line, or one document with a record, some rows, or a list of those. */
export const RECORDS_FORMAT: LevelFormat = {
  // A folder's JSON is mostly reports and attempts, so only a file that is named counts.
  extensions: [],
  maxBytes: LIMITS.dataSetBytes,
  isReadOnly: true,
  claims: (name) => /\.(jsonl?|ndjson)$/i.test(name),
  recognises: () => false,
  answersFor: (bytes) =>
    (bytes[0] | 0x20) === 0x7b /* [ or { */ &&
    /^(\{\s*"|\[\s*["[{])/.test(new Source(bytes).raw(0, 80)),
  *split(bytes, _name, { cells }) {
    let index = 0;
    for (const [text, line] of recordsIn(bytes)) {
      yield recordDraft(parseRecord(text), ++index, line, cells);
    }
    if (index > 0) return;
    const empty = { message: "the file holds no record", help: "give each level a line" };
    yield faultyDraft(OPERATION_RULES.badRecord, { ...empty, place: WHOLE_FILE });
  },
};

/** The JSON of each record of a file, and its line. In one whole document, all are on line 1. */
function* recordsIn(bytes: Uint8Array): Generator<[text: string, line: number]> {
  const whole = bytes.length <= LIMITS.record ? parseValue(decodeText(bytes)) : undefined;
  if (Array.isArray(whole)) {
    // A list of lists of whole rows holds several boards.
    const isOne = linesOf(whole) && !whole.some((row) => Array.isArray(row) && row[0]?.length > 1);
    for (const item of isOne && whole.length > 0 ? [whole] : whole) {
      yield [JSON.stringify(linesOf(item) ? { board: item } : item), 1];
    }
  } else if (whole) yield [JSON.stringify(whole), 1];
  else {
    const source = new Source(bytes);
    let line = 0;
    for (const { start, end } of source.lines()) {
      const text = source.text(start, Math.min(end, start + 4 * LIMITS.record));
      line++;
      if (/\S/.test(text)) yield [text, line];
    }
  }
}

function recordDraft(
  parsed: RecordFields | RecordFault,
  index: number,
  line: number,
  cells?: string,
): Draft {
  const place = wholeLine(line);
  const record = parsed instanceof RecordFault ? {} : withKnownNames(parsed);
  const [title, author, note] = ["title", "author", "note"].map((name) =>
    isGiven(record[name]) ? textOf(record[name]).trim() : undefined
  );
  let moves = "";

  function read(findings: Findings): Checked | RecordFault {
    if (parsed instanceof RecordFault) return parsed;
    if (isGiven(record.level) && !isGiven(record.board)) {
      return new RecordFault(
        "the record names its level, and holds none",
        "`dozo replay` plays such a table",
      );
    }
    const own = new Findings();
    const checked = checkRecord(record, cells, own);
    if (checked instanceof RecordFault) return checked;
    for (const one of own.list()) {
      const { excerpt, ...fault } = atLine(one, line, "board");
      findings.add(ruleWithId(one.rule), () => ({ ...fault, place: { ...place, excerpt } }));
    }
    if (!checked.file) return checked;
    const held = checked.file.level;
    const par = parOf(record) ?? held.par;
    if (par instanceof RecordFault) return par;
    const script = scriptTextOf(record.solution ?? record.moves, held);
    if (script instanceof RecordFault) return script;
    moves = script;
    const level = {
      ...held,
      title: title ?? held.title,
      author: author ?? held.author,
      note: note ?? held.note,
      par,
    };
    return {
      ...checked,
      file: { level, place: () => place, placeOfPar: () => place, placeOfCell: () => place },
    };
  }

  return {
    index,
    title,
    scripts() {
      if (moves === "") read(new Findings());
      return moves === "" ? [] : [outlineScript(bytesOf(moves))];
    },
    comments: () =>
      isGiven(record.comments) ? [record.comments].flat().map(textOf).flatMap(splitLines) : [],
    leftovers() {
      const isOther = (name: string): boolean =>
        name !== "moves" && !DATA_SET_FIELDS.includes(name);
      return { "other field": Object.keys(record).filter(isOther).length };
    },
    check(findings) {
      const checked = read(findings);
      if (!(checked instanceof RecordFault)) return checked;
      const { message, help } = checked;
      findings.add(OPERATION_RULES.badRecord, () => ({ message, help, place }));
      return {};
    },
  };
}
