import type { Findings } from "../../core/finding.ts";
import { counted } from "../../core/words.ts";
import { listMoves, reportIllegal } from "../../engine/moves.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import type { Move } from "../../formats/script/notation.ts";
import type { Script } from "../../formats/script/outline.ts";
import { answerMoves } from "../../games/connect/opponent.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import { currentVisit, outcomeOf, Rejection, type Run, withVisit } from "./run.ts";

export interface Submission {
  /** After a loss, the encounter is back at its start. */
  readonly run: Run;
  readonly outcome: "won" | "lost" | "open";
  /** The computer's moves in answer to this script. */
  readonly replies: readonly Move[];
  readonly ending?: string;
}

/** The seed of the current duel's opponent. */
export function opponentSeed(run: Run): string {
  return `${run.seed}/${currentVisit(run).stop.id}`;
}

/**
 * Plays a script in the current encounter. Returns nothing if the script has errors.
 *
 * @throws {Rejection} if it does not solve a puzzle.
 */
export function submit(
  run: Run,
  level: Level,
  script: Script,
  findings: Findings,
): Submission | undefined {
  if (isPuzzle(level.game)) {
    const moves = listMoves(level, script, findings);
    if (!moves) return undefined;
    const played = withVisit(run, { moves });
    if (outcomeOf(currentVisit(played)) === "won") {
      return { run: played, outcome: "won", replies: [] };
    }
    throw new Rejection(
      `the level is not solved after ${counted(moves.length, "step")}, blocked moves aside`,
      "try again; a script starts from the level that `dozo campaign level` prints",
    );
  }

  const program = compileMoves(script, level.notation, undefined, findings);
  if (findings.faulty) return undefined;
  if (program.length === 0) {
    throw new Rejection("the script has no move", "write a column's number");
  }
  // Columns have no counts, so the program's code is the moves themselves.
  const { moves, replies, ending, illegal } = answerMoves(
    level,
    currentVisit(run).moves,
    program.code,
    opponentSeed(run),
  );
  if (illegal) return void reportIllegal(illegal.position, program, illegal.index, findings);
  const played = withVisit(run, { moves });
  const outcome = outcomeOf(currentVisit(played));
  return {
    run: outcome === "lost" ? withVisit(run, { moves: [] }) : played,
    outcome,
    replies,
    ending,
  };
}
