// What the feature searches (FESS) aim at, and how they score a move towards it.

import type { Board, Features, Judgement } from "../../../search/board.ts";
import { Assignment, type BoxDistances } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import { PER_STEP, type PlanProgress } from "../../../search/packing_plan.ts";
import { maskOf } from "../../../search/room.ts";
import type { Deadlocks } from "./deadlocks.ts";
import { destinationOf } from "./warehouse.ts";

/** The hindrance of a position from which the boxes cannot get to the cells that are aimed at. */
const OFF_COURSE = 8;

/** Aims at the targets. Progress is how many boxes are on them. */
export class ToTargets implements Features {
  readonly pulling: boolean;
  protected readonly deadlocks: Deadlocks;
  protected boxes: Int32Array = new Int32Array(0);
  protected isAim: Uint8Array;
  #inPlace = 0;

  constructor(deadlocks: Deadlocks) {
    this.deadlocks = deadlocks;
    this.pulling = deadlocks.course.pulling;
    this.isAim = deadlocks.course.isTarget;
  }

  judge(board: Board, budget: Budget): Judgement {
    const judgement = this.deadlocks.judge(board);
    if (judgement !== "open") return judgement;
    this.boxes = board.boxes;
    this.look(board, budget);
    return "open";
  }

  /** Prepares the features of a position that is not lost. */
  protected look({ boxes }: Board, _budget: Budget): void {
    this.#inPlace = boxes.reduce((count, box) => count + this.isAim[box], 0);
  }

  allowed(): Uint8Array {
    return this.deadlocks.ways.live;
  }

  isLost({ cells, boxes }: Board, slot: number, player: number): boolean {
    return this.deadlocks.patterns.isLostBy(cells, boxes[slot], player);
  }

  mayMove(slot: number): boolean {
    return this.deadlocks.mayMove(this.boxes[slot]);
  }

  progress(slot: number, to: number): number {
    return PER_STEP * (this.#inPlace + this.isAim[to] - this.isAim[this.boxes[slot]]);
  }

  hindrance(): number {
    return 0;
  }

  distance(slot: number, to: number, side: number): number {
    return this.deadlocks.ways.assignment.after(slot, to, side);
  }
}

/** Progress is how far the boxes have followed a packing plan, which orders the goals. */
export class AlongPlan extends ToTargets {
  readonly #plan: PlanProgress;

  constructor(deadlocks: Deadlocks, plan: PlanProgress) {
    super(deadlocks);
    this.#plan = plan;
  }

  protected override look(board: Board): void {
    this.#plan.look(board);
  }

  override progress(slot: number, to: number): number {
    return this.#plan.after(0, this.boxes[slot], to);
  }

  clearance(slot: number, to: number): number {
    return this.#plan.clearance(this.boxes[slot], to);
  }
}

/** Aims at a position that a search from the other end has come to. */
export class ToPosition extends ToTargets {
  readonly #assignment: Assignment;
  #isOnCourse = true;

  constructor(deadlocks: Deadlocks, distances: BoxDistances, boxes: readonly number[]) {
    super(deadlocks);
    this.isAim = maskOf(deadlocks.course.puzzle.room, boxes);
    this.#assignment = new Assignment(distances, boxes, boxes.length, this.pulling);
  }

  protected override look(board: Board, budget: Budget): void {
    super.look(board, budget);
    this.#isOnCourse = this.#assignment.look(board, 0, budget);
  }

  override hindrance(): number {
    return this.#isOnCourse ? 0 : OFF_COURSE;
  }

  override distance(slot: number, to: number, side: number): number {
    return this.#isOnCourse
      ? this.#assignment.after(slot, to, side)
      : super.distance(slot, to, side);
  }
}

/**
 * Aims only at freedom: a position in which every box can move, and lies away from the goals. A
 * tight start or end is far easier to leave than to get into.
 */
export class Untangling extends ToTargets {
  /** For each cell, by how many pushes it is too near to a goal. */
  readonly #nearness: Int16Array;
  #total = 0;
  #stuck = 0;

  constructor(deadlocks: Deadlocks, nearest: Int16Array, farEnough: number) {
    super(deadlocks);
    this.#nearness = nearest.map((pushes) => Math.max(0, farEnough - pushes));
  }

  protected override look({ boxes, cells }: Board): void {
    const { course } = this.deadlocks;
    this.#total = this.#stuck = 0;
    for (const box of boxes) {
      this.#total += this.#nearness[box];
      let isFree = !course.pulling && course.isTarget[box] === 1;
      for (let side = 0; side < 4 && !isFree; side++) {
        isFree = destinationOf(course, cells, box, side) >= 0;
      }
      if (!isFree) this.#stuck++;
    }
  }

  override progress(): number {
    return 0;
  }

  override hindrance(): number {
    return this.#stuck;
  }

  override distance(slot: number, to: number): number {
    return this.#total + this.#nearness[to] - this.#nearness[this.boxes[slot]];
  }
}
