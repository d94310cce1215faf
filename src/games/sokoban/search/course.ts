import { EMPTY } from "../../../core/grid.ts";
import type { Puzzle } from "../../../search/puzzle.ts";

/** A puzzle as a search meets it: by pushes from the start, or by pulls from the end. */
export interface Course {
  readonly pulling: boolean;
  readonly puzzle: Puzzle;
  /** The cells at which the player may start. */
  readonly starts: readonly number[];
  /** Where the boxes must get to. */
  readonly targets: readonly number[];
  readonly isTarget: Uint8Array;
  /** For each cell, a bit for each side from which a box alone could be taken to a target. */
  readonly live: Uint8Array;
}

/**
 * Where a box goes if the player moves it from one side, or -1 if it is blocked or would be lost.
 * Whether he can get to that side is not asked.
 */
export function destinationOf(
  { pulling, live, puzzle }: Course,
  cells: Uint8Array,
  box: number,
  side: number,
): number {
  const step = puzzle.room.steps[side], to = pulling ? box + step : box - step;
  return live[to] >> side & 1 && cells[to] === EMPTY &&
      cells[to + step * (pulling ? 1 : 2)] === EMPTY
    ? to
    : -1;
}
