import { counted, grouped, printable } from "../../core/words.ts";
import { levelName } from "../../engine/result.ts";
import { type CommandReport, mainFinding, resultTable } from "../../report/report.ts";
import { type VerdictLine, verdictLines } from "../../report/text.ts";
import type { SolveResult } from "./run.ts";

export const solveReport: CommandReport<SolveResult> = {
  name: "solve",

  body(results, paint) {
    const lines = verdictLines(results.map(verdictOf), paint);
    return results.flatMap((result, i) => [
      lines[i],
      ...result.solution && result.moves !== undefined
        ? [paint("dim", `  ${result.solution}`)]
        : [],
      ...savingNotes(result).map((note) => `  ${printable(note)}`),
    ]);
  },

  count: ({ status }, add) => add(status),
  closing: ({ total, counts }) =>
    `Searched ${counted(total, "level")}: ${
      counts.named([...counts.keys()].sort()).join(", ") || "nothing to do"
    }`,
  table: resultTable(["status", "moves", "pushes", "optimal", "cleared", "score", "solution"]),
};

function savingNotes({ par, oldPar, parProved, replaced = [], kept }: SolveResult): string[] {
  const was = oldPar !== undefined && oldPar !== par ? ` It was ${grouped(oldPar)}.` : "";
  const proof = parProved ? "is proved" : "is the best known, and not proved";
  return [
    ...par !== undefined && (was || !parProved) ? [`\`Par: ${par}\` ${proof}.${was}`] : [],
    ...replaced.map((moves) => `It replaces \`${moves}\`.`),
    ...kept
      ? [`This is shorter than ${kept}, which is kept as its author's; \`--force\` replaces it.`]
      : [],
  ];
}

function verdictOf(result: SolveResult): VerdictLine {
  const { status, moves, pushes, optimal, cleared, score, solution, states, seconds } = result;
  const fewest = (metric: string): string => optimal === metric ? " (fewest)" : "";
  const details = [
    cleared !== undefined && `${counted(cleared, "box")} cleared`,
    result.remaining !== undefined && `${counted(result.remaining, "box")} left`,
    moves !== undefined && counted(moves, "move") + fewest("moves"),
    pushes !== undefined && counted(pushes, "push") + fewest("pushes"),
    result.before &&
    `from ${grouped(result.before.moves)}${
      result.before.pushes === undefined ? "" : `/${grouped(result.before.pushes)}`
    }`,
    result.mended && "mended from its old script",
    score !== undefined && `score ${grouped(score)}`,
    moves === undefined && solution && `best column ${solution}`,
    status === "invalid" ? mainFinding(result)?.message : result.reason,
    states !== undefined && counted(states, "state"),
    seconds !== undefined && `${seconds} s`,
    ...result.written?.map((path) => `wrote ${path}`) ?? [],
  ];
  const tone = status === "unknown" ? "yellow" : result.ok ? "green" : "red";
  const detail = details.filter(Boolean).join(", ");
  return { tone, label: status, file: levelName(result), detail };
}
