import type { Point } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import { grouped } from "../../core/words.ts";
import { lengthsOf } from "../../engine/moves.ts";
import { isParWrong, statedPar } from "../../games/game.ts";
import { type History, historyOf, redo, START, undo, visit } from "../../games/history.ts";
import type { TerminalTheme } from "../../games/terminal_theme.ts";
import { animationScreen, type AnimationState, newAnimation } from "../../terminal/animation.ts";
import { type Row, span, STYLES, type Viewport } from "../../terminal/frame.ts";
import { directionOf, isConfirm, isQuit, isRedo, isUndo, type Key } from "../../terminal/keys.ts";
import type { Flash, LevelView } from "../../terminal/level_view.ts";
import {
  findingsPage,
  helpPage,
  type Notice,
  noticeRows,
  type Page,
  type Screen,
} from "../../terminal/screen.ts";
import { type LevelVerdict, verdictText } from "../analyze/run.ts";
import type { Hint } from "../solve/run.ts";
import { describeBlocked, describeHint, describeLoss, describeWin, walkTo } from "./run.ts";

/** A game for one player. */
export interface PuzzleState {
  readonly levelView: LevelView;
  readonly history: History;
  /** What Enter leads to after a win. */
  readonly onward: string;
  readonly notice?: Notice;
  readonly flash?: Flash;
  readonly helping?: boolean;
  /** The findings of a watched level that has become invalid. They cover the board. */
  readonly findings?: readonly string[];
  /** Whether a watched level can be solved. It stays until the level changes. */
  readonly verdict?: LevelVerdict;
  readonly isWatched?: boolean;
  /** The best solution, while it is being played in place of the game. */
  readonly showing?: AnimationState;
  /** Whether a hint is wanted for the current position. */
  readonly asking?: boolean;
  readonly exit?: "quit" | "onward";
}

const HINT_TONES = { way: "good", lost: "bad", impossible: "bad", unknown: "warning" } as const;

const USUAL_KEYS = [["u", "undo"], ["y", "redo"], ["r", "restart"], ["t", "hint"]];

export function newPuzzle(
  levelView: LevelView,
  moves: readonly Move[],
  onward: string,
): PuzzleState {
  return { levelView, history: historyOf(levelView.playhead, moves), onward };
}

export function isWon({ levelView, history }: PuzzleState): boolean {
  return levelView.status(history.line) === "solved";
}

export const puzzleScreen: Screen<PuzzleState> = {
  press,
  click,
  view,
  isDone: ({ exit }) => exit !== undefined,
  wakeAt: ({ flash, showing }, now) =>
    showing ? animationScreen.wakeAt?.(showing, now) : flash?.until,
  tick: (state, now) => ({
    ...state,
    flash: undefined,
    showing: state.showing && animationScreen.tick?.(state.showing, now),
  }),
};

function press(previous: PuzzleState, key: Key, now: number): PuzzleState {
  const state = { ...previous, notice: undefined, flash: undefined, asking: false };
  if (state.helping) return { ...state, helping: false };
  if (state.showing) {
    const showing = animationScreen.press(state.showing, key, now);
    return { ...state, showing: showing.done ? undefined : showing };
  }
  if (isQuit(key)) return { ...state, exit: "quit" };
  if (state.findings) return previous;
  if (key === "?") return { ...state, helping: true };

  const { levelView, history } = state;
  const travel = (next: History, unchanged: string, notice?: Notice): PuzzleState =>
    next === history
      ? { ...state, notice: { tone: "quiet", text: unchanged } }
      : { ...state, history: next, notice };
  if (key.toLowerCase() === "b" && state.verdict?.moves) {
    return { ...state, showing: newAnimation(levelView, state.verdict.moves, now) };
  }
  if (isUndo(key)) return travel(undo(history), "Nothing to undo.");
  if (isRedo(key)) return travel(redo(history), "Nothing to redo.");
  if (key.toLowerCase() === "r") {
    const notice: Notice = { tone: "quiet", text: "Restarted. Undo takes you back." };
    return travel(visit(history, START), "This is the start.", notice);
  }
  if (isWon(state)) return isConfirm(key) ? { ...state, exit: "onward" } : state;

  if (key.toLowerCase() === "t" || key === "tab") {
    return { ...state, asking: true, notice: { tone: "quiet", text: "Thinking..." } };
  }

  const move = directionOf(key) ?? levelView.theme.keys.find((own) => own.key === key)?.move;
  return move === undefined ? previous : step(state, move, now);
}

