import { newBytes } from "../core/bytes.ts";
import {
  explore,
  type Grid,
  indexOf,
  isInside,
  type Point,
  rowsOf,
  type Size,
  wayTo,
} from "../core/grid.ts";
import { DELTA_X, DELTA_Y, DIRECTIONS, type Move, type Outcome } from "../core/moves.ts";

export interface Tally {
  moves: number;
  blocked: number;
}

export type Fact = number | Point | null;

/** A game in progress. It changes in place: a copy would cost 4 MB a move on the largest board. */
export interface Position extends Size {
  /** Allocates nothing, but for what it appends to `journal` so that `undo` can take it back. */
  step(move: Move, journal?: number[]): Outcome;
  /**
   * An optional fast path for `replay`. Plays `code` from `start` exactly as `step` would, and
   * returns where it stopped. It may stop anywhere up to `end`, and must stop at a byte that is no
   * move, at the game's end, and at a blocked move if `tally` has none yet.
   */
  sprint?(code: Uint8Array, start: number, end: number, tally: Tally): number;
  /** Takes back the last step in the journal. */
  undo(journal: number[]): void;
  status(): string;
  /** The game's own fields in reports. The numbers among them can be named in `Expect`. */
  facts(): Record<string, Fact>;
  /** Restores the facts that a board does not show. Returns the name of any impossible one. */
  resume?(facts: Readonly<Record<string, unknown>>): string | undefined;
  /** The cell as a level file shows it. */
  cell(x: number, y: number): number;
  /** Why `step` would find this move blocked or illegal. */
  obstacle(move: Move): string;
}

export function boardOf(position: Position): string[] {
  return rowsOf(gridOf(position)).map((row) => row.trimEnd());
}

export function gridOf(position: Position): Grid {
  const { width, height } = position;
  const cells = newBytes(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = position.cell(x, y);
  }
  return { width, height, cells };
}

/** Pops a journal. It is empty only if `undo` was called more often than `step`. */
export function takeLast(journal: number[]): number {
  const last = journal.pop();
  if (last === undefined) throw new RangeError("there is no step to undo");
  return last;
}

/** Where the player stands, in a game that has one. */
export function playerIn(position: Position): Point | undefined {
  const { player } = position.facts();
  return typeof player === "object" && player ? player : undefined;
}

/** Makes each move in turn, and returns the same position. */
export function playAll<P extends Position>(position: P, moves: Iterable<Move>): P {
  for (const move of moves) position.step(move);
  return position;
}

/**
 * The steps that a click on a cell stands for: a shortest walk that pushes nothing, or one step
 * toward a cell beside the player, whatever it holds. Returns `undefined` if there is no way.
 */
export function walkTo(position: Position, target: Point, obstacles = ""): Move[] | undefined {
  const player = playerIn(position);
  if (!player || !isInside(position, target.x, target.y)) return undefined;
  const beside = DIRECTIONS.findIndex((_, move) =>
    player.x + DELTA_X[move] === target.x && player.y + DELTA_Y[move] === target.y
  );
  if (beside >= 0) return [beside];

  const [start, end] = [player, target].map((point) => indexOf(position, point));
  const isFree = (content: number): boolean => !obstacles.includes(String.fromCharCode(content));
  const reach = explore(gridOf(position), start, isFree);
  return reach.arrivals[end] ? wayTo(end, start, position.width, reach) : undefined;
}
