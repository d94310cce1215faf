import type { Point } from "../../core/grid.ts";
import { CELL, type SvgTheme } from "../svg_theme.ts";
import type { TerminalTheme, Tile } from "../terminal_theme.ts";
import { type ConnectPosition, O, X } from "./position.ts";

const PAPER = 18;
const EMPTY: Tile = { small: " ·", large: ["    ", " ·  "], ascii: " .", ink: 68, paper: PAPER };

export const DISC_TILES: Readonly<Record<number, Tile>> = {
  [X]: { small: "><", large: [" ╲╱ ", " ╱╲ "], ink: 231, paper: 160 },
  [O]: { small: "()", large: ["╭──╮", "╰──╯"], ink: 16, paper: 220 },
};

const LAST_TILES: Readonly<Record<number, Tile>> = {
  [X]: { ...DISC_TILES[X], small: "}{", large: ["[╲╱]", "[╱╲]"] },
  [O]: { ...DISC_TILES[O], small: "{}", large: ["┏━━┓", "┗━━┛"] },
};

const WINNING_TILES: Readonly<Record<number, Tile>> = {
  [X]: { small: "XX", large: ["*╲╱*", "*╱╲*"], ink: 160, paper: 231 },
  [O]: { small: "OO", large: ["╭**╮", "╰**╯"], ink: 136, paper: 231 },
};

export const terminalTheme: TerminalTheme<ConnectPosition> = {
  goal: "Drop discs in turn. The first to have a line of the length shown wins. " +
    "That is usually 4, across, down or diagonally.",
  legend: [
    [DISC_TILES[X], "X"],
    [DISC_TILES[O], "O"],
    [LAST_TILES[X], "last X"],
    [LAST_TILES[O], "last O"],
  ],
  keys: [],

  scene(position) {
    return {
      tile(x, y) {
        const disc = position.cell(x, y);
        if (!(disc in DISC_TILES)) return EMPTY;
        const isHere = (point: Point): boolean => point.x === x && point.y === y;
        if (position.winningLine().some(isHere)) return WINNING_TILES[disc];
        return isHere(position.lastDisc) ? LAST_TILES[disc] : DISC_TILES[disc];
      },
      focus() {
        const { lastColumn, width, height } = position;
        return lastColumn < 0 ? { x: width >> 1, y: height - 1 } : position.lastDisc;
      },
      gauges: () => [`connect ${position.connect}`],
    };
  },
};

function disc(face: string, mark: string): string {
  return `<circle cx="20" cy="20" r="16" fill="${face}"/>${mark}`;
}

const PIECES: Readonly<Record<number, string>> = {
  [X]: disc(
    "#e5534b",
    `<path d="M14 14l12 12m0-12L14 26" stroke="#fff" stroke-width="3" stroke-linecap="round"/>`,
  ),
  [O]: disc(
    "#f5c142",
    `<circle cx="20" cy="20" r="7" fill="none" stroke="#6b4500" stroke-width="3"/>`,
  ),
};

export const svgTheme: SvgTheme<ConnectPosition> = {
  patterns: [
    `<pattern id="holes" width="40" height="40" patternUnits="userSpaceOnUse">` +
    `<circle cx="20" cy="20" r="16" fill="#1b2b55"/></pattern>`,
  ],
  backdrop({ width, height }) {
    const size = `width="${width * CELL}" height="${height * CELL}"`;
    return `<rect ${size} rx="8" fill="#2f62c4"/><rect ${size} fill="url(#holes)"/>`;
  },
  pieceOn: (cell) => cell in PIECES ? cell : undefined,
  draw: (piece) => PIECES[piece],
  entry: ({ x }) => ({ x, y: 0 }),
};
