import { catching } from "../core/user_error.ts";
import { puzzleId } from "../engine/identity.ts";
import { transcribe } from "../engine/moves.ts";
import { type Attempt, BEST_SAVE, type SaveFormat } from "../engine/saves.ts";
import type { Level } from "../games/game.ts";
import { DamagedSave, dataPath, SaveFile, savesAt } from "../system/save_file.ts";
import type { TerminalApp } from "./app.ts";

/** A game that can be resumed, with the file that it came from. */
export interface Resumable<T> {
  readonly file: SaveFile<T>;
  readonly game: T;
}

/** The saves that can be resumed, the newest first. */
export interface SavedGames<T> {
  readonly saved: readonly Resumable<T>[];
  /** Why any other could not be opened. */
  readonly faults: readonly string[];
  /** Where a new game goes: in place of the newest save, or to a file that is not yet there. */
  readonly fresh: SaveFile<T>;
}

/** A file named with `--save` must open. One in the data folder that does not is only mentioned. */
export function findSavedGames<T>(
  named: string | undefined,
  usualPath: () => string,
  format: SaveFormat<T>,
): SavedGames<T> {
  const files = named === undefined ? savesAt(usualPath(), format) : [new SaveFile(named, format)];
  const saved: Resumable<T>[] = [];
  const faults: string[] = [];
  for (const file of files) {
    const game = named === undefined ? catching(DamagedSave, () => file.read()) : file.read();
    if (game instanceof DamagedSave) faults.push(`Note: ${game.message}. It is left as it is.`);
    else if (game !== undefined) saved.push({ file, game });
  }
  return { saved, faults, fresh: saved[0]?.file ?? new SaveFile(named ?? usualPath(), format) };
}

/** Asks whether to resume, if there is anything to. Returns nothing if the player leaves. */
export async function offerToResume<T>(
  app: TerminalApp,
  { saved, faults, fresh }: SavedGames<T>,
  title: string,
  describe: (game: T) => string,
  label = "Start again",
): Promise<{ file: SaveFile<T>; game?: T } | undefined> {
  app.afterwards(...faults);
  if (saved.length === 0) return { file: fresh };
  const resumes = saved.map(({ game }) => ({ label: `Resume: ${describe(game)}` }));
  // It comes last, so that Enter alone never replaces a save.
  const anew = { label: `${label}, in place of ${saved.length > 1 ? "the first" : "that"}` };
  const chosen = await app.choose({ title, items: [...resumes, anew] });
  return chosen === undefined ? undefined : saved[chosen] ?? { file: fresh };
}

function bestFile(level: Level): SaveFile<Attempt> {
  return new SaveFile(dataPath("best", `${puzzleId(level)}.json`), BEST_SAVE);
}

function movesIn(attempt: Attempt | undefined): number | undefined {
  return attempt && transcribe(attempt.level, attempt.moves)?.moves;
}

/** The fewest moves in which the player has solved a level. */
export function bestMoves(level: Level): number | "damaged" | undefined {
  const best = catching(DamagedSave, () => bestFile(level).read());
  return best instanceof DamagedSave ? "damaged" : movesIn(best);
}

export function keepIfBest(win: Attempt): void {
  const file = bestFile(win.level);
  // Another game may set a best between the reading and the writing, and then it is read again.
  while ((movesIn(win) ?? Infinity) < (movesIn(file.read()) ?? Infinity) && !file.replace(win));
}
