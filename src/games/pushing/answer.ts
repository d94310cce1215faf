import type { Metric, Move } from "../../core/moves.ts";
import { counted } from "../../core/words.ts";
import type { Budget } from "../../search/budget.ts";
import type { Push, Puzzle } from "../../search/puzzle.ts";
import type { Verdict } from "../../search/race.ts";
import { lengthsOf, movesOfPushes, traceMoves } from "../../search/route.ts";
import { shorten, Shortener } from "../../search/shorten.ts";
import type { Answer } from "../solver.ts";

/**
 * Makes an answer of a solution that a push search has found. It is shortened first, so that a
 * proof which runs out never leaves a longer one than a plain search would.
 */
export function answerFrom(
  puzzle: Puzzle,
  { pushes: found, fewestPushes, isMended }: Verdict & { status: "solved" },
  optimal: Metric | undefined,
  budget: Budget,
  prove: Prove,
): Answer {
  const solved = (pushes: readonly Push[]): Answer => {
    // A solution with the fewest pushes may walk far. One quick vicinity takes out its detours.
    const tidy = optimal === "pushes" ? shorten(puzzle, pushes, budget, "pushes", 1) : pushes;
    return { status: "solved", moves: movesOfPushes(puzzle, tidy), optimal, isMended };
  };
  if (optimal === "pushes" && fewestPushes) return solved(found);
  const known = shorten(puzzle, found, budget, optimal);
  if (!optimal) return solved(known);
  const cheaper = !budget.stoppedBy && prove(optimal, lengthsOf(puzzle, known)[optimal], budget);
  if (!cheaper) return { status: "unknown", moves: movesOfPushes(puzzle, known), isMended };
  return solved(cheaper.status === "solved" ? cheaper.pushes : known);
}

/** The reason why a level with boxes outside the player's room is lost. */
export function walledOff(boxes: number, player: string): string {
  return `${counted(boxes, "box")} ${boxes === 1 ? "is" : "are"} walled off from ${player}`;
}

/** Finds the cheapest solution below a bound. Returns `undefined` if the budget ends first. */
export type Prove = (metric: Metric, bound: number, budget: Budget) => Verdict | undefined;

/** The states of the first try at a proof, and the factor by which each later try grows. */
const STATES_TO_PROVE = 300_000;
const PROOF_GROWTH = 4;
/** Before each later try, shortening gets this many times the try's states. */
const SHORTENING_PER_PROOF = 7;

/** Shortens a solution until the budget ends, or it is proved to have the fewest of `metric`. */
export function improveSolution(
  puzzle: Puzzle,
  known: readonly Move[],
  metric: Metric,
  budget: Budget,
  prove: Prove,
): Answer {
  if (known.length === 0) return { status: "solved", moves: [], optimal: metric };
  const shortener = new Shortener(puzzle, traceMoves(puzzle, known).pushes, metric);
  const answer = (pushes: readonly Push[], optimal?: Metric): Answer => ({
    status: "solved",
    moves: movesOfPushes(puzzle, pushes),
    optimal,
  });
  for (let states = STATES_TO_PROVE, mayWiden = true; budget.mayGoOn(); states *= PROOF_GROWTH) {
    const toShorten = states > STATES_TO_PROVE ? SHORTENING_PER_PROOF * states : states;
    // A vicinity that does not fit in the memory ends only the widening.
    const part = budget.part(1);
    while (mayWiden && part.states < toShorten) mayWiden = shortener.advance(part);
    part.freeAll();
    budget.countParts(part.states);
    const { pushes } = shortener;
    const bound = lengthsOf(puzzle, pushes)[metric];
    const toProve = mayWiden ? states : Infinity;
    const verdict = budget.within(toProve, (part) => prove(metric, bound, part));
    if (verdict) {
      const best = verdict.status === "solved" ? verdict.pushes : pushes;
      return answer(shorten(puzzle, best, budget, metric), metric);
    }
    if (!mayWiden) break;
  }
  return answer(shortener.pushes);
}
