import { FLOOR } from "../../../formats/dim/cells.ts";
import type { Move } from "../../../formats/script/notation.ts";
import { isBox, LARGEST_PUSHED_GROUP, vanishAt } from "../boxes.ts";
import { furnish, type Push, type Puzzle } from "./puzzle.ts";
import { Walker } from "./walker.ts";

/**
 * Every move of some pushes, with a shortest walk to each. Returns nothing if one cannot be made.
 * `afterPush` sees the board, Dozo's cell and the number of moves so far.
 */
export function routeOf(
  puzzle: Puzzle,
  pushes: readonly Push[],
  afterPush?: (cells: Uint8Array, player: number, moves: number) => void,
): Move[] | undefined {
  const { steps, width } = puzzle.room;
  const cells = furnish(puzzle);
  const walker = new Walker(puzzle.room);
  const group = new Int32Array(LARGEST_PUSHED_GROUP);
  const moves: Move[] = [];
  let { player } = puzzle;
  for (const { box, direction } of pushes) {
    const step = steps[direction];
    walker.flood(cells, player, box - step);
    if (walker.distance(box - step) < 0 || !isBox(cells[box])) return undefined;
    let end = box;
    while (cells[end] === cells[box]) end += step;
    if (cells[end] !== FLOOR) return undefined;
    for (const move of walker.pathTo(box - step)) moves.push(move);
    moves.push(direction);
    cells[end] = cells[box];
    cells[player = box] = FLOOR;
    vanishAt(cells, width, end, group);
    afterPush?.(cells, player, moves.length);
  }
  return moves;
}
