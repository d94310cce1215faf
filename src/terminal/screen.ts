import type { Point, Size } from "../core/grid.ts";
import type { TerminalTheme } from "../games/theme.ts";
import {
  type Frame,
  gap,
  type Row,
  span,
  STYLES,
  type Viewport,
  widthOf,
  wrapped,
} from "./frame.ts";
import type { Key } from "./keys.ts";
import { legendRows } from "./level_view.ts";

/** An interactive view, as pure functions of its state. Times are in milliseconds. */
export interface Screen<State> {
  press(state: State, key: Key, now: number): State;
  /** A screen that has this gets the mouse. */
  click?(state: State, cell: Point, now: number): State;
  view(state: State, viewport: Viewport, now: number): Frame;
  isDone(state: State): boolean;
  /** When `tick` is next due. */
  wakeAt?(state: State, now: number): number | undefined;
  tick?(state: State, now: number): State;
}

/** A line for the player, shown until the next key. */
export interface Notice {
  readonly tone: keyof typeof STYLES;
  readonly text: string;
}

/** What covers the board while a watched level has errors. */
export function findingsPage(
  viewport: Viewport,
  top: readonly Row[],
  findings: readonly string[],
): Frame {
  const { width, height } = viewport;
  const notice: Notice = { tone: "bad", text: "The level has errors. Mend and save it to go on." };
  const rows = findings.slice(0, height).map((text) => [span(text)]);
  return page(viewport, top, () => rows, [
    ...noticeRows(notice, width),
    keyBar([["q", "quit"]], width),
  ]);
}

/** Always two rows, so that the board does not jump when a notice comes or goes. */
export function noticeRows(notice: Notice | undefined, width: number): Row[] {
  const rows = notice ? wrapped(notice.text, width - 2, STYLES[notice.tone]) : [];
  const [first, second] = rows.map((row) => [{ text: " " }, ...row]);
  return second ? [first, second] : [[], first ?? []];
}

/** A game's rules, its pieces and its keys, each key with what it does. */
export function helpPage(
  viewport: Viewport,
  top: readonly Row[],
  theme: Pick<TerminalTheme, "goal" | "legend">,
  keys: readonly (readonly string[])[],
): Frame {
  const rows = [
    ...theme.goal.map((text) => [span(text)]),
    [],
    ...legendRows(theme.legend, viewport),
    [],
    ...keys.map(([key, help]) => [span(key.padEnd(22), STYLES.key), span(help)]),
  ];
  return page(viewport, top, () => rows, [keyBar([["any key", "back"]], viewport.width)]);
}

/** As many of the keys as fit, each with what it does. */
export function keyBar(keys: readonly (readonly [string, string])[], width: number): Row {
  const items = keys.map(
    ([key, help]) => [span(` ${key}`, STYLES.key), span(` ${help} `, STYLES.quiet)],
  );
  // The last two are the ways to help and out, so they are dropped last.
  while (items.length > 2 && widthOf(items.flat()) > width) items.splice(-3, 1);
  return items.flat();
}

/** A frame with `body` centred between `top` and `bottom`, given the room that they leave it. */
export function page(
  { width, height }: Size,
  top: readonly Row[],
  body: (room: Size) => readonly Row[],
  bottom: readonly Row[],
): Frame {
  const rows = Math.max(1, height - top.length - bottom.length);
  const content = body({ width, height: rows }).slice(0, rows);
  const indent = gap((width - Math.max(0, ...content.map(widthOf))) >> 1);
  const above = (rows - content.length) >> 1;
  const middle = Array.from({ length: rows }, (_, y) => content[y - above])
    .map((row) => row ? [indent, ...row] : []);
  return [...top, ...middle, ...bottom];
}
