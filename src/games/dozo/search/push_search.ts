import { scramble } from "../../../core/random.ts";
import { FLOOR } from "../../../formats/dim/cells.ts";
import { BucketQueue } from "../../../search/bucket_queue.ts";
import type { Budget } from "../../../search/budget.ts";
import { Records } from "../../../search/records.ts";
import { BLUE, LARGEST_PUSHED_GROUP, RED, vanishAt } from "../boxes.ts";
import { DEAD, type Guide } from "./guide.ts";
import {
  BLUE_COUNT,
  BLUE_ESTIMATE,
  BOXES,
  HASH,
  Layouts,
  NEWEST_NODE,
  RED_COUNT,
  RED_ESTIMATE,
} from "./layouts.ts";
import { furnish, type Push, type Puzzle } from "./puzzle.ts";
import { Walker } from "./walker.ts";

export interface Strategy {
  readonly red: Guide;
  readonly blue: Guide;
  /** What a step without a push costs: 1 to count moves, 0 to count pushes. */
  readonly walkCost: 0 | 1;
  /** Solutions that cost this much or more are not wanted. */
  readonly bound?: number;
}

/** `exhausted` proves that there is no solution below the bound. */
export type Progress = "solved" | "exhausted" | "paused";

// The fields of a node: a layout, and where Dozo stands in it after a push.
const LAYOUT = 0;
const PLAYER = 1;
const COST = 2;
const PARENT = 3;
/** The next older node with the same layout, or -1. */
const SIBLING = 4;
/** The direction of the push, and the flags below. */
const FLAGS = 5;
const NODE = 6;

const EXPANDED = 4;
const DOMINATED = 8;

/** On a large board one state is much more work, so it counts as one more for so many cells. */
const CELLS_PER_STATE = 64;

/**
 * Best-first search over pushes. With guides that never overestimate it is A*, and the first
 * solution that it takes from the queue is a cheapest one. With any guides it is complete.
 */
export class PushSearch {
  /** The node with the fewest boxes so far, and their number. */
  best = 0;
  fewestBoxes: number;
  readonly #strategy: Strategy;
  readonly #budget: Budget;
  readonly #width: number;
  readonly #steps: Int32Array;
  readonly #cells: Uint8Array;
  readonly #walker: Walker;
  readonly #layouts: Layouts;
  readonly #nodes: Records;
  readonly #queue: BucketQueue;
  readonly #group: Int32Array = new Int32Array(LARGEST_PUSHED_GROUP);
  readonly #bound: number;

