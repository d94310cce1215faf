// Solves Connect X by null-window alpha-beta searches over bitboards, with a transposition table.
// A "frame" is one position's slot in the kernel's memory. Each depth has one for each column.
import type { Move } from "../../../core/moves.ts";
import { clamp } from "../../../core/numbers.ts";
import { FLOOR } from "../../../formats/dim/cells.ts";
import type { Budget } from "../../../search/budget.ts";
import { centreFirst, type ConnectPosition, type Shape, winScore } from "../position.ts";
import * as kernel from "./kernel.ts";
import { lowerOf, ScoreTable, SMALLEST_TABLE_BITS, upperOf, zeroMask } from "./score_table.ts";

// V8 inlines a module's own constants but reloads imported ones, which costs a tenth of the time.
const { FACT_SETS, FACT_SHIFT, FORCED, FRAME_BYTES, HASH, LOSS_SHIFT, MERIT, SAFE } = kernel;

/** Thrown out of the recursion when the budget ends. */
class OutOfBudget extends Error {}

/** Runs calls to an `ExactSolver`, and returns `undefined` if their budget runs out. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

/** Positions with at most this many empty cells are numerous but cheap, and get their own table. */
const ENDGAME_CELLS = 20;
const CELLS_WORTH_SHARING = 25;
const SHORT_GAME_DISCS = 12;
const LEAST_EARLY_SCORE = 9;
const NODES_BETWEEN_CHECKS = 1024;

/** One null-window search: is this frame's score at least `target`? */
interface Question {
  readonly frame: number;
  readonly discs: number;
  readonly target: number;
}

/** Exact scores on a board that fits a bitboard. What it learns carries over between positions. */
export class ExactSolver {
  readonly #width: number;
  readonly #cellCount: number;
  readonly #play: (parent: number, child: number, cell: number, checks: number) => number;
  readonly #words: Int32Array;
  readonly #opening: ScoreTable;
  readonly #endgame: ScoreTable = new ScoreTable(SMALLEST_TABLE_BITS);
  /** For each bit of a bitboard, how near its column is to the centre. */
  readonly #centrality: Int32Array;
  /** For each number of discs, the kernel's checks that are worth their time. */
  readonly #checks: Int32Array;
  /** `plainBounds` for each number of discs and each set of facts. */
  readonly #plainBounds: Int32Array;
  /** What the kernel returned for each frame. */
  readonly #facts: Int32Array;
  /** Each depth's frames, in the order in which to search them. */
  readonly #order: Int32Array;
  /** With more discs than this, a position is too little work to share out. */
  readonly #mostDiscsShared: number;
  /** The searches under way that another thread may finish first. */
  readonly #watched: Question[] = [];
  #budget?: Budget;
  #nodes = 0;
  /** The child that last reached its target. */
  #reaching = 0;
  /** Keeps the reads of `touch` from being optimised away. */
  #sink = 0;

