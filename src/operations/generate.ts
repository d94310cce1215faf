import { Findings } from "../core/finding.ts";
import { type Grid, rowsOf } from "../core/grid.ts";
import { Random } from "../core/random.ts";
import { type Game, isPuzzle } from "../games/game.ts";
import type { Difficulty, LevelGenerator } from "../games/generator.ts";
import { GAMES } from "../games/registry.ts";
import { printLevel, transcribe } from "./print.ts";
import { readLevel } from "./read_level.ts";
import { printSolution } from "./solve/write_solution.ts";

/** What to make. The same order gives the same level on every machine. */
export interface LevelOrder {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly title: string;
}

export interface GeneratedLevel {
  readonly text: string;
  /** For a puzzle: its par, and a script that solves it in so many moves. */
  readonly par?: number;
  readonly script?: string;
  /** How many moves the win takes. */
  readonly length: number;
  /** The same for a board and for its turns and mirror images. */
  readonly shape: string;
}

/** The games that can be generated. */
export const GENERATED_GAMES: readonly Game[] = GAMES.filter(({ parts }) => parts.generator);

/** @throws {TypeError} for a game that is not one of `GENERATED_GAMES`. */
export async function loadGenerator(game: Game): Promise<(order: LevelOrder) => GeneratedLevel> {
  const part = await game.parts.generator?.();
  if (!part) throw new TypeError(`${game.title} has no generator`);
  return (order) => generateLevel(game, part.generator, order);
}

/** Tries until it has a level with no finding at all, whose solution replays. */
export function generateLevel(
  game: Game,
  generator: LevelGenerator,
  order: LevelOrder,
): GeneratedLevel {
  const random = new Random(game.name, order.difficulty, order.seed);
  for (;;) {
    const candidate = generator.attempt(random, order.difficulty);
    if (!candidate) continue;
    const draft = { ...candidate, game, title: order.title, par: undefined };
    const findings = new Findings();
    const level = readLevel(printLevel(draft), findings).file?.level;
    if (!level || findings.list().length > 0) continue;

    const shape = shapeOf(level.grid);
    if (!isPuzzle(game)) {
      return { text: printLevel(level), length: candidate.solution.length, shape };
    }
    const played = transcribe(level, candidate.solution);
    if (played?.status !== "solved") {
      throw new Error("a generated level's solution does not replay");
    }
    const par = played.moves;
    return {
      text: printLevel({ ...level, par }),
      par,
      length: par,
      script: printSolution(level, played, {}),
      shape,
    };
  }
}

function shapeOf(grid: Grid): string {
  const rows = rowsOf(grid).map((row) => [...row]);
  const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
  return [rows, columns]
    .flatMap((board) => [board, board.toReversed()])
    .flatMap((board) => [board, board.map((row) => row.toReversed())])
    .map((board) => board.map((row) => row.join("")).join("/"))
    .sort()[0];
}
