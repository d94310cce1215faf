import { corridor } from "../dim/rule_docs.ts";
import { levelExample, type RuleDocs } from "../rule_docs.ts";

const good = levelExample(corridor("#@R.RR#"));

export const ruleDocs: RuleDocs = {
  "no-boxes": {
    summary: "The board has no boxes.",
    details: "Such a level is solved before the first move.",
    bad: levelExample(corridor("#@....#")),
    good,
  },
  "initial-group": {
    summary: "A group vanishes before the first move.",
    details: "Three red boxes that touch, or four blue ones, vanish at the start, so the player " +
      "never sees them.",
    bad: levelExample(corridor("#@.RRR#")),
    good,
  },
  "too-few-boxes": {
    summary: "A colour has too few boxes ever to vanish.",
    details: "With 1 or 2 red boxes, or 1 to 3 blue ones, left after the start, the level cannot " +
      "be solved.",
    bad: levelExample(corridor("#@R.R.#")),
    good,
  },
};
