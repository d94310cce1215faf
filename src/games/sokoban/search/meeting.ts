// A bidirectional search, by pushes from the start and pulls from the end, and its open lists.

import { EMPTY } from "../../../core/grid.ts";
import { Random } from "../../../core/random.ts";
import { Board } from "../../../search/board.ts";
import { fromBestSide } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import type { Push } from "../../../search/puzzle.ts";
import type { Verdict } from "../../../search/race.ts";
import { hashOf, IndexedRecords, keyOf, Records } from "../../../search/records.ts";
import { cellsWith, waysShut } from "../../../search/room.ts";
import { BOX } from "../cells.ts";
import { Deadlocks } from "./deadlocks.ts";
import { type Course, destinationOf, type Warehouse } from "./warehouse.ts";

// The fields of a position's record. A bit for each cell with a box follows them, and then a bit
// for each cell that the player can walk to.
const PARENT = 0;
/** Four times the player's cell, plus the side that he is on of the box that has just moved. */
const ARRIVAL = 1;
const HASH = 2;
/** How many dead patterns were known when the position was kept. It has none of those. */
const PATTERNS = 3;
const FLAGS = 4;
const BITS = 5;

const IS_PULLED = 1;
/** Set where boxes shut the player out of some cell. */
const IS_SHUT_OUT = 2;
const IS_EXPANDED = 4;

/** What a position costs of the budget, beside one state for each word of its bits. */
const STATES_PER_POSITION = 3;
const STATES_PER_CORRAL = 8;

/**
 * Searches by single pushes from the start and single pulls from the end, in one table, until the
 * two meet. It has no plan, but looks at far more positions a second than a feature search. That
 * wins in a small, crowded room, and where most boxes start on goals. Running out of positions at
 * either end is a proof.
 */
export class MeetingSearch extends IndexedRecords {
  readonly #ends: readonly End[];
  /** The position in hand, and its boxes as bits and as a list. */
  readonly #board: Board;
  readonly #bits: Int32Array;
  readonly #boxes: Int32Array;
  /** The cell of each bit, and the bit of each cell or -1. */
  readonly #floor: Int32Array;
  readonly #bitOf: Int32Array;
  readonly #isWaiting = (record: number): boolean => !(this.data[record + FLAGS] & IS_EXPANDED);

  constructor(warehouse: Warehouse, budget: Budget) {
    const { puzzle, boxes, forward, backward } = warehouse, { room } = puzzle;
    const words = Math.ceil(room.floorCount / 32);
    super(BITS + 2 * words, budget);
    this.#ends = [forward, backward].map((course) => new End(warehouse, course, budget));
    const board = this.#board = new Board(puzzle);
    this.#bits = new Int32Array(words);
    this.#boxes = new Int32Array(boxes.length);
    this.#floor = Int32Array.from(cellsWith(room, room.cells, EMPTY));
    this.#bitOf = new Int32Array(room.cells.length).fill(-1);
    this.#floor.forEach((cell, bit) => this.#bitOf[cell] = bit);

    for (const end of this.#ends) {
      const { puzzle: { boxes: [own] }, starts } = end.course;
      board.load(Int32Array.from(own), 0);
      end.look(board.boxes);
      this.#bits.fill(0);
      for (const box of own) this.#flip(this.#bits, 0, box);
      const hash = hashOf(own);
      for (board.player of this.ensure(starts.length) ? starts : []) this.#keep(end, -1, hash);
    }
  }

