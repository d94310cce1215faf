import type { Point } from "../core/grid.ts";
import type { TerminalTheme } from "../games/terminal_theme.ts";
import { gap, type Row, span, STYLES, type Viewport, widthOf, wrapped } from "./frame.ts";
import type { Key } from "./keys.ts";
import { legendRows, PROSE_WIDTH } from "./level_view.ts";

/** An interactive view, as pure functions of its state. Times are in milliseconds. */
export interface Screen<State> {
  press(state: State, key: Key, now: number): State;
  /** A screen that has this gets the mouse. */
  click?(state: State, cell: Point, now: number): State;
  view(state: State, viewport: Viewport, now: number): Page;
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

/** What a screen shows, from the top down. */
export interface Page {
  readonly top: readonly Row[];
  /** It is centred in the room that the other parts leave it. */
  body(room: Viewport): readonly Row[];
  readonly notice?: Notice;
  /** Takes the place of the rows for a notice. */
  readonly bottom?: readonly Row[];
  /** Each key with what it does. */
  readonly keys: readonly (readonly string[])[];
}

export function frameOf({ top, body, notice, bottom, keys }: Page, viewport: Viewport): Row[] {
  const { width, height } = viewport;
  const below = [...bottom ?? noticeRows(notice, width), keyBar(keys, width)];
  const rows = Math.max(1, height - top.length - below.length);
  const content = body({ ...viewport, height: rows }).slice(0, rows);
  const indent = gap((width - Math.max(0, ...content.map(widthOf))) >> 1);
  const above = (rows - content.length) >> 1;
  const middle = Array.from({ length: rows }, (_, y) => content[y - above])
    .map((row) => row ? [indent, ...row] : []);
  return [...top, ...middle, ...below];
}

/** What covers the board while a watched level has errors. */
export function findingsPage(top: readonly Row[], findings: readonly string[]): Page {
  const notice: Notice = { tone: "bad", text: "The level has errors. Mend and save it to go on." };
  return { top, body: () => findings.map((text) => [span(text)]), notice, keys: [["q", "quit"]] };
}

/** Always two rows, so that the board does not jump when a notice comes or goes. */
export function noticeRows(notice: Notice | undefined, width: number): Row[] {
  const rows = notice ? wrapped(notice.text, width - 2, STYLES[notice.tone]) : [];
  const [first, second] = rows.map((row) => [{ text: " " }, ...row]);
  return second ? [first, second] : [[], first ?? []];
}

const KEY_WIDTH = 22;
const MORE_HELP = span("A larger window shows the rest.", STYLES.warning);

type Rules = Pick<TerminalTheme, "goal" | "legend">;

/** A game's rules, its pieces and its keys, each key with what it does. */
export function helpPage(top: readonly Row[], theme: Rules, keys: Page["keys"]): Page {
  const body = (room: Viewport): Row[] => {
    const rows = [
      ...wrapped(theme.goal, Math.min(room.width - 2, PROSE_WIDTH)),
      [],
      ...legendRows(theme.legend, room),
      [],
      ...keys.flatMap(([key, help]) =>
        wrapped(help, room.width - KEY_WIDTH)
          .map((row, i) => [span((i === 0 ? key : "").padEnd(KEY_WIDTH), STYLES.key), ...row])
      ),
    ];
    return rows.length > room.height ? rows.with(room.height - 1, [MORE_HELP]) : rows;
  };
  return { top, body, bottom: [], keys: [["any key", "back"]] };
}

/** As many of the keys as fit, each with what it does. */
function keyBar(keys: Page["keys"], width: number): Row {
  const items = keys.map(
    ([key, help]) => [span(` ${key}`, STYLES.key), span(` ${help} `, STYLES.quiet)],
  );
  // The last two are the ways to help and out, so they are dropped last.
  while (items.length > 2 && widthOf(items.flat()) > width) items.splice(-3, 1);
  return items.flat();
}
