import type { Point } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import type { Analysis } from "./analysis.ts";

/** Each kind of mark, with its line of the legend. */
const MEANINGS = {
  spareWall: "spare wall: the fewest moves are the same without it",
  spareFloor: "spare floor: the fewest moves are the same with a wall there",
  shortcut: "where the shorter solution parts from the script",
  closing: "a wall here closes the shortcut",
  longer: "a wall here makes the level longer",
  stuck: "stuck, however the level is played",
  repair: "removing this alone makes the level solvable",
};

export type MarkKind = keyof typeof MEANINGS;

/** Of the walls that close a shortcut or make a level longer, this many are named and marked. */
export const BEST_WALLS = 3;

/** The cells that a picture of an analysis marks in one way, and its line of the legend. */
export interface Marks {
  readonly kind: MarkKind;
  readonly cells: readonly Point[];
  readonly meaning: string;
}

/** The marks that an analysis has, in the order in which to draw them. */
export function marksOf(analysis: Analysis): Marks[] {
  const { spareWalls, spareFloor, stuck, repairs, longer, shortcut } = analysis;
  const marks = (kind: MarkKind, cells: readonly Point[] = []): Marks[] =>
    cells.length > 0 ? [{ kind, cells, meaning: MEANINGS[kind] }] : [];
  return [
    ...marks("spareWall", spareWalls),
    ...marks("spareFloor", spareFloor),
    ...marks("shortcut", shortcut?.at ? [shortcut.at] : []),
    ...marks("closing", shortcut?.walls.slice(0, BEST_WALLS)),
    ...marks("longer", longer?.slice(0, BEST_WALLS)),
    ...marks("stuck", stuck),
    ...marks("repair", repairs),
  ];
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
