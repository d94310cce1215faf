import { NOT_UTF8 } from "../../core/finding.ts";
import { listed, quoted } from "../../core/words.ts";

const NAMES: Readonly<Record<string, string>> = {
  " ": "a space",
  "\t": "a tab",
  "\u00a0": "a no-break space (U+00A0)",
  "\u00ad": "a soft hyphen (U+00AD)",
  "\u200b": "a zero-width space (U+200B)",
  "\ufeff": "a byte order mark (U+FEFF)",
  "`": "a backtick",
  [NOT_UTF8]: "a byte that is not UTF-8",
};

export function isInvisible(character: string): boolean {
  return /^[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u.test(character);
}

function codePointOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Names a character so that it can be found even where it cannot be seen or told apart. */
export function describeCharacter(character: string): string {
  if (Object.hasOwn(NAMES, character)) return NAMES[character];
  if (isInvisible(character)) return `the invisible character ${codePointOf(character)}`;
  return quoted(character) + (character > "~" ? ` (${codePointOf(character)})` : "");
}

/** Spaces, tabs and no-break spaces: what editors leave around a line. */
export function isPadding(code: number): boolean {
  return code === 0x20 || code === 0x09 || code === 0xa0;
}

export function indentOf(text: string): number {
  let indent = 0;
  while (indent < text.length && isPadding(text.charCodeAt(indent))) indent++;
  return indent;
}

/** Unlike `trim`, this leaves other invisible characters to be reported. */
export function unpadded(text: string): string {
  const start = indentOf(text);
  let end = text.length;
  while (end > start && isPadding(text.charCodeAt(end - 1))) end--;
  return end - start === text.length ? text : text.slice(start, end);
}

export function splitLines(text: string): string[] {
  return text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
}

/** Whether a line opens or closes a block of code in Markdown. */
export function isFence(text: string): boolean {
  return /^(`{3,}|~{3,})[ \t]*[\w-]*$/.test(text);
}

/** A `Key: value` line for each key that has a value. */
export function keyLines(values: Readonly<Record<string, string | number | undefined>>): string[] {
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${splitLines(String(value)).join(" ")}`
  );
}

/** So many unknown cells are taken for typos. With more, a board is drawn in other symbols. */
export const MOST_SLIPS = 2;
const MOST_SYMBOLS = 8;

export function drawnInOtherSymbols(symbols: readonly string[]): string {
  const names = symbols.slice(0, MOST_SYMBOLS).map(describeCharacter);
  return `the board is drawn in other symbols: ${listed(names, "and")}`;
}
