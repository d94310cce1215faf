import { UserError } from "../../core/user_error.ts";
import { counted } from "../../core/words.ts";
import type { Level } from "../../games/game.ts";
import { type Attempt, puzzleId } from "../../play/puzzle_save.ts";
import { type SaveFormat, writeMoves } from "../../play/save_format.ts";
import { dataPath, SaveFile } from "../../system/save_file.ts";
import type { Move } from "../../text/notation.ts";
import type { Arguments } from "../arguments.ts";
import { Recorder } from "./recorder.ts";
import { offerToResume, openShelf } from "./resume.ts";
import type { Stage } from "./stage.ts";

/** A level to play, and how it came to be played. */
export interface Sitting {
  readonly level: Level;
  readonly path: string;
  /** The moves to go on from. With these, no save is offered. */
  readonly moves?: readonly Move[];
  /** What Enter leads to after a win. */
  readonly onward?: string;
}

export interface Begun<Game> {
  readonly game: Game;
  readonly recorder?: Recorder;
  /** Records the game, and saves it unless it is finished. */
  end(game: Game, finished: boolean): void;
}

function savePath(level: Level): string {
  return dataPath("saves", `${puzzleId(level)}.json`);
}

/** Asks what there is to ask before any level: to resume? to replace a recording? */
export async function beginSitting<Game extends Attempt>(
  stage: Stage,
  args: Arguments,
  { level, path, moves }: Sitting,
  format: SaveFormat<Game>,
  fresh: Game,
): Promise<Begun<Game> | undefined> {
  const start = moves
    ? { file: new SaveFile(args.text("save") ?? savePath(level), format), game: fresh }
    : await findSave(stage, args, level, level.title ?? path, format);
  if (!start) return undefined;
  const record = args.text("record");
  const recorder = record === undefined ? undefined : await Recorder.start(stage, record, path);
  if (record !== undefined && !recorder) return undefined;

  const end = (game: Game, finished: boolean): void => {
    // A level that was edited under `--watch` is another puzzle, with saves of its own.
    const edited = puzzleId(game.level) !== puzzleId(level) && !args.has("save");
    const file = edited ? new SaveFile(savePath(game.level), format) : start.file;
    // A resumed game that is back at its start has nothing left to resume.
    if (finished || (start.game && game.moves.length === 0)) file.remove();
    else if (game.moves.length > 0) {
      const failure = stage.attempt(() => file.write(game));
      stage.afterwards(
        failure
          ? `Not saved. Your moves: ${writeMoves(game.level, game.moves)}`
          : `Saved to ${file.path}.`,
      );
    }
    stage.attempt(() => recorder?.record(game, finished));
    stage.afterwards(...recorder?.report ?? []);
  };
  return { game: start.game ?? fresh, recorder, end };
}

function findSave<Game extends Attempt>(
  stage: Stage,
  args: Arguments,
  level: Level,
  title: string,
  format: SaveFormat<Game>,
): Promise<{ file: SaveFile<Game>; game?: Game } | undefined> {
  const shelf = openShelf(args, () => savePath(level), format);
  if (shelf.saved.some(({ game }) => puzzleId(game.level) !== puzzleId(level))) {
    throw new UserError(
      `${shelf.fresh.path} is a save of another level`,
      "name another file with `--save`",
    );
  }
  return offerToResume(stage, shelf, title, ({ moves }) => `${counted(moves.length, "step")} in`);
}
