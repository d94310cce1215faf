// Rates a level by random play, as of someone who sees a plain deadlock but plans nothing.

import { EMPTY } from "../core/grid.ts";
import { sumOf } from "../core/numbers.ts";
import { Random } from "../core/random.ts";
import type { Budget } from "./budget.ts";
import { DEAD, type Heuristic } from "./push_search.ts";
import { boxCountOf, furnish, moveBox, type Puzzle, tryPushes } from "./puzzle.ts";

/** A push that is not plainly lost, and the estimate of its own kind after it. */
interface Option {
  readonly kind: number;
  readonly slot: number;
  readonly end: number;
  readonly estimate: number;
}

/** A trial ends after this many plays or this many wins, whichever comes first. */
export const MOST_PLAYS = 300;
const ENOUGH_WINS = 30;

/**
 * About how many plays of at most `mostPushes` it takes to win one. A push that lowers the estimate
 * is `eagerness` times as likely as another. With no win, the answer is twice `MOST_PLAYS`.
 */
export function triesToWin(
  puzzle: Puzzle,
  heuristics: readonly Heuristic[],
  mostPushes: number,
  eagerness: number,
  budget: Budget,
): number {
  const random = new Random("player");
  const draft = new Int32Array(boxCountOf(puzzle));
  // The position of the play that is under way.
  let cells: Uint8Array, boxes: number[][];

  const estimateOf = (kind: number, moved: number, player: number): number => {
    let count = 0;
    for (const box of boxes[kind]) if (cells[box] !== EMPTY) draft[count++] = box;
    budget.spend(1);
    return heuristics[kind].estimate(draft, 0, count, moved, cells, player);
  };

  const optionsFrom = (player: number): Option[] => {
    budget.spend(1 + (puzzle.room.walker.flood(cells, player) >> 6));
    const options: Option[] = [];
    boxes.forEach((own, kind) =>
      own.forEach((box, slot) => {
        tryPushes(puzzle, cells, box, (end, _step, vanished) => {
          if (heuristics[kind].deadCells?.[end]) return;
          own[slot] = end;
          const estimate = estimateOf(kind, vanished > 0 ? -1 : slot, box);
          if (estimate !== DEAD) options.push({ kind, slot, end, estimate });
        });
        own[slot] = box;
      })
    );
    return options;
  };

  const winsAPlay = (): boolean => {
    cells = furnish(puzzle);
    boxes = puzzle.boxes.map((own) => [...own]);
    let { player } = puzzle;
    const estimates = boxes.map((_, kind) => estimateOf(kind, -1, player));
    const weightOf = ({ kind, estimate }: Option): number =>
      estimate < estimates[kind] ? eagerness : 1;
    for (let pushes = 0; pushes < mostPushes && !budget.stoppedBy; pushes++) {
      const options = optionsFrom(player);
      if (options.length === 0) return false;
      let draw = random.below(sumOf(options, weightOf));
      const chosen = options.find((option) => (draw -= weightOf(option)) < 0) ?? options[0];
      const { kind, slot, end, estimate } = chosen;
      player = boxes[kind][slot];
      boxes[kind][slot] = end;
      if (moveBox(puzzle, cells, player, end) > 0) {
        boxes[kind] = boxes[kind].filter((box) => cells[box] !== EMPTY);
      }
      estimates[kind] = estimate;
      if (estimates.every((left) => left === 0)) return true;
    }
    return false;
  };

  let [plays, wins] = [0, 0];
  for (; plays < MOST_PLAYS && wins < ENOUGH_WINS && budget.mayGoOn(); plays++) {
    if (winsAPlay()) wins++;
  }
  return wins === 0 ? 2 * MOST_PLAYS : Math.round(plays / wins);
}
