// Detects jams: boxes that cannot get away until some box vanishes. A jam is not a deadlock, since
// a group may yet be built around it, but that is seldom worth trying.

import { EMPTY, WALL } from "../../../core/grid.ts";
import type { Budget } from "../../../search/budget.ts";
import { DeadPatterns } from "../../../search/dead_patterns.ts";
import { BLIND, DEAD, type Heuristic, PushSearch, weighted } from "../../../search/push_search.ts";
import type { BoxRules } from "../../../search/puzzle.ts";
import { hashOf, keyOf } from "../../../search/records.ts";
import { FAR, pushDistances, type Room, roomOf } from "../../../search/room.ts";
import { BLUE, RED } from "../position.ts";
import type { Zones } from "./zones.ts";

const STATES_PER_LEARNING_STATE = 5;
/** How many boxes around the one that has moved are tested for a jam. Tests take these in turn. */
const SUSPECTS = [3, 4, 5, 6];
/**
 * A box has got away once it is this many pushes from all the suspects, or in a small room this
 * share of the most that it can be.
 */
const FAR_ENOUGH = 8;
const SHARE_OF_FARTHEST = 0.7;
/** A test gives up after this many positions. */
const MOST_POSITIONS = 500;
/** The weight of the heuristic, which makes the search head for the exits. */
const GREED = 2;

const CELLS_PER_STATE = 8;

/** Knows the boxes that cannot move at all, and the jammed patterns that it has learned. */
export class Jams extends DeadPatterns {
  readonly #roomyCells: readonly number[];
  /** 1 for each wall, and for each box that is taken to be stuck. */
  readonly #isFixed: Uint8Array;
  #lessons = 0;

  constructor({ width, cells }: Room, { isRoomy }: Zones, budget: Budget) {
    // A walker of its own, since a search may ask while it is using the room's.
    super(roomOf(width, cells), budget, STATES_PER_LEARNING_STATE);
    this.#roomyCells = [...cells.keys()].filter((cell) => isRoomy[cell] !== 0);
    this.#isFixed = cells.map((content) => Number(content === WALL));
  }

  override isLostBy(cells: Uint8Array, box: number, player: number): boolean {
    return this.#isStuck(cells, box) || super.isLostBy(cells, box, player);
  }

  /** `isLostBy` for a box that has just moved. At times it first tries to learn a new pattern. */
  hasJammed(cells: Uint8Array, box: number, player: number): boolean {
    return this.isLostBy(cells, box, player) ||
      (this.isTimeToLearn && this.learnAmong(this.#suspects(cells, box, player), player) &&
        super.isLostBy(cells, box, player));
  }

  /** The nearest boxes that are not known to be jammed already. */
  #suspects(cells: Uint8Array, box: number, player: number): number[] {
    const { walker, cells: walls } = this.room, count = SUSPECTS[this.#lessons++ % SUSPECTS.length];
    const suspects: number[] = [];
    for (const cell of walker.reached.subarray(0, walker.flood(walls, box))) {
      if (cells[cell] === EMPTY || this.isLostBy(cells, cell, player)) continue;
      if (suspects.push(cell) === count) break;
    }
    return suspects;
  }

  /**
   * Searches for a way to push the suspects to the exits, where each is taken off the board.
   * Colours are ignored. Returns the jammed boxes if there is no way.
   */
  protected lostAmong(suspects: number[], player: number): number[] | undefined {
    const { room, budget } = this, { walker } = room, cells = room.cells.slice();
    budget.spend(Math.floor(cells.length / CELLS_PER_STATE));
    for (const box of suspects) cells[box] = WALL;
    // The shift keeps the number small, which a set finds faster.
    const key = (hashOf(suspects) ^ keyOf(walker.firstOf(walker.flood(cells, player)), 1)) >> 2;
    if (this.failures.has(key)) return undefined;

    const toExit = pushDistances(room, this.#exitsFor(suspects), true);
    const boxes = suspects.filter((box) => toExit[box] !== FAR);
    if (boxes.length > 1 && this.#neverGetOut(boxes, player, toExit)) return boxes;
    this.noteFailures([key]);
  }

  /** The cells at which a box counts as having got away. */
  #exitsFor(boxes: readonly number[]): number[] {
    const pushes = pushDistances(this.room, boxes);
    const roomy = this.#roomyCells.filter((cell) => pushes[cell] !== FAR);
    const farthest = roomy.reduce((most, cell) => Math.max(most, pushes[cell]), 0);
    const least = Math.min(FAR_ENOUGH, Math.ceil(farthest * SHARE_OF_FARTHEST));
    return roomy.filter((cell) => pushes[cell] >= least);
  }

  #neverGetOut(boxes: readonly number[], player: number, toExit: Int16Array): boolean {
    const rules: BoxRules = {
      kinds: [RED, BLUE],
      pushesLines: false,
      vanish(cells, _width, cell, group) {
        if (toExit[cell] > 0) return 0;
        cells[group[0] = cell] = EMPTY;
        return 1;
      },
    };
    const toExits: Heuristic = {
      estimate: (own, first, count, moved, cells, player) => {
        const box = own[moved];
        if (moved >= 0 && (toExit[box] === FAR || this.isLostBy(cells, box, player))) return DEAD;
        let pushes = 0;
        for (let i = first; i < first + count; i++) pushes += FAR_ENOUGH + toExit[own[i]];
        return pushes;
      },
    };
    using search = new PushSearch(
      { rules, room: this.room, player, boxes: [boxes, []] },
      { heuristics: [weighted(toExits, GREED), BLIND], walkCost: 0 },
      this.budget,
    );
    return search.run(MOST_POSITIONS) === "exhausted";
  }

  /** Whether a box cannot move at all. */
  #isStuck(cells: Uint8Array, box: number): boolean {
    const { steps, width } = this.room, isFixed = this.#isFixed;
    const isFreeAlong = (step: number): boolean =>
      cells[box - step] === EMPTY && cells[box + step] === EMPTY;
    if (isFreeAlong(1) || isFreeAlong(width)) return false;
    const touching = [box];
    isFixed[box] = 1;
    for (const cell of touching) {
      for (const step of steps) {
        if (cells[cell + step] === EMPTY || isFixed[cell + step]) continue;
        isFixed[cell + step] = 1;
        touching.push(cell + step);
      }
    }
    // Take all the touching boxes to be fixed, and free one at a time while any has room to move.
    const frees = (cell: number): boolean => isFixed[cell] === 1 && this.#mayMove(cells, cell);
    for (let free; isFixed[box] && (free = touching.find(frees));) isFixed[free] = 0;
    const isStuck = isFixed[box] === 1;
    for (const cell of touching) isFixed[cell] = 0;
    return isStuck;
  }

  /** Whether a box has room to be pushed, with the fixed ones of its colour that are in line. */
  #mayMove(cells: Uint8Array, box: number): boolean {
    const isFixed = this.#isFixed;
    return this.room.steps.some((step) => {
      let end = box + step;
      while (isFixed[end] && cells[end] === cells[box]) end += step;
      return !isFixed[box - step] && !isFixed[end];
    });
  }
}