  constructor(shape: Shape, table: ScoreTable) {
    const { width, height } = shape;
    const cells = width * height;
    const depths = cells + 2;
    const frames = width * depths;
    const { run, memory } = kernel.compileKernel(shape, frames * FRAME_BYTES);
    this.#width = width;
    this.#cellCount = cells;
    this.#play = run;
    this.#words = new Int32Array(memory);
    this.#opening = table;
    this.#mostDiscsShared = table.isShared ? cells - CELLS_WORTH_SHARING : -1;
    const columns = centreFirst([...Array(width).keys()], width).reverse();
    this.#centrality = new Int32Array(64).map((_, cell) =>
      columns.indexOf(Math.floor(cell / (height + 1)))
    );
    this.#checks = new Int32Array(depths).map((_, discs) => kernel.checksFor(discs, cells));
    this.#plainBounds = new Int32Array(FACT_SETS * depths).map((_, i) =>
      plainBounds(i % FACT_SETS << FACT_SHIFT, cells - Math.floor(i / FACT_SETS))
    );
    this.#facts = new Int32Array(frames);
    this.#order = new Int32Array(frames);
  }

  /**
   * The score of an unfinished game, clamped to the range from `least` to `most`. A narrow range is
   * quicker: -1 to 1 tells only who wins.
   *
   * @throws {OutOfBudget}
   */
  score(position: ConnectPosition, budget: Budget, least = -Infinity, most = Infinity): number {
    const { discs } = position;
    if (position.winningColumns(position.mover).length > 0) {
      return clamp(winScore(position, discs), least, most);
    }
    this.#budget = budget;
    const root = this.#load(position);
    let lower = clamp(-winScore(position, discs + 1), least, most);
    let upper = clamp(winScore(position, discs + 2), least, most);
    while (lower < upper) {
      const target = nextTarget(lower, upper, this.#cellCount - discs);
      const bound = this.#search(root, discs, target);
      if (bound >= target) lower = Math.min(bound, upper);
      else upper = Math.max(bound, lower);
    }
    return lower || 0;
  }

  /**
   * A column that keeps the score at `target` or above, if there is one that does not lose at once.
   *
   * @throws {OutOfBudget}
   */
  moveReaching(position: ConnectPosition, target: number, budget: Budget): Move | undefined {
    const [win] = position.winningColumns(position.mover);
    if (win !== undefined) return win;
    this.#budget = budget;
    const root = this.#load(position);
    const first = root + this.#width;
    const end = this.#playSafeMoves(root, first, position.discs + 1);
    if (this.#searchChildren(first, end, position.discs + 1, target) < target) return undefined;
    const memory = new DataView(this.#words.buffer);
    const takenIn = (frame: number): bigint =>
      memory.getBigUint64(addressOf(frame) + kernel.TAKEN, true);
    const cell = (takenIn(this.#reaching) ^ takenIn(root)).toString(2).length - 1;
    return Math.floor(cell / (position.height + 1));
  }

  /**
   * Writes the position into a frame, and returns the frame. The kernel can only make moves, so
   * this gives it the board with the other side to move, and has it pass by playing outside the
   * board.
   */
  #load(position: ConnectPosition): number {
    const { width, height } = position;
    let [taken, waiting] = [0n, 0n];
    position.cells.forEach((disc, cell) => {
      const bit = 1n << BigInt(cell % width * (height + 1) + height - 1 - Math.floor(cell / width));
      if (disc !== FLOOR) taken |= bit;
      if (disc !== FLOOR && disc !== position.mover) waiting |= bit;
    });
    const root = position.discs * width;
    const scratch = addressOf(root + width);
    const memory = new DataView(this.#words.buffer);
    memory.setBigUint64(scratch + kernel.MOVER, waiting, true);
    memory.setBigUint64(scratch + kernel.TAKEN, taken, true);
    this.#facts[root] = this.#play(scratch, addressOf(root), height, this.#checks[position.discs]);
    return root;
  }

  /**
   * Whether a frame's score reaches `target`. Returns a lower bound that does, or an upper bound
   * that does not. The mover must have no win in one move.
   */
  #search(frame: number, discs: number, target: number): number {
    const known = this.#bounds(frame, discs);
    const lower = known << 16 >> 16;
    const upper = known >> 16;
    if (lower >= target) return lower;
    if (upper < target) return upper;
    this.#nodes = this.#nodes + 1 | 0;
    if ((this.#nodes & NODES_BETWEEN_CHECKS - 1) === 0) this.#checkIn();

    const startNodes = this.#nodes;
    const first = (discs + 1) * this.#width;
    const end = this.#playSafeMoves(frame, first, discs + 1);
    if (end === first + 1) return 0 - this.#search(first, discs + 1, 1 - target);
    const bound = this.#searchChildren(first, end, discs + 1, target);
    const hash = addressOf(frame) + HASH >> 2;
    const reached = bound >= target;
    const nodes = this.#nodes - startNodes | 0;
    this.#tableFor(discs).store(
      this.#words[hash],
      this.#words[hash + 1],
      reached ? bound : lower,
      reached ? upper : bound,
      nodes,
    );
    return bound;
  }

  /** Fills in the frames from `first` on, and returns the one after the last. */
  #playSafeMoves(frame: number, first: number, discs: number): number {
    const words = this.#words;
    const parent = addressOf(frame);
    const facts = this.#facts;
    const checks = this.#checks[discs];
    let end = first;
    // Looping over the set bits costs one unpredictable branch, instead of one for each column.
    let low = words[parent + SAFE >> 2];
    let high = words[parent + SAFE + 4 >> 2];
    while ((low | high) !== 0) {
      const inHigh = zeroMask(low);
      const word = low | high & inHigh;
      const lowest = word & -word;
      const cell = 31 - Math.clz32(lowest) + (32 & inHigh);
      low &= ~lowest | inHigh;
      high &= ~(lowest & inHigh);
      facts[end] = this.#play(parent, addressOf(end), cell, checks) | this.#centrality[cell];
      end++;
    }
    // Prefetch the children's entries. The endgame's table is in the cache already.
    const table = this.#opening;
    for (let child = first; this.#tableFor(discs) === table && child < end; child++) {
      this.#sink ^= table.touch(this.#placeOf(child)) & 1;
    }
    return end;
  }

  /**
   * The high word of a frame's hash, which picks its bucket. A position with a forced move is never
   * stored, so it gets 0, which finds nothing and costs no cache miss.
   */
  #placeOf(frame: number): number {
    return this.#words[addressOf(frame) + HASH + 4 >> 2] & zeroMask(this.#facts[frame] & FORCED);
  }

  #searchChildren(first: number, end: number, discs: number, target: number): number {
    const order = this.#order;
    const facts = this.#facts;
    let best = -64;
    let open = first;
    // A child's known bounds may give a cutoff, or rule it out. The rest are sorted by merit.
    for (let child = first; child < end; child++) {
      const known = this.#bounds(child, discs);
      const atLeast = 0 - (known >> 16);
      const atMost = 0 - (known << 16 >> 16);
      if (atLeast >= target) {
        this.#reaching = child;
        return atLeast;
      }
      if (atMost < target) {
        if (atMost > best) best = atMost;
        continue;
      }
      let place = open++;
      for (; place > first && (facts[order[place - 1]] & MERIT) < (facts[child] & MERIT); place--) {
        order[place] = order[place - 1];
      }
      order[place] = child;
    }
    if (discs <= this.#mostDiscsShared) return this.#searchShared(first, open, discs, target, best);
    for (let i = first; i < open; i++) {
      const bound = 0 - this.#search(order[i], discs, 1 - target);
      if (bound >= target) {
        this.#reaching = order[i];
        return bound;
      }
      if (bound > best) best = bound;
    }
    return best;
  }

  /**
   * Searches the children while other threads search the same tree, as in ABDADA. Every thread
   * takes the first child, since it usually gives a cutoff. A later child that another thread is
   * busy with is put off until last, by when its answer is usually in the table.
   */
  #searchShared(first: number, open: number, discs: number, target: number, best: number): number {
    const table = this.#opening;
    const children = [...this.#order.subarray(first, open)];
    for (const [i, child] of children.entries()) {
      const low = this.#words[addressOf(child) + HASH >> 2];
      if (i > 0 && i < open - first && table.isBusy(low)) {
        children.push(child);
        continue;
      }
      const bound = 0 - this.#searchWatched({ frame: child, discs, target: 1 - target }, low);
      if (bound >= target) {
        this.#reaching = child;
        return bound;
      }
      best = Math.max(best, bound);
    }
    return best;
  }

  /** `#search`, but it ends early if another thread settles the same question first. */
  #searchWatched(question: Question, low: number): number {
    const { frame, discs, target } = question;
    this.#opening.setBusy(low, true);
    this.#watched.push(question);
    try {
      for (;;) {
        try {
          return this.#search(frame, discs, target);
        } catch (thrown) {
          // The next search finds the answer in the table.
          if (thrown !== question) throw thrown;
        }
      }
    } finally {
      this.#watched.pop();
      this.#opening.setBusy(low, false);
    }
  }

  /** Unwinds the search if the budget has run out, or another thread has answered a question. */
  #checkIn(): void {
    if (!this.#budget?.spend(NODES_BETWEEN_CHECKS)) throw new OutOfBudget();
    for (const question of this.#watched) {
      const known = this.#bounds(question.frame, question.discs);
      if (known << 16 >> 16 >= question.target || known >> 16 < question.target) throw question;
    }
  }

  /** The endgame has a table of its own, small enough to stay in a core's own cache. */
  #tableFor(discs: number): ScoreTable {
    return this.#cellCount - discs > ENDGAME_CELLS ? this.#opening : this.#endgame;
  }

  /** The bounds on a frame's score that are known without searching, as `packed` gives them. */
  #bounds(frame: number, discs: number): number {
    const facts = this.#facts[frame];
    const plain = this.#plainBounds[discs * FACT_SETS + (facts >> FACT_SHIFT & FACT_SETS - 1)];
    const stored = this.#tableFor(discs).boundsOf(
      this.#words[addressOf(frame) + HASH >> 2],
      this.#placeOf(frame),
    );
    const loss = facts >> LOSS_SHIFT;
    const leastLoss = larger(0 - (plain >> 16), loss | -64 & zeroMask(loss));
    return packed(
      larger(plain << 16 >> 16, lowerOf(stored)),
      0 - larger(leastLoss, 0 - upperOf(stored)),
    );
  }
}

