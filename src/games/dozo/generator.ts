import { type Grid, withCells } from "../../core/grid.ts";
import type { Bounds } from "../../core/numbers.ts";
import type { Random } from "../../core/random.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { PushSearch } from "../../search/push_search.ts";
import type { Builder, Difficulty, LevelGenerator } from "../generator.ts";
import { BackwardPlay, HAULS_PER_BOX } from "../pushing/backward_play.ts";
import { drawnLevels, randomRoom, type Recipe, roomOfSize } from "../pushing/generation.ts";
import { BLUE, DozoPosition, RED, vanishingSize } from "./position.ts";
import { countingBound } from "./search/lower_bound.ts";
import { DOZO_BOXES, puzzleOf } from "./search/puzzle.ts";
import { solver } from "./solver.ts";

const PLACES_TO_TRY = 40;
const LARGEST_BUILT_GROUP = 5;

/** Plays backwards from an empty room, putting back one group after another and scattering it. */
const builder: Builder = {
  fewestBoxes: vanishingSize(RED),

  attempt(random, wanted, difficulty) {
    const room = roomOfSize(random, wanted);
    if (!room) return undefined;
    const play = new BackwardPlay(DOZO_BOXES, room, random);
    for (let left = wanted.boxes; left > 0;) {
      const size = groupSize(random, left);
      const colour = size < vanishingSize(BLUE) || random.below(4) === 0 ? RED : BLUE;
      for (let tries = 1;; tries++) {
        const group = play.freeCluster(size);
        if (group.length === size && play.bringBack(group, colour)) break;
        if (tries === PLACES_TO_TRY) return undefined;
      }
      play.scatter(size * HAULS_PER_BOX[difficulty]);
      left -= size;
    }
    const { grid, player, solution } = play.finish();
    return { grid: withCells(grid, [player], PLAYER), solution };
  },
};

/** A group size that uses up the `left` boxes, or leaves enough for another group. */
function groupSize(random: Random, left: number): number {
  const least = vanishingSize(RED);
  const sizes = [least, least, least + 1, least + 1, LARGEST_BUILT_GROUP];
  return random.pick(sizes.filter((size) => size === left || left - size >= least));
}

type BoxCounts = readonly (readonly [reds: number, blues: number])[];

const RECIPES: Readonly<Record<Difficulty, Recipe<BoxCounts>>> = {
  easy: {
    side: [4, 5],
    boxes: [[3, 0], [0, 4], [4, 0], [3, 4]],
    fewestPushes: 3,
    effort: [40, 1_500],
  },
  medium: {
    side: [5, 6],
    boxes: [[3, 4], [3, 4], [6, 0], [5, 0], [0, 5], [4, 4]],
    fewestPushes: 7,
    effort: [4_000, 50_000],
  },
  hard: {
    side: [6, 7],
    boxes: [[3, 4], [6, 4], [3, 5], [4, 4], [0, 8], [7, 0]],
    fewestPushes: 12,
    effort: [150_000, Infinity],
  },
};

const WALL_PERCENT: Bounds = [12, 24];

export const generator: LevelGenerator = {
  builder,
  attempt: drawnLevels({
    recipes: RECIPES,
    floor: FLOOR,
    solver,
    start: (grid) => new DozoPosition(grid),
    puzzleOf,
    draw: drawBoard,
    plainSearch(position, budget) {
      const heuristics = [countingBound(RED), countingBound(BLUE)] as const;
      return new PushSearch(puzzleOf(position), { heuristics, walkCost: 0 }, budget);
    },
  }),
};

function drawBoard(random: Random, { side, boxes }: Recipe<BoxCounts>): Grid | undefined {
  const { grid, floor } = randomRoom(random, side, WALL_PERCENT, FLOOR);
  const [reds, blues] = random.pick(boxes);
  if (floor.length < 2 * (reds + blues)) return undefined;
  floor.slice(0, 1 + reds + blues).forEach((cell, i) =>
    grid.cells[cell] = i === 0 ? PLAYER : i <= reds ? RED : BLUE
  );
  return new DozoPosition(grid).cleared === 0 ? grid : undefined;
}
