// Works out what some moves did on the level that they once solved, given only the edited level.

import { EMPTY, isOnEdge, WALL } from "../core/grid.ts";
import type { Move } from "../core/moves.ts";
import { sumOf } from "../core/numbers.ts";
import type { Budget } from "./budget.ts";
import { boxCountOf, endOfPush, LARGEST_GROUP, type Puzzle } from "./puzzle.ts";
import { cellsWith, maskOf } from "./room.ts";
import { puzzleOn } from "./route.ts";

/** The boxes after each run of pushes of one box, each as `2 * cell + kind`. */
export type Trail = readonly (readonly number[])[];

/** A guess at the old level: where the player and the boxes started. */
interface Guess {
  readonly player: number;
  readonly boxes: readonly number[];
}

/** Plays the moves from a guess, and returns how well it fits. It notes the steps in `trail`. */
type Play = (guess: Guess, trail?: number[][]) => number;

/** The most boxes that may have been added or removed since the moves were a solution. */
const MOST_CHANGES = 8;
/** Playing this many moves is about as much work as a state of a search. */
const MOVES_PER_STATE = 64;

/**
 * The trail of the first solution that clears at least half of the boxes, or brings them to goals.
 * One that does less is probably another level's.
 */
export function recoverTrail(
  puzzle: Puzzle,
  solutions: readonly (readonly Move[])[],
  goals: readonly number[],
  budget: Budget,
): Trail | undefined {
  for (const moves of solutions) {
    const play = playerOf(puzzle, moves, goals, budget);
    const trail: number[][] = [];
    play(bestGuess(puzzle, goals, play, budget), trail);
    const strays = trail[trail.length - 1].filter((box) => !goals.includes(box >> 1));
    if (2 * (trail[0].length - strays.length) >= boxCountOf(puzzle)) return trail;
  }
}

/** Takes away or adds a box, or moves the player, for as long as the moves then play better. */
function bestGuess(puzzle: Puzzle, goals: readonly number[], play: Play, budget: Budget): Guess {
  const floor = cellsWith(puzzle.room, puzzle.room.cells, EMPTY);
  const kinds = puzzle.rules.pushesLines ? [0, 1] : [0];
  let best: Guess = { player: puzzle.player, boxes: boxesOf(puzzle) };
  let fit = play(best);
  const consider = (guess: Guess): void => {
    const own = play(guess);
    if (own > fit) [best, fit] = [guess, own];
  };
  for (let changes = 0; changes < MOST_CHANGES && fit < goals.length; changes++) {
    const before = best, { player, boxes } = before;
    for (const gone of boxes) consider({ player, boxes: boxes.filter((box) => box !== gone) });
    for (const cell of floor) {
      if (budget.stoppedBy) return best;
      if (cell === player || boxes.some((box) => box >> 1 === cell)) continue;
      if (changes === 0) consider({ player: cell, boxes });
      // A box on a goal would fill it, whatever the moves are.
      if (goals.includes(cell)) continue;
      for (const kind of kinds) consider({ player, boxes: [...boxes, 2 * cell + kind] });
    }
    if (best === before) break;
  }
  return best;
}

/**
 * Plays in a room with no inner walls, since any wall may be a new one. The fit is the goals that
 * are filled, less the stray boxes and the blocked moves.
 */
function playerOf(
  { rules, room }: Puzzle,
  moves: readonly Move[],
  goals: readonly number[],
  budget: Budget,
): Play {
  const open = { ...room, cells: room.cells.map((_, cell) => isOnEdge(room, cell) ? WALL : EMPTY) };
  const isGoal = maskOf(room, goals);
  const group = new Int32Array(LARGEST_GROUP);
  const states = 1 + Math.floor((moves.length + room.cells.length) / MOVES_PER_STATE);
  return ({ player, boxes }, trail) => {
    if (!budget.spend(states) && !trail) return -Infinity;
    const cells = open.cells.slice();
    const boxesNow = (): number[] => boxesOf(puzzleOn({ rules, room: open }, cells, player));
    for (const box of boxes) cells[box >> 1] = rules.kinds[box & 1];
    let [blocked, pushed] = [0, -1];
    for (const move of moves) {
      const step = room.steps[move], next = player + step;
      if (cells[next] === EMPTY) {
        player = next;
        continue;
      }
      const end = cells[next] === WALL ? -1 : endOfPush(rules, cells, next, step);
      if (end < 0) {
        blocked++;
        continue;
      }
      player = next;
      if (next !== pushed) trail?.push(boxesNow());
      [cells[pushed = end], cells[next]] = [cells[next], EMPTY];
      // A group is a step of its own, as it stands just before it vanishes.
      const whole = trail && boxesNow();
      if (rules.vanish(cells, room.width, end, group) > 0 && whole) trail.push(whole);
    }
    const left = boxesNow();
    trail?.push(left);
    return sumOf(left, (box) => isGoal[box >> 1] ? 1 : -2) - blocked;
  };
}

function boxesOf({ boxes }: Puzzle): number[] {
  return boxes.flatMap((own, kind) => own.map((cell) => 2 * cell + kind));
}
