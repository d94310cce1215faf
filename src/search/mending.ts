// Solves an edited level by starting from the solution that the edit broke. A greedy feature search
// follows the old solution where it can, and looks for a way back to it where it cannot.

import type { Move } from "../core/moves.ts";
import { sumOf } from "../core/numbers.ts";
import { Random } from "../core/random.ts";
import type { Features } from "./board.ts";
import type { Budget } from "./budget.ts";
import { randomStyle, restartLength } from "./candidates.ts";
import { FeatureSearch } from "./feature_search.ts";
import { recoverTrail, type Trail } from "./old_solution.ts";
import type { Puzzle } from "./puzzle.ts";
import { type Lane, repeating, type Runner, type Verdict, verdictOf } from "./race.ts";

/** What a game tells the search. The old solution supplies the other features. */
export type MendingRules = Pick<
  Features,
  "pulling" | "allowed" | "stopsAt" | "settle" | "judge" | "distance"
>;

/** Where a search starts: at the level's start, or at its end if the rules are `pulling`. */
export interface End {
  readonly puzzle: Puzzle;
  readonly starts?: readonly number[];
  readonly rules: MendingRules;
  /** In every second try, only boxes that are out of place move. That pays with many boxes. */
  readonly focuses?: boolean;
  /** Tries to solve the rest, from where the old solution has led, within `states`. */
  finish?(rest: Puzzle, states: number): Verdict | undefined;
}

/** Mending takes a fifth of the work, and the other lanes take four such shares. */
const SHARES_OF_OTHERS = 4;
/** The length of the shortest try, and the most that `recoverTrail` may spend. */
const STATES_PER_TRY = 100_000;

/**
 * Puts a lane that mends one of the `broken` solutions before the others. The searches start at
 * each of the ends in turn, and one that meets the search before it has a solution too.
 */
export function withMending(
  lanes: readonly Lane[],
  broken: readonly (readonly Move[])[],
  goals: readonly number[],
  endsFor: (budget: Budget) => readonly End[],
): readonly Lane[] {
  if (broken.length === 0) return lanes;
  const start = (budget: Budget): Runner => {
    const ends = endsFor(budget), { puzzle } = ends[0];
    const trail = budget.within(
      STATES_PER_TRY,
      (part) => recoverTrail(puzzle, broken, goals, part),
    );
    const cellCount = puzzle.room.cells.length;
    if (!trail || !budget.reserve(2 * cellCount * trail.length)) {
      return () => ({ status: "unknown" });
    }

    const random = new Random("mending");
    let tries = 0;
    let last: FeatureSearch | undefined;
    return repeating(budget, () => {
      const { puzzle, starts, rules, focuses, finish } = ends[tries % ends.length];
      const isFocused = focuses === true && tries % 2 === 0;
      const states = STATES_PER_TRY * restartLength(1 + (tries++ >> 1));
      const steps = rules.pulling ? trail.toReversed() : trail;
      const features = alongTrail(rules, steps, cellCount, isFocused);
      using before = last;
      const search = last = new FeatureSearch(puzzle, features, budget, {
        starts,
        style: randomStyle(random, { isGreedy: true, keepsBack: false }),
        partner: ends.length > 1 ? before : undefined,
      });
      const verdict = verdictOf(search, search.run(budget.states + states));
      if (verdict?.status === "solved") return { ...verdict, isMended: true };
      // Proofs are left to the other lanes, so that an old script cannot change a verdict.
      if (verdict && !isFocused) return { status: "unknown" };
      const rest = search.best > 0 ? finish?.(search.bestPuzzle, states) : undefined;
      if (rest?.status !== "solved") return undefined;
      const pushes = [...search.pushesTo(search.best), ...rest.pushes];
      return { status: "solved", pushes, isMended: true };
    });
  };
  return [{ share: sumOf(lanes, ({ share }) => share) / SHARES_OF_OTHERS, start }, ...lanes];
}

/** The progress that a box out of place costs. A step along the trail earns 1. */
const STEPS_PER_BOX = 100;
/** Progress starts here, since it may not be negative. */
const FIRST_PROGRESS = 40 * STEPS_PER_BOX;

/** Progress is the step of the trail that a position is most like, less its boxes out of place. */
function alongTrail(
  rules: MendingRules,
  trail: Trail,
  cellCount: number,
  isFocused: boolean,
): Features {
  const count = trail.length;
  /** At `box * count + step`: 1 where that step of the trail has the box. */
  const has = new Uint8Array(2 * cellCount * count);
  trail.forEach((boxes, step) => boxes.forEach((box) => has[box * count + step] = 1));
  // For the position last judged: its boxes, its progress by each step, the steps that could be the
  // best after one move, and the step after its best.
  let boxes: readonly number[] = [];
  const worth = new Int32Array(count);
  const near: number[] = [];
  let next = 0;

  return {
    pulling: rules.pulling,
    allowed: rules.allowed.bind(rules),
    stopsAt: rules.stopsAt?.bind(rules),
    settle: rules.settle?.bind(rules),
    distance: rules.distance.bind(rules),
    hindrance: () => 0,
    mayMove: (slot) => !isFocused || !has[boxes[slot] * count + next],

    judge(board, budget) {
      const judgement = rules.judge(board, budget);
      if (judgement !== "open") return judgement;
      boxes = Array.from(board.boxes, (cell, slot) => 2 * cell + board.kindOf(slot));
      const present = boxes.filter((box) => box > 0);
      let best = 0;
      for (let step = 0; step < count; step++) {
        // A box that is out of place is one too many here, and one too few in the step.
        let unlike = trail[step].length + present.length;
        for (const box of present) unlike -= 2 * has[box * count + step];
        best = Math.max(best, worth[step] = FIRST_PROGRESS + step - STEPS_PER_BOX * unlike / 2);
      }
      next = Math.min(worth.lastIndexOf(best) + 1, count - 1);
      near.length = 0;
      worth.forEach((own, step) => own + 2 * STEPS_PER_BOX > best && near.push(step));
      budget.spend(count * present.length >> 8);
      return "open";
    },

    progress(slot, to) {
      const box = boxes[slot];
      const [left, taken] = [box * count, (2 * to + (box & 1)) * count];
      let best = 0;
      for (const step of near) {
        best = Math.max(best, worth[step] + STEPS_PER_BOX * (has[taken + step] - has[left + step]));
      }
      return best;
    },
  };
}
