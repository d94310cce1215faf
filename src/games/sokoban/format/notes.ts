// Decides which notes belong to which board, and which of them is its title.

import type { Source } from "../../../formats/text/source.ts";
import { BoardFinder, type BoardLines, type NoteLine, noteLines } from "./find_boards.ts";
import { holdsMoves, isLabel } from "./scripts.ts";

/** The text that is one level's. The first level also has the collection's own, as `preamble`. */
export interface Notes {
  readonly preamble: readonly NoteLine[];
  /** The title and the keys that stand above its board. */
  readonly heading: readonly NoteLine[];
  readonly below: readonly NoteLine[];
  /** The line of `below` that is its title, in a file whose titles stand there. */
  readonly caption?: NoteLine;
}

/** The first line that gives a key, with the key's value as its text. */
export function valueOfKey(lines: readonly NoteLine[], key: string): NoteLine | undefined {
  for (const line of lines) {
    const [, name, value] = /^[;\s]*(\w+(?: \w+)?)\s*[:=](.*)/s.exec(line.text) ?? [];
    if (!line.quoted && name?.toLowerCase() === key) return { ...line, text: value.trim() };
  }
}

/** Where a file puts its titles. `keys` is for paragraphs with a `Title` key above the boards. */
type TitleSide = "above" | "below" | "keys" | "nowhere";

export interface TitleStyle {
  readonly side: TitleSide;
  /** A line such as `~` or `END` that stands below every board. */
  readonly endMark?: string;
}

/** A line that starts with one of these is no title, even where a title could stand. */
const KNOWN_KEY =
  /^[;\s]*(title|author|collection|set|copyright|description|id|date[\w ]*|e-?mail|website|homepage|url|difficulty|par( unit)?|note|ignore|comment\S*)\s*:/i;
