import { Random } from "../../../core/random.ts";
import type { Budget } from "../../../search/budget.ts";
import { FeatureSearch } from "../../../search/feature_search.ts";
import { planPacking, randomPrecedence } from "../../../search/packing_plan.ts";
import { PlanProgress } from "../../../search/plan_progress.ts";
import { type Verdict, verdictOf } from "../../../search/race.ts";
import { randomStyle } from "../../../search/search_style.ts";
import { Deadlocks } from "./deadlocks.ts";
import { AlongPlan, ToTargets } from "./features.ts";
import type { Warehouse } from "./warehouse.ts";

/** The tries take these in turn. A plan with endless sources does best on most levels, not on all. */
const PLANS = ["endless", "none", "endless", "counted", "endless", "endless"] as const;
/** Following a plan gets so many times the states of making it. */
const FOLLOWING_PER_PLANNING = 2;

/**
 * Pushes boxes to the goals in an order that it first finds by pulling them off. A plan ignores the
 * boxes that are still on their way, so it may be wrong, and each try makes another.
 */
export class Packer {
  readonly #warehouse: Warehouse;
  readonly #budget: Budget;
  readonly #deadlocks: Deadlocks;
  readonly #random: Random = new Random("packing");
  /** The last plan that was whole, or else the first. */
  #plan?: PlanProgress;

  constructor(warehouse: Warehouse, budget: Budget) {
    this.#warehouse = warehouse;
    this.#budget = budget;
    this.#deadlocks = new Deadlocks(warehouse, warehouse.forward, budget);
  }

  attempt(number: number, states: number): Verdict | undefined {
    const budget = this.#budget, kind = PLANS[number % PLANS.length];
    const features = kind === "none"
      ? new ToTargets(this.#deadlocks)
      : new AlongPlan(this.#deadlocks, this.#planned(kind === "endless", states));
    const style = randomStyle(this.#random);
    using search = new FeatureSearch(this.#warehouse.puzzle, features, budget, { style });
    return verdictOf(search, search.run(budget.states + FOLLOWING_PER_PLANNING * states));
  }

  #planned(isEndless: boolean, states: number): PlanProgress {
    const { puzzle, goals: targets, boxes: sources, distances } = this.#warehouse;
    const random = this.#random, precedence = randomPrecedence(random, targets.length);
    const variation = this.#plan &&
      { precedence, style: randomStyle(random, { keepsBack: false }) };
    const packing = { targets, sources, isEndless, ...variation };
    const { steps, isWhole } = planPacking(puzzle, packing, distances, states, this.#budget);
    if (isWhole || !this.#plan) this.#plan = new PlanProgress(puzzle, steps, 0, true, this.#budget);
    return this.#plan;
  }
}
