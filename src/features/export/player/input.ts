import type { Point } from "../../../core/grid.ts";
import { DOWN, LEFT, type Move, RIGHT, UP } from "../../../core/moves.ts";

export type Action =
  | "undo"
  | "redo"
  | "restart"
  | "hint"
  | "copy"
  | "help"
  | "menu"
  | "extra"
  | "best"
  | "watch"
  | "share"
  | "edit"
  | "whole"
  | "onward";

/** By the key's place, so that the same four keys work in any layout. */
const STEPS: Readonly<Record<string, Move>> = {
  ArrowLeft: LEFT,
  ArrowUp: UP,
  ArrowRight: RIGHT,
  ArrowDown: DOWN,
  KeyA: LEFT,
  KeyW: UP,
  KeyD: RIGHT,
  KeyS: DOWN,
};

const ACTIONS: Readonly<Record<string, Action>> = {
  "u": "undo",
  "z": "undo",
  "backspace": "undo",
  "y": "redo",
  "r": "restart",
  "t": "hint",
  "c": "copy",
  "b": "best",
  "e": "edit",
  "v": "whole",
  "enter": "onward",
  "?": "help",
  "escape": "menu",
  " ": "extra",
};

/** In pixels. Anything shorter is a tap. */
const SWIPE = 32;

/** What a key asks for. A letter counts by what is printed on it, or else by its place. */
export function meaningOf(
  { key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent,
): Move | Action | undefined {
  const letter = key.toLowerCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (letter === "z") return shiftKey ? "redo" : "undo";
    return letter === "y" ? "redo" : undefined;
  }
  return STEPS[code] ?? STEPS[key] ?? ACTIONS[letter] ??
    ACTIONS[code.replace(/^Key/, "").toLowerCase()];
}

/** Tells of swipes and taps, by a finger or a mouse. Two fingers are the browser's, to zoom. */
export function watchPointer(
  element: HTMLElement,
  onSwipe: (move: Move) => void,
  onTap: (at: Point) => void,
): void {
  let drag: (Point & { last?: Move }) | undefined;
  element.onpointerdown = (event) => {
    drag = undefined;
    if (!event.isPrimary || event.button !== 0) return;
    drag = { x: event.clientX, y: event.clientY };
    element.setPointerCapture(event.pointerId);
  };
  element.onpointermove = ({ clientX: x, clientY: y, isPrimary }) => {
    if (!drag || !isPrimary) return;
    const [dx, dy] = [x - drag.x, y - drag.y];
    if (Math.max(Math.abs(dx), Math.abs(dy)) * (visualViewport?.scale ?? 1) < SWIPE) return;
    const move = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? LEFT : RIGHT) : (dy < 0 ? UP : DOWN);
    // One stroke is one step however long it is, since a step too many can lose the level.
    if (move !== drag.last) onSwipe(move);
    drag = { x, y, last: move };
  };
  element.onpointerup = ({ isPrimary }) => {
    if (!isPrimary) return;
    if (drag && drag.last === undefined) onTap(drag);
    drag = undefined;
  };
  element.onpointercancel = () => drag = undefined;
  keepTouches(element);
}

/**
 * Despite `touch-action`, Chromium takes a quick swipe for a fling, and the next tap for stopping it,
 * so that tap would press no button.
 */
export function keepTouches(element: HTMLElement): void {
  element.addEventListener("touchmove", (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  }, { passive: false });
}
