// Works out what some moves did on the level that they once solved, given only the edited level.

import { EMPTY, isOnEdge, WALL } from "../core/grid.ts";
import { sumOf } from "../core/numbers.ts";
import type { Move } from "../formats/script/notation.ts";
import type { Budget } from "./budget.ts";
import {
  boxCountOf,
  cellsWith,
  endOfPush,
  LARGEST_GROUP,
  maskOf,
  type Puzzle,
  type Room,
} from "./puzzle.ts";
import { puzzleOn } from "./route.ts";

/** The boxes after each run of pushes of one box, each as `2 * cell + kind`. */
export type Trail = readonly (readonly number[])[];

/** A guess at the old level: where the player and the boxes started. */
interface Guess {
  readonly player: number;
  readonly boxes: readonly number[];
}

/** So many boxes may have been added or removed since the moves were a solution. */
const MOST_CHANGES = 8;
/** Playing so many moves is about as much work as a state of a search. */
const MOVES_PER_STATE = 64;

/**
 * The trail of the first of some solutions that fits the puzzle. One that deals with fewer than half
 * of the boxes does not, as that of another level would not.
 */
export function recoverTrail(
  puzzle: Puzzle,
  solutions: readonly (readonly Move[])[],
  goals: readonly number[],
  budget: Budget,
): Trail | undefined {
  for (const moves of solutions) {
    const old = new OldSolution(puzzle, moves, goals, budget);
    const trail: number[][] = [];
    old.play(old.bestGuess(), trail);
    const strays = trail[trail.length - 1].filter((box) => !goals.includes(box >> 1));
    if (2 * (trail[0].length - strays.length) >= boxCountOf(puzzle)) return trail;
  }
}

/** Plays the moves in a room with no walls, since any wall may be a new one. */
class OldSolution {
  readonly #puzzle: Puzzle;
  readonly #moves: readonly Move[];
  readonly #budget: Budget;
  readonly #open: Room;
  readonly #isGoal: Uint8Array;
  readonly #goalCount: number;
  readonly #group: Int32Array = new Int32Array(LARGEST_GROUP);

  constructor(puzzle: Puzzle, moves: readonly Move[], goals: readonly number[], budget: Budget) {
    const { room } = puzzle, size = { width: room.width, height: room.cells.length / room.width };
    this.#puzzle = puzzle;
    this.#moves = moves;
    this.#budget = budget;
    this.#open = {
      ...room,
      cells: room.cells.map((_, cell) => isOnEdge(size, cell) ? WALL : EMPTY),
    };
    this.#isGoal = maskOf(room, goals);
    this.#goalCount = goals.length;
  }

  /** Takes away or adds a box, or moves the player, for as long as the moves then play better. */
  bestGuess(): Guess {
    const puzzle = this.#puzzle, floor = cellsWith(puzzle.room, puzzle.room.cells, EMPTY);
    const kinds = puzzle.rules.pushesLines ? [0, 1] : [0];
    let best: Guess = { player: puzzle.player, boxes: boxesOf(puzzle) };
    let fit = this.play(best);
    for (
      let changes = 0;
      changes < MOST_CHANGES && fit < this.#goalCount;
      changes++
    ) {
      const before = best, { player, boxes } = before;
      const consider = (guess: Guess): void => {
        const own = this.play(guess);
        if (own > fit) [best, fit] = [guess, own];
      };
      for (const gone of boxes) consider({ player, boxes: boxes.filter((box) => box !== gone) });
      for (const cell of floor) {
        if (this.#budget.stoppedBy) return best;
        if (cell === player || boxes.some((box) => box >> 1 === cell)) continue;
        if (changes === 0) consider({ player: cell, boxes });
        // A box on a goal would fill it, whatever the moves are.
        if (this.#isGoal[cell]) continue;
        for (const kind of kinds) consider({ player, boxes: [...boxes, 2 * cell + kind] });
      }
      if (best === before) break;
    }
    return best;
  }

  /** How well a guess fits: the goals that it fills, less the stray boxes and the blocked moves. */
  play({ player, boxes }: Guess, trail?: number[][]): number {
    const { rules } = this.#puzzle, room = this.#open, cells = room.cells.slice();
    if (
      !this.#budget.spend(1 + Math.floor((this.#moves.length + cells.length) / MOVES_PER_STATE)) &&
      !trail
    ) return -Infinity;
    const boxesNow = (): number[] => boxesOf(puzzleOn({ rules, room }, cells, player));
    for (const box of boxes) cells[box >> 1] = rules.kinds[box & 1];
    let [blocked, pushed] = [0, -1];
    for (const move of this.#moves) {
      const step = room.steps[move], next = player + step;
      const end = cells[next] === EMPTY
        ? next
        : cells[next] === WALL
        ? -1
        : endOfPush(rules, cells, next, step);
      if (end < 0) blocked++;
      else player = next;
      if (end < 0 || end === next) continue;
      if (next !== pushed) trail?.push(boxesNow());
      [cells[pushed = end], cells[next]] = [cells[next], EMPTY];
      // A group is a step of its own, as it stands just before it vanishes.
      const whole = trail && boxesNow();
      if (rules.vanish(cells, room.width, end, this.#group) > 0 && whole) trail.push(whole);
    }
    const left = boxesNow();
    trail?.push(left);
    return sumOf(left, (box) => this.#isGoal[box >> 1] ? 1 : -2) - blocked;
  }
}

function boxesOf({ boxes }: Puzzle): number[] {
  return boxes.flatMap((own, kind) => own.map((cell) => 2 * cell + kind));
}
