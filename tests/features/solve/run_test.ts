import { Findings } from "../../../src/core/finding.ts";
import { transcribe } from "../../../src/engine/moves.ts";
import { readScript } from "../../../src/engine/read.ts";
import { solveLevel } from "../../../src/features/solve/search.ts";
import { improveScript } from "../../../src/features/solve/write_solution.ts";
import { Budget } from "../../../src/search/budget.ts";
import { equal, has, match, ok } from "../../support/assert.ts";
import { levelFrom, levelText, SAMPLE, withSolver } from "../../support/levels.ts";

Deno.test("moves that do not end solved never get out as a solution", () => {
  for (const moves of [[0], [0, 0, 0], [1]]) {
    const solver = { solve: () => ({ status: "solved", moves }) };
    const solution = withSolver(solver, () => solveLevel(levelFrom(SAMPLE), {}, new Budget()));
    has(solution, { status: "unknown", played: undefined });
    match(solution.bug, /does not replay/);
  }
});

for (
  const [game, text, fact] of [
    [
      "Dozo",
      levelText([
        "########",
        "#R....B#",
        "#..R.R.#",
        "#.@.#..#",
        "#.R..B.#",
        "#......#",
        "########",
      ]),
      "cleared",
    ],
    ["Sokoban", "########\n#$   . #\n#  $ $ #\n# @ #  #\n#.    .#\n########\n", "remaining"],
  ]
) {
  Deno.test(`in ${game}, --best that is cut short claims no proof`, () => {
    const level = levelFrom(text);
    const after = (states) => solveLevel(level, { best: true }, new Budget(states));
    const whole = after(Infinity);
    equal(whole.status, "unsolvable");
    let shortfalls = 0;
    for (let states = 1; states < 20_000; states *= 2) {
      const { status, played } = after(states);
      if (played?.facts[fact] === whole.played.facts[fact]) continue;
      equal(status, "unknown", `${states} states`);
      shortfalls += Number(played !== undefined);
    }
    ok(shortfalls > 0);
  });
}

Deno.test("a script that is as short as the solution is kept, and a longer one is not", () => {
  const level = levelFrom(levelText(["######", "#@...#", "#...R#", "#.R.R#", "######"]));
  const found = transcribe(level, [3, 3, 2]);
  equal(found.status, "solved");
  const improves = (text) =>
    improveScript(readScript(text, new Findings()), { level, played: found, goal: {} }) !==
      undefined;
  equal(["down down right", "rlddr"].map(improves), [false, true]);
});

Deno.test("work that may have the whole budget ends it by running out of memory", () => {
  const stops = [1000, Infinity].map((states) => {
    const budget = new Budget(Infinity, 10);
    budget.within(states, (part) => part.allocate(Uint8Array, 11));
    return budget.stoppedBy;
  });
  equal(stops, [undefined, "memory"]);
});
