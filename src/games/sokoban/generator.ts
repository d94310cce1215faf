import { EMPTY, type Grid } from "../../core/grid.ts";
import type { Bounds } from "../../core/numbers.ts";
import type { Random } from "../../core/random.ts";
import { type Heuristic, PushSearch } from "../../search/push_search.ts";
import { FAR, pushDistances } from "../../search/room.ts";
import type { Builder, Difficulty, LevelGenerator } from "../generator.ts";
import { BackwardPlay, HAULS_PER_BOX } from "../pushing/backward_play.ts";
import { drawnLevels, randomRoom, type Recipe, roomOfSize } from "../pushing/generation.ts";
import { BOX, GOAL, holding, OPEN, PUSHER } from "./cells.ts";
import { SokobanPosition } from "./position.ts";
import { offGoals } from "./search/lower_bound.ts";
import { puzzleOf, SOKOBAN_BOXES, strategyWith, Warehouse } from "./search/warehouse.ts";
import { solver } from "./solver.ts";

/** Goals that lie together must be filled in the right order. */
const LARGEST_CLUSTER = { easy: 2, medium: 4, hard: 7 } as const;

/** Puts every box on a goal, and pulls them off. */
const builder: Builder = {
  fewestBoxes: 1,

  attempt(random, wanted, difficulty) {
    const room = roomOfSize(random, wanted);
    if (!room || room.floorCount <= wanted.boxes) return undefined;
    const play = new BackwardPlay(SOKOBAN_BOXES, room, random);
    const goals: number[] = [];
    while (goals.length < wanted.boxes) {
      const size = random.between(1, LARGEST_CLUSTER[difficulty]);
      const cluster = play.freeCluster(Math.min(size, wanted.boxes - goals.length));
      play.place(cluster, BOX);
      goals.push(...cluster);
    }
    play.scatter(wanted.boxes * HAULS_PER_BOX[difficulty]);
    const { grid, player, solution, unmoved } = play.finish();
    // A box that never moves is only a wall.
    if (4 * unmoved > wanted.boxes) return undefined;
    const cells = grid.cells.map((content) => content === EMPTY ? OPEN : content);
    cells[player] = PUSHER;
    for (const goal of goals) cells[goal] = holding(GOAL, cells[goal]);
    return { grid: { ...grid, cells }, solution };
  },
};

const RECIPES: Readonly<Record<Difficulty, Recipe<Bounds>>> = {
  easy: { side: [4, 5], boxes: [2, 2], fewestPushes: 5, effort: [60, 600] },
  medium: { side: [5, 6], boxes: [3, 3], fewestPushes: 11, effort: [2_000, 15_000] },
  hard: { side: [6, 7], boxes: [4, 5], fewestPushes: 20, effort: [50_000, Infinity] },
};
const WALL_PERCENT: Bounds = [16, 28];

export const generator: LevelGenerator = {
  builder,
  attempt: drawnLevels({
    recipes: RECIPES,
    floor: OPEN,
    solver,
    start: (grid) => new SokobanPosition(grid),
    puzzleOf,
    draw: drawBoard,
    plainSearch(position, budget) {
      const warehouse = new Warehouse(position, budget);
      const { estimate } = offGoals(warehouse);
      // It knows only the dead cells, and whether any box is off its goal.
      const heuristic: Heuristic = {
        deadCells: warehouse.deadCells,
        estimate: (...boxes) => Math.sign(estimate(...boxes)),
      };
      return new PushSearch(warehouse.puzzle, strategyWith(heuristic), budget);
    },
  }),
};

function drawBoard(random: Random, { side, boxes }: Recipe<Bounds>): Grid | undefined {
  const { grid, floor } = randomRoom(random, side, WALL_PERCENT, OPEN);
  const count = random.between(...boxes);
  if (floor.length < 4 * count) return undefined;
  const [player, ...rest] = floor;
  const goals = rest.splice(0, count);
  const nearest = pushDistances(grid, goals, true);
  const starts = rest.filter((cell) => nearest[cell] !== FAR).slice(0, count);
  grid.cells[player] = PUSHER;
  for (const goal of goals) grid.cells[goal] = GOAL;
  for (const start of starts) grid.cells[start] = BOX;
  return starts.length === count ? grid : undefined;
}
