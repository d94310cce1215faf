import type { Game } from "../games/game.ts";

const CODES = {
  bold: "1",
  dim: "2",
  red: "1;31",
  green: "1;32",
  yellow: "1;33",
  blue: "1;34",
  cyan: "1;36",
} as const;

export type Tone = keyof typeof CODES;

/** Colours text, or leaves it as it is. */
export type Paint = (tone: Tone, text: string) => string;

export const PLAIN: Paint = (_tone, text) => text;
export const COLOURED: Paint = (tone, text) => text && `\x1b[${CODES[tone]}m${text}\x1b[0m`;

export function paintRow(row: string, game: Game | undefined, paint: Paint): string {
  if (paint === PLAIN) return row;
  return row.replace(/([^# ])\1*/g, (run) => paint(game?.colours[run[0]] ?? "yellow", run));
}
