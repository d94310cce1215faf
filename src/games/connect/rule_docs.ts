import { type Example, levelExample, type RuleDocs } from "../rule_docs.ts";

function board(rows: string, length = 3): Example {
  return levelExample(`Game: connect / Connect: ${length} / Dim 4 2 / ${rows}`);
}

const good = board("O... / XX..");

export const ruleDocs: RuleDocs = {
  "unwinnable": {
    summary: "No winning line fits on a Connect X board.",
    details: "`Connect`, which is 4 by default, can be at most the board's longer side.",
    bad: board("O... / XX..", 5),
    good,
  },
  "floating-disc": {
    summary: "A disc has an empty cell below it.",
    details: "A disc falls to the lowest empty cell of its column.",
    bad: board("...O / XX.."),
    good,
  },
  "disc-count": {
    summary: "The numbers of discs cannot come from taking turns.",
    details: "X moves first, so X has as many discs as O, or one more.",
    bad: board(".... / XX.."),
    good,
  },
  "impossible-win": {
    summary: "The side to move already has a winning line.",
    details: "The game would have ended before the other side's last move.",
    bad: board("OO.. / XXXO"),
    good,
  },
  "finished-game": {
    summary: "A Connect X position is already won or drawn.",
    details: "There is no move to make in it, and it has no score.",
    bad: board("OO.. / XXX."),
    good,
  },
};
