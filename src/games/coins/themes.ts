import { pointAt, pointText, WALL } from "../../core/grid.ts";
import { grouped } from "../../core/words.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { CELL, room, roomTheme, type SvgTheme } from "../svg_theme.ts";
import { ROOM_TILES, type TerminalTheme, type Tile } from "../terminal_theme.ts";
import { type CoinsPosition, isCoin, SAVE, SWEEP_AREA } from "./position.ts";

const RECTANGLE_PAPER = 23;
const SAVED: Tile = { small: "<>", large: [" ╱╲ ", " ╲╱ "], ink: 87, paper: RECTANGLE_PAPER };
const FRAMED_FLOOR: Tile = { small: "::", large: ["· · ", " · ·"], ink: 44 };
const FRAMED_WALL: Tile = { small: "▓▓", large: ["▓▓▓▓", "▓▓▓▓"], ascii: "%%", ink: 67 };

function coinTile(symbol: string, value: number): Tile {
  const label = (value < 100 ? String(value) : symbol).padStart(2, "$");
  return {
    ...ROOM_TILES.floor,
    small: label,
    large: ["╭──╮", `╰${label}╯`],
    ascii: label,
    ink: 220,
  };
}

export const terminalTheme: TerminalTheme<CoinsPosition> = {
  goal: "Collect every coin. Save your position, and walk on: once the rectangle between you " +
    "and the save has 9 cells or more, every coin in it is yours, behind walls too, " +
    "and the save is used up.",
  legend: [
    [ROOM_TILES.player, "you"],
    [coinTile("5", 5), "coin"],
    [SAVED, "save"],
    [FRAMED_FLOOR, "rectangle"],
  ],
  keys: [{ key: "space", move: SAVE, help: "save" }],

  scene(position) {
    const { width } = position;
    const tileOn = (cell: number, isFramed: boolean): Tile => {
      const content = position.cells[cell];
      if (cell === position.player) return ROOM_TILES.player;
      if (cell === position.saved) return SAVED;
      if (content === WALL) return isFramed ? FRAMED_WALL : ROOM_TILES.wall;
      if (content === FLOOR) return isFramed ? FRAMED_FLOOR : ROOM_TILES.floor;
      return coinTile(String.fromCharCode(content), position.valuation(content, cell));
    };
    return {
      tile(x, y) {
        const cell = y * width + x;
        if (!position.isFramed(cell)) return tileOn(cell, false);
        return { ...tileOn(cell, true), paper: RECTANGLE_PAPER };
      },
      focus: () => pointAt(position.player, width),
      gauges() {
        const { score, maxScore, savedPoint, savedArea: area } = position;
        return [
          `score ${grouped(score)}/${grouped(maxScore)}`,
          savedPoint ? `saved ${pointText(savedPoint)} ${area}/${SWEEP_AREA}` : "no save",
        ];
      },
      flash: () => position.lastSwept(),
    };
  },
};

export const svgTheme: SvgTheme<CoinsPosition> = roomTheme(PLAYER, {
  patterns: [],
  backdrop: (board) => room(board, `M0 0h${board.width * CELL}v${board.height * CELL}H0z`),

  overlay({ savedPoint: save, player, width }) {
    if (!save) return "";
    const { x, y } = pointAt(player, width);
    const [left, top] = [Math.min(x, save.x) * CELL + 2, Math.min(y, save.y) * CELL + 2];
    const [across, down] = [x - save.x, y - save.y].map((apart) =>
      (Math.abs(apart) + 1) * CELL - 4
    );
    return `<rect x="${left}" y="${top}" width="${across}" height="${down}" rx="6" fill="#12a5b833" stroke="#0b7285" stroke-width="3" stroke-dasharray="7 5"/>` +
      `<path transform="translate(${save.x * CELL} ${save.y * CELL})" d="M14 32V9l15 6-15 6" ` +
      `fill="#0b7285" stroke="#0b7285" stroke-width="3" stroke-linejoin="round"/>`;
  },

  pieceOn: (cell) => cell === PLAYER || isCoin(cell) ? cell : undefined,
  draw(cell, position) {
    const value = String(position?.valuation(cell, 0) ?? "");
    const label = !value || value.length > 4 ? String.fromCharCode(cell) : value;
    const size = Math.min(17, Math.floor(36 / label.length));
    return `<circle cx="20" cy="22" r="15" fill="#b9821a"/>` +
      `<circle cx="20" cy="19" r="15" fill="#f5c142"/>` +
      `<text x="20" y="${19 + size * 0.36}" font-size="${size}" fill="#6b4500">${label}</text>`;
  },
});
