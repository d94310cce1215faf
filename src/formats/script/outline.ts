import { bytesOf } from "../../core/bytes.ts";
import { Findings, type Place, WHOLE_FILE } from "../../core/finding.ts";
import { LIMITS } from "../../core/limits.ts";
import { ignoringFailure } from "../../core/user_error.ts";
import { grouped, quoted, suggestion } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { isFence, unpadded } from "../text/characters.ts";
import { CR, LF, type Range, Source } from "../text/source.ts";
import { type Alphabet, ALPHABETS, isMoveText } from "./notation.ts";

/** Some text of a script, and where it stands. */
export interface Field extends Range {
  readonly text: string;
}

/** All of a script but its moves, which can be read only once the level is known. */
export interface Script {
  readonly source: Source;
  /** Not set for one that a level's file holds, or that a program gave. */
  file?: string;
  /** The stretches between the key lines, in which the moves stand. */
  readonly bodies: Range[];
  /** The values of its `Expect` lines as raw text, so that an index into one is an offset too. */
  readonly expects: Field[];
  level?: Field;
  notation?: Field;
  alphabet?: Alphabet;
  /** The alphabet to assume if no letter shows which is meant, as in `ddd`. Else the game's own. */
  usualAlphabet?: Alphabet;
  name?: string;
  /** The lines below `Board:` that are not blank. How to read them depends on the level. */
  board?: { readonly key: Range; readonly lines: Range[] };
  /** Set where lines may break anywhere, even inside a count. */
  readonly wrapped?: boolean;
  /** The label that calls it a solution. Such a script is expected to solve its level. */
  solution?: Range;
  /** The counts in that label, as in `Solution 12/3`. */
  readonly stated?: { readonly moves: number; readonly pushes: number };
  /** In a collection: the keys that stand with it, such as its own author. */
  keys?: readonly Field[];
  /** In a saved game: the moves after its `*`, which were undone and are not played. */
  readonly undone?: Range[];
  /** Its first jump, if it is a game that another program played backwards. */
  readonly reverse?: Range;
}

/** A row below `Board:`: its cells as a result shows them, where they stand, and their line. */
export interface BoardRow extends Field {
  readonly line: Range;
  /** Whether it can be a row of the level's game at all. */
  readonly sound: boolean;
}

const KEYS = ["Level", "Expect", "Notation", "Board", "Title", "Name", "Author", "Date"];
const KEY = /^\s*(\p{L}[\p{L}\p{N} \t_-]*)$/u;
/** Keys that only announce moves: `Solution: r, r`, `Final answer: rr` or `Step 2: right`. */
const LABEL = /(?:^| )(?:solution|answer|moves|actions|path|lurd)$/i;
const STEP_LABEL = /^(?:step|move) ?\d+$/i;
const LONGEST_KEY = 64;
const LONGEST_VALUE = 65_536;
const COLON = 0x3a;

interface ScriptStyle {
  /** Whether lines may break anywhere, even inside a count. */
  readonly wrapped?: boolean;
  /** Takes only the moves and their notation. Any other key is free text. */
  readonly movesOnly?: boolean;
}

/** Reads a script's keys, and finds the stretches that hold its moves. */
export function outlineScript(
  bytes: Uint8Array,
  findings = new Findings(),
  { wrapped, movesOnly }: ScriptStyle = {},
): Script {
  const source = new Source(bytes);
  const script: Script = { source, bodies: [], expects: [], wrapped };
  let bodyStart = 0;
  let isLabelled = false;
  const closeBody = (end: number): void => {
    if (script.board) readBoardLines(source, { start: bodyStart, end }, script.board.lines);
    else script.bodies.push({ start: bodyStart, end });
  };

  // Every key line has a colon and no move has one, so a native search skips the moves.
  for (let colon = bytes.indexOf(COLON); colon >= 0;) {
    const start = source.lineStart(colon, LONGEST_KEY);
    const end = source.lineEnd(colon);
    const startsLine = start === 0 || bytes[start - 1] === LF || bytes[start - 1] === CR;
    const key = startsLine ? KEY.exec(source.text(start, colon))?.[1].trim() : undefined;
    if (key !== undefined) {
      closeBody(start);
      bodyStart = end;
      if (movesOnly && key.toLowerCase() === "board") return script;
      const value = source.text(colon + 1, Math.min(end, colon + LONGEST_VALUE)).trim();
      // `Moves: 12` is a count, and a student may write `Solution: my best` above the moves.
      const isLabel = LABEL.test(key) && !(/s$/i.test(key) && /^\d+$/.test(value)) &&
        (!movesOnly || value === "" || isMoveText(value) || /^[\d\W]+$/.test(value));
      if (!script.board && (isLabel || STEP_LABEL.test(key))) {
        bodyStart = colon + 1;
        if (isLabel && isLabelled) {
          findings.add(RULES.doubtfulMove, () => ({
            message: "this may go on from the moves above, or be another answer",
            help: "keep one answer in a script, under one label",
            place: source.place(start, colon),
          }));
        }
        isLabelled ||= isLabel && value !== "";
      } else if (!movesOnly || key.toLowerCase() === "notation") {
        readKey(script, { text: key, start, end: colon }, { start: colon + 1, end }, findings);
      }
    }
    colon = bytes.indexOf(COLON, end);
  }
  closeBody(bytes.length);
  return script;
}

