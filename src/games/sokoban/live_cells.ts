import { WALL } from "../../core/grid.ts";
import { Blocks } from "../../search/blocks.ts";
import { BoxMoves } from "../../search/box_moves.ts";
import { isGoal } from "./cells.ts";

/**
 * Pulls a box away from every goal of the room that `moves.blocks` has surveyed. `moves.reached`
 * then tells from which sides of each cell a box alone could be pushed to a goal.
 */
export function pullFromGoals(moves: BoxMoves, cells: Uint8Array): Uint8Array {
  const { found, size } = moves.blocks;
  moves.begin();
  for (let i = 0; i < size; i++) if (isGoal(cells[found[i]])) moves.addAllSides(found[i]);
  moves.spread(true);
  return moves.reached;
}

/** For a box that has only walls in its way. */
export function loneBoxMoves(): BoxMoves {
  return new BoxMoves(new Blocks((content) => content !== WALL));
}
