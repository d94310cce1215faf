import { type Grid, WALL } from "../../core/grid.ts";
import type { Random } from "../../core/random.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { Budget } from "../../search/budget.ts";
import type { Difficulty, LevelGenerator } from "../generator.ts";
import { explore } from "../reach.ts";
import { BLUE, RED } from "./boxes.ts";
import { withoutDeadSpace } from "./dead_space.ts";
import { DozoPosition } from "./position.ts";
import { countingBound } from "./search/lower_bound.ts";
import { PushSearch } from "./search/push_search.ts";
import { puzzleOf } from "./search/puzzle.ts";
import { solver } from "./solver.ts";

type Range = readonly [least: number, most: number];

interface Recipe {
  /** The inside of the room. */
  readonly side: Range;
  readonly boxes: readonly (readonly [reds: number, blues: number])[];
  readonly fewestPushes: number;
  /**
   * The states that a breadth-first search visits: how much a player could try before the answer.
   */
  readonly effort: Range;
}

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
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

const WALL_PERCENT: Range = [12, 24];
const STATES_TO_SCREEN = 30_000;
const STATES_TO_PROVE = 800_000;

export const generator: LevelGenerator = {
  attempt(random, difficulty) {
    const recipe = RECIPES[difficulty];
    const drawn = drawBoard(random, recipe);
    if (!drawn) return undefined;
    const start = new DozoPosition(drawn);
    // The cheap tests come first, since most boards fail one.
    const screened = start.cleared === 0 &&
      solver.solve(
        start,
        { optimal: "pushes" },
        new Budget(STATES_TO_SCREEN + 2 * recipe.effort[0]),
      );
    if (!screened || screened.status !== "solved" || !screened.moves) return undefined;
    for (const move of screened.moves) start.step(move);
    if (start.pushes < recipe.fewestPushes || !fitsEffort(drawn, [recipe.effort[0], Infinity])) {
      return undefined;
    }

    const proof = solver.solve(
      new DozoPosition(drawn),
      { optimal: "moves" },
      new Budget(STATES_TO_PROVE),
    );
    if (proof.status !== "solved" || !proof.moves) return undefined;
    const grid = withoutDeadSpace(drawn, proof.moves);
    return fitsEffort(grid, recipe.effort)
      ? { grid, settings: [], solution: proof.moves }
      : undefined;
  },
};

function drawBoard(random: Random, { side, boxes }: Recipe): Grid | undefined {
  const [width, height] = [random.between(...side) + 2, random.between(...side) + 2].sort((a, b) =>
    b - a
  );
  const cells = new Uint8Array(width * height).fill(WALL);
  const wallPercent = random.between(...WALL_PERCENT);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      if (random.below(100) >= wallPercent) cells[y * width + x] = FLOOR;
    }
  }
  const grid = { width, height, cells };
  const floor = random.shuffled([...cells.keys()].filter((cell) => cells[cell] === FLOOR));
  const [reds, blues] = random.pick(boxes);
  if (floor.length < 2 * (reds + blues)) return undefined;
  const { arrivals } = explore(grid, floor[0]);
  if (floor.some((cell) => arrivals[cell] === 0)) return undefined;
  floor.slice(0, 1 + reds + blues).forEach((cell, i) =>
    cells[cell] = i === 0 ? PLAYER : i <= reds ? RED : BLUE
  );
  return grid;
}

function fitsEffort(grid: Grid, [least, most]: Range): boolean {
  const budget = new Budget(most < Infinity ? most + 1 : least);
  const strategy = { red: countingBound(RED), blue: countingBound(BLUE), walkCost: 0 } as const;
  new PushSearch(puzzleOf(new DozoPosition(grid)), strategy, budget).run();
  return budget.states >= least && budget.states <= most;
}
