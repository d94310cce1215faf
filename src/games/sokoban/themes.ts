import { pointAt } from "../../core/grid.ts";
import { grouped } from "../../core/words.ts";
import { boxPiece, cellsPath, closedRoom, roomTheme, type SvgTheme } from "../svg_theme.ts";
import { ROOM_TILES, type TerminalTheme, type Tile } from "../terminal_theme.ts";
import { BOX, holdsBox, holdsPusher, isGoal, PUSHER } from "./cells.ts";
import { loneBoxMoves, pullFromGoals } from "./lint.ts";
import type { SokobanPosition } from "./position.ts";

const GOAL_PAPER = 22;

const TILES: Readonly<Record<string, Tile>> = {
  " ": ROOM_TILES.floor,
  "#": ROOM_TILES.wall,
  "@": ROOM_TILES.player,
  "+": { small: "@+", large: ["(••)", "╲╯╰╱"], ink: 120, paper: GOAL_PAPER },
  ".": { small: "<>", large: [" ╱╲ ", " ╲╱ "], ink: 157, paper: GOAL_PAPER },
  "$": { small: "[]", large: ["┌──┐", "└──┘"], ink: 230, paper: 130 },
  "*": { small: "{}", large: ["╔╱╲╗", "╚╲╱╝"], ink: 231, paper: 28 },
};

export const terminalTheme: TerminalTheme<SokobanPosition> = {
  goal: "Push every box onto a goal. You can push one box at a time, and never pull.",
  legend: [
    [TILES["@"], "you"],
    [TILES.$, "box"],
    [TILES["."], "goal"],
    [TILES["*"], "box on a goal"],
  ],
  keys: [],

  scene(position) {
    const { width, cells } = position;
    const lone = loneBoxMoves();
    lone.blocks.survey(cells, width, position.player);
    const live = pullFromGoals(lone, cells);
    const dead = lone.blocks.found.slice(0, lone.blocks.size).filter((cell) => live[cell] === 0);
    return {
      tile(x, y) {
        const cell = String.fromCharCode(position.cell(x, y));
        return cell === " " && !lone.blocks.order[y * width + x] ? ROOM_TILES.outside : TILES[cell];
      },
      focus: () => pointAt(position.player, width),
      gauges:
        () => [`pushes ${grouped(position.pushes)}`, `boxes left ${grouped(position.remaining)}`],
      lossReason: () =>
        dead.some((cell) => cells[cell] === BOX) ? "a box can no longer reach any goal" : undefined,
    };
  },
};

const CRATE = boxPiece("#d9923b", "#a5661d", "M11 9l18 18m0-18L11 27");

// The frame is wider than a box, so a goal still shows under one.
const GOAL_PATTERN = `<pattern id="goal" width="40" height="40" patternUnits="userSpaceOnUse">` +
  `<rect x="1.5" y="1.5" width="37" height="37" rx="5" fill="#bfe5c6" stroke="#2c7a4b" stroke-width="3"/>` +
  `<path d="M20 12l8 8-8 8-8-8z" fill="#2c7a4b"/></pattern>`;

export const svgTheme: SvgTheme<SokobanPosition> = roomTheme(PUSHER, {
  patterns: [GOAL_PATTERN],
  backdrop(board) {
    const goals = cellsPath(board, (cell) => isGoal(board.cells[cell]));
    return closedRoom(board, holdsPusher) + `<path d="${goals}" fill="url(#goal)"/>`;
  },
  pieceOn: (cell) => holdsBox(cell) ? BOX : holdsPusher(cell) ? PUSHER : undefined,
  draw: () => `<g transform="translate(3 3)scale(.85)">${CRATE}</g>`,
});
