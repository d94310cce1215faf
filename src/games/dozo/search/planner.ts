// Looks for any solution by greedy best-first search, with many restarts. It needs no large tables,
// so it suits any room.

import { stepsApart } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import { DEAD, type Heuristic, type Progress, PushSearch } from "../../../search/push_search.ts";
import { boxCountOf, type Push, type Puzzle } from "../../../search/puzzle.ts";
import type { Verdict } from "../../../search/race.ts";
import type { Room } from "../../../search/room.ts";
import { COLOURS, isStranded, vanishingSize } from "../position.ts";
import { perColour } from "./puzzle.ts";

/** The fewest turns that a search gets. */
const FIRST_TURNS = 600;
/** Each search is a little longer than the last, in case none that short can succeed. */
const ATTEMPTS_TO_DOUBLE = 16;
/** With more boxes than this, reading order is a far better first plan than a shuffle. */
const MOST_SHUFFLED = 48;

/**
 * One long search tends to clear the easy groups, doom the rest, and then try every variation of
 * that. So each search is short, starts afresh, and is steered to deal first with the boxes that
 * the earlier ones were left with.
 */
export class Planner {
  /** The pushes that have cleared the most so far. */
  pushes: Push[] = [];
  fewestBoxes: number;
  readonly #puzzle: Puzzle;
  readonly #budget: Budget;
  readonly #groupings: readonly [Grouping, Grouping];
  readonly #random: Random = new Random("planner");
  #attempts = 0;

  constructor(puzzle: Puzzle, budget: Budget) {
    this.#puzzle = puzzle;
    this.#budget = budget;
    this.#groupings = perColour((kind) => new Grouping(puzzle.room, COLOURS[kind], budget));
    this.fewestBoxes = boxCountOf(puzzle);
  }

