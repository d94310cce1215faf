import { LEFT, type Point, pointAt, RIGHT, type Size, UP } from "../../core/grid.ts";
import { clamp } from "../../core/numbers.ts";
import { WIDEST_SINGLE_DIGIT } from "../../formats/script/notation.ts";
import {
  concede,
  describeClock,
  describeEnding,
  drop,
  type Duel,
  elapse,
  hasEnded,
  isComputersTurn,
  moverOf,
  nameOfSide,
  positionOf,
  type Side,
  SIDES,
} from "../../games/connect/duel.ts";
import { DISC_TILES } from "../../games/connect/terminal_theme.ts";
import type { Key } from "../../system/keys.ts";
import { boardRows, type Crop, cropFor, smallTile } from "../screens/board_view.ts";
import {
  type Frame,
  gap,
  keyBar,
  page,
  type Row,
  span,
  spread,
  STYLES,
  type Viewport,
} from "../screens/frame.ts";
import { directionOf, isConfirm, isQuit, isUndo } from "../screens/keys.ts";
import type { LevelView } from "../screens/level_view.ts";
import { findingsPage, type Notice, noticeRows, type Screen } from "../screens/screen.ts";
import { readColumn, Refusal } from "./answers.ts";

export interface DuelState {
  readonly levelView: LevelView;
  readonly duel: Duel;
  /** The column under the cursor, and the row to keep in the window if not that column's top. */
  readonly cursor: number;
  readonly row?: number;
  /** The digits of a column's number so far, on a board too wide for one. */
  readonly typed: string;
  readonly mayUndo: boolean;
  readonly notice?: Notice;
  readonly findings?: readonly string[];
  readonly exit?: "quit" | "onward";
}

const LONGEST_NUMBER = 6;
const CLOCK_MILLISECONDS = 100;

export function newDuelState(levelView: LevelView, duel: Duel, mayUndo: boolean): DuelState {
  return {
    levelView,
    duel,
    cursor: levelView.level.grid.width >> 1,
    typed: "",
    mayUndo: mayUndo && !duel.clocks,
  };
}

/** The computer's move has come. Where the board scrolls, the view goes to it. */
export function withReply(state: DuelState, column: number, now: number): DuelState {
  const scrolls = state.levelView.level.grid.width > 20;
  return {
    ...state,
    duel: drop(state.duel, column, now),
    cursor: scrolls ? column : state.cursor,
    notice: undefined,
  };
}

export const duelScreen: Screen<DuelState> = {
  press,
  view,
  isDone: ({ exit }) => exit !== undefined,
  tick: (state, now) => ({ ...state, duel: elapse(state.duel, now) }),
  wakeAt({ duel }) {
    if (!duel.clocks || hasEnded(duel)) return undefined;
    return duel.since + Math.min(CLOCK_MILLISECONDS, duel.clocks[moverOf(duel)]);
  },
};

function press(previous: DuelState, key: Key, now: number): DuelState {
  const duel = elapse(previous.duel, now);
  const state = { ...previous, duel, notice: undefined, typed: "", row: undefined };
  const { width, height } = duel.level.grid;
  if (isQuit(key)) return { ...state, exit: "quit" };
  if (state.findings) return previous;
  if (key === "backspace" && previous.typed !== "") {
    return { ...state, typed: previous.typed.slice(0, -1) };
  }
  if (isUndo(key) && state.mayUndo) return { ...state, duel: takenBack(duel) };

  const direction = directionOf(key);
  if (direction === LEFT || direction === RIGHT || key === "home" || key === "end") {
    const moved = direction === undefined
      ? key === "home" ? 0 : width
      : state.cursor + direction - 1;
    return { ...state, cursor: clamp(moved, 0, width - 1) };
  }
  if (direction !== undefined) {
    return {
      ...state,
      row: clamp(focusOf(previous).y + (direction === UP ? -4 : 4), 0, height - 1),
    };
  }
  if (hasEnded(duel)) {
    return isConfirm(key) && hasEnded(previous.duel) ? { ...state, exit: "onward" } : state;
  }
  if (isComputersTurn(duel)) return state;
  if (key.toLowerCase() === "c") return { ...state, duel: concede(duel, now), exit: "onward" };

  if (isConfirm(key)) return play(state, previous.typed || String(state.cursor + 1), now);
  if ([...key].length > 1) return state;
  if (!/\d/.test(key) || width <= WIDEST_SINGLE_DIGIT) return play(state, key, now);
  const typed = (previous.typed + key).slice(0, LONGEST_NUMBER);
  return { ...state, typed, cursor: clamp(Number(typed) - 1, 0, width - 1) };
}