/** With no range, the place is the whole file. */
export function placeOfRange({ source }: Script, range: Range | undefined): Place {
  return range ? source.place(range.start, range.end) : WHOLE_FILE;
}

function readKey(script: Script, key: Field, rest: Range, findings: Findings): void {
  const reject = (range: Range, message: string, help: string): void =>
    findings.add(RULES.badHeader, () => ({ message, help, place: placeOfRange(script, range) }));
  const name = KEYS.find((known) => known.toLowerCase() === key.text.toLowerCase());
  if (name === undefined) {
    const help = suggestion(key.text, KEYS, "start the line with `#` to make it a comment");
    return reject(key, `${quoted(key.text)} is not a key of a script`, help);
  }
  if (rest.end - rest.start > LONGEST_VALUE) {
    return reject(key, `this line is longer than ${grouped(LONGEST_VALUE)} bytes`, "shorten it");
  }

  const raw = rawValue(script.source, rest, name === "Level");
  const text = script.source.text(raw.start, raw.end);
  const value = { ...raw, text };
  const repeated = (): void => reject(key, `a second \`${name}\` line`, "keep one of the two");
  switch (name) {
    case "Level":
      if (script.level) return repeated();
      if (text === "") return reject(key, "`Level` is empty", "write `Level: NAME.txt`");
      script.level = value;
      return;
    case "Expect":
      if (text === "") return reject(key, "`Expect` is empty", "write `Expect: solved`");
      script.expects.push(raw);
      return;
    case "Notation":
      if (script.notation) return repeated();
      script.notation = value;
      script.alphabet = ALPHABETS.find((alphabet) => alphabet === text.toLowerCase());
      if (script.alphabet) return;
      return reject(value, `${quoted(text)} is no notation`, suggestion(text, ALPHABETS));
    case "Board":
      if (script.board) return repeated();
      script.board = { key: { start: key.start, end: rest.end }, lines: [] };
      if (text === "") return;
      return reject(value, "text follows `Board:`", "put the rows on the lines below it");
    case "Name":
    case "Author":
      script.name ??= script.source.text(rest.start, rest.end).trim();
  }
}

/** A key's value as raw text, without its padding or comment. Tabs and the like become spaces. */
function rawValue(source: Source, rest: Range, isPath: boolean): Field {
  const line = source.raw(rest.start, rest.end)
    .replace(/\xc2\xa0|(?<![\x80-\xff])\xa0|\t/g, (space) => " ".repeat(space.length));
  // A file may be called `Level #1.txt`, so in a path a comment starts only after an extension.
  // Any other name that would be cut short is written in quotes.
  const path = isPath
    ? /^ *"[^"]+"(?= +[#;]| *$)|^.*?\.[a-z]\w{0,7}(?:#\d+)?(?= +[#;]| *$)/is.exec(line)?.[0]
    : undefined;
  const uncommented = path ?? line.split(/ [#;]/, 1)[0];
  const trimmed = /[^ ](.*[^ ])?/s.exec(uncommented);
  const text = trimmed?.[0] ?? "";
  const start = rest.start + (trimmed?.index ?? 0);
  return { text, start, end: start + text.length };
}

function readBoardLines(source: Source, { start, end }: Range, lines: Range[]): void {
  for (const line of source.lines(start, end)) {
    if (lines.length > 2 * LIMITS.side) return;
    const text = line.end > line.start ? unpadded(source.text(line.start, line.end)) : "";
    if (text !== "" && !isFence(text)) lines.push(line);
  }
}

/** A `Level` line that reads back as this path, whatever it holds. */
export function levelLine(path: string): string {
  const { level } = outlineScript(bytesOf(`Level: ${path}`));
  return level && levelPathOf(level) === path
    ? `Level: ${path}`
    : `Level: ${JSON.stringify(path).replaceAll('\\"', "\\u0022")}`;
}

/** The path that a `Level` line gives, with `/`. One in quotes is a JSON string, taken as it is. */
export function levelPathOf({ text }: Field): string {
  if (!/^"[^"]+"$/.test(text)) return text.replaceAll("\\", "/");
  // What is no JSON is a path from Windows, as its Explorer copies it.
  return ignoringFailure(() => JSON.parse(text)) ?? text.slice(1, -1).replaceAll("\\", "/");
}

/** The comments of a script file, without their signs, and its `Title` and `Date` lines. */
export function commentsOf({ source, board, keys, wrapped }: Script): string[] {
  if (wrapped && keys) return keys.map(({ text }) => text);
  const text = source.text(0, board?.key.start ?? source.bytes.length);
  return Array.from(
    text.matchAll(/(?<=^|\s)[#;] *(\S.*)|^(?:title|date) *:.*/gim),
    ([key, comment = key]) => comment.trimEnd(),
  );
}

/** Whether a person has signed a script, commented on it, or recorded it with its board. */
export function isAuthored(script: Script): boolean {
  return script.name !== undefined || script.board !== undefined || commentsOf(script).length > 0;
}
