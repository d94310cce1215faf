// Depth-limited search with a heuristic evaluation, for positions too large to solve exactly.
import { isInside, pointAt } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import { FLOOR } from "../../formats/dim/cells.ts";
import type { Budget } from "../../search/budget.ts";
import { AXES, type ConnectPosition, winScore, X } from "./position.ts";

/** A proved score is multiplied by this, which puts it beyond any estimate. */
const PROVED = 2 ** 24;
const INFINITE = 2 ** 40;

export interface Choice {
  readonly column: Move;
  /** Set where the search has proved it. */
  readonly score?: number;
}

/** Iterative-deepening alpha-beta search. It ends when a score is proved or the budget is spent. */
export class Lookahead {
  readonly #position: ConnectPosition;
  readonly #budget: Budget;
  readonly #lines: LineCounts;
  /** The cell on which a disc would land in each column. Negative for a full one. */
  readonly #landings: Int32Array;
  /** A node of a large board or a long line is more work, and counts as more states. */
  readonly #statesPerNode: number;
  #discs: number;
  #breadth = Infinity;

  constructor(position: ConnectPosition, budget: Budget) {
    this.#position = position;
    this.#budget = budget;
    this.#lines = new LineCounts(position);
    this.#landings = new Int32Array(position.width).map((_, column) => position.landing(column));
    this.#discs = position.discs;
    this.#statesPerNode = 1 + (position.connect * (8 + position.width) >> 5);
  }

