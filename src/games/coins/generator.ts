import { type Size, WALL } from "../../core/grid.ts";
import { type Bounds, isWithinBounds } from "../../core/numbers.ts";
import { FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { Budget } from "../../search/budget.ts";
import type { Difficulty, LevelGenerator } from "../generator.ts";
import { rate } from "./analyst.ts";
import { CoinsPosition } from "./position.ts";
import { solve } from "./solver.ts";
import { accessOf } from "./sweeps.ts";

interface Recipe extends Size {
  readonly coins: number;
  readonly walledIn: number;
  /** The fewest sweeps that the shortest route may have. */
  readonly sweeps: number;
  /** How much shorter it must be than a route that always heads for the nearest coin. */
  readonly movesSaved: Bounds;
}

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: { width: 7, height: 5, coins: 4, walledIn: 0, sweeps: 1, movesSaved: [0, 1] },
  medium: { width: 9, height: 7, coins: 7, walledIn: 1, sweeps: 2, movesSaved: [2, 6] },
  hard: { width: 10, height: 10, coins: 11, walledIn: 2, sweeps: 4, movesSaved: [7, Infinity] },
};

const WALL_PERCENT = 20;
const STATES_TO_PROVE = 2_000_000;

export const generator: LevelGenerator = {
  attempt(random, difficulty) {
    const { width, height, coins, walledIn, sweeps, movesSaved } = RECIPES[difficulty];
    const cells = new Uint8Array(width * height).map(() =>
      random.below(100) < WALL_PERCENT ? WALL : FLOOR
    );
    const grid = { width, height, cells };
    const [player, ...spots] = random.shuffled([...cells.keys()]).slice(0, 1 + coins);
    const start = (): CoinsPosition => new CoinsPosition(grid, player, (symbol) => symbol - 0x30);
    for (const coin of spots.slice(0, walledIn)) {
      for (let move = 0; move < 4; move++) {
        const next = start().neighbour(coin, move);
        if (next >= 0) cells[next] = WALL;
      }
    }
    for (const coin of spots) cells[coin] = 0x30 + random.between(1, 9);
    cells[player] = PLAYER;

    const access = accessOf(start());
    if (access.lost.length > 0 || access.sweptFrom.size < walledIn) return undefined;
    // Floor that cannot be walked to is dead space.
    cells.forEach((content, cell) =>
      cells[cell] = content === FLOOR && !access.walkable[cell] ? WALL : content
    );

    const { status, moves } = solve(start(), { optimal: "moves" }, new Budget(STATES_TO_PROVE));
    if (status !== "solved" || !moves) return undefined;
    const { measures } = rate(start(), moves);
    const fits = measures.sweeps >= sweeps && isWithinBounds(measures.movesSaved, movesSaved);
    return fits ? { grid, settings: [], solution: moves } : undefined;
  },
};
