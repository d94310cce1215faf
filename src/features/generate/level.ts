import type { Move } from "../../core/moves.ts";
import { type Bounds, isWithinBounds } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { duplicateKey } from "../../engine/identity.ts";
import { type LevelRecord, levelRecord } from "../../engine/level_record.ts";
import { printLevel } from "../../engine/level_text.ts";
import { printSolution, transcribe } from "../../engine/moves.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import type { Difficulty, Specification } from "../../games/generator.ts";
import { GENERATORS } from "../../games/generators.ts";
import { DEFAULT_GAME, gameNamed } from "../../games/registry.ts";
import { ANALYSTS, SOLVERS } from "../../games/solvers.ts";
import type { Budget } from "../../search/budget.ts";
import { buildToOrder, cleanLevel } from "./to_order.ts";

/** What to make. The same order gives the same level on every machine. */
export interface LevelOrder {
  readonly game: string;
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly title: string;
  readonly specification?: Specification;
  /** The least and the most that its fewest moves may be. */
  readonly par?: Bounds;
}

export interface GeneratedLevel {
  readonly text: string;
  /** For a puzzle: its par, if the fewest moves are proved, and a script that solves it. */
  readonly par?: number;
  readonly script?: string;
  readonly record: LevelRecord;
  /** How many moves the win takes. */
  readonly length: number;
  /** What duplicates share. */
  readonly shape: string;
}

/** Tries until it has a level with no finding at all, of the size that suits the difficulty. */
export function generateLevel(order: LevelOrder): GeneratedLevel {
  const game = gameNamed(order.game) ?? DEFAULT_GAME;
  const random = randomFor(order);
  for (;;) {
    const candidate = GENERATORS[game.name].attempt(random, order.difficulty);
    const level = candidate && cleanLevel({ ...candidate, game });
    if (level) return finished({ ...level, title: order.title }, candidate.solution, true);
  }
}

/** If this many levels in a row miss an order's par, the difficulty does not suit that par. */
const MOST_MISSES = 300;

/** Returns `undefined` if the order cannot be met, or the budget ends. */
export function fillOrder(order: LevelOrder, budget: Budget): GeneratedLevel | undefined {
  const { difficulty, specification, title, par } = order;
  if (!specification) {
    for (let misses = 0; misses < MOST_MISSES && budget.mayGoOn(); misses++) {
      const seed = misses > 0 ? `${order.seed}/${misses}` : order.seed;
      const made = generateLevel({ ...order, seed });
      if (!par || isWithinBounds(made.length, par)) return made;
    }
    return undefined;
  }
  const game = gameNamed(order.game) ?? DEFAULT_GAME;
  const { builder } = GENERATORS[game.name];
  const [solver, analyst] = [SOLVERS[game.name], ANALYSTS[game.name]];
  if (!builder || !solver || !analyst) throw new TypeError(`${game.title} has no builder`);
  const tools = { game, builder, solver, analyst };
  const random = randomFor(order);
  const built = buildToOrder(tools, { ...specification, par }, difficulty, random, budget);
  return built && finished({ ...built.level, title }, built.moves, built.isFewest);
}

function randomFor({ game, difficulty, seed }: LevelOrder): Random {
  return new Random(game, difficulty, seed);
}

function finished(level: Level, solution: readonly Move[], isFewest: boolean): GeneratedLevel {
  const shape = duplicateKey(level);
  if (!isPuzzle(level.game)) {
    return { text: printLevel(level), record: levelRecord(level), length: solution.length, shape };
  }
  const played = transcribe(level, solution);
  if (played?.status !== "solved") throw new Error("a generated level's solution does not replay");
  const par = isFewest ? played.moves : undefined;
  const script = printSolution(level, played, {});
  const record = levelRecord({ ...level, par }, played.text);
  return { text: printLevel({ ...level, par }), record, par, length: played.moves, script, shape };
}