function click(previous: PuzzleState, cell: Point, now: number): PuzzleState {
  if (isWon(previous) || previous.showing) return previous;
  const state: PuzzleState = { ...previous, notice: undefined, flash: undefined, asking: false };
  const { level, playhead } = state.levelView;
  const walk = walkTo(playhead.at(state.history.line), cell, level.game.obstacles);
  if (typeof walk === "string") return { ...state, notice: { tone: "warning", text: walk } };
  return walk.reduce((before, move) => step(before, move, now), state);
}

function step(state: PuzzleState, move: Move, now: number): PuzzleState {
  const { levelView, history } = state;
  const line = levelView.playhead.extend(history.line, move);
  if (line !== history.line) {
    const flash = levelView.flashAfter(line, now) ?? state.flash;
    return { ...state, history: visit(history, line), flash };
  }
  const text = describeBlocked(levelView.playhead.at(line), move);
  return { ...state, notice: { tone: "warning", text } };
}

export function withHint(state: PuzzleState, hint: Hint): PuzzleState {
  const text = describeHint(hint, state.levelView.theme);
  return { ...state, asking: false, notice: { tone: HINT_TONES[hint.kind], text } };
}

function view(state: PuzzleState, viewport: Viewport, now: number): Page {
  const { levelView, history: { line }, findings, helping, flash } = state;
  const { width } = viewport;
  const top = levelView.statusRows(line, width);
  if (helping) return helpPage(top, levelView.theme, helpKeys(levelView.theme));
  if (findings) return findingsPage(top, findings);
  if (state.showing) return animationScreen.view(state.showing, viewport, now);
  if (state.isWatched) top.push(...noticeRows(verdictNotice(state), width));
  const board = (room: Viewport): Row[] => levelView.boardRows(line, room, flash);
  const said = isWon(state) ? { bottom: victoryRows(state, width) } : { notice: noticeOf(state) };
  return { top, body: (room) => levelView.withNote(room, board), ...said, keys: keysOf(state) };
}

function verdictNotice({ verdict, levelView: { level } }: PuzzleState): Notice {
  if (!verdict) return { tone: "quiet", text: "Solving..." };
  const { status, played, optimal } = verdict, text = verdictText(verdict);
  const { metric, count: par } = statedPar(level);
  return played && isParWrong(par, lengthsOf(played)[metric], optimal === metric)
    ? { tone: "warning", text: `${text} But \`Par\` says ${grouped(par ?? 0)}.` }
    : { tone: played ? "good" : status === "unsolvable" ? "bad" : "warning", text };
}

/** A move that was refused must not hide that the position is lost. */
function noticeOf({ levelView, history, notice }: PuzzleState): Notice | undefined {
  const loss = describeLoss(levelView.scene(history.line));
  if (loss === undefined || (notice && notice.tone !== "warning")) return notice;
  return { tone: "bad", text: notice ? `${notice.text} ${loss}` : loss };
}

export function winOf({ levelView, history: { line } }: PuzzleState): string {
  return describeWin(levelView.level, line.moves, levelView.playhead.at(line));
}

function victoryRows(state: PuzzleState, width: number): Row[] {
  const solution = state.levelView.recentMoves(state.history.line, width - 12);
  return [
    [span(` ${winOf(state)}`, STYLES.good)],
    state.notice
      ? [span(` ${state.notice.text}`, STYLES[state.notice.tone])]
      : [span(" Solution: ", STYLES.quiet), span(solution)],
  ];
}

function keysOf(state: PuzzleState): Page["keys"] {
  const own = state.levelView.theme.keys.map(({ key, help }) => [key, help]);
  const first = isWon(state) ? [["enter", state.onward]] : [["arrows", "move"], ...own];
  if (state.verdict?.moves) first.push(["b", "best"]);
  return [...first, ...USUAL_KEYS, ["?", "help"], ["q", "quit"]];
}

function helpKeys(theme: TerminalTheme): string[][] {
  return [
    ["arrows, wasd, hjkl", "move"],
    ...theme.keys.map(({ key, help }) => [key, help]),
    ["click", "walk to a cell, or step toward one beside you"],
    ["u, backspace, ctrl-z", "undo"],
    ["y, ctrl-r", "redo"],
    ["r", "restart, which can be undone"],
    ["t, tab", "a hint, or how far to undo"],
    ["b", "with --watch, play the best solution"],
    ["enter", "go on after a win"],
    ["q, escape", "save and quit"],
  ];
}
