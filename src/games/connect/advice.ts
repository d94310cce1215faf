import type { Move } from "../../core/moves.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/words.ts";
import type { Budget } from "../../search/budget.ts";
import { chooseMove } from "./choose_move.ts";
import { opposing, type Side, sideAfter } from "./duel.ts";
import { OPENING_DISCS } from "./exact/book.ts";
import { ScoreTable } from "./exact/score_table.ts";
import { centreFirst, type ConnectPosition, movesToWin } from "./position.ts";
import { Scorer } from "./solver.ts";

const TABLE_BITS = 21;

export interface Advice {
  readonly column: Move;
  readonly text: string;
}

/** The best column if the budget proves one, and otherwise the hard computer's. */
export function adviseOn(position: ConnectPosition, budget: Budget): Advice {
  const scorer = new Scorer(position, new ScoreTable(TABLE_BITS));
  const { column, score } = scorer.choose(position, budget);
  if (score === undefined) {
    const guess = chooseMove(position, "hard", new Random("hint", position.discs));
    return { column: guess, text: `Hint: column ${guess + 1} looks best, but that is not proved.` };
  }
  const outlook = score > 0
    ? `It forces a win in ${counted(movesToWin(position, score), "move")}.`
    : score < 0
    ? "Every column loses to best play, and this one lasts longest."
    : "It holds the draw, and no column forces a win.";
  return { column, text: `Hint: column ${column + 1}. ${outlook}` };
}

/** Who wins from a position with best play. Not set where that is not known. */
export type Outlook = Side | "draw" | undefined;

export interface Review {
  /** Before each move of a game, and after its last. */
  readonly outlooks: readonly Outlook[];
  /** For each move that changed the outlook, a column that would have kept it. */
  readonly better: readonly (Move | undefined)[];
}

/** Works backwards, since late positions solve quickly and fill the table for the earlier ones. */
export function reviewGame(
  position: ConnectPosition,
  moves: readonly Move[],
  budget: Budget,
): Review {
  const scorer = new Scorer(position, new ScoreTable(TABLE_BITS));
  const journal: number[] = [];
  for (const move of moves) position.step(move, journal);
  const outlooks: Outlook[] = [];
  const better: (Move | undefined)[] = [];
  for (let ply = moves.length; ply >= 0; ply--) {
    if (ply < moves.length) position.undo(journal);
    // Once the budget has ended, only the openings can still be known.
    if (!budget.mayGoOn() && position.discs > OPENING_DISCS) continue;
    const score = position.isOver
      ? -Number(position.status() !== "draw")
      : scorer.score(position, budget, true);
    outlooks[ply] = score === undefined ? undefined : outlookOf(score, sideAfter(position.discs));
    if (!isTurningPoint({ outlooks, better }, ply)) continue;
    better[ply] = centreFirst(position.openColumns(), position.width)
      .find((column) => scorer.scoreOfColumn(position, column, budget, true) === score);
  }
  return { outlooks, better };
}

function outlookOf(score: number, mover: Side): Outlook {
  return score > 0 ? mover : score < 0 ? opposing(mover) : "draw";
}

/** Whether the move at index `ply` is known to have changed the result under best play. */
export function isTurningPoint({ outlooks }: Review, ply: number): boolean {
  return outlooks[ply] !== undefined && outlooks[ply + 1] !== undefined &&
    outlooks[ply] !== outlooks[ply + 1];
}
