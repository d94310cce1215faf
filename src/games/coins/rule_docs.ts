import { type Example, levelExample, type RuleDocs } from "../rule_docs.ts";

const coinsLevel = (row: string, keys = ""): Example =>
  levelExample(`Game: coins / ${keys}Dim ${row.length} 1 / ${row}`);
const good = coinsLevel("@.A", "Coin A: 250 / ");

export const ruleDocs: RuleDocs = {
  "undefined-coin": {
    summary: "A letter on a Coins board has no value.",
    details: "A digit is a coin of its own value. A letter needs a `Coin` key.",
    bad: coinsLevel("@.A"),
    good,
  },
  "unused-coin": {
    summary: "A `Coin` key gives a value to a letter that is not on the board.",
    details: "The letter may be mistyped, or its coin may have been removed.",
    bad: coinsLevel("@.5", "Coin A: 250 / "),
    good,
  },
  "unreachable-coin": {
    summary: "A coin can be neither walked to nor swept.",
    details:
      "A coin behind walls can be had only if some walk from a save first makes a rectangle " +
      "of 9 cells or more with the coin inside it.",
    bad: coinsLevel("@.#5"),
    good: levelExample("Game: coins / Dim 3 3 / @.. / ##. / 5#."),
  },
  "no-coins": {
    summary: "A Coins board has no coins.",
    details: "Such a level is solved before the first move.",
    bad: coinsLevel("@.."),
    good,
  },
};