  run(until: number): Verdict | undefined {
    const { budget } = this, [pushed, pulled] = this.#ends;
    while (budget.states < until && !budget.stoppedBy && this.ensure(4 * this.#boxes.length)) {
      const end = pulled.waiting < pushed.waiting ? pulled : pushed;
      if (end.waiting === 0) return { status: "unsolvable" };
      const before = this.count;
      const pushes = this.#expand(end, end.take(this.#isWaiting));
      if (pushes) return { status: "solved", pushes };
      budget.spend(2 + (this.count - before) * (STATES_PER_POSITION + this.#bits.length));
    }
  }

  #flip(words: Int32Array, first: number, cell: number): void {
    const bit = this.#bitOf[cell];
    words[first + (bit >> 5)] ^= 1 << bit;
  }

  #move(slot: number, from: number, to: number): void {
    this.#flip(this.#bits, 0, from);
    this.#flip(this.#bits, 0, to);
    this.#board.move(slot, to);
  }

  #reaches(record: number, cell: number): boolean {
    const bit = this.#bitOf[cell];
    return bit >= 0 && (this.data[record + BITS + this.#bits.length + (bit >> 5)] >> bit & 1) === 1;
  }

  protected isOn(record: number): boolean {
    const { data } = this, bits = this.#bits;
    for (let i = 0; i < bits.length; i++) if (data[record + BITS + i] !== bits[i]) return false;
    return this.#reaches(record, this.#board.player);
  }

  #load(record: number): void {
    const { data } = this, boxes = this.#boxes;
    for (let word = 0, count = 0; word < this.#bits.length; word++) {
      for (let bits = this.#bits[word] = data[record + BITS + word]; bits !== 0; bits &= bits - 1) {
        boxes[count++] = this.#floor[32 * word + 31 - Math.clz32(bits & -bits)];
      }
    }
    this.#board.load(boxes, 0);
    this.#board.player = data[record + ARRIVAL] >> 2;
  }

  /** Keeps the positions that one move leads to. Returns a solution if the other end has one of them. */
  #expand(end: End, record: number): Push[] | undefined {
    const { data } = this, board = this.#board, { boxes, cells, room: { steps } } = board;
    const { course, deadlocks } = end, { patterns } = deadlocks, { pulling } = course;
    data[record + FLAGS] |= IS_EXPANDED;
    this.#load(record);
    if (patterns.isLost(board, data[record + PATTERNS])) return undefined;
    if (this.#hasSettled(course, record) && !deadlocks.fillsTargets(board)) return undefined;
    const inCorral = !pulling && data[record + FLAGS] & IS_SHUT_OUT && this.#findsCorral(end);
    end.look(boxes);
    for (let slot = 0; slot < boxes.length; slot++) {
      const from = boxes[slot];
      if (inCorral && !deadlocks.mayMove(from)) continue;
      for (let side = 0; side < 4; side++) {
        const to = destinationOf(course, cells, from, side);
        if (to < 0 || !this.#reaches(record, from + steps[side])) continue;
        this.#move(slot, from, to);
        board.player = to + steps[side];
        const hash = data[record + HASH] ^ keyOf(from, 0) ^ keyOf(to, 0);
        const known = this.find(hash, cells, 0);
        if (known < 0) {
          if (!patterns.isLostBy(cells, to, board.player)) {
            this.#keep(end, record, hash, from, to, side);
          }
        } else if ((data[known + FLAGS] & IS_PULLED) !== +pulling) {
          const kept = this.#keep(end, record, hash, from, to, side);
          return pulling ? this.#join(known, kept) : this.#join(kept, known);
        }
        this.#move(slot, to, from);
      }
    }
  }

  /** Whether the box that has just moved is stuck on a target, where it may bar the way to others. */
  #hasSettled(course: Course, record: number): boolean {
    const { cells, player, room } = this.#board;
    const box = player - room.steps[this.data[record + ARRIVAL] & 3];
    return cells[box] === BOX && course.isTarget[box] === 1 &&
      room.steps.every((_, side) => destinationOf(course, cells, box, side) < 0);
  }

  #findsCorral({ deadlocks }: End): boolean {
    this.budget.spend(STATES_PER_CORRAL);
    this.#board.findPlayersRegion();
    this.#board.findOtherRegions();
    return deadlocks.chooseCorral(this.#board);
  }

  /** Keeps the position in hand, in which a box has just gone between two cells. */
  #keep(end: End, parent: number, hash: number, from = 0, to = 0, side = 0): number {
    const record = this.add(hash), { data } = this, bits = this.#bits;
    const { cells, player, room } = this.#board, region = record + BITS + bits.length;
    data[record + PARENT] = parent;
    data[record + ARRIVAL] = player << 2 | side;
    data[record + HASH] = hash;
    data[record + PATTERNS] = end.deadlocks.patterns.count;
    for (let i = 0; i < bits.length; i++) data[record + BITS + i] = bits[i];
    if (parent >= 0 && this.#keepsRegion(parent, from, to)) {
      for (let i = 0; i < bits.length; i++) data[region + i] = data[region - record + parent + i];
      this.#flip(data, region, from);
      this.#flip(data, region, to);
      data[record + FLAGS] = data[parent + FLAGS] & ~IS_EXPANDED;
    } else {
      const { walker, floorCount } = room, reached = walker.flood(cells, player);
      for (let i = 0; i < reached; i++) this.#flip(data, region, walker.reached[i]);
      const isShutOut = reached + this.#boxes.length < floorCount;
      data[record + FLAGS] = (end.course.pulling ? IS_PULLED : 0) | (isShutOut ? IS_SHUT_OUT : 0);
    }
    end.add(record, from, to, (data[record + FLAGS] & IS_SHUT_OUT) !== 0);
    return record;
  }

