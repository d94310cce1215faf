import type { Findings } from "../core/finding.ts";
import { counted } from "../core/words.ts";
import { compileMoves } from "../formats/script/compile_moves.ts";
import type { Move } from "../formats/script/notation.ts";
import type { Script } from "../formats/script/outline.ts";
import { computersMove } from "../games/connect/computer.ts";
import {
  describeEnding,
  drop,
  type DuelRecord,
  hasEnded,
  isComputersTurn,
  moverOf,
  opposing,
  positionOf,
  recordOf,
  startDuel,
} from "../games/connect/duel.ts";
import { isPuzzle, type Level } from "../games/game.ts";
import { listMoves } from "../operations/list_moves.ts";
import { reportIllegal } from "../operations/replay/replay.ts";
import { currentVisit, outcomeOf, Rejection, type Run, withVisit } from "./run.ts";

export interface Submission {
  /** After a loss, the encounter is back at its start. */
  readonly run: Run;
  readonly outcome: "won" | "lost" | "open";
  /** The computer's moves in answer to this script. */
  readonly replies: readonly Move[];
  readonly ending?: string;
}

/** The current duel, against an opponent that gives the same replies on every machine. */
export function duelOf(run: Run, level: Level): DuelRecord {
  const { stop, moves } = currentVisit(run);
  const side = opposing(moverOf(startDuel({ level, moves: [] }, 0)));
  return { level, moves, computer: { skill: "hard", side, seed: `${run.seed}/${stop.id}` } };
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
  if (!isPuzzle(level.game)) return playOn(run, level, script, findings);
  const moves = listMoves(level, script, findings);
  if (!moves) return undefined;
  const played = withVisit(run, { moves });
  if (outcomeOf(currentVisit(played)) === "won") {
    return { run: played, outcome: "won", replies: [] };
  }
  throw new Rejection(
    `the level is not solved after the script's ${counted(moves.length, "step")}`,
    "try again; a script starts from the level that `dozo campaign level` prints",
  );
}

function playOn(
  run: Run,
  level: Level,
  script: Script,
  findings: Findings,
): Submission | undefined {
  const program = compileMoves(script, level.notation, undefined, findings);
  if (findings.faulty) return undefined;
  if (program.length === 0) {
    throw new Rejection("the script has no move", "write a column's number");
  }
  let duel = startDuel(duelOf(run, level), 0);
  const replies: Move[] = [];
  const reply = (): void => {
    if (!duel.computer || !isComputersTurn(duel)) return;
    replies.push(computersMove(positionOf(duel), duel.computer));
    duel = drop(duel, replies[replies.length - 1], 0);
  };

  // A game in the terminal may have been left while the computer was thinking.
  reply();
  // Columns have no counts, so the program's code is the moves themselves.
  for (const [index, column] of program.code.entries()) {
    if (hasEnded(duel)) break;
    if (!positionOf(duel).openColumns().includes(column)) {
      reportIllegal(positionOf(duel), program, index, findings);
      return undefined;
    }
    duel = drop(duel, column, 0);
    reply();
  }
  const played = withVisit(run, { moves: recordOf(duel).moves });
  const outcome = outcomeOf(currentVisit(played));
  const ending = hasEnded(duel) ? describeEnding(duel) : undefined;
  return {
    run: outcome === "lost" ? withVisit(run, { moves: [] }) : played,
    outcome,
    replies,
    ending,
  };
}
