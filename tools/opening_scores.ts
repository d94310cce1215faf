// Prints src/games/connect/exact/opening_lines.ts: the score of every position of five discs on the
// usual board, but for mirror images. It takes 20 minutes and 2 GiB, and reports each on stderr.
import {
  keyOf,
  OPENING_DISCS,
  usualPosition,
  withMirror,
} from "../src/games/connect/exact/book.ts";
import { ExactSolver } from "../src/games/connect/exact/exact_solver.ts";
import { ScoreTable } from "../src/games/connect/exact/score_table.ts";
import { USUAL_SHAPE } from "../src/games/connect/position.ts";
import { Budget } from "../src/search/budget.ts";

const solver = new ExactSolver(USUAL_SHAPE, new ScoreTable(27));
const seen = new Set<string>();
const lines: string[] = [];

/** Depth first, so that each position finds most of its work in the table. */
function visit(digits: string): void {
  const [position, mirrored] = withMirror(digits).map(usualPosition);
  if (seen.has(keyOf(position))) return;
  seen.add(keyOf(position)).add(keyOf(mirrored));
  if (digits.length < OPENING_DISCS) {
    for (const column of position.openColumns()) visit(`${digits}${column + 1}`);
    return;
  }
  lines.push(`${digits}=${solver.score(position, new Budget())}`);
  console.error(lines.at(-1));
}

visit("");
console.log(
  `// Made by \`deno task openings\`. Each is five moves on the usual board, and the score after them.
export const OPENING_LINES: string = \`
${lines.join(" ").replace(/(.{1,100})( |$)/g, "$1\n")}\`;`,
);
