import type { Findings } from "../../core/finding.ts";
import { counted, grouped } from "../../core/words.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import type { Script } from "../../formats/script/outline.ts";
import { type Level, type LevelFile, statedPar } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import { SOLVERS } from "../../games/solvers.ts";
import type { Budget } from "../../search/budget.ts";
import { playedOn } from "../replay/run.ts";
import { bestAmong, lengthsOf, reportUnsolved, solveLevel } from "../solve/run.ts";

/** A solution, with its count in the unit of the level's par. */
export interface KnownSolution {
  readonly count: number;
  readonly text?: string;
}

/** The best of a level's own scripts. One may be far too long to write out. */
export function shortestSolving(
  level: Level,
  scripts: readonly Script[],
): KnownSolution | undefined {
  const { metric } = statedPar(level);
  const [best] = scripts.map((script) => ({ script, played: playedOn(level, script) }))
    .filter(({ played }) => played.status === "solved")
    .map(({ script, played }) => ({ script, count: lengthsOf(played)[metric] }))
    .sort((a, b) => a.count - b.count);
  const isShown = best && best.count <= LONGEST_SHOWN;
  return best &&
    { count: best.count, text: isShown ? bestAmong(level, [best.script])?.played.text : undefined };
}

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
  const { metric, count: par } = statedPar(level);
  const mayBeUnsolvable = findings.ignores(OPERATION_RULES.unsolvable);
  if (par === undefined && (known || mayBeUnsolvable)) return true;
  if (known && known.count < (par ?? 0)) return wrongPar(file, findings, "known", known);
  const goal: Goal = { optimal: par === undefined ? undefined : metric };
  const solution = solveLevel(level, SOLVERS[level.game.name], goal, budget, scripts);
  const { played, optimal, status } = solution;
  const found = played && { count: lengthsOf(played)[metric], text: played.text };
  if (par !== undefined && found && (optimal ? found.count !== par : found.count < par)) {
    return wrongPar(file, findings, optimal ? "proved" : "known", found);
  }
  if (status === "unsolvable" && mayBeUnsolvable) return wrongPar(file, findings, "proved");
  const unmet = found && par !== undefined && found.count > par ? par : undefined;
  reportUnsolved(file, solution, goal, budget, findings, unmet);
  return status !== "unknown" || (par !== undefined && found?.count === par);
}

const LONGEST_SHOWN = 400;

/** Reports a par that is not the count of the `best` solution, which is proved or only known. */
export function wrongPar(
  file: LevelFile,
  findings: Findings,
  basis: "proved" | "known",
  best?: KnownSolution,
): true {
  const { metric, count: par = 0 } = statedPar(file.level);
  const length = counted(best?.count ?? 0, metric === "moves" ? "move" : "push");
  const example = best?.text && best.text.length <= LONGEST_SHOWN ? `, as in \`${best.text}\`` : "";
  const [truth, help] = !best
    ? ["the level cannot be solved", "remove `Par`"]
    : basis === "proved"
    ? [`the fewest ${metric} are ${grouped(best.count)}${example}`, `write \`Par: ${best.count}\``]
    : best.count < par
    ? [`the level can be solved in ${length}${example}`, "`dozo solve --write-par` sets it"]
    : [
      `no script meets it: the best takes ${length}`,
      "save a solution that does, or run `dozo solve --write --write-par`",
    ];
  findings.add(OPERATION_RULES.wrongPar, () => ({
    message: `\`Par\` is ${grouped(par)}, but ${truth}`,
    help,
    place: file.placeOfPar(),
  }));
  return true;
}
