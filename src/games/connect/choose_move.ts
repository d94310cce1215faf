import type { Move } from "../../core/moves.ts";
import type { Random } from "../../core/random.ts";
import { Budget } from "../../search/budget.ts";
import { Book, isUsual } from "./exact/book.ts";
import { BOOK_LINES } from "./exact/book_lines.ts";
import { ExactSolver, withinBudget } from "./exact/exact_solver.ts";
import { fitsBitboard } from "./exact/kernel.ts";
import { ScoreTable, SMALLEST_TABLE_BITS } from "./exact/score_table.ts";
import { Lookahead } from "./lookahead.ts";
import { type ConnectPosition, type Shape, soundColumns } from "./position.ts";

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
/** Random noise varies the hard computer's games. This is about what two discs in a line score. */
const LARGEST_NOISE = 8;
const PERFECT_TABLE_BITS = 22;

let book: Book | undefined;

/**
 * The computer's move in an unfinished game. Searches are limited by states, so the same `random`
 * gives the same move on any machine. `newBudget` may add a time limit to each search.
 */
export function chooseMove(
  position: ConnectPosition,
  skill: Skill,
  random: Random,
  newBudget = (states: number): Budget => new Budget(states),
): Move {
  if (skill === "easy") return random.pick(position.openColumns());
  const columns = random.shuffled(soundColumns(position));
  if (columns.length === 1) return columns[0];
  if (skill === "medium") return nearTheAction(position, columns);

  // A watched level or a save can have a board on which perfect play would never finish.
  const exact = skill === "perfect" && !whyNotPerfect(position, false)
    ? perfectMove(position)
    : affordableMove(position, newBudget(EXACT_STATES));
  if (exact !== undefined) return exact;
  const noise = Array.from({ length: position.width }, () => random.below(LARGEST_NOISE));
  const lookahead = new Lookahead(position, newBudget(LOOKAHEAD_STATES));
  return lookahead.choose(columns, BREADTH, noise).column;
}

/** Takes a random third of the columns, and picks the one nearest to the last move. */
function nearTheAction({ lastColumn, width }: ConnectPosition, shuffled: readonly Move[]): Move {
  const distance = (column: Move): number =>
    Math.abs(column - (lastColumn < 0 ? width >> 1 : lastColumn));
  return shuffled.slice(0, Math.ceil(shuffled.length / 3))
    .reduce((best, column) => distance(column) < distance(best) ? column : best);
}

function affordableMove(position: ConnectPosition, budget: Budget): Move | undefined {
  const empty = position.cells.length - position.discs;
  if (!fitsBitboard(position) || empty > MOST_EMPTY_FOR_EXACT) return undefined;
  return searchedMove(position, budget, budget, SMALLEST_TABLE_BITS);
}

function perfectMove(position: ConnectPosition): Move | undefined {
  const known = isUsual(position) ? (book ??= new Book(BOOK_LINES)).replyTo(position) : undefined;
  return known ?? searchedMove(position, new Budget());
}

/**
 * Searches within `budget` for a move that keeps a win or a draw. If the `polish` budget lasts, it
 * returns the fastest win or the slowest loss instead.
 */
export function searchedMove(
  position: ConnectPosition,
  budget: Budget,
  polish = new Budget(EXACT_STATES),
  tableBits = PERFECT_TABLE_BITS,
): Move | undefined {
  const solver = new ExactSolver(position, new ScoreTable(tableBits));
  const sound = withinBudget(() =>
    solver.moveReaching(position, 1, budget) ?? solver.moveReaching(position, 0, budget)
  );
  return withinBudget(() =>
    solver.moveReaching(position, solver.score(position, polish), polish)
  ) ?? sound;
}
