import type { Random } from "../../core/random.ts";
import type { Move } from "../../formats/script/notation.ts";
import { Budget, type Monitor } from "../../search/budget.ts";
import { Book, isUsual } from "./exact/book.ts";
import { BOOK_LINES } from "./exact/book_lines.ts";
import { ExactSolver, withinBudget } from "./exact/exact_solver.ts";
import { fitsBitboard } from "./exact/kernel.ts";
import { ScoreTable, SMALLEST_TABLE_BITS } from "./exact/score_table.ts";
import { Lookahead } from "./lookahead.ts";
import type { ConnectPosition, Shape } from "./position.ts";
import { soundColumns } from "./tactics.ts";

export type Skill = "easy" | "medium" | "hard" | "perfect";
export const SKILLS: readonly Skill[] = ["easy", "medium", "hard", "perfect"];

/** Every board up to this size is solved from its first move within about a second. */
const MOST_CELLS_FOR_PERFECT = 30;
const WIDEST_FOR_PERFECT = 7;

/** Why the computer cannot promise perfect play here, if it cannot. */
export function whyNotPerfect(shape: Shape, bullet: boolean): string | undefined {
  if (shape.width * shape.height <= MOST_CELLS_FOR_PERFECT && shape.width <= WIDEST_FOR_PERFECT) {
    return undefined;
  }
  if (isUsual(shape)) {
    return bullet ? "perfect play on 7 by 6 takes too long for Bullet" : undefined;
  }
  return `perfect play is offered for Connect 4 on 7 by 6, and on boards of up to ` +
    `${MOST_CELLS_FOR_PERFECT} cells and ${WIDEST_FOR_PERFECT} columns`;
}

const EXACT_STATES = 1_000_000;
const LOOKAHEAD_STATES = 500_000;
/** With more empty cells than this, the exact search has no chance within its budget. */
const MOST_EMPTY_FOR_EXACT = 34;
const BREADTH = 8;
/**
 * About one line that lacks two discs. Without it every game is the same, and can be learnt by
 * heart.
 */
const LARGEST_WHIM = 8;
const PERFECT_TABLE_BITS = 22;

let book: Book | undefined;

/**
 * The computer's move in an unfinished game. It counts states, so the same `random` gives the same
 * move on any machine, unless `hurry` cuts a search short. Each search gets its own monitor.
 */
export function chooseMove(
  position: ConnectPosition,
  skill: Skill,
  random: Random,
  hurry?: () => Monitor,
): Move {
  if (skill === "easy") return random.pick(position.openColumns());
  const columns = random.shuffled(soundColumns(position));
  if (columns.length === 1) return columns[0];
  if (skill === "medium") return nearTheAction(position, columns);

  const budget = (states: number): Budget => new Budget(states, Infinity, hurry?.());
  const exact = skill === "perfect"
    ? perfectMove(position)
    : affordableMove(position, budget(EXACT_STATES));
  if (exact !== undefined) return exact;
  const whims = Array.from({ length: position.width }, () => random.below(LARGEST_WHIM));
  return new Lookahead(position, budget(LOOKAHEAD_STATES)).choose({
    columns,
    breadth: BREADTH,
    whims,
  })
    .column;
}

/** The nearest to the last move, of a third of the columns. */
function nearTheAction({ lastColumn, width }: ConnectPosition, shuffled: readonly Move[]): Move {
  const distance = (column: Move): number =>
    Math.abs(column - (lastColumn < 0 ? width >> 1 : lastColumn));
  return shuffled.slice(0, Math.ceil(shuffled.length / 3))
    .reduce((best, column) => distance(column) < distance(best) ? column : best);
}

function affordableMove(position: ConnectPosition, budget: Budget): Move | undefined {
  if (!fitsBitboard(position) || position.cells.length - position.discs > MOST_EMPTY_FOR_EXACT) {
    return undefined;
  }
  return exactMove(
    new ExactSolver(position, new ScoreTable(SMALLEST_TABLE_BITS)),
    position,
    budget,
    budget,
  );
}

function perfectMove(position: ConnectPosition): Move | undefined {
  const known = isUsual(position) ? (book ??= new Book(BOOK_LINES)).replyTo(position) : undefined;
  return known ?? searchedMove(position, new Budget());
}

/** The perfect player's move where its book has none. */
export function searchedMove(
  position: ConnectPosition,
  budget: Budget,
  polish = new Budget(EXACT_STATES),
): Move | undefined {
  return exactMove(
    new ExactSolver(position, new ScoreTable(PERFECT_TABLE_BITS)),
    position,
    budget,
    polish,
  );
}

/**
 * A move that keeps a win or a draw; and, if `polish` lasts, the fastest win or the slowest loss.
 */
function exactMove(
  solver: ExactSolver,
  position: ConnectPosition,
  budget: Budget,
  polish: Budget,
): Move | undefined {
  const sound = withinBudget(() =>
    solver.moveReaching(position, 1, budget) ?? solver.moveReaching(position, 0, budget)
  );
  return withinBudget(() =>
    solver.moveReaching(position, solver.score(position, polish), polish)
  ) ?? sound;
}
