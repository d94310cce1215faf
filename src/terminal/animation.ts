import { LEFT, type Move, RIGHT, UP } from "../core/moves.ts";
import { clamp } from "../core/numbers.ts";
import { grouped } from "../core/words.ts";
import { type Line, START } from "../games/history.ts";
import { span, STYLES } from "./frame.ts";
import { directionOf, isConfirm, isQuit } from "./keys.ts";
import type { Flash, LevelView } from "./level_view.ts";
import type { Screen } from "./screen.ts";

/** A script being shown, a step at a time. */
export interface AnimationState {
  readonly levelView: LevelView;
  /** The line after each number of steps, from 0. */
  readonly lines: readonly Line[];
  readonly step: number;
  /** An index into `SPEEDS`. */
  readonly speed: number;
  /** When the next step is due. Not set while paused. */
  readonly due?: number;
  readonly flash?: Flash;
  readonly done?: boolean;
}

/** Steps a second. */
const SPEEDS: readonly number[] = [1, 2, 4, 8, 16, 32, 64];
const FIRST_SPEED = 2;
const OPENING_PAUSE = 600;
const KEYS = [["left, right", "step"], ["home, end", "jump"], ["+ -", "speed"], ["q", "quit"]];

export function newAnimation(
  levelView: LevelView,
  moves: readonly Move[],
  now: number,
): AnimationState {
  const lines: Line[] = [START];
  for (const move of moves) lines.push(levelView.playhead.extend(lines[lines.length - 1], move));
  return { levelView, lines, step: 0, speed: FIRST_SPEED, due: now + OPENING_PAUSE };
}

function goTo(state: AnimationState, wanted: number, now: number): AnimationState {
  const step = clamp(wanted, 0, state.lines.length - 1);
  const flash = step > state.step ? state.levelView.flashAfter(state.lines[step], now) : undefined;
  return { ...state, step, flash, due: undefined };
}

function playing(state: AnimationState, now: number): AnimationState {
  const atEnd = state.step === state.lines.length - 1;
  return { ...state, due: atEnd ? undefined : now + 1000 / SPEEDS[state.speed] };
}

export const animationScreen: Screen<AnimationState> = {
  isDone: ({ done }) => done === true,
  wakeAt: ({ due, flash }) => due ?? flash?.until,
  tick: (state, now) =>
    state.due === undefined
      ? { ...state, flash: undefined }
      : playing(goTo(state, state.step + 1, now), now),

  press(state, key, now) {
    const { step, lines, due } = state;
    if (isQuit(key)) return { ...state, done: true };
    if (isConfirm(key)) {
      if (due !== undefined) return { ...state, due: undefined };
      return playing(step === lines.length - 1 ? goTo(state, 0, now) : state, now);
    }
    if (key === "home" || key === "end") return goTo(state, key === "home" ? 0 : Infinity, now);
    const direction = directionOf(key);
    if (direction === LEFT) return goTo(state, step - 1, now);
    if (direction === RIGHT) return goTo(state, step + 1, now);
    const faster = direction === UP || key === "+" || key === "=";
    if (!faster && direction === undefined && key !== "-") return state;
    const speed = clamp(state.speed + (faster ? 1 : -1), 0, SPEEDS.length - 1);
    return { ...state, speed };
  },

  view({ levelView, lines, step, speed, due, flash }, { width }) {
    const line = lines[step];
    const last = lines.length - 1;
    const doing = step === last ? `ended ${levelView.status(line)}` : due ? "playing" : "paused";
    return {
      top: levelView.statusRows(line, width),
      body: (room) => levelView.boardRows(line, room, flash),
      bottom: [
        [span(` ${levelView.recentMoves(line, width - 2)}`, STYLES.quiet)],
        [span(` Step ${grouped(step)} of ${grouped(last)}, ${SPEEDS[speed]} a second: ${doing}`)],
      ],
      keys: [["space", due ? "pause" : "play"], ...KEYS],
    };
  },
};
