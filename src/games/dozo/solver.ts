import { counted } from "../../core/words.ts";
import type { Move } from "../../formats/script/notation.ts";
import type { Budget } from "../../search/budget.ts";
import type { Answer, Goal, Solver } from "../solver.ts";
import { BLUE, colourName, isStranded, RED, vanishingSize } from "./boxes.ts";
import type { DozoPosition } from "./position.ts";
import { Planner } from "./search/planner.ts";
import { Prover } from "./search/prover.ts";
import { type Push, type Puzzle, puzzleOf } from "./search/puzzle.ts";
import { routeOf } from "./search/route.ts";
import { shorten } from "./search/shorten.ts";

/** The planner's attempts before the prover's tables are built. Most levels need no more. */
const HEAD_START = 3;
/** The prover's nodes for each attempt of the planner, which makes their times about even. */
const PROVER_TURNS = 4_000;
/** With `best`, the rounds spent on clearing everything before settling for less. */
const ROUNDS_FOR_ALL = 40;

export const solver: Solver<DozoPosition> = {
  solve: (position, goal, budget) => new Solving(position, budget).answer(goal),
};

type Verdict =
  | { readonly status: "solved"; readonly pushes: readonly Push[]; readonly fewestPushes?: boolean }
  | { readonly status: "unsolvable" | "unknown"; readonly reason?: string };

/** The planner finds solutions and the prover proves, by turns, until one of them is done. */
class Solving {
  readonly #puzzle: Puzzle;
  readonly #budget: Budget;
  readonly #sealed: number;
  readonly #planner: Planner;
  #lazyProver?: Prover;

  constructor(position: DozoPosition, budget: Budget) {
    const puzzle = this.#puzzle = puzzleOf(position);
    this.#budget = budget;
    this.#sealed = position.reds + position.blues - puzzle.reds.length - puzzle.blues.length;
    this.#planner = new Planner(puzzle, budget);
  }

  get #prover(): Prover {
    return this.#lazyProver ??= new Prover(this.#puzzle, this.#budget);
  }

  answer({ optimal, best }: Goal): Answer {
    if (best) return this.#clearMost();
    const found = this.#sealed > 0
      ? { status: "unsolvable" as const, reason: this.#sealedReason() }
      : this.#find(Infinity);
    if (found.status !== "solved") return found;
    const { pushes } = found;
    if (!optimal) return { status: "solved", moves: this.#shortMoves(pushes) };

    const cost = optimal === "moves" ? this.#moves(pushes).length : pushes.length;
    const proved = optimal === "pushes" && found.fewestPushes
      ? pushes
      : this.#prover.cheapest(optimal, pushes, cost);
    return proved
      ? { status: "solved", moves: this.#moves(proved), optimal }
      : { status: "unknown", moves: this.#moves(pushes) };
  }

  /** Any solution for the boxes that Dozo can get to, or a proof that there is none. */
  #find(rounds: number): Verdict {
    if (this.#planner.fewestBoxes === 0) return { status: "solved", pushes: [] };
    const [stranded] = this.#strandedColours();
    if (stranded) {
      const [colour, count] = stranded;
      const boxes = counted(count, `${colourName(colour)} box`);
      return {
        status: "unsolvable",
        reason: `${boxes} cannot make a group of ${vanishingSize(colour)}`,
      };
    }
    let planned: Verdict | undefined;
    for (let i = 0; i < HEAD_START && !planned; i++) planned = this.#plan();
    if (planned?.status === "solved" || this.#budget.stoppedBy) {
      return planned ?? { status: "unknown" };
    }

    const colour = this.#prover.hopelessColour();
    if (colour) {
      return { status: "unsolvable", reason: `the ${colour} boxes alone cannot be cleared` };
    }
    if (planned) return planned;
    using search = this.#prover.search("pushes");
    while (!planned && rounds-- > 0 && !this.#budget.stoppedBy) {
      const progress = search.run(PROVER_TURNS);
      if (progress === "exhausted") return { status: "unsolvable" };
      if (progress === "solved") {
        return { status: "solved", pushes: search.pushesTo(search.best), fewestPushes: true };
      }
      planned = this.#plan();
    }
    return planned ?? { status: "unknown" };
  }

  #plan(): Verdict | undefined {
    const progress = this.#planner.attempt();
    if (progress === "exhausted") return { status: "unsolvable" };
    return progress === "solved" ? { status: "solved", pushes: this.#planner.pushes } : undefined;
  }

  #clearMost(): Answer {
    const found = this.#find(ROUNDS_FOR_ALL);
    let pushes = found.status === "solved" ? found.pushes : undefined;
    let proved = true;
    if (!pushes) {
      const stranded = this.#strandedColours().reduce((sum, [, count]) => sum + count, 0);
      const least = Math.max(stranded, found.status === "unsolvable" ? 1 : 0);
      proved = this.#planner.clearMost(least) !== "paused";
      pushes = this.#planner.pushes;
    }
    const moves = this.#shortMoves(pushes);
    const clearsAll = found.status === "solved" || this.#planner.fewestBoxes === 0;
    if (clearsAll && this.#sealed === 0) return { status: "solved", moves };
    const reason = found.status === "solved" ? this.#sealedReason() : found.reason;
    return { status: proved ? "unsolvable" : "unknown", moves, reason };
  }

  #strandedColours(): [colour: number, count: number][] {
    const { reds, blues } = this.#puzzle;
    const counts: [number, number][] = [[RED, reds.length], [BLUE, blues.length]];
    return counts.filter(([colour, count]) => isStranded(colour, count));
  }

  #sealedReason(): string {
    return `${counted(this.#sealed, "box")} ${
      this.#sealed === 1 ? "is" : "are"
    } walled off from Dozo`;
  }

  #shortMoves(pushes: readonly Push[]): Move[] {
    return this.#moves(shorten(this.#puzzle, pushes, this.#budget));
  }

  #moves(pushes: readonly Push[]): Move[] {
    const moves = routeOf(this.#puzzle, pushes);
    if (!moves) throw new Error("the search made a push that the rules do not allow");
    return moves;
  }
}
