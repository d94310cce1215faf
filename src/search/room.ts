// The floor on which a search plays: its cells, the distances between them, and the player's walks.

import { EMPTY, explore, type Grid, stepsFor, WALL } from "../core/grid.ts";

/** The part of a board that the player can get to, without its boxes: only `EMPTY` and `WALL`. */
export interface Room extends Grid {
  readonly steps: Int32Array;
  readonly floorCount: number;
  /** Shared by all searches of the room, since on a large board its arrays are large. */
  readonly walker: Walker;
}

export function roomOf(width: number, cells: Uint8Array): Room {
  let floorCount = 0;
  for (let cell = 0; cell < cells.length; cell++) floorCount += Number(cells[cell] === EMPTY);
  const walker = new Walker(width, cells.length, floorCount);
  return { width, height: cells.length / width, cells, steps: stepsFor(width), floorCount, walker };
}

/** The room that the player is in. Whatever is walled off from him can never matter. */
export function roomAround(grid: Grid, player: number): Room {
  const { arrivals } = explore(grid, player);
  const cells = new Uint8Array(grid.cells.length);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = arrivals[cell] === 0 ? WALL : EMPTY;
  return roomOf(grid.width, cells);
}

/** The floor cells of a room at which `cells` has one of `contents`. */
export function cellsWith(room: Room, cells: Uint8Array, ...contents: number[]): number[] {
  const found: number[] = [];
  for (const content of contents) {
    for (let cell = cells.indexOf(content); cell >= 0; cell = cells.indexOf(content, cell + 1)) {
      if (room.cells[cell] === EMPTY) found.push(cell);
    }
  }
  return found;
}

/** 1 for each of some cells. */
export function maskOf(room: Room, cells: Iterable<number>): Uint8Array {
  const mask = new Uint8Array(room.cells.length);
  for (const cell of cells) mask[cell] = 1;
  return mask;
}

/**
 * How many ways a box on `cell` shuts, judged by the eight cells around it. Each either cuts a
 * region off or breaks a loop: this is the change in the floor's Euler number. It is 1 in a
 * corridor, 0 against a wall, and -1 on open floor, where the box makes a new loop. At 0 or less,
 * the empty neighbours stay connected.
 */
export function waysShut(cells: Uint8Array, width: number, cell: number): number {
  const above = cell - width, below = cell + width;
  const left = +(cells[cell - 1] === EMPTY), right = +(cells[cell + 1] === EMPTY);
  const up = +(cells[above] === EMPTY), down = +(cells[below] === EMPTY);
  const corners = (up & left & +(cells[above - 1] === EMPTY)) +
    (up & right & +(cells[above + 1] === EMPTY)) +
    (down & left & +(cells[below - 1] === EMPTY)) + (down & right & +(cells[below + 1] === EMPTY));
  return left + right + up + down - corners - 1;
}

/** A bit for each side of a cell. */
export const ALL_SIDES = 15;

/** The distance to a cell that cannot be reached. */
export const FAR = 0x7fff;

/**
 * The fewest pushes that bring a box from one of `starts` to each cell, with no other box about; or
 * with `pulling`, from each cell to one of them. Only walls count, so this is a lower bound, and
 * `FAR` proves that a box can never make the trip.
 */
export function pushDistances(room: Grid, starts: readonly number[], pulling = false): Int16Array {
  const { cells } = room;
  const steps = stepsFor(room.width);
  const distances = new Int16Array(cells.length).fill(FAR);
  const queue = new Int32Array(cells.length);
  queue.set(starts);
  for (const start of starts) distances[start] = 0;
  for (let head = 0, size = starts.length; head < size; head++) {
    const cell = queue[head];
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (
        cells[next] === WALL || distances[next] !== FAR ||
        cells[pulling ? next + steps[side] : cell - steps[side]] === WALL
      ) continue;
      distances[next] = Math.min(distances[cell] + 1, FAR - 1);
      queue[size++] = next;
    }
  }
  return distances;
}

/** For each cell, all its sides where a distance is not `FAR`, and else none. */
export function liveSides(distances: Int16Array): Uint8Array {
  return new Uint8Array(distances.length).map((_, cell) => distances[cell] === FAR ? 0 : ALL_SIDES);
}

/** Finds where the player can walk without pushing. The answers hold until the next `flood`. */
export class Walker {
  /** The cells that the last flood reached come first. */
  readonly reached: Int32Array;
  /** A cell's distance plus `#base`, so that nothing needs clearing between floods. */
  readonly #marks: Int32Array;
  readonly #width: number;
  #base = 1;
  #nextBase = 1;

  constructor(width: number, cellCount: number, floorCount: number) {
    this.#width = width;
    this.#marks = new Int32Array(cellCount);
    this.reached = new Int32Array(floorCount);
  }

  /** Returns how many cells it reached. It may stop once it has reached `target`. */
  flood(cells: Uint8Array, start: number, target = -1): number {
    const marks = this.#marks;
    const queue = this.reached;
    const width = this.#width;
    if (this.#nextBase > 2 ** 29) {
      marks.fill(0);
      this.#nextBase = 1;
    }
    const base = this.#base = this.#nextBase;
    let size = 1;
    marks[queue[0] = start] = base;
    for (let i = 0; i < size && queue[i] !== target; i++) {
      const cell = queue[i];
      const mark = marks[cell] + 1;
      const up = cell - width;
      const down = cell + width;
      if (cells[cell - 1] === EMPTY && marks[cell - 1] < base) {
        marks[queue[size++] = cell - 1] = mark;
      }
      if (cells[cell + 1] === EMPTY && marks[cell + 1] < base) {
        marks[queue[size++] = cell + 1] = mark;
      }
      if (cells[up] === EMPTY && marks[up] < base) marks[queue[size++] = up] = mark;
      if (cells[down] === EMPTY && marks[down] < base) marks[queue[size++] = down] = mark;
    }
    this.#nextBase = marks[queue[size - 1]] + 1;
    return size;
  }

  /** The first, in reading order, of the cells that the last flood reached. */
  firstOf(reached: number): number {
    let first = this.reached[0];
    for (let i = 1; i < reached; i++) first = Math.min(first, this.reached[i]);
    return first;
  }

  /** Negative for a cell that was not reached. */
  distance(cell: number): number {
    return this.#marks[cell] - this.#base;
  }

  /** The directions of a shortest walk to a cell that was reached. */
  pathTo(cell: number): number[] {
    const steps = stepsFor(this.#width);
    const path: number[] = [];
    for (let left = this.distance(cell); left > 0; left--) {
      const direction = steps.findIndex((step) => this.distance(cell - step) === left - 1);
      path.push(direction);
      cell -= steps[direction];
    }
    return path.reverse();
  }
}
