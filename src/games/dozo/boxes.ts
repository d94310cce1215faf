import { type Grid, neighboursOf } from "../../core/grid.ts";
import { FLOOR } from "../../formats/dim/cells.ts";

export const RED = 0x52; // R
export const BLUE = 0x42; // B
export const COLOURS: readonly number[] = [RED, BLUE];

export function isBox(cell: number): boolean {
  return cell === RED || cell === BLUE;
}

/** The size at which a group of this colour vanishes. */
export function vanishingSize(colour: number): number {
  return colour === RED ? 3 : 4;
}

export function colourName(colour: number): string {
  return colour === RED ? "red" : "blue";
}

/** Whether this many boxes of a colour are too few ever to vanish. */
export function isStranded(colour: number, count: number): boolean {
  return count > 0 && count < vanishingSize(colour);
}

/**
 * Moves the group at `start` from the board into `group`, and returns its size. If it is too small
 * to vanish, puts it back and returns 0. No box of the group may be on the board's edge.
 */
export function vanishAt(
  cells: Uint8Array,
  width: number,
  start: number,
  group: Int32Array,
): number {
  const colour = cells[start];
  let size = 1;
  group[0] = start;
  cells[start] = FLOOR;
  for (let i = 0; i < size; i++) {
    const cell = group[i];
    if (cells[cell - 1] === colour) cells[group[size++] = cell - 1] = FLOOR;
    if (cells[cell + 1] === colour) cells[group[size++] = cell + 1] = FLOOR;
    if (cells[cell - width] === colour) cells[group[size++] = cell - width] = FLOOR;
    if (cells[cell + width] === colour) cells[group[size++] = cell + width] = FLOOR;
  }
  if (size >= vanishingSize(colour)) return size;
  for (let i = 0; i < size; i++) cells[group[i]] = colour;
  return 0;
}

/** A pushed line of 3 has 8 neighbours, each of which may start a group of 3. */
export const LARGEST_PUSHED_GROUP = 3 + 8 * 3;

/** Clears the groups of a board as it was drawn, which can be of any size and touch its edge. */
export function clearInitialGroups(
  grid: Grid,
  onGroup: (first: number, colour: number, size: number) => void,
): void {
  const { width, cells } = grid;
  for (let first = 0; first < cells.length; first++) {
    const colour = cells[first];
    if (!isBox(colour)) continue;
    // A group's first cell in reading order has a neighbour to its right or below it.
    if (cells[first + 1] !== colour && cells[first + width] !== colour) continue;
    const group = [first];
    cells[first] = FLOOR;
    for (const cell of group) {
      for (const next of neighboursOf(grid, cell)) {
        if (cells[next] === colour) cells[group[group.length] = next] = FLOOR;
      }
    }
    if (group.length >= vanishingSize(colour)) onGroup(first, colour, group.length);
    else for (const cell of group) cells[cell] = colour;
  }
}

const SCRATCH = new Int32Array(LARGEST_PUSHED_GROUP);

/** Whether a box of a colour would vanish on a cell. The board is left as it is. */
export function completesGroup(
  cells: Uint8Array,
  width: number,
  cell: number,
  colour: number,
): boolean {
  if (
    cells[cell - 1] !== colour && cells[cell + 1] !== colour && cells[cell - width] !== colour &&
    cells[cell + width] !== colour
  ) return false;
  const content = cells[cell];
  cells[cell] = colour;
  const size = vanishAt(cells, width, cell, SCRATCH);
  for (let i = 0; i < size; i++) cells[SCRATCH[i]] = colour;
  cells[cell] = content;
  return size > 0;
}
