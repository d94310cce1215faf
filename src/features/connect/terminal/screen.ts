import { type Point, pointAt } from "../../../core/grid.ts";
import { DELTAS, LEFT, RIGHT } from "../../../core/moves.ts";
import { clamp } from "../../../core/numbers.ts";
import { WIDEST_SINGLE_DIGIT } from "../../../formats/script/notation.ts";
import type { Advice } from "../../../games/connect/advice.ts";
import { Duel, type DuelRecord, type Side, SIDES } from "../../../games/connect/duel.ts";
import { DISC_TILES } from "../../../games/connect/themes.ts";
import { gap, type Row, span, spread, STYLES, type Viewport } from "../../../terminal/frame.ts";
import { directionOf, isConfirm, isQuit, isUndo, type Key } from "../../../terminal/keys.ts";
import { boardRows, cropFor, type LevelView, smallTile } from "../../../terminal/level_view.ts";
import {
  findingsPage,
  helpPage,
  type Notice,
  type Page,
  type Screen,
} from "../../../terminal/screen.ts";
import { NO_HINTS, readColumn, Refusal } from "./dialogue.ts";
import { type Reviewing, reviewNotice, shownMoves, stepReview } from "./review.ts";

export interface DuelState {
  readonly levelView: LevelView;
  readonly duel: Duel;
  /** The column under the cursor. */
  readonly cursor: number;
  /** The row that the player has scrolled to. Otherwise the view follows the column's top. */
  readonly row?: number;
  /** The digits typed so far, on a board of more than 9 columns. */
  readonly typed: string;
  readonly mayUndo: boolean;
  readonly helping?: boolean;
  /** Whether a hint is wanted for the current position. */
  readonly asking?: boolean;
  readonly reviewing?: Reviewing;
  readonly notice?: Notice;
  readonly findings?: readonly string[];
  readonly exit?: "quit" | "onward";
}

const HELP_KEYS = [
  ["left, right", "aim at a column"],
  ["enter, space", "drop a disc there"],
  ["a number, a click", "drop a disc there; past 9 columns, a number needs Enter"],
  ["t, tab", "a hint, except in Bullet"],
  ["u, backspace, ctrl-z", "undo, except in Bullet and in a campaign"],
  ["c", "concede"],
  ["v", "after the game: see where it was decided"],
  ["q, escape", "save and quit"],
];

const REVIEW_KEYS = [
  ["left, right", "move by move"],
  ["up, down", "where the result changed"],
  ["enter", "back"],
];

const CONCEDE_QUESTION: Notice = {
  tone: "warning",
  text: "Concede the game? Press y to concede, or n to play on.",
};

const LONGEST_NUMBER = 6;
const ROWS_PER_SCROLL = 4;
const CLOCK_MILLISECONDS = 100;

export function newDuelState(
  levelView: LevelView,
  game: Omit<DuelRecord, "level">,
  now: number,
): DuelState {
  const { level, playhead } = levelView;
  const duel = new Duel({ ...game, level }, now, playhead);
  return { levelView, duel, cursor: level.grid.width >> 1, typed: "", mayUndo: !duel.clocks };
}

/** Shows a hint that has come, unless the player has pressed a key since asking for it. */
export function withHint(state: DuelState, { column, text }: Advice): DuelState {
  if (!state.asking) return state;
  return { ...state, asking: false, cursor: column, notice: { tone: "good", text } };
}

/** The computer's move has come. Where the board scrolls, the view goes to it. */
export function withReply(state: DuelState, column: number, now: number): DuelState {
  const scrolls = state.levelView.level.grid.width > 20;
  return {
    ...state,
    duel: state.duel.drop(column, now),
    cursor: scrolls ? column : state.cursor,
    notice: undefined,
  };
}

export const duelScreen: Screen<DuelState> = {
  press,
  click(state, { x }, now) {
    const duel = state.duel.elapse(now);
    if (duel.hasEnded || duel.isComputersTurn) return state;
    const cleared = { ...state, duel, notice: undefined, typed: "", asking: false };
    return play(cleared, String(x + 1), now);
  },
  view,
  isDone: ({ exit }) => exit !== undefined,
  tick: (state, now) => ({ ...state, duel: state.duel.elapse(now) }),
  wakeAt({ duel }) {
    if (!duel.clocks || duel.hasEnded) return undefined;
    return duel.since + Math.min(CLOCK_MILLISECONDS, duel.clocks[duel.mover]);
  },
};

