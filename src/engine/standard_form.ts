import { cropped, type Grid, WALL } from "../core/grid.ts";
import { explore } from "../core/reach.ts";
import { shapeOf, standardTurn } from "../core/symmetry.ts";
import type { Move } from "../formats/script/notation.ts";
import type { Analyst } from "../games/analyst.ts";
import type { Level, LevelData } from "../games/game.ts";
import { playerOf, roomMask } from "./room.ts";
import { variantOf } from "./variants.ts";

/** Walls up all that is outside the room and plays no part, and crops the rest. */
function roomAlone(grid: Grid, analyst: Analyst): Grid {
  const room = roomMask(grid, analyst);
  const cells = grid.cells.map((content, cell) =>
    room[cell] || analyst.mattersOutside(content) ? content : WALL
  );
  return cropped({ ...grid, cells });
}

/**
 * The one level that stands for all turns and mirror images of this one, whatever is drawn around
 * their rooms. A search of it takes the same course for them all.
 */
export function standardForm(
  level: Level,
  analyst: Analyst,
): { level: Level; turnBack(moves: readonly Move[]): Move[] } {
  const { grid, reading } = standardTurn(roomAlone(level.grid, analyst));
  const standard = variantOf(level, grid);
  // A room can be no level by itself, as when Sokoban has a goal outside it.
  if (!standard) return { level, turnBack: (moves) => [...moves] };
  return {
    level: standard,
    turnBack: (moves) => moves.map((move) => reading.directions[move] ?? move),
  };
}

/** Text that two levels share exactly when they are duplicates. */
export function duplicateKey({ game, grid, settings }: LevelData, analyst: Analyst): string {
  const room = roomAlone(grid, analyst);
  const { cells } = room;
  const { walkable, underPlayer } = analyst;
  const player = playerOf(room, analyst);
  cells[player] = underPlayer[cells[player]];
  // No level has a control character, so those can stand for the cells that he can walk to.
  const { arrivals } = explore(room, player, (content) => walkable.includes(content));
  arrivals.forEach((isReached, cell) => {
    if (isReached) cells[cell] = walkable.indexOf(cells[cell]);
  });
  return [game.name, ...settings, shapeOf(room)].join("\n");
}
