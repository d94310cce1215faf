import { Random } from "../../src/core/random.ts";
import { findHint } from "../../src/features/solve/hint.ts";
import { solveLevel } from "../../src/features/solve/search.ts";
import { solver } from "../../src/games/dozo/solver.ts";
import { Budget } from "../../src/search/budget.ts";
import { equal, has, match, ok } from "../support/assert.ts";
import { randomRows, searchModel } from "../support/dozo_model.ts";
import { levelFrom, levelText } from "../support/levels.ts";
import { slowTest } from "../support/slow.ts";

const solve = (rows, goal = {}, budget = new Budget()) =>
  solveLevel(levelFrom(levelText(rows)), goal, budget);
const corridor = (row) => ["#".repeat(row.length), row, "#".repeat(row.length)];

Deno.test("the solver agrees with breadth-first search, on unsolvable levels too", () => {
  const random = new Random("solver");
  const verdicts = { solved: 0, unsolvable: 0 };
  for (let i = 0; i < 120; i++) {
    const rows = randomRows(
      random,
      4,
      4,
      `@${random.pick(["RRR#", "RRRR", "BBBB#", "RRRRRR", "RRRBBBB", "BBBBB##"])}`,
    );
    const [moves, pushes] = ["moves", "pushes"].map((metric) => searchModel(rows, metric));
    const status = moves.cost === undefined ? "unsolvable" : "solved";
    verdicts[status]++;
    equal(solve(rows).status, status, rows.join("\n"));
    equal(solve(rows, { optimal: "moves" }).played?.moves, moves.cost, rows.join("\n"));
    equal(solve(rows, { optimal: "pushes" }).played?.facts.pushes, pushes.cost, rows.join("\n"));
    const best = solve(rows, { best: true });
    equal(
      [best.status, best.played.facts.remaining],
      [status, moves.fewestBoxes],
      rows.join("\n"),
    );
  }
  ok(verdicts.solved > 20 && verdicts.unsolvable > 20);
});

Deno.test("the colours' fewest moves do not add up", () => {
  has(solve(corridor("#@R.RR.B.BBB#"), { optimal: "moves" }).played, { moves: 6 });
});

for (
  const [row, reason] of [
    ["#@R.R.#", /^the red boxes at \(2, 1\) and \(4, 1\) cannot make a group of 3$/],
    ["#@R.RR#R#", /^the red box at \(7, 1\) is walled off from Dozo$/],
    [
      "#R.@RR.B.BBB#",
      /^the red boxes at .* can never vanish; the blue boxes at .* can never vanish$/,
    ],
  ]
) {
  Deno.test(`${row} is unsolvable for a short reason`, () =>
    match(solve(corridor(row)).reason, reason));
}

Deno.test("a search that is cut short anywhere never claims what it has not proved", () => {
  const rows = ["########", "#....###", "#..@.B##", "#..R..##", "#..BB..#", "#..BR.R#", "########"];
  const budgets = [1, 30, 1000, 9000, 30_000, 60_000].map((states) => new Budget(states));
  for (
    const budget of [
      ...budgets,
      ...[1, 40_000, 300_000].map((bytes) => new Budget(Infinity, bytes)),
    ]
  ) {
    const { status, optimal, played } = solve(rows, { optimal: "moves" }, budget);
    equal(
      [status, optimal && played.moves],
      status === "solved" ? ["solved", 62] : ["unknown", undefined],
    );
    ok(status === "solved" || budget.stoppedBy);
  }
});

slowTest("a large board with many boxes is solved", () => {
  const row = (y) => (y % 3 === 1 ? "..R.RR...B.BBB.".repeat(6) : ".".repeat(90));
  const rows = Array.from({ length: 30 }, (_, y) => `#${y === 0 ? "@".padEnd(90, ".") : row(y)}#`);
  equal(solve(["#".repeat(92), ...rows, "#".repeat(92)], {}, new Budget(5e7)).status, "solved");
});

Deno.test("a solution is shortened in a corner of a vast room", () => {
  const rows = Array(300).fill(`#${".".repeat(300)}#`).with(
    200,
    `#${"@.R..RR".padStart(150, ".").padEnd(300, ".")}#`,
  );
  equal(solve(["#".repeat(302), ...rows, "#".repeat(302)]).played.text, "rRR");
});

Deno.test("a hint is a way on, or how far to undo", () => {
  const level = levelFrom(
    levelText(["#######", "#.....#", "#@R.R.#", "#..R..#", "#.....#", "#######"]),
  );
  const hint = (letters) =>
    findHint(level, [...letters].map((l) => "lurd".indexOf(l)), solver, () => new Budget());
  equal(hint(""), { kind: "way", moves: [2] });
  const walled = levelFrom(levelText(corridor("#.R@R.RR.RR#")));
  equal(findHint(walled, [], solver, () => new Budget()).kind, "impossible");
  const early = levelFrom(
    levelText([
      "#######",
      "#..R..#",
      "#..R..#",
      "#@R...#",
      "#.....#",
      "#..R..#",
      "#.....#",
      "#######",
    ]),
  );
  equal(findHint(early, [1, 3, 2, 0, 3], solver, () => new Budget()), {
    kind: "lost",
    undo: 3,
    sure: true,
  });
});
