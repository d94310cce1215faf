// A pattern database: for every set of a few boxes, the fewest pushes that make them touch.

import { WALL } from "../../../core/grid.ts";
import type { Budget } from "../../../search/budget.ts";
import { binomial, CellSets, LARGEST_SET } from "../../../search/cell_sets.ts";
import { NEVER } from "../../../search/move_table.ts";
import type { Room } from "../../../search/room.ts";

/** This many entries take about as long to fill in as one state takes to search. */
const ENTRIES_PER_STATE = 2;

/**
 * A set of `size` boxes that cannot be made to touch has the entry `NEVER`.
 *
 * The table ignores the other boxes and lets the player be anywhere, so it is a lower bound: follow
 * `size` boxes through a real game, and each push either leaves them alone or is a move here. A
 * move shifts an unbroken line of them, with no wall and none of them behind it. With `splitLines`
 * it may also shift the two ends of a line of three, whose middle box is from outside the set.
 */
export class GroupTable extends CellSets {
  readonly pushes: Uint8Array;
  /** The cells of each set that touches already. */
  readonly touching: readonly (readonly number[])[];
  readonly room: Room;
  /** Once it is filled, how many sets can be made to touch. They are all in `#queue`. */
  livingSets = 0;
  readonly #bits: number;
  readonly #queue: Int32Array;
  /** By a cell's number, a bit for each direction in which a box can have been pushed onto it. */
  readonly #pulls: Uint8Array;
  /** The cell numbers of the set that is being expanded. */
  readonly #set: Int32Array;

  /** `cells` are those that a box can get to, in order. */
  constructor(room: Room, cells: readonly number[], size: number) {
    super(room, cells, size);
    this.room = room;
    this.#bits = Math.floor(31 / size);
    if (cells.length > 2 ** this.#bits) {
      throw new RangeError(`a table cannot hold sets of ${size} among ${cells.length} cells`);
    }
    this.pushes = new Uint8Array(binomial(cells.length, size)).fill(NEVER);
    this.#queue = new Int32Array(this.pushes.length);
    this.touching = polyominoes(this);
    const canPull = (cell: number, step: number): boolean =>
      this.numbers[cell - step] >= 0 && room.cells[cell - 2 * step] !== WALL;
    const pullsOf = (cell: number): number =>
      room.steps.reduce((bits, step, way) => bits | Number(canPull(cell, step)) << way, 0);
    this.#pulls = Uint8Array.from(cells, pullsOf);
    this.#set = new Int32Array(LARGEST_SET).fill(this.cellCount);
  }

  /** Searches backwards from every set that touches. Returns whether the budget let it finish. */
  fill(splitLines: boolean, budget: Budget): boolean {
    const taken = new Uint8Array(this.numbers.length);
    for (const group of this.touching) {
      group.forEach((cell, i) => this.#set[i] = this.numbers[cell]);
      this.#visit(0);
    }
    let pushes = 0;
    for (let head = 0, layerEnd = 0; head < this.livingSets; head++) {
      if (head === layerEnd) {
        layerEnd = this.livingSets;
        pushes = Math.min(pushes + 1, NEVER - 1);
      }
      this.#pullEach(this.#queue[head], taken, splitLines, pushes);
      if (head % ENTRIES_PER_STATE === 0 && !budget.spend(1)) return false;
    }

    return true;
  }

  /**
   * Visits each set that is one pull away. `taken` is scratch space, all 0 between calls, which
   * holds 1 + the index in the set of the box on each cell.
   */
  #pullEach(packed: number, taken: Uint8Array, split: boolean, pushes: number): void {
    const { size, numbers, cells } = this, { steps } = this.room, set = this.#set;
    for (let i = 0; i < size; i++) taken[cells[set[i] = this.#numberIn(packed, i)]] = i + 1;
    for (let i = 0; i < size; i++) {
      const rear = cells[set[i]];
      for (let pulls = this.#pulls[set[i]]; pulls > 0; pulls &= pulls - 1) {
        const step = steps[31 - Math.clz32(pulls & -pulls)];
        const from = rear - step;
        if (taken[from] | taken[from - step]) continue;
        // Pulling a line back is the same as moving its front box to the cell behind it.
        for (let front = rear; taken[front]; front += step) {
          set[taken[front] - 1] = numbers[from];
          this.#visit(pushes);
          set[taken[front] - 1] = numbers[front];
        }
        const middle = rear + step;
        if (!split || !taken[middle + step] || taken[middle] || numbers[middle] < 0) continue;
        const other = taken[middle + step] - 1;
        set[i] = numbers[from];
        set[other] = numbers[middle];
        this.#visit(pushes);
        set[i] = numbers[rear];
        set[other] = numbers[middle + step];
      }
    }
    for (let i = 0; i < size; i++) taken[cells[set[i]]] = 0;
  }

  #visit(pushes: number): void {
    const set = this.#set;
    const index = this.indexOf(set[0], set[1], set[2], set[3]);
    if (this.pushes[index] !== NEVER) return;
    this.pushes[index] = pushes;
    let packed = 0;
    for (let i = 0; i < this.size; i++) packed |= set[i] << i * this.#bits;
    this.#queue[this.livingSets++] = packed;
  }

  #numberIn(packed: number, place: number): number {
    return packed >> place * this.#bits & (1 << this.#bits) - 1;
  }
}

/** Every set of the table whose cells are joined by their sides, each sorted. */
function polyominoes({ room, cells, numbers, size }: GroupTable): number[][] {
  const found: number[][] = [];
  // Each set grows from its first cell. A cell that has been tried is not offered again.
  const grow = (group: number[], offered: number[], tried: number[]): void => {
    if (group.length === size) return void found.push(group.toSorted((a, b) => a - b));
    offered.forEach((cell, i) => {
      const fresh = Array.from(room.steps, (step) => cell + step)
        .filter((next) => next > (group[0] ?? cell) && numbers[next] >= 0 && !tried.includes(next));
      grow([...group, cell], [...offered.slice(i + 1), ...fresh], [...tried, ...fresh]);
    });
  };
  for (const cell of cells) grow([], [cell], [cell]);
  return found;
}
