// The feature search's open list: a heap of untried moves for each group of like positions.

import type { Budget } from "./budget.ts";
import { Records } from "./records.ts";

/** What is needed to try a move. Its record also has a number that breaks ties of priority. */
export type WaitingMove = [priority: number, position: number, slot: number, arrival: number];

/** The length of a move's record, whose fields are the parameters of `MoveHeap.push`. */
const MOVE = 5;

/** A binary heap of moves, each a record of whole numbers, with the lowest priority first. */
class MoveHeap extends Records {
  /** The best score of a position whose moves have come here. */
  score = -Infinity;

  constructor(budget: Budget) {
    super(MOVE, budget);
  }

  push(priority: number, tie: number, position: number, slot: number, arrival: number): void {
    const { data } = this;
    let place = this.count++;
    for (; place > 0 && comesBefore(priority, tie, data, place - 1 >> 1); place = place - 1 >> 1) {
      copy(data, place - 1 >> 1, place);
    }
    data[place * MOVE] = priority;
    data[place * MOVE + 1] = tie;
    data[place * MOVE + 2] = position;
    data[place * MOVE + 3] = slot;
    data[place * MOVE + 4] = arrival;
  }

  pop(): WaitingMove {
    const { data } = this;
    const last = --this.count;
    const first: WaitingMove = [data[0], data[2], data[3], data[4]];
    let place = 0;
    for (let child = 1; child < last; child = 2 * place + 1) {
      if (child + 1 < last && isBefore(data, child + 1, child)) child++;
      if (!isBefore(data, child, last)) break;
      copy(data, child, place);
      place = child;
    }
    copy(data, last, place);
    return first;
  }
}

function comesBefore(priority: number, tie: number, data: Int32Array, place: number): boolean {
  return (priority - data[place * MOVE] || tie - data[place * MOVE + 1]) < 0;
}

function isBefore(data: Int32Array, place: number, other: number): boolean {
  return comesBefore(data[place * MOVE], data[place * MOVE + 1], data, other);
}

function copy(data: Int32Array, from: number, to: number): void {
  for (let i = 0; i < MOVE; i++) data[to * MOVE + i] = data[from * MOVE + i];
}

/** Every second turn goes to the best group. The rest go round, so no dead end takes them all. */
export class MoveGroups {
  readonly heaps: MoveHeap[] = [];
  readonly #byKey: Map<number, number> = new Map();
  readonly #budget: Budget;
  #best?: MoveHeap;
  #turn = 0;
  #isBestsTurn = false;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** The number of the group with some key. A new one has the next turn. */
  groupFor(key: number, score: number): number {
    let group = this.#byKey.get(key);
    if (group === undefined) {
      this.#byKey.set(key, group = this.heaps.push(new MoveHeap(this.#budget)) - 1);
      this.#turn = group - 1;
    }
    const heap = this.heaps[group];
    heap.score = Math.max(heap.score, score);
    if (!this.#best || score > this.#best.score) this.#best = heap;
    return group;
  }

  /** Takes the next move, unless none is left. */
  pop(): WaitingMove | undefined {
    this.#isBestsTurn = !this.#isBestsTurn;
    const heap = this.#isBestsTurn ? this.#bestLeft() : this.#nextLeft();
    return heap?.pop();
  }

  #bestLeft(): MoveHeap | undefined {
    if (this.#best?.count) return this.#best;
    this.#best = undefined;
    for (const heap of this.heaps) {
      if (heap.count > 0 && (!this.#best || heap.score > this.#best.score)) this.#best = heap;
    }
    return this.#best;
  }

  #nextLeft(): MoveHeap | undefined {
    const { heaps } = this;
    for (let left = heaps.length; left > 0; left--) {
      const heap = heaps[this.#turn = (this.#turn + 1) % heaps.length];
      if (heap.count > 0) return heap;
    }
  }
}
