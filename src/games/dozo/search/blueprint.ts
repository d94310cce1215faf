// The plan for one short search: which boxes to gather into a group, on which cells, and in which
// order.

import { planPacking, PlanProgress, randomPrecedence } from "../../../search/packing_plan.ts";
import type { Push, Puzzle } from "../../../search/puzzle.ts";
import { maskOf } from "../../../search/room.ts";
import { completesGroup } from "../position.ts";
import type { Ending, Group, Tools } from "./group_picker.ts";

const STATES_TO_PLAN = 2_000;
/** One try in this many may leave boxes jammed, for a later group to free. */
const TRIES_PER_JAMMING_TRY = 3;
/** One try in this many lets every box go anywhere. */
const TRIES_PER_FREE_TRY = 5;
/** In the other tries, a box outside the group must keep this share of the places it can reach. */
const SHARES_KEPT = [0.9, 0.6, 0.3];

/** What one short search is to build, and what it may do on the way. */
export interface Blueprint {
  /** The position, with the group's boxes listed first among their colour. */
  readonly puzzle: Puzzle;
  readonly kind: number;
  /** Where the group's boxes are to stand before the last push. */
  readonly cells: readonly number[];
  readonly plan: PlanProgress;
  /** 1 for each cell that the group's boxes, or Dozo behind them, are expected to cross. */
  readonly way: Uint8Array;
  /** Where each box may go: a bit for each side of each cell. A missing entry allows all. */
  readonly allowed: readonly (Uint8Array | undefined)[];
  /** Whether a position is pruned because the box that has just moved is jammed. */
  hasJammed(board: Uint8Array, box: number, player: number): boolean;
}

/** A position that a search has come to, and the pushes that lead to it. */
export interface Built {
  readonly puzzle: Puzzle;
  readonly pushes: readonly Push[];
}

/**
 * Finds a packing order for a group's ending, or returns `undefined` if there seems to be none.
 * `effort` multiplies the states that it may spend.
 */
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
  const isFree = random.below(TRIES_PER_FREE_TRY) === 0;
  const mayJam = random.below(TRIES_PER_JAMMING_TRY) === 0;
  budget.spend(room.cells.length);
  return {
    puzzle,
    kind,
    cells,
    plan: new PlanProgress(puzzle, steps, kind, false, budget),
    way: maskOf(room, [player, ...cells, ...crossed]),
    allowed: isFree ? [] : allowed,
    hasJammed: (board, box, at) =>
      !mayJam && !cells.includes(box) && jams.hasJammed(board, box, at),
  };
}
