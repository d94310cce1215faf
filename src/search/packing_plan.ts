// Finds a packing order, in which the targets can be filled, by searching backwards from the end.

import type { Random } from "../core/random.ts";
import { Board } from "./board.ts";
import type { BoxDistances } from "./box_distances.ts";
import type { Budget } from "./budget.ts";
import type { SearchStyle } from "./candidates.ts";
import { type Features, FeatureSearch } from "./feature_search.ts";
import { FAR, type Push, type Puzzle } from "./puzzle.ts";

/** A box that is farther from the way out counts as this far. */
const FARTHEST = 500;

/** In a shuffled order, being one place later counts as this many pulls. */
const PULLS_PER_PLACE = 10;

/** Of two boxes that can leave, the one with the lower number does. */
type Precedence = (slot: number, pulls: number) => number;

/** The box that is nearest to the way out leaves first, so the farthest is packed first. */
const NEAREST_FIRST: Precedence = (_slot, pulls) => pulls;

export function randomPrecedence(random: Random, boxCount: number): Precedence {
  const places = random.shuffled([...Array(boxCount).keys()]);
  return random.pick<Precedence>([
    NEAREST_FIRST,
    (_slot, pulls) => -pulls,
    (slot) => PULLS_PER_PLACE * places[slot],
  ]);
}

/** What a plan is to pack, and how it goes about it. */
export interface Packing {
  readonly targets: readonly number[];
  /** The cells on which the boxes start. */
  readonly sources: readonly number[];
  /** Where the player may end. By default, anywhere. */
  readonly starts?: readonly number[];
  readonly style?: SearchStyle;
  /**
   * Whether any number of boxes may come from one source. Then the targets that start with a box
   * get a place in the order too, in case it has to make way.
   */
  readonly isEndless?: boolean;
  readonly precedence?: Precedence;
  readonly stopsAt?: Features["stopsAt"];
}

/**
 * Unpacks the targets: it pulls each box to a cell on which a box starts, and takes it off the
 * board there. A box that must be parked on its way shows up as a step of its own. The other boxes
 * are ignored, so the plan is only advice.
 *
 * Returns the boxes' cells after each step, and whether all could be unpacked within the states.
 */
export function planPacking(
  puzzle: Puzzle,
  packing: Packing,
  distances: BoxDistances,
  states: number,
  budget: Budget,
): { steps: number[][]; isWhole: boolean; pushes: Push[] } {
  const { targets, sources, starts, style } = packing;
  const packed: Puzzle = { ...puzzle, boxes: [targets, []] };
  using search = new FeatureSearch(packed, unpacking(packing, distances), budget, {
    starts: starts ?? cellOfEachRegion(packed),
    style,
  });
  const isWhole = search.run(budget.states + states) === "solved";
  const steps = search.trailTo(search.best).map((boxes) => [...boxes].filter((box) => box > 0));
  // What is left goes back one at a time, and what starts in place comes first.
  const rest = (steps.at(-1) ?? [...targets]).toSorted((a, b) =>
    Number(sources.includes(b)) - Number(sources.includes(a))
  );
  if (steps.length === 0) steps.push([...rest]);
  while (rest.pop() !== undefined) steps.push([...rest]);
  return { steps: steps.reverse(), isWhole, pushes: isWhole ? search.pushesTo(search.best) : [] };
}

/** A cell in each part of the room that the boxes leave. */
export function cellOfEachRegion(puzzle: Puzzle): number[] {
  const board = new Board(puzzle);
  board.findOtherRegions();
  return Array.from(
    { length: board.regionCount },
    (_, region) => board.regionCells[board.regionEnds[region]],
  );
}

/** Progress is the number of boxes that have left by a sink: a source that is not a target. */
function unpacking(
  { targets, sources, isEndless = false, precedence = NEAREST_FIRST, stopsAt }: Packing,
  distances: BoxDistances,
): Features {
  const sinks = sources.filter((cell) => !targets.includes(cell));
  const nearest = distances.toNearest(sinks, true);
  const pullsFrom = (index: number): number => Math.min(nearest[index], FARTHEST);
  const mayLeave = (cell: number): boolean =>
    nearest.subarray(4 * cell, 4 * cell + 4).some((pulls) => pulls < FAR);
  const wanted = isEndless ? targets.filter(mayLeave).length : sinks.length;
  const live = distances.sidesReaching(sources, true);
  // For the position last judged: 1 for each sink that can still take a box, each box's precedence,
  // and the number of boxes that have left.
  const free = new Uint8Array(live.length);
  const own = new Int32Array(targets.length);
  let gone = 0;

  return {
    pulling: true,
    stopsAt,
    allowed: () => live,
    progress: (_slot, to) => gone + free[to],
    hindrance: () => 0,
    distance: (slot, to, side) => own[slot] + (side < 0 ? 0 : pullsFrom(4 * to + side)),

    settle(board) {
      const cell = board.boxes[board.moved];
      if (sinks.includes(cell) && (isEndless || !board.boxes.includes(-cell))) {
        board.remove(board.moved);
      }
    },

    judge(board) {
      const { boxes, player, moved } = board;
      if (boxes[moved] > 0 && stopsAt?.(board, 0, boxes[moved])) return "dead";
      for (const sink of sinks) free[sink] = 1;
      gone = 0;
      boxes.forEach((box, slot) => {
        if (box > 0) own[slot] = precedence(slot, pullsFrom(distances.indexOf(box, player)));
        else {
          free[-box] = +isEndless;
          gone++;
        }
      });
      return gone >= wanted ? "solved" : "open";
    },
  };
}