/** `Math.max` without a branch. */
function larger(a: number, b: number): number {
  return a - (a - b & a - b >> 31);
}

/** The bounds that follow from the kernel's facts, with `left` empty cells. */
function plainBounds(facts: number, left: number): number {
  if (facts & kernel.TRAPPED) return packed(0 - (left >> 1), 0 - (left >> 1));
  if (left <= 2) return packed(0, 0);
  // Neither side can win with its next disc.
  const lower = facts & kernel.OTHER_CANNOT_WIN ? 0 : 0 - (left - 2 >> 1);
  return packed(
    lower,
    facts & kernel.MOVER_LOSES ? -1 : facts & kernel.MOVER_CANNOT_WIN ? 0 : left - 1 >> 1,
  );
}

function addressOf(frame: number): number {
  return frame * FRAME_BYTES;
}

/** Two bounds in one integer. `>> 16` reads the upper, and `<< 16 >> 16` the lower. */
function packed(lower: number, upper: number): number {
  return upper << 16 | lower & 0xffff;
}

/**
 * The target of the next null-window search. Quick wins are cheap to prove or refute, so it first
 * tries those for both sides, at growing lengths. Once they would fill most of the board, it steps
 * outward from 0 instead, since each search leaves in the table much of what the next needs.
 */
function nextTarget(lower: number, upper: number, left: number): number {
  let win = Math.max(1, left - SHORT_GAME_DISCS >> 1);
  do {
    for (const target of [win, 1 - win]) if (lower < target && target <= upper) return target;
    win -= 2;
  } while (win >= LEAST_EARLY_SCORE);
  return clamp(1, lower + 1, upper);
}
