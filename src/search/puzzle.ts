// A level as the searches see it: a room, the boxes in it, and the rules by which they move.

import { EMPTY } from "../core/grid.ts";
import type { Room } from "./room.ts";

/** How a game's boxes behave. */
export interface BoxRules {
  /** The cell that stands for each of the two kinds of box. A game may use only the first. */
  readonly kinds: readonly [number, number];
  /** Whether a push moves a whole line of one kind. */
  readonly pushesLines: boolean;
  /** Moves the boxes that vanish now that one has come to `cell` into `group`, and counts them. */
  vanish(cells: Uint8Array, width: number, cell: number, group: Int32Array): number;
}

/** No push of any game makes more boxes vanish. */
export const LARGEST_GROUP = 32;

/** Where a search starts. */
export interface Puzzle {
  readonly rules: BoxRules;
  readonly room: Room;
  readonly player: number;
  /** The cells of each kind's boxes. */
  readonly boxes: readonly [readonly number[], readonly number[]];
}

/** A push of the box at `box`, and of any in line behind it. */
export interface Push {
  readonly box: number;
  readonly direction: number;
}

export function boxCountOf({ boxes }: Puzzle): number {
  return boxes[0].length + boxes[1].length;
}

/** The room with the boxes in it. */
export function furnish({ rules, room, boxes }: Puzzle): Uint8Array {
  const cells = room.cells.slice();
  boxes.forEach((own, kind) => own.forEach((cell) => cells[cell] = rules.kinds[kind]));
  return cells;
}

/** The cell that a push fills, or -1 if it is blocked. A line's first box counts as going there. */
export function endOfPush(
  { pushesLines }: BoxRules,
  cells: Uint8Array,
  box: number,
  step: number,
): number {
  let end = box + step;
  while (pushesLines && cells[end] === cells[box]) end += step;
  return cells[end] === EMPTY ? end : -1;
}

/** The boxes that vanished in the last `moveBox`. */
const GROUP = new Int32Array(LARGEST_GROUP);

/** Takes a box to the end of its push, and returns how many boxes then vanish. */
export function moveBox(puzzle: Puzzle, cells: Uint8Array, box: number, end: number): number {
  cells[end] = cells[box];
  cells[box] = EMPTY;
  return puzzle.rules.vanish(cells, puzzle.room.width, end, GROUP);
}

/**
 * Makes each push of a box that the last flood can walk to, and takes it back after `look` has seen
 * the board. `look` must not flood, or move a box.
 */
export function tryPushes(
  puzzle: Puzzle,
  cells: Uint8Array,
  box: number,
  look: (end: number, step: number, vanished: number) => void,
): void {
  const { rules, room: { steps, walker } } = puzzle, content = cells[box];
  for (const step of steps) {
    const end = walker.distance(box - step) < 0 ? -1 : endOfPush(rules, cells, box, step);
    if (end < 0) continue;
    const vanished = moveBox(puzzle, cells, box, end);
    look(end, step, vanished);
    for (let i = 0; i < vanished; i++) cells[GROUP[i]] = content;
    cells[end] = EMPTY;
    cells[box] = content;
  }
}
