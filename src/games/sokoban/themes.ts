import { pointAt, WALL } from "../../core/grid.ts";
import { grouped } from "../../core/words.ts";
import {
  boxPiece,
  cellsPath,
  closedRoom,
  FLOOR_TILE,
  OUTSIDE_TILE,
  PLAYER_PIECE,
  PLAYER_TILE,
  ROOM_PATTERNS,
  type SvgTheme,
  type TerminalTheme,
  type Tile,
  WALL_TILE,
} from "../theme.ts";
import {
  BOX,
  BOX_ON_GOAL,
  GOAL,
  holdsBox,
  holdsPusher,
  isGoal,
  OPEN,
  PUSHER,
  PUSHER_ON_GOAL,
} from "./cells.ts";
import { loneBoxMoves, pullFromGoals } from "./lint.ts";
import type { SokobanPosition } from "./position.ts";

const GOAL_PAPER = 22;

const TILES: Readonly<Record<number, Tile>> = {
  [OPEN]: FLOOR_TILE,
  [WALL]: WALL_TILE,
  [PUSHER]: PLAYER_TILE,
  [PUSHER_ON_GOAL]: { small: "@+", large: ["(••)", "╲╯╰╱"], ink: 120, paper: GOAL_PAPER },
  [GOAL]: { small: "<>", large: [" ╱╲ ", " ╲╱ "], ink: 157, paper: GOAL_PAPER },
  [BOX]: { small: "[]", large: ["┌──┐", "└──┘"], ink: 230, paper: 130 },
  [BOX_ON_GOAL]: { small: "{}", large: ["╔╱╲╗", "╚╲╱╝"], ink: 231, paper: 28 },
};

export const terminalTheme: TerminalTheme<SokobanPosition> = {
  goal: ["Push every box onto a goal.", "You can push one box at a time, and never pull."],
  legend: [
    [PLAYER_TILE, "you"],
    [TILES[BOX], "box"],
    [TILES[GOAL], "goal"],
    [TILES[BOX_ON_GOAL], "box on a goal"],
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
        const cell = position.cell(x, y);
        return cell === OPEN && lone.blocks.order[y * width + x] === 0 ? OUTSIDE_TILE : TILES[cell];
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

export const svgTheme: SvgTheme<SokobanPosition> = {
  patterns: [...ROOM_PATTERNS, GOAL_PATTERN],
  backdrop(board) {
    const goals = cellsPath(board, (cell) => isGoal(board.cells[cell]));
    return closedRoom(board, holdsPusher) + `<path d="${goals}" fill="url(#goal)"/>`;
  },
  pieceOn: (cell) => holdsBox(cell) ? BOX : holdsPusher(cell) ? PUSHER : undefined,
  draw: (piece) =>
    piece === BOX ? `<g transform="translate(3 3)scale(.85)">${CRATE}</g>` : PLAYER_PIECE,
  player: PUSHER,
};
