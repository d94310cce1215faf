import { clipped } from "../../src/terminal/frame.ts";
import { LevelView } from "../../src/terminal/level_view.ts";
import { frameOf } from "../../src/terminal/screen.ts";
import { levelFrom } from "./levels.ts";

export const VIEWPORT = { width: 80, height: 24, ascii: true, colour: false };

export function tableFor(text: string) {
  return new LevelView(levelFrom(text), "untitled");
}

/** The state after some keys, separated by spaces. */
export function pressing(screen, state, keys: string, now = 0) {
  return keys.split(" ").reduce((state, key) => screen.press(state, key, now), state);
}

export function shown(screen, state, viewport = {}, now = 0) {
  const window = { ...VIEWPORT, ...viewport };
  return frameOf(screen.view(state, window, now), window)
    .map((row) => clipped(row, window.width).map(({ text }) => text).join("")).join("\n");
}
