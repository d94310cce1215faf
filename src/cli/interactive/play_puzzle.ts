import { UserError } from "../../core/user_error.ts";
import { counted } from "../../core/words.ts";
import type { Level } from "../../games/game.ts";
import { loadPart } from "../../games/parts.ts";
import { type Line, movesOf } from "../../play/playhead.ts";
import { type Attempt, PUZZLE_SAVE, puzzleId } from "../../play/puzzle_save.ts";
import { writeMoves } from "../../play/save_format.ts";
import {
  describeWin,
  isWon,
  newPuzzle,
  puzzleScreen,
  type PuzzleState,
} from "../../screens/puzzle.ts";
import { Table } from "../../screens/table.ts";
import { dataPath, SaveFile } from "../../system/save_file.ts";
import type { Move } from "../../text/notation.ts";
import type { Arguments } from "../arguments.ts";
import { keepIfBest } from "./best.ts";
import { Hints } from "./hints.ts";
import { Recorder } from "./recorder.ts";
import { offerToResume, openShelf } from "./resume.ts";
import type { Effect, Stage } from "./stage.ts";
import { LevelWatch } from "./watch.ts";

/** A level to play, and how it came to be played. */
export interface Sitting {
  readonly level: Level;
  readonly path: string;
  /** The moves to go on from. With these, no save is offered. */
  readonly moves?: readonly Move[];
  /** What Enter leads to after a win. */
  readonly onward?: string;
}

function savePath(level: Level): string {
  return dataPath("saves", `${puzzleId(level)}.json`);
}

export function attemptOf({ table, history }: PuzzleState): Attempt {
  return { level: table.level, moves: movesOf(history.line) };
}

/** Plays one level, with its saves, best result and recording. Returns whether to go onward. */
export async function playPuzzle(
  stage: Stage,
  args: Arguments,
  sitting: Sitting,
): Promise<boolean> {
  const { level, path, onward = "finish" } = sitting;
  const table = new Table(level, await loadPart(level.game, "look"), path);
  const start = await findStart(stage, args, sitting, table.title);
  const record = args.text("record");
  const recorder = start && record !== undefined
    ? await Recorder.start(stage, record, path)
    : undefined;
  if (!start || (record !== undefined && !recorder)) return false;

  const watch = args.has("watch") ? new LevelWatch(path) : undefined;
  using hints = new Hints();
  let rewarded: Line | undefined;
  const effect: Effect<PuzzleState> = (state, post) => {
    watch?.start(post);
    state = hints.serve(state, post);
    if (state.history.line === rewarded || !isWon(state)) return state;
    rewarded = state.history.line;
    const failure = [
      stage.attempt(() => keepIfBest(attemptOf(state))),
      stage.attempt(() => recorder?.record(attemptOf(state), true)),
    ].find(Boolean);
    return failure ? { ...state, notice: { tone: "bad", text: failure.message } } : state;
  };
  const end = await stage.run(puzzleScreen, newPuzzle(table, start.moves, onward), effect);
  watch?.stop();

  if (!isWon(end)) stage.attempt(() => recorder?.record(attemptOf(end), false));
  const edited = puzzleId(end.table.level) !== puzzleId(level) && !args.has("save");
  conclude(stage, end, edited ? new SaveFile(savePath(end.table.level), PUZZLE_SAVE) : start.file);
  stage.afterwards(...recorder?.report ?? []);
  return end.exit === "onward";
}

async function findStart(
  stage: Stage,
  args: Arguments,
  { level, moves }: Sitting,
  title: string,
): Promise<{ file: SaveFile<Attempt>; moves: readonly Move[] } | undefined> {
  if (moves) {
    return { file: new SaveFile(args.text("save") ?? savePath(level), PUZZLE_SAVE), moves };
  }
  const shelf = openShelf(args, () => savePath(level), PUZZLE_SAVE);
  if (shelf.saved.some(({ game }) => puzzleId(game.level) !== puzzleId(level))) {
    const { path } = shelf.fresh;
    throw new UserError(
      `${path} is a save of another level`,
      `\`dozo play --save ${path}\` resumes it`,
    );
  }
  const describe = ({ moves }: Attempt): string => `${counted(moves.length, "step")} in`;
  const choice = await offerToResume(stage, shelf, title, describe);
  return choice && { file: choice.file, moves: choice.game?.moves ?? [] };
}

/** Prints a win, or saves an unfinished game. */
function conclude(stage: Stage, end: PuzzleState, file: SaveFile<Attempt>): void {
  const attempt = attemptOf(end);
  const moves = writeMoves(attempt.level, attempt.moves);
  if (isWon(end)) {
    stage.afterwards(`${end.table.title}: ${describeWin(end)}`, `Solution: ${moves}`);
    file.remove();
  } else if (moves !== "") {
    const failure = stage.attempt(() => file.write(attempt));
    stage.afterwards(failure ? `Not saved. Your moves: ${moves}` : `Saved to ${file.path}.`);
  }
}
