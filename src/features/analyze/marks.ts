import type { Point } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import type { Analysis } from "./analysis.ts";

export type MarkKind =
  | "spareWall"
  | "spareFloor"
  | "stuck"
  | "repair"
  | "shortcut"
  | "closing"
  | "longer";

/** Of the walls that would do a job, so many are named and marked. */
export const BEST_WALLS = 3;

/** The cells that a picture of an analysis marks in one way, and its line of the legend. */
export interface Marks {
  readonly kind: MarkKind;
  readonly cells: readonly Point[];
  readonly meaning: string;
}

/** The kinds of mark that an analysis has. A later one counts for more than an earlier one. */
export function marksOf(analysis: Analysis): Marks[] {
  const { spareWalls = [], spareFloor = [], stuck = [], repairs = [], longer = [], shortcut } =
    analysis;
  const all: Marks[] = [
    {
      kind: "spareWall",
      cells: spareWalls,
      meaning: "spare wall: the fewest moves are the same without it",
    },
    {
      kind: "spareFloor",
      cells: spareFloor,
      meaning: "spare floor: the fewest moves are the same with a wall there",
    },
    {
      kind: "shortcut",
      cells: shortcut?.at ? [shortcut.at] : [],
      meaning: "where the shorter solution parts from the script",
    },
    {
      kind: "closing",
      cells: shortcut?.walls.slice(0, BEST_WALLS) ?? [],
      meaning: "a wall here closes the shortcut",
    },
    {
      kind: "longer",
      cells: longer.slice(0, BEST_WALLS),
      meaning: "a wall here makes the level longer",
    },
    { kind: "stuck", cells: stuck, meaning: "stuck, however the level is played" },
    { kind: "repair", cells: repairs, meaning: "removing this alone makes the level solvable" },
  ];
  return all.filter(({ cells }) => cells.length > 0);
}

/** Whether a level can be solved, and in how many moves, as a phrase. */
export function describeVerdict({ status, moves, pushes, optimal }: Analysis): string {
  if (status === "unsolvable") return "cannot be solved";
  if (moves === undefined) return status === "skipped" ? "not analyzed" : "not decided";
  return `solved in ${counted(moves, "move")} (${optimal ? "the fewest" : "the best found"})` +
    (pushes === undefined ? "" : ` and ${counted(pushes, "push")}`);
}

/** Whether it is proved that no solution meets the level's `Par`. */
export function isParTooLow({ par = Infinity, moves = 0, optimal }: Analysis): boolean {
  return optimal === "moves" && par < moves;
}
