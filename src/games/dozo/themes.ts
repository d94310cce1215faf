import { explore, pointAt, WALL } from "../../core/grid.ts";
import { counted, grouped } from "../../core/words.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import {
  boxPiece,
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
  BLUE,
  colourName,
  COLOURS,
  type DozoPosition,
  isStranded,
  RED,
  vanishingSize,
} from "./position.ts";

const TILES: Readonly<Record<number, Tile>> = {
  [FLOOR]: FLOOR_TILE,
  [WALL]: WALL_TILE,
  [PLAYER]: PLAYER_TILE,
  [RED]: { small: "()", large: ["╭──╮", "╰──╯"], ink: 224, paper: 160 },
  [BLUE]: { small: "[]", large: ["╔══╗", "╚══╝"], ink: 195, paper: 26 },
};

export const terminalTheme: TerminalTheme<DozoPosition> = {
  goal: [
    "Push boxes together until none is left.",
    "Boxes of one colour that share a side are a group.",
    "A group of 3 red or 4 blue boxes, or more, vanishes.",
    "You can push a whole line of one colour if the cell",
    "beyond it is empty. You can never pull.",
  ],
  legend: [[PLAYER_TILE, "Dozo"], [TILES[RED], "red box"], [TILES[BLUE], "blue box"]],
  keys: [],

  scene(position) {
    const { width } = position;
    const inside = explore(position, position.player).arrivals;
    return {
      tile(x, y) {
        const cell = position.cell(x, y);
        return cell === FLOOR && !inside[y * width + x] ? OUTSIDE_TILE : TILES[cell];
      },
      focus: () => pointAt(position.player, width),
      gauges: () => [
        `pushes ${grouped(position.pushes)}`,
        `boxes left ${grouped(position.reds + position.blues)}`,
      ],
      flash: () => position.lastVanished(),
      lossReason() {
        const colour = COLOURS.find((colour) => isStranded(colour, position.count(colour)));
        return colour === undefined
          ? undefined
          : `only ${counted(position.count(colour), `${colourName(colour)} box`)} left, ` +
            `and it takes ${vanishingSize(colour)}`;
      },
    };
  },
};

// A triangle and a square: the marks tell the colours apart, and how many it takes to vanish.
const PIECES: Readonly<Record<number, string>> = {
  [PLAYER]: PLAYER_PIECE,
  [RED]: boxPiece("#e5534b", "#b23730", "M20 10l9 15H11z"),
  [BLUE]: boxPiece("#3f82e8", "#2a5db0", "M13 11h14v14H13z"),
};

export const svgTheme: SvgTheme<DozoPosition> = {
  patterns: ROOM_PATTERNS,
  backdrop: (board) => closedRoom(board, (content) => content === PLAYER),
  pieceOn: (cell) => cell in PIECES ? cell : undefined,
  draw: (piece) => PIECES[piece],
  player: PLAYER,
};
