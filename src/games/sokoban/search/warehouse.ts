// A Sokoban level as the searches see it, with its tables of distances and dead cells.

import { EMPTY } from "../../../core/grid.ts";
import { BoxDistances } from "../../../search/box_distances.ts";
import type { Budget } from "../../../search/budget.ts";
import { cellOfEachRegion } from "../../../search/packing_plan.ts";
import { BLIND, type Heuristic, type Strategy } from "../../../search/push_search.ts";
import type { BoxRules, Puzzle } from "../../../search/puzzle.ts";
import { cellsWith, liveSides, maskOf, pushDistances, roomAround } from "../../../search/room.ts";
import { BOX, BOX_ON_GOAL, GOAL } from "../cells.ts";
import type { SokobanPosition } from "../position.ts";

/** One direction of search: by pushes from the start, or by pulls from the end. */
export interface Course {
  readonly pulling: boolean;
  readonly puzzle: Puzzle;
  /** The cells at which the player may start. */
  readonly starts: readonly number[];
  /** Where the boxes must get to. */
  readonly targets: readonly number[];
  readonly isTarget: Uint8Array;
  /** For each cell, a bit for each side from which a box alone could be taken to a target. */
  readonly live: Uint8Array;
}

/**
 * Where a box goes if the player moves it from one side, or -1 if it is blocked or would be lost.
 * Whether he can get to that side is not asked.
 */
export function destinationOf(
  { pulling, live, puzzle }: Course,
  cells: Uint8Array,
  box: number,
  side: number,
): number {
  const step = puzzle.room.steps[side], to = pulling ? box + step : box - step;
  return live[to] >> side & 1 && cells[to] === EMPTY &&
      cells[to + step * (pulling ? 1 : 2)] === EMPTY
    ? to
    : -1;
}

export const SOKOBAN_BOXES: BoxRules = {
  kinds: [BOX, BOX_ON_GOAL],
  pushesLines: false,
  vanish: () => 0,
};
/** A cell's number must fit in one character of a key. */
const MOST_CELLS = 65_536;
const MOST_BOXES = 500;

export function puzzleOf(position: SokobanPosition): Puzzle {
  const { cells, player } = position;
  const room = roomAround(position, player);
  const boxes = cellsWith(room, cells, BOX, BOX_ON_GOAL);
  return { rules: SOKOBAN_BOXES, room, player, boxes: [boxes, []] };
}

/** A push search's strategy for Sokoban, which has one kind of box. It counts only pushes. */
export function strategyWith(heuristic: Heuristic): Strategy {
  return { heuristics: [heuristic, BLIND], boxesStay: true, walkCost: 0 };
}

/** A Sokoban puzzle, with the tables that all its searches share. */
export class Warehouse {
  readonly puzzle: Puzzle;
  readonly goals: readonly number[];
  readonly isGoal: Uint8Array;
  /** The pushes from each cell to the nearest goal, for a lone box and a player on any side. */
  readonly nearest: Int16Array;
  /** Whether the room and its boxes are few enough for a table to each goal, and a matching. */
  readonly isSmall: boolean;
  /** For each cell, a bit for each side from which a box alone could be pushed to a goal. */
  readonly live: Uint8Array;
  /** 1 for each cell with no such side. */
  readonly deadCells: Uint8Array;
  #distances?: BoxDistances;

  constructor(position: SokobanPosition, budget: Budget) {
    const { cells } = position;
    const { room } = this.puzzle = puzzleOf(position);
    this.goals = cellsWith(room, cells, GOAL, BOX_ON_GOAL);
    this.isGoal = maskOf(room, this.goals);
    // This is slow on the largest board, so it is skipped once the budget has stopped.
    this.nearest = pushDistances(room, budget.mayGoOn() ? this.goals : [], true);
    this.isSmall = cells.length <= MOST_CELLS && this.goals.length <= MOST_BOXES &&
      BoxDistances.isAffordable(room, 4 * this.goals.length, budget);
    this.live = this.isSmall ? this.distances.sidesReaching(this.goals) : liveSides(this.nearest);
    this.deadCells = this.live.map((sides) => Number(sides === 0));
  }

  get distances(): BoxDistances {
    return this.#distances ??= new BoxDistances(this.puzzle);
  }

  get forward(): Course {
    const { puzzle, goals: targets, isGoal: isTarget, live } = this;
    return { pulling: false, puzzle, starts: [puzzle.player], targets, isTarget, live };
  }

  get backward(): Course {
    const puzzle: Puzzle = { ...this.puzzle, boxes: [this.goals, []] }, targets = this.boxes;
    const live = this.distances.sidesReaching(targets, true);
    const isTarget = maskOf(puzzle.room, targets);
    return { pulling: true, puzzle, starts: cellOfEachRegion(puzzle), targets, isTarget, live };
  }

  get boxes(): readonly number[] {
    return this.puzzle.boxes[0];
  }
}
