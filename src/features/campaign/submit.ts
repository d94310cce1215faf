import type { Findings } from "../../core/finding.ts";
import type { Move } from "../../core/moves.ts";
import { counted } from "../../core/words.ts";
import { listMoves, reportIllegal } from "../../engine/moves.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import type { Script } from "../../formats/script/outline.ts";
import { campaignOpponent, computersMove, Duel } from "../../games/connect/duel.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import { movesOf } from "../../games/history.ts";
import { Rejection, type Run } from "./run.ts";

/** What a script did in the current encounter. */
interface Submission {
  /** After a loss, the encounter is back at its start. */
  readonly run: Run;
  readonly outcome: "won" | "lost" | "open";
  /** The computer's moves in answer to this script. */
  readonly replies: readonly Move[];
  readonly ending?: string;
}

/**
 * Plays a script in the current encounter. Returns `undefined` if the script has errors.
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
    const played = run.withVisit({ moves });
    if (played.outcome === "won") {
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
  const computer = campaignOpponent(level, run.encounterSeed);
  let duel = new Duel({ level, moves: run.visit.moves, computer }, 0);
  const replies: Move[] = [];
  const reply = (): void => {
    if (!duel.isComputersTurn) return;
    replies.push(computersMove(duel.position, computer));
    duel = duel.drop(replies[replies.length - 1], 0);
  };
  // A game in the terminal may have been left while the computer was thinking.
  reply();
  // Columns have no repeat counts, so the program's code is the moves themselves.
  for (const [index, column] of program.code.entries()) {
    if (duel.hasEnded) break;
    const { position } = duel;
    if (!position.openColumns().includes(column)) {
      return void reportIllegal(position, program, index, findings);
    }
    duel = duel.drop(column, 0);
    reply();
  }

  const played = run.withVisit({ moves: movesOf(duel.line) });
  const { outcome } = played;
  const kept = outcome === "lost" ? run.withVisit({ moves: [] }) : played;
  return { run: kept, outcome, replies, ending: duel.hasEnded ? duel.describeEnding() : undefined };
}
