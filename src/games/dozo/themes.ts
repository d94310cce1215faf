import { explore, pointAt, WALL } from "../../core/grid.ts";
import { grouped } from "../../core/words.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { boxPiece, closedRoom, roomTheme, type SvgTheme } from "../svg_theme.ts";
import { ROOM_TILES, type TerminalTheme, type Tile } from "../terminal_theme.ts";
import { BLUE, type DozoPosition, RED } from "./position.ts";

const TILES: Readonly<Record<number, Tile>> = {
  [FLOOR]: ROOM_TILES.floor,
  [WALL]: ROOM_TILES.wall,
  [PLAYER]: ROOM_TILES.player,
  [RED]: { small: "()", large: ["╭──╮", "╰──╯"], ink: 224, paper: 160 },
  [BLUE]: { small: "[]", large: ["╔══╗", "╚══╝"], ink: 195, paper: 26 },
};

export const terminalTheme: TerminalTheme<DozoPosition> = {
  goal: "Push boxes together until none is left. Boxes of one colour that share a side are a " +
    "group. A group of 3 red or 4 blue boxes, or more, vanishes. You can push a whole line of " +
    "one colour if the cell beyond it is empty. You can never pull.",
  legend: [[ROOM_TILES.player, "Dozo"], [TILES[RED], "red box"], [TILES[BLUE], "blue box"]],
  keys: [],

  scene(position) {
    const { width } = position;
    const inside = explore(position, position.player).arrivals;
    return {
      tile(x, y) {
        const cell = position.cell(x, y);
        return cell === FLOOR && !inside[y * width + x] ? ROOM_TILES.outside : TILES[cell];
      },
      focus: () => pointAt(position.player, width),
      gauges: () => [
        `pushes ${grouped(position.pushes)}`,
        `boxes left ${grouped(position.reds + position.blues)}`,
      ],
      flash: () => position.lastVanished(),
      lossReason: () => position.whyStranded(),
    };
  },
};

// A triangle and a square: the marks tell the colours apart, and how many it takes to vanish.
const PIECES: Readonly<Record<number, string>> = {
  [RED]: boxPiece("#e5534b", "#b23730", "M20 10l9 15H11z"),
  [BLUE]: boxPiece("#3f82e8", "#2a5db0", "M13 11h14v14H13z"),
};

export const svgTheme: SvgTheme<DozoPosition> = roomTheme(PLAYER, {
  patterns: [],
  backdrop: (board) => closedRoom(board, (content) => content === PLAYER),
  pieceOn: (cell) => cell === PLAYER || cell in PIECES ? cell : undefined,
  draw: (piece) => PIECES[piece],
});
