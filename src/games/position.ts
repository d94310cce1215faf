import { newBytes } from "../core/bytes.ts";
import { type Grid, type Point, rowsOf, type Size } from "../core/grid.ts";
import type { Move, Outcome } from "../core/moves.ts";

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
