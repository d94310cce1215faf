// The position that a feature search is looking at, its regions, and how a game judges it.

import { EMPTY } from "../core/grid.ts";
import type { Budget } from "./budget.ts";
import { type BoxRules, furnish, type Puzzle } from "./puzzle.ts";
import { cellsWith, type Room } from "./room.ts";

export class Board {
  readonly room: Room;
  readonly rules: BoxRules;
  readonly cells: Uint8Array;
  /** The cell of the box in each slot. A box that has vanished has its last cell, negated. */
  readonly boxes: Int32Array;
  /** The slots below this hold the first kind of box, and the rest the second. */
  readonly firstSlots: number;
  player = 0;
  /** The slot of the box that has just moved, or -1. */
  moved = -1;
  /** For each empty cell, the number of its region. The player's region is 1. */
  readonly regions: Int32Array;
  regionCount = 0;
  /** The cells of the regions in their order, and where each region ends among them. */
  readonly regionCells: Int32Array;
  readonly regionEnds: Int32Array;
  readonly #floor: Int32Array;

  constructor(puzzle: Puzzle) {
    const { room, rules, boxes } = puzzle;
    this.room = room;
    this.rules = rules;
    this.cells = furnish(puzzle);
    this.boxes = Int32Array.from(boxes.flat());
    this.firstSlots = boxes[0].length;
    this.regions = new Int32Array(room.cells.length);
    this.regionCells = new Int32Array(room.floorCount);
    this.regionEnds = new Int32Array(room.floorCount + 1);
    this.#floor = Int32Array.from(cellsWith(room, room.cells, EMPTY));
  }

  kindOf(slot: number): number {
    return Number(slot >= this.firstSlots);
  }

  /** Takes the boxes from `data[offset]` on. */
  load(data: Int32Array, offset: number): void {
    const { boxes, cells } = this;
    for (let slot = 0; slot < boxes.length; slot++) if (boxes[slot] > 0) cells[boxes[slot]] = EMPTY;
    for (let slot = 0; slot < boxes.length; slot++) {
      const box = boxes[slot] = data[offset + slot];
      if (box > 0) cells[box] = this.rules.kinds[this.kindOf(slot)];
    }
  }

  move(slot: number, to: number): void {
    const content = this.cells[this.boxes[slot]];
    this.cells[this.boxes[slot]] = EMPTY;
    this.cells[this.boxes[slot] = to] = content;
  }

  remove(slot: number): void {
    this.cells[this.boxes[slot]] = EMPTY;
    this.boxes[slot] *= -1;
  }

  /** Numbers only the player's region. Returns its lowest cell: the normalised player position. */
  findPlayersRegion(): number {
    this.regions.fill(0);
    this.regionCount = 0;
    return this.#fill(this.player);
  }

  /** Call it after `findPlayersRegion`. */
  findOtherRegions(): void {
    const { cells, regions } = this, floor = this.#floor;
    for (let i = 0; i < floor.length; i++) {
      if (regions[floor[i]] === 0 && cells[floor[i]] === EMPTY) this.#fill(floor[i]);
    }
  }

  #fill(start: number): number {
    const { cells, regions, regionCells, regionEnds, room: { steps } } = this;
    let size = regionEnds[this.regionCount];
    const region = regions[regionCells[size] = start] = ++this.regionCount;
    let first = start;
    for (let head = size++; head < size; head++) {
      const cell = regionCells[head];
      first = Math.min(first, cell);
      for (let side = 0; side < 4; side++) {
        const next = cell + steps[side];
        if (cells[next] === EMPTY && regions[next] === 0) {
          regions[regionCells[size++] = next] = region;
        }
      }
    }
    regionEnds[region] = size;
    return first;
  }

  /** How many different regions touch a box. */
  regionsAround(box: number): number {
    const { regions, room: { width } } = this;
    const a = regions[box - 1],
      b = regions[box + 1],
      c = regions[box - width],
      d = regions[box + width];
    return +(a > 0) + +(b > 0 && b !== a) + +(c > 0 && c !== a && c !== b) +
      +(d > 0 && d !== a && d !== b && d !== c);
  }
}

export type Judgement = "open" | "dead" | "solved";

/** What a game tells a feature search. A move takes the box in `slot` to the cell `to`. */
export interface Features {
  /** Set to search backwards, by pulls. */
  readonly pulling?: boolean;
  /** A bit for each side of each cell that a box may come to, or nothing for all. */
  allowed(slot: number): Uint8Array | undefined;
  /** Whether a box that comes to a cell of the board can go no further. */
  stopsAt?(board: Board, kind: number, cell: number): boolean;
  /** Takes off the board what the move just made has removed. */
  settle?(board: Board): void;
  /**
   * Looks at a new position. The methods below then answer for its moves. An exhausted search
   * proves a level unsolvable only if `dead` is never a guess.
   */
  judge(board: Board, budget: Budget): Judgement;
  /** Whether a box is worth moving. For a proof, leaving one out must lose no solution. */
  mayMove?(slot: number): boolean;
  /** A quick proof that a move is lost, asked with the move made on the board. */
  isLost?(board: Board, slot: number, player: number): boolean;
  /** How far the work has come after a move; more is better. `to` may be the box's own cell. */
  progress(slot: number, to: number): number;
  /** How much the boxes stand in each other's way after a move. */
  hindrance(slot: number, to: number): number;
  /** About how many pushes are left after a move. */
  distance(slot: number, to: number, side: number): number;
  /** How well a move makes room for the next progress, or 0. */
  clearance?(slot: number, to: number): number;
}
