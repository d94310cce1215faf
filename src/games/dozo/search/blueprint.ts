import type { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import { planPacking, randomPrecedence } from "../../../search/packing_plan.ts";
import { PlanProgress } from "../../../search/plan_progress.ts";
import { maskOf, type Push, type Puzzle } from "../../../search/puzzle.ts";
import { completesGroup } from "../boxes.ts";
import type { Ending, Group, Survey } from "./group_picker.ts";
import type { Jams } from "./jams.ts";

const STATES_TO_PLAN = 2_000;
/** In one try of so many, boxes may be jammed for a later group. */
const TRIES_PER_JAMMING_TRY = 3;
/** In one try of so many, boxes may go anywhere. */
const TRIES_PER_FREE_TRY = 5;
/** Else a box outside the group must keep one of these shares of the places that it can get to. */
const SHARES_KEPT = [0.9, 0.6, 0.3];

/** What one short search is to build, and what it may do on the way. */
export interface Blueprint {
  /** The group's boxes are the first of their colour. */
  readonly puzzle: Puzzle;
  readonly kind: number;
  /** Where they are to stand before the last push. */
  readonly cells: readonly number[];
  readonly plan: PlanProgress;
  /** 1 for each cell that the group's boxes, or Dozo behind them, are expected to cross. */
  readonly way: Uint8Array;
  /** For each box, a bit for each side of each cell that it may come to. By default, all. */
  readonly allowed: readonly (Uint8Array | undefined)[];
  /** If given, no box may be left jammed off the group's cells. */
  readonly jams?: Jams;
}

/** A position that a search has come to, and the pushes that lead to it. */
export interface Built {
  readonly puzzle: Puzzle;
  readonly pushes: readonly Push[];
}

/** What a builder keeps from one try to the next. */
export interface Tools extends Survey {
  readonly jams: Jams;
  readonly random: Random;
  readonly budget: Budget;
}

/** Works out an order in which a group could be packed into an ending. Nothing if none is found. */
export function drawBlueprint(
  from: Puzzle,
  { kind, boxes }: Group,
  { player, cells }: Ending,
  effort: number,
  { zones, jams, random, budget }: Tools,
): Blueprint | undefined {
  const { room, rules } = from, colour = rules.kinds[kind];
  const { steps, isWhole, pushes } = planPacking(
    { ...from, rules: { ...rules, kinds: [colour, 0] } },
    {
      targets: cells,
      sources: boxes,
      starts: [player],
      precedence: randomPrecedence(random, cells.length),
      stopsAt: (board, _kind, cell) => completesGroup(board.cells, room.width, cell, colour),
    },
    zones.distances,
    STATES_TO_PLAN * effort,
    budget,
  );
  if (!isWhole) return undefined;

  const others = from.boxes[kind].filter((box) => !boxes.includes(box));
  const [reds, blues] = from.boxes.with(kind, [...boxes, ...others]);
  const puzzle: Puzzle = { ...from, boxes: [reds, blues] };
  const crossed = pushes.flatMap(({ box, direction }) => [box, box - room.steps[direction]]);
  const toEnding = zones.distances.sidesReaching(cells), share = random.pick(SHARES_KEPT);
  const allowed = [...reds, ...blues].map((box) =>
    boxes.includes(box) ? toEnding : zones.placesKeeping(share, zones.of(box, from.player))
  );
  budget.spend(room.cells.length);
  return {
    puzzle,
    kind,
    cells,
    plan: new PlanProgress(puzzle, steps, kind, false, budget),
    way: maskOf(room, [player, ...cells, ...crossed]),
    allowed: random.below(TRIES_PER_FREE_TRY) === 0 ? [] : allowed,
    jams: random.below(TRIES_PER_JAMMING_TRY) === 0 ? undefined : jams,
  };
}