  /**
   * The best of `columns`. Below the root, only the `breadth` most promising moves are searched.
   * `noise` is a small bonus for each column, which decides between moves that look about as good.
   */
  choose(columns: readonly Move[], breadth = Infinity, noise: readonly number[] = []): Choice {
    const { cells, discs, width } = this.#position;
    const side = discs % 2;
    const win = columns.find((column) => this.#lines.wins(this.#landings[column], side));
    if (win !== undefined) return { column: win, score: winScore(this.#position, discs) };

    this.#breadth = breadth;
    let order = this.#promising([...columns], side);
    for (let depth = 0;; depth++) {
      let best = { column: order[0], value: -INFINITE };
      for (const column of order) {
        const bonus = noise[column] ?? 0;
        const value = bonus + this.#valueOf(column, depth, best.value - bonus, INFINITE);
        if (this.#budget.stoppedBy) return { column: best.column };
        if (value > best.value) best = { column, value };
      }
      const score = Math.round(best.value / PROVED) || 0;
      if (score !== 0 || discs + depth + 1 >= cells.length) {
        return { column: best.column, score: breadth >= width ? score : undefined };
      }
      order = [best.column, ...order.filter((column) => column !== best.column)];
    }
  }

  /** The value of a move, to the side that makes it. It must not be a win at once. */
  #valueOf(column: Move, depth: number, alpha: number, beta: number): number {
    const cell = this.#landings[column];
    const side = this.#discs++ % 2;
    this.#landings[column] = cell - this.#position.width;
    this.#lines.change(cell, side, 1);
    const value = -this.#search(depth, -beta, -alpha);
    this.#lines.change(cell, side, -1);
    this.#landings[column] = cell;
    this.#discs--;
    return value;
  }

  #search(depth: number, alpha: number, beta: number): number {
    const position = this.#position;
    const lines = this.#lines;
    const side = this.#discs % 2;
    if (this.#discs === position.cells.length || !this.#budget.spend(this.#statesPerNode)) return 0;

    let safe: Move[] = [];
    const blocks: Move[] = [];
    for (let column = 0; column < position.width; column++) {
      const cell = this.#landings[column];
      if (cell < 0) continue;
      if (lines.wins(cell, side)) return PROVED * winScore(position, this.#discs);
      if (lines.wins(cell, 1 - side)) blocks.push(column);
      if (cell < position.width || !lines.wins(cell - position.width, 1 - side)) safe.push(column);
    }
    if (blocks.length > 0) safe = blocks.length === 1 && safe.includes(blocks[0]) ? blocks : [];
    if (safe.length === 0) return -PROVED * winScore(position, this.#discs + 1);
    if (depth === 0) return side === 0 ? lines.balance : -lines.balance;

    let best = -INFINITE;
    for (const column of this.#promising(safe, side).slice(0, this.#breadth)) {
      best = Math.max(best, this.#valueOf(column, depth - 1, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }

  #promising(columns: Move[], side: number): Move[] {
    const gains: number[] = [];
    for (const column of columns) gains[column] = this.#lines.gain(this.#landings[column], side);
    return columns.sort((a, b) => gains[b] - gains[a]);
  }
}

/** A line is worth 1 for each disc in it, plus this bonus, indexed by the discs that it lacks. */
const NEARLY = [0, 24, 6];
/** As the board fills, X gets the odd rows and O the even ones, so threats there tend to win. */
const WELL_PLACED_THREAT = 50;

/** The evaluation: disc counts for every possible line, updated move by move. Side 0 is X. */
class LineCounts {
  /** How much better X stands than O. */
  balance = 0;
  readonly #connect: number;
  /** The lines through `cell` are `#lines[#starts[cell]]` up to `#lines[#starts[cell + 1]]`. */
  readonly #starts: Int32Array;
  readonly #lines: Int32Array;
  /** Indexed by `2 * line + side`. */
  readonly #discs: Uint8Array;
  /** The sum of a line's empty cells, which is the cell itself when only one is left. */
  readonly #gaps: Int32Array;
  /** Indexed by `2 * cell + side`: how many lines a disc there would complete. */
  readonly #threats: Uint16Array;
  /** The value of an unblocked line, by the number of discs in it. */
  readonly #worth: Int32Array;
  /** For each cell, the side whose threats are well placed in its row. */
  readonly #rowSides: Uint8Array;

  constructor(position: ConnectPosition) {
    const { width, height, connect, cells } = position;
    const through: number[][] = Array.from(cells, () => []);
    const gaps: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      for (const [dx, dy] of AXES) {
        const { x, y } = pointAt(cell, width);
        if (!isInside(position, x + (connect - 1) * dx, y + (connect - 1) * dy)) continue;
        const members = Array.from({ length: connect }, (_, i) => cell + i * (dy * width + dx));
        for (const member of members) through[member].push(gaps.length);
        gaps.push(members.reduce((sum, member) => sum + member));
      }
    }
    this.#connect = connect;
    this.#lines = Int32Array.from(through.flat());
    this.#starts = new Int32Array(cells.length + 1);
    through.forEach(({ length }, cell) => this.#starts[cell + 1] = this.#starts[cell] + length);
    this.#discs = new Uint8Array(2 * gaps.length);
    this.#gaps = Int32Array.from(gaps);
    this.#threats = new Uint16Array(2 * cells.length);
    this.#worth = new Int32Array(connect + 2).map((_, discs) =>
      discs && discs + (NEARLY[connect - discs] ?? 0)
    );
    this.#rowSides = cells.map((_, cell) => (height - 1 - (cell / width | 0)) % 2);
    gaps.forEach((_, line) => this.#account(line, 1));
    cells.forEach((disc, cell) => disc !== FLOOR && this.change(cell, disc === X ? 0 : 1, 1));
  }

  /** Adds a disc, or with -1 takes it back. */
  change(cell: number, side: number, by: 1 | -1): void {
    for (let i = this.#starts[cell]; i < this.#starts[cell + 1]; i++) {
      const line = this.#lines[i];
      this.#account(line, -1);
      this.#discs[2 * line + side] += by;
      this.#gaps[line] -= by * cell;
      this.#account(line, 1);
    }
  }

  wins(cell: number, side: number): boolean {
    return this.#threats[2 * cell + side] > 0;
  }

  /** How much a disc would add to one side's lines and take from the other's. */
  gain(cell: number, side: number): number {
    let gain = 0;
    for (let i = this.#starts[cell]; i < this.#starts[cell + 1]; i++) {
      const own = this.#discs[2 * this.#lines[i] + side];
      const other = this.#discs[2 * this.#lines[i] + 1 - side];
      if (other === 0) gain += this.#worth[own + 1] - this.#worth[own];
      else if (own === 0) gain += this.#worth[other];
    }
    return gain;
  }

  /** Adds a line's share of the balance and the threats, or with -1 removes it. */
  #account(line: number, by: 1 | -1): void {
    for (let side = 0; side < 2; side++) {
      if (this.#discs[2 * line + 1 - side] > 0) continue;
      const discs = this.#discs[2 * line + side];
      let worth = this.#worth[discs];
      if (discs === this.#connect - 1) {
        const gap = this.#gaps[line];
        this.#threats[2 * gap + side] += by;
        if (this.#rowSides[gap] === side) worth += WELL_PLACED_THREAT;
      }
      this.balance += (side === 0 ? by : -by) * worth;
    }
  }
}
