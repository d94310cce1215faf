import { puzzleId } from "../../../engine/identity.ts";
import { readTranscript, transcribe } from "../../../engine/moves.ts";
import { Play } from "../../../engine/play.ts";
import type { Move } from "../../../formats/script/notation.ts";
import type { Level } from "../../../games/game.ts";
import type { Themes } from "../../../games/themes.ts";
import type { WebLevel } from "../page.ts";

/** A level of the pack, ready to be drawn and played. */
export interface Entry extends WebLevel {
  readonly level: Level;
  readonly themes: Themes;
}

export function linkTo({ id }: Entry): string {
  return `#${encodeURIComponent(id)}`;
}

/** The level that a link names, by its id or by its number in the pack. */
export function entryAt(hash: string, entries: readonly Entry[]): Entry | undefined {
  return entries.find((entry) => linkTo(entry).toLowerCase() === hash.toLowerCase()) ??
    entries[Number(/^#(\d+)$/.exec(hash)?.[1]) - 1];
}

/** A level's best solution, its game in progress, or the one before a restart, as a script's moves. */
type Kind = "best" | "game" | "restarted";

/** Stands in where the browser refuses storage, or has run out of it. */
const remembered = new Map<string, string>();

/** A key names the puzzle itself, so progress outlasts a new export, title or order. */
function keyOf(level: Level, kind: Kind): string {
  return `dozo-1-${kind}-${puzzleId(level)}`;
}

function read(level: Level, kind: Kind): Move[] | undefined {
  const key = keyOf(level, kind);
  let text = remembered.get(key);
  try {
    text ??= localStorage.getItem(key) ?? undefined;
  } catch {
    // Nothing is stored, then.
  }
  return text ? readTranscript(level, text) : undefined;
}

function write(level: Level, kind: Kind, moves: readonly Move[]): void {
  const key = keyOf(level, kind);
  const text = transcribe(level, moves)?.text ?? "";
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    remembered.delete(key);
  } catch {
    remembered.set(key, text);
  }
}

export function savedGame(level: Level): Move[] {
  return read(level, "game") ?? [];
}

/** The game in progress, in which Undo still leads back past the last restart. */
export function resumedGame(level: Level): Play {
  const play = new Play(level, read(level, "restarted"));
  play.restart();
  for (const move of savedGame(level)) play.step(move);
  return play;
}

export function saveRestart(level: Level, given: readonly Move[]): void {
  if (given.length > 0) write(level, "restarted", given);
}

export function bestGame(level: Level): Move[] {
  return read(level, "best") ?? [];
}

/** The fewest moves in which the player has solved a level. */
export function bestMoves(level: Level): number | undefined {
  const played = transcribe(level, bestGame(level));
  return played?.status === "solved" && played.text ? played.moves : undefined;
}

export function saveGame(level: Level, moves: readonly Move[]): void {
  const played = transcribe(level, moves);
  const isSolved = played?.status === "solved";
  if (isSolved && played.moves < (bestMoves(level) ?? Infinity)) write(level, "best", moves);
  write(level, "game", isSolved ? [] : moves);
  if (isSolved || String(read(level, "restarted")) === String(moves)) write(level, "restarted", []);
}
