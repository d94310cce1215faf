import type { Budget } from "../../../search/budget.ts";
import type { Metric } from "../../solver.ts";
import { BLUE, colourName, RED } from "../boxes.ts";
import type { Guide } from "./guide.ts";
import { lowerBound } from "./lower_bound.ts";
import { PushSearch } from "./push_search.ts";
import type { Push, Puzzle } from "./puzzle.ts";

/** Enough to settle a colour with one group, and little beside a search with both colours. */
const TURNS_FOR_ONE_COLOUR = 5_000;
/** A search for the fewest moves that is not over by now is worth the tables for moves. */
const TURNS_WITHOUT_MOVE_TABLES = 8_000;

/** The searches whose answers are proofs, because their guides never overestimate. */
export class Prover {
  readonly #puzzle: Puzzle;
  readonly #budget: Budget;
  readonly #red: Guide;
  readonly #blue: Guide;

  constructor(puzzle: Puzzle, budget: Budget) {
    this.#puzzle = puzzle;
    this.#budget = budget;
    this.#red = lowerBound(puzzle.room, RED, puzzle.reds, budget);
    this.#blue = lowerBound(puzzle.room, BLUE, puzzle.blues, budget);
  }

  search(metric: Metric, bound?: number, puzzle = this.#puzzle): PushSearch {
    const walkCost = metric === "moves" ? 1 : 0;
    return new PushSearch(
      puzzle,
      { red: this.#red, blue: this.#blue, walkCost, bound },
      this.#budget,
    );
  }

  /**
   * Names a colour that cannot be cleared even with the other off the board. The other colour only
   * ever blocks, so any solution of the level would also be one of that simpler level. A search
   * that does not finish proves nothing.
   */
  hopelessColour(): string | undefined {
    const puzzle = this.#puzzle;
    if (puzzle.reds.length === 0 || puzzle.blues.length === 0) return undefined;
    for (const colour of [RED, BLUE]) {
      const alone = { ...puzzle, ...(colour === RED ? { blues: [] } : { reds: [] }) };
      using search = this.search("pushes", undefined, alone);
      if (search.run(TURNS_FOR_ONE_COLOUR) === "exhausted") return colourName(colour);
    }
  }

  /** A cheapest solution, given one that costs `cost`. Nothing if the budget runs out first. */
  cheapest(metric: Metric, known: readonly Push[], cost: number): readonly Push[] | undefined {
    const attempt = (turns: number): readonly Push[] | undefined => {
      using search = this.search(metric, cost);
      const progress = search.run(turns);
      if (progress === "paused") return undefined;
      return progress === "solved" ? search.pushesTo(search.best) : known;
    };
    if (metric === "pushes") return attempt(Infinity);
    const quick = attempt(TURNS_WITHOUT_MOVE_TABLES);
    if (quick || this.#budget.stoppedBy) return quick;
    for (const guide of [this.#red, this.#blue]) guide.learnMoves?.(this.#budget);
    return attempt(Infinity);
  }
}