  /** Whether a move only trades one cell of the player's region for another. */
  #keepsRegion(parent: number, from: number, to: number): boolean {
    const { cells, room: { steps, width } } = this.#board;
    for (let side = 0; side < 4; side++) {
      const next = from + steps[side];
      if ((cells[next] === EMPTY || next === to) && !this.#reaches(parent, next)) return false;
    }
    return waysShut(cells, width, to) <= 0;
  }

  #join(pushed: number, pulled: number): Push[] {
    const { data } = this, { steps } = this.#board.room;
    const wayTo = (record: number, ahead: number): Push[] => {
      const pushes: Push[] = [];
      for (; data[record + PARENT] >= 0; record = data[record + PARENT]) {
        const player = data[record + ARRIVAL] >> 2, side = data[record + ARRIVAL] & 3;
        pushes.push({ box: player - ahead * steps[side], direction: side ^ 2 });
      }
      return pushes;
    };
    return [...wayTo(pushed, 0).reverse(), ...wayTo(pulled, 1)];
  }
}

/** A box that is farther from a target counts as this far. */
const FARTHEST = 30;
/** One turn in this many visits the ranks in rotation. The other turns take the lowest rank. */
const TURNS_PER_ROUND_TURN = 3;
/** The next position is drawn from a rank's newest 2^k, for a random k up to this. */
const MOST_DOUBLINGS = 15;

/**
 * Positions that wait by rank, which is the sum of a cost for each box's cell. Within a rank the
 * newest are likeliest to come next: that goes deep, but cannot get stuck below one bad move.
 */
class RankedQueue {
  /** The total cost of the boxes in the position that is being expanded. */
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
 * One end of a meeting search. Each of its positions waits to be expanded in three queues, which
 * take turns: by the boxes off targets, by their pushes to the nearest target, and by their mean
 * pushes to all targets. So a position comes out up to three times.
 */
class End {
  readonly course: Course;
  readonly deadlocks: Deadlocks;
  /** How many of its positions are not yet taken. */
  waiting = 0;
  readonly #queues: readonly RankedQueue[];
  #turn = 0;

  constructor(warehouse: Warehouse, course: Course, budget: Budget) {
    const { targets, isTarget, pulling } = this.course = course;
    this.deadlocks = new Deadlocks(warehouse, course, budget);
    const nearest = new Int32Array(isTarget.length).fill(FARTHEST);
    const total = new Int32Array(isTarget.length);
    for (const target of targets) {
      const table = warehouse.distances.to(target, pulling);
      for (let cell = 0; cell < isTarget.length; cell++) {
        const pushes = Math.min(fromBestSide(table, cell), FARTHEST);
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

  /** Call it with a position's boxes before adding its successors. */
  look(boxes: Int32Array): void {
    for (const queue of this.#queues) queue.look(boxes);
  }

  add(record: number, from: number, to: number, isShutOut: boolean): void {
    for (const queue of this.#queues) queue.add(record, from, to, isShutOut);
    this.waiting++;
  }

  /** The next position that `isWanted`. There must be one. */
  take(isWanted: (record: number) => boolean): number {
    this.waiting--;
    const queue = this.#queues[this.#turn = (this.#turn + 1) % this.#queues.length];
    for (;;) {
      const record = queue.take();
      if (isWanted(record)) return record;
    }
  }
}
