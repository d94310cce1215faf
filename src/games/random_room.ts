import { type Grid, WALL } from "../core/grid.ts";
import type { Random } from "../core/random.ts";
import { explore } from "../core/reach.ts";

/** From the least to the most, both included. */
export type Bounds = readonly [least: number, most: number];

/**
 * A walled room with walls strewn in it, no higher than it is wide, and its floor in a random
 * order.
 */
export function randomRoom(
  random: Random,
  side: Bounds,
  wallPercent: Bounds,
  content: number,
): { grid: Grid; floor: number[] } {
  const [width, height] = [random.between(...side) + 2, random.between(...side) + 2].sort((a, b) =>
    b - a
  );
  const cells = new Uint8Array(width * height).fill(WALL);
  const percent = random.between(...wallPercent);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      if (random.below(100) >= percent) cells[y * width + x] = content;
    }
  }
  return {
    grid: { width, height, cells },
    floor: random.shuffled([...cells.keys()].filter((cell) => cells[cell] === content)),
  };
}

export function isOneRoom(grid: Grid, floor: readonly number[]): boolean {
  const { arrivals } = explore(grid, floor[0]);
  return floor.every((cell) => arrivals[cell] !== 0);
}
