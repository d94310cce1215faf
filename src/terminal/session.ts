import { dirname, relative } from "node:path";
import type { Arguments, Options } from "../cli/arguments.ts";
import { openPack, readSeed } from "../cli/options.ts";
import type { Move } from "../core/moves.ts";
import { UserError } from "../core/user_error.ts";
import { counted } from "../core/words.ts";
import { puzzleId } from "../engine/identity.ts";
import { printRecording, writeMoves } from "../engine/moves.ts";
import { levelName } from "../engine/result.ts";
import type { Attempt, SaveFormat } from "../engine/saves.ts";
import type { Script } from "../formats/script/outline.ts";
import type { Level } from "../games/game.ts";
import type { LevelRef, PackSetup } from "../system/pack.ts";
import { displayPath, exists } from "../system/paths.ts";
import { dataPath, SaveFile } from "../system/save_file.ts";
import { writeAtomically, writeUnderFreeName } from "../system/write_file.ts";
import type { TerminalApp } from "./app.ts";
import { findSavedGames, offerToResume } from "./saved_games.ts";

/** How the user wants every level to be played. */
export interface PlayOptions {
  /** The file for the saved game, in place of one in the data folder. */
  readonly save?: string;
  /** The file to which the game is written as a script. */
  readonly record?: string;
  /** Set where a level is read again, in this way, whenever its file changes. */
  readonly watch?: PackSetup;
  /** The computer's skill as the user wrote it, and its seed, in a game for two. */
  readonly difficulty?: string;
  readonly seed: string;
}

/** A level to play, and how it came to be played. */
export interface PlayRequest extends PlayOptions {
  readonly level: Level;
  readonly ref: LevelRef;
  readonly scripts?: readonly Script[];
  /** The moves to go on from. With these, no save is offered. */
  readonly moves?: readonly Move[];
  /** What Enter leads to after a win. */
  readonly onward?: string;
}

export interface Session<Game> {
  readonly game: Game;
  readonly recorder?: Recorder;
  /** Records the game, and saves it unless it is finished. */
  end(game: Game, finished: boolean): void;
}

function savePath(level: Level): string {
  return dataPath("saves", `${puzzleId(level)}.json`);
}

export function isBegun(level: Level): boolean {
  return exists(savePath(level));
}

/** Asks what there is to ask before any level: to resume? to replace a recording? */
export async function beginSession<Game extends Attempt>(
  app: TerminalApp,
  { level, ref, moves, save, record }: PlayRequest,
  format: SaveFormat<Game>,
  fresh: Game,
): Promise<Session<Game> | undefined> {
  const offer = (): ReturnType<typeof offerToResume<Game>> => {
    const games = findSavedGames(save, () => savePath(level), format);
    if (games.saved.some(({ game }) => puzzleId(game.level) !== puzzleId(level))) {
      const message = `${games.fresh.path} is a save of another level`;
      throw new UserError(message, "name another file with `--save`");
    }
    const describe = ({ moves }: Game): string => `${counted(moves.length, "step")} in`;
    return offerToResume(app, games, level.title ?? levelName(ref), describe);
  };
  const start = moves
    ? { file: new SaveFile(save ?? savePath(level), format), game: fresh }
    : await offer();
  if (!start) return undefined;

  const recorder = record === undefined ? undefined : await recorderFor(app, record, ref);
  if (recorder === null) return undefined;

  const end = (game: Game, finished: boolean): void => {
    // A level that was edited under `--watch` is another puzzle, with saves of its own.
    const edited = puzzleId(game.level) !== puzzleId(level) && save === undefined;
    const file = edited ? new SaveFile(savePath(game.level), format) : start.file;
    // A resumed game that is back at its start has nothing left to resume.
    if (finished || (start.game && game.moves.length === 0)) file.remove();
    else if (game.moves.length > 0) {
      const failure = app.attempt(() => file.write(game));
      app.afterwards(
        failure
          ? `Not saved. Your moves: ${writeMoves(game.level, game.moves)}`
          : `Saved to ${file.path}.`,
      );
    }
    app.attempt(() => recorder?.record(game, finished));
    if (recorder?.writtenTo) app.afterwards(`Recorded to ${recorder.writtenTo}.`);
  };
  return { game: start.game ?? fresh, recorder, end };
}

/** Asks what to do if the file is there. Returns `null` if the player leaves. */
async function recorderFor(
  app: TerminalApp,
  path: string,
  ref: LevelRef,
): Promise<Recorder | null> {
  const items = [{ label: "Keep it, and record under another name" }, { label: "Replace it" }];
  const chosen = exists(path) ? await app.choose({ title: `${path} already exists`, items }) : 0;
  return chosen === undefined ? null : new Recorder(path, levelName(ref), chosen === 1);
}

/** Writes a game as a script. It replaces only a file that it wrote, or was told to replace. */
class Recorder {
  /** Set once there is a recording. */
  writtenTo?: string;
  #path: string;
  #mayReplace: boolean;
  #holdsWin = false;
  readonly #levelPath: string;

  constructor(path: string, levelPath: string, mayReplace: boolean) {
    this.#path = path;
    this.#levelPath = levelPath;
    this.#mayReplace = mayReplace;
  }

  /** A recorded win gives way only to another win. */
  record({ level, moves }: Attempt, won: boolean): void {
    if (this.#holdsWin && !won) return;
    const way = relative(dirname(this.#path), this.#levelPath);
    const script = printRecording(displayPath(way), level, moves);
    if (this.#mayReplace) writeAtomically(this.#path, script);
    else this.#path = writeUnderFreeName(this.#path, script);
    this.writtenTo = this.#path;
    this.#mayReplace = true;
    this.#holdsWin = won;
  }
}

export const SCREEN_OPTIONS: Options = {
  "--ascii": "draw with ASCII characters only",
};

export const SAVE_OPTION: Options = {
  "--save FILE": "keep the saved game here, and not in your data folder",
};

export function readPlayOptions(args: Arguments): PlayOptions {
  return {
    save: args.text("save"),
    record: args.text("record"),
    watch: args.has("watch") ? openPack(args).setup : undefined,
    difficulty: args.text("difficulty"),
    seed: readSeed(args),
  };
}
