// A* with admissible heuristics, which proves a solution the shortest, or a level unsolvable.

import type { Metric } from "../../../core/moves.ts";
import { sumOf } from "../../../core/numbers.ts";
import type { Budget } from "../../../search/budget.ts";
import { DEAD, type Heuristic, PushSearch } from "../../../search/push_search.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { type Verdict, verdictOf } from "../../../search/race.ts";
import { colourName, COLOURS } from "../position.ts";
import { CoverBound, lowerBound } from "./lower_bound.ts";
import type { Partitions, Survey } from "./partitions.ts";
import { perColour, withOnly } from "./puzzle.ts";

/** Enough to settle a colour with one group, and little beside a search with both colours. */
const TURNS_FOR_ONE_COLOUR = 5_000;
/**
 * The tables for moves are costly, so a search for the fewest moves first tries without them. It
 * gets one turn for this many of the states that they would take, which wastes about a tenth.
 */
const TABLE_STATES_PER_TURN = 100;
const FEWEST_TURNS = 500;

export class Prover {
  readonly #puzzle: Puzzle;
  readonly #budget: Budget;
  readonly #heuristics: readonly [Heuristic, Heuristic];

  /** With `partitions`, it prunes boxes that cannot be split into groups, and learns no moves. */
  constructor(puzzle: Puzzle, budget: Budget, partitions: Survey["partitions"] = []) {
    this.#puzzle = puzzle;
    this.#budget = budget;
    this.#heuristics = perColour((kind) =>
      pruned(lowerBound(puzzle, kind, budget), partitions[kind])
    );
  }

  search(metric: Metric, bound?: number, puzzle = this.#puzzle, budget = this.#budget): PushSearch {
    const walkCost = metric === "moves" ? 1 : 0;
    return new PushSearch(puzzle, { heuristics: this.#heuristics, walkCost, bound }, budget);
  }

  /** Builds the tables that make a search for the fewest moves quick. */
  learnMoves(): void {
    for (const heuristic of this.#heuristics) heuristic.learnMoves?.(this.#budget);
  }

  lonelyBoxes(kind: number): number[] {
    const heuristic = this.#heuristics[kind];
    return heuristic instanceof CoverBound ? heuristic.lonely(this.#puzzle.boxes[kind]) : [];
  }

  /**
   * Whether a short search proves that a colour cannot be cleared even with the other off the board.
   * The other colour only ever blocks, so the level then has no solution either.
   */
  isHopelessAlone(kind: number): boolean {
    using search = this.search("pushes", undefined, withOnly(this.#puzzle, kind));
    return search.run(TURNS_FOR_ONE_COLOUR) === "exhausted";
  }

  /** The cheapest solution below `bound`, a proof of none, or `undefined` if the budget ends. */
  cheapest(metric: Metric, bound: number): Verdict | undefined {
    const attempt = (turns: number): Verdict | undefined => {
      using search = this.search(metric, bound);
      return verdictOf(search, search.run(turns));
    };
    if (metric === "pushes") return attempt(Infinity);
    const states = sumOf(this.#heuristics, (one) => one.statesToLearnMoves ?? 0);
    const quick = attempt(Math.max(FEWEST_TURNS, Math.floor(states / TABLE_STATES_PER_TURN)));
    if (quick || this.#budget.stoppedBy) return quick;
    this.learnMoves();
    return attempt(Infinity);
  }
}

function pruned(heuristic: Heuristic, partitions: Partitions | undefined): Heuristic {
  if (!partitions) return heuristic;
  return {
    estimate(boxes, first, count, moved, cells, player) {
      const estimate = heuristic.estimate(boxes, first, count, moved, cells, player);
      if (estimate === DEAD) return DEAD;
      return partitions.mayClear(boxes, first, count, player) ? estimate : DEAD;
    },
  };
}

/** The verdict where a test proves that one of the colours cannot be cleared. */
export function hopeless(isHopeless: (kind: number) => boolean): Verdict | undefined {
  const colour = COLOURS.find((_, kind) => isHopeless(kind));
  if (colour === undefined) return undefined;
  const reason = `the ${colourName(colour)} boxes alone cannot be cleared`;
  return { status: "unsolvable", reason };
}