  constructor(
    puzzle: Puzzle,
    strategy: Strategy,
    budget: Budget,
  ) {
    const { room, reds, blues, player } = puzzle;
    this.#strategy = strategy;
    this.#budget = budget;
    this.#width = room.width;
    this.#steps = room.steps;
    this.#cells = room.cells.slice();
    this.#walker = new Walker(room);
    this.#layouts = new Layouts(reds.length, blues.length, budget);
    this.#nodes = new Records(NODE, budget);
    this.#queue = new BucketQueue(budget);
    this.#bound = strategy.bound ?? 2 ** 30;
    this.fewestBoxes = reds.length + blues.length;
    if (!this.#ensure(1)) return;

    const { data } = this.#layouts.records;
    data.set([...reds, ...blues], BOXES);
    data[RED_COUNT] = reds.length;
    data[BLUE_COUNT] = blues.length;
    data[RED_ESTIMATE] = strategy.red.estimate(data, BOXES, reds.length, -1);
    data[BLUE_ESTIMATE] = strategy.blue.estimate(data, BOXES + reds.length, blues.length, -1);
    if (data[RED_ESTIMATE] === DEAD || data[BLUE_ESTIMATE] === DEAD) return;
    this.#addNode(this.#layouts.add(hashOf(puzzle)), player, 0, -1, 0);
  }

  /** Goes on for so many nodes, or until no more than `enough` boxes are left. */
  run(turns = Infinity, enough = 0): Progress {
    const budget = this.#budget;
    while (turns-- > 0 && !budget.stoppedBy) {
      const item = this.#queue.pop();
      if (item < 0) return "exhausted";
      const node = item * NODE;
      const nodes = this.#nodes.data;
      if (nodes[node + FLAGS] & DOMINATED) continue;
      const layout = nodes[node + LAYOUT];
      const { data } = this.#layouts.records;
      const boxCount = data[layout + RED_COUNT] + data[layout + BLUE_COUNT];
      if (boxCount < this.fewestBoxes) {
        this.fewestBoxes = boxCount;
        this.best = node;
      }
      if (boxCount <= enough) return "solved";
      if (this.#ensure(4 * boxCount)) budget.spend(this.#expand(node, layout, boxCount));
    }
    return "paused";
  }

  pushesTo(node: number): Push[] {
    const nodes = this.#nodes.data;
    const pushes: Push[] = [];
    for (; node > 0; node = nodes[node + PARENT]) {
      pushes.push({ box: nodes[node + PLAYER], direction: nodes[node + FLAGS] & 3 });
    }
    return pushes.reverse();
  }

  boxesAt(node: number): Pick<Puzzle, "reds" | "blues"> {
    const { records: { data }, redSlots } = this.#layouts;
    const layout = this.#nodes.data[node + LAYOUT];
    const from = (
      slot: number,
      count: number,
    ): number[] => [...data.subarray(layout + BOXES + slot, layout + BOXES + slot + count)];
    return {
      reds: from(0, data[layout + RED_COUNT]),
      blues: from(redSlots, data[layout + BLUE_COUNT]),
    };
  }

  /** The nodes met so far that have the boxes of `puzzle`, each with its cost. */
  nodesLike(puzzle: Puzzle): { node: number; cost: number }[] {
    const boxCount = puzzle.reds.length + puzzle.blues.length;
    const layout = this.#layouts.find(hashOf(puzzle), furnish(puzzle), boxCount);
    const nodes = this.#nodes.data;
    const found = [];
    let node = layout < 0 ? -1 : this.#layouts.records.data[layout + NEWEST_NODE];
    for (; node >= 0; node = nodes[node + SIBLING]) found.push({ node, cost: nodes[node + COST] });
    return found;
  }

  /** Gives the memory back to the budget. The search cannot be used again. */
  [Symbol.dispose](): void {
    this.#layouts.release();
    this.#nodes.release();
    this.#queue.release();
  }

  #ensure(more: number): boolean {
    return this.#layouts.ensure(more) && this.#nodes.ensure(more) &&
      this.#queue.ensure(this.#nodes.count + more);
  }

  /** Returns the work that it took, in states. */
  #expand(node: number, layout: number, boxCount: number): number {
    const cells = this.#cells;
    const layouts = this.#layouts;
    const nodes = this.#nodes.data;
    layouts.paint(layout, cells, RED, BLUE);
    const reached = this.#walker.flood(cells, nodes[node + PLAYER]);
    let tried = 0;
    if (this.#outranksSiblings(node, layout)) {
      nodes[node + FLAGS] |= EXPANDED;
      tried = this.#pushEach(node, layout, RED) + this.#pushEach(node, layout, BLUE);
    }
    layouts.paint(layout, cells, FLOOR, FLOOR);
    return 1 + tried + Math.floor((reached + tried * boxCount) / CELLS_PER_STATE);
  }

