// Best-first search over single pushes: A* with admissible heuristics, and greedy with others.

import { EMPTY } from "../core/grid.ts";
import type { Budget } from "./budget.ts";
import { boxCountOf, endOfPush, LARGEST_GROUP, type Push, type Puzzle } from "./puzzle.ts";
import { BucketQueue, hashOf, IndexedRecords, keyOf, Records } from "./records.ts";
import type { Room } from "./room.ts";

export const DEAD = -1;
/** Above the cost of any solution. */
export const NO_BOUND = 2 ** 30;

/** Judges the boxes of one kind, whatever the other kind does. */
export interface Heuristic {
  /** 1 for each dead cell, on which a box is always lost. It saves a call of `estimate`. */
  readonly deadCells?: Uint8Array;
  /**
   * The pushes that `boxes[first]` to `boxes[first + count - 1]` still need, or `DEAD` where it is
   * proved that they cannot all be done with. It may reorder them. `moved` is the index of the only
   * one that changed since they were last judged, or -1. `cells` is the board.
   */
  estimate(
    boxes: Int32Array,
    first: number,
    count: number,
    moved: number,
    cells: Uint8Array,
    player: number,
  ): number;
  /** Prepares `moves`, where that is affordable. It pays only in a long search. */
  learnMoves?(budget: Budget): void;
  /** About how many states `learnMoves` takes. */
  readonly statesToLearnMoves?: number;
  /** Like `estimate`, but the moves that they still need with the player at `player`. */
  moves?(boxes: Int32Array, first: number, count: number, player: number): number;
}

/** A heuristic that knows nothing, and the one for a kind of box that a game does not have. */
export const BLIND: Heuristic = { estimate: () => 0 };

/** For weighted A*, which finds a solution sooner, though it may be a long one. */
export function weighted(heuristic: Heuristic, weight: number): Heuristic {
  return {
    deadCells: heuristic.deadCells,
    estimate: (boxes, first, count, moved, cells, player) =>
      Math.max(DEAD, weight * heuristic.estimate(boxes, first, count, moved, cells, player)),
  };
}

/** Keeps a search to some of the positions. An exhausted search then proves nothing. */
export interface Fence {
  /** Called for a node before its pushes are tried. The room's walker has flooded its board. */
  enter(node: number, cost: number, layouts: Layouts, layout: number): void;
  /** Whether the node just entered may make this push. `cost` is the total with the push. */
  allows(kind: number, box: number, direction: number, end: number, cost: number): boolean;
}

export interface Strategy {
  /** One for each kind of box. */
  readonly heuristics: readonly [Heuristic, Heuristic];
  /** Set if boxes never vanish. A push that brings the estimate to 0 then solves the level. */
  readonly boxesStay?: boolean;
  /** What a step without a push costs: 1 to count moves, 0 to count pushes. */
  readonly walkCost: number;
  /** 1 by default. With another, the heuristics must be `BLIND`. */
  readonly pushCost?: number;
  readonly fence?: Fence;
  /** Solutions that cost this much or more are not wanted. */
  readonly bound?: number;
}

/** `exhausted` proves that there is no solution below the bound. */
export type Progress = "solved" | "exhausted" | "paused";

// The fields of a layout, which is a position without the player. `BOXES` starts the cells of the
// first kind of box, and those of the second follow.
const HASH = 0;
/** The newest node of the search that has this layout, or -1. */
const NEWEST_NODE = 1;
export const FIRST_COUNT = 2;
export const SECOND_COUNT = 3;
const FIRST_ESTIMATE = 4;
const SECOND_ESTIMATE = 5;
export const BOXES = 6;

/** The transposition table: the distinct layouts that a push search has met. */
export class Layouts extends IndexedRecords {
  readonly firstSlots: number;
  readonly #first: number;
  readonly #second: number;

