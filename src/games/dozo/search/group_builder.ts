import { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import { FeatureSearch } from "../../../search/feature_search.ts";
import { planPacking, randomPrecedence } from "../../../search/packing_plan.ts";
import { PlanProgress } from "../../../search/plan_progress.ts";
import { boxCountOf, type Push, type Puzzle } from "../../../search/puzzle.ts";
import type { Verdict } from "../../../search/race.ts";
import { puzzleOn } from "../../../search/route.ts";
import { randomStyle } from "../../../search/search_style.ts";
import { completesGroup } from "../boxes.ts";
import { GroupFeatures } from "./group_features.ts";
import { GroupPicker, type Survey } from "./group_picker.ts";
import { Jams } from "./jams.ts";

const STATES_TO_PICK = 20;
const STATES_TO_PLAN = 2_000;
const STATES_TO_BUILD = 6_000;
/** After so many failures at one stage, the next try starts from any stage. */
const TRIES_BEFORE_JUMP = 4;
/** In one try of so many, boxes may be jammed for a later group. */
const TRIES_PER_JAMMING_TRY = 3;
const BYTES_PER_STAGE = 400;
const BYTES_PER_PUSH = 8;
/**
 * Most groups are built at once, and a few need far longer. Each try of so many is that many times
 * as long, and so on among those, which gives each length about the same share of the work.
 */
const TRIES_PER_LONGER_TRY = 3;

/** A position that some groups have vanished from. */
interface Stage {
  readonly puzzle: Puzzle;
  readonly pushes: readonly Push[];
  tries: number;
}

/**
 * Looks for a solution one group at a time. Each attempt picks some boxes whose going leaves a rest
 * that can still be shared out, picks an ending for them, works out a packing order, and gives a
 * feature search a short while to build it. What it reaches becomes a stage to go on from. Stages
 * of every depth take turns, since one may be lost in a way that nothing here can see.
 */
export class GroupBuilder {
  readonly #survey: Survey;
  readonly #budget: Budget;
  readonly #random: Random;
  readonly #picker: GroupPicker;
  readonly #jams: Jams;
  /** By the number of groups that have vanished. */
  readonly #stages: Stage[][];
  readonly #seen: Set<string> = new Set();
  #depth = 0;

  constructor(puzzle: Puzzle, survey: Survey, budget: Budget, seed = 0) {
    this.#survey = survey;
    this.#budget = budget;
    this.#random = new Random("assembler", seed);
    this.#picker = new GroupPicker(survey, this.#random, budget);
    this.#jams = new Jams(puzzle.room);
    this.#stages = [[{ puzzle, pushes: [], tries: 0 }]];
  }

  attempt(): Verdict | undefined {
    const stage = this.#stages[this.#depth].reduce((a, b) => b.tries <= a.tries ? b : a);
    const next = this.#advance(stage);
    stage.tries++;
    if (next && boxCountOf(next.puzzle) === 0) return { status: "solved", pushes: next.pushes };
    if (
      next &&
      this.#budget.reserve(BYTES_PER_STAGE + BYTES_PER_PUSH * next.pushes.length)
    ) {
      this.#seen.add(layoutOf(next.puzzle));
      (this.#stages[++this.#depth] ??= []).push(next);
    } else if (stage.tries >= TRIES_BEFORE_JUMP) {
      this.#depth = this.#random.below(this.#stages.length);
    }
  }

  #advance(stage: Stage): Stage | undefined {
    const budget = this.#budget, { distances } = this.#survey.zones;
    budget.spend(STATES_TO_PICK);
    const group = this.#picker.group(stage);
    const ending = group && this.#picker.ending(stage, group);
    if (!group || !ending) return undefined;
    const { kind, boxes } = group;
    const [player, ...cells] = ending;
    const { room, rules } = stage.puzzle;
    const colour = rules.kinds[kind];
    const isFirst = stage.tries === 0, effort = effortOf(stage.tries + 1);

    const { steps, isWhole, pushes } = planPacking(
      { ...stage.puzzle, rules: { ...rules, kinds: [colour, 0] } },
      {
        targets: cells,
        sources: boxes,
        starts: [player],
        precedence: isFirst ? undefined : randomPrecedence(this.#random, cells.length),
        stopsAt: (board, _kind, cell) => completesGroup(board.cells, room.width, cell, colour),
      },
      distances,
      STATES_TO_PLAN * effort,
      budget,
    );
    if (!isWhole) return undefined;
    const way = new Uint8Array(room.cells.length);
    for (const cell of ending) way[cell] = 1;
    for (const { box, direction } of pushes) way[box] = way[box - room.steps[direction]] = 1;

    const others = stage.puzzle.boxes[kind].filter((box) => !boxes.includes(box));
    const [reds, blues] = stage.puzzle.boxes.with(kind, [...boxes, ...others]);
    const puzzle: Puzzle = { ...stage.puzzle, boxes: [reds, blues] };
    const blueprint = {
      kind,
      cells,
      plan: new PlanProgress(puzzle, steps, kind, false, budget),
      way,
      jams: this.#random.below(TRIES_PER_JAMMING_TRY) === 0 ? undefined : this.#jams,
    };
    using search = new FeatureSearch(
      puzzle,
      new GroupFeatures(puzzle, blueprint, this.#survey),
      budget,
      {
        style: isFirst ? undefined : randomStyle(this.#random, { staysInGroup: effort > 1 }),
      },
    );
    budget.spend(room.cells.length);
    const until = budget.states + STATES_TO_BUILD * effort;
    while (search.run(until) === "solved") {
      const after = puzzleOn(puzzle, search.board.cells, search.board.player);
      // The easiest way is often one that was found before, and may lead nowhere.
      if (this.#seen.has(layoutOf(after))) continue;
      return {
        puzzle: after,
        pushes: [...stage.pushes, ...search.pushesTo(search.best)],
        tries: 0,
      };
    }
  }
}

function effortOf(attempt: number): number {
  const step = TRIES_PER_LONGER_TRY;
  return attempt % step === 0 ? step * effortOf(attempt / step) : 1;
}

function layoutOf({ boxes }: Puzzle): string {
  return boxes.map((own) => own.toSorted((a, b) => a - b).join()).join("/");
}
