import { pointAt, pointText } from "../core/grid.ts";
import type { Metric, Move } from "../core/moves.ts";
import { counted, listed, plural } from "../core/words.ts";
import type { Budget } from "../search/budget.ts";
import type { Position } from "./position.ts";

export interface Goal {
  /** Prove that no solution is shorter by this measure. */
  readonly optimal?: Metric;
  /** With `optimal`: if the budget ends before the proof, accept the best solution known. */
  readonly settles?: boolean;
  /** Spend the budget on making the best known solution shorter by this measure. */
  readonly improve?: Metric;
  /** Where the level cannot be solved, get as near as can be. */
  readonly best?: boolean;
  /** Moves that may have been solutions before an edit, for the search to start from. */
  readonly broken?: readonly (readonly Move[])[];
}

export interface Answer {
  /** `unknown` where the goal was not proved. Two-player games say how it ends for the mover. */
  readonly status: "solved" | "unsolvable" | "unknown" | "win" | "loss" | "draw";
  /** The best that was found, whatever the status. */
  readonly moves?: readonly Move[];
  readonly optimal?: Metric;
  /** Why there is no solution, where that can be said in short. */
  readonly reason?: string;
  readonly score?: number;
  /** Whether the moves were found by mending one of the goal's `broken` solutions. */
  readonly isMended?: boolean;
}

/** Some boxes, or coins, that keep a level from being solved. */
export interface LossCause {
  readonly cells: readonly number[];
  /** A clause that names them. */
  readonly reason: string;
  /** Whether each one is proved dead by itself. If not, only the group as a whole is. */
  readonly stuck: boolean;
}

export interface Solver<P extends Position = Position> {
  /** Whether it ends in a `race`, so that several threads can share one level. */
  readonly races?: boolean;
  /** Leaves the position as it is. */
  solve(position: P, goal: Goal, budget: Budget): Answer;
  /** A solution that is no longer than `known`. It is `optimal` if the budget was enough to prove that. */
  improve?(position: P, known: readonly Move[], metric: Metric, budget: Budget): Answer;
  /** Explains a position that is proved to be lost, as far as a search of `states` states can. */
  whyLost?(position: P, states: number, budget: Budget): LossCause[];
}

const MOST_NAMED = 6;

/**
 * A cause that reads "the `noun`s at (1, 2) and (3, 4) `predicate`", or none if there is no cell.
 * A predicate that starts with `is` gets `are` for several cells.
 */
export function lossCause(
  noun: string,
  found: Iterable<number>,
  width: number,
  predicate: string,
  stuck = true,
): LossCause[] {
  const cells = [...new Set(found)].sort((a, b) => a - b);
  if (cells.length === 0) return [];
  const named = cells.slice(0, MOST_NAMED).map((cell) => pointText(pointAt(cell, width)));
  if (cells.length > MOST_NAMED) named.push(counted(cells.length - MOST_NAMED, "more cell"));
  const reason = cells.length === 1
    ? `the ${noun} at ${named[0]} ${predicate}`
    : `the ${plural(noun)} at ${listed(named, "and")} ${predicate.replace(/^is /, "are ")}`;
  return [{ cells, reason, stuck }];
}
