import type { Findings } from "../../core/finding.ts";
import { counted, grouped } from "../../core/words.ts";
import type { Transcript } from "../../engine/print.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import type { Script } from "../../formats/script/outline.ts";
import { isPuzzle, type Level, type LevelFile } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import { SOLVERS } from "../../games/solvers.ts";
import type { Budget } from "../../search/budget.ts";
import { playedOn } from "../replay/run.ts";
import { reportUnsolved, solutionsAmong, solveLevel } from "../solve/run.ts";

/**
 * `validate --solvable`. A `known` solution among the level's `scripts` is proof enough, but for a
 * par. Returns whether it was decided: a par counts as that once some solution meets it.
 */
export function checkSolvable(
  file: LevelFile,
  scripts: readonly Script[],
  known: KnownSolution | undefined,
  budget: Budget,
  findings: Findings,
): boolean {
  const { level } = file;
  const { par } = level;
  if (!isPuzzle(level.game)) return true;
  if (par === undefined && (known || findings.ignores(OPERATION_RULES.unsolvable))) {
    return true;
  }

  if (checkParAgainst(known, file, findings)) return true;

  const goal: Goal = { optimal: par === undefined ? undefined : "moves" };
  const solution = solveLevel(level, SOLVERS[level.game.name], goal, budget, scripts);
  const { played } = solution;
  const moves = played?.moves;
  if (solution.optimal === "moves" && par !== undefined && moves !== par) {
    wrongPar(
      file,
      findings,
      `the fewest moves are ${grouped(moves ?? 0)}${shown(played)}`,
      `write \`Par: ${moves}\``,
    );
  } else if (solution.status === "unsolvable" && findings.ignores(OPERATION_RULES.unsolvable)) {
    wrongPar(file, findings, "the level cannot be solved", "remove `Par`");
  } else if (played && par !== undefined && played.moves < par) {
    beaten(file, findings, played.moves, played);
  } else {
    const isUnmet = played !== undefined && par !== undefined && played.moves > par;
    reportUnsolved(file, solution, goal, budget, findings, isUnmet ? par : undefined);
    return solution.status !== "unknown" || (par !== undefined && moves === par);
  }
  return true;
}

export interface KnownSolution {
  readonly script: Script;
  readonly moves: number;
}

export function shortestSolving(
  level: Level,
  scripts: readonly Script[],
): KnownSolution | undefined {
  if (!isPuzzle(level.game)) return undefined;
  return scripts.map((script) => ({ script, ...playedOn(level, script) }))
    .filter(({ status }) => status === "solved")
    .sort((a, b) => a.moves - b.moves)[0];
}

/** Reports a par that the level's own script beats, which takes no search. Returns whether it did. */
export function checkParAgainst(
  known: KnownSolution | undefined,
  file: LevelFile,
  findings: Findings,
): boolean {
  const { level } = file;
  if (!known || known.moves >= (level.par ?? 0)) return false;
  beaten(file, findings, known.moves, solutionsAmong(level, [known.script])[0]?.played);
  return true;
}

function beaten(file: LevelFile, findings: Findings, moves: number, played?: Transcript): void {
  const truth = `the level can be solved in ${counted(moves, "move")}${shown(played)}`;
  wrongPar(file, findings, truth, "`dozo solve --write-par` sets it");
}

function wrongPar(file: LevelFile, findings: Findings, truth: string, help: string): void {
  findings.add(OPERATION_RULES.wrongPar, () => ({
    message: `\`Par\` is ${grouped(file.level.par ?? 0)}, but ${truth}`,
    help,
    place: file.placeOfPar(),
  }));
}

const LONGEST_SHOWN = 400;

function shown(played: Transcript | undefined): string {
  return played?.text && played.text.length <= LONGEST_SHOWN ? `, as in \`${played.text}\`` : "";
}
