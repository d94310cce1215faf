import { DIRECTIONS, type Move, stepsIn } from "../../core/moves.ts";
import { capitalised, counted, grouped } from "../../core/words.ts";
import type { Level } from "../../games/game.ts";
import type { Position } from "../../games/position.ts";
import type { Scene, TerminalTheme } from "../../games/terminal_theme.ts";
import type { Hint } from "../solve/run.ts";

const HINTED_MOVES = 3;

export function describeHint(hint: Hint, { keys }: TerminalTheme): string {
  switch (hint.kind) {
    case "way": {
      const name = (move: Move): string =>
        DIRECTIONS[move] ?? keys.find((own) => own.move === move)?.help;
      const next = hint.moves.slice(0, HINTED_MOVES).map(name).join(", ");
      return `Hint: ${next}${hint.moves.length > HINTED_MOVES ? "..." : "."} ` +
        `That way wins in ${counted(stepsIn(hint.moves), "move")}.`;
    }
    case "lost":
      return "This position is lost. " +
        `Undo ${hint.sure ? "" : "at least "}${counted(hint.undo, "step")}.`;
    case "impossible":
      return "This level cannot be solved, even from the start.";
    case "unknown":
      return "No hint: the search ran out of time. Play on or undo a few steps, and ask again.";
  }
}

/** The counts against par, in a sentence. */
export function describeWin({ par }: Level, moves: number, end: Position): string {
  const { pushes } = end.facts();
  const counts = counted(moves, "move") +
    (typeof pushes === "number" ? ` and ${counted(pushes, "push")}` : "");
  if (par === undefined) return `Solved in ${counts}.`;
  const over = moves - par;
  const against = over === 0
    ? "on par"
    : `${grouped(Math.abs(over))} ${over > 0 ? "over" : "under"} par`;
  return `Solved in ${counts}. ${capitalised(against)}${over > 0 ? "." : "!"}`;
}

export function describeBlocked(position: Position, move: Move): string {
  return `Blocked: ${position.obstacle(move)}.`;
}

/** Returns `undefined` unless a quick check proves that the game is lost. */
export function describeLoss(scene: Scene): string | undefined {
  const reason = scene.lossReason?.();
  return reason && `This can no longer be solved: ${reason}.`;
}
