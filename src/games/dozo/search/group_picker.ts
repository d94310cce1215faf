// Chooses which boxes the `GroupBuilder` gathers next, and where. The more often a position has
// failed, the more is left to chance.

import { EMPTY } from "../../../core/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { cellsWith, FAR, type Room } from "../../../search/room.ts";
import type { Family } from "./endings.ts";
import type { Jams } from "./jams.ts";
import type { Partitions, Survey } from "./partitions.ts";

/** A group is chosen around one box, its seed, which is the hardest of this many random boxes. */
const SAMPLED_SEEDS = 3;
const SAMPLED_GROUPS = 12;
/** This many tries at a stage look only for endings near the group. After them, half do. */
const TRIES_NEARBY = 3;
/** The most random noise, in steps, that is added to the distance of a box or of a cell. */
const MOST_BOX_NOISE = 12;
const MOST_CELL_NOISE = 16;
const SHARE_OUT_NOISE = 8;
/** A box that is more pushes than this from a cell does not make that cell cheaper. */
const MOST_PUSHES_COUNTED = 20;

/** What a `GroupBuilder` keeps from one try to the next. */
export interface Tools extends Survey {
  readonly jams: Jams;
  readonly random: Random;
  readonly budget: Budget;
}

export interface Group {
  readonly kind: number;
  readonly boxes: readonly number[];
}

/** Where Dozo and a group's boxes stand before the last push. `at` indexes `family.endings`. */
export interface Ending {
  readonly player: number;
  readonly cells: readonly number[];
  readonly family: Family;
  readonly at: number;
}

/** A position, and how often a group has been tried in it. */
interface Attempted {
  readonly puzzle: Puzzle;
  readonly tries: number;
}

export class GroupPicker {
  readonly #tools: Tools;
  /** The penalties of endings that have failed, by their family and their index in it. */
  readonly #blames: Map<Family, Map<number, number>> = new Map();
  /** For each cell, how often a box on it was still there at a stage that had to be tried again. */
  readonly #leftOver: Map<number, number> = new Map();

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  /** Some boxes that lie near each other, and without which the rest may still vanish. */
  group({ puzzle, tries }: Attempted): Group | undefined {
    const { boxes: [reds, blues], player } = puzzle, { zones, random } = this.#tools;
    const seed = this.#seed([...reds, ...blues], tries);
    const kind = Number(!reds.includes(seed));
    const own = puzzle.boxes[kind];
    const partitions = this.#tools.partitions[kind];
    if (!partitions) return undefined;

    const zoneOf = (box: number): number => zones.of(box, player);
    const nearestFirst = this.#orderAround(seed, own, puzzle.room);
    const sizes = sizesOfGroups(partitions, own.length);
    for (let sample = 0; sample < SAMPLED_GROUPS && sizes.length > 0; sample++) {
      // The least of three draws favours small groups, which are easier to build.
      const draws = [sizes.length, sizes.length, 1 + sample + tries].map((n) => random.below(n));
      const size = sizes[Math.min(...draws)];
      const order = nearestFirst(2 + 2 * sample + Math.min(tries, MOST_BOX_NOISE));
      const boxes = order.slice(0, size);
      if (!partitions.canVanish(boxes.map(zoneOf))) continue;
      if (partitions.mayClear(order, size, own.length - size, player)) return { kind, boxes };
    }

    // No sample will do, so take one group of a partition of all the boxes.
    const groups = partitions.shareOut(own.map(zoneOf));
    if (groups.length === 0) return undefined;
    const order = nearestFirst(SHARE_OUT_NOISE);
    const takeNearest = (zone: number): number[] =>
      order.splice(order.findIndex((box) => zoneOf(box) === zone), 1);
    return { kind, boxes: random.pick(groups).flatMap(takeNearest) };
  }

  /** A box that is often left to the last is hard, and should have the first choice of partners. */
  #seed(boxes: readonly number[], tries: number): number {
    const timesLeft = (box: number): number => this.#leftOver.get(box) ?? 0;
    for (const box of tries > 0 ? boxes : []) {
      this.#leftOver.set(box, timesLeft(box) + 1 / boxes.length);
    }
    return Array.from({ length: SAMPLED_SEEDS }, () => this.#tools.random.pick(boxes))
      .reduce((a, b) => timesLeft(b) > timesLeft(a) ? b : a);
  }

