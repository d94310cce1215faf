// Prints src/games/connect/exact/book_lines.ts: a perfect reply to each opening that the perfect
// player can meet, as either side, and would be slow to solve. It reports each line on stderr.
import { searchedMove } from "../src/games/connect/choose_move.ts";
import { Book, keyOf, usualPosition } from "../src/games/connect/exact/book.ts";
import { ExactSolver } from "../src/games/connect/exact/exact_solver.ts";
import { ScoreTable } from "../src/games/connect/exact/score_table.ts";
import { centreFirst, soundColumns, USUAL_SHAPE } from "../src/games/connect/position.ts";
import { Budget } from "../src/search/budget.ts";

const MOST_DISCS = 9;
/** About a quarter of a second. */
const MOST_STATES = 2_000_000;

const solver = new ExactSolver(USUAL_SHAPE, new ScoreTable(25));
const book = new Book([]);
const lines: string[] = [];

/** The positions to reply to, by their number of discs. */
const waiting: number[][][] = [[[]], [0, 1, 2, 3, 4, 5, 6].map((column) => [column])];
const seen = new Set<string>();

function addLine(moves: number[]): number {
  const position = usualPosition(moves);
  const reply = solver.moveReaching(position, 1, new Budget()) ??
    solver.moveReaching(position, 0, new Budget()) ??
    centreFirst(soundColumns(position), position.width)[0];
  const line = [...moves, reply].map((column) => column + 1).join("");
  console.error(line);
  lines.push(line);
  book.add(line);
  return reply;
}

for (let discs = 0; discs <= MOST_DISCS; discs++) {
  waiting[discs + 2] = [];
  for (const moves of waiting[discs]) {
    const position = usualPosition(moves);
    if (position.isOver || seen.has(keyOf(position))) continue;
    seen.add(keyOf(position));
    const [only, other] = soundColumns(position);
    const budget = new Budget(MOST_STATES);
    // Where no later position follows from it, any sound move will do.
    const polish = discs + 2 > MOST_DISCS ? new Budget(0) : undefined;
    const found = other === undefined
      ? only
      : book.replyTo(position) ?? searchedMove(position, budget, polish);
    const reply = budget.stoppedBy ? addLine(moves) : found ?? only;
    position.step(reply);
    waiting[discs + 2].push(...position.openColumns().map((column) => [...moves, reply, column]));
  }
}

console.log(
  `// Made by \`deno task book\`. Each line is some moves, and then a perfect reply to them.
export const BOOK_LINES: readonly string[] = \`
${lines.join(" ").replace(/(.{1,100})( |$)/g, "$1\n")}\`.trim().split(/\\s+/);`,
);
