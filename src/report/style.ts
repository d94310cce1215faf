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

const CELL_TONES: Readonly<Record<string, Tone>> = {
  "R": "red",
  "X": "red",
  "B": "blue",
  "O": "yellow",
  "@": "green",
  ".": "dim",
};

export function paintRow(row: string, paint: Paint): string {
  if (paint === PLAIN) return row;
  return row.replace(/([^#])\1*/g, (run) => paint(CELL_TONES[run[0]] ?? "yellow", run));
}
