import { DOWN, isInside, LEFT, pointAt, RIGHT, UP, WALL } from "../../core/grid.ts";
import { PLAYER } from "../../formats/dim/cells.ts";
import { LETTERS } from "../../formats/script/notation.ts";
import type { CoinsPosition } from "./position.ts";

/**
 * The `wasd` path to a cell: across and then down or up, or else the other way round, or else "".
 */
export function suggestMove(position: CoinsPosition, x: number, y: number): string {
  if (!isInside(position, x, y)) return "";
  const from = pointAt(position.player, position.width);
  const across: number[] = Array(Math.abs(x - from.x)).fill(x < from.x ? LEFT : RIGHT);
  const along: number[] = Array(Math.abs(y - from.y)).fill(y < from.y ? UP : DOWN);
  const isClear = (moves: readonly number[]): boolean => {
    let cell = position.player;
    return moves.every((move) => (cell = position.neighbour(cell, move)) >= 0);
  };
  const path = [[...across, ...along], [...along, ...across]].find(isClear) ?? [];
  return path.map((move) => LETTERS.wasd[move]).join("");
}

export function whyNoPath(position: CoinsPosition, x: number, y: number): string {
  if (!isInside(position, x, y)) return `(${x}, ${y}) is off the board`;
  if (position.cell(x, y) === PLAYER) return "the player is already there";
  return position.cell(x, y) === WALL ? "that cell is a wall" : "walls block both ways of two legs";
}
