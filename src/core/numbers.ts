/** If `most` is below `least`, as when a window is larger than what it scrolls, `least` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function sumOf<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** From the least to the most, both included. */
export type Bounds = readonly [least: number, most: number];

export function isWithinBounds(value: number, [least, most]: Bounds): boolean {
  return value >= least && value <= most;
}
