import { cellsWhere, cropped, explore, type Grid, neighboursOf, WALL } from "../core/grid.ts";
import type { Move } from "../core/moves.ts";
import { fingerprint } from "../core/random.ts";
import { shapeOf, standardTurn } from "../core/symmetry.ts";
import type { Level, LevelData, RoomCells } from "../games/game.ts";
import { printLevel, variantOf } from "./level_text.ts";

// When two levels are the same. There are three grains, each coarser than the last: `puzzleId`,
// `shapeKey` and `duplicateKey`.

/** The very same board, whatever its title, par or notes. Saves are stored under this name. */
export function puzzleId(level: LevelData): string {
  return fingerprint(
    printLevel({ ...level, title: undefined, par: undefined, pushPar: undefined }),
  );
}

/** The same up to turns, mirror images, and what is drawn outside the room. */
export function shapeKey({ game, grid, settings }: LevelData): string {
  const shape = shapeOf(game.room ? roomAlone(grid, game.room) : grid);
  return [game.name, ...settings, shape].join("\n");
}

/** As `shapeKey`, with the player anywhere that he can walk. Such levels are duplicates. */
export function duplicateKey(level: LevelData): string {
  const { game: { name, room }, settings } = level;
  if (!room) return shapeKey(level);
  const grid = roomAlone(level.grid, room);
  const { cells } = grid;
  const player = playerOf(grid, room);
  cells[player] = room.underPlayer[cells[player]];
  // No level has a control character, so those can stand for the cells that he can walk to.
  const { arrivals } = explore(grid, player, (content) => room.walkable.includes(content));
  arrivals.forEach((isReached, cell) => {
    if (isReached) cells[cell] = room.walkable.indexOf(cells[cell]);
  });
  return [name, ...settings, shapeOf(grid)].join("\n");
}

function playerOf({ cells }: Grid, { underPlayer }: RoomCells): number {
  return cells.findIndex((content) => underPlayer[content] !== undefined);
}

/** Not 0 for each cell that the player could get to if only walls blocked. */
function roomMask(grid: Grid, room: RoomCells): Uint8Array {
  return explore(grid, playerOf(grid, room)).arrivals;
}

/** The room's empty cells, and the walls that share a side with the room, in reading order. */
export function wallsAndFloor(grid: Grid, room: RoomCells): { walls: number[]; floor: number[] } {
  const mask = roomMask(grid, room);
  const touchesRoom = (cell: number): boolean => neighboursOf(grid, cell).some((one) => mask[one]);
  return {
    walls: cellsWhere(grid, (content, cell) => content === WALL && touchesRoom(cell)),
    floor: cellsWhere(grid, (content, cell) => content === room.floor && mask[cell] > 0),
  };
}

/** Walls up all that is outside the room and plays no part, and crops the rest. */
function roomAlone(grid: Grid, room: RoomCells): Grid {
  const mask = roomMask(grid, room);
  const cells = grid.cells.map((content, cell) =>
    mask[cell] || room.mattersOutside(content) ? content : WALL
  );
  return cropped({ ...grid, cells });
}

/**
 * The canonical form of a level: the same for all its turns and mirror images, whatever is drawn
 * around the room, so that a search takes the same course for them all. `turnBack` turns moves on
 * the canonical level into moves on this one.
 */
export function standardForm(
  level: Level,
  room: RoomCells,
): { level: Level; turnBack(moves: readonly Move[]): Move[] } {
  const { grid, reading } = standardTurn(roomAlone(level.grid, room));
  const standard = variantOf(level, grid);
  // The room alone may not be a valid level, as when Sokoban has a goal outside it.
  if (!standard) return { level, turnBack: (moves) => [...moves] };
  return {
    level: standard,
    turnBack: (moves) => moves.map((move) => reading.directions[move] ?? move),
  };
}
