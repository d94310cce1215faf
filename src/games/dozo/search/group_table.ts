import { WALL } from "../../../core/grid.ts";
import type { Budget } from "../../../search/budget.ts";
import { binomial, CellSets } from "../../../search/cell_sets.ts";
import { NEVER } from "../../../search/move_table.ts";
import type { Room } from "../../../search/puzzle.ts";
import { placements } from "./puzzle.ts";

/** Filling in an entry is about this much quicker than searching a state. */
const ENTRIES_PER_STATE = 2;

/**
 * For every set of `size` boxes, the fewest pushes that make them touch, or `NEVER`.
 *
 * It ignores the other boxes and lets the player be anywhere, so it never overestimates: follow
 * `size` boxes through a real game, and each push either leaves them alone or is a move here. A
 * push shifts an unbroken line of them, with no wall and none of them behind it; or, where a box
 * from outside the set can be in the middle of a line of three, the two at its ends.
 */
export class GroupTable extends CellSets {
  readonly pushes: Uint8Array;
  /** Once it is filled, the sets that can be made to touch, the nearest first. */
  sets: Int32Array = new Int32Array(0);
  readonly #room: Room;
  readonly #bits: number;
  readonly #queue: Int32Array;
  #queued = 0;

  /** `cells` are those that a box can get to, in order. */
  constructor(room: Room, cells: readonly number[], size: number) {
    super(room, cells, size);
    this.#room = room;
    this.#bits = Math.floor(31 / size);
    if (cells.length > 2 ** this.#bits) {
      throw new RangeError(`a table cannot hold sets of ${size} among ${cells.length} cells`);
    }
    this.pushes = new Uint8Array(binomial(cells.length, size)).fill(NEVER);
    this.#queue = new Int32Array(this.pushes.length);
  }

  /** Searches backwards from every set that touches. Returns whether the budget let it finish. */
  fill(splitLines: boolean, budget: Budget): boolean {
    const { size } = this;
    const boxes = new Int32Array(size);
    const taken = new Uint8Array(this.numbers.length);
    for (const group of placements(this.#room, size, (cell) => this.numbers[cell] >= 0)) {
      boxes.set(group);
      this.#visit(boxes, 0);
    }
    let pushes = 0;
    for (let head = 0, layerEnd = 0; head < this.#queued; head++) {
      if (head === layerEnd) {
        layerEnd = this.#queued;
        pushes = Math.min(pushes + 1, NEVER - 1);
      }
      this.#pullEach(this.#queue[head], boxes, taken, splitLines, pushes);
      if (head % ENTRIES_PER_STATE === 0 && !budget.spend(1)) return false;
    }
    this.sets = this.#queue.subarray(0, this.#queued);
    return true;
  }

  #pullEach(
    packed: number,
    boxes: Int32Array,
    taken: Uint8Array,
    split: boolean,
    pushes: number,
  ): void {
    const { size, numbers } = this;
    const { cells, steps } = this.#room;
    this.#unpack(packed, boxes);
    // `taken` holds 1 + the index of the box on each cell.
    for (let i = 0; i < size; i++) taken[boxes[i]] = i + 1;
    for (let i = 0; i < size; i++) {
      const rear = boxes[i];
      for (let direction = 0; direction < 4; direction++) {
        const step = steps[direction];
        const from = rear - step;
        if (numbers[from] < 0 || taken[from] || cells[from - step] === WALL || taken[from - step]) {
          continue;
        }
        // Pulling a line back is the same as moving its front box to the cell behind it.
        for (let front = rear; taken[front]; front += step) {
          boxes[taken[front] - 1] = from;
          this.#visit(boxes, pushes);
          boxes[taken[front] - 1] = front;
        }
        const middle = rear + step;
        if (!split || numbers[middle] < 0 || taken[middle] || !taken[middle + step]) continue;
        const other = taken[middle + step] - 1;
        boxes[i] = from;
        boxes[other] = middle;
        this.#visit(boxes, pushes);
        boxes[i] = rear;
        boxes[other] = middle + step;
      }
    }
    for (let i = 0; i < size; i++) taken[boxes[i]] = 0;
  }

  #visit(boxes: Int32Array, pushes: number): void {
    const index = this.indexOf(boxes);
    if (this.pushes[index] !== NEVER) return;
    this.pushes[index] = pushes;
    let packed = 0;
    for (let i = 0; i < this.size; i++) packed |= this.sorted[i] << i * this.#bits;
    this.#queue[this.#queued++] = packed;
  }

  /** The sets that touch. Each is good only until the next is asked for. */
  *touching(): Generator<Int32Array> {
    const boxes = new Int32Array(this.size);
    for (const packed of this.sets) {
      this.#unpack(packed, boxes);
      if (this.pushes[this.indexOf(boxes)] > 0) return;
      yield boxes;
    }
  }

  #unpack(packed: number, boxes: Int32Array): void {
    const bits = this.#bits;
    for (let i = 0; i < this.size; i++) boxes[i] = this.cells[packed >> i * bits & (1 << bits) - 1];
  }
}
