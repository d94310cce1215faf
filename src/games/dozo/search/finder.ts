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
  /** The planner's proof, which waits for a reason to be found. */
  #planned?: Verdict;

  constructor(puzzle: Puzzle, budget: Budget) {
    this.#puzzle = puzzle;
    this.#budget = budget;
    this.planner = new Planner(puzzle, budget);
  }

  get prover(): Prover {
    return this.#prover ??= new Prover(this.#puzzle, this.#budget);
  }

  /** A solution, if the planner's first few attempts find one. */
  headStart(): Verdict | undefined {
    for (let i = 0; i < HEAD_START && !this.#planned; i++) this.#planned = this.plan();
    return this.#planned?.status === "solved" || this.#budget.stoppedBy
      ? this.#planned ?? { status: "unknown" }
      : undefined;
  }

  /** The planner looks for a solution and the prover for a proof, for so many rounds. */
  byTurns(rounds: number): Verdict | undefined {
    const colour = this.prover.hopelessColour();
    if (colour) return hopeless(colour);
    let verdict = this.#planned;
    if (verdict) return verdict;
    using search = this.prover.search("pushes");
    while (!verdict && rounds-- > 0 && !this.#budget.stoppedBy) {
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