  /** Runs one more short search. Returns `undefined` unless that settles the puzzle. */
  attempt(): Verdict | undefined {
    const { room } = this.#puzzle;
    // Bringing every box half across the room must fit in one search.
    const crossing = boxCountOf(this.#puzzle) * (room.width + room.cells.length / room.width);
    const turns = Math.max(FIRST_TURNS, crossing >> 1) * (1 + this.#attempts / ATTEMPTS_TO_DOUBLE);
    const progress = this.#search(Math.floor(turns), 0);
    if (progress === "exhausted") return { status: "unsolvable" };
    return progress === "solved" ? { status: "solved", pushes: this.pushes } : undefined;
  }

  /** Searches for the most boxes that can be cleared, or until only `least` remain. */
  clearMost(least: number): Progress {
    for (const grouping of this.#groupings) grouping.tolerant = true;
    return this.#search(Infinity, least);
  }

  #search(turns: number, enough: number): Progress {
    const boxes = perColour((kind) => {
      const own = this.#puzzle.boxes[kind];
      return own.length > MOST_SHUFFLED ? own : this.#random.shuffled(own);
    });
    const strategy = { heuristics: this.#groupings, walkCost: 0 };
    using search = new PushSearch({ ...this.#puzzle, boxes }, strategy, this.#budget);
    const progress = search.run(turns, enough);
    this.#attempts++;
    if (search.fewestBoxes < this.fewestBoxes) {
      this.fewestBoxes = search.fewestBoxes;
      this.pushes = search.pushesTo(search.best);
    }
    if (progress === "paused" && !this.#budget.stoppedBy) {
      search.boxesAt(search.best).forEach((cells, kind) => this.#groupings[kind].blame(cells));
    }
    return progress;
  }
}

/** Makes a layout with one group fewer look better than one with that group all but finished. */
const PER_GROUP = 2;
/** With very many boxes, a group swaps only with this many before and after it. */
const NEIGHBOURS = 24;
/** The penalty for a box on a cell, each time that a search ends with one left there. */
const BLAME = 2;
/** In tolerant mode, the most that a group costs, so that a hard one cannot hide an easy one. */
const TOLERATED_COST = 12;

/**
 * A heuristic that plans which boxes will vanish together, and adds up what each group needs. It
 * can overestimate. The plan is the order of the boxes: for red, the first three are a group, then
 * the next three, and so on. Swaps improve it from one position to the next.
 */
class Grouping implements Heuristic {
  /** Set to clear as many boxes as possible. No position is then a deadlock. */
  tolerant = false;
  readonly #colour: number;
  readonly #size: number;
  readonly #width: number;
  readonly #budget: Budget;
  readonly #blame: Map<number, number> = new Map();
  readonly #penalties: Uint8Array;

  constructor(room: Room, colour: number, budget: Budget) {
    this.#colour = colour;
    this.#size = vanishingSize(colour);
    this.#width = room.width;
    this.#budget = budget;
    this.#penalties = new Uint8Array(room.cells.length);
  }

  /** Learns from a dead end: boxes were left on these cells, so get them off these cells sooner. */
  blame(cells: readonly number[]): void {
    for (const cell of cells) this.#blame.set(cell, (this.#blame.get(cell) ?? 0) + 16 * BLAME);
    // Blame is kept in sixteenths and fades, so that old lessons do not pile up everywhere.
    for (const [cell, blame] of this.#blame) {
      this.#penalties[cell] = blame >> 4;
      this.#blame.set(cell, blame - (blame >> 3));
    }
  }

  estimate(boxes: Int32Array, first: number, count: number, moved: number): number {
    if (isStranded(this.#colour, count)) return this.tolerant ? TOLERATED_COST * count : DEAD;
    const size = this.#size;
    const end = first + count;
    const spare = end - count % size;
    if (moved >= 0) {
      this.#swapFor(boxes, Math.min(spare - size, moved - (moved - first) % size), first, end);
    } else this.#replan(boxes, first, spare, end);

    const cap = this.tolerant ? TOLERATED_COST : Infinity;
    let total = this.tolerant ? TOLERATED_COST * count : 0;
    for (let box = first; box < end; box++) total += this.#penalties[boxes[box]];
    for (let group = first; group < spare; group += size) {
      total += PER_GROUP + Math.min(cap, this.#cost(boxes, group));
    }
    for (let box = spare; box < end; box++) {
      total += Math.min(cap, this.#joiningCost(boxes, boxes[box], first, spare));
    }
    return total;
  }

  #replan(boxes: Int32Array, first: number, spare: number, end: number): void {
    for (let improved = true; improved;) {
      improved = false;
      const work = Math.min(end - first, 2 * NEIGHBOURS * this.#size);
      for (let group = first; group < spare && this.#budget.spend(work >> 2); group += this.#size) {
        if (this.#swapFor(boxes, group, first, end)) improved = this.#budget.mayGoOn();
      }
    }
  }

  /** Swaps boxes of one group with others wherever that is cheaper. Returns whether it did. */
  #swapFor(boxes: Int32Array, group: number, first: number, end: number): boolean {
    const size = this.#size;
    const last = Math.min(end, group + NEIGHBOURS * size);
    let own = this.#cost(boxes, group);
    let improved = false;
    for (let other = Math.max(first, group - NEIGHBOURS * size); other < last; other += size) {
      if (other === group) continue;
      // The boxes after the last whole group are spare, and cost nothing here.
      const whole = other + size <= end;
      let both = own + (whole ? this.#cost(boxes, other) : 0);
      for (let i = group; i < group + size; i++) {
        for (let j = other; j < Math.min(end, other + size); j++) {
          swap(boxes, i, j);
          const mine = this.#cost(boxes, group), theirs = whole ? this.#cost(boxes, other) : 0;
          if (mine + theirs >= both) swap(boxes, i, j);
          else [own, both, improved] = [mine, mine + theirs, true];
        }
      }
    }
    return improved;
  }

  /** A box that is left over must vanish with some group, as if it took a member's place. */
  #joiningCost(boxes: Int32Array, box: number, first: number, spare: number): number {
    let cheapest = Infinity;
    for (let i = first; i < spare; i++) {
      const member = boxes[i];
      boxes[i] = box;
      cheapest = Math.min(cheapest, this.#cost(boxes, i - (i - first) % this.#size));
      boxes[i] = member;
    }
    return cheapest;
  }

  /** The sum of the Manhattan distances between each two boxes of a group. */
  #cost(boxes: Int32Array, group: number): number {
    let sum = 0;
    for (let i = group; i < group + this.#size; i++) {
      for (let j = group; j < i; j++) sum += stepsApart(boxes[i], boxes[j], this.#width);
    }
    return sum;
  }
}

function swap(boxes: Int32Array, i: number, j: number): void {
  const box = boxes[i];
  boxes[i] = boxes[j];
  boxes[j] = box;
}
