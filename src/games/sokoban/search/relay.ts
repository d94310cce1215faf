import { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import { randomStyle } from "../../../search/candidates.ts";
import { FeatureSearch } from "../../../search/feature_search.ts";
import type { Puzzle } from "../../../search/puzzle.ts";
import { type Verdict, verdictOf } from "../../../search/race.ts";
import { Deadlocks } from "./deadlocks.ts";
import { ToPosition, Untangling } from "./features.ts";
import type { Warehouse } from "./warehouse.ts";

/** How many pushes from the goals a box is taken, to untangle a position. */
const FAR_ENOUGH = [3, 12];
/** In one search of so many, progress counts for more than an open room. */
const SEARCHES_PER_EAGER = 2;

/**
 * Searches from both ends in three short legs. The first untangles one end. The second starts at
 * the other, and aims at the freest position that the first has found. The third goes on from that
 * position, and aims at the best of the second. Each is done once it meets the one before it.
 */
export class Relay {
  readonly #warehouse: Warehouse;
  readonly #budget: Budget;
  readonly #ends: readonly Deadlocks[];
  readonly #random: Random = new Random("relay");

  constructor(warehouse: Warehouse, budget: Budget) {
    this.#warehouse = warehouse;
    this.#budget = budget;
    this.#ends = [warehouse.forward, warehouse.backward].map((course) =>
      new Deadlocks(warehouse, course, budget)
    );
  }

  /** The first leg gets half of so many states, and each other leg all. */
  attempt(startsAtGoals: boolean, states: number): Verdict | undefined {
    const [near, far] = startsAtGoals ? this.#ends.toReversed() : this.#ends;
    const run = (search: FeatureSearch, share = 1): Verdict | undefined =>
      verdictOf(search, search.run(this.#budget.states + share * states));
    using first = this.#untangling(near);
    const early = run(first, 1 / 2);
    if (early || first.best < 0) return early;
    using second = this.#aimedAt(first, far);
    const verdict = run(second);
    if (verdict || second.best < 0) return verdict;

    // This leg may start at a lost position, so its running out proves nothing.
    using third = this.#aimedAt(second, near, first.bestPuzzle);
    const last = run(third);
    if (last?.status !== "solved") return undefined;
    const legs = [first.pushesTo(first.best), last.pushes];
    return { status: "solved", pushes: (startsAtGoals ? legs.reverse() : legs).flat() };
  }

  #untangling(end: Deadlocks): FeatureSearch {
    const { puzzle, starts } = end.course, random = this.#random;
    const features = new Untangling(end, this.#warehouse.nearest, random.pick(FAR_ENOUGH));
    return new FeatureSearch(puzzle, features, this.#budget, {
      starts,
      style: randomStyle(random, { opensFirst: true }),
    });
  }

  #aimedAt(partner: FeatureSearch, end: Deadlocks, from?: Puzzle): FeatureSearch {
    const { puzzle, starts } = end.course, random = this.#random;
    const features = new ToPosition(end, this.#warehouse.distances, partner.bestPuzzle.boxes[0]);
    const opensFirst = random.below(SEARCHES_PER_EAGER) > 0;
    const style = randomStyle(random, { opensFirst, isGreedy: opensFirst });
    return new FeatureSearch(from ?? puzzle, features, this.#budget, {
      starts: from ? undefined : starts,
      style,
      partner,
    });
  }
}
