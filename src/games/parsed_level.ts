import { rowsOf } from "../core/grid.ts";
import type { Draft, Level, LevelFile } from "./game.ts";

/** A level with no error. Only `parseLevel` and `parseLevels` make one. */
export interface ParsedLevel {
  readonly game: string;
  readonly title: string | undefined;
  readonly par: number | undefined;
  readonly width: number;
  readonly height: number;
  readonly rows: readonly string[];
}

// The engine's own types stay out of the library, so that they are free to change.
const SOURCES = new WeakMap<ParsedLevel, { readonly draft: Draft; readonly file: LevelFile }>();

export function publish(draft: Draft, file: LevelFile): ParsedLevel {
  const { game, title, par, grid } = file.level;
  const { width, height } = grid;
  const parsed = Object.freeze({ game: game.name, title, par, width, height, rows: rowsOf(grid) });
  SOURCES.set(parsed, { draft, file });
  return parsed;
}

export function sourceOf(parsed: ParsedLevel): { readonly draft: Draft; readonly file: LevelFile } {
  const source = SOURCES.get(parsed);
  if (source) return source;
  throw new TypeError(
    "expected the `level` that `parseLevel` returns, as in `parseLevel(text).level`",
  );
}

export function levelOf(parsed: ParsedLevel, game: string): Level {
  const { level } = sourceOf(parsed).file;
  if (level.game.name === game) return level;
  throw new TypeError(`this is a level of ${level.game.name}, not of ${game}`);
}
