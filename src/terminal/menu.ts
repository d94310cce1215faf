import { DOWN, UP } from "../core/moves.ts";
import { clamp } from "../core/numbers.ts";
import { printable } from "../core/words.ts";
import { displayWidth, padded } from "../report/text.ts";
import { clipped, span, STYLES } from "./frame.ts";
import { directionOf, isConfirm, isQuit, type Key } from "./keys.ts";
import type { Notice, Screen } from "./screen.ts";

export interface MenuItem {
  readonly label: string;
  readonly note?: Notice;
}

/** A choice of one item. It ends with `chosen` set, to `null` if the player leaves. */
export interface MenuState {
  readonly title: string;
  readonly items: readonly MenuItem[];
  readonly cursor: number;
  readonly notice?: Notice;
  readonly chosen?: number | null;
}

const PAGE = 10;
const JUMPS: ReadonlyMap<Key, number> = new Map([
  ["page-up", -PAGE],
  ["page-down", PAGE],
  ["home", -Infinity],
  ["end", Infinity],
]);

export const menuScreen: Screen<MenuState> = {
  isDone: ({ chosen }) => chosen !== undefined,

  press(state, key) {
    if (isQuit(key)) return { ...state, chosen: null };
    if (isConfirm(key)) return { ...state, chosen: state.cursor };
    const direction = directionOf(key);
    const jump = direction === UP ? -1 : direction === DOWN ? 1 : JUMPS.get(key) ?? 0;
    return { ...state, cursor: clamp(state.cursor + jump, 0, state.items.length - 1) };
  },

  view: ({ title, items, cursor, notice }) => ({
    top: [[span(` ${title}`, STYLES.title)], []],
    body({ width, height }) {
      const first = clamp(cursor - (height >> 1), 0, items.length - height);
      const shown = items.slice(first, first + height);
      const labels = shown.map(({ label }) => printable(label));
      const labelWidth = Math.min(width >> 1, Math.max(32, ...labels.map(displayWidth)));
      return shown.map(({ note }, i) => {
        const current = first + i === cursor;
        const text = `${current ? ">" : " "} ${padded(labels[i], labelWidth)} `;
        const label = [span(text, { inverse: current })];
        const after = note && span(`  ${note.text.padEnd(24)}`, STYLES[note.tone]);
        return after ? [...clipped(label, labelWidth + 3), after] : label;
      });
    },
    notice,
    keys: [["up, down", "choose"], ["enter", "select"], ["q", "quit"]],
  }),
};
