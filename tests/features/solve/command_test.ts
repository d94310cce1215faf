import { join } from "node:path";
import { Random } from "../../../src/core/random.ts";
import { equal, has, match, ok } from "../../support/assert.ts";
import { ROOT, Sandbox } from "../../support/cli.ts";
import { levelText, SAMPLE } from "../../support/levels.ts";
import { slowTest } from "../../support/slow.ts";
import { pulledLevel } from "../../support/sokoban_model.ts";
import { Session } from "../../support/terminal.ts";

const LOST = levelText(["#######", "#R.@RR#", "#######"]);
const OPEN_ROOM = [".R...B...R...B..", "...B...R...B..R.", ".B...R..@B...R..", "...R...B...R..B."];
const VAST = levelText([
  "#".repeat(18),
  ...OPEN_ROOM.flatMap((row) => [".".repeat(16), row]).concat(".".repeat(16)).map((row) =>
    `#${row}#`
  ),
  "#".repeat(18),
]);
const rules = ({ results }) =>
  results.map(({ diagnostics }) => diagnostics.map(({ rule }) => rule).join());

Deno.test("solve exits 0, 1 or 3, and gives the same bytes on any number of threads", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "lost.txt": LOST, "vast.txt": VAST });
  const solved = await box.json("solve a.txt --optimal pushes");
  has({ ...solved, ...solved.results[0] }, {
    code: 0,
    solution: "lLlL",
    moves: 4,
    pushes: 2,
    optimal: "pushes",
  });
  has(await box.json("solve lost.txt"), { code: 1, ok: false });
  const line = "solve . --optimal moves --max-states 200000 --json --jobs";
  equal(await box.dozo(`${line} 1`), await box.dozo(`${line} 3`));
  for (
    const [option, limit] of [
      ["max-states 9", "states"],
      ["time-limit 0.2", "time"],
      ["memory-limit 8", "memory"],
    ]
  ) {
    const { code, results } = await box.json(`solve vast.txt --optimal moves --${option}`);
    has({ code, ...results[0] }, { code: 3, status: "unknown", limit });
  }
});

Deno.test("long work shows progress, and Ctrl-C reports what is known", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "vast.txt": VAST });
  await using session = new Session(box, "solve . --optimal moves --time-limit 600 --jobs 1");
  await session.sees(/1 of 2 levels, [\d,]{7,} states/);
  // A launcher passes on a Ctrl-C that the terminal has already sent.
  session.signal("SIGINT");
  await new Promise((resolve) => setTimeout(resolve, 1));
  session.signal("SIGINT");
  equal(await session.ends(), 3);
  match(session.text, /interrupted[^]*solved +a.txt[^]*unknown +vast.txt/);
});

for (
  const [name, before, after] of [
    ["none", undefined, "Expect: solved, moves<=4\nlLlL\n"],
    ["one as good", "# mine\naaaa", "# mine\naaaa"],
    [
      "a longer one",
      "# top\r\nNotation: wasd\r\nExpect: moves=6 ; old\r\nad # why\r\n; more\r\naaaa\r\n",
      "# top\r\nNotation: lurd\r\nExpect: moves=4 ; old\r\n# why\r\nlLlL\r\n; more\r\n",
    ],
    [
      "its own longer one",
      "Expect: solved, moves<=6\nlrllll\n",
      "Expect: solved, moves<=4\nlLlL\n",
    ],
    ["a person's limit", "Expect: solved, moves<=9\nlrllll\n", "Expect: solved, moves<=9\nlLlL\n"],
    ["one that must be long", "Expect: moves>=6\nlrllll", "Expect: moves>=6\nlrllll"],
    ["one after a label", "Solution: l, l\n", "Expect: solved, moves<=4\nSolution: lLlL\n"],
    ["one with a tail", "Expect: solved\nllllrr\n", "Expect: solved\nlLlL\n"],
    ["one that tests its tail", "Expect: unplayed=1\nllllr", "Expect: unplayed=1\nllllr"],
    [
      "another limit, too low",
      "Expect: solved, pushes=2, moves<=3\nl",
      "Expect: solved, pushes=2, moves<=3\nl",
    ],
    ["one with no moves", "Name: A", "Name: A\nExpect: solved, moves<=4\nlLlL\n"],
    ["another passing test", "Expect: blocked=1\nr", "Expect: blocked=1\nr"],
    ["another with a slip", "lrllll?", "lrllll?"],
    ["another kind of test", "Expect: unsolved\nl", "Expect: unsolved\nl"],
    ["one for another level", "Level: b.txt\nl", "Level: b.txt\nl"],
  ]
) {
  Deno.test(`--write over ${name}`, async () => {
    using box = new Sandbox({
      "a.txt": SAMPLE,
      "b.txt": SAMPLE,
      ...before && { "a.moves": before },
    });
    const { code } = await box.dozo("solve a.txt --write --force");
    equal([box.read("a.moves"), code], [after, name.includes("another") ? 1 : 0]);
  });
}