function play(state: DuelState, answer: string, now: number): DuelState {
  const column = readColumn(answer, positionOf(state.duel));
  if (column instanceof Refusal) {
    return { ...state, notice: { tone: "warning", text: column.text } };
  }
  return { ...state, cursor: column, duel: drop(state.duel, column, now) };
}

/** Back to a human's previous turn, if there was one. */
function takenBack(duel: Duel): Duel {
  for (let line = duel.line.previous; line; line = line.previous) {
    if (!isComputersTurn({ ...duel, line })) return { ...duel, line };
  }
  return duel;
}

function focusOf({ duel, cursor, row }: DuelState): Point {
  const position = positionOf(duel);
  return { x: cursor, y: row ?? Math.max(0, pointAt(position.landing(cursor), position.width).y) };
}

function view(state: DuelState, viewport: Viewport): Frame {
  const { levelView, duel, typed, findings } = state;
  const { width } = viewport;
  const players = SIDES.flatMap((side) => playerSpans(duel, side, viewport));
  const title = [span(` ${levelView.title}`, STYLES.title)];
  const top = [
    spread(title, [span(`${positionOf(duel).connect} in a line wins `, STYLES.quiet)], width),
    players,
  ];
  if (findings) return findingsPage(viewport, top, findings);

  const ended = hasEnded(duel);
  const prompt: Notice = ended
    ? { tone: "good", text: describeEnding(duel) }
    : isComputersTurn(duel)
    ? { tone: "quiet", text: "The computer is thinking..." }
    : {
      tone: "plain",
      text: `${moverOf(duel)} to move. Columns count from 1.${typed && ` Column ${typed}`}`,
    };
  const keys: [string, string][] = ended
    ? [["enter", "go on"]]
    : [["left, right", "aim"], ["enter", "drop"], [`1-${duel.level.grid.width}`, "column"], [
      "c",
      "concede",
    ]];
  if (state.mayUndo) keys.push(["u", "undo"]);
  return page(viewport, top, (room) => gridRows(state, room, viewport), [
    ...noticeRows(state.notice ?? prompt, width),
    keyBar([...keys, ["q", "quit"]], width),
  ]);
}

function playerSpans(duel: Duel, side: Side, viewport: Viewport): Row {
  const toMove = !hasEnded(duel) && moverOf(duel) === side;
  const clock = duel.clocks ? ` ${describeClock(duel.clocks[side]).padStart(6)}` : "";
  return [
    gap(1),
    smallTile(DISC_TILES[side.charCodeAt(0)], viewport),
    span(` ${nameOfSide(duel, side)}${clock} `, { inverse: toMove }),
    gap(2),
  ];
}

function gridRows(state: DuelState, room: Size, viewport: Viewport): Row[] {
  const { levelView, duel, cursor } = state;
  const digits = String(duel.level.grid.width).length;
  const crop = cropFor(duel.level.grid, focusOf(state), {
    ...room,
    height: room.height - 1 - digits,
  }, viewport);
  const cell = crop.large ? 4 : 2;
  const arrow = hasEnded(duel) ? "" : viewport.ascii ? "\\/" : "▼▼";
  return [
    [gap((cursor - crop.x) * cell + cell / 2 - 1), span(arrow, STYLES.key)],
    ...boardRows(levelView.scene(duel.line), crop, viewport),
    ...numberRows(crop, crop.large ? 1 : digits, cursor),
  ];
}

/** Under small tiles, a number is written downwards, so that it does not run into the next. */
function numberRows(crop: Crop, rows: number, cursor: number): Row[] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: crop.width }, (_, i) => {
      const number = String(crop.x + i + 1);
      const text = crop.large ? `${number.padStart(2)}  ` : ` ${number.padStart(rows)[row]}`;
      return span(text, crop.x + i === cursor ? STYLES.key : STYLES.quiet);
    }));
}
