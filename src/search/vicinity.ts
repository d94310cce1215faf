// The fence that keeps a search near a stretch of a solution, and notes the shortcuts it finds.

import { BOXES, type Fence, FIRST_COUNT, type Layouts, SECOND_COUNT } from "./push_search.ts";
import { furnish, type Push, type Puzzle } from "./puzzle.ts";
import { cellsWith, liveSides, pushDistances, type Room } from "./room.ts";
import { movesOfPushes } from "./route.ts";

/** Which positions count as near a solution. */
export interface Nearness {
  /** The most boxes in which a position may differ from some position of the solution. */
  readonly boxes: number;
  /** How much more a position may cost than the last of those, in units of a push's cost. */
  readonly slack: number;
  /** Allows only the pushes that the solution makes somewhere, so that only their order changes. */
  readonly reorders?: true;
}

/** What a walked step and a push cost. */
export interface Costs {
  readonly walkCost: number;
  readonly pushCost: number;
}

/** A shortcut: go to `node` of the search, and rejoin the solution at its push number `next`. */
export interface Gain {
  readonly saved: number;
  readonly node: number;
  readonly next: number;
}

/** The stretch's positions are numbered from 0, and a set of them is a row of bits. */
export class Vicinity implements Fence {
  gain?: Gain;
  /** The furthest of the stretch's positions that the search has come to. */
  front = 0;
  /** What the whole stretch costs. */
  readonly total: number;
  readonly #room: Room;
  readonly #pushes: readonly Push[];
  readonly #endsSolution: boolean;
  readonly #costs: Costs;
  readonly #near: Nearness;
  readonly #words: number;
  /** For each position: its cost, and its number of boxes. */
  readonly #costAt: Int32Array;
  readonly #boxesAt: Int32Array;
  /** For each kind and cell: the positions that have no such box there. */
  readonly #lacking: Int32Array;
  /** For each cell, a bit for each direction in which a box may be pushed to it. */
  readonly #arrivals: Uint8Array;
  /** Row `n`: the positions from which more than `n` boxes of the entered node are off. */
  readonly #beyond: Int32Array;
  /** The last word of those rows in which any position is near enough to matter. */
  #lastWord = 0;

  constructor(
    start: Puzzle,
    pushes: readonly Push[],
    endsSolution: boolean,
    costs: Costs,
    near: Nearness,
  ) {
    const { room, rules } = start, count = pushes.length + 1;
    const words = this.#words = Math.ceil(count / 32);
    [this.#room, this.#pushes, this.#endsSolution] = [room, pushes, endsSolution];
    [this.#costs, this.#near] = [costs, near];
    this.#costAt = new Int32Array(count);
    this.#boxesAt = new Int32Array(count);
    this.#lacking = new Int32Array(2 * room.cells.length * words).fill(-1);
    this.#beyond = new Int32Array((near.boxes + 2) * words);
    const used = new Set(start.boxes.flat());
    let index = 0;
    const note = (cells: Uint8Array, _player: number, moves: number): void => {
      // A group that vanishes is last seen where the push that ends it has left its box.
      if (index > 0) used.add(pushes[index - 1].box + room.steps[pushes[index - 1].direction]);
      if (index > 0 && rules.pushesLines) {
        for (const cell of cellsWith(room, cells, ...rules.kinds)) used.add(cell);
      }
      for (const cell of used) {
        const kind = rules.kinds.indexOf(cells[cell]);
        if (kind < 0) continue;
        this.#lacking[(2 * cell + kind) * words + (index >> 5)] &= ~(1 << index);
        this.#boxesAt[index]++;
      }
      this.#costAt[index] = (moves - index) * costs.walkCost + index++ * costs.pushCost;
    };
    note(furnish(start), start.player, 0);
    movesOfPushes(start, pushes, note);
    this.total = this.#costAt[pushes.length];

    // A box that cannot get back to where the solution has one is of no use.
    this.#arrivals = liveSides(pushDistances(room, near.reorders ? [] : [...used], true));
    for (const { box, direction } of pushes) {
      this.#arrivals[box + room.steps[direction]] |= 1 << direction;
    }
  }

  enter(node: number, cost: number, { data, firstSlots }: Layouts, layout: number): void {
    const words = this.#words, beyond = this.#beyond, lacking = this.#lacking;
    const top = beyond.length - words;
    const firsts = data[layout + FIRST_COUNT], count = firsts + data[layout + SECOND_COUNT];
    this.#lastWord = -1;
    for (let word = 0; word < words; word++) {
      for (let at = word; at < beyond.length; at += words) beyond[at] = 0;
      for (let i = 0; i < count && beyond[top + word] !== -1; i++) {
        const place = i < firsts
          ? 2 * data[layout + BOXES + i]
          : 2 * data[layout + BOXES + firstSlots + i - firsts] + 1;
        const off = lacking[place * words + word];
        for (let at = top + word; at > word; at -= words) beyond[at] |= beyond[at - words] & off;
        beyond[word] |= off;
      }
      if (beyond[top + word] !== -1) this.#lastWord = word;
      for (let same = ~beyond[word]; same !== 0; same &= same - 1) {
        const index = 32 * word + 31 - Math.clz32(same & -same);
        if (this.#boxesAt[index] === count) this.#rejoin(node, cost, index);
      }
    }
  }

  /** Notes what it saves to go on with the solution from a position that a node has. */
  #rejoin(node: number, cost: number, index: number): void {
    const push = this.#pushes.at(index), { walkCost, pushCost } = this.#costs;
    // A start that looks solved still needs a push.
    if (!push && (!this.#endsSolution || node === 0)) return;
    const walk = push ? this.#room.walker.distance(push.box - this.#room.steps[push.direction]) : 0;
    if (walk < 0) return;
    this.front = Math.max(this.front, index);
    const saved = push
      ? this.#costAt[index + 1] - cost - walk * walkCost - pushCost
      : this.total - cost;
    if (saved > 0 && saved >= (this.gain?.saved ?? 0)) this.gain = { saved, node, next: index };
  }

  allows(kind: number, box: number, direction: number, end: number, cost: number): boolean {
    if (!(this.#arrivals[box + this.#room.steps[direction]] >> direction & 1)) return false;
    const words = this.#words, beyond = this.#beyond, { boxes, slack } = this.#near;
    for (let word = this.#lastWord; word >= 0; word--) {
      const wasOff = this.#lacking[(2 * box + kind) * words + word];
      const isOn = ~this.#lacking[(2 * end + kind) * words + word];
      const at = boxes * words + word;
      // The push makes one box fewer differ where both hold, and one more where neither does.
      let near = ~beyond[at - words] | ~beyond[at] & (wasOff | isOn) |
        ~beyond[at + words] & wasOff & isOn;
      if (word === words - 1) near &= -1 >>> 32 * words - this.#costAt.length;
      if (near === 0) continue;
      const furthest = this.#costAt[32 * word + 31 - Math.clz32(near)];
      return cost <= furthest - (this.gain?.saved ?? 0) + slack * this.#costs.pushCost;
    }
    return false;
  }
}
