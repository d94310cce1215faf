import { DIRECTIONS } from "../core/grid.ts";
import { capitalised, counted, grouped } from "../core/words.ts";
import type { Look } from "../games/look.ts";
import type { Hint } from "../play/hint.ts";
import { type History, historyOf, redo, undo, visit } from "../play/history.ts";
import { START } from "../play/playhead.ts";
import type { Move } from "../text/notation.ts";
import { legendRows } from "./board_view.ts";
import { type Frame, keyBar, page, type Row, span, STYLES, type Viewport } from "./frame.ts";
import { directionOf, isConfirm, isQuit, isRedo, isUndo, type Key } from "./keys.ts";
import { findingsPage, type Notice, noticeRows, type Screen } from "./screen.ts";
import type { Flash, Table } from "./table.ts";

/** A game for one player. */
export interface PuzzleState {
  readonly table: Table;
  readonly history: History;
  /** What Enter leads to after a win. */
  readonly onward: string;
  readonly notice?: Notice;
  readonly flash?: Flash;
  readonly helping?: boolean;
  /** The findings of a watched level that has become invalid. They cover the board. */
  readonly findings?: readonly string[];
  /** Whether a hint is wanted for the current position. */
  readonly asking?: boolean;
  readonly exit?: "quit" | "onward";
}

const HINTED_MOVES = 3;

export function newPuzzle(table: Table, moves: readonly Move[], onward: string): PuzzleState {
  return { table, history: historyOf(table.playhead, moves), onward };
}

export function isWon({ table, history }: PuzzleState): boolean {
  return table.status(history.line) === "solved";
}

export const puzzleScreen: Screen<PuzzleState> = {
  press,
  view,
  isDone: ({ exit }) => exit !== undefined,
  wakeAt: ({ flash }) => flash?.until,
  tick: (state) => ({ ...state, flash: undefined }),
};

function press(previous: PuzzleState, key: Key, now: number): PuzzleState {
  const state = { ...previous, notice: undefined, flash: undefined, asking: false };
  if (state.helping) return { ...state, helping: false };
  if (isQuit(key)) return { ...state, exit: "quit" };
  if (state.findings) return previous;
  if (key === "?") return { ...state, helping: true };

  const { table, history } = state;
  const travel = (next: History, unchanged: string, notice?: Notice): PuzzleState =>
    next === history
      ? { ...state, notice: { tone: "quiet", text: unchanged } }
      : { ...state, history: next, notice };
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

  const move = directionOf(key) ?? table.look.keys.find((own) => own.key === key)?.move;
  if (move === undefined) return previous;
  const line = table.playhead.extend(history.line, move);
  if (line !== history.line) {
    return { ...state, history: visit(history, line), flash: table.flashAfter(line, now) };
  }
  const text = `Blocked: ${table.playhead.at(line).obstacle(move)}.`;
  return { ...state, notice: { tone: "warning", text } };
}

export function withHint(state: PuzzleState, hint: Hint): PuzzleState {
  return { ...state, asking: false, notice: describeHint(hint, state.table.look) };
}

function describeHint(hint: Hint, { keys }: Look): Notice {
  switch (hint.kind) {
    case "way": {
      const name = (move: Move): string =>
        DIRECTIONS[move] ?? keys.find((own) => own.move === move)?.help;
      const next = hint.moves.slice(0, HINTED_MOVES).map(name).join(", ");
      return {
        tone: "good",
        text: `Hint: ${next}. That way wins in ${counted(hint.moves.length, "step")}.`,
      };
    }
    case "lost": {
      const text = `This position is lost. Undo ${hint.sure ? "" : "at least "}${
        counted(hint.undo, "step")
      }.`;
      return { tone: "bad", text };
    }
    case "impossible":
      return { tone: "bad", text: "This level cannot be solved, even from the start." };
    case "unknown":
      return { tone: "warning", text: "No hint: the search ran out of time." };
  }
}

function view(state: PuzzleState, viewport: Viewport): Frame {
  const { table, history: { line }, findings, helping, flash } = state;
  const { width } = viewport;
  const top = table.statusRows(line, width);
  if (helping) {
    return page(viewport, top, () => helpRows(table, viewport), [
      keyBar([["any key", "back"]], width),
    ]);
  }
  if (findings) return findingsPage(viewport, top, findings);
  return page(viewport, top, (room) => table.boardRows(line, room, viewport, flash), [
    ...(isWon(state)
      ? victoryRows(state, width)
      : noticeRows(state.notice ?? doomOf(state), width)),
    keyBar(keysOf(state), width),
  ]);
}

function doomOf({ table, history }: PuzzleState): Notice | undefined {
  const doom = table.scene(history.line).doom?.();
  if (doom === undefined) return undefined;
  return { tone: "bad", text: `This can no longer be solved: ${doom}.` };
}

/** The counts against par, in a sentence. */
export function describeWin({ table, history: { line } }: PuzzleState): string {
  const { par } = table.level;
  const { pushes } = table.playhead.at(line).facts();
  const counts = counted(line.moves, "move") +
    (typeof pushes === "number" ? ` and ${counted(pushes, "push")}` : "");
  if (par === undefined) return `Solved in ${counts}.`;
  const over = line.moves - par;
  const against = over === 0
    ? "on par"
    : `${grouped(Math.abs(over))} ${over > 0 ? "over" : "under"} par`;
  return `Solved in ${counts}. ${capitalised(against)}${over > 0 ? "." : "!"}`;
}

function victoryRows(state: PuzzleState, width: number): Row[] {
  const solution = state.table.recentMoves(state.history.line, width - 12);
  return [
    [span(` ${describeWin(state)}`, STYLES.good)],
    state.notice
      ? [span(` ${state.notice.text}`, STYLES[state.notice.tone])]
      : [span(" Solution: ", STYLES.quiet), span(solution)],
  ];
}

function keysOf(state: PuzzleState): [string, string][] {
  const playing: [string, string][] = [
    ["arrows", "move"],
    ...state.table.look.keys.map(({ key, help }): [string, string] => [key, help]),
  ];
  const first: [string, string][] = isWon(state) ? [["enter", state.onward]] : playing;
  return [...first, ["u", "undo"], ["y", "redo"], ["r", "restart"], ["t", "hint"], ["?", "help"], [
    "q",
    "quit",
  ]];
}

function helpRows({ look }: Table, viewport: Viewport): Row[] {
  const keys = [
    ["arrows, wasd, hjkl", "move"],
    ...look.keys.map(({ key, help }) => [key, help]),
    ["u, z, backspace", "undo"],
    ["y, ctrl-r", "redo"],
    ["r", "restart, which can be undone"],
    ["t, tab", "a hint, or how far to undo"],
    ["enter", "go on after a win"],
    ["q, escape", "save and quit"],
  ];
  return [
    ...look.goal.map((text) => [span(text)]),
    [],
    ...legendRows(look.legend, viewport),
    [],
    ...keys.map(([key, help]) => [span(key.padEnd(20), STYLES.key), span(help)]),
  ];
}
