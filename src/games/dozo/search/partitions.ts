// Deadlock detection for one colour. Every box must vanish in some group, at an ending that it can
// reach, so a position is lost if its boxes cannot be partitioned into such groups.

import type { Budget } from "../../../search/budget.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { COLOURS, isStranded, vanishingSize } from "../position.ts";
import { BoxAllotment, MOST_ALLOTTED } from "./box_allotment.ts";
import { type Family, listEndings } from "./endings.ts";
import { type Zones, ZoneSets } from "./zones.ts";

/** With more boxes than this, the endings of the larger groups are not listed. */
const MOST_FOR_PROOF = 14;
const BYTES_PER_SET = 400;
/** A test that takes more steps than this gives up, and says that the boxes may vanish. */
const STEPS_AT_START = 1_500_000;
const STEPS_LATER = 20_000;
/** Each test that gives up halves the steps for that number of boxes, down to this. */
const LEAST_STEPS = 100;
const MOST_REMEMBERED = 500_000;

/** What is known of how a puzzle's groups can vanish. */
export interface Survey {
  readonly zones: Zones;
  readonly partitions: readonly (Partitions | undefined)[];
}

export class Partitions {
  /** By the size of their group. A size beyond the list is taken to be possible. */
  readonly families: Family[][];
  readonly #zones: Zones;
  readonly #colour: number;
  readonly #budget: Budget;
  readonly #allotment: BoxAllotment = new BoxAllotment();
  readonly #scratch: Int32Array = new Int32Array(MOST_ALLOTTED);
  #sets: ZoneSets;
  /** By the number of a set of zones: whether its boxes can vanish as one group. */
  readonly #groups: Map<number, boolean> = new Map();
  /** By the same number: what `#firstGroup` has returned. */
  readonly #firsts: Map<number, readonly number[] | null> = new Map();
  /** By the number of boxes, the steps that the next test may take. */
  readonly #patience: Int32Array = new Int32Array(MOST_ALLOTTED + 1).fill(STEPS_LATER);
  #steps = 0;

  /** Returns `undefined` where even the smallest groups have too many endings to list. */
  static of(puzzle: Puzzle, kind: number, zones: Zones, budget: Budget): Partitions | undefined {
    const { length } = puzzle.boxes[kind];
    const enough = vanishingSize(COLOURS[kind]);
    // Any number of boxes that can vanish is a sum of sizes up to this one: 7 red are 3 + 4.
    const needed = Math.min(length, 2 * enough - 1);
    const wanted = length > MOST_FOR_PROOF ? needed : length;
    for (const largest of new Set([wanted, needed, Math.min(needed, enough + 1)])) {
      const families = listEndings(puzzle, kind, zones, largest, budget);
      if (families) return new Partitions(families, zones, COLOURS[kind], budget);
    }
  }

  private constructor(families: Family[][], zones: Zones, colour: number, budget: Budget) {
    this.families = families;
    this.#zones = zones;
    this.#colour = colour;
    this.#budget = budget;
    this.#sets = new ZoneSets(zones.count);
  }

