import { EMPTY } from "../core/grid.ts";
import { sumOf } from "../core/numbers.ts";
import { Random } from "../core/random.ts";
import type { Budget } from "./budget.ts";
import { DEAD, type Heuristic } from "./push_search.ts";
import { boxCountOf, endOfPush, furnish, LARGEST_GROUP, type Puzzle } from "./puzzle.ts";

/** A push that is not plainly lost, and the estimate of its own kind after it. */
interface Option {
  readonly kind: number;
  readonly slot: number;
  readonly end: number;
  readonly estimate: number;
}

/** So many plays are made, or so many won, whichever comes first. */
export const MOST_PLAYS = 300;
const ENOUGH_WINS = 30;

/** Plays as someone would who sees a push that is plainly lost, but plans nothing. */
export class RandomPlayer {
  readonly #puzzle: Puzzle;
  readonly #heuristics: readonly Heuristic[];
  readonly #budget: Budget;
  readonly #random: Random = new Random("player");
  readonly #group: Int32Array = new Int32Array(LARGEST_GROUP);
  readonly #draft: Int32Array;

  constructor(puzzle: Puzzle, heuristics: readonly Heuristic[], budget: Budget) {
    this.#puzzle = puzzle;
    this.#heuristics = heuristics;
    this.#budget = budget;
    this.#draft = new Int32Array(boxCountOf(puzzle));
  }

  /**
   * About how many plays of at most so many pushes it takes to win one. A push that lowers the
   * estimate is `eagerness` times as likely as another. If the budget ends with no win, it is the most.
   */
  triesToWin(pushes: number, eagerness: number): number {
    let [plays, wins] = [0, 0];
    for (; plays < MOST_PLAYS && wins < ENOUGH_WINS && this.#budget.mayGoOn(); plays++) {
      wins += Number(this.#wins(pushes, eagerness));
    }
    return wins === 0 ? 2 * MOST_PLAYS : Math.round(plays / wins);
  }

  #wins(pushes: number, eagerness: number): boolean {
    const { rules, room } = this.#puzzle, cells = furnish(this.#puzzle);
    const boxes = this.#puzzle.boxes.map((own) => [...own]);
    let { player } = this.#puzzle;
    const estimates = boxes.map((own, kind) => this.#estimate(cells, own, kind, -1, player));
    while (pushes-- > 0 && !this.#budget.stoppedBy) {
      const options = this.#options(cells, boxes, player);
      const weightOf = ({ kind, estimate }: Option): number =>
        estimate < estimates[kind] ? eagerness : 1;
      if (options.length === 0) return false;
      let draw = this.#random.below(sumOf(options, (option) => weightOf(option)));
      const { kind, slot, end, estimate } = options.find((option) =>
        (draw -= weightOf(option)) < 0
      ) ?? options[0];
      cells[player = boxes[kind][slot]] = EMPTY;
      cells[boxes[kind][slot] = end] = rules.kinds[kind];
      if (rules.vanish(cells, room.width, end, this.#group) > 0) {
        boxes[kind] = boxes[kind].filter((box) => cells[box] !== EMPTY);
      }
      estimates[kind] = estimate;
      if (
        estimates.every((left) => left === 0)
      ) return true;
    }
    return false;
  }

  #options(cells: Uint8Array, boxes: number[][], player: number): Option[] {
    const { rules, room: { steps, walker, width } } = this.#puzzle;
    this.#budget.spend(1 + (walker.flood(cells, player) >> 6));
    const options: Option[] = [];
    boxes.forEach((own, kind) =>
      own.forEach((box, slot) => {
        for (const step of steps) {
          const end = walker.distance(box - step) < 0 ? -1 : endOfPush(rules, cells, box, step);
          if (end < 0 || this.#heuristics[kind].deadCells?.[end]) continue;
          const content = cells[own[slot] = end] = cells[box];
          cells[box] = EMPTY;
          const gone = rules.vanish(cells, width, end, this.#group);
          const estimate = this.#estimate(cells, own, kind, gone > 0 ? -1 : slot, box);
          if (estimate !== DEAD) options.push({ kind, slot, end, estimate });
          for (let i = 0; i < gone; i++) cells[this.#group[i]] = content;
          cells[end] = EMPTY;
          cells[own[slot] = box] = content;
        }
      })
    );
    return options;
  }

  #estimate(
    cells: Uint8Array,
    boxes: readonly number[],
    kind: number,
    moved: number,
    player: number,
  ): number {
    let count = 0;
    for (const box of boxes) if (cells[box] !== EMPTY) this.#draft[count++] = box;
    this.#budget.spend(1);
    return this.#heuristics[kind].estimate(this.#draft, 0, count, moved, cells, player);
  }
}
