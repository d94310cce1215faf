import { cropped, explore, type Grid, neighboursOf, WALL } from "../core/grid.ts";
import { shapeOf, standardTurn } from "../core/symmetry.ts";
import type { Move } from "../formats/script/notation.ts";
import type { Analyst } from "../games/analyst.ts";
import type { Level, LevelData } from "../games/game.ts";
import { variantOf } from "./read.ts";

export function playerOf({ cells }: Grid, { underPlayer }: Analyst): number {
  return cells.findIndex((content) => underPlayer[content] !== undefined);
}

/** Not 0 for each cell that the player could get to if only walls blocked. */
export function roomMask(grid: Grid, analyst: Analyst): Uint8Array {
  return explore(grid, playerOf(grid, analyst)).arrivals;
}

/** The room's empty cells, and the walls that share a side with the room, in reading order. */
export function wallsAndFloor(grid: Grid, analyst: Analyst): { walls: number[]; floor: number[] } {
  const room = roomMask(grid, analyst);
  const walls: number[] = [];
  const floor: number[] = [];
  grid.cells.forEach((content, cell) => {
    if (room[cell] && content === analyst.floor) floor.push(cell);
    if (content === WALL && neighboursOf(grid, cell).some((next) => room[next])) walls.push(cell);
  });
  return { walls, floor };
}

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
