import { Random } from "../../../core/random.ts";
import type { BoxDistances } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import { Records } from "../../../search/records.ts";
import type { Course } from "./warehouse.ts";

/** A box that is farther from a target counts as this far. */
const FARTHEST = 30;
/** Of so many turns of a queue, all but one go to its lowest rank. The others go round. */
const TURNS_PER_ROUND_TURN = 3;
/** A rank's next position is one of its newest 1, 2, 4 or up to 2 to the power of this. */
const MOST_DOUBLINGS = 15;

/**
 * Positions that wait by rank, which is the sum of a cost for each box's cell. Within a rank the
 * newest are likeliest to come next: that goes deep, but cannot get stuck below one bad move.
 */
class RankedQueue {
  /** That of the position whose moves are being added. */
  #sum = 0;
  readonly #costs: Int32Array;
  readonly #budget: Budget;
  readonly #ranks: (Records | undefined)[] = [];
  readonly #random: Random = new Random("frontier");
  #lowest = Infinity;
  #inTurn = 0;
  #turns = 0;

  constructor(costs: Int32Array, budget: Budget) {
    this.#costs = costs;
    this.#budget = budget;
  }

  look(boxes: Int32Array): void {
    this.#sum = 0;
    for (let i = 0; i < boxes.length; i++) this.#sum += this.#costs[boxes[i]];
  }

  add(record: number, from: number, to: number, isShutOut: boolean): void {
    const rank = 2 * (this.#sum + this.#costs[to] - this.#costs[from]) + +isShutOut;
    while (this.#ranks.length <= rank) this.#ranks.push(undefined);
    const waiting = this.#ranks[rank] ??= new Records(1, this.#budget);
    if (waiting.ensure(1)) waiting.data[waiting.count++] = record;
    this.#lowest = Math.min(this.#lowest, rank);
  }

  /** The queue must not be empty. */
  take(): number {
    const ranks = this.#ranks, random = this.#random;
    while (!ranks[this.#lowest]?.count) this.#lowest++;
    const goesRound = ++this.#turns % TURNS_PER_ROUND_TURN === 0;
    let rank = goesRound ? this.#inTurn + 1 : this.#lowest;
    let waiting;
    while (!(waiting = ranks[rank])?.count) rank = rank < ranks.length ? rank + 1 : this.#lowest;
    if (goesRound) this.#inTurn = rank;
    const { data } = waiting, last = --waiting.count;
    const at = last - random.below(Math.min(last + 1, 1 << random.below(MOST_DOUBLINGS + 1)));
    const record = data[at];
    data[at] = data[last];
    return record;
  }
}

/**
 * The positions of one end of a meeting search that wait to be expanded. Each waits in three queues,
 * which take turns: by the boxes off targets, by their pushes to the nearest target, and by their
 * mean pushes to all targets. So a position comes out up to three times.
 */
export class Frontier {
  readonly #queues: readonly RankedQueue[];
  #turn = 0;

  constructor({ targets, isTarget, pulling }: Course, distances: BoxDistances, budget: Budget) {
    const tables = targets.map((target) => distances.to(target, pulling));
    const [nearest, total] = [FARTHEST, 0].map((first) =>
      new Int32Array(isTarget.length).fill(first)
    );
    for (const table of tables) {
      for (let cell = 0, at = 0; cell < isTarget.length; cell++, at += 4) {
        const pushes = Math.min(table[at], table[at + 1], table[at + 2], table[at + 3], FARTHEST);
        nearest[cell] = Math.min(nearest[cell], pushes);
        total[cell] += pushes;
      }
    }
    this.#queues = [
      Int32Array.from(isTarget, (is) => 1 - is),
      nearest,
      total.map((pushes) => pushes / targets.length),
    ].map((costs) => new RankedQueue(costs, budget));
  }

  /** Call it before adding the positions that one move from some boxes leads to. */
  look(boxes: Int32Array): void {
    for (const queue of this.#queues) queue.look(boxes);
  }

  add(record: number, from: number, to: number, isShutOut: boolean): void {
    for (const queue of this.#queues) queue.add(record, from, to, isShutOut);
  }

  /** The next position that `isWanted`. There must be one. */
  take(isWanted: (record: number) => boolean): number {
    const queue = this.#queues[this.#turn = (this.#turn + 1) % this.#queues.length];
    for (;;) {
      const record = queue.take();
      if (isWanted(record)) return record;
    }
  }
}
