import { isFence } from "../../../formats/text/characters.ts";
import type { Range, Source } from "../../../formats/text/source.ts";
import { commentEnd } from "./find_boards.ts";

/** A line between two boards. `text` has no padding, and is empty for a fence or a `::` line. */
export interface NoteLine extends Range {
  readonly text: string;
  /** Whether it is in a comment block, where nothing is a key, a title or a move. */
  readonly quoted: boolean;
  /** Whether it is the mark with which the file ends every level, and so is no title. */
  readonly isEndMark?: boolean;
}

/** The text that is one level's. The first level also has the collection's own, as `preamble`. */
export interface Notes {
  readonly preamble: readonly NoteLine[];
  /** The title and the keys that stand above its board. */
  readonly heading: readonly NoteLine[];
  readonly below: readonly NoteLine[];
  /** The line of `below` that is its title, in a file whose titles stand there. */
  readonly caption?: NoteLine;
}

/** The lines from the end of one board to the start of the next. */
export function noteLines(source: Source, range: Range, endMark?: string): NoteLine[] {
  const lines: NoteLine[] = [];
  let quotedUntil = -1;
  for (const line of source.lines(range.start, range.end)) {
    if (line.start === range.end) break;
    if (line.start >= quotedUntil) quotedUntil = commentEnd(source, line, range.end) ?? -1;
    const text = source.text(line.start, line.end).trim();
    // `::` starts a remark on the file's format, which is about no level.
    const isBlank = isFence(text) || text.startsWith("::");
    const { start, end } = line;
    lines.push({
      start,
      end,
      text: isBlank ? "" : text,
      quoted: start < quotedUntil,
      isEndMark: text === endMark,
    });
  }
  return lines;
}

/** The first line that gives a key, with the key's value as its text. */
export function valueOfKey(lines: readonly NoteLine[], key: string): NoteLine | undefined {
  for (const line of lines) {
    const [, name, value] = /^[;\s]*(\w+(?: \w+)?)\s*[:=](.*)/s.exec(line.text) ?? [];
    if (!line.quoted && name?.toLowerCase() === key) return { ...line, text: value.trim() };
  }
}
