import { cropped, EMPTY, rowsOf } from "../../../src/core/grid.ts";
import { duplicateKey } from "../../../src/engine/identity.ts";
import { DozoPosition } from "../../../src/games/dozo/position.ts";
import { puzzleOf } from "../../../src/games/dozo/search/puzzle.ts";
import { wallUpUnused } from "../../../src/games/pushing/generation.ts";
import { traceMoves } from "../../../src/search/route.ts";
import { equal, notEqual } from "../../support/assert.ts";
import { levelFrom, levelText } from "../../support/levels.ts";

const gridOf = (rows) => levelFrom(levelText(rows)).grid;

Deno.test("floor far from the solution, and dead ends, are walled up and cropped", () => {
  const rows = ["#########", "#.......#", "#.......#", "#@R.RR..#", "####.####", "#########"];
  const { touched } = traceMoves(puzzleOf(new DozoPosition(gridOf(rows))), [2]);
  equal(rowsOf(cropped(wallUpUnused(gridOf(rows), touched, EMPTY))), [
    "#######",
    "#.....#",
    "#@R.RR#",
    "#######",
  ]);
});

Deno.test("turns and mirror images of a level have one shape, and another level has another", () => {
  const shapeOf = (rows) => duplicateKey(levelFrom(levelText(rows)));
  const shape = shapeOf(["######", "#@R.R#", "####R#", "######"]);
  equal(shapeOf(["######", "#R.R@#", "#R####", "######"]), shape);
  equal(shapeOf(["####", "#@##", "#R##", "#.##", "#RR#", "####"]), shape);
  notEqual(shapeOf(["######", "#@R.R#", "###R##", "######"]), shape);
});
