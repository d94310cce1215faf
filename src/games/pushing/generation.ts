import {
  cellsWhere,
  cropped,
  EMPTY,
  explore,
  type Grid,
  isOnEdge,
  type Size,
  stepsFor,
  WALL,
} from "../../core/grid.ts";
import type { Metric, Move } from "../../core/moves.ts";
import { type Bounds, isWithinBounds } from "../../core/numbers.ts";
import type { Random } from "../../core/random.ts";
import { Budget } from "../../search/budget.ts";
import type { PushSearch } from "../../search/push_search.ts";
import type { Puzzle } from "../../search/puzzle.ts";
import { type Room, roomAround } from "../../search/room.ts";
import { traceMoves } from "../../search/route.ts";
import type { Difficulty, LevelGenerator } from "../generator.ts";
import type { Position } from "../position.ts";
import type { Solver } from "../solver.ts";

/** What a generated level of some difficulty must be like. */
export interface Recipe<Boxes> {
  /** The inside of the room. */
  readonly side: Bounds;
  readonly boxes: Boxes;
  readonly fewestPushes: number;
  /** The states that a breadth-first search visits: how much a player could try in vain. */
  readonly effort: Bounds;
}

/** What a game supplies for its levels to be drawn at random, and kept if they suit a recipe. */
export interface PushGame<P extends Position, Boxes> {
  readonly recipes: Readonly<Record<Difficulty, Recipe<Boxes>>>;
  readonly floor: number;
  readonly solver: Solver<P>;
  start(grid: Grid): P;
  puzzleOf(position: P): Puzzle;
  draw(random: Random, recipe: Recipe<Boxes>): Grid | undefined;
  /** A search that knows only what a player sees at once. */
  plainSearch(position: P, budget: Budget): PushSearch;
}

const STATES_TO_SCREEN = 30_000;
const STATES_TO_PROVE = 1_000_000;

export function drawnLevels<P extends Position, Boxes>(
  game: PushGame<P, Boxes>,
): LevelGenerator["attempt"] {
  const fewest = (grid: Grid, optimal: Metric, states: number): readonly Move[] | undefined => {
    const answer = game.solver.solve(game.start(grid), { optimal }, new Budget(states));
    return answer.optimal && answer.moves;
  };
  const takesEffort = (grid: Grid, [least, most]: Bounds): boolean => {
    const budget = new Budget(most < Infinity ? most + 1 : least);
    game.plainSearch(game.start(grid), budget).run();
    return isWithinBounds(budget.states, [least, most]);
  };
  return (random, difficulty) => {
    const recipe = game.recipes[difficulty];
    const [least] = recipe.effort;
    const drawn = game.draw(random, recipe);
    if (!drawn) return undefined;
    // The cheap tests come first, since most boards fail one.
    const puzzle = game.puzzleOf(game.start(drawn));
    const screened = fewest(drawn, "pushes", STATES_TO_SCREEN + 2 * least) ?? [];
    if (traceMoves(puzzle, screened).pushes.length < recipe.fewestPushes) return undefined;
    const solution = takesEffort(drawn, [least, Infinity]) &&
      fewest(drawn, "moves", STATES_TO_PROVE);
    if (!solution) return undefined;
    const grid = cropped(wallUpUnused(drawn, traceMoves(puzzle, solution).touched, game.floor));
    return takesEffort(grid, recipe.effort) ? { grid, settings: [], solution } : undefined;
  };
}

/**
 * A room with walls strewn in it, no higher than it is wide, and its floor in a random order. A
 * floor that the walls cut in parts is of no use, and so counts as none.
 */
export function randomRoom(
  random: Random,
  side: Bounds,
  wallPercent: Bounds,
  content: number,
): { grid: Grid; floor: number[] } {
  const sides = [random.between(...side) + 2, random.between(...side) + 2];
  const size = { width: Math.max(...sides), height: Math.min(...sides) };
  const grid = strewWalls(random, size, wallPercent, content);
  const floor = random.shuffled(cellsWhere(grid, (cell) => cell === content));
  const { arrivals } = explore(grid, floor[0] ?? 0);
  return { grid, floor: floor.every((cell) => arrivals[cell] !== 0) ? floor : [] };
}

function strewWalls(random: Random, size: Size, wallPercent: Bounds, content: number): Grid {
  const { width, height } = size, percent = random.between(...wallPercent);
  const cells = new Uint8Array(width * height).map((_, cell) =>
    isOnEdge(size, cell) || random.below(100) < percent ? WALL : content
  );
  return { width, height, cells };
}

/** One room that reaches all four sides of its board. A crowded or narrow one needs few walls. */
export function roomOfSize(random: Random, size: Size): Room | undefined {
  const grid = strewWalls(random, size, random.below(5) > 0 ? [20, 34] : [0, 12], EMPTY);
  const floor = cellsWhere(grid, (cell) => cell === EMPTY);
  if (floor.length === 0) return undefined;
  const room = roomAround(grid, random.pick(floor));
  return fillsItsBoard(room) ? room : undefined;
}

export function fillsItsBoard(grid: Grid): boolean {
  return cropped(grid).cells.length === grid.cells.length;
}

/**
 * Walls up the floor that is next to no cell that a solution uses, and the dead ends that it never
 * enters. Walls only take moves away, so a shortest solution stays a shortest one.
 */
export function wallUpUnused(grid: Grid, used: ReadonlySet<number>, floor: number): Grid {
  const cells = grid.cells.slice();
  const around = (cell: number): number[] =>
    Array.from(stepsFor(grid.width), (step) => cell + step);
  const isDead = (cell: number): boolean =>
    cells[cell] === floor && !used.has(cell) &&
    (!around(cell).some((next) => used.has(next)) ||
      around(cell).filter((next) => cells[next] !== WALL).length < 2);
  for (let dead; (dead = cells.findIndex((_, cell) => isDead(cell))) >= 0;) cells[dead] = WALL;
  return { ...grid, cells };
}
