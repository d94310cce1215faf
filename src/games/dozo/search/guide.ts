import type { Budget } from "../../../search/budget.ts";

export const DEAD = -1;

/** Judges the boxes of one colour, whatever the other colour does. */
export interface Guide {
  /**
   * The pushes that `boxes[first]` to `boxes[first + count - 1]` still need, or `DEAD` where it is
   * proved that they cannot all vanish. It may reorder them. `moved` is the index of the only one
   * that changed since they were last judged, or -1.
   */
  estimate(boxes: Int32Array, first: number, count: number, moved: number): number;
  /** Prepares `moves`, where that is affordable. It pays only in a long search. */
  learnMoves?(budget: Budget): void;
  /** Like `estimate`, but the moves that they still need with Dozo at `player`. */
  moves?(boxes: Int32Array, first: number, count: number, player: number): number;
}
