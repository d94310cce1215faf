import { pointAt, pointText } from "../../src/core/grid.ts";
import { sumOf } from "../../src/core/numbers.ts";
import { Random } from "../../src/core/random.ts";
import { asText, scriptOfText, transcribe } from "../../src/engine/moves.ts";
import { solveLevel } from "../../src/features/solve/search.ts";
import { lanesFor as dozoLanes, surveyOf } from "../../src/games/dozo/search/lanes.ts";
import { puzzleOf } from "../../src/games/dozo/search/puzzle.ts";
import { Deadlocks } from "../../src/games/sokoban/search/deadlocks.ts";
import { ToTargets } from "../../src/games/sokoban/search/features.ts";
import { lanesFor } from "../../src/games/sokoban/search/lanes.ts";
import { Warehouse } from "../../src/games/sokoban/search/warehouse.ts";
import { upToWin, whyPlainlyLost } from "../../src/games/sokoban/solver.ts";
import { Budget } from "../../src/search/budget.ts";
import { withMending } from "../../src/search/mending.ts";
import { recoverTrail } from "../../src/search/old_solution.ts";
import { race } from "../../src/search/race.ts";
import { movesOfPushes } from "../../src/search/route.ts";
import { equal, match, ok } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { levelFrom, levelText, lint } from "../support/levels.ts";
import { fewestSokoban, pulledLevel } from "../support/sokoban_model.ts";

const movesOf = (script) => [...script.toLowerCase()].map((letter) => "lurd".indexOf(letter));
const room = (...rows) => ["########", ...rows, "########"].join("\n");

function trailOf(text, script) {
  const level = levelFrom(text), { puzzle, goals } = new Warehouse(level.start(), new Budget());
  return recoverTrail(puzzle, [movesOf(script)], goals, new Budget())
    ?.map((boxes) => boxes.map((box) => pointText(pointAt(box >> 1, level.grid.width))).join(" "));
}

for (
  const [edit, text] of [
    ["no edit", room("#@$  . #", "#      #", "# $  . #")],
    ["a new wall", room("#@$ #. #", "#      #", "# $  . #")],
    ["a move of a box", room("#@$  . #", "#    $ #", "#    . #")],
    ["a new box", room("#@$  . #", "#  $ . #", "# $  . #")],
    ["a move of the player", room("# $  . #", "#     @#", "# $  . #")],
  ]
) {
  Deno.test(`the old pushes are recovered after ${edit}, from moves with no capitals`, () => {
    equal(trailOf(text, "rrrlllddrrr"), [
      "(2, 1) (2, 3)",
      "(5, 1) (2, 3)",
      "(5, 1) (5, 3)",
    ]);
  });
}

Deno.test("the moves of another level leave no trail", () => {
  equal(trailOf(room("#@$  . #", "#      #", "# $  . #"), "dudududu"), undefined);
});

/** A level that has gained a wall, and a solution of it as it was. */
function withNewWall(random, side, boxes) {
  const old = pulledLevel(random, side, side, boxes).join("\n");
  const { index } = random.pick([...old.matchAll(/ /g)]);
  const text = `${old.slice(0, index)}#${old.slice(index + 1)}`;
  const moves = lint(old).level &&
    solveLevel(levelFrom(old), {}, new Budget(3_000_000)).played?.text;
  return { text, level: moves && lint(text).level, moves };
}

/** What the mending lane says by itself, and whether the engine agrees that its pushes win. */
function mendedAlone([lane], puzzle, level, cut = (pushes) => pushes) {
  const verdict = race([lane], new Budget(400_000));
  if (verdict.status !== "solved") return verdict.status;
  return transcribe(level, movesOfPushes(puzzle, cut(verdict.pushes)))?.status;
}

Deno.test("Sokoban: after a new wall, mending solves what a plain model can, and proves nothing", () => {
  const random = new Random("mending");
  const seen = { solved: 0, unknown: 0 };
  for (let i = 0; i < 150; i++) {
    const { text, level, moves } = withNewWall(random, 6, 3);
    if (!level) continue;
    const warehouse = new Warehouse(level.start(), new Budget());
    if (whyPlainlyLost(level.start(), warehouse) || !trailOf(text, moves)) continue;
    const lanes = lanesFor(warehouse, [movesOf(moves)]);
    const status = mendedAlone(
      lanes,
      warehouse.puzzle,
      level,
      (pushes) => upToWin(warehouse, pushes),
    );
    equal(
      status,
      fewestSokoban(text.split("\n"), "pushes") < Infinity ? "solved" : "unknown",
      text,
    );
    seen[status]++;
  }
  ok(seen.solved > 20 && seen.unknown > 0, JSON.stringify(seen));
});

