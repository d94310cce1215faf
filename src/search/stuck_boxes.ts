// Explains a lost level by finding the boxes that can never vanish or reach a goal.

import { EMPTY } from "../core/grid.ts";
import type { Budget } from "./budget.ts";
import { type Puzzle, tryPushes } from "./puzzle.ts";

/** A box has a bit of a 32-bit number. */
const MOST_BOXES = 31;
const STATES_PER_POSITION = 8;
const CELLS_PER_STATE = 64;

interface Box {
  readonly cell: number;
  readonly content: number;
  /** A bit for each box of the start that some play has brought here. */
  origins: number;
}

interface State {
  readonly player: number;
  readonly boxes: readonly Box[];
}

/**
 * The boxes that no play makes vanish or brings to a goal, by their cells at the start. It visits
 * every position, the lost ones too, and returns nothing if the budget ends first.
 */
export function findStuckBoxes(
  puzzle: Puzzle,
  isGoal: (cell: number) => boolean,
  budget: Budget,
): number[] | undefined {
  const { rules, room: { walker } } = puzzle;
  const start = puzzle.boxes
    .flatMap((own, kind) => own.map((cell) => ({ cell, content: rules.kinds[kind] })))
    .map((box, i): Box => ({ ...box, origins: 1 << i }));
  if (start.length > MOST_BOXES) return undefined;
  const cells = puzzle.room.cells.slice();
  const seen = new Map<string, readonly Box[]>();
  const waiting: State[] = [{ player: puzzle.player, boxes: start }];
  let stuck = 2 ** start.length - 1;

  for (let state; stuck !== 0 && (state = waiting.pop());) {
    const boxes = state.boxes.toSorted((a, b) => a.cell - b.cell);
    for (const { cell, content, origins } of boxes) {
      cells[cell] = content;
      if (isGoal(cell)) stuck &= ~origins;
    }
    const reached = walker.flood(cells, state.player);
    if (!budget.spend(STATES_PER_POSITION + Math.floor(reached / CELLS_PER_STATE))) {
      return undefined;
    }
    const key = [walker.firstOf(reached), ...boxes.map((box) => box.cell * 256 + box.content)]
      .join();
    const known = seen.get(key);
    // A position is searched again only if a box that may be stuck has a new place in it.
    if (!known || boxes.some(({ origins }, i) => origins & stuck & ~known[i].origins)) {
      known?.forEach(({ origins }, i) => boxes[i].origins |= origins);
      seen.set(key, boxes);
      stuck &= ~pushEach(puzzle, cells, boxes, waiting);
    }
    for (const { cell } of boxes) cells[cell] = EMPTY;
  }
  return start.filter((_, i) => stuck >> i & 1).map(({ cell }) => cell);
}

/** Adds the position after each push to `next`. Returns the origins of the boxes that vanish. */
function pushEach(puzzle: Puzzle, cells: Uint8Array, boxes: readonly Box[], next: State[]): number {
  let vanished = 0;
  for (const { cell: first } of boxes) {
    tryPushes(puzzle, cells, first, (end, step) => {
      const moved = boxes.map((box) => {
        const place = (box.cell - first) / step;
        const isInLine = Number.isInteger(place) && place >= 0 && place < (end - first) / step;
        return { ...box, cell: isInLine ? box.cell + step : box.cell };
      });
      for (const { cell, origins } of moved) if (cells[cell] === EMPTY) vanished |= origins;
      next.push({ player: first, boxes: moved.filter(({ cell }) => cells[cell] !== EMPTY) });
    });
  }
  return vanished;
}
