import type { Point } from "../core/grid.ts";
import type { TerminalTheme } from "../games/theme.ts";
import {
  type Frame,
  keyBar,
  page,
  type Row,
  span,
  STYLES,
  type Viewport,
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
