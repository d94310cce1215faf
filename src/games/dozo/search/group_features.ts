import { EMPTY, stepsApart } from "../../../core/grid.ts";
import { Assignment } from "../../../search/assignment.ts";
import type { Board } from "../../../search/board.ts";
import type { Budget } from "../../../search/budget.ts";
import type { Features, Judgement } from "../../../search/feature_search.ts";
import type { PlanProgress } from "../../../search/plan_progress.ts";
import { LARGEST_GROUP, type Puzzle } from "../../../search/puzzle.ts";
import { completesGroup, isStranded, vanishAt } from "../boxes.ts";
import type { Survey } from "./group_picker.ts";
import type { Jams } from "./jams.ts";
import type { Partitions } from "./partitions.ts";

/** Above any progress along a plan. */
const VANISHES = 1000;

/** What one short search is to build. The group's boxes are the first of their colour. */
export interface Blueprint {
  readonly kind: number;
  readonly cells: readonly number[];
  readonly plan: PlanProgress;
  /** 1 for each cell that the group's boxes, or Dozo behind them, are expected to cross. */
  readonly way: Uint8Array;
  /** If given, no box may be left jammed off the group's cells. */
  readonly jams?: Jams;
}

/**
 * Advises the pushes that build one group. Any group will do, if the rest can still be shared out.
 */
export class GroupFeatures implements Features {
  readonly allowed = [undefined, undefined];
  readonly #blueprint: Blueprint;
  readonly #partitions: readonly (Partitions | undefined)[];
  readonly #assignment: Assignment;
  readonly #first: number;
  readonly #group: Int32Array = new Int32Array(LARGEST_GROUP);
  #board?: Board;
  #inTheWay = 0;

  constructor(puzzle: Puzzle, blueprint: Blueprint, { zones: { distances }, partitions }: Survey) {
    this.#blueprint = blueprint;
    this.#partitions = partitions;
    this.#assignment = new Assignment(distances, blueprint.cells, blueprint.cells.length);
    this.#first = blueprint.kind * puzzle.boxes[0].length;
  }

  stopsAt(board: Board, kind: number, cell: number): boolean {
    return completesGroup(board.cells, board.room.width, cell, board.rules.kinds[kind]);
  }

  settle(board: Board): void {
    const { cells, boxes, room } = board;
    if (vanishAt(cells, room.width, boxes[board.moved], this.#group) === 0) return;
    boxes.forEach((box, slot) => cells[box] === EMPTY && board.remove(slot));
  }

  judge(board: Board, budget: Budget): Judgement {
    const { boxes, moved } = this.#board = board;
    if (moved >= 0 && !this.#mayClear(board, board.kindOf(moved), board.player)) return "dead";
    if (boxes[moved] < 0) return "solved";
    if (moved >= 0 && this.#jams(board, moved)) return "dead";
    if (!this.#assignment.look(board, this.#first, budget)) return "dead";
    this.#blueprint.plan.look(board);
    this.#inTheWay = boxes.reduce((count, box, slot) => count + this.#blocks(slot, box), 0);
    return "open";
  }

  #mayClear({ boxes, firstSlots, rules }: Board, kind: number, player: number): boolean {
    const [first, count] = kind === 0 ? [0, firstSlots] : [firstSlots, boxes.length - firstSlots];
    const left = boxes.subarray(first, first + count).reduce(
      (sum, box) => sum + Number(box > 0),
      0,
    );
    return !isStranded(rules.kinds[kind], left) &&
      this.#partitions[kind]?.mayClear(boxes, first, count, player) !== false;
  }

  isLost(board: Board, slot: number, player: number): boolean {
    const { boxes, cells } = board;
    const content = cells[boxes[slot]];
    const gone = this.#group.subarray(
      0,
      vanishAt(cells, board.room.width, boxes[slot], this.#group),
    );
    const slots = Array.from(gone, (cell) => boxes.indexOf(cell));
    for (const other of slots) boxes[other] *= -1;
    const isLost = !this.#mayClear(board, board.kindOf(slot), player) ||
      (gone.length === 0 && this.#jams(board, slot));
    for (const other of slots) cells[boxes[other] *= -1] = content;
    return isLost;
  }

  #jams({ cells, boxes }: Board, slot: number): boolean {
    const { jams, cells: ending } = this.#blueprint;
    return !ending.includes(boxes[slot]) && jams?.isJammed(cells, boxes[slot]) === true;
  }

  #isMember(slot: number): boolean {
    return slot >= this.#first && slot < this.#first + this.#blueprint.cells.length;
  }

  #blocks(slot: number, cell: number): number {
    return this.#isMember(slot) ? 0 : this.#blueprint.way[cell];
  }

  progress(slot: number, to: number): number {
    const board = this.#board;
    if (!board) return 0;
    const kind = board.kindOf(slot), from = board.boxes[slot];
    if (to !== from && this.stopsAt(board, kind, to)) {
      return kind === this.#blueprint.kind ? VANISHES : 0;
    }
    return this.#blueprint.plan.after(kind, from, to);
  }

  hindrance(slot: number, to: number): number {
    return this.#inTheWay + this.#blocks(slot, to) -
      this.#blocks(slot, this.#board?.boxes[slot] ?? to);
  }

  distance(slot: number, to: number, side: number): number {
    if (this.#isMember(slot)) return this.#assignment.after(slot - this.#first, to, side);
    // A box that is only in the way should go no further than it must.
    return this.#assignment.total +
      stepsApart(this.#board?.boxes[slot] ?? to, to, this.#board?.room.width ?? 1);
  }
}
