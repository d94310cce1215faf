import type { Budget } from "../../../search/budget.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { type Verdict, verdictOf } from "../../../search/race.ts";
import { Planner } from "./planner.ts";
import { Prover } from "./prover.ts";

/** The planner's attempts before the prover's tables are built. Most levels need no more. */
const HEAD_START = 3;
/** The prover's nodes for each attempt of the planner, which makes their times about even. */
const PROVER_TURNS = 4_000;

/** The planner and the prover of one puzzle, which between them settle small levels at once. */
export class Finder {
  readonly planner: Planner;
  readonly #puzzle: Puzzle;
  readonly #budget: Budget;
  #prover?: Prover;

  constructor(puzzle: Puzzle, budget: Budget) {
    this.#puzzle = puzzle;
    this.#budget = budget;
    this.planner = new Planner(puzzle, budget);
  }

  get prover(): Prover {
    return this.#prover ??= new Prover(this.#puzzle, this.#budget);
  }

  /**
   * The planner looks for a solution and the prover for a proof, by turns. Nothing if the budget
   * ends.
   */
  settle(): Verdict | undefined {
    let verdict: Verdict | undefined;
    for (let i = 0; i < HEAD_START && !verdict; i++) verdict = this.plan();
    if (verdict?.status === "solved" || this.#budget.stoppedBy) return verdict;
    const colour = this.prover.hopelessColour();
    if (colour) return hopeless(colour);
    if (verdict) return verdict;
    using search = this.prover.search("pushes");
    while (!verdict && !this.#budget.stoppedBy) {
      verdict = verdictOf(search, search.run(PROVER_TURNS), true) ?? this.plan();
    }
    return verdict;
  }

  plan(): Verdict | undefined {
    const progress = this.planner.attempt();
    if (progress === "exhausted") return { status: "unsolvable" };
    return progress === "solved" ? { status: "solved", pushes: this.planner.pushes } : undefined;
  }
}

export function hopeless(colour: string): Verdict {
  return { status: "unsolvable", reason: `the ${colour} boxes alone cannot be cleared` };
}
