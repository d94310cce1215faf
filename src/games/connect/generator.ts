import type { Move } from "../../core/moves.ts";
import type { Bounds } from "../../core/numbers.ts";
import { Budget } from "../../search/budget.ts";
import type { Difficulty, LevelGenerator } from "../generator.ts";
import { gridOf } from "../position.ts";
import { ExactSolver, withinBudget } from "./exact/exact_solver.ts";
import { ScoreTable, SMALLEST_TABLE_BITS } from "./exact/score_table.ts";
import { emptyPosition, soundColumns, USUAL_SHAPE, winScore } from "./position.ts";

/** X wins in `winIn` moves against the best defence, after each side has made `rounds` moves. */
const RECIPES: Readonly<Record<Difficulty, { rounds: number; winIn: Bounds }>> = {
  easy: { rounds: 7, winIn: [2, 3] },
  medium: { rounds: 8, winIn: [4, 5] },
  hard: { rounds: 8, winIn: [6, 9] },
};

const STATES_TO_PROVE = 200_000;

/** Makes positions in which X, to move, is proved to win. */
export const generator: LevelGenerator = {
  attempt(random, difficulty) {
    const { rounds, winIn } = RECIPES[difficulty];
    const position = emptyPosition(USUAL_SHAPE);
    for (let i = 0; i < 2 * rounds; i++) position.step(random.pick(soundColumns(position)));
    if (position.isOver) return undefined;

    const [most, least] = winIn.map((moves) =>
      winScore(position, position.discs + 2 * (moves - 1))
    );
    const solver = new ExactSolver(position, new ScoreTable(SMALLEST_TABLE_BITS));
    const score = withinBudget(() =>
      solver.score(position, new Budget(STATES_TO_PROVE), least - 1, most + 1)
    );
    if (score === undefined || score < least || score > most) return undefined;
    const grid = gridOf(position);
    const solution: Move[] = [];
    for (let target = score; !position.isOver; target = -target) {
      const best = solver.moveReaching(position, target, new Budget()) ?? soundColumns(position)[0];
      solution.push(best);
      position.step(best);
    }
    return { grid, settings: [`Connect: ${position.connect}`], solution };
  },
};