for (const own of ["# Intended\n", "Title: Long way\n", "Author: Al\n", "Board:\n"]) {
  Deno.test(`--write keeps a longer solution with ${own.trim()}, and says so`, async () => {
    const script = own === "Board:\n" ? `lrllll\n${own}` : `${own}lrllll\n`;
    using box = new Sandbox({ "a.txt": SAMPLE, "a.moves": script });
    has((await box.json("solve a.txt --write")).results[0], {
      kept: "a.moves",
      written: undefined,
    });
    equal(box.read("a.moves"), script);
  });
}

Deno.test("--write says what it has replaced", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "a.moves": "# Intended\nExpect: solved\nl l\n" });
  match((await box.dozo("solve a.txt --write")).out, /It replaces `l l`/);
});

Deno.test("--write-par keeps a par's unit, and takes the best known where it has no proof", async () => {
  using box = new Sandbox({
    "a.sok": "#######\n#@ $ .#\n#######\nPar: 9\nPar unit: pushes\n",
    "b.txt": SAMPLE,
    "b.moves": "lrllll",
  });
  has((await box.json("solve a.sok --write-par")).results[0], {
    par: 2,
    oldPar: 9,
    parProved: true,
  });
  match(box.read("a.sok"), /Par: 2\nPar unit: pushes/);
  const { code, results } = await box.json("solve b.txt --write-par --max-states 1");
  has({ code, ...results[0] }, { code: 0, par: 6, parProved: false });
  equal((await box.dozo("validate b.txt --require solution,par")).code, 0);
  has((await box.json("solve b.txt --write-par --improve moves")).results[0], {
    par: 4,
    parProved: true,
  });
});

Deno.test("--write-par changes only the par", async () => {
  const crlf = SAMPLE.replaceAll("\n", "\r\n");
  using box = new Sandbox({ "a.txt": `; x\r\n${crlf}`, "b.txt": `${SAMPLE}par :  90\n` });
  await box.dozo("solve . --write-par");
  equal([box.read("a.txt"), box.read("b.txt")], [
    `; x\r\nPar: 4\r\n${crlf}`,
    `${SAMPLE}par :  4\n`,
  ]);
});

Deno.test("--solvable proves levels and pars, and takes a script as proof", async () => {
  using box = new Sandbox({
    "1.txt": `Par: 4\n${SAMPLE}`,
    "2.txt": `Par: 3\n${SAMPLE}`,
    "3.txt": `Par: 5\n${SAMPLE}`,
    "3.moves": "4l",
    "4.txt": LOST,
    "5.txt": `Ignore: unsolvable\n${LOST}`,
    "6.txt": SAMPLE,
    "6.moves": "4l",
  });
  equal(rules(await box.json("validate . --solvable")), [
    "",
    "wrong-par",
    "wrong-par",
    "unsolvable",
    "",
    "",
  ]);
  const starved = await box.json("validate . --solvable --max-states 1");
  equal(rules(starved), ["undecided", "undecided", "wrong-par", "undecided", "", ""]);
});

slowTest(
  "every shipped level is clean, has a title and a proved par, and its script solves it",
  async () => {
    using box = new Sandbox();
    const levels = join(ROOT, "levels");
    const proved = await box.json(["validate", levels, "--solvable", "--strict"]);
    const played = await box.json(["replay", levels, "--strict"]);
    equal([proved.code, played.code, (await box.json(["fmt", "--check", levels])).code], [0, 0, 0]);
    equal(
      played.results.map(({ level }) => level),
      proved.results.filter(({ game }) => game !== "connect").map(({ file, index }) =>
        index ? `${file}#${index}` : file
      ),
    );
    for (const { status, moves, par, level } of played.results) {
      equal([status, moves], ["solved", par]);
      if (!level.includes("#")) match(Deno.readTextFileSync(level), /^Title: /);
    }
    const count = (game) => proved.results.filter((result) => result.game === game).length;
    ok(proved.results.every(({ index, title }) => !index || title));
    ok(count("sokoban") >= 10 && count("dozo") >= 44 && count("coins") >= 8);
  },
);

