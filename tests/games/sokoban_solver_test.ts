import { Random } from "../../src/core/random.ts";
import { findHint } from "../../src/features/solve/hint.ts";
import { solveLevel } from "../../src/features/solve/search.ts";
import { solver } from "../../src/games/sokoban/solver.ts";
import { Budget } from "../../src/search/budget.ts";
import { equal, match, ok } from "../support/assert.ts";
import { levelFrom, lint } from "../support/levels.ts";
import { forAll, warehouses } from "../support/property.ts";
import { fewestSokoban, pulledLevel, sokobanGraph } from "../support/sokoban_model.ts";

const solve = (rows, goal = {}, budget = new Budget()) =>
  solveLevel(levelFrom(rows.join("\n")), goal, budget);

function agrees(rows) {
  const [moves, pushes] = ["moves", "pushes"].map((metric) => fewestSokoban(rows, metric));
  equal(solve(rows).status, moves < Infinity ? "solved" : "unsolvable", rows.join("\n"));
  equal(solve(rows, { optimal: "moves" }).played?.moves ?? Infinity, moves, rows.join("\n"));
  equal(
    solve(rows, { optimal: "pushes" }).played?.facts.pushes ?? Infinity,
    pushes,
    rows.join("\n"),
  );
}

Deno.test("the Sokoban solver agrees with breadth-first search, on unsolvable levels too", () => {
  forAll([warehouses(5, 4, 3).filter((rows) => lint(rows.join("\n")).level)], agrees);
  const random = new Random("solvable");
  for (let i = 0; i < 40; i++) agrees(pulledLevel(random, 5, 4, 3));
});

Deno.test("the best of an unsolvable level has as many boxes on goals as any play can", () => {
  forAll([
    warehouses(5, 4, 3).filter((rows) =>
      lint(rows.join("\n")).level && rows.join("").includes("$")
    ),
  ], (rows) => {
    const off = ({ state }) =>
      state.boxes.filter((box) => !".*+".includes(rows.join("")[box])).length;
    const fewest = sokobanGraph(rows, Infinity).reduce(
      (least, node) => Math.min(least, off(node)),
      Infinity,
    );
    const { status, played } = solve(rows, { best: true });
    equal([status, played.facts.remaining], [fewest > 0 ? "unsolvable" : "solved", fewest]);
  }, 200);
});

for (
  const [row, reason] of [
    ["#$@ .#", /the box at \(1, 1\) can reach no goal/],
    ["#@$.#$.#", /the box at \(5, 1\) is walled off/],
    ["#@$ $.#.#", /^the goal at \(7, 1\) is walled off/],
  ]
) {
  const wall = "#".repeat(row.length);
  Deno.test(`${row} is unsolvable for a short reason`, () =>
    match(solve([wall, row, wall]).reason, reason));
}

Deno.test("a Sokoban search that is cut short anywhere never claims what it has not proved", () => {
  const rows = pulledLevel(new Random("cut"), 7, 6, 4);
  const fewest = solve(rows, { optimal: "moves" }).played.moves;
  const budgets = [
    ...[1, 30, 1000, 9000, 30_000].map((states) => new Budget(states)),
    ...[1, 20_000, 100_000, 600_000].map((bytes) => new Budget(Infinity, bytes)),
  ];
  for (const budget of budgets) {
    const { status, optimal, played } = solve(rows, { optimal: "moves" }, budget);
    equal(
      [status, optimal && played.moves],
      status === "solved" ? ["solved", fewest] : ["unknown", undefined],
    );
    ok(status === "solved" || budget.stoppedBy);
  }
});

Deno.test("a few boxes in a large open room take few states", () => {
  const random = new Random("open"), side = 120;
  const cells = Array.from(
    { length: side },
    (_, y) => Array.from({ length: side }, (_, x) => x % (side - 1) && y % (side - 1) ? " " : "#"),
  );
  for (const [i, piece] of [..."@" + "$.".repeat(12)].entries()) {
    cells[4 + 4 * i][random.between(3, side - 4)] = piece;
  }
  const budget = new Budget(2_000_000);
  equal(solve(cells.map((row) => row.join("")), {}, budget).status, "solved");
});

Deno.test("a Sokoban hint is a way on, or how far to undo", () => {
  const level = levelFrom("######\n#@$ .#\n#  $.#\n#    #\n######");
  const hint = (moves) => findHint(level, moves, solver, () => new Budget());
  equal(hint([]).kind, "way");
  equal(hint([2, 2, 3, 0]), { kind: "lost", undo: 2, sure: true });
});

Deno.test("the searches for how far to undo leave time over, however long the game", () => {
  const level = levelFrom("######\n#@$ .#\n#  $.#\n#    #\n######");
  const shares = [];
  const moves = [...Array(200).fill([3, 1]).flat(), 2, 2, 3, 0];
  findHint(level, moves, solver, (share) => shares.push(share) && new Budget());
  ok(shares.length > 5 && shares.slice(1).reduce((left, share) => left * (1 - share), 1) > 0.05);
});
