// The searches that race to solve a level of Dozo, and the tables that they share.

import type { Move } from "../../../core/moves.ts";
import type { Budget } from "../../../search/budget.ts";
import { withMending } from "../../../search/mending.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { type Lane, repeating, runnerOf, type Verdict } from "../../../search/race.ts";
import { MOST_ALLOTTED } from "./box_allotment.ts";
import { Clearing } from "./clearing.ts";
import { GroupBuilder } from "./group_builder.ts";
import { Partitions, type Survey } from "./partitions.ts";
import { Planner } from "./planner.ts";
import { hopeless, Prover } from "./prover.ts";
import { perColour } from "./puzzle.ts";
import { Zones } from "./zones.ts";

/** Each zone costs a search of the room, and there is a table of all pairs of zones. */
const LARGEST_ZONED_ROOM = 1_200;
const LARGEST_ZONED_BOARD = 8 * LARGEST_ZONED_ROOM;
/** How the lanes divide the work. */
const SHARES = { building: 5, proving: 2, planning: 5 };

/** Returns `undefined` for a room that is too large to have zones. */
export function surveyOf(puzzle: Puzzle, budget: Budget): Survey | undefined {
  const { floorCount, cells } = puzzle.room;
  if (floorCount > LARGEST_ZONED_ROOM || cells.length > LARGEST_ZONED_BOARD) return undefined;
  const zones = new Zones(puzzle, budget);
  return { zones, partitions: perColour((kind) => Partitions.of(puzzle, kind, zones, budget)) };
}

/** The lanes for a level that a quick try has not settled. `broken` are solutions to mend. */
export function lanesFor(
  puzzle: Puzzle,
  survey: Survey | undefined,
  broken: readonly (readonly Move[])[] = [],
): readonly Lane[] {
  const own = (budget: Budget): (Partitions | undefined)[] =>
    survey?.partitions.map((partitions) => partitions?.copyFor(budget)) ?? [];
  const building = (seed: number, { zones }: Survey): Lane => ({
    share: SHARES.building,
    start(budget) {
      const builder = new GroupBuilder(puzzle, { zones, partitions: own(budget) }, budget, seed);
      return repeating(budget, () => builder.attempt());
    },
  });
  const planning: Lane = {
    share: SHARES.planning,
    start(budget) {
      const planner = new Planner(puzzle, budget);
      return repeating(budget, () => planner.attempt());
    },
  };
  const proving: Lane = {
    share: SHARES.proving,
    start(budget) {
      const prover = new Prover(puzzle, budget, own(budget));
      const hasBothColours = puzzle.boxes.every(({ length }) => length > 0);
      const verdict = hopeless((kind) => hasBothColours && prover.isHopelessAlone(kind));
      return verdict ? () => verdict : runnerOf(prover.search("pushes"), budget, true);
    },
  };
  // With too many boxes to partition, a builder cannot look ahead, and greed does about as well.
  const isCrowded = puzzle.boxes.some(({ length }) => length > MOST_ALLOTTED);
  const lanes = survey?.partitions.every(Boolean)
    ? [building(0, survey), isCrowded ? planning : building(1, survey), proving]
    : [planning, proving];
  return withMending(lanes, broken, [], (budget) => {
    const partitions = own(budget);
    const finish = (rest: Puzzle, states: number): Verdict | undefined => {
      const search = survey?.partitions.every(Boolean)
        ? new GroupBuilder(rest, { ...survey, partitions }, budget, budget.states)
        : new Planner(rest, budget);
      return repeating(budget, () => search.attempt())(budget.states + states);
    };
    return [{ puzzle, rules: new Clearing(partitions), focuses: true, finish }];
  });
}
