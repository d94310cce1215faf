// Sokoban's A*, and the searches that race to find any solution.

import type { Metric, Move } from "../../../core/moves.ts";
import { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import { randomStyle, restartLength } from "../../../search/candidates.ts";
import { FeatureSearch } from "../../../search/feature_search.ts";
import { withMending } from "../../../search/mending.ts";
import { planPacking, PlanProgress, randomPrecedence } from "../../../search/packing_plan.ts";
import { PushSearch, weighted } from "../../../search/push_search.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { type Lane, repeating, runnerOf, type Verdict, verdictOf } from "../../../search/race.ts";
import { Deadlocks } from "./deadlocks.ts";
import { AlongPlan, ToPosition, ToTargets, Untangling } from "./features.ts";
import { MatchingBound, moveBoundWithin } from "./lower_bound.ts";
import { MeetingSearch } from "./meeting.ts";
import { strategyWith, type Warehouse } from "./warehouse.ts";

/** In entries. The quick table takes some milliseconds to fill. */
const QUICK_MOVE_TABLE = 400_000;
const LARGEST_MOVE_TABLE = 60_000_000;
/** The length of the shortest try, in a lane that restarts. */
const STATES_PER_TRY = 150_000;
const TRIES_PER_LENGTH = 3;
/** The weight of the heuristic in the greedy search, which is weighted A*. */
const GREED = 4;
/**
 * With more floor than this, boxes are seldom in each other's way, and a greedy search may do. With
 * more boxes, its matching of them to goals would take most of the time.
 */
const ROOMY = { floor: 500, boxes: 50 };
/** How the lanes divide the work. */
const SHARES = { packing: 3, relay: 3, meeting: 3, greedy: 3, fewestPushes: 1 };

/** A* for the fewest pushes or moves. `isLong` says that a large table of moves is worth filling. */
export function optimalSearch(
  warehouse: Warehouse,
  metric: Metric,
  budget: Budget,
  bound?: number,
  isLong = false,
): PushSearch {
  const walkCost = metric === "moves" ? 1 : 0;
  const entries = isLong ? LARGEST_MOVE_TABLE : QUICK_MOVE_TABLE;
  const table = walkCost ? moveBoundWithin(entries, warehouse, budget) : undefined;
  const strategy = strategyWith(new MatchingBound(warehouse, budget, table));
  return new PushSearch(warehouse.puzzle, { ...strategy, walkCost, bound }, budget);
}

/** The ways to look for any solution. One that runs out of positions proves that there is none. */
export function lanesFor(
  warehouse: Warehouse,
  broken: readonly (readonly Move[])[] = [],
): readonly Lane[] {
  const { boxes, goals, isGoal } = warehouse;
  const fewestPushes: Lane = {
    share: SHARES.fewestPushes,
    start: (budget) => runnerOf(optimalSearch(warehouse, "pushes", budget), budget, true),
  };
  // Only the push search knows that a start which looks solved is not.
  if (boxes.every((box) => isGoal[box])) return [fewestPushes];

  const greedy: Lane = {
    share: SHARES.greedy,
    start(budget) {
      const strategy = strategyWith(weighted(new MatchingBound(warehouse, budget), GREED));
      return runnerOf(new PushSearch(warehouse.puzzle, strategy, budget), budget, false);
    },
  };
  if (!warehouse.isSmall) return [greedy, fewestPushes];

  const meeting: Lane = {
    share: SHARES.meeting,
    start(budget) {
      const search = new MeetingSearch(warehouse, budget);
      return (until) => search.run(until);
    },
  };
  const lanes = [
    restartingLane(SHARES.packing, (budget) => packer(warehouse, budget)),
    meeting,
    restartingLane(SHARES.relay, (budget) => relay(warehouse, budget)),
  ];
  const isRoomy = warehouse.puzzle.room.floorCount > ROOMY.floor && boxes.length <= ROOMY.boxes;
  if (isRoomy) lanes.unshift(greedy);
  return withMending(
    lanes,
    broken,
    goals,
    (budget) =>
      bothEnds(warehouse, budget).map((end) => ({ ...end.course, rules: new ToTargets(end) })),
  );
}

function bothEnds(warehouse: Warehouse, budget: Budget): Deadlocks[] {
  const { forward, backward } = warehouse;
  return [forward, backward].map((course) => new Deadlocks(warehouse, course, budget));
}

/** One try of a lane that restarts. It is told its number, from 0, and how many states it has. */
type Attempt = (number: number, states: number) => Verdict | undefined;

function restartingLane(share: number, prepare: (budget: Budget) => Attempt): Lane {
  return {
    share,
    start(budget) {
      const attempt = prepare(budget);
      let number = 0;
      return repeating(budget, () => {
        const length = restartLength(1 + Math.floor(number / TRIES_PER_LENGTH));
        return attempt(number++, STATES_PER_TRY * length);
      });
    },
  };
}

/** The tries take these in turn. A plan with endless sources does best on most levels, not on all. */
const PLANS = ["endless", "none", "endless", "counted", "endless", "endless"] as const;
/** Following a plan gets this many times the states of making it. */
const FOLLOWING_PER_PLANNING = 2;

/**
 * Pushes boxes to the goals in an order that it first finds by pulling them off. A plan ignores the
 * boxes that are still on their way, so it may be wrong, and each try makes another.
 */
function packer(warehouse: Warehouse, budget: Budget): Attempt {
  const { puzzle, goals: targets, boxes: sources, distances } = warehouse;
  const deadlocks = new Deadlocks(warehouse, warehouse.forward, budget);
  const random = new Random("packing");
  /** The last plan that was whole, or else the first. */
  let plan: PlanProgress | undefined;

  function replan(isEndless: boolean, states: number): PlanProgress {
    const precedence = randomPrecedence(random, targets.length);
    const variation = plan && { precedence, style: randomStyle(random, { keepsBack: false }) };
    const packing = { targets, sources, isEndless, ...variation };
    const { steps, isWhole } = planPacking(puzzle, packing, distances, states, budget);
    if (isWhole || !plan) plan = new PlanProgress(puzzle, steps, 0, true, budget);
    return plan;
  }

  return (number, states) => {
    const kind = PLANS[number % PLANS.length];
    const features = kind === "none"
      ? new ToTargets(deadlocks)
      : new AlongPlan(deadlocks, replan(kind === "endless", states));
    using search = new FeatureSearch(puzzle, features, budget, { style: randomStyle(random) });
    return verdictOf(search, search.run(budget.states + FOLLOWING_PER_PLANNING * states));
  };
}

/** How many pushes from the goals a box is taken, to untangle a position. */
const FAR_ENOUGH = [3, 12];
/** In one search of this many, progress counts for more than an open room. */
const SEARCHES_PER_EAGER = 2;

/**
 * Searches from both ends in three short legs. The first untangles one end: the start in an even
 * try, and the goals in an odd one. The second starts at the other end, and aims at the freest
 * position that the first has found. The third goes on from that position, and aims at the best of
 * the second. Each is done once it meets the one before it.
 */
export function relay(warehouse: Warehouse, budget: Budget): Attempt {
  const ends = bothEnds(warehouse, budget);
  const random = new Random("relay");

  function untangling(end: Deadlocks): FeatureSearch {
    const { puzzle, starts } = end.course;
    const features = new Untangling(end, warehouse.nearest, random.pick(FAR_ENOUGH));
    const style = randomStyle(random, { opensFirst: true });
    return new FeatureSearch(puzzle, features, budget, { starts, style });
  }

  function aimedAt(partner: FeatureSearch, end: Deadlocks, from?: Puzzle): FeatureSearch {
    const features = new ToPosition(end, warehouse.distances, partner.bestPuzzle.boxes[0]);
    const opensFirst = random.below(SEARCHES_PER_EAGER) > 0;
    const style = randomStyle(random, { opensFirst, isGreedy: opensFirst });
    const { puzzle, starts } = from ? { puzzle: from, starts: [from.player] } : end.course;
    return new FeatureSearch(puzzle, features, budget, { starts, style, partner });
  }

  return (number, states) => {
    const startsAtGoals = number % 2 === 1;
    const [near, far] = startsAtGoals ? ends.toReversed() : ends;
    const run = (search: FeatureSearch, share = 1): Verdict | undefined =>
      verdictOf(search, search.run(budget.states + share * states));
    using first = untangling(near);
    const early = run(first, 1 / 2);
    if (early || first.best < 0) return early;
    using second = aimedAt(first, far);
    const verdict = run(second);
    if (verdict || second.best < 0) return verdict;

    // This leg may start at a lost position, so its running out proves nothing.
    using third = aimedAt(second, near, first.bestPuzzle);
    const last = run(third);
    if (last?.status !== "solved") return undefined;
    const legs = [first.pushesTo(first.best), last.pushes];
    return { status: "solved", pushes: (startsAtGoals ? legs.reverse() : legs).flat() };
  };
}
