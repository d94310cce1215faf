import { type Findings, type Place, WHOLE_FILE } from "../../core/finding.ts";
import { LIMITS } from "../../core/limits.ts";
import { suggestion } from "../../core/spelling.ts";
import { grouped, quoted } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { isFence, unpadded } from "../text/characters.ts";
import { type Content, textBytes } from "../text/decode.ts";
import { CR, LF, Source } from "../text/source.ts";
import { type Alphabet, ALPHABETS } from "./notation.ts";

/** A stretch of a script's bytes. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Some text of a script, and where it stands. */
export interface Field extends Range {
  readonly text: string;
}

/** All of a script but its moves, which can be read only once the level is known. */
export interface Script {
  readonly source: Source;
  /** The stretches between the key lines, in which the moves stand. */
  readonly bodies: Range[];
  /** Their text has a character for each byte. */
  readonly expects: Field[];
  level?: Field;
  notation?: Field;
  alphabet?: Alphabet;
  name?: string;
  board?: { readonly key: Range; readonly rows: Field[] };
}

const KEYS = ["Level", "Expect", "Notation", "Board", "Title", "Name", "Author", "Date"];
const KEY = /^\s*(\p{L}[\p{L}\p{N} \t_-]*)$/u;
const LONGEST_KEY = 64;
const LONGEST_VALUE = 65_536;
const DIM_LINE = /^[ \t]*dim[ \t:]+\d/im;
const SNIFFED_BYTES = 2048;
const COLON = 0x3a;

export function outlineScript(content: Content, findings: Findings): Script | undefined {
  const bytes = textBytes(content, LIMITS.scriptBytes, findings);
  if (!bytes) return undefined;
  const source = new Source(bytes);
  if (DIM_LINE.test(source.text(0, SNIFFED_BYTES))) {
    const help = "name one level, and then its scripts: `dozo replay LEVEL SCRIPT...`";
    findings.add(
      RULES.badMove,
      () => ({ message: "this is a level, not a script", help, place: WHOLE_FILE }),
    );
    return undefined;
  }
  const script: Script = { source, bodies: [], expects: [] };
  let bodyStart = 0;
  const closeBody = (end: number): void => {
    if (script.board) readBoardRows(source, { start: bodyStart, end }, script.board.rows);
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
      readKey(script, { text: key, start, end: colon }, { start: colon + 1, end }, findings);
    }
    colon = bytes.indexOf(COLON, end);
  }
  closeBody(bytes.length);
  return script;
}

export function placeOfRange({ source }: Script, { start, end }: Range): Place {
  return source.place(start, end);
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

  const value = readValue(script.source, rest, name === "Level");
  const repeated = (): void => reject(key, `a second \`${name}\` line`, "keep one of the two");
  switch (name) {
    case "Level":
      if (script.level) return repeated();
      if (value.text === "") return reject(key, "`Level` is empty", "write `Level: NAME.txt`");
      script.level = value;
      return;
    case "Expect":
      if (value.text === "") return reject(key, "`Expect` is empty", "write `Expect: solved`");
      script.expects.push({ ...value, text: value.spelling });
      return;
    case "Notation":
      if (script.notation) return repeated();
      script.notation = value;
      script.alphabet = ALPHABETS.find((alphabet) => alphabet === value.text.toLowerCase());
      if (script.alphabet) return;
      return reject(
        value,
        `${quoted(value.text)} is no notation`,
        suggestion(value.text, ALPHABETS),
      );
    case "Board":
      if (script.board) return repeated();
      script.board = { key: { start: key.start, end: rest.end }, rows: [] };
      if (value.text === "") return;
      return reject(value, "text follows `Board:`", "put the rows on the lines below it");
    case "Name":
    case "Author":
      script.name ??= script.source.text(rest.start, rest.end).trim();
  }
}

/**
 * A key's value, without the padding around it or a comment after it. `spelling` has a character
 * for each byte, with a no-break space as spaces, so that an index into it gives a place in the
 * file.
 */
function readValue(
  source: Source,
  rest: Range,
  isPath: boolean,
): Field & { spelling: string } {
  const line = Array.from(
    source.bytes.subarray(rest.start, rest.end),
    (byte) => String.fromCharCode(byte),
  )
    .join("").replace(/\xc2\xa0|(?<![\x80-\xff])\xa0|\t/g, (space) => " ".repeat(space.length));
  // A file may be called `Level #1.txt`, so in a path a comment starts only after an extension.
  const uncommented =
    line.split(isPath && /\.txt\b/i.test(line) ? /(?<=\.txt) +[#;]/i : / [#;]/, 1)[0];
  const spelling = /[^ ](.*[^ ])?/s.exec(uncommented);
  const start = rest.start + (spelling?.index ?? 0);
  const end = start + (spelling?.[0].length ?? 0);
  return { text: source.text(start, end), start, end, spelling: spelling?.[0] ?? "" };
}

/** Here `#` is a wall, so only `;`, or a `#` with a space after it, starts a comment. */
function readBoardRows(source: Source, range: Range, rows: Field[]): void {
  for (let start = range.start; start < range.end && rows.length <= LIMITS.side;) {
    const end = source.lineEnd(start);
    const line = end > start ? unpadded(source.text(start, end)) : "";
    if (line !== "" && !/^(;|#\s)/.test(line) && !isFence(line)) {
      const text = unpadded(line.split(/\s[#;]/, 1)[0]);
      rows.push({ text: text.toUpperCase(), start, end });
    }
    start = source.nextLine(end);
  }
}
