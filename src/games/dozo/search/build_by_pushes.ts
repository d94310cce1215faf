import { Assignment } from "../../../search/assignment.ts";
import { DEAD, type Heuristic, PushSearch, weighted } from "../../../search/push_search.ts";
import { ALL_SIDES, boxCountOf } from "../../../search/puzzle.ts";
import type { Blueprint, Built, Tools } from "./blueprint.ts";

const STATES_TO_BUILD = 10_000;
const TURNS_AT_A_TIME = 50;
/** The estimate counts so many times, which heads straight for the ending. */
const GREED = 10;
/** A box in the group's way counts as one of these numbers of pushes. */
const PUSHES_IN_THE_WAY = [0, 3, 10];

/**
 * Builds a group by a greedy search over single pushes. It follows no order, but looks at far more
 * positions than a feature search. That wins where a few boxes have little room to pass each other.
 */
export function* buildByPushes(
  blueprint: Blueprint,
  effort: number,
  tools: Tools,
): Iterable<Built> {
  const { puzzle } = blueprint, { budget, random } = tools, count = boxCountOf(puzzle);
  const inTheWay = random.pick(PUSHES_IN_THE_WAY);
  const [red, blue] = [0, 1].map((kind) =>
    weighted(heuristicFor(kind, blueprint, inTheWay, tools), GREED)
  );
  using search = new PushSearch(puzzle, { heuristics: [red, blue], walkCost: 0 }, budget);
  const until = budget.states + STATES_TO_BUILD * effort;
  while (budget.states < until && !budget.stoppedBy) {
    const progress = search.run(TURNS_AT_A_TIME, count - 1);
    if (progress === "exhausted") return;
    if (progress === "paused") continue;
    const pushes = search.pushesTo(search.best), player = pushes[pushes.length - 1].box;
    yield { puzzle: { ...puzzle, boxes: search.boxesAt(search.best), player }, pushes };
    search.fewestBoxes = count;
  }
}

function heuristicFor(
  kind: number,
  blueprint: Blueprint,
  inTheWay: number,
  { zones: { distances }, partitions, budget }: Tools,
): Heuristic {
  const { puzzle, cells: ending, way, allowed, jams } = blueprint;
  const members = kind === blueprint.kind ? ending.length : 0;
  const assignment = new Assignment(distances, ending.slice(0, members), members);
  return {
    estimate(boxes, first, count, moved, cells, player) {
      if (moved >= 0) {
        const box = boxes[moved], side = distances.blocks.sideToward(box, player);
        const sides = allowed[kind * puzzle.boxes[0].length + moved - first]?.[box] ?? ALL_SIDES;
        if (!(sides >> side & 1)) return DEAD;
        if (!ending.includes(box) && jams?.hasJammed(cells, box, player)) return DEAD;
      }
      if (partitions[kind]?.mayClear(boxes, first, count, player) === false) return DEAD;
      if (count < puzzle.boxes[kind].length) return 0;
      if (!assignment.look({ boxes, player }, first, budget)) return DEAD;
      let pushes = assignment.total;
      for (let i = first + members; i < first + count; i++) pushes += inTheWay * way[boxes[i]];
      return pushes;
    },
  };
}
