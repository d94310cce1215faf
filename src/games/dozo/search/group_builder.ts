import { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import { boxCountOf, type Puzzle } from "../../../search/puzzle.ts";
import type { Verdict } from "../../../search/race.ts";
import { buildByPushes } from "./build_by_pushes.ts";
import { buildByRuns } from "./build_by_runs.ts";
import { type Built, drawBlueprint, type Tools } from "./blueprint.ts";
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
