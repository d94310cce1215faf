import { loadPart } from "../../games/parts.ts";
import { type Line, movesOf } from "../../play/playhead.ts";
import { type Attempt, PUZZLE_SAVE } from "../../play/puzzle_save.ts";
import { writeMoves } from "../../play/save_format.ts";
import {
  describeWin,
  isWon,
  newPuzzle,
  puzzleScreen,
  type PuzzleState,
} from "../../screens/puzzle.ts";
import { Table } from "../../screens/table.ts";
import type { Arguments } from "../arguments.ts";
import { keepIfBest } from "./best.ts";
import { Hints } from "./hints.ts";
import { beginSitting, type Sitting } from "./sitting.ts";
import type { Effect, Stage } from "./stage.ts";
import { LevelWatch, type Reloader } from "./watch.ts";

const RELOADER: Reloader<PuzzleState> = {
  lineOf: ({ history }) => history.line,
  restart: ({ onward }, table, moves) => newPuzzle(table, moves, onward),
};

function attemptOf({ table, history }: PuzzleState): Attempt {
  return { level: table.level, moves: movesOf(history.line) };
}

/** Plays a level for one player. Returns whether to go onward. */
export async function playPuzzle(
  stage: Stage,
  args: Arguments,
  sitting: Sitting,
): Promise<boolean> {
  const { level, path, moves = [], onward = "finish" } = sitting;
  const begun = await beginSitting(stage, args, sitting, PUZZLE_SAVE, { level, moves });
  if (!begun) return false;

  using watch = args.has("watch") ? new LevelWatch(path, RELOADER) : undefined;
  using hints = new Hints();
  let rewarded: Line | undefined;
  const effect: Effect<PuzzleState> = (before, post) => {
    watch?.start(post);
    const state = hints.serve(before, post);
    if (state.history.line === rewarded || !isWon(state)) return state;
    rewarded = state.history.line;
    const failure = [
      stage.attempt(() => keepIfBest(attemptOf(state))),
      stage.attempt(() => begun.recorder?.record(attemptOf(state), true)),
    ].find(Boolean);
    return failure ? { ...state, notice: { tone: "bad", text: failure.message } } : state;
  };
  const table = new Table(level, await loadPart(level.game, "look"), path);
  const end = await stage.run(puzzleScreen, newPuzzle(table, begun.game.moves, onward), effect);

  const attempt = attemptOf(end);
  if (isWon(end)) {
    stage.afterwards(
      `${end.table.title}: ${describeWin(end)}`,
      `Solution: ${writeMoves(attempt.level, attempt.moves)}`,
    );
  }
  begun.end(attempt, isWon(end));
  return end.exit === "onward";
}