function press(previous: DuelState, key: Key, now: number): DuelState {
  const duel = previous.duel.elapse(now);
  const state = { ...previous, duel, notice: undefined, typed: "", row: undefined, asking: false };
  const { width, height } = duel.level.grid;
  if (state.helping) return { ...state, helping: false };
  if (key === "?" && !state.findings) return { ...state, helping: true };
  if (state.reviewing) {
    const leaves = isQuit(key) || isConfirm(key) || key.toLowerCase() === "v";
    return { ...state, reviewing: leaves ? undefined : stepReview(state.reviewing, duel, key) };
  }
  if (isQuit(key)) return { ...state, exit: "quit" };
  if (state.findings) return previous;
  if (key === "backspace" && previous.typed) return withTyped(state, previous.typed.slice(0, -1));
  if (isUndo(key)) {
    if (state.mayUndo) return { ...state, duel: duel.takeBack() };
    const mode = duel.clocks ? "Bullet" : "a campaign's duel";
    return { ...state, notice: Refusal.impossible(`${mode} has no undo`) };
  }

  const direction = directionOf(key);
  if (key === "home") return { ...state, cursor: 0 };
  if (key === "end") return { ...state, cursor: width - 1 };
  if (direction === LEFT || direction === RIGHT) {
    return { ...state, cursor: clamp(state.cursor + DELTAS[direction].x, 0, width - 1) };
  }
  if (direction !== undefined) {
    const row = focusOf(previous).y + ROWS_PER_SCROLL * DELTAS[direction].y;
    return { ...state, row: clamp(row, 0, height - 1) };
  }
  if (duel.hasEnded) {
    if (key.toLowerCase() === "v") return { ...state, reviewing: {} };
    return isConfirm(key) && previous.duel.hasEnded ? { ...state, exit: "onward" } : state;
  }
  if (duel.isComputersTurn) return state;
  if (previous.notice === CONCEDE_QUESTION) {
    return key.toLowerCase() === "y"
      ? { ...state, duel: duel.concede(now), exit: "onward" }
      : state;
  }
  if (key.toLowerCase() === "c") return { ...state, notice: CONCEDE_QUESTION };
  if (key.toLowerCase() === "t" || key === "tab") {
    if (duel.clocks) return { ...state, notice: NO_HINTS };
    return { ...state, asking: true, notice: { tone: "quiet", text: "Thinking..." } };
  }

  if (isConfirm(key)) return play(state, previous.typed || String(state.cursor + 1), now);
  if ([...key].length > 1) return state;
  if (!/\d/.test(key) || width <= WIDEST_SINGLE_DIGIT) return play(state, key, now);
  return withTyped(state, (previous.typed + key).slice(0, LONGEST_NUMBER));
}

/** The cursor follows the digits, so that it shows where Enter drops. */
function withTyped(state: DuelState, typed: string): DuelState {
  const column = clamp(Number(typed) - 1, 0, state.duel.level.grid.width - 1);
  return { ...state, typed, cursor: typed ? column : state.cursor };
}

function play(state: DuelState, answer: string, now: number): DuelState {
  const column = readColumn(answer, state.duel.position);
  if (column instanceof Refusal) return { ...state, notice: column };
  return { ...state, cursor: column, duel: state.duel.drop(column, now) };
}

function focusOf({ duel, cursor, row }: DuelState): Point {
  const { position } = duel;
  return { x: cursor, y: row ?? Math.max(0, pointAt(position.landing(cursor), position.width).y) };
}

function view(state: DuelState, viewport: Viewport): Page {
  const { levelView, duel, typed, findings, reviewing } = state;
  const { width } = viewport;
  const players = SIDES.flatMap((side) => playerSpans(duel, side, viewport));
  const title = [span(` ${levelView.title}`, STYLES.title)];
  const top = [
    spread(title, [span(`${duel.position.connect} in a line wins `, STYLES.quiet)], width),
    players,
  ];
  if (findings) return findingsPage(top, findings);
  if (state.helping) return helpPage(top, levelView.theme, HELP_KEYS);
  if (reviewing) {
    const shown = duel.after(shownMoves(reviewing, duel));
    const focus = levelView.scene(shown.line).focus();
    const body = (room: Viewport): Row[] => gridRows(levelView, shown, focus, room);
    return { top, body, notice: reviewNotice(reviewing, duel), keys: REVIEW_KEYS };
  }

  const ended = duel.hasEnded;
  const prompt: Notice = ended
    ? { tone: "title", text: duel.describeEnding() }
    : duel.isComputersTurn
    ? { tone: "quiet", text: "The computer is thinking..." }
    : {
      tone: "plain",
      text: `${duel.mover} to move. Columns count from 1.${typed && ` Column ${typed}`}`,
    };
  const keys = ended
    ? [["enter", "go on"], ["v", "review the game"]]
    : [["arrows", "aim"], ["enter", "drop"], [`1-${duel.level.grid.width}`, "column"]];
  if (!ended && !duel.clocks) keys.push(["t", "hint"]);
  if (state.mayUndo) keys.push(["u", "undo"]);
  if (!ended) keys.push(["c", "concede"]);
  keys.push(["?", "help"], ["q", "quit"]);
  const grid = (room: Viewport): Row[] => gridRows(levelView, duel, focusOf(state), room);
  const notice = state.notice ?? prompt;
  return { top, body: (room) => levelView.withNote(room, grid), notice, keys };
}

function playerSpans(duel: Duel, side: Side, viewport: Viewport): Row {
  const toMove = !duel.hasEnded && duel.mover === side;
  const clock = duel.clocks ? ` ${duel.clockOf(side).padStart(6)}` : "";
  return [
    gap(1),
    smallTile(DISC_TILES[side.charCodeAt(0)], viewport),
    span(` ${duel.nameOf(side)}${clock} `, { inverse: toMove }),
    gap(2),
  ];
}

/** The board with the cursor above it and the columns' numbers below. */
function gridRows(levelView: LevelView, duel: Duel, focus: Point, room: Viewport): Row[] {
  const cursor = focus.x, { grid } = duel.level;
  const digits = String(grid.width).length;
  const crop = cropFor(grid, focus, { ...room, height: room.height - 1 - digits });
  const cell = crop.large ? 4 : 2;
  const arrow = duel.hasEnded ? "" : room.ascii ? "\\/" : "▼▼";
  // Under small tiles, a number is written downwards, so that it does not run into the next.
  const numberRow = (_: unknown, row: number): Row =>
    Array.from({ length: crop.width }, (_, i) => {
      const number = String(crop.x + i + 1);
      const text = crop.large ? `${number.padStart(2)}  ` : ` ${number.padStart(digits)[row]}`;
      return span(text, crop.x + i === cursor ? STYLES.key : STYLES.quiet);
    });
  return [
    [gap((cursor - crop.x) * cell + cell / 2 - 1), span(arrow, STYLES.key)],
    ...boardRows(levelView.scene(duel.line), crop, room),
    ...Array.from({ length: crop.large ? 1 : digits }, numberRow),
  ];
}
