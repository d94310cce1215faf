// Lists the endings of one colour. An ending is where a group's boxes and Dozo stand just before
// the push that makes the group vanish, as in `@R.RR`.

import { EMPTY, WALL } from "../../../core/grid.ts";
import type { Budget } from "../../../search/budget.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { cellsWith } from "../../../search/room.ts";
import { isStranded, vanishingSize } from "../position.ts";
import { BoxAllotment } from "./box_allotment.ts";
import { type Zones, ZoneSets } from "./zones.ts";

const MOST_ENDINGS = 400_000;
const BYTES_PER_CELL = 12;

/** The endings whose boxes stand in the same zones. */
export interface Family {
  readonly zones: readonly number[];
  /** For each ending: Dozo's cell, then the boxes' cells, starting with the one that he pushes. */
  readonly endings: number[];
}

/**
 * Before an ending's push no group is large enough to vanish, and after it all the boxes are one
 * group. Each box must be able to reach its cell. Nothing else is checked, so no real ending is
 * missed.
 * Returns the families for each size of group up to `largest`, or `undefined` if there are too many
 * or the budget ends.
 */
export function listEndings(
  puzzle: Puzzle,
  kind: number,
  zones: Zones,
  largest: number,
  budget: Budget,
): Family[][] | undefined {
  const { room: { cells: walls, steps }, boxes, rules } = puzzle;
  const enough = vanishingSize(rules.kinds[kind]);
  const total = boxes[kind].length;
  const reachers = zones.reachers(boxes[kind].map((box) => zones.of(box, puzzle.player)));
  const bySize = Array.from({ length: largest + 1 }, (): Family[] => []);
  const families = new Map<number, Family>();
  const sets = new ZoneSets(zones.count);
  const allotment = new BoxAllotment();
  /** 1 for each cell with a box of the ending, and for each that has been a candidate for one. */
  const [held, offered] = [0, 1].map(() => new Uint8Array(walls.length));
  const [cells, ownZones, sorted] = [0, 1, 2].map(() => new Int32Array(total));
  const offers: number[] = [];
  let [size, player, count] = [0, 0, 0];

  /** The size of the group that a box on `cell` would be part of, counted up to `limit`. */
  const groupAt = (cell: number, from: number, limit: number): number => {
    // A group that is too small to vanish has no cycle, so it is enough not to step straight back.
    let found = 1;
    for (let side = 0; side < 4 && found < limit; side++) {
      const next = cell + steps[side];
      if (held[next] && next !== from) found += groupAt(next, cell, limit - found);
    }
    return found;
  };
  /** Adds a box to the ending, unless it would vanish too soon or no box is left to go there. */
  const hold = (cell: number): boolean => {
    if (size === largest || groupAt(cell, -1, enough) >= enough) return false;
    if (!allotment.push(reachers[ownZones[size] = zones.of(cell, player)])) return false;
    held[cells[size++] = cell] = 1;
    return true;
  };
  const release = (): void => {
    held[cells[--size]] = 0;
    allotment.pop();
  };
  const offerAround = (cell: number): void => {
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (walls[next] === EMPTY && !offered[next]) offered[offers[offers.length] = next] = 1;
    }
  };
  const withdraw = (length: number): void => {
    while (offers.length > length) offered[offers.pop() ?? 0] = 0;
  };
  const record = (): void => {
    for (let i = 0; i < size; i++) sorted[i] = ownZones[i];
    const number = sets.numberOf(sorted, size);
    let family = families.get(number);
    if (!family) {
      families.set(number, family = { zones: [...sorted.subarray(0, size)], endings: [] });
      bySize[size].push(family);
    }
    family.endings.push(player);
    for (let i = 0; i < size; i++) family.endings.push(cells[i]);
    count++;
  };
  /** Adds neighbours in every way. No cell is offered twice, so each set is met only once. */
  const grow = (first: number): void => {
    if (size >= enough && !isStranded(rules.kinds[kind], total - size)) record();
    for (let i = first; i < offers.length && count <= most && budget.spend(1); i++) {
      if (!hold(offers[i])) continue;
      const { length } = offers;
      offerAround(offers[i]);
      grow(i + 1);
      withdraw(length);
      release();
    }
  };
  const most = Math.min(MOST_ENDINGS, budget.bytesLeft / 4 / (BYTES_PER_CELL * (largest + 1)));

  // Each ending grows from its last push: a line of boxes from `first` up to the free cell `end`.
  for (const first of cellsWith(puzzle.room, walls, EMPTY)) {
    for (const step of steps) {
      if (walls[player = first - step] === WALL) continue;
      for (let end = first + step; walls[end] === EMPTY && hold(end - step); end += step) {
        for (let cell = player; cell !== end + step; cell += step) offered[cell] = 1;
        for (let cell = first + step; cell !== end + step; cell += step) offerAround(cell);
        grow(0);
        withdraw(0);
        for (let cell = player; cell !== end + step; cell += step) offered[cell] = 0;
      }
      while (size > 0) release();
    }
  }
  return count <= most && budget.reserve(count * BYTES_PER_CELL * largest) && !budget.stoppedBy
    ? bySize
    : undefined;
}