  /** The same endings with caches of its own, so that no lane's answers depend on another's. */
  copyFor(budget: Budget): Partitions {
    return new Partitions(this.families, this.#zones, this.#colour, budget);
  }

  /**
   * False if it is proved that `count` boxes from `boxes[first]` cannot all vanish. An entry of 0
   * or less is a box that has gone. More than `MOST_ALLOTTED` boxes are not tested.
   */
  mayClear(
    boxes: ArrayLike<number>,
    first: number,
    count: number,
    player: number,
    steps?: number,
  ): boolean {
    const zones = this.#scratch;
    let size = 0;
    for (let i = first; i < first + count; i++) {
      if (boxes[i] > 0 && size === MOST_ALLOTTED) return true;
      if (boxes[i] > 0) zones[size++] = this.#zones.of(boxes[i], player);
    }
    const { size: cached } = this.#sets;
    if (cached > MOST_REMEMBERED || this.#budget.bytesLeft < BYTES_PER_SET * cached) this.#forget();
    const known = this.#firsts.get(this.#sets.numberOf(zones, size));
    if (known !== undefined) return known !== null;
    const patience = this.#patience;
    this.#steps = steps ?? patience[size];
    const group = this.#firstGroup([...zones.subarray(0, size)]);
    if (this.#steps <= 0) patience[size] = Math.max(LEAST_STEPS, patience[size] >> 1);
    return group !== null;
  }

  /** `mayClear` for a puzzle's start, which is worth far more steps. */
  mayClearAtStart({ boxes, player }: Puzzle, kind: number): boolean {
    return this.mayClear(boxes[kind], 0, boxes[kind].length, player, STEPS_AT_START);
  }

  #forget(): void {
    this.#sets = new ZoneSets(this.#zones.count);
    this.#groups.clear();
    this.#firsts.clear();
  }

  /** One partition of some boxes, as each group's zones. It lacks groups where the test gave up. */
  shareOut(zones: number[]): (readonly number[])[] {
    this.#steps = STEPS_LATER;
    const group = this.#firstGroup(zones);
    if (!group?.length) return [];
    const rest = [...zones];
    for (const zone of group) rest.splice(rest.indexOf(zone), 1);
    return [group, ...this.shareOut(rest)];
  }

  /**
   * The first group of a partition, which holds the box with the fewest places to go. Returns
   * `null` if there is no partition, and an empty list if there is no box or the test gave up.
   */
  #firstGroup(zones: number[]): readonly number[] | null {
    const number = this.#sets.numberOf(zones);
    const known = this.#firsts.get(number);
    if (known !== undefined) return known;
    const choose = (
      group: number[],
      rest: number[],
      next: number,
      size: number,
    ): readonly number[] | null => {
      if (this.#steps-- <= 0 || !this.#budget.spend(1)) return [];
      if (group.length === size) {
        return this.canVanish([...group]) && this.#firstGroup([...rest, ...zones.slice(next)])
          ? group
          : null;
      }
      for (let i = next; i <= zones.length - (size - group.length); i++) {
        // Boxes in one zone are all alike, so only the first few of them need be tried.
        if (i > next && zones[i] === zones[i - 1]) continue;
        const found = choose([...group, zones[i]], [...rest, ...zones.slice(next, i)], i + 1, size);
        if (found) return found;
      }
      return null;
    };
    let found: readonly number[] | null = zones.length === 0 ? [] : null;
    for (let size = vanishingSize(this.#colour); size <= zones.length && !found; size++) {
      if (isStranded(this.#colour, zones.length - size)) continue;
      found = size >= this.families.length ? [] : choose([zones[0]], [], 1, size);
    }
    this.#firsts.set(number, found);
    return found;
  }

  /** Whether boxes in these zones have an ending as one group. */
  canVanish(zones: number[]): boolean {
    const number = this.#sets.numberOf(zones);
    let answer = this.#groups.get(number);
    if (answer === undefined) {
      this.#groups.set(number, answer = !this.familiesFor(zones).next().done);
    }
    return answer;
  }

  /** The families whose cells these boxes can fill. */
  *familiesFor(zones: readonly number[]): Generator<Family> {
    const reachers = this.#zones.reachers(zones), allotment = this.#allotment;
    const families = this.families[zones.length];
    const work = 4 + (reachers.length * zones.length + 4 * families.length >> 6);
    this.#budget.spend(work);
    this.#steps -= work;
    for (let i = 0; i < families.length; i++) {
      const wanted = families[i].zones;
      let filled = 0;
      while (filled < wanted.length && reachers[wanted[filled]] !== 0) filled++;
      if (filled < wanted.length) continue;
      allotment.clear();
      for (filled = 0; filled < wanted.length && allotment.push(reachers[wanted[filled]]);) {
        filled++;
      }
      if (filled === wanted.length) yield families[i];
    }
  }
}
