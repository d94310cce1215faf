import { Random } from "../../../core/random.ts";
import type { Move } from "../../../formats/script/notation.ts";
import type { Budget, Metric } from "../../../search/budget.ts";
import { randomStyle, restartLength } from "../../../search/candidates.ts";
import { FeatureSearch } from "../../../search/feature_search.ts";
import { withMending } from "../../../search/mending.ts";
import { planPacking, randomPrecedence } from "../../../search/packing_plan.ts";
import { PlanProgress } from "../../../search/plan_progress.ts";
import { BLIND, PushSearch, weighted } from "../../../search/push_search.ts";
import {
  type Lane,
  repeating,
  type Runner,
  runnerOf,
  type Verdict,
  verdictOf,
} from "../../../search/race.ts";
import { Deadlocks } from "./deadlocks.ts";
import { AlongPlan, ToTargets } from "./features.ts";
import { MatchingBound, MoveBound } from "./lower_bound.ts";
import { MeetingSearch } from "./meeting.ts";
import { Relay } from "./relay.ts";
import type { Warehouse } from "./warehouse.ts";

/** In entries. The quick table takes some milliseconds to fill. */
const QUICK_MOVE_TABLE = 400_000;
const LARGEST_MOVE_TABLE = 60_000_000;
/** The shortest search of a lane that starts afresh. */
const STATES_PER_TRY = 150_000;
/** So many searches of one length are tried in a row. */
const TRIES_PER_LENGTH = 3;
/** In a greedy search an estimate counts so many times, which heads straight for the goals. */
const GREED = 4;
/**
 * With more floor than this, boxes are seldom in each other's way, and a greedy search may do. With
 * more boxes, its matching of them to goals would take most of the time.
 */
const ROOMY = { floor: 500, boxes: 50 };
/** How the lanes divide the work. */
const SHARES = { packing: 3, relay: 3, meeting: 3, greedy: 3, fewestPushes: 1 };

/** The search whose answers have the fewest pushes or moves. A long one is worth a large table. */
export function optimalSearch(
  warehouse: Warehouse,
  metric: Metric,
  budget: Budget,
  bound?: number,
  isLong = bound !== undefined,
): PushSearch {
  const walkCost = metric === "moves" ? 1 : 0;
  const entries = isLong ? LARGEST_MOVE_TABLE : QUICK_MOVE_TABLE;
  const table = walkCost ? MoveBound.within(entries, warehouse, budget) : undefined;
  return new PushSearch(warehouse.puzzle, {
    heuristics: [new MatchingBound(warehouse, budget, table), BLIND],
    boxesStay: true,
    walkCost,
    bound,
  }, budget);
}

/**
 * The ways to look for any solution. Any that runs out of positions has a proof.
 */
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
  if (!warehouse.isSmall) return [greedyLane(warehouse), fewestPushes];

  const meeting: Lane = {
    share: SHARES.meeting,
    start(budget) {
      const search = new MeetingSearch(warehouse, budget);
      return (until) => search.run(until);
    },
  };
  const lanes = [packingLane(warehouse), meeting, relayLane(warehouse)];
  const isRoomy = warehouse.puzzle.room.floorCount > ROOMY.floor && boxes.length <= ROOMY.boxes;
  if (isRoomy) lanes.unshift(greedyLane(warehouse));
  return withMending(
    lanes,
    broken,
    goals,
    (budget) =>
      [warehouse.forward, warehouse.backward].map((course) => ({
        ...course,
        rules: new ToTargets(new Deadlocks(warehouse, course, budget)),
      })),
  );
}

/** A runner of searches that start afresh. Each is told its number, and how many states it has. */
function restarting(
  budget: Budget,
  attempt: (number: number, states: number) => Verdict | undefined,
): Runner {
  let number = 0;
  return repeating(budget, () => {
    const length = restartLength(1 + Math.floor(number / TRIES_PER_LENGTH));
    return attempt(number++, STATES_PER_TRY * length);
  });
}

function packingLane(warehouse: Warehouse): Lane {
  return {
    share: SHARES.packing,
    start(budget) {
      const packer = new Packer(warehouse, budget);
      return restarting(budget, (number, states) => packer.attempt(number, states));
    },
  };
}

function relayLane(warehouse: Warehouse): Lane {
  return {
    share: SHARES.relay,
    start(budget) {
      const relay = new Relay(warehouse, budget);
      return restarting(budget, (number, states) => relay.attempt(number % 2 === 1, states));
    },
  };
}

function greedyLane(warehouse: Warehouse): Lane {
  return {
    share: SHARES.greedy,
    start(budget) {
      const heuristic = weighted(new MatchingBound(warehouse, budget), GREED);
      const strategy = { heuristics: [heuristic, BLIND], boxesStay: true, walkCost: 0 } as const;
      return runnerOf(new PushSearch(warehouse.puzzle, strategy, budget), budget, false);
    },
  };
}

/** The tries take these in turn. A plan with endless sources does best on most levels, not on all. */
const PLANS = ["endless", "none", "endless", "counted", "endless", "endless"] as const;
/** Following a plan gets so many times the states of making it. */
const FOLLOWING_PER_PLANNING = 2;

/**
 * Pushes boxes to the goals in an order that it first finds by pulling them off. A plan ignores the
 * boxes that are still on their way, so it may be wrong, and each try makes another.
 */
class Packer {
  readonly #warehouse: Warehouse;
  readonly #budget: Budget;
  readonly #deadlocks: Deadlocks;
  readonly #random: Random = new Random("packing");
  /** The last plan that was whole, or else the first. */
  #plan?: PlanProgress;

  constructor(warehouse: Warehouse, budget: Budget) {
    this.#warehouse = warehouse;
    this.#budget = budget;
    this.#deadlocks = new Deadlocks(warehouse, warehouse.forward, budget);
  }

  attempt(number: number, states: number): Verdict | undefined {
    const budget = this.#budget, kind = PLANS[number % PLANS.length];
    const features = kind === "none"
      ? new ToTargets(this.#deadlocks)
      : new AlongPlan(this.#deadlocks, this.#planned(kind === "endless", states));
    const style = randomStyle(this.#random);
    using search = new FeatureSearch(this.#warehouse.puzzle, features, budget, { style });
    return verdictOf(search, search.run(budget.states + FOLLOWING_PER_PLANNING * states));
  }

  #planned(isEndless: boolean, states: number): PlanProgress {
    const { puzzle, goals: targets, boxes: sources, distances } = this.#warehouse;
    const random = this.#random, precedence = randomPrecedence(random, targets.length);
    const variation = this.#plan &&
      { precedence, style: randomStyle(random, { keepsBack: false }) };
    const packing = { targets, sources, isEndless, ...variation };
    const { steps, isWhole } = planPacking(puzzle, packing, distances, states, this.#budget);
    if (isWhole || !this.#plan) this.#plan = new PlanProgress(puzzle, steps, 0, true, this.#budget);
    return this.#plan;
  }
}
