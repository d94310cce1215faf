import type { Budget } from "../../../search/budget.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { vanishingSize } from "../boxes.ts";
import { BoxAllotment, MOST_ALLOTTED } from "./box_allotment.ts";
import { type Family, listEndings } from "./endings.ts";
import { type Zones, ZoneSets } from "./zones.ts";

const MOST_FOR_PROOF = 14;
const BYTES_PER_SET = 400;
/** A question that takes more steps than this is given the benefit of the doubt. */
const STEPS_AT_START = 1_500_000;
const STEPS_LATER = 20_000;
/** Each such doubt halves the steps for that many boxes, down to this, or doubts would take all the time. */
const LEAST_STEPS = 100;
const MOST_REMEMBERED = 500_000;

/**
 * Asks whether the boxes of one colour can be shared out among groups that each have an ending.
 * Every box vanishes in some group, at some ending, in a zone that it can get to. So where they
 * cannot, the position is lost.
 */
export class Partitions {
  /** The families of endings, by the size of their group. */
  readonly families: readonly (readonly Family[])[];
  /** Groups that are larger than this were not listed, and are taken to be possible. */
  readonly #largest: number;
  readonly #zones: Zones;
  readonly #enough: number;
  readonly #budget: Budget;
  readonly #allotment: BoxAllotment = new BoxAllotment();
  readonly #scratch: Int32Array = new Int32Array(MOST_ALLOTTED);
  #sets: ZoneSets;
  /**
   * By a set's number: whether it can vanish as one group; and a first group that leaves a good
   * rest.
   */
  readonly #groups: Map<number, boolean> = new Map();
  readonly #firsts: Map<number, readonly number[] | null> = new Map();
  /** By the number of boxes, the steps that the next question may take. */
  readonly #patience: Int32Array = new Int32Array(MOST_ALLOTTED + 1).fill(STEPS_LATER);
  #steps = 0;

  /** Nothing where even the endings of the smallest groups are too many. */
  static of(puzzle: Puzzle, kind: number, zones: Zones, budget: Budget): Partitions | undefined {
    const { length } = puzzle.boxes[kind];
    const enough = vanishingSize(puzzle.rules.kinds[kind]);
    // With groups of up to this size, any number of boxes can be shared out.
    const needed = Math.min(length, 2 * enough - 1);
    for (
      const largest of new Set([
        length > MOST_FOR_PROOF ? needed : length,
        needed,
        Math.min(needed, enough + 1),
      ])
    ) {
      const families = listEndings(puzzle, kind, zones, largest, budget);
      if (families) return new Partitions(families, largest, zones, enough, budget);
    }
  }

  private constructor(
    families: readonly (readonly Family[])[],
    largest: number,
    zones: Zones,
    enough: number,
    budget: Budget,
  ) {
    this.families = families;
    this.#largest = largest;
    this.#zones = zones;
    this.#enough = enough;
    this.#budget = budget;
    this.#sets = new ZoneSets(zones.count);
  }

  /** The same endings with a memory of its own, for a search that must not depend on another. */
  copyFor(budget: Budget): Partitions {
    return new Partitions(this.families, this.#largest, this.#zones, this.#enough, budget);
  }

  /**
   * Whether the boxes at `boxes[first]` and on may all vanish. One that has gone is not above 0.
   * Too many to allot are taken to be able to.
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
    if (
      this.#sets.size > MOST_REMEMBERED || this.#budget.bytesLeft < BYTES_PER_SET * this.#sets.size
    ) this.#forget();
    const known = this.#firsts.get(this.#sets.numberOf(zones, size));
    if (known !== undefined) return known !== null;
    const patience = this.#patience;
    this.#steps = steps ?? patience[size];
    const group = this.#firstGroup([...zones.subarray(0, size)]);
    if (this.#steps <= 0) patience[size] = Math.max(LEAST_STEPS, patience[size] >> 1);
    return group !== null;
  }

  /** `mayClear` for a puzzle's start, which is worth far more thought. */
  mayClearAtStart({ boxes, player }: Puzzle, kind: number): boolean {
    return this.mayClear(boxes[kind], 0, boxes[kind].length, player, STEPS_AT_START);
  }

  #forget(): void {
    this.#sets = new ZoneSets(this.#zones.count);
    this.#groups.clear();
    this.#firsts.clear();
  }

  /**
   * One way to share out some boxes, as each group's zones. It may stop short where it is not sure.
   */
  shareOut(zones: number[]): (readonly number[])[] {
    this.#steps = STEPS_LATER;
    const group = this.#firstGroup(zones);
    if (!group?.length) return [];
    const rest = [...zones];
    for (const zone of group) rest.splice(rest.indexOf(zone), 1);
    return [group, ...this.shareOut(rest)];
  }

  /**
   * A group for the box with the fewest places to go. It is empty if there is no box, or no answer.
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
    for (let size = this.#enough; size <= zones.length && !found; size++) {
      const left = zones.length - size;
      if (left > 0 && left < this.#enough) continue;
      found = size > this.#largest ? [] : choose([zones[0]], [], 1, size);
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
