import {
  cellsWhere,
  cropped,
  explore,
  type Grid,
  isInside,
  neighboursOf,
  type Point,
  WALL,
} from "../core/grid.ts";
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

/** How a board lies on an earlier version of itself. */
interface Alignment {
  /** What to add to a place on the old board to get the same place on the new one. */
  readonly shift: Point;
  /** The places that differ, in the new board's coordinates. Some may lie on only one board. */
  readonly cells: Point[];
}

/** Past these, a board is lined up only by its corners. */
const MOST_GROWTH = 8;
const LARGEST_SHIFTED = 40_000;

/** Finds the shift at which most cells match, since rows and columns may be added on any side. */
export function lineUp(old: Grid, now: Grid): Alignment {
  const shifts = (grown: number): number[] => {
    const length = Math.abs(grown);
    if (length > MOST_GROWTH || old.cells.length > LARGEST_SHIFTED) return [0, grown];
    return [0, -1, 1, ...Array.from({ length }, (_, i) => Math.sign(grown) * (i + 1))];
  };
  let best: { shift: Point; matches: number } = { shift: { x: 0, y: 0 }, matches: -1 };
  const at = (grid: Grid, x: number, y: number): number =>
    isInside(grid, x, y) ? grid.cells[y * grid.width + x] : 0;
  for (const y of shifts(now.height - old.height)) {
    for (const x of shifts(now.width - old.width)) {
      const matches = old.cells.reduce(
        (sum, content, cell) =>
          sum + Number(content === at(now, cell % old.width + x, Math.floor(cell / old.width) + y)),
        0,
      );
      if (matches > best.matches) best = { shift: { x, y }, matches };
    }
  }
  const { shift } = best, cells: Point[] = [];
  for (let y = Math.min(0, shift.y); y < Math.max(now.height, old.height + shift.y); y++) {
    for (let x = Math.min(0, shift.x); x < Math.max(now.width, old.width + shift.x); x++) {
      if (at(now, x, y) !== at(old, x - shift.x, y - shift.y)) cells.push({ x, y });
    }
  }
  return { shift, cells };
}
