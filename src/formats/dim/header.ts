import { type Fault, type Findings, type Place, WHOLE_FILE } from "../../core/finding.ts";
import type { Size } from "../../core/grid.ts";
import { counted, grouped, nearest, quoted } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { isFence, splitLines, unpadded } from "../text/characters.ts";
import { placeIn, placeOfLine, Source } from "../text/source.ts";

/** A `Key: value` line. */
export interface Entry {
  readonly line: number;
  readonly key: string;
  readonly value: string;
}

/** A level file's lines, sorted by kind but not yet checked. Numbers are indexes into `lines`. */
export interface Outline {
  readonly lines: readonly string[];
  readonly entries: Entry[];
  readonly notes: number[];
  readonly rows: number[];
  /** The `Dim` lines. The first is the header, and any other is a fault. */
  readonly dims: number[];
}

const ENTRY = /^([\p{L}\ufffd][\p{L}\p{N}\ufffd \t\u00a0_'()/-]{0,63}):(.*)$/su;
const DIM = /^dim(?![a-z_-])/i;
const DIM_AND_WORD = /^dim[^\da-z\xc0-\uffff]*[a-z\xc0-\uffff]/i;
const LOOKS_LIKE_ROW = /^(?!#+ \p{L})[#.@]|^[A-Z\d]+([#.@]\S*)?$/u;

/** Sorts the lines. `isBareKey` picks out a key that lacks its colon, which is no row. */
export function outlineLevel(text: string, isBareKey: (text: string) => boolean): Outline {
  const lines = splitLines(text);
  const outline: Outline = { lines, entries: [], notes: [], rows: [], dims: [] };
  const header = findHeader(lines);
  const [firstRow, lastRow] = header < 0 ? guessRows(lines) : [header + 1, lines.length];

  for (let line = 0; line < lines.length; line++) {
    const content = unpadded(lines[line]);
    if (content === "" || content[0] === ";") continue;
    const amongRows = line >= firstRow && line <= lastRow;
    if (amongRows && content[0] < "A") {
      outline.rows.push(line);
    } else if (line === header || (amongRows && isSecondDim(content))) {
      outline.dims.push(line);
      if (outline.rows.length > 0) return withoutSecondLevel(outline);
    } else if (!isFence(content)) {
      const entry = ENTRY.exec(content);
      if (entry) outline.entries.push({ line, key: tidyKey(entry[1]), value: entry[2].trim() });
      else if (amongRows && !isBareKey(content)) outline.rows.push(line);
      else outline.notes.push(line);
    }
  }
  return outline;
}

/** "Dim light" is a title where a real header follows, and a bad header where none does. */
function findHeader(lines: readonly string[]): number {
  let worded = -1;
  for (let line = 0; line < lines.length; line++) {
    const content = unpadded(lines[line]);
    if (!DIM.test(content)) continue;
    if (!DIM_AND_WORD.test(content) && content.length > "dim".length) return line;
    if (worded < 0) worded = line;
  }
  return worded;
}

/** A Coins row may start with the coins D, I and M, but it has no space or colon. */
function isSecondDim(content: string): boolean {
  return /^dim[\s:]+\d/i.test(content);
}

/** The first and last lines of the board, in a file with no `Dim` line. */
function guessRows(lines: readonly string[]): [number, number] {
  const looksLikeRow = (text: string): boolean => LOOKS_LIKE_ROW.test(unpadded(text));
  return [lines.findIndex(looksLikeRow), lines.findLastIndex(looksLikeRow)];
}

/** The keys just above a second `Dim` belong to the second level, which is not read. */
function withoutSecondLevel(outline: Outline): Outline {
  const lastRow = outline.rows[outline.rows.length - 1];
  return { ...outline, entries: outline.entries.filter(({ line }) => line < lastRow) };
}

function tidyKey(key: string): string {
  return key.trim().replace(/\s+/g, " ");
}

/** A key that dozo knows. */
export interface KeySyntax {
  readonly name: string;
  /** Matches a whole line that is this key without its colon, and is unlikely to be a title. */
  readonly bare?: RegExp;
}

/** Reads a level's keys, and reports those with bad values. */
export class Header {
  readonly entries: readonly Entry[];
  readonly #outline: Outline;
  readonly #findings: Findings;

  constructor(outline: Outline, findings: Findings) {
    this.entries = outline.entries;
    this.#outline = outline;
    this.#findings = findings;
  }

  all(key: string): Entry[] {
    return this.entries.filter((entry) => entry.key.toLowerCase() === key.toLowerCase());
  }

  /** The entry of a key that can have only one value. */
  single(key: string): Entry | undefined {
    const entries = this.all(key);
    const first = entries[0];
    for (const other of entries) {
      if (other.value.toLowerCase() === first.value.toLowerCase()) continue;
      this.reject(
        other,
        `\`${key}\` is ${quoted(other.value)} here, but ${quoted(first.value)} ` +
          `on line ${first.line + 1}`,
        "keep one of the two lines",
      );
    }
    return first;
  }

  /** The value of a key that holds a whole number. */
  number(key: string, least: number, most: number, example: number): number | undefined {
    const entry = this.single(key);
    if (!entry) return undefined;
    const value = /^\d+$/.test(entry.value) ? Number(entry.value) : NaN;
    if (value >= least && value <= most) return value;
    this.reject(
      entry,
      `\`${key}\` is ${entry.value ? quoted(entry.value) : "empty"}, ` +
        `not a whole number from ${least} to ${grouped(most)}`,
      `write digits only, as in \`${key}: ${example}\``,
    );
  }

  reject(entry: Entry, message: string, help: string): void {
    this.#findings.add(RULES.badHeader, () => ({ message, help, place: this.placeOf(entry) }));
  }

  /** The place of an entry's value. */
  placeOf({ line, value }: Entry): Place {
    const { lines } = this.#outline;
    if (value === "") return placeOfLine(lines, line);
    const start = lines[line].lastIndexOf(value);
    return placeIn(lines, { line, start, end: start + value.length });
  }

  /** Warns of keys that would otherwise be kept as unknown ones, or as notes, and do nothing. */
  checkSpelling(keys: readonly KeySyntax[]): void {
    const { lines, entries, notes } = this.#outline;
    const names = keys.map(({ name }) => name);
    for (const { key, line } of entries) {
      // `Coin A` is judged as `Coin`.
      const word = key.replace(/ .$/, "");
      const meant = nearest(word, names, 1);
      if (meant === undefined || meant.toLowerCase() === word.toLowerCase()) continue;
      this.#findings.add(RULES.misspeltKey, () => ({
        message: `${quoted(key)} is not a known key, so it has no effect`,
        help: `did you mean \`${meant}${key.slice(word.length)}\`?`,
        place: placeOfLine(lines, line),
      }));
    }
    for (const line of notes) {
      const text = unpadded(lines[line]);
      if (!keys.some(({ bare }) => bare?.test(text))) continue;
      this.#findings.add(RULES.misspeltKey, () => ({
        message: `${quoted(text)} has no colon, so it is a note and has no effect`,
        help: `write ${quoted(text.replace(/^(\w+(?: [a-z]\b(?=.))?)[\s=]*/i, "$1: "))}`,
        place: placeOfLine(lines, line),
      }));
    }
  }
}

