// Dozo's rules, as a feature search needs them: boxes vanish, and the rest must still make groups.

import { EMPTY, stepsApart } from "../../../core/grid.ts";
import type { Board, Judgement } from "../../../search/board.ts";
import type { Budget } from "../../../search/budget.ts";
import type { MendingRules } from "../../../search/mending.ts";
import { LARGEST_GROUP } from "../../../search/puzzle.ts";
import { completesGroup, vanishAt } from "../position.ts";
import type { Survey } from "./partitions.ts";

export class Clearing implements MendingRules {
  /** The position that was judged last. */
  protected board?: Board;
  protected readonly group: Int32Array = new Int32Array(LARGEST_GROUP);
  readonly #partitions: Survey["partitions"];

  constructor(partitions: Survey["partitions"]) {
    this.#partitions = partitions;
  }

  allowed(_slot: number): Uint8Array | undefined {
    return undefined;
  }

  stopsAt(board: Board, kind: number, cell: number): boolean {
    return completesGroup(board.cells, board.room.width, cell, board.rules.kinds[kind]);
  }

  settle(board: Board): void {
    const { cells, boxes, room } = board;
    if (vanishAt(cells, room.width, boxes[board.moved], this.group) === 0) return;
    boxes.forEach((box, slot) => cells[box] === EMPTY && board.remove(slot));
  }

  judge(board: Board, _budget: Budget): Judgement {
    const { boxes, moved, player } = this.board = board;
    if (moved >= 0 && !this.mayClear(board, board.kindOf(moved), player)) return "dead";
    return boxes.some((box) => box > 0) ? "open" : "solved";
  }

  /** How far the box goes, so that short moves come first. */
  distance(slot: number, to: number, _side: number): number {
    return this.board ? stepsApart(this.board.boxes[slot], to, this.board.room.width) : 0;
  }

  /** False only where it is proved that the boxes of one colour cannot all vanish. */
  protected mayClear({ boxes, firstSlots }: Board, kind: number, player: number): boolean {
    const [first, count] = kind === 0 ? [0, firstSlots] : [firstSlots, boxes.length - firstSlots];
    return this.#partitions[kind]?.mayClear(boxes, first, count, player) !== false;
  }
}