Deno.test("each shipped Connect X puzzle is won in as many moves as its note says", async () => {
  using box = new Sandbox();
  const { results } = await box.json(["solve", join(ROOT, "levels/connect")]);
  equal(results.length, 5);
  for (const { file, score } of results) {
    const text = Deno.readTextFileSync(file);
    const discs = text.split("Dim")[1].replace(/[^XO]/g, "").length;
    const moves = Number(/win in (\d) moves/.exec(text)[1]);
    equal(score, Math.floor((43 - discs - 2 * (moves - 1)) / 2), file);
  }
});

Deno.test("a key gives a hint in play, or says how far to undo", async () => {
  using box = new Sandbox();
  await using game = new Session(box, `play ${join(ROOT, "levels/07-not-yet.txt")}`);
  await game.sees(/moves 0/);
  await game.type("t", /Hint: (down|up|right)[^]*q quit/);
  await game.type("dat", /lost. Undo 2 steps/);
});

slowTest("one hard level gets the same answer from one thread as from several", async () => {
  const random = new Random("racer");
  using box = new Sandbox({
    "vast.txt": VAST,
    "room.txt": Deno.readTextFileSync(join(ROOT, "levels/42-the-spiral.txt")),
    "large.sok": pulledLevel(random, 9, 8, 22).join("\n"),
  });
  for (
    const [options, status] of [
      ["vast.txt --max-states 4000", "unknown"],
      ["vast.txt --max-states 20000000", "solved"],
      ["vast.txt --best --max-states 600", "unknown"],
      ["vast.txt --best --max-states 2000000", "solved"],
      ["room.txt --max-states 20000000", "solved"],
      ["large.sok --max-states 40000", "solved"],
      ["large.sok --max-states 20000000", "solved"],
      ["large.sok --best --max-states 2000000", "solved"],
    ]
  ) {
    const alone = await box.dozo(`solve ${options} --json --jobs 1`);
    has(JSON.parse(alone.out).results[0], { status }, options);
    equal(await box.dozo(`solve ${options} --json --jobs 3`), alone);
  }
  for (const file of ["vast.txt", "large.sok"]) {
    has((await box.json(`solve ${file} --jobs 3`)).results[0], { status: "solved" });
  }
});

Deno.test("--write and --write-par add to each level of a collection once, and keep the rest", async () => {
  const levels = ["; One\n#####\n#@$.#\n#####\nAuthor: A\n", "; Two\n######\n#@$ .#\n######\n"];
  using box = new Sandbox({ "a.sok": levels.join("\n") });
  equal((await box.dozo("solve a.sok --write --write-par --jobs 2")).code, 0);
  const written = box.read("a.sok");
  equal(
    written.split("\n").filter((line) => line && !/^(Par|Solution|R)/.test(line)),
    levels.join("").trim().split("\n"),
  );
  match(written, /Par: 1[^]*Solution 1\/1\nR\n[^]*Two[^]*Par: 2[^]*Solution 2\/2\nRR\n/);
  await box.dozo("solve a.sok --write --write-par");
  equal(box.read("a.sok"), written);
  equal((await box.dozo("validate a.sok --solvable --strict")).code, 0);
});

for (
  const [name, below, after] of [
    ["replaces a broken solution", "\nSolution 1/1\nR\n", "\nSolution 2/2\nRR\n"],
    [
      "replaces several, and keeps the notes",
      "Par: 2\n\nSolution 3/1\nRl\nr\n\nA note.\n\nSolution 1/1\nR\n",
      "Par: 2\n\nA note.\n\nSolution 2/2\nRR\n",
    ],
    ["drops one beside a good one", "\nSolution 1/1\nR\n\nSolution\nRR\n", "\nSolution\nRR\n"],
    ...[
      ["a signed solution", "\nSolution 1/1\nR\nAuthor: A\n"],
      ["a dated solution", "\nSolution 1/1\nDate: 2020\nR\n"],
      ["a named solution", "\nMy first solution\nR\n"],
      ["a saved game", "\nSaved game\nR\n"],
      ["a solution with a slip", "\nSolution 9/2\nRlrlrlxrR\n"],
    ].map(([name, below]) => [`keeps ${name}`, below, `${below}\nSolution 2/2\nRR\n`]),
  ]
) {
  Deno.test(`in a collection, --write ${name}`, async () => {
    const file = (below) => `######\n#@$ .#\n######\n${below}\nNext\n#####\n#@$.#\n#####\n`;
    using box = new Sandbox({ "a.sok": file(below) });
    equal([(await box.dozo("solve a.sok#1 --write")).code, box.read("a.sok")], [0, file(after)]);
  });
}
