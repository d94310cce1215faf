import type { Point, Size } from "../core/grid.ts";
import { clamp } from "../core/numbers.ts";
import type { Scene, TerminalTheme, Tile } from "../games/theme.ts";
import { gap, type Row, type Span, span, type Viewport, widthOf } from "./frame.ts";

const FLASH: Tile = { small: "**", large: ["\\\\//", "//\\\\"], ascii: "**", ink: 16, paper: 229 };

/** The part of a board that is in the window. */
export interface Crop extends Point, Size {
  readonly large: boolean;
}

/** Large tiles where the whole board fits so; otherwise small ones, centred on `focus`. */
export function cropFor(board: Size, focus: Point, room: Size, { ascii }: Viewport): Crop {
  const large = !ascii && 4 * board.width <= room.width && 2 * board.height <= room.height;
  const width = Math.min(board.width, Math.max(1, room.width >> 1));
  const height = Math.min(board.height, Math.max(1, room.height));
  const start = (centre: number, shown: number, all: number): number =>
    clamp(centre - (shown >> 1), 0, all - shown);
  return {
    x: start(focus.x, width, board.width),
    y: start(focus.y, height, board.height),
    width,
    height,
    large,
  };
}

/** Reads only the cells in the crop, so that its work is bounded by the window. */
export function boardRows(
  scene: Pick<Scene, "tile">,
  crop: Crop,
  viewport: Viewport,
  flash: readonly Point[] = [],
): Row[] {
  const rows: Row[] = [];
  for (let y = crop.y; y < crop.y + crop.height; y++) {
    const tiles = Array.from({ length: crop.width }, (_, i) => scene.tile(crop.x + i, y));
    for (const cell of flash) {
      if (cell.y === y && tiles[cell.x - crop.x]) tiles[cell.x - crop.x] = FLASH;
    }
    for (const half of crop.large ? [0, 1] : [0]) {
      rows.push(tiles.map((tile, i) => ({
        ...crop.large ? inked(tile, tile.large[half]) : smallTile(tile, viewport),
        cell: { x: crop.x + i, y },
      })));
    }
  }
  return rows;
}

/** Each tile in both its sizes, with its name. */
export function legendRows(legend: TerminalTheme["legend"], viewport: Viewport): Row[] {
  const named = (tile: Tile, name: string): Span[] => [
    smallTile(tile, viewport),
    span(` ${name}  `),
  ];
  if (viewport.ascii) return [legend.flatMap(([tile, name]) => named(tile, name))];
  return [
    legend.flatMap(
      ([tile, name]) => [inked(tile, tile.large[0]), gap(1 + widthOf(named(tile, name)))],
    ),
    legend.flatMap(([tile, name]) => [inked(tile, tile.large[1]), gap(1), ...named(tile, name)]),
  ];
}

export function smallTile(tile: Tile, { ascii }: Viewport): Span {
  return inked(tile, ascii ? tile.ascii : tile.small);
}

function inked({ ink, paper }: Tile, text: string): Span {
  return { text, ink, paper };
}
