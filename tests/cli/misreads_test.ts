import { Findings } from "../../src/core/finding.ts";
import { readScript } from "../../src/engine/read.ts";
import { readScoreLine } from "../../src/features/connect/score.ts";
import { reportUnsolved } from "../../src/features/solve/findings.ts";
import { solveLevel } from "../../src/features/solve/search.ts";
import { Budget } from "../../src/search/budget.ts";
import { equal, has, match } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { lint, places, SAMPLE, withSolver } from "../support/levels.ts";
import { Session } from "../support/terminal.ts";

for (
  const [line, width, text, doubt = false] of [
    ["1 2 1 2", 7, "1212"],
    ["1\t2 1 the end", 7, "121"],
    ["4, 4, 5", 7, "4,4,5"],
    ["10 4 3", 12, "10,4,3"],
    ["4453 2", 7, "4453"],
    ["4453 -2 1044 9", 7, "4453"],
    ["4 4", 7, "4", true],
    ["44 53 12", 7, "44", true],
  ]
) {
  Deno.test(`connect score reads \`${line}\` as ${text}`, () => {
    const read = readScoreLine(line, width);
    equal([read.text, read.doubt !== undefined], [text, doubt]);
  });
}

Deno.test("a pack is played in natural order, and reported in path order", async () => {
  const names = ["Level1", "level1b", "level02", "level10"];
  using box = new Sandbox(
    Object.fromEntries(names.map((name) => [`p/${name}.txt`, `Title: ${name}\n${SAMPLE}`])),
  );
  const { nodes } = await box.json("campaign new --levels p --layers 4 --seed 1");
  equal([...new Set(nodes.map(({ title }) => title))], names);
  equal(
    (await box.json("validate p")).results.map(({ file }) => file.slice(2, -4)),
    names.toSorted(),
  );
  await using game = new Session(box, "play p");
  await game.sees(new RegExp(names.join("[^]*")));
});

Deno.test("a script that does better than the search is the answer", async () => {
  using box = new Sandbox({ "a.txt": `Par: 4\n${SAMPLE}`, "a.moves": "lrllll" });
  const limit = "--max-states 1";
  has((await box.json(`solve a.txt ${limit}`)).results[0], { status: "solved", moves: 6 });
  has((await box.json(`solve a.txt --optimal moves ${limit}`)).results[0], {
    status: "unknown",
    moves: 6,
    optimal: null,
  });
  match((await box.dozo(`validate a.txt --solvable ${limit}`)).out, /solved in 6 moves/);
  has((await box.json("solve a.txt")).results[0], { moves: 4 });
});

for (
  const [name, solve] of Object.entries({
    "throws": () => {
      throw new RangeError("oops");
    },
    "gives moves that do not solve": () => ({ status: "solved", moves: [0] }),
    "denies a script that solves": () => ({ status: "unsolvable" }),
  })
) {
  Deno.test(`a solver that ${name} costs only its own level, with a finding`, () => {
    const { file } = lint(SAMPLE);
    const [findings, budget] = [new Findings(), new Budget()];
    const solution = withSolver(
      { solve },
      () => solveLevel(file.level, {}, budget, [readScript("llll", findings)]),
    );
    reportUnsolved(file, solution, {}, findings);
    equal([solution.status, places(findings.list())], ["unknown", ["internal-error 1:1"]]);
  });
}
