import { sumOf } from "../../../core/numbers.ts";
import type { Budget, Metric } from "../../../search/budget.ts";
import { DEAD, type Heuristic, PushSearch } from "../../../search/push_search.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { type Verdict, verdictOf } from "../../../search/race.ts";
import { BLUE, colourName, COLOURS, RED } from "../boxes.ts";
import { CoverBound, lowerBound } from "./lower_bound.ts";
import type { Partitions } from "./partitions.ts";
import { withOnly } from "./puzzle.ts";

/** Enough to settle a colour with one group, and little beside a search with both colours. */
const TURNS_FOR_ONE_COLOUR = 5_000;
/**
 * The fewest moves are first sought without the tables for moves, with one node for so many states
 * that those would take. That adds about a tenth where it fails.
 */
const TABLE_STATES_PER_TURN = 100;
const FEWEST_TURNS = 500;

/** The searches whose answers are proofs, because their heuristics never overestimate. */
export class Prover {
  readonly #puzzle: Puzzle;
  readonly #budget: Budget;
  #heuristics: readonly [Heuristic, Heuristic];

  constructor(puzzle: Puzzle, budget: Budget) {
    this.#puzzle = puzzle;
    this.#budget = budget;
    const { room, boxes } = puzzle;
    this.#heuristics = [
      lowerBound(room, RED, boxes[0], budget),
      lowerBound(room, BLUE, boxes[1], budget),
    ];
  }

  /** From now on, drops each position whose boxes cannot be shared out among groups. */
  pruneBy(partitions: readonly (Partitions | undefined)[]): void {
    const pruned = (heuristic: Heuristic, own: Partitions | undefined): Heuristic =>
      !own ? heuristic : {
        estimate(boxes, first, count, moved, cells, player) {
          const estimate = heuristic.estimate(boxes, first, count, moved, cells, player);
          return estimate === DEAD || own.mayClear(boxes, first, count, player) ? estimate : DEAD;
        },
        learnMoves: heuristic.learnMoves?.bind(heuristic),
        moves: heuristic.moves?.bind(heuristic),
      };
    this.#heuristics = [
      pruned(this.#heuristics[0], partitions[0]),
      pruned(this.#heuristics[1], partitions[1]),
    ];
  }

  search(metric: Metric, bound?: number, puzzle = this.#puzzle, budget = this.#budget): PushSearch {
    const walkCost = metric === "moves" ? 1 : 0;
    return new PushSearch(puzzle, { heuristics: this.#heuristics, walkCost, bound }, budget);
  }

  /** Builds the tables that make a search for the fewest moves quick. */
  learnMoves(): void {
    for (const heuristic of this.#heuristics) heuristic.learnMoves?.(this.#budget);
  }

  /**
   * Names a colour that cannot be cleared even with the other off the board. The other colour only
   * ever blocks, so any solution of the level would also be one of that simpler level. A search
   * that does not finish proves nothing.
   */
  hopelessColour(): string | undefined {
    if (this.#puzzle.boxes.some(({ length }) => length === 0)) return undefined;
    const colour = COLOURS.find((_, kind) => this.isHopelessAlone(kind));
    return colour === undefined ? undefined : colourName(colour);
  }

  lonelyBoxes(kind: number): number[] {
    const heuristic = this.#heuristics[kind];
    return heuristic instanceof CoverBound ? heuristic.lonely(this.#puzzle.boxes[kind]) : [];
  }

  isHopelessAlone(kind: number): boolean {
    using search = this.search("pushes", undefined, withOnly(this.#puzzle, kind));
    return search.run(TURNS_FOR_ONE_COLOUR) === "exhausted";
  }

  /**
   * A cheapest solution that costs less than `bound`, or a proof of none. Nothing if the budget
   * ends.
   */
  cheapest(metric: Metric, bound: number): Verdict | undefined {
    const attempt = (turns: number): Verdict | undefined => {
      using search = this.search(metric, bound);
      return verdictOf(search, search.run(turns));
    };
    if (metric === "pushes") return attempt(Infinity);
    const states = sumOf(this.#heuristics, (one) => (one.statesToLearnMoves ?? 0));
    const quick = attempt(Math.max(FEWEST_TURNS, Math.floor(states / TABLE_STATES_PER_TURN)));
    if (quick || this.#budget.stoppedBy) return quick;
    this.learnMoves();
    return attempt(Infinity);
  }
}

export function hopeless(colour: string): Verdict {
  return { status: "unsolvable", reason: `the ${colour} boxes alone cannot be cleared` };
}
