import { type Grid, stepsFor, WALL } from "./grid.ts";

/** The cells that the player could get to if only walls blocked. Valid until the next call. */
export interface Reach {
  /** For each cell, 0 where it was not reached, or else 1 + the direction that first led there. */
  readonly arrivals: Uint8Array;
  /** The nearest cell on the edge, or -1 where the board is closed. */
  readonly exit: number;
}

// Reused, because allocating them takes longer than exploring a small board.
let arrivals = new Uint8Array(0);
let queue = new Int32Array(0);

/** Explores breadth first, and stops at the edge. */
export function explore({ width, height, cells }: Grid, start: number): Reach {
  if (arrivals.length < cells.length) {
    arrivals = new Uint8Array(cells.length);
    queue = new Int32Array(cells.length);
  }
  arrivals.fill(0, 0, cells.length);
  const exit = flood(cells, width, (height - 1) * width, start, arrivals, queue);
  return { arrivals, exit };
}

function flood(
  cells: Uint8Array,
  width: number,
  lastRow: number,
  start: number,
  arrivals: Uint8Array,
  queue: Int32Array,
): number {
  // Most boards are walled all round, and are spared a division for each cell.
  const mayLeak = !isWalledRound(cells, width, lastRow);
  let size = 1;
  queue[0] = start;
  arrivals[start] = 1;
  for (let i = 0; i < size; i++) {
    const cell = queue[i];
    if (mayLeak && (cell < width || cell >= lastRow || (cell + 1) % width < 2)) return cell;
    const up = cell - width;
    const down = cell + width;
    if (arrivals[cell - 1] === 0 && cells[cell - 1] !== WALL) {
      arrivals[queue[size++] = cell - 1] = 1;
    }
    if (arrivals[up] === 0 && cells[up] !== WALL) arrivals[queue[size++] = up] = 2;
    if (arrivals[cell + 1] === 0 && cells[cell + 1] !== WALL) {
      arrivals[queue[size++] = cell + 1] = 3;
    }
    if (arrivals[down] === 0 && cells[down] !== WALL) arrivals[queue[size++] = down] = 4;
  }
  return -1;
}

function isWalledRound(cells: Uint8Array, width: number, lastRow: number): boolean {
  for (let x = 0; x < width; x++) {
    if (cells[x] !== WALL || cells[lastRow + x] !== WALL) return false;
  }
  for (let row = width; row < lastRow; row += width) {
    if (cells[row] !== WALL || cells[row + width - 1] !== WALL) return false;
  }
  return true;
}

/** A copy of the cells with arrows along the shortest way from `start` to the exit. */
export function drawWayOut(grid: Grid, start: number, { arrivals, exit }: Reach): Grid {
  const cells = grid.cells.slice();
  const steps = stepsFor(grid.width);
  for (let cell = exit; cell !== start;) {
    const direction = arrivals[cell] - 1;
    cell -= steps[direction];
    if (cell !== start) cells[cell] = "<^>v".charCodeAt(direction);
  }
  return { ...grid, cells };
}
