import { equal } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { levelText } from "../../support/levels.ts";

for (
  const [target, path, why] of [
    ["4 2", "ssdddd"],
    ["4 0 --moves ss", "ddddww"],
    ["4 0", "", "walls block both ways of two legs"],
    ["9 0", "", "(9, 0) is off the board"],
    ["2 0", "", "that cell is a wall"],
    ["0 0", "", "the player is already there"],
  ]
) {
  Deno.test(`suggest ${target} gives a path, or says why there is none`, async () => {
    using box = new Sandbox({ "a.txt": levelText(["@.#..", "..#.1", ".1..."], "Game: coins\n") });
    equal(await box.dozo(`suggest a.txt ${target}`), {
      code: 0,
      out: `${path}\n`,
      err: why ? `No path: ${why}.\n` : "",
    });
  });
}
