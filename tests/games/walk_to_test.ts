import { transcribe } from "../../src/engine/moves.ts";
import { walkTo } from "../../src/features/play/run.ts";
import { equal } from "../support/assert.ts";
import { levelFrom, levelText } from "../support/levels.ts";

const DOZO = levelText(["######", "#@R..#", "#..#R#", "#....#", "######"]);

for (
  const [name, text, x, y, moves] of [
    ["finds no way past a box", DOZO, 3, 1, undefined],
    ["goes round a box", DOZO, 2, 2, "dr"],
    ["pushes a box beside the player", DOZO, 2, 1, "R"],
    ["stays where it is", DOZO, 1, 1, ""],
    ["does not leave the board", DOZO, -1, 2, undefined],
    ["goes round a Sokoban box, over a goal", "######\n#@$  #\n#  . #\n######\n", 3, 1, "drru"],
    ["keeps within an open board", levelText(["@#.", "#.1"], "Game: coins\n"), 2, 0, undefined],
  ]
) {
  Deno.test(`a click ${name}`, () => {
    const level = levelFrom(text);
    const walk = walkTo(level.start(), { x, y }, level.game.obstacles);
    equal(Array.isArray(walk) ? transcribe(level, walk).text : undefined, moves);
  });
}
