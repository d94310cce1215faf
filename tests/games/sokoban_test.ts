import { BLOCKED } from "../../src/core/moves.ts";
import { boardOf } from "../../src/games/position.ts";
import { lossCause } from "../../src/games/solver.ts";
import { equal, has, ok } from "../support/assert.ts";
import { levelFrom, lint, play } from "../support/levels.ts";
import { forAll, warehouses, words } from "../support/property.ts";
import { fewestSokoban, playSokoban } from "../support/sokoban_model.ts";

Deno.test("Sokoban plays as the plain model does", () => {
  forAll([warehouses(5, 4, 3), words("lurdLURD", 60)], (rows, letters) => {
    has(play(letters, rows.join("\n")), playSokoban(rows, letters));
  }, 1000);
});

Deno.test("a level that starts with every box on a goal must be undone and redone", () => {
  const level = "######\n#    #\n#@*  #\n######";
  has(play("", level), { status: "unsolved", remaining: 0 });
  has(play("RurrdLu", level), { status: "solved", pushes: 2, unplayed: 1 });
});

Deno.test("undo takes back every Sokoban step", () => {
  forAll([warehouses(5, 4, 3), words("0123", 40)], (rows, digits) => {
    const position = levelFrom(rows.join("\n")).start();
    const journal = [];
    const snapshot = () => [boardOf(position), position.facts(), position.status()];
    const trail = [...digits].flatMap((move) => {
      const before = snapshot();
      return position.step(Number(move), journal) < BLOCKED ? [before] : [];
    });
    for (const before of trail.reverse()) {
      position.undo(journal);
      equal(snapshot(), before);
    }
  });
});

Deno.test("a box is dead or sealed exactly when it could reach no goal alone", () => {
  forAll([warehouses(7, 6, 4)], (rows) => {
    const width = rows[0].length;
    const hopeless = [...rows.join("")].flatMap((cell, i) =>
      cell === "$" && fewestSokoban(rows, "pushes", [i]) === Infinity
        ? [`${Math.floor(i / width) + 1}:${i % width + 1}`]
        : []
    );
    equal(lint(rows.join("\n")).findings.map(({ line, column }) => `${line}:${column}`), hopeless);
  }, 2000);
});

Deno.test("the cause of a loss names six cells, and counts the rest", () => {
  const reasonFor = (count) => lossCause("box", Array(count).keys(), 10, "is stuck")[0].reason;
  ok(reasonFor(7).endsWith("(5, 0) and 1 more cell are stuck"));
  ok(reasonFor(8).endsWith("(5, 0) and 2 more cells are stuck"));
});
