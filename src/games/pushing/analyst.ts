import type { Move } from "../../core/moves.ts";
import { sumOf } from "../../core/numbers.ts";
import type { Budget } from "../../search/budget.ts";
import { PushSearch, type Strategy, weighted } from "../../search/push_search.ts";
import { furnish, type Puzzle } from "../../search/puzzle.ts";
import type { Verdict } from "../../search/race.ts";
import { triesToWin } from "../../search/random_play.ts";
import { movesOfPushes, traceMoves } from "../../search/route.ts";
import type { Analyst } from "../analyst.ts";
import type { Position } from "../position.ts";

/** Looks for the fewest moves below a bound. It returns nothing if the budget ends first. */
type ProveAt<P> = (position: P, bound: number, budget: Budget) => Verdict | undefined;

/** The part of an analyst that all games of pushes share. */
export function pushAnalyst<P extends Position>(
  puzzleOf: (position: P) => Puzzle,
  strategyOf: (position: P, puzzle: Puzzle, budget: Budget) => Strategy,
  prove: ProveAt<P>,
  learnFrom?: (start: P, budget: Budget) => ProveAt<P>,
): Pick<Analyst<P>, "touchedBy" | "fewestBelow" | "learnFrom" | "rate" | "intricacy"> {
  const answering = (prove: ProveAt<P>): Analyst<P>["fewestBelow"] => (start, bound, budget) => {
    const verdict = prove(start, bound, budget) ?? { status: "unknown" };
    if (verdict.status !== "solved") return verdict;
    return { status: "solved", moves: movesOfPushes(puzzleOf(start), verdict.pushes) };
  };
  return {
    touchedBy: (start, moves) => traceMoves(puzzleOf(start), moves).touched,
    fewestBelow: answering(prove),
    learnFrom: learnFrom && ((start, budget) => answering(learnFrom(start, budget))),
    intricacy: (start, solution) => intricacy(shapeOfSolution(puzzleOf(start), solution)),
    rate(start, solution, budget) {
      const puzzle = puzzleOf(start);
      const shape = shapeOfSolution(puzzle, solution);
      const trials = budget.mayGoOn() && budget.within(
        Infinity,
        (part) => runTrials(puzzle, solution, strategyOf(start, puzzle, part), part),
      );
      if (!trials || budget.stoppedBy) {
        const difficulty = points(WEIGHT_OF_INTRICACY * doublings(intricacy(shape)));
        return { difficulty, measures: shape };
      }
      const measures = { ...trials, ...shape };
      const names = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
      const sum = sumOf(names, (name) => WEIGHTS[name] * doublings(measures[name]));
      return { difficulty: points(sum), measures };
    },
  };
}

/** The states that each of the three trials may take. */
const STATES_PER_TRIAL = 500_000;
/** The weight of the heuristic in the greedy search. */
const GREED = 8;
/** How many times as likely a player who aims is to make a push that lowers the estimate. */
const EAGERNESS = 4;
/** A play may take twice the pushes of the solution, and this many more. */
const SPARE_PUSHES = 10;

/**
 * Tenths of a point for each doubling of a measure. They are fitted to how often people failed 445
 * Sokoban levels, as the page on `analyze` tells.
 */
const WEIGHTS = { positions: 24, aimedTries: 18, blindTries: 27, moves: 60, leastPushes: -70 };
/** With no budget left for the trials, each doubling of the intricacy stands in for them all. */
const WEIGHT_OF_INTRICACY = 120;

/** Measures what happens when a level is played without a plan. */
function runTrials(
  puzzle: Puzzle,
  solution: readonly Move[],
  strategy: Strategy,
  budget: Budget,
): Record<"positions" | "aimedTries" | "blindTries" | "leastPushes", number> {
  const { heuristics } = strategy, cells = furnish(puzzle);
  const most = 2 * traceMoves(puzzle, solution).pushes.length + SPARE_PUSHES;
  const tries = (eagerness: number): number =>
    budget.within(
      STATES_PER_TRIAL,
      (part) => triesToWin(puzzle, heuristics, most, eagerness, part),
    );
  const positions = budget.within(STATES_PER_TRIAL, (part) => {
    const greedy = [weighted(heuristics[0], GREED), weighted(heuristics[1], GREED)] as const;
    new PushSearch(puzzle, { ...strategy, heuristics: greedy }, part).run();
    return part.states;
  });
  const [first, second] = puzzle.boxes.map((own, kind) =>
    heuristics[kind].estimate(Int32Array.from(own), 0, own.length, -1, cells, puzzle.player)
  );
  return {
    positions,
    aimedTries: tries(EAGERNESS),
    blindTries: tries(1),
    leastPushes: first + second,
  };
}

type Shape = Record<"moves" | "runs" | "boxChanges" | "returns", number>;

function shapeOfSolution(puzzle: Puzzle, solution: readonly Move[]): Shape {
  const { pushes } = traceMoves(puzzle, solution);
  const met = new Set<number>();
  let [runs, boxChanges, returns] = [0, 0, 0];
  pushes.forEach(({ origin, direction }, i) => {
    const isChange = i > 0 && origin !== pushes[i - 1].origin;
    if (isChange || direction !== pushes[i - 1]?.direction) runs++;
    if (isChange) boxChanges++;
    if (isChange && met.has(origin)) returns++;
    met.add(origin);
  });
  return { moves: solution.length, runs, boxChanges, returns };
}

/**
 * Walking and long straight pushes take little thought. Turning to another box takes more, and a
 * box that must be left and taken up again most, since the level then does not fall into parts.
 */
function intricacy({ moves, runs, boxChanges, returns }: Shape): number {
  return runs + 2 * boxChanges + 3 * returns + Math.floor(moves / 10);
}

const PARTS_OF_A_DOUBLING = 64;

/** The logarithm of `1 + count`, in whole numbers so that it is the same on every machine. */
function doublings(count: number): number {
  const whole = 31 - Math.clz32(count + 1);
  return (whole - 1) * PARTS_OF_A_DOUBLING +
    Math.floor((count + 1) * PARTS_OF_A_DOUBLING / 2 ** whole);
}

function points(sum: number): number {
  return Math.max(0, Math.round(sum / (10 * PARTS_OF_A_DOUBLING)));
}
