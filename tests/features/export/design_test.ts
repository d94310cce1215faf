import { Random } from "../../../src/core/random.ts";
import {
  inspect,
  newDesign,
  painted,
  resized,
  savedFiles,
} from "../../../src/features/export/editor/design.ts";
import { readLink } from "../../../src/features/export/player/link.ts";
import { isPuzzle } from "../../../src/games/game.ts";
import { GAMES } from "../../../src/games/registry.ts";
import { equal, ok } from "../../support/assert.ts";
import { levelFrom, lint } from "../../support/levels.ts";

const design = (rows, game = "sokoban") => ({ game, rows, settings: [], title: "" });
const SHED = design(["#####", "#@$.#", "#   #", "#####"]);

for (
  const [side, grown] of [
    ["top", ["#####", "#   #", "#@$.#", "#   #", "#####"]],
    ["bottom", ["#####", "#@$.#", "#   #", "#   #", "#####"]],
    ["left", ["######", "# @$.#", "#    #", "######"]],
    ["right", ["######", "#@$. #", "#    #", "######"]],
  ]
) {
  Deno.test(`a room grows at its ${side} inside its wall, and shrinks back`, () => {
    equal(resized(SHED, side, true).rows, grown);
    equal(resized(design(grown), side, false), SHED);
  });
}

Deno.test("a board with no wall grows at its edge, and none shrinks to nothing", () => {
  const line = design(["@5"], "coins"), room = design(["###", "#@#", "###"]);
  equal(resized(line, "right", true).rows, ["@5."]);
  equal([resized(line, "top", false), resized(room, "left", false)], [line, room]);
});

Deno.test("painting the player moves him, and leaves the goal that he stood on", () => {
  equal(painted(design(["+ $"]), [2, 1], "@").rows, [".@$"]);
});

Deno.test("a cell of the level is found on a design with a margin", () => {
  const { level, pointOf } = inspect(design(["       ", "  #####", "  #@$.#", "  #####"]));
  equal(pointOf(level.grid.cells.indexOf("$".charCodeAt(0))), { x: 4, y: 2 });
});

Deno.test("whatever is painted is a level whose files read back, or has an error", () => {
  const random = new Random("designs");
  let levels = 0;
  for (let i = 0; i < 3000; i++) {
    const game = random.pick(GAMES.filter(isPuzzle));
    let drawn = newDesign(game);
    for (let strokes = random.below(7); strokes > 0; strokes--) {
      const [symbol] = random.pick(game.palette), cell = random.below(63);
      drawn = painted(drawn, [cell], symbol, random.below(9) === 0);
    }
    const { level, findings } = inspect(drawn);
    ok(level || findings.some(({ severity }) => severity === "error"), drawn.rows.join("\n"));
    if (level) equal(levelFrom(savedFiles(drawn)[0][1]).grid, level.grid);
    if (level) levels++;
  }
  ok(levels > 200);
});

Deno.test("a design's files have the par of its own win, and no board outgrows the page", () => {
  const [[, level], [, script]] = savedFiles({ ...SHED, solution: "duR", found: "R" });
  equal([levelFrom(level).par, script], [3, "Expect: solved, moves<=3\nduR\n"]);
  const largest = design(Array(200).fill(".".repeat(200)), "coins");
  equal(resized(largest, "top", true), largest);
});

Deno.test("a link to a board that is too large is refused", () => {
  const hashOf = (text) =>
    `#level=${btoa(JSON.stringify([text, ""])).replaceAll("+", "-").replaceAll("/", "_")}`;
  const hall = (width) =>
    [`${width}#`, `#@$.${width - 5}-#`, ...Array(30).fill(`#${width - 2}-#`), `${width}#`].join(
      "\n",
    );
  equal(readLink(hashOf(hall(20))).level.grid.width, 20);
  equal(String(readLink(hashOf(hall(2000)))), "That link's level is too large to open.");
});

Deno.test("a Sokoban board with no wall has findings", () => {
  const rulesOf = (row) =>
    lint(`<SokobanLevels><Level><L>${row}</L></Level></SokobanLevels>`).findings.map(({ rule }) =>
      rule
    );
  equal([rulesOf("$."), rulesOf("@").sort()], [["no-dozo"], ["box-count", "open-board"]]);
});