  /**
   * Of two nodes with one layout, if Dozo can walk from the first's cell to the second's and
   * arrive at no greater cost, the second can do nothing that the first cannot do as cheaply.
   * Walks can be reversed, so one flood compares this node with its siblings both ways.
   */
  #outranksSiblings(node: number, layout: number): boolean {
    const nodes = this.#nodes.data;
    const cost = nodes[node + COST];
    let other = this.#layouts.records.data[layout + NEWEST_NODE];
    for (; other >= 0; other = nodes[other + SIBLING]) {
      const distance = this.#walker.distance(nodes[other + PLAYER]);
      if (other === node || distance < 0) continue;
      const walk = distance * this.#strategy.walkCost;
      if (nodes[other + FLAGS] & EXPANDED) {
        if (nodes[other + COST] + walk <= cost) return false;
      } else if (cost + walk <= nodes[other + COST]) nodes[other + FLAGS] |= DOMINATED;
    }
    return true;
  }

  /** Tries every push of one colour, and returns how many there were. */
  #pushEach(node: number, layout: number, colour: number): number {
    const cells = this.#cells;
    const { data } = this.#layouts.records;
    const { walkCost } = this.#strategy;
    const first = BOXES + (colour === RED ? 0 : this.#layouts.redSlots);
    const count = data[layout + (colour === RED ? RED_COUNT : BLUE_COUNT)];
    const cost = this.#nodes.data[node + COST] + 1;
    let tried = 0;
    for (let slot = first; slot < first + count; slot++) {
      const box = data[layout + slot];
      for (let direction = 0; direction < 4; direction++) {
        const step = this.#steps[direction];
        const walk = this.#walker.distance(box - step);
        if (walk < 0) continue;
        let end = box + step;
        while (cells[end] === colour) end += step;
        if (cells[end] !== FLOOR) continue;
        tried++;
        const child = this.#layoutAfter(layout, colour, slot, end);
        if (child >= 0) this.#addNode(child, box, cost + walk * walkCost, node, direction);
      }
    }
    return tried;
  }

  /** The layout in which the box in `slot` has gone to `end`, or -1 if that one is dead. */
  #layoutAfter(parent: number, colour: number, slot: number, end: number): number {
    const cells = this.#cells;
    const group = this.#group;
    const { data } = this.#layouts.records;
    const box = data[parent + slot];
    cells[box] = FLOOR;
    cells[end] = colour;
    const vanished = vanishAt(cells, this.#width, end, group);
    let hash = data[parent + HASH] ^ keyOf(box, colour) ^ keyOf(end, colour);
    for (let i = 0; i < vanished; i++) hash ^= keyOf(group[i], colour);

    const boxCount = data[parent + RED_COUNT] + data[parent + BLUE_COUNT] - vanished;
    let layout = this.#layouts.find(hash, cells, boxCount);
    if (layout < 0 && this.#draft(parent, colour, slot, end, vanished)) {
      layout = this.#layouts.add(hash);
    }

    for (let i = 0; i < vanished; i++) cells[group[i]] = colour;
    cells[end] = FLOOR;
    cells[box] = colour;
    return layout;
  }

  /** Drafts the layout that is on the board, and returns whether it is alive. */
  #draft(parent: number, colour: number, slot: number, end: number, vanished: number): boolean {
    const { draft, records: { data, stride }, redSlots } = this.#layouts;
    for (let i = RED_COUNT; i < stride; i++) data[draft + i] = data[parent + i];
    data[draft + slot] = end;
    const isRed = colour === RED;
    const first = draft + BOXES + (isRed ? 0 : redSlots);
    const count = data[draft + (isRed ? RED_COUNT : BLUE_COUNT)] -= vanished;
    for (let from = first, to = first; vanished > 0 && to < first + count; from++) {
      if (this.#cells[data[from]] === colour) data[to++] = data[from];
    }
    const guide = isRed ? this.#strategy.red : this.#strategy.blue;
    const estimate = guide.estimate(data, first, count, vanished > 0 ? -1 : draft + slot);
    data[draft + (isRed ? RED_ESTIMATE : BLUE_ESTIMATE)] = estimate;
    return estimate !== DEAD;
  }

  #addNode(layout: number, player: number, cost: number, parent: number, direction: number): void {
    const { data } = this.#layouts.records;
    const nodes = this.#nodes.data;

    for (let other = data[layout + NEWEST_NODE]; other >= 0; other = nodes[other + SIBLING]) {
      if (nodes[other + PLAYER] === player && nodes[other + COST] <= cost) return;
    }
    const estimate = this.#estimate(layout, player);
    if (estimate === DEAD || cost + estimate >= this.#bound) return;
    const item = this.#nodes.count++;
    const node = item * NODE;
    nodes[node + LAYOUT] = layout;
    nodes[node + PLAYER] = player;
    nodes[node + COST] = cost;
    nodes[node + PARENT] = parent;
    nodes[node + SIBLING] = data[layout + NEWEST_NODE];
    nodes[node + FLAGS] = direction;
    data[layout + NEWEST_NODE] = node;
    this.#queue.push(item, cost + estimate);
  }

  /**
   * A push moves one colour, so the colours' pushes add up. A step can serve both, so moves do not.
   */
  #estimate(layout: number, player: number): number {
    const { records: { data }, redSlots } = this.#layouts;
    const { red, blue, walkCost } = this.#strategy;
    const pushes = data[layout + RED_ESTIMATE] + data[layout + BLUE_ESTIMATE];
    if (walkCost === 0) return pushes;
    const first = layout + BOXES;
    const forRed = red.moves?.(data, first, data[layout + RED_COUNT], player) ?? 0;
    const forBlue = blue.moves?.(data, first + redSlots, data[layout + BLUE_COUNT], player) ?? 0;
    return forRed === DEAD || forBlue === DEAD ? DEAD : Math.max(pushes, forRed, forBlue);
  }
}

function keyOf(cell: number, colour: number): number {
  return scramble(cell << 7 | colour);
}

function hashOf({ reds, blues }: Puzzle): number {
  return reds.reduce((hash, cell) => hash ^ keyOf(cell, RED), 0) ^
    blues.reduce((hash, cell) => hash ^ keyOf(cell, BLUE), 0);
}
