// Solves an edited level by starting from the solution that the edit broke. A greedy feature search
// follows the old solution where it can, and looks for a way back to it where it cannot.

import { sumOf } from "../core/numbers.ts";
import { Random } from "../core/random.ts";
import type { Move } from "../formats/script/notation.ts";
import type { Board } from "./board.ts";
import type { Budget } from "./budget.ts";
import { randomStyle, restartLength } from "./candidates.ts";
import { type Features, FeatureSearch, type Judgement } from "./feature_search.ts";
import { recoverTrail, type Trail } from "./old_solution.ts";
import type { Puzzle } from "./puzzle.ts";
import { type Lane, repeating, type Runner, type Verdict, verdictOf } from "./race.ts";

/** What a game tells the search. The old solution supplies the other features. */
export type MendingRules = Omit<Features, "progress" | "hindrance" | "clearance" | "mayMove">;

/** Where a search starts: at the level's start, or at its end if the rules are `pulling`. */
export interface End {
  readonly puzzle: Puzzle;
  readonly starts?: readonly number[];
  readonly rules: MendingRules;
  /** In every second try only the boxes that are out of place move. That pays where boxes are many. */
  readonly focuses?: boolean;
  /** Searches on from where the old solution has led, for so many states. */
  finish?(rest: Puzzle, states: number): Verdict | undefined;
}

/** Mending takes a fifth of the work, and the other lanes take four such shares. */
const SHARES_OF_OTHERS = 4;
/** The shortest search. Working out the old solution gets as much. */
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
      const length = restartLength(1 + (tries++ >> 1));
      const features = new AlongTrail(
        rules,
        rules.pulling ? trail.toReversed() : trail,
        cellCount,
        isFocused,
      );
      using before = last;
      const search = last = new FeatureSearch(puzzle, features, budget, {
        starts,
        style: randomStyle(random, { isGreedy: true, keepsBack: false }),
        partner: ends.length > 1 ? before : undefined,
      });
      const verdict = verdictOf(search, search.run(budget.states + STATES_PER_TRY * length));
      if (verdict?.status === "solved") return { ...verdict, isMended: true };
      // Proofs are left to the other lanes, so that an old script cannot change a verdict.
      if (verdict && !isFocused) return { status: "unknown" };
      const rest = search.best > 0
        ? finish?.(search.bestPuzzle, STATES_PER_TRY * length)
        : undefined;
      if (rest?.status !== "solved") return undefined;
      return {
        status: "solved",
        pushes: [...search.pushesTo(search.best), ...rest.pushes],
        isMended: true,
      };
    });
  };
  return [{ share: sumOf(lanes, ({ share }) => share) / SHARES_OF_OTHERS, start }, ...lanes];
}

/** A box that is out of place costs as much progress as so many steps of the trail earn. */
const STEPS_PER_BOX = 100;
/** Progress starts here, since it may not be negative. */
const FIRST_PROGRESS = 40 * STEPS_PER_BOX;

/** Progress is the step of the trail that a position is most like, less its boxes out of place. */
class AlongTrail implements Features {
  readonly pulling: Features["pulling"];
  readonly allowed: Features["allowed"];
  readonly stopsAt: Features["stopsAt"];
  readonly settle: Features["settle"];
  readonly distance: Features["distance"];
  readonly #rules: MendingRules;
  /** At `box * stepCount + step`: 1 where that step of the trail has the box. */
  readonly #has: Uint8Array;
  readonly #sizes: Int32Array;
  /** The progress that each step gives the position that was judged last. */
  readonly #worth: Int32Array;
  /** The steps that could be the best after one move. */
  readonly #near: number[] = [];
  readonly #isFocused: boolean;
  #boxes: readonly number[] = [];
  /** The step after that position's best. */
  #next = 0;

  constructor(rules: MendingRules, trail: Trail, cellCount: number, isFocused: boolean) {
    this.#rules = rules;
    this.#isFocused = isFocused;
    this.pulling = rules.pulling;
    this.allowed = rules.allowed.bind(rules);
    this.stopsAt = rules.stopsAt?.bind(rules);
    this.settle = rules.settle?.bind(rules);
    this.distance = rules.distance.bind(rules);
    this.#has = new Uint8Array(2 * cellCount * trail.length);
    trail.forEach((boxes, step) =>
      boxes.forEach((box) => this.#has[box * trail.length + step] = 1)
    );
    this.#sizes = Int32Array.from(trail, ({ length }) => length);
    this.#worth = new Int32Array(trail.length);
  }

  judge(board: Board, budget: Budget): Judgement {
    const judgement = this.#rules.judge(board, budget);
    if (judgement !== "open") return judgement;
    const worth = this.#worth, count = worth.length, has = this.#has;
    this.#boxes = Array.from(board.boxes, (cell, slot) => 2 * cell + board.kindOf(slot));
    const present = this.#boxes.filter((box) => box > 0);
    let best = 0;
    for (let step = 0; step < count; step++) {
      // A box that is out of place is one too many here, and one too few in the step.
      let unlike = this.#sizes[step] + present.length;
      for (const box of present) unlike -= 2 * has[box * count + step];
      best = Math.max(best, worth[step] = FIRST_PROGRESS + step - STEPS_PER_BOX * unlike / 2);
    }
    this.#next = Math.min(worth.lastIndexOf(best) + 1, count - 1);
    this.#near.length = 0;
    worth.forEach((own, step) => own + 2 * STEPS_PER_BOX > best && this.#near.push(step));
    budget.spend(count * present.length >> 8);
    return "open";
  }

  mayMove(slot: number): boolean {
    return !this.#isFocused || !this.#has[this.#boxes[slot] * this.#worth.length + this.#next];
  }

  progress(slot: number, to: number): number {
    const worth = this.#worth, count = worth.length, has = this.#has, box = this.#boxes[slot];
    const [left, taken] = [box * count, (2 * to + (box & 1)) * count];
    let best = 0;
    for (const step of this.#near) {
      best = Math.max(best, worth[step] + STEPS_PER_BOX * (has[taken + step] - has[left + step]));
    }
    return best;
  }

  hindrance(): number {
    return 0;
  }
}
