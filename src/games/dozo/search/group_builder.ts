import { Random } from "../../../core/random.ts";
import { Assignment } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import { DEAD, type Heuristic, PushSearch, weighted } from "../../../search/push_search.ts";
import { ALL_SIDES, boxCountOf, type Puzzle } from "../../../search/puzzle.ts";
import type { Verdict } from "../../../search/race.ts";
import { type Blueprint, type Built, drawBlueprint, type Tools } from "./blueprint.ts";
import { buildByRuns } from "./build_by_runs.ts";
import { GroupPicker, type Survey } from "./group_picker.ts";
import { Jams } from "./jams.ts";
import { type Stage, Stages } from "./stages.ts";

const STATES_TO_PICK = 20;
/** So many groups and endings are picked in one try, until one has a packing order. */
const MOST_PICKS = 4;
/** How much dearer an ending gets for each of its cells, if it has no order or was not built. */
const BLAME = { planning: 30, building: 5 };
/**
 * Most groups are built at once, and a few need far longer. Each try of so many is so many times
 * as long, and so on among those, which gives each length a little more of the work than the last.
 */
const LONGER_TRY = { every: 3, times: 4 };
/** Of so many longer tries, one is by single pushes. */
const TRIES_PER_PUSHING_TRY = 8;

/**
 * Looks for a solution one group at a time. Each attempt picks some boxes whose going leaves a rest
 * that can still be shared out, picks an ending for them, works out a packing order, and gives a
 * search a short while to build it. What that reaches may become a stage to go on from.
 */
export class GroupBuilder {
  readonly #tools: Tools;
  readonly #picker: GroupPicker;
  readonly #stages: Stages;

  constructor(puzzle: Puzzle, survey: Survey, budget: Budget, seed: number) {
    const random = new Random("builder", seed);
    const jams = new Jams(puzzle.room, survey.zones, budget);
    this.#tools = { ...survey, jams, random, budget };
    this.#picker = new GroupPicker(survey, random, budget);
    this.#stages = new Stages(puzzle, this.#tools);
  }

  attempt(): Verdict | undefined {
    const stages = this.#stages, stage = stages.next(), effort = effortOf(stage.tries + 1);
    for (const { puzzle, pushes: more } of this.#build(stage, effort)) {
      const pushes = [...stage.pushes, ...more];
      if (boxCountOf(puzzle) === 0) return { status: "solved", pushes };
      // The easiest way is often one that was found before, and may lead nowhere.
      if (stages.has(puzzle)) continue;
      if (boxCountOf(puzzle) < boxCountOf(stage.puzzle)) return stages.advance({ puzzle, pushes });
      stages.offer({ puzzle, pushes }, effort > 1);
    }
    stages.fail();
  }

  /** The positions that one try comes to. Its ending is blamed if none of them is taken. */
  *#build(stage: Stage, effort: number): Iterable<Built> {
    const picker = this.#picker, tools = this.#tools;
    for (let pick = 0; pick < MOST_PICKS; pick++) {
      tools.budget.spend(STATES_TO_PICK);
      const group = picker.group(stage);
      const ending = group && picker.ending(stage, group);
      if (!group || !ending) return;
      const blueprint = drawBlueprint(stage.puzzle, group, ending, pick === 0 ? effort : 1, tools);
      if (blueprint) {
        const byPushes = effort > 1 && tools.random.below(TRIES_PER_PUSHING_TRY) === 0;
        yield* (byPushes ? buildByPushes : buildByRuns)(blueprint, effort, tools);
        return picker.blame(ending, BLAME.building);
      }
      picker.blame(ending, BLAME.planning);
    }
  }
}

function effortOf(attempt: number): number {
  const { every, times } = LONGER_TRY;
  return attempt % every === 0 ? times * effortOf(attempt / every) : 1;
}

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
