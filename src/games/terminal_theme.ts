import type { Point } from "../core/grid.ts";
import type { Move } from "../core/moves.ts";
import type { Position } from "./position.ts";

/** How a cell is drawn in a terminal. Its shapes alone must tell it from the others. */
export interface Tile {
  /** Two columns, which is about square. */
  readonly small: string;
  /** Two rows of four columns, for a board that leaves room. */
  readonly large: readonly [string, string];
  /** In place of a `small` that is not ASCII. */
  readonly ascii?: string;
  /** Colours of the 256-colour palette. */
  readonly ink: number;
  readonly paper?: number;
}

/** A position as the screen shows it. Each call reads the position as it is now. */
export interface Scene {
  tile(x: number, y: number): Tile;
  /** The cell to keep in the window. */
  focus(): Point;
  /** The game's own counts for the status line. */
  gauges(): string[];
  /** The cells to flash because of the step just taken. */
  flash?(): Point[];
  /** Why the game can no longer be won, where that is plain without a search. */
  lossReason?(): string | undefined;
}

/** How a game is drawn in a terminal. */
export interface TerminalTheme<P extends Position = Position> {
  /** The rules in a few sentences, the aim first. */
  readonly goal: string;
  readonly legend: readonly (readonly [Tile, string])[];
  /** The keys besides the four steps. */
  readonly keys: readonly { readonly key: string; readonly move: Move; readonly help: string }[];
  scene(position: P): Scene;
}

const FLOOR_PAPER = 235;

/** The cells of every game in which a player walks about. `outside` is not in the room. */
export const ROOM_TILES: Readonly<Record<"floor" | "wall" | "player" | "outside", Tile>> = {
  floor: { small: " ·", large: ["    ", " ·  "], ascii: " .", ink: 240, paper: FLOOR_PAPER },
  wall: { small: "██", large: ["████", "████"], ascii: "##", ink: 60, paper: 60 },
  player: { small: "@@", large: ["(••)", " ╯╰ "], ink: 120, paper: FLOOR_PAPER },
  outside: { small: "  ", large: ["    ", "    "], ink: 0 },
};
