import { rowsOf } from "../core/grid.ts";
import type { Level } from "./game.ts";

/** A level with no error, as the library hands it out. Only `parseLevel` makes one. */
export interface ParsedLevel {
  readonly game: string;
  readonly title: string | undefined;
  readonly par: number | undefined;
  readonly width: number;
  readonly height: number;
  readonly rows: readonly string[];
}

// The engine's own types stay out of the library, so that they are free to change.
const LEVELS = new WeakMap<ParsedLevel, Level>();

export function publish(level: Level): ParsedLevel {
  const { game, title, par, grid } = level;
  const { width, height } = grid;
  const parsed = Object.freeze({ game: game.name, title, par, width, height, rows: rowsOf(grid) });
  LEVELS.set(parsed, level);
  return parsed;
}

export function levelOf(parsed: ParsedLevel, game: string): Level {
  const level = LEVELS.get(parsed);
  if (!level) throw new TypeError("expected the `level` that `parseLevel` returns");
  if (level.game.name === game) return level;
  throw new TypeError(`this is a level of ${level.game.name}, not of ${game}`);
}
