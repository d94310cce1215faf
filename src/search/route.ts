// Turns a solution's pushes into moves and back, and crops a puzzle to the part that it uses.

import { EMPTY, isOnEdge, WALL } from "../core/grid.ts";
import type { Lengths, Move } from "../core/moves.ts";
import { endOfPush, furnish, moveBox, type Push, type Puzzle } from "./puzzle.ts";
import { cellsWith, roomOf } from "./room.ts";

/**
 * Every move of some pushes, with a shortest walk to each. `afterPush` sees the board, the player's
 * cell and the number of moves so far.
 */
export function movesOfPushes(
  puzzle: Puzzle,
  pushes: readonly Push[],
  afterPush?: (cells: Uint8Array, player: number, moves: number) => void,
): Move[] {
  const { rules, room: { steps, walker } } = puzzle;
  const cells = furnish(puzzle);
  const moves: Move[] = [];
  let { player } = puzzle;
  for (const { box, direction } of pushes) {
    const step = steps[direction];
    walker.flood(cells, player, box - step);
    const end = rules.kinds.includes(cells[box]) ? endOfPush(rules, cells, box, step) : -1;
    if (walker.distance(box - step) < 0 || end < 0) {
      throw new Error("the search made a push that the rules do not allow");
    }
    for (const move of walker.pathTo(box - step)) moves.push(move);
    moves.push(direction);
    moveBox(puzzle, cells, box, end);
    player = box;
    afterPush?.(cells, player, moves.length);
  }
  return moves;
}

export function lengthsOf(puzzle: Puzzle, pushes: readonly Push[]): Lengths {
  return { moves: movesOfPushes(puzzle, pushes).length, pushes: pushes.length };
}

/** A push as it was played. */
export interface TracedPush extends Push {
  /** The cell on which the box that the player touches stood at the start. It names the box. */
  readonly origin: number;
}

export interface Trace {
  readonly pushes: readonly TracedPush[];
  /** Every cell on which the player or a box ever stands. */
  readonly touched: ReadonlySet<number>;
}

/** Follows each box through some moves, all of which must take effect. */
export function traceMoves(puzzle: Puzzle, moves: readonly Move[]): Trace {
  const { rules, room: { steps } } = puzzle;
  const cells = furnish(puzzle);
  const origins = new Map(puzzle.boxes.flat().map((box) => [box, box]));
  const touched = new Set([puzzle.player, ...origins.keys()]);
  const pushes: TracedPush[] = [];
  let { player } = puzzle;
  for (const direction of moves) {
    const step = steps[direction];
    touched.add(player += step);
    if (cells[player] === EMPTY) continue;
    const end = endOfPush(rules, cells, player, step);
    pushes.push({ box: player, direction, origin: origins.get(player) ?? player });
    for (let cell = end; cell !== player; cell -= step) {
      origins.set(cell, origins.get(cell - step) ?? cell);
    }
    touched.add(end);
    moveBox(puzzle, cells, player, end);
  }
  return { pushes, touched };
}

/** A line that the player pushes reaches this far ahead of him. A ring of wall comes after it. */
const MARGIN = 3;

/** The part of a puzzle in which a solution plays, with the ways into it and back out. */
export interface Crop {
  readonly puzzle: Puzzle;
  inward(push: Push): Push;
  outward(push: Push): Push;
}

/** Cropping only adds walls, so a solution of the part solves the whole. None over `mostCells`. */
export function cropAround(
  puzzle: Puzzle,
  solution: readonly Push[],
  mostCells: number,
): Crop | undefined {
  const { rules, room, boxes, player } = puzzle;
  let cell = player;
  const trail = movesOfPushes(puzzle, solution).map((move) => cell += room.steps[move]);
  const used = [player, ...boxes.flat(), ...trail];
  const span = (of: (cell: number) => number, size: number): [number, number] => {
    const least = used.reduce((least, cell) => Math.min(least, of(cell)), size);
    const most = used.reduce((most, cell) => Math.max(most, of(cell)), 0);
    const first = Math.max(0, least - MARGIN - 1), last = Math.min(size - 1, most + MARGIN + 1);
    return [first, last - first + 1];
  };
  const [left, width] = span((cell) => cell % room.width, room.width);
  const [top, height] = span((cell) => cell / room.width | 0, room.height);
  if (width * height > mostCells) return undefined;
  const inward = (cell: number): number =>
    ((cell / room.width | 0) - top) * width + cell % room.width - left;
  const outward = (cell: number): number =>
    ((cell / width | 0) + top) * room.width + cell % width + left;

  const cells = new Uint8Array(width * height).map((_, cell) =>
    isOnEdge({ width, height }, cell) ? WALL : room.cells[outward(cell)]
  );
  return {
    puzzle: {
      rules,
      room: roomOf(width, cells),
      player: inward(player),
      boxes: [boxes[0].map(inward), boxes[1].map(inward)],
    },
    inward: ({ box, direction }) => ({ box: inward(box), direction }),
    outward: ({ box, direction }) => ({ box: outward(box), direction }),
  };
}

/** The puzzle as it stands on a board. */
export function puzzleOn(
  { rules, room }: Pick<Puzzle, "rules" | "room">,
  cells: Uint8Array,
  player: number,
): Puzzle {
  const [first, second] = rules.kinds.map((content) => cellsWith(room, cells, content));
  return { rules, room, player, boxes: [first, second] };
}
