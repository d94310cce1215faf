import type { Point } from "../core/grid.ts";
import { DOWN, LEFT, RIGHT, UP } from "../core/moves.ts";

/** A character, or a name: `left`, `enter`, `escape`, `ctrl-c` and so on. */
export type Key = string;

/** A key, or the place in the window of a click, counted from 0. */
export type KeyOrClick = Key | Point;

const ESCAPE = "\x1b";

const SEQUENCES: Readonly<Record<string, Key>> = {
  "A": "up",
  "B": "down",
  "C": "right",
  "D": "left",
  "H": "home",
  "F": "end",
  "1~": "home",
  "4~": "end",
  "7~": "home",
  "8~": "end",
  "5~": "page-up",
  "6~": "page-down",
};

const CONTROLS: Readonly<Record<string, Key>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  " ": "space",
  "\b": "backspace",
  "\x7f": "backspace",
  [ESCAPE]: "escape",
};

/** After an escape: a click in the old form, a Linux console's function key, and all the rest. */
const SEQUENCE = /^(?:\[M[^]{3}|\[\[[^]|[[O](?!M|\[)[ -?]*[@-~]|OM)/;
const UNFINISHED = /^(?:\[M[^]{0,2}|\[\[|[[O][ -?]*)?$/;
const LEFT_CLICK = /^\[<0;(\d+);(\d+)M$/;

/**
 * One read can hold several keys, or part of one. That part comes back as `rest`, to go before the
 * next read. With `flush`, nothing more is coming, so an escape by itself is the Escape key.
 */
export function decodeKeys(text: string, flush = false): { keys: KeyOrClick[]; rest: string } {
  const keys: KeyOrClick[] = [];
  while (text !== "") {
    const [character] = text;
    text = text.slice(character.length);
    if (character !== ESCAPE || (text === "" && flush)) {
      keys.push(keyOf(character));
      continue;
    }
    // Some terminals send Alt with an arrow as one more escape before the arrow's sequence.
    const isAlt = text[0] === ESCAPE && text !== ESCAPE;
    const body = isAlt ? text.slice(1) : text;
    if (!flush && (text === ESCAPE || UNFINISHED.test(body))) return { keys, rest: ESCAPE + text };
    const [sequence] = SEQUENCE.exec(body) ?? UNFINISHED.exec(body) ?? [];
    if (sequence) {
      keys.push(...isAlt ? [] : meaningOf(sequence));
      text = body.slice(sequence.length);
    } else if (text[0] === ESCAPE) keys.push("escape");
    // Alt with any other key is an escape and that key, and means nothing here.
    else text = text.slice([...text.slice(0, 2)][0].length);
  }
  return { keys, rest: "" };
}

function keyOf(character: string): Key {
  const code = character.charCodeAt(0);
  return CONTROLS[character] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : character);
}

function meaningOf(sequence: string): KeyOrClick[] {
  const click = LEFT_CLICK.exec(sequence);
  if (click) return [{ x: Number(click[1]) - 1, y: Number(click[2]) - 1 }];
  const [, parameters, final] = /^.([\d;]*)(.)$/.exec(sequence) ?? [];
  const key = SEQUENCES[final === "~" ? parameters + final : final];
  return key ? [key] : [];
}

const DIRECTION_KEYS: ReadonlyMap<Key, number> = new Map([
  ...["left", "a", "h"].map((key) => [key, LEFT] as const),
  ...["up", "w", "k"].map((key) => [key, UP] as const),
  ...["right", "d", "l"].map((key) => [key, RIGHT] as const),
  ...["down", "s", "j"].map((key) => [key, DOWN] as const),
]);

/** The direction of an arrow key, or of one of `wasd` or `hjkl`. */
export function directionOf(key: Key): number | undefined {
  return DIRECTION_KEYS.get(key.toLowerCase());
}

export function isQuit(key: Key): boolean {
  return key.toLowerCase() === "q" || key === "escape";
}

export function isConfirm(key: Key): boolean {
  return key === "enter" || key === "space";
}

export function isUndo(key: Key): boolean {
  return ["u", "z", "backspace", "ctrl-z"].includes(key.toLowerCase());
}

export function isRedo(key: Key): boolean {
  return ["y", "ctrl-r", "ctrl-y"].includes(key.toLowerCase());
}
