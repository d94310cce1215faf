import { isInside } from "../../core/grid.ts";
import { FLOOR } from "../../formats/dim/cells.ts";
import { AXES, type ConnectPosition, X } from "./position.ts";

/** What a line is worth when it lacks one disc, or two. With fewer it is worth its discs. */
const NEARLY = [0, 24, 6];
/**
 * When the board fills up, X gets the odd rows and O the even ones, so a threat there tends to win.
 */
const WELL_PLACED_THREAT = 50;

/** The discs in every possible line, kept up to date move by move. Side 0 is X and side 1 is O. */
export class LineCounts {
  /** How much better X stands than O. */
  balance = 0;
  readonly #connect: number;
  /** The lines through `cell` are `#lines[#starts[cell]]` up to `#lines[#starts[cell + 1]]`. */
  readonly #starts: Int32Array;
  readonly #lines: Int32Array;
  /** By `2 * line + side`. */
  readonly #discs: Uint8Array;
  /** The sum of a line's empty cells, which is the cell itself when only one is left. */
  readonly #gaps: Int32Array;
  /** By `2 * cell + side`: the lines that a disc there would complete. */
  readonly #threats: Uint16Array;
  readonly #worth: Int32Array;
  readonly #rowSides: Uint8Array;

  constructor(position: ConnectPosition) {
    const { width, height, connect, cells } = position;
    const through: number[][] = Array.from(cells, () => []);
    const gaps: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      for (const [dx, dy] of AXES) {
        const end = [
          cell % width + (connect - 1) * dx,
          (cell / width | 0) + (connect - 1) * dy,
        ] as const;
        if (!isInside(position, ...end)) continue;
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
