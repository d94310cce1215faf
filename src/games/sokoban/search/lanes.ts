import type { Budget } from "../../../search/budget.ts";
import { BLIND, PushSearch, weighted } from "../../../search/push_search.ts";
import { type Lane, repeating, type Runner, runnerOf, type Verdict } from "../../../search/race.ts";
import { restartLength } from "../../../search/search_style.ts";
import type { Metric } from "../../../search/shorten.ts";
import { MatchingBound } from "./lower_bound.ts";
import { MeetingSearch } from "./meeting.ts";
import { MoveBound } from "./move_bound.ts";
import { Packer } from "./packer.ts";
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
 * The ways to look for any solution. Each is complete, so any that runs out of positions has a
 * proof.
 */
export function lanesFor(warehouse: Warehouse): Lane[] {
  const { boxes, isGoal } = warehouse;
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
  return isRoomy ? [greedyLane(warehouse), ...lanes] : lanes;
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
