// Shortens a solution by vicinity search: it looks for shortcuts among the positions near it.

import { compareLengths, type Metric } from "../core/moves.ts";
import type { Budget } from "./budget.ts";
import { BLIND, PushSearch, type Strategy } from "./push_search.ts";
import { boxCountOf, type Push, type Puzzle } from "./puzzle.ts";
import { type Crop, cropAround, lengthsOf, movesOfPushes, puzzleOn } from "./route.ts";
import { type Costs, type Nearness, Vicinity } from "./vicinity.ts";

/** The weights make the other metric little more than a tie-breaker. */
const COSTS: Readonly<Record<Metric, Costs>> = {
  moves: { walkCost: 32, pushCost: 33 },
  pushes: { walkCost: 1, pushCost: 128 },
};

/** The first few are quick, and find most of what there is to find. */
const VICINITIES: readonly Nearness[] = [
  { boxes: 1, slack: 10, reorders: true },
  { boxes: 1, slack: 40 },
  { boxes: 2, slack: 10, reorders: true },
  { boxes: 2, slack: 0 },
  { boxes: 2, slack: 20 },
];
const QUICK_VICINITIES = 2;
/** Each later vicinity has one more box, or this much more slack. */
const MORE_SLACK = 15;

/** The most pushes of the solution that one search covers, and the most nodes that it takes. */
const LONGEST_STRETCH = 511;
const NODES_PER_SEARCH = 100_000;
/** In pushes: how far a stretch may overlap the one before, and how much later it must start. */
const MOST_OVERLAP = 32;
const LEAST_ADVANCE = 8;
const LARGEST_ROOM = 20_000;

/** Widens the vicinity whenever one has nothing more to give. */
export class Shortener {
  readonly #crop: Crop | undefined;
  readonly #metric: Metric;
  #pushes: readonly Push[];
  /** The vicinity that is next, and the widest that has been tried. */
  #step = 0;
  #widest = 0;

  constructor(puzzle: Puzzle, pushes: readonly Push[], metric: Metric) {
    this.#crop = pushes.length > 0 ? cropAround(puzzle, pushes, LARGEST_ROOM) : undefined;
    this.#metric = metric;
    this.#pushes = this.#crop ? pushes.map(this.#crop.inward) : pushes;
  }

  get pushes(): readonly Push[] {
    return this.#crop ? this.#pushes.map(this.#crop.outward) : this.#pushes;
  }

  /** Searches one more vicinity. Returns false if none is left of the first `steps`. */
  advance(budget: Budget, steps = Infinity): boolean {
    const near = vicinityAt(this.#step);
    if (!this.#crop || this.#step >= steps || !budget.mayGoOn()) return false;
    // With every box free, only a proof can do more.
    if (this.#step >= VICINITIES.length && near.boxes > boxCountOf(this.#crop.puzzle)) return false;
    const before = this.#pushes;
    this.#sweep(this.#crop.puzzle, near, budget);
    this.#widest = Math.max(this.#widest, this.#step);
    // A gain often opens others that a quick search can find.
    if (this.#pushes !== before) this.#step = 0;
    else if (++this.#step >= QUICK_VICINITIES) this.#step = Math.max(this.#step, this.#widest);
    return true;
  }

  #sweep(puzzle: Puzzle, near: Nearness, budget: Budget): void {
    const costs = COSTS[this.#metric];
    for (let from = 0, start = puzzle; !budget.stoppedBy;) {
      const all = this.#pushes, stretch = all.slice(from, from + LONGEST_STRETCH);
      const isLast = from + stretch.length === all.length;
      const fence = new Vicinity(start, stretch, isLast, costs, near);
      budget.spend(stretch.length * (1 + (boxCountOf(start) >> 2)));
      const strategy: Strategy = {
        heuristics: [BLIND, BLIND],
        ...costs,
        bound: fence.total,
        fence,
      };
      using search = new PushSearch(start, strategy, budget);
      const progress = search.run(NODES_PER_SEARCH);
      const { node, next } = progress === "solved"
        ? { node: search.best, next: all.length }
        : fence.gain ?? { node: 0, next: 0 };
      const changed = [...search.pushesTo(node), ...all.slice(from + next)];
      if (next > 0 && this.#isShorter(start, changed, all.slice(from))) {
        this.#pushes = [...all.slice(0, from), ...changed];
      }
      if (progress === "solved" || (isLast && progress === "exhausted")) return;
      // Stretches overlap, so that no gain is missed at a seam.
      const covered = this.#pushes.length - all.length +
        (progress === "paused" ? fence.front : stretch.length);
      const advance = Math.max(LEAST_ADVANCE, covered - Math.min(covered >> 1, MOST_OVERLAP));
      const passed = this.#pushes.slice(from, from + advance);
      if ((from += passed.length) >= this.#pushes.length) return;
      start = puzzleAfter(start, passed);
    }
  }

  #isShorter(start: Puzzle, ours: readonly Push[], theirs: readonly Push[]): boolean {
    return compareLengths(lengthsOf(start, ours), lengthsOf(start, theirs), this.#metric) < 0;
  }
}

function vicinityAt(step: number): Nearness {
  const further = step - VICINITIES.length;
  return VICINITIES[step] ??
    { boxes: 3 + (further >> 1), slack: (further % 2 + (further >> 2)) * MORE_SLACK };
}

function puzzleAfter(start: Puzzle, pushes: readonly Push[]): Puzzle {
  let [after, left] = [start, pushes.length];
  movesOfPushes(start, pushes, (cells, player) => {
    if (--left === 0) after = puzzleOn(start, cells, player);
  });
  return after;
}

/** What a plain search spends on its solution, at most. */
const STATES_TO_TIDY = 400_000;

/** Takes the detours out of a solution that has just been found. */
export function shorten(
  puzzle: Puzzle,
  found: readonly Push[],
  budget: Budget,
  metric: Metric = "moves",
  steps = VICINITIES.length,
): readonly Push[] {
  if (!budget.mayGoOn()) return found;
  const shortener = new Shortener(puzzle, found, metric);
  budget.within(STATES_TO_TIDY, (part) => {
    while (shortener.advance(part, steps));
  });
  return shortener.pushes;
}
