// A level as the text that dozo prints, and back. The web page needs no more than this.

import { bytesOf } from "../core/bytes.ts";
import { Findings } from "../core/finding.ts";
import { type Grid, rowsOf } from "../core/grid.ts";
import type { Draft, GameFormat, Level, LevelData, ReadContext } from "../games/game.ts";
import { DEFAULT_GAME, GAMES } from "../games/registry.ts";
import { ALL_RULES, LINT_ONLY_IDS } from "./rules.ts";

export const CONTEXT: ReadContext = { games: GAMES, rules: ALL_RULES };

/** A level as a file. Without a title and a par, it is all that makes the puzzle what it is. */
export function printLevel(level: LevelData): string {
  return level.game.format.print(level, rowsOf(level.grid));
}

/** The levels of a text in one of the games' own formats: the one given, or else the one it shows. */
export function splitText(text: string, format?: GameFormat): Iterable<Draft> {
  const bytes = bytesOf(text);
  format ??= (GAMES.find(({ format }) => format.recognises(bytes)) ?? DEFAULT_GAME).format;
  return format.split(bytes, "", CONTEXT);
}

/** The first level of a text, or `undefined` if that has an error. */
export function readLevel(text: string, findings = new Findings(LINT_ONLY_IDS)): Level | undefined {
  const [draft] = splitText(text);
  return draft.check(findings).file?.level;
}

/** Reads back a level that dozo itself has printed. */
export function trustedLevel(text: string): Level {
  const level = readLevel(text);
  if (!level) throw new Error("a level that was printed cannot be read back");
  return level;
}

/** The level with another board, unless that has an error, such as a gap in its wall. */
export function variantOf(
  { game, settings }: Pick<Level, "game" | "settings">,
  grid: Grid,
  findings?: Findings,
): Level | undefined {
  const text = printLevel({ game, settings, grid, title: undefined, par: undefined });
  return readLevel(text, findings);
}