export const DIM_LINE = /^dim(?:\s*:\s*|\s+)(\d+)(?:\s*[x×,]\s*|\s+)(\d+)$/i;

export function dimLine({ width, height }: Size): string {
  return `Dim ${width} ${height}`;
}

/** The size that the header promises, where it is there, well formed and the only one. */
export function readDim(
  { lines, dims }: Outline,
  maxSide: number,
  findings: Findings,
): Size | "too-large" | undefined {
  if (dims.length === 0) return undefined;
  for (let i = 1; i < dims.length; i++) {
    findings.add(RULES.badHeader, () => ({
      message: `a second \`Dim\` line; the first is line ${dims[0] + 1}`,
      help: "a file holds one level: remove this line, or move its level to another file",
      place: placeOfLine(lines, dims[i]),
    }));
  }

  const text = unpadded(lines[dims[0]]);
  const match = DIM_LINE.exec(text);
  const width = Number(match?.[1]);
  const height = Number(match?.[2]);
  if (!(width > 0 && height > 0)) {
    findings.add(RULES.badHeader, () => ({
      message: `${quoted(text)} does not give two positive whole numbers`,
      help: "write the width, then the height, and nothing else, as in `Dim 12 5`",
      place: placeOfLine(lines, dims[0]),
    }));
    return undefined;
  }
  if (width > maxSide || height > maxSide) {
    findings.add(RULES.tooLarge, () => ({
      message: `${quoted(text)} is too large a board`,
      help: `a side of the board can be at most ${grouped(maxSide)}`,
      place: placeOfLine(lines, dims[0]),
    }));
    return "too-large";
  }
  return dims.length === 1 ? { width, height } : undefined;
}

/** `size` is that of the rows, if there are any. */
export function missingDim({ lines, rows }: Outline, size?: Size): Fault {
  return {
    message: lines.some((line) => line.trim()) ? "there is no `Dim` line" : "the file is empty",
    help: size
      ? `add \`${dimLine(size)}\` above the rows; ` +
        "`dozo fmt --fix` does so where the size is beyond doubt"
      : "a level is a line `Dim WIDTH HEIGHT`, then its rows",
    place: size ? placeOfLine(lines, rows[0]) : WHOLE_FILE,
  };
}

/** `actual` is the size of the rows, if there are any. */
export function dimMismatch({ lines, dims }: Outline, dim: Size, actual?: Size): Fault {
  const fault = (found: string, help: string): Fault => ({
    message: `\`Dim\` says ${dim.width} wide and ${dim.height} high, but ${found}`,
    help,
    place: placeOfLine(lines, dims[0]),
  });
  if (!actual) return fault("no rows follow it", "put the rows below this line");
  const found = `the board has ${counted(actual.height, "row")} of ${
    counted(actual.width, "cell")
  }`;
  const fit = `write \`${dimLine(actual)}\``;
  return dim.width === actual.height && dim.height === actual.width
    ? fault(`${found}: width and height are swapped`, `the width comes first: ${fit}`)
    : fault(found, `${fit}, or mend the rows`);
}

/** The bytes around a word that are enough to tell what its line is. */
const NEARBY = 200;

/** Whether some line starts with `Dim` and a number. */
export function hasDimLine(bytes: Uint8Array): boolean {
  // A native search for the word's last letter passes quickly over a large file of another format.
  return [0x6d, /* m */ 0x4d /* M */].some((letter) => {
    for (let at = bytes.indexOf(letter, 2); at >= 0; at = bytes.indexOf(letter, at + 1)) {
      if ((bytes[at - 1] | 0x20) !== 0x69 || (bytes[at - 2] | 0x20) !== 0x64) continue; // "di"
      const source = new Source(bytes);
      const line = source.text(source.lineStart(at, NEARBY), source.lineEnd(at, NEARBY));
      if (/^\s*dim[\s:]*\d/i.test(line)) return true;
    }
    return false;
  });
}