Deno.test("Dozo: a solution is mended round a new wall, and finished for new boxes", () => {
  const old = "rrrdllldrrr";
  for (const middle of ["#..#....#", "#.......#"]) {
    const rows = [
      "#########",
      "#@R...RR#",
      middle,
      "#.R...RR#",
      "#.......#",
      "#.BB.BB.#",
      "#.......#",
      "#.......#",
      "#########",
    ];
    const level = levelFrom(levelText(rows)), puzzle = puzzleOf(level.start());
    const lanes = dozoLanes(puzzle, surveyOf(puzzle, new Budget()), [movesOf(old)]);
    equal(mendedAlone(lanes, puzzle, level), "solved");
  }
});

/** Too crowded for 100,000 states. It had one wall fewer when these moves solved it. */
const CROWDED = `\
#############
#*    *    *#
#   *##**   #
##   * * *# #
#   #      *#
##*  #  *.  #
#    .* * * #
#  * $#  $ .#
## .$@#. $ ##
#* * **#$$  #
#  # * .$ $ #
# # ***  .. #
#############
`;
const OLD_MOVES = "LrUrrdrRDDLUrrDuUlLrURlU";

Deno.test("solve mends a level's old script, says so, and saves it", async () => {
  using box = new Sandbox({
    "a.sok": CROWDED,
    "b.sok": CROWDED,
    "c.sok": CROWDED,
    "a.moves": OLD_MOVES,
    "c.moves": "udud",
  });
  const { results } = await box.json("solve . --max-states 100000");
  equal(results.map(({ status, mended }) => [status, mended]), [["solved", true], [
    "unknown",
    undefined,
  ], ["unknown", undefined]]);
  equal((await box.dozo("validate a.sok --solvable --max-states 100000")).code, 0);
  match(
    (await box.dozo("solve a.sok --max-states 100000 --write")).out,
    /mended from its old script/,
  );
  equal((await box.json("replay a.moves")).results[0].status, "solved");

  box.write("b.sol", OLD_MOVES);
  await box.dozo("solve b.sok --max-states 100000 --write");
  match(box.read("b.sol"), /^[lurd]+$/i);
  equal([(await box.dozo("replay b.sol")).code, box.read("b.sok")], [0, CROWDED]);
});

Deno.test("mending has a fifth of the work, and a worker gets the moves that are now blocked", () => {
  const level = levelFrom(CROWDED), { scripts } = asText(level, [scriptOfText(OLD_MOVES)]);
  equal(scripts, [OLD_MOVES.toLowerCase()]);
  const lanes = lanesFor(new Warehouse(level.start(), new Budget()), [movesOf(OLD_MOVES)]);
  equal(lanes[0].share / sumOf(lanes, ({ share }) => share), 1 / 5);
});

Deno.test("nothing is mended while some script still solves the level", () => {
  const level = levelFrom(CROWDED),
    solveWith = (...texts) => solveLevel(level, {}, new Budget(), texts.map(scriptOfText));
  const mended = solveWith(OLD_MOVES);
  equal([mended.isMended, solveWith(OLD_MOVES, mended.played.text).isMended], [true, undefined]);
});

Deno.test("a search from the end follows the old solution backwards", () => {
  const level = levelFrom(CROWDED),
    { moves } = solveLevel(level, {}, new Budget(100_000), [scriptOfText(OLD_MOVES)]);
  const warehouse = new Warehouse(level.start(), new Budget()), { backward, goals } = warehouse;
  const forward = {
    ...warehouse.forward,
    rules: new ToTargets(new Deadlocks(warehouse, warehouse.forward, new Budget())),
  };
  // The first end is tried first. This one allows no push, so only the second can succeed.
  forward.rules.allowed = () => new Uint8Array(level.grid.cells.length);
  const ends = (
    budget,
  ) => [{ ...forward, focuses: true }, {
    ...backward,
    rules: new ToTargets(new Deadlocks(warehouse, backward, budget)),
  }];
  const [lane] = withMending([{ share: 4 }], [moves], goals, ends), budget = new Budget(6_000);
  equal(lane.start(budget)(Infinity)?.status, "solved");
});

Deno.test("a script that only records where it ends is not taken for a broken solution", async () => {
  const recorded = "Board:\n#####\n#@$.#\n#####\n";
  using box = new Sandbox({ "a.sok": "#####\n#@$.#\n#####\n", "a.moves": recorded });
  equal([(await box.dozo("solve a.sok --write")).code, box.read("a.moves")], [0, recorded]);
  match(box.read("a.sok"), /Solution/);
});
