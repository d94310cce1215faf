// What a designer is told while a level is being made: in an editor, a terminal or the web page.

import { counted } from "../../core/words.ts";
import { trustedLevel } from "../../engine/level_text.ts";
import { bestAmong, lengthsOf, type LevelText, scriptOfText } from "../../engine/moves.ts";
import { type Limits, startBudget, type StopSignals } from "../../engine/search_limits.ts";
import { statedPar } from "../../games/game.ts";
import type { Budget } from "../../search/budget.ts";
import { type Solution, solveLevel } from "../solve/run.ts";
import { type Analysis, analyzeLevel, analyzeText } from "./analysis.ts";

/** All that is known of a level so far. */
export interface LevelVerdict extends Solution {
  readonly difficulty?: number;
  /** Set once no further search will add to it. */
  readonly isFinal?: boolean;
}

/** The steps, quickest first: find any solution, rate the level, and prove the shortest. */
const STEPS = ["solve", "rate", "prove"] as const;
const LIMITS_OF_STEP: Limits = { timeLimit: 15, memoryLimit: 512 };

/** One step. Its scripts include the last solution that was known, which an edit may have broken. */
export type VerdictRequest = LevelText & { readonly step: typeof STEPS[number] };

/** Ever better verdicts on a level. `ask` runs `answerStep`, or returns `undefined` to cancel. */
export async function* verdictsOf(
  text: LevelText,
  ask: (request: VerdictRequest) => Promise<LevelVerdict | undefined>,
): AsyncGenerator<LevelVerdict> {
  const { metric } = statedPar(trustedLevel(text.level));
  let known: LevelVerdict = { status: "unknown" };
  for (const step of STEPS) {
    const found = await ask({ ...text, step, ...known.played && { scripts: [known.played.text] } });
    if (!found) return;
    const difficulty: number | undefined = found.difficulty ?? known.difficulty;
    // A later step must not lose a solution or a proof, as it would if its time ran out.
    const isKept: boolean = !!known.played && (known.optimal === metric || !found.played);
    known = { ...isKept ? known : found, difficulty };
    if (known.played) known = { ...known, status: "solved" };
    const isFinal = !known.played || step === "prove" ||
      (step === "rate" && known.optimal === metric);
    yield { ...known, isFinal };
    if (isFinal) return;
  }
}

export function answerStep(request: VerdictRequest, signals?: StopSignals): LevelVerdict {
  return searchStep(request, startBudget(LIMITS_OF_STEP, signals));
}

/** The walls that would make a level longer. */
export function answerLonger(text: LevelText): Analysis {
  return analyzeText(text, ["edits"], startBudget(LIMITS_OF_STEP));
}

export function searchStep(
  { step, level: text, scripts: texts }: VerdictRequest,
  budget: Budget,
): LevelVerdict {
  const [level, scripts] = [trustedLevel(text), texts.map(scriptOfText)];
  if (step === "prove") {
    return solveLevel(level, { optimal: statedPar(level).metric }, budget, scripts);
  }
  const known = bestAmong(level, scripts);
  if (step === "solve") {
    return known ? { ...known, status: "solved" } : solveLevel(level, {}, budget, scripts);
  }
  const rated = analyzeLevel(level, ["difficulty"], { scripts }, budget);
  return {
    ...bestAmong(level, [rated.solution ?? "", ...scripts]),
    status: "solved",
    optimal: rated.optimal ?? undefined,
    difficulty: rated.difficulty ?? undefined,
  };
}

/** A verdict in a sentence or two. */
export function verdictText(
  { status, played, optimal, reason, difficulty, isFinal }: LevelVerdict,
): string {
  if (status === "unsolvable") return `Unsolvable${reason ? `: ${reason}` : ""}.`;
  if (!played) return "Not decided: the search ran out. Play it to a win, and save that solution.";
  const length = optimal === "pushes"
    ? counted(lengthsOf(played).pushes, "push")
    : counted(played.moves, "move");
  const proof = optimal
    ? ", and no fewer."
    : isFinal
    ? "; the fewest are not proved."
    : ". Looking for fewer...";
  return `Solvable in ${length}${proof}${
    difficulty === undefined ? "" : ` Difficulty ${difficulty}.`
  }`;
}