  constructor({ rules, boxes }: Puzzle, budget: Budget) {
    super(BOXES + boxes[0].length + boxes[1].length, budget);
    [this.#first, this.#second] = rules.kinds;
    this.firstSlots = boxes[0].length;
  }

  protected isOn(layout: number, cells: Uint8Array, boxCount: number): boolean {
    const { data } = this;
    const firsts = data[layout + FIRST_COUNT];
    const seconds = data[layout + SECOND_COUNT];
    if (firsts + seconds !== boxCount) return false;
    const firstStart = layout + BOXES;
    const secondStart = firstStart + this.firstSlots;
    for (let i = 0; i < firsts; i++) if (cells[data[firstStart + i]] !== this.#first) return false;
    for (let i = 0; i < seconds; i++) {
      if (cells[data[secondStart + i]] !== this.#second) return false;
    }
    return true;
  }

  /** The offset of the record after the last, in which the next layout can be drafted. */
  get draft(): number {
    return this.count * this.stride;
  }

  /** Keeps the draft. */
  override add(hash: number): number {
    this.data[this.draft + HASH] = hash;
    this.data[this.draft + NEWEST_NODE] = -1;
    return super.add(hash);
  }

  /** Writes a layout's boxes on a board, as `first` and `second`. */
  paint(layout: number, cells: Uint8Array, first: number, second: number): void {
    const { data } = this;
    const firstStart = layout + BOXES;
    const secondStart = firstStart + this.firstSlots;
    for (let i = data[layout + FIRST_COUNT] - 1; i >= 0; i--) cells[data[firstStart + i]] = first;
    for (let i = data[layout + SECOND_COUNT] - 1; i >= 0; i--) {
      cells[data[secondStart + i]] = second;
    }
  }
}

// The fields of a node: a layout, and where the player stands in it after a push.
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

/** On a large board one state is much more work, so this many cells count as another state. */
const CELLS_PER_STATE = 64;
/** With more boxes than this, one node can take long enough to miss a time limit. */
const MANY_BOXES = 12;

/** With admissible heuristics its first solution is a cheapest one. With any, it is complete. */
export class PushSearch {
  /** The node with the fewest boxes so far, and their number; with `boxesStay`, its estimate. */
  best = 0;
  fewestBoxes: number;
  readonly #strategy: Strategy;
  readonly #budget: Budget;
  readonly #rules: Puzzle["rules"];
  readonly #room: Room;
  readonly #cells: Uint8Array;
  readonly #layouts: Layouts;
  readonly #nodes: Records;
  readonly #queue: BucketQueue;
  readonly #group: Int32Array = new Int32Array(LARGEST_GROUP);
  readonly #bound: number;

  constructor(puzzle: Puzzle, strategy: Strategy, budget: Budget) {
    const { rules, room, boxes, player } = puzzle;
    this.#strategy = strategy;
    this.#budget = budget;
    this.#rules = rules;
    this.#room = room;
    this.#cells = budget.allocate(Uint8Array, room.cells.length) ?? new Uint8Array(0);
    this.#layouts = new Layouts(puzzle, budget);
    this.#nodes = new Records(NODE, budget);
    this.#queue = new BucketQueue(budget);
    this.#bound = strategy.bound ?? NO_BOUND;
    this.fewestBoxes = strategy.boxesStay ? Infinity : boxCountOf(puzzle);

    if (this.#cells.length === 0 || !this.#ensure(1)) return;
    const cells = this.#cells;
    const { data } = this.#layouts;
    cells.set(room.cells);
    data.set(boxes.flat(), BOXES);
    data[FIRST_COUNT] = boxes[0].length;
    data[SECOND_COUNT] = boxes[1].length;
    this.#layouts.paint(0, cells, ...rules.kinds);
    strategy.heuristics.forEach((heuristic, kind) => {
      const [first, count] = [BOXES + kind * boxes[0].length, boxes[kind].length];
      data[FIRST_ESTIMATE + kind] = heuristic.estimate(data, first, count, -1, cells, player);
    });
    this.#layouts.paint(0, cells, EMPTY, EMPTY);
    if (data[FIRST_ESTIMATE] === DEAD || data[SECOND_ESTIMATE] === DEAD) return;
    this.#addNode(this.#layouts.add(hashOf(...puzzle.boxes)), player, 0, -1, 0);
    // A start that looks solved is not, so it must not stand in for a later node with its layout.
    if (strategy.boxesStay && this.#needOf(0) === 0) data[NEWEST_NODE] = -1;
  }

  #needOf(layout: number): number {
    const { data } = this.#layouts;
    return data[layout + FIRST_ESTIMATE] + data[layout + SECOND_ESTIMATE];
  }

  /** Takes at most `turns` nodes, and is solved once no more than `enough` boxes are left. */
  run(turns = Infinity, enough = 0): Progress {
    const budget = this.#budget;
    while (turns-- > 0 && !budget.stoppedBy) {
      const item = this.#queue.pop();
      if (item < 0) return "exhausted";
      const node = item * NODE;
      const nodes = this.#nodes.data;
      if (nodes[node + FLAGS] & DOMINATED) continue;
      const layout = nodes[node + LAYOUT];
      const { data } = this.#layouts;
      const boxCount = data[layout + FIRST_COUNT] + data[layout + SECOND_COUNT];
      const left = this.#strategy.boxesStay
        ? Math.max(this.#needOf(layout), node > 0 ? 0 : 1)
        : boxCount;
      if (left < this.fewestBoxes) {
        this.fewestBoxes = left;
        this.best = node;
      }
      if (left <= enough) return "solved";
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

  boxesAt(node: number): Puzzle["boxes"] {
    const { data, firstSlots } = this.#layouts;
    const layout = this.#nodes.data[node + LAYOUT];
    const boxesOf = (kind: number): number[] => {
      const first = layout + BOXES + kind * firstSlots;
      return [...data.subarray(first, first + data[layout + FIRST_COUNT + kind])];
    };
    return [boxesOf(0), boxesOf(1)];
  }

  /** Gives the memory back to the budget. The search cannot be used again. */
  [Symbol.dispose](): void {
    this.#layouts.release();
    this.#nodes.release();
    this.#queue.release();
    this.#budget.free(this.#cells);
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
    const { kinds } = this.#rules;
    layouts.paint(layout, cells, kinds[0], kinds[1]);
    const reached = this.#room.walker.flood(cells, nodes[node + PLAYER]);
    let tried = 0;
    if (this.#outranksSiblings(node, layout)) {
      nodes[node + FLAGS] |= EXPANDED;
      this.#strategy.fence?.enter(node, nodes[node + COST], layouts, layout);
      tried = this.#pushEach(node, layout, 0) + this.#pushEach(node, layout, 1);
    }
    layouts.paint(layout, cells, EMPTY, EMPTY);
    return 1 + tried + Math.floor((reached + tried * boxCount) / CELLS_PER_STATE);
  }

  /**
   * Of two nodes with one layout, if the player can walk from the first's cell to the second's and
   * arrive at no greater cost, the second can do nothing that the first cannot do as cheaply.
   * Walks can be reversed, so one flood compares this node with its siblings both ways.
   */
  #outranksSiblings(node: number, layout: number): boolean {
    const nodes = this.#nodes.data;
    const cost = nodes[node + COST];
    let other = this.#layouts.data[layout + NEWEST_NODE];
    for (; other >= 0; other = nodes[other + SIBLING]) {
      const distance = this.#room.walker.distance(nodes[other + PLAYER]);
      if (other === node || distance < 0) continue;
      const walk = distance * this.#strategy.walkCost;
      if (nodes[other + FLAGS] & EXPANDED) {
        if (nodes[other + COST] + walk <= cost) return false;
      } else if (cost + walk <= nodes[other + COST]) nodes[other + FLAGS] |= DOMINATED;
    }
    return true;
  }

  /** Tries every push of one kind, and returns how many there were. */
  #pushEach(node: number, layout: number, kind: number): number {
    const cells = this.#cells, { steps, walker } = this.#room;
    const { data } = this.#layouts;
    const { walkCost, heuristics, fence, pushCost = 1 } = this.#strategy;
    const { deadCells } = heuristics[kind];
    const first = BOXES + kind * this.#layouts.firstSlots;
    const count = data[layout + FIRST_COUNT + kind];
    const cost = this.#nodes.data[node + COST] + pushCost;
    let tried = 0;
    for (let slot = first; slot < first + count; slot++) {
      const box = data[layout + slot];
      for (let direction = 0; direction < 4; direction++) {
        const step = steps[direction];
        const walk = walker.distance(box - step);
        if (walk < 0) continue;
        const end = endOfPush(this.#rules, cells, box, step);
        if (end < 0 || deadCells?.[end]) continue;
        if (fence && !fence.allows(kind, box, direction, end, cost + walk * walkCost)) continue;
        if (!fence && count > MANY_BOXES && !this.#budget.mayGoOn()) return tried;
        tried++;
        const child = this.#layoutAfter(layout, kind, slot, end);
        if (child >= 0) this.#addNode(child, box, cost + walk * walkCost, node, direction);
      }
    }
    return tried;
  }

  /** The layout in which the box in `slot` has gone to `end`, or -1 if that one is dead. */
  #layoutAfter(parent: number, kind: number, slot: number, end: number): number {
    const cells = this.#cells;
    const group = this.#group;
    const { data } = this.#layouts;
    const box = data[parent + slot];
    const content = cells[box];
    cells[box] = EMPTY;
    cells[end] = content;
    const vanished = this.#rules.vanish(cells, this.#room.width, end, group);
    let hash = data[parent + HASH] ^ keyOf(box, kind) ^ keyOf(end, kind);
    for (let i = 0; i < vanished; i++) hash ^= keyOf(group[i], kind);

    const boxCount = data[parent + FIRST_COUNT] + data[parent + SECOND_COUNT] - vanished;
    let layout = this.#layouts.find(hash, cells, boxCount);
    if (layout < 0 && this.#draft(parent, kind, slot, end, vanished)) {
      layout = this.#layouts.add(hash);
    }

    for (let i = 0; i < vanished; i++) cells[group[i]] = content;
    cells[end] = EMPTY;
    cells[box] = content;
    return layout;
  }

  /** Drafts the layout that is on the board, and returns whether it is alive. */
  #draft(parent: number, kind: number, slot: number, end: number, vanished: number): boolean {
    const { draft, data, stride, firstSlots } = this.#layouts;
    for (let i = FIRST_COUNT; i < stride; i++) data[draft + i] = data[parent + i];
    data[draft + slot] = end;

    const first = draft + BOXES + kind * firstSlots;
    const count = data[draft + FIRST_COUNT + kind] -= vanished;
    for (let from = first, to = first; vanished > 0 && to < first + count; from++) {
      if (this.#cells[data[from]] !== EMPTY) data[to++] = data[from];
    }
    const heuristic = this.#strategy.heuristics[kind];
    const moved = vanished > 0 ? -1 : draft + slot, player = data[parent + slot];
    const estimate = heuristic.estimate(data, first, count, moved, this.#cells, player);
    data[draft + FIRST_ESTIMATE + kind] = estimate;
    return estimate !== DEAD;
  }

  #addNode(layout: number, player: number, cost: number, parent: number, direction: number): void {
    const { data } = this.#layouts;
    const nodes = this.#nodes.data;

    for (let other = data[layout + NEWEST_NODE]; other >= 0; other = nodes[other + SIBLING]) {
      if (nodes[other + PLAYER] === player && nodes[other + COST] <= cost) return;
    }
    const estimate = this.#estimate(layout, player, this.#bound - cost);
    if (estimate === DEAD) return;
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
   * `DEAD` where it is `limit` or more. A push moves one kind, so the kinds' pushes add up. A step
   * can serve both, so moves do not.
   */
  #estimate(layout: number, player: number, limit: number): number {
    const { data, firstSlots } = this.#layouts;
    const { heuristics, walkCost } = this.#strategy;
    let estimate = this.#needOf(layout);
    for (let kind = 0; kind < 2 && walkCost > 0 && estimate < limit; kind++) {
      const first = layout + BOXES + kind * firstSlots;
      const count = data[layout + FIRST_COUNT + kind];
      const moves = heuristics[kind].moves?.(data, first, count, player) ?? 0;
      if (moves === DEAD) return DEAD;
      estimate = Math.max(estimate, moves);
    }
    return estimate < limit ? estimate : DEAD;
  }
}
