import { explore, type Grid, type Point, type Size, WALL } from "../core/grid.ts";
import type { Position } from "./position.ts";

/** The side of a cell in a picture's units. */
export const CELL = 40;

/** How a game is drawn as SVG. */
export interface SvgTheme<P extends Position = Position> {
  /** The `pattern` elements that the backdrop is filled with. */
  readonly patterns: readonly string[];
  /** All that never changes. */
  backdrop(board: Grid): string;
  /** What a player needs to see of the position besides its pieces. */
  overlay?(position: P): string;
  /** The kind of piece that stands on a cell, as a cell's code, if there is one. */
  pieceOn(cell: number): number | undefined;
  /** A kind of piece, drawn at the origin. A draft has no position. */
  draw(piece: number, position?: P): string;
  /** The kind of piece that walks, and pushes what is in its way. */
  readonly player?: number;
  /** Where a piece that appears comes in from. */
  entry?(cell: Point): Point;
}

/** A path over the cells that `covers` accepts, with a run of them as one rectangle. */
export function cellsPath({ width, height }: Size, covers: (cell: number) => boolean): string {
  const runs: string[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const start = x;
      while (x < width && covers(y * width + x)) x++;
      const length = (x - start) * CELL;
      if (length > 0) runs.push(`M${start * CELL} ${y * CELL}h${length}v${CELL}h-${length}z`);
    }
  }
  return runs.join("");
}

/** A chequered floor, and brick walls. */
const ROOM_PATTERNS: readonly string[] = [
  `<pattern id="floor" width="80" height="80" patternUnits="userSpaceOnUse">` +
  `<path d="M0 0h80v80H0z" fill="#f4eddf"/><path d="M0 0h40v80h40V40H0z" fill="#ece3d0"/></pattern>`,
  `<pattern id="wall" width="40" height="40" patternUnits="userSpaceOnUse">` +
  `<path d="M0 0h40v40H0z" fill="#565c7a"/>` +
  `<path d="M0 10h40M0 30h40M10 10v20M30 30v10M30 0v10" stroke="#474c68" stroke-width="2"/></pattern>`,
];

/** A floor, and walls that cast a shadow on it. */
export function room(board: Grid, floor: string): string {
  const walls = cellsPath(board, (cell) => board.cells[cell] === WALL);
  return `<path d="${floor}" fill="url(#floor)"/>` +
    `<path d="${walls}" transform="translate(0 4)" opacity=".22"/>` +
    `<path d="${walls}" fill="url(#wall)"/>`;
}

const PLAYER_PIECE = `<ellipse cx="20" cy="35" rx="12" ry="3" opacity=".18"/>` +
  `<path d="M6 30V19a14 14 0 0 1 28 0v11q0 5-5 5H11q-5 0-5-5z" fill="#3fae6a"/>` +
  `<circle cx="15" cy="18" r="4.5" fill="#fff"/><circle cx="25" cy="18" r="4.5" fill="#fff"/>` +
  `<circle cx="15" cy="19" r="2" fill="#22263a"/><circle cx="25" cy="19" r="2" fill="#22263a"/>` +
  `<path d="M16 27q4 3 8 0" fill="none" stroke="#1d5c36" stroke-width="2" stroke-linecap="round"/>`;

/** A box with a white `mark`, which is a path, on its face. */
export function boxPiece(face: string, side: string, mark: string): string {
  return `<rect x="3" y="6" width="34" height="32" rx="6" fill="${side}"/>` +
    `<rect x="3" y="2" width="34" height="32" rx="6" fill="${face}"/>` +
    `<path d="${mark}" fill="none" stroke="#fff" stroke-width="2.5" stroke-linejoin="round"/>`;
}

/** A room whose floor is where the player can get to. With no player, all of it is floor. */
export function closedRoom(board: Grid, isPlayer: (content: number) => boolean): string {
  const player = board.cells.findIndex(isPlayer);
  const reached = player < 0 ? board.cells : explore(board, player).arrivals;
  return room(board, cellsPath(board, (cell) => reached[cell] > 0));
}

/** Adds the room's patterns and the `player` piece to what a game draws itself. */
export function roomTheme<P extends Position>(player: number, own: SvgTheme<P>): SvgTheme<P> {
  const draw: SvgTheme<P>["draw"] = (piece, position) =>
    piece === player ? PLAYER_PIECE : own.draw(piece, position);
  return { ...own, patterns: [...ROOM_PATTERNS, ...own.patterns], player, draw };
}
