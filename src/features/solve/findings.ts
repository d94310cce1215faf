import type { Findings } from "../../core/finding.ts";
import { counted, grouped } from "../../core/words.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import type { LevelFile } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import type { Stop } from "../../search/budget.ts";
import type { Solution } from "./search.ts";

const MOST_MARKED_BOXES = 50;

export const OPTION_TO_RAISE = {
  states: "--max-states",
  time: "--time-limit",
  memory: "--memory-limit",
} as const;

export function reportBug(file: LevelFile, bug: string, findings: Findings): void {
  findings.add(OPERATION_RULES.internalError, () => ({
    message: `the search failed: ${bug}`,
    help: "this is a bug in dozo; please report it with this level",
    place: file.place(),
  }));
}

/** Reports a level that has no solution, or whose search ran out. */
export function reportUnsolved(
  file: LevelFile,
  { status, reason, causes = [], played, bug, stoppedBy, states }: Solution,
  goal: Goal,
  findings: Findings,
  unmetPar?: number,
): void {
  if (bug !== undefined) return reportBug(file, bug, findings);
  if (status === "unsolvable") {
    for (const cause of causes.length > 0 ? causes : [{ reason, cells: [] }]) {
      findings.add(OPERATION_RULES.unsolvable, () => {
        const [place = file.place(), ...others] = cause.cells.slice(0, MOST_MARKED_BOXES)
          .map((cell) => file.placeOfCell(cell));
        return {
          message: "the level cannot be solved: " +
            (cause.reason ?? "every way to play it was searched"),
          help:
            "`dozo analyze` lists the edits that mend it; or add `Ignore: unsolvable` if that is meant",
          place,
          related: others.length > 0 ? others : undefined,
        };
      });
    }
  }
  if (status !== "unknown") return;
  let open = goal.best ? "the most that can be cleared is not proved" : "the level is not decided";
  if (played?.status === "solved") {
    const lacking = unmetPar === undefined
      ? `the fewest ${goal.optimal} are not proved`
      : `no solution is known that meets its \`Par\` of ${grouped(unmetPar)}`;
    open = `the level is solved in ${counted(played.moves, "move")}, but ${lacking}`;
  }
  findings.add(OPERATION_RULES.undecided, () => ({
    message: `${open}: ${describeStop(stoppedBy) ?? reason}` +
      (states === undefined ? "" : ` after ${grouped(states)} states`),
    help: remedyFor(stoppedBy),
    place: file.place(),
  }));
}

function remedyFor(stop: Stop | undefined): string {
  if (stop) return stop === "interrupt" ? "run it again" : `raise \`${OPTION_TO_RAISE[stop]}\``;
  return "a proof needs a smaller level; with no `Par` and no `--optimal`, any solution will do";
}

export function describeStop(stop: Stop | undefined): string | undefined {
  if (stop === undefined) return undefined;
  return stop === "interrupt" ? "the search was interrupted" : `the search ran out of ${stop}`;
}
