import { counted } from "../../core/words.ts";
import type { Move } from "../../formats/script/notation.ts";
import type { Budget, Metric } from "../../search/budget.ts";
import type { Push, Puzzle } from "../../search/puzzle.ts";
import type { Verdict } from "../../search/race.ts";
import { movesOfPushes, traceMoves } from "../../search/route.ts";
import { shorten, Shortener } from "../../search/shorten.ts";
import type { Answer } from "../solver.ts";

/**
 * Makes an answer of a solution that a push search has found. It is shortened first, so that a
 * proof which runs out never leaves a longer one than a plain search would.
 */
export function answerFrom(
  puzzle: Puzzle,
  found: Verdict & { status: "solved" },
  optimal: Metric | undefined,
  budget: Budget,
  prove: Prove,
): Answer {
  const solved = (pushes: readonly Push[]): Answer => ({
    status: "solved",
    moves: movesOfPushes(puzzle, optimal === "pushes" ? tidyWalks(puzzle, pushes, budget) : pushes),
    optimal,
    isMended: found.isMended,
  });
  if (optimal === "pushes" && found.fewestPushes) return solved(found.pushes);
  const known = shorten(puzzle, found.pushes, budget, optimal);
  if (!optimal) return solved(known);
  const moves = movesOfPushes(puzzle, known);
  const cheaper = budget.stoppedBy
    ? undefined
    : prove(optimal, optimal === "moves" ? moves.length : known.length, budget);
  if (!cheaper) return { status: "unknown", moves, isMended: found.isMended };
  return solved(cheaper.status === "solved" ? cheaper.pushes : known);
}

/** Of the solutions with the fewest pushes, a search finds any, however far it walks. */
function tidyWalks(puzzle: Puzzle, pushes: readonly Push[], budget: Budget): readonly Push[] {
  return shorten(puzzle, pushes, budget, "pushes", 1);
}

/** Why a level with so many boxes out of the player's room is lost. */
export function walledOff(boxes: number, player: string): string {
  return `${counted(boxes, "box")} ${boxes === 1 ? "is" : "are"} walled off from ${player}`;
}

/** Looks for the cheapest solution that costs less than a bound. Nothing if the budget ends first. */
export type Prove = (metric: Metric, bound: number, budget: Budget) => Verdict | undefined;

/** The first try at a proof. Each later one gets so many times more, after as much has been searched. */
const STATES_TO_PROVE = 300_000;
const PROOF_GROWTH = 4;
const SEARCH_PER_PROOF = 6;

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
    const until = budget.states + states;
    // A vicinity that does not fit in the memory ends only the widening.
    const part = budget.part(1);
    while (
      mayWiden &&
      budget.states + part.states <
        until + (states > STATES_TO_PROVE ? SEARCH_PER_PROOF * states : 0)
    ) mayWiden = shortener.advance(part);
    part.freeAll();
    budget.countParts(part.states);
    const { pushes } = shortener;
    const bound = metric === "moves" ? movesOfPushes(puzzle, pushes).length : pushes.length;
    const verdict = budget.within(
      mayWiden ? states : Infinity,
      (part) => prove(metric, bound, part),
    );
    if (verdict) {
      return answer(
        shorten(puzzle, verdict.status === "solved" ? verdict.pushes : pushes, budget, metric),
        metric,
      );
    }
    if (!mayWiden) break;
  }
  return answer(shortener.pushes);
}