  /** Returns a function that sorts the boxes by their distance from `seed`, plus random noise. */
  #orderAround(seed: number, boxes: readonly number[], room: Room): (noise: number) => number[] {
    const { random } = this.#tools;
    room.walker.flood(room.cells, seed);
    const apart = boxes.map((box) => room.walker.distance(box));
    return (noise) =>
      boxes
        .map((box, i) => ({ box, rank: box === seed ? -1 : apart[i] + random.below(noise) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ box }) => box);
  }

  /** An ending that is about the nearest to the group, or at times to some cell of the room. */
  ending({ puzzle, tries }: Attempted, { kind, boxes }: Group): Ending | undefined {
    const { zones, partitions, random, budget } = this.#tools;
    const noise = boxes.length * (1 + random.below(Math.min(2 + tries, MOST_CELL_NOISE)));
    const costs = tries >= TRIES_NEARBY && random.below(2) === 0
      ? this.#costsAroundAnyCell(puzzle, boxes.length, noise)
      : this.#costsOfCells(puzzle, boxes, noise);
    const ownZones = boxes.map((box) => zones.of(box, puzzle.player));
    const stride = boxes.length + 1;
    let best: Ending | undefined;
    let least = Infinity;
    for (const family of partitions[kind]?.familiesFor(ownZones) ?? []) {
      const { endings } = family, blames = this.#blames.get(family);
      for (let at = 0; at < endings.length; at += stride) {
        let cost = 0;
        for (let i = 1; i < stride; i++) cost += costs[endings[at + i]];
        if (cost < least && (cost += (blames?.get(at) ?? 0) + random.below(noise)) < least) {
          least = cost;
          best = { player: endings[at], cells: endings.slice(at + 1, at + stride), family, at };
        }
      }
      budget.spend(1 + (endings.length >> 7));
    }
    return best;
  }

  /** Adds `cost` for each of an ending's cells, at every stage, so that others get a turn. */
  blame({ cells, family, at }: Ending, cost: number): void {
    const blames = this.#blames.get(family) ?? new Map<number, number>();
    this.#blames.set(family, blames.set(at, (blames.get(at) ?? 0) + cost * cells.length));
  }

  /** Favours the cells around a random one, since the nearest may be too crowded to build on. */
  #costsAroundAnyCell({ room }: Puzzle, perStep: number, noise: number): Int32Array {
    const { walker } = room, { random } = this.#tools;
    const floor = cellsWith(room, room.cells, EMPTY);
    const costs = new Int32Array(room.cells.length);
    walker.flood(room.cells, random.pick(floor));
    for (const cell of floor) costs[cell] = perStep * walker.distance(cell) + random.below(noise);
    return costs;
  }

  /** A cell is cheap if a box of the group is near, the rest not far, and no other box on it. */
  #costsOfCells(puzzle: Puzzle, boxes: readonly number[], noise: number): Int32Array {
    const { room, player } = puzzle, { moves, blocks } = this.#tools.zones.distances;
    const nearest = new Int32Array(room.cells.length).fill(FAR);
    const costs = new Int32Array(room.cells.length);
    for (const box of boxes) {
      moves.begin();
      moves.add(box, blocks.sideToward(box, player));
      moves.spread(false);
      for (let state = moves.size - 1; state >= 0; state--) {
        const cell = moves.cells[state];
        nearest[cell] = Math.min(nearest[cell], moves.pushes[state]);
        if (state === 0 || moves.cells[state - 1] !== cell) {
          costs[cell] += Math.min(moves.pushes[state] - MOST_PUSHES_COUNTED, 0);
        }
      }
    }
    for (const cell of blocks.found.subarray(0, blocks.size)) {
      costs[cell] += boxes.length * nearest[cell] + this.#tools.random.below(noise);
    }
    for (const box of puzzle.boxes.flat()) if (!boxes.includes(box)) costs[box] += 2 * boxes.length;
    return costs;
  }
}

/** The group sizes that have an ending, and leave a number of boxes that such groups add up to. */
function sizesOfGroups({ families }: Partitions, count: number): number[] {
  const sizes = [...families.keys()].filter((size) => families[size].length > 0);
  const isSum = [true];
  for (let sum = 1; sum < count; sum++) isSum.push(sizes.some((size) => isSum[sum - size]));
  return sizes.filter((size) => isSum[count - size]);
}
