import type { Move } from "../../core/moves.ts";
import { asText, writeMoves } from "../../engine/moves.ts";
import { levelName } from "../../engine/result.ts";
import { type Attempt, PUZZLE_SAVE } from "../../engine/saves.ts";
import { isPuzzle } from "../../games/game.ts";
import { beforeRestart, type Line, movesOf } from "../../games/history.ts";
import type { Effect, Post, TerminalApp } from "../../terminal/app.ts";
import { LevelView } from "../../terminal/level_view.ts";
import { keepIfBest } from "../../terminal/saved_games.ts";
import type { Notice } from "../../terminal/screen.ts";
import { beginSession, type PlayRequest } from "../../terminal/session.ts";
import { LevelWatch, type Reloader } from "../../terminal/watch.ts";
import { BackgroundSearch } from "../analyze/background.ts";
import { playDuel } from "../connect/on_screen.ts";
import { Hints } from "./hints.ts";
import { isWon, newPuzzle, puzzleScreen, type PuzzleState, winOf } from "./screen.ts";

/** Plays a level of any game. Returns whether to go on to the next. */
export function playLevel(app: TerminalApp, request: PlayRequest): Promise<boolean> {
  return (isPuzzle(request.level.game) ? playPuzzle : playDuel)(app, request);
}

const RELOADER: Reloader<PuzzleState> = {
  lineOf: ({ history }) => history.line,
  restart: ({ onward }, levelView, moves) => newPuzzle(levelView, moves, onward),
};

function attemptOf({ levelView, history }: PuzzleState): Attempt {
  return { level: levelView.level, moves: movesOf(history.line) };
}

/** Plays a level for one player. Returns whether to go onward. */
async function playPuzzle(app: TerminalApp, request: PlayRequest): Promise<boolean> {
  const { level, ref, moves = [], onward = "finish" } = request;
  const session = await beginSession(app, request, PUZZLE_SAVE, { level, moves });
  if (!session) return false;

  using watch = request.watch && new LevelWatch(request.watch, request, RELOADER);
  using hints = new Hints();
  using search = new BackgroundSearch();
  let searched: LevelView | undefined;
  let lastSolution: string[] = [];
  const judge = (view: LevelView, post: Post<PuzzleState>): void => {
    searched = view;
    search.start(asText(view.level, view.scripts, lastSolution), (verdict) => {
      if (verdict.played) lastSolution = [verdict.played.text];
      post((now) => now.levelView === view ? { ...now, verdict } : now);
    });
  };
  let rewarded: Line | undefined;
  const effect: Effect<PuzzleState> = (before, post) => {
    watch?.start(post);
    if (watch && before.levelView !== searched) judge(before.levelView, post);
    const state = hints.serve({ ...before, isWatched: watch !== undefined }, post);
    if (state.history.line === rewarded || !isWon(state)) return state;
    rewarded = state.history.line;
    const failure = [
      app.attempt(() => keepIfBest(attemptOf(state))),
      app.attempt(() => session.recorder?.record(attemptOf(state), true)),
    ].find(Boolean);
    return failure ? { ...state, notice: { tone: "bad", text: failure.message } } : state;
  };
  const levelView = new LevelView(level, levelName(ref), request.scripts);
  const start = newPuzzle(levelView, session.game.moves, onward);
  const left = await app.run(puzzleScreen, start, effect);

  const end = { ...left, history: beforeRestart(left.history) }, attempt = attemptOf(end);
  if (isWon(end)) {
    app.afterwards(
      `${end.levelView.title}: ${winOf(end)}`,
      `Solution: ${writeMoves(attempt.level, attempt.moves)}`,
    );
  }
  session.end(attempt, isWon(end));
  return end.exit === "onward";
}

/** Plays a puzzle of a campaign, and tells `keep` of each position. */
export async function playPuzzleEncounter(
  app: TerminalApp,
  levelView: LevelView,
  { moves, notice }: { moves: readonly Move[]; notice?: Notice },
  keep: (line: Line) => void,
): Promise<void> {
  using hints = new Hints();
  const start = { ...newPuzzle(levelView, moves, "to the map"), notice };
  await app.run(puzzleScreen, start, (state, post) => {
    keep(beforeRestart(state.history).line);
    return hints.serve(state, post);
  });
}
