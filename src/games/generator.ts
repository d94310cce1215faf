import type { Grid } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import type { Move } from "../formats/script/notation.ts";

export type Difficulty = "easy" | "medium" | "hard";
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard"];

export interface Candidate {
  readonly grid: Grid;
  /** The game's own `Key: value` lines. */
  readonly settings: readonly string[];
  /** A win that is proved to be the quickest: in a duel, with the best defence in between. */
  readonly solution: readonly Move[];
}

export interface LevelGenerator {
  /** One try, which usually fails. It counts states, never time, to be the same everywhere. */
  attempt(random: Random, difficulty: Difficulty): Candidate | undefined;
}
