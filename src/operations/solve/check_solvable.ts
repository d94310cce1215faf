import type { Findings } from "../../core/finding.ts";
import { counted, grouped } from "../../core/words.ts";
import type { Script } from "../../formats/script/outline.ts";
import { isPuzzle } from "../../games/game.ts";
import type { LevelFile } from "../../games/level_format.ts";
import type { Goal, Solver } from "../../games/solver.ts";
import type { Budget } from "../../search/budget.ts";
import { OPERATION_RULES } from "../rules.ts";
import { reportUnsolved, solveLevel } from "./solve.ts";
import { playedOn } from "./write_solution.ts";

/**
 * `validate --solvable`. One of the level's `scripts` that solves it is proof enough, but for a
 * par.
 */
export function checkSolvable(
  file: LevelFile,
  scripts: readonly Script[],
  solver: Solver | undefined,
  budget: Budget,
  findings: Findings,
): void {
  const { level } = file;
  const { par } = level;
  if (!isPuzzle(level.game)) return;
  const lengths = scripts.map((script) => playedOn(level, script)).filter(({ status }) =>
    status === "solved"
  ).map(({ moves }) => moves);
  const known = lengths.length > 0 ? Math.min(...lengths) : undefined;
  if (par === undefined && (known !== undefined || findings.ignores(OPERATION_RULES.unsolvable))) {
    return;
  }

  const wrongPar = (truth: string, help: string): void =>
    findings.add(OPERATION_RULES.wrongPar, () => ({
      message: `\`Par\` is ${grouped(par ?? 0)}, but ${truth}`,
      help,
      place: file.placeOfPar(),
    }));
  const beaten = (moves: number | undefined): boolean => {
    if (moves === undefined || par === undefined || moves >= par) return false;
    wrongPar(
      `the level can be solved in ${counted(moves, "move")}`,
      "`dozo solve --write-par` sets it",
    );
    return true;
  };
  if (beaten(known)) return;

  const goal: Goal = { optimal: par === undefined ? undefined : "moves" };
  const solution = solveLevel(level, solver, goal, budget, scripts);
  const moves = solution.played?.moves;
  if (solution.optimal === "moves" && par !== undefined && moves !== par) {
    wrongPar(`the fewest moves are ${grouped(moves ?? 0)}`, `write \`Par: ${moves}\``);
  } else if (solution.status === "unsolvable" && findings.ignores(OPERATION_RULES.unsolvable)) {
    wrongPar("the level cannot be solved", "remove `Par`");
  } else if (!beaten(moves)) reportUnsolved(file, solution, goal, budget, findings);
}
