import { DELTAS, DOWN, UP } from "../../../core/moves.ts";
import { clamp } from "../../../core/numbers.ts";
import { isTurningPoint, type Outlook, type Review } from "../../../games/connect/advice.ts";
import { type Duel, opposing } from "../../../games/connect/duel.ts";
import { directionOf, type Key } from "../../../terminal/keys.ts";
import type { Notice } from "../../../terminal/screen.ts";

/** A finished game, looked at move by move. */
export interface Reviewing {
  /** How many moves are shown. Until the player steps, the deciding move is shown. */
  readonly shown?: number;
  readonly review?: Review;
  /** Whether the review will learn no more. */
  readonly isFinal?: boolean;
}

/** The moves at which the result changed, counted from 1. */
function turningPoints({ review }: Reviewing, duel: Duel): number[] {
  return [...Array(duel.line.length).keys()].filter((ply) => review && isTurningPoint(review, ply))
    .map((ply) => ply + 1);
}

export function shownMoves(reviewing: Reviewing, duel: Duel): number {
  return reviewing.shown ?? turningPoints(reviewing, duel).at(-1) ?? duel.line.length;
}

/** Left and right go by a move, and up and down to the next change of the result. */
export function stepReview(reviewing: Reviewing, duel: Duel, key: Key): Reviewing {
  const direction = directionOf(key);
  if (direction === undefined) return reviewing;
  const now = shownMoves(reviewing, duel);
  const turns = turningPoints(reviewing, duel);
  let wanted = now + DELTAS[direction].x;
  if (direction === UP) wanted = turns.findLast((turn) => turn < now) ?? now;
  if (direction === DOWN) wanted = turns.find((turn) => turn > now) ?? now;
  return { ...reviewing, shown: clamp(wanted, 0, duel.line.length) };
}

export function reviewNotice(reviewing: Reviewing, duel: Duel): Notice {
  const { review, isFinal } = reviewing;
  if (!review) return { tone: "quiet", text: "Working out the game..." };
  const count = shownMoves(reviewing, duel);
  const shown = duel.after(count);
  const { line } = shown;
  const outlook = review.outlooks[count];
  const now = outlook
    ? `With best play it is ${resultOf(outlook)}.`
    : isFinal
    ? "The result from here is not known."
    : "Still working out this part...";
  if (!line.previous) return { tone: "plain", text: `The start. ${now}` };

  const move = `Move ${count}: ${opposing(shown.mover)} in column ${line.move + 1}`;
  if (isTurningPoint(review, count - 1)) {
    const better = review.better[count - 1];
    const change = `turned ${resultOf(review.outlooks[count - 1])} into ${resultOf(outlook)}`;
    const advice = better === undefined ? "" : ` Column ${better + 1} would have kept it.`;
    return { tone: "warning", text: `${move} ${change}.${advice}` };
  }
  if (reviewing.shown !== undefined) return { tone: "plain", text: `${move}. ${now}` };
  const since = review.outlooks.findLastIndex((known) => !known) + 1;
  const text = since === 0
    ? `The result never changed. ${now}`
    : `The result did not change after move ${since}. ` +
      (isFinal ? "Before that it is not known." : "Still looking further back...");
  return { tone: "plain", text };
}

function resultOf(outlook: Outlook): string {
  return outlook === "draw" ? "a draw" : `a win for ${outlook}`;
}