const RULER = /^;?[-_=;\s]*$/;
const NUMBER = /^[;#\s]*((level|puzzle|maze|screen|no\.?):?\s*#?)?\d+\.?$/i;
/** Titles that are also moves, such as `D` and `Left Right`. */
const NAME = /^\d*[a-zA-Z]$|^((Left|Up|Right|Down) ?){1,4}$/;
const MOST_HEADING_LINES = 3;
/** A number can start a longer paragraph, with facts of the level. */
const MOST_NUMBERED_LINES = 12;

/** The first levels show the style. Where it could be either of two, the last level settles it. */
export function titleStyle(source: Source): TitleStyle {
  const finder = new BoardFinder(source);
  const [first, second, third] = [finder.next(), finder.next(), finder.next()];
  if (!first) return { side: "nowhere" };
  const linesBelow = (board: BoardLines, next?: BoardLines, mark?: string): NoteLine[] =>
    noteLines(source, source.nextLine(board.end), next?.start ?? source.bytes.length, mark);
  let last = third ?? second ?? first;
  const linesAtEnd = (mark?: string): NoteLine[] => {
    for (let next = finder.next(); next; next = finder.next()) last = next;
    return linesBelow(last, undefined, mark);
  };
  const markIn = (lines: NoteLine[]): string | undefined => {
    const index = lines.findIndex(({ text }) => text !== "" && !KNOWN_KEY.test(text));
    return captionIn(lines) || RULER.test(lines[index]?.text) ? lines[index].text : undefined;
  };
  const mark = markIn(linesBelow(first, second));
  const isRepeated = mark && second && mark === markIn(linesBelow(second, third)) &&
    mark === markIn(linesAtEnd());
  const endMark = isRepeated ? mark : undefined;
  const above = noteLines(source, 0, first.start);
  const between = linesBelow(first, second, endMark);
  const side = titleSide(above, between, second !== undefined, () => linesAtEnd(endMark));
  return { side, endMark };
}

/** Takes the lines above and below the first board, and those below the last. */
function titleSide(
  above: NoteLine[],
  between: NoteLine[],
  hasSeveral: boolean,
  linesAtEnd: () => NoteLine[],
): TitleSide {
  const hasKeysAbove = (lines: NoteLine[], isFirst: boolean): boolean =>
    valueOfKey(lines.slice(headingStart(lines, "keys", isFirst)), "title") !== undefined;
  if (hasSeveral && hasKeysAbove(above, true) && hasKeysAbove(between, false)) {
    return valueOfKey(linesAtEnd(), "title") ? "above" : "keys";
  }

  const hasHeading = headingStart(above, "above", true) < above.length;
  const otherwise = hasHeading ? "above" : "nowhere";
  const caption = captionIn(between);
  if (!caption) return otherwise;
  if (!hasSeveral) return !hasHeading && caption.text.startsWith(";") ? "below" : otherwise;
  const index = between.indexOf(caption);
  const nextHeading = headingStart(between, "above", false);
  const touchesOwn = between.slice(0, index).every(({ text }) => text !== "");
  const touchesNext = index === between.length - 1;
  if (
    (nextHeading > index && nextHeading < between.length) ||
    (hasHeading ? !touchesOwn || touchesNext : !touchesOwn && touchesNext)
  ) return otherwise;
  const isWords = (line: NoteLine): boolean => !holdsMoves([line], 0);
  const last = captionIn(linesAtEnd());
  return last && [caption, last].some(isWords) ? "below" : otherwise;
}

/** The line below a board that is its title, if the file's titles stand there. */
export function captionIn(lines: readonly NoteLine[]): NoteLine | undefined {
  const index = lines.findIndex(({ text, isEndMark }) =>
    text !== "" && !isEndMark && !KNOWN_KEY.test(text)
  );
  const line = lines[index];
  if (!line || !mayBeTitle([line], 0, "below") || isLabel(line.text)) return undefined;
  // A line right above moves names them.
  return lines[index + 1]?.text && holdsMoves(lines, index + 1) ? undefined : line;
}

/** Where, among the lines above a board, its own heading starts. */
export function headingStart(
  lines: readonly NoteLine[],
  side: TitleSide,
  isFirst: boolean,
): number {
  const last = lines.findLastIndex(({ text }) => text !== "");
  if (last < 0 || lines[last].quoted || lines[last].isEndMark) return lines.length;
  const first =
    lines.slice(0, last).findLastIndex(({ text, isEndMark }) => text === "" || isEndMark) + 1;
  const paragraph = lines.slice(first, last + 1);
  const standsApart = first > 0 || isFirst;
  const standsOnBoard = last === lines.length - 1 && standsApart;
  if (valueOfKey(paragraph, "title")) {
    // Such keys belong to the level above, unless they stand apart from it and touch this board.
    const isOwn = standsOnBoard || (isFirst && first === last) || (standsApart && side === "keys");
    return isOwn ? first : lines.length;
  }
  const words = paragraph.filter(({ text }) => !RULER.test(text));
  if (side === "below" || words.length === 0 || KNOWN_KEY.test(words[0].text)) return lines.length;
  const isNumbered = NUMBER.test(words[0].text);
  const isShort = words.length <= MOST_HEADING_LINES;
  const isHeading = words.length === 1 && (first === last || standsApart) ||
    (isNumbered && (isShort || standsApart && words.length <= MOST_NUMBERED_LINES)) ||
    (isShort && first > 0 && (standsOnBoard || words[0].text.startsWith(";")));
  const isText = (line: NoteLine): boolean =>
    isFirst || KNOWN_KEY.test(line.text) || mayBeTitle(lines, lines.indexOf(line), side);
  if (!isHeading || !words.every(isText)) return lines.length;
  // A number and a name may each be a paragraph.
  const before = lines.slice(0, first).findLastIndex(({ text }) => text !== "");
  const standsAlone = before > 0 ? lines[before - 1].text === "" : isFirst && before === 0;
  return !isNumbered && standsAlone && NUMBER.test(lines[before].text) ? before : first;
}

function mayBeTitle(lines: readonly NoteLine[], index: number, side: TitleSide): boolean {
  const { text, quoted } = lines[index];
  return !quoted && !KNOWN_KEY.test(text) && !RULER.test(text) &&
    !holdsMoves(lines, index, side !== "nowhere" && NAME.test(text));
}

/** The `Title` below a board, or else the text that stands where its file puts titles. */
export function titleFrom({ heading, below, caption }: Notes): string | undefined {
  const [first, second] = (caption ? [caption] : heading).map(({ text }) => text)
    .filter((text) => !RULER.test(text) && !KNOWN_KEY.test(text))
    .map((text) => text.replace(/^;\s*/, ""));
  const written = second && !second.includes(":") ? `${first} ${second}` : first;
  return valueOfKey(below, "title")?.text || valueOfKey(heading, "title")?.text || written;
}
