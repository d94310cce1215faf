// Moves: their directions, what comes of one, and how long a solution is.

/** A move as a game numbers it, from 0 to 127: a direction, an action or a column. */
export type Move = number;

export const LEFT = 0;
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 3;

export type Direction = "left" | "up" | "right" | "down";
export const DIRECTIONS: readonly Direction[] = ["left", "up", "right", "down"];
/** What a step in each direction adds to a cell's column and row. */
export const DELTAS = [{ x: -1, y: 0 }, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }] as const;

export const MOVED = 0;
export const PUSHED = 1;
/** It took effect, but is not counted as a move. */
export const FREE = 2;
export const BLOCKED = 3;
/** It is an error in a script, as a move into a full column is. */
export const ILLEGAL = 4;
/** The game had already ended. */
export const OVER = 5;

/** What came of a move. From `BLOCKED` on, nothing changed and nothing was journalled. */
export type Outcome = 0 | 1 | 2 | 3 | 4 | 5;

/** How many of some steps and actions count as moves. An action, such as a save, does not. */
export function stepsIn(route: readonly Move[]): number {
  return route.filter((move) => move < DIRECTIONS.length).length;
}

/** What a solution's length is counted in. */
export type Metric = "moves" | "pushes";
export type Lengths = Readonly<Record<Metric, number>>;

/** Negative if `a` is shorter by `metric`. The other metric breaks a tie. */
export function compareLengths(a: Lengths, b: Lengths, metric: Metric): number {
  return a[metric] - b[metric] || a.moves + a.pushes - b.moves - b.pushes;
}

export const METRICS: readonly Metric[] = ["moves", "pushes"];
