import type { Point, Size } from "../core/grid.ts";
import { sumOf } from "../core/numbers.ts";
import { printable, wrap } from "../core/words.ts";
import { displayWidth } from "../report/text.ts";

/** `ink` is the foreground and `paper` the background, from the 256-colour palette. */
export interface Style {
  readonly ink?: number;
  readonly paper?: number;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export interface Span extends Style {
  readonly text: string;
  /** The cell of the board that it draws, so that a click can find it. */
  readonly cell?: Point;
}

export type Row = readonly Span[];

/** The window, and what it can show. */
export interface Viewport extends Size {
  readonly ascii: boolean;
  readonly colour: boolean;
}

/** Text sets no background, so each colour must be readable on white as well as on black. */
export const STYLES = {
  plain: {},
  title: { bold: true },
  quiet: { ink: 243 },
  key: { ink: 32, bold: true },
  good: { ink: 28, bold: true },
  warning: { ink: 130 },
  bad: { ink: 196, bold: true },
} as const satisfies Record<string, Style>;

const NARROWEST_WRAP = 8;

/** The only way that text gets into a frame, so that none can act on the terminal. */
export function span(text: string, style: Style = {}): Span {
  return { ...style, text: printable(text) };
}

/** The characters as a reader sees them: a flag, or a letter with its accents, is one. */
const GRAPHEMES = new Intl.Segmenter("en");

export function widthOf(row: Row): number {
  return sumOf(row, ({ text }) => displayWidth(text));
}

export function gap(width: number): Span {
  return { text: " ".repeat(Math.max(0, width)) };
}

export function centred(row: Row, width: number): Row {
  return [gap((width - widthOf(row)) >> 1), ...row];
}

/** `left` and `right` at the two ends. Where both do not fit, `left` gives way. */
export function spread(left: Row, right: Row, width: number): Row {
  const kept = clipped(left, width - widthOf(right) - 2);
  return [...kept, gap(width - widthOf(kept) - widthOf(right)), ...right];
}

export function clipped(row: Row, width: number): Row {
  const kept: Span[] = [];
  for (const part of row) {
    let text = "";
    for (const { segment: character } of GRAPHEMES.segment(part.text)) {
      width -= displayWidth(character);
      if (width < 0) return [...kept, { ...part, text }];
      text += character;
    }
    kept.push(part);
  }
  return kept;
}

/** Text broken at spaces into rows that fit. */
export function wrapped(text: string, width: number, style?: Style): Row[] {
  const safe = printable(text);
  // `wrap` counts characters, and some take two columns.
  let length = Math.max(NARROWEST_WRAP, width);
  while (length > NARROWEST_WRAP && wrap(safe, length).some((line) => displayWidth(line) > width)) {
    length--;
  }
  return wrap(safe, length).map((line) => [span(line, style)]);
}

/** The cell of the board that is drawn at a place in the window, if any is. */
export function cellAt(frame: readonly Row[], { x, y }: Point): Point | undefined {
  let right = 0;
  return frame[y]?.find(({ text }) => (right += displayWidth(text)) > x)?.cell;
}

/** Each row as the text and escape codes that draw it. */
export function encodeFrame(frame: readonly Row[], { width, height, colour }: Viewport): string[] {
  return Array.from({ length: height }, (_, y) => {
    const row = clipped(frame[y] ?? [], width);
    let line = "";
    let current = "0";
    for (const part of [...row, gap(width - widthOf(row))]) {
      const codes = codesOf(part, colour);
      line += codes === current ? part.text : `\x1b[${current = codes}m${part.text}`;
    }
    return line;
  });
}

function codesOf({ ink, paper, bold, inverse }: Style, colour: boolean): string {
  return "0" + (bold ? ";1" : "") + (inverse ? ";7" : "") +
    (colour && ink !== undefined ? `;38;5;${ink}` : "") +
    (colour && paper !== undefined ? `;48;5;${paper}` : "");
}
