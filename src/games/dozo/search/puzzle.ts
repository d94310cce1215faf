import { stepsFor, WALL } from "../../../core/grid.ts";
import { FLOOR } from "../../../formats/dim/cells.ts";
import { explore } from "../../reach.ts";
import { BLUE, RED } from "../boxes.ts";
import type { DozoPosition } from "../position.ts";

/** The part of a board that Dozo can get to, without its boxes. */
export interface Room {
  readonly width: number;
  /** Only `FLOOR` and `WALL`. */
  readonly cells: Uint8Array;
  readonly steps: Int32Array;
  readonly floorCount: number;
}

/** Where a search starts. */
export interface Puzzle {
  readonly room: Room;
  readonly player: number;
  readonly reds: readonly number[];
  readonly blues: readonly number[];
}

/** A push of the box at `box`, and of any in line behind it. */
export interface Push {
  readonly box: number;
  readonly direction: number;
}

/** Boxes that are walled off from Dozo are left out: nothing can ever touch them. */
export function puzzleOf(position: DozoPosition): Puzzle {
  const { width, player } = position;
  const { arrivals } = explore(position, player);
  const cells = new Uint8Array(position.cells.length).fill(WALL);
  const reds: number[] = [];
  const blues: number[] = [];
  let floorCount = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (arrivals[cell] === 0) continue;
    cells[cell] = FLOOR;
    floorCount++;
    if (position.cells[cell] === RED) reds.push(cell);
    if (position.cells[cell] === BLUE) blues.push(cell);
  }
  return { room: { width, cells, steps: stepsFor(width), floorCount }, player, reds, blues };
}

/** The room with the boxes in it. */
export function furnish({ room, reds, blues }: Puzzle): Uint8Array {
  const cells = room.cells.slice();
  for (const cell of reds) cells[cell] = RED;
  for (const cell of blues) cells[cell] = BLUE;
  return cells;
}

export const FAR = 0x7fff;

/**
 * The fewest pushes that bring a box from one of `starts` to each cell, with no other box about.
 * Whatever else is on the board, a box moves only where the cells before and behind it are no
 * walls, so it never gets to a cell that is `FAR`.
 */
export function pushDistances({ cells, steps }: Room, starts: readonly number[]): Int16Array {
  const distances = new Int16Array(cells.length).fill(FAR);
  const queue = [...starts];
  for (const start of starts) distances[start] = 0;
  for (const cell of queue) {
    for (const step of steps) {
      if (cells[cell + step] === WALL || cells[cell - step] === WALL) continue;
      if (distances[cell + step] !== FAR) continue;
      distances[cell + step] = Math.min(distances[cell] + 1, FAR - 1);
      queue.push(cell + step);
    }
  }
  return distances;
}

/**
 * Every set of `size` cells that are joined by their sides and that `allows` accepts, each sorted.
 */
export function placements(
  room: Room,
  size: number,
  allows: (cell: number) => boolean,
): number[][] {
  const found: number[][] = [];
  // Each set grows from its first cell. A cell that has been tried is not offered again.
  const grow = (group: number[], offered: number[], tried: number[]): void => {
    if (group.length === size) return void found.push(group.toSorted((a, b) => a - b));
    offered.forEach((cell, i) => {
      const fresh = Array.from(room.steps, (step) => cell + step)
        .filter((next) => next > (group[0] ?? cell) && allows(next) && !tried.includes(next));
      grow([...group, cell], [...offered.slice(i + 1), ...fresh], [...tried, ...fresh]);
    });
  };
  for (let cell = 0; cell < room.cells.length; cell++) if (allows(cell)) grow([], [cell], [cell]);
  return found;
}
