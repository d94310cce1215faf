import { WALL } from "../../../core/grid.ts";
import { FAR, pushDistances, type Room } from "../../../search/puzzle.ts";
import { placements } from "./puzzle.ts";

/** The cost of boxes that can never touch. It is finite, since other partners may be found. */
const HOPELESS = 100;

const CACHE_SLOTS = 1 << 19;

/**
 * About how many pushes it takes to make a group's boxes touch. It tries every place for the
 * group, with each box pushed there by itself.
 */
export class PlacementCost {
  /** Measuring is linear in the room, and a cell's number must fit in 12 bits. */
  static readonly MOST_CELLS = 1_500;

  /** At most what the caches come to hold. Each cell starts at most 19 places. */
  static bytesFor({ cells, floorCount }: Room): number {
    return 8 * CACHE_SLOTS + floorCount * (2 * cells.length + 19 * floorCount);
  }

  readonly #room: Room;
  readonly #size: number;
  /** The cells of each place, `size` at a time. */
  readonly #places: Int32Array;
  readonly #numbers: Int32Array;
  /**
   * For a box on each cell, once asked for: its pushes to each cell, and to each place's nearest.
   */
  readonly #toCell: Int16Array[] = [];
  readonly #toPlace: Uint8Array[] = [];
  /** Two words that hold the key and the cost. A newer group takes an older one's slot. */
  readonly #cache: Int32Array = new Int32Array(2 * CACHE_SLOTS);
  readonly #group: Int32Array = new Int32Array(4);
  readonly #sorted: Int32Array = new Int32Array(4);

  constructor(room: Room, size: number) {
    this.#room = room;
    this.#size = size;
    this.#places = Int32Array.from(
      placements(room, size, (cell) => room.cells[cell] !== WALL).flat(),
    );
    let count = 0;
    this.#numbers = Int32Array.from(room.cells, (cell) => cell === WALL ? 0 : ++count);
  }

  /** The cost of the group that starts at `boxes[first]`. */
  of(boxes: Int32Array, first: number): number {
    const sorted = this.#sorted;
    const group = this.#group;
    for (let i = 0; i < this.#size; i++) {
      const number = this.#numbers[group[i] = boxes[first + i]];
      let place = i;
      for (; place > 0 && sorted[place - 1] > number; place--) sorted[place] = sorted[place - 1];
      sorted[place] = number;
    }
    const low = sorted[0] << 12 | sorted[1];
    const high = sorted[2] << 12 | sorted[3];
    const slot = 2 * (Math.imul(Math.imul(low, 0x9e3779b1) ^ high, 0x85ebca6b) >>> 13);
    const cache = this.#cache;
    if (cache[slot] !== low || cache[slot + 1] >>> 8 !== high) {
      cache[slot] = low;
      cache[slot + 1] = high << 8 | this.#measure(group);
    }
    return cache[slot + 1] & 255;
  }

  #measure(group: Int32Array): number {
    const size = this.#size;
    for (let i = 0; i < size; i++) {
      if (!this.#toPlace[this.#numbers[group[i]]]) this.#learn(group[i]);
    }
    const near = (i: number): Uint8Array => this.#toPlace[this.#numbers[group[i]]];
    const a = near(0), b = near(1), c = near(2), d = near(size - 1);
    const fourth = size - 3;
    let best = HOPELESS;
    for (let place = 0; place < a.length; place++) {
      // Letting boxes share a cell gives a quick lower bound, which rules out most places.
      if (a[place] + b[place] + c[place] + d[place] * fourth < best) {
        best = this.#assign(group, place * size, 0, 0, 0, best);
      }
    }
    return best;
  }

  /** The cheapest way, below `best`, to give the boxes from `box` on the cells not yet `used`. */
  #assign(
    group: Int32Array,
    place: number,
    box: number,
    used: number,
    cost: number,
    best: number,
  ): number {
    if (box === this.#size) return cost;
    const distances = this.#toCell[this.#numbers[group[box]]];
    for (let i = 0; i < this.#size; i++) {
      const sum = cost + distances[this.#places[place + i]];
      if (sum < best && !(used >> i & 1)) {
        best = this.#assign(group, place, box + 1, used | 1 << i, sum, best);
      }
    }
    return best;
  }

  #learn(cell: number): void {
    const distances = pushDistances(this.#room, [cell]);
    const nearest = new Uint8Array(this.#places.length / this.#size).fill(HOPELESS);
    this.#places.forEach((target, i) => {
      const place = i / this.#size | 0;
      if (distances[target] !== FAR) nearest[place] = Math.min(nearest[place], distances[target]);
    });
    this.#toCell[this.#numbers[cell]] = distances;
    this.#toPlace[this.#numbers[cell]] = nearest;
  }
}
