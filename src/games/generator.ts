import type { Grid, Size } from "../core/grid.ts";
import type { Move } from "../core/moves.ts";
import type { Random } from "../core/random.ts";

export type Difficulty = "easy" | "medium" | "hard";
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

export interface Candidate {
  readonly grid: Grid;
  /** The game's own `Key: value` lines. */
  readonly settings: readonly string[];
  /** A solution that is proved the shortest. In a game for two, it has the best replies too. */
  readonly solution: readonly Move[];
}

/** The size of a board, walls included, and its number of boxes. */
export interface Specification extends Size {
  readonly boxes: number;
}

/** Makes boards of a given size and number of boxes, by playing backwards from a solved one. */
export interface Builder {
  readonly fewestBoxes: number;
  /** One try. Its solution may be far from the shortest. */
  attempt(
    random: Random,
    wanted: Specification,
    difficulty: Difficulty,
  ): Omit<Candidate, "settings"> | undefined;
}

export interface LevelGenerator {
  readonly builder?: Builder;
  /** One try, which usually fails. It counts states, never time, to be the same everywhere. */
  attempt(random: Random, difficulty: Difficulty): Candidate | undefined;
}
