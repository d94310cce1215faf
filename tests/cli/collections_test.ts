import { equal, has, match } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { SAMPLE } from "../support/levels.ts";
import { KEYS, Session } from "../support/terminal.ts";
import { slowTest } from "../support/slow.ts";

const board = (gap: number) =>
  `${"#".repeat(gap + 5)}\n#@$${" ".repeat(gap)}.#\n${"#".repeat(gap + 5)}\n`;
const SET = [0, 1, 2].map((gap) => `${board(gap)}Title: T${gap + 1}\n\nSolution\n${gap + 1}R\n\n`)
  .join("");
const named = ({ results }) => results.map(({ file, index }) => `${file}#${index}`).join(" ");

Deno.test("each level of a collection is a result, and the summary counts files", async () => {
  using box = new Sandbox({
    "a.sok": SET.replace("@$ .", "@$ $"),
    "b.XSB": board(0),
    "c.txt": SAMPLE,
  });
  const report = await box.json("validate .");
  equal(report.results.map(({ index, title, game, ok }) => [index, title, game, ok]), [
    [1, "T1", "sokoban", true],
    [2, "T2", "sokoban", false],
    [3, "T3", "sokoban", true],
    [1, null, "sokoban", true],
    [undefined, undefined, "dozo", true],
  ]);
  has(report.summary, { files: 3, errors: 1 });
  match((await box.dozo("validate .")).out, /a\.sok:10:5[^]*Checked 5 levels: 1 error/);
  match(
    (await box.dozo("validate . --format csv")).out,
    /index,title[^]*a\.sok,sokoban,false,1,0,2,T2,box-count/,
  );
  match(
    (await box.dozo("validate . --format junit")).out,
    /tests="5" failures="1"[^]*name="a\.sok#2"/,
  );
  match((await box.dozo("validate . --format github")).out, /^::error file=a\.sok,line=10,/);
  match(
    (await box.dozo("validate . --format sarif")).out,
    /"ruleId": "box-count"[^]*"startLine": 10/,
  );
});

Deno.test("FILE#N names one level, unless a file really has that name", async () => {
  using box = new Sandbox({
    "a.sok": SET,
    "a.sok#3": SAMPLE,
    "s.moves": "Level: a.sok#2 # why\nrr",
    "all.moves": "Level: a.sok\nr",
  });
  equal(
    named(await box.json("validate a.sok#2 a.sok#1 a.sok#2 a.sok#3")),
    "a.sok#1 a.sok#2 a.sok#3#undefined",
  );
  has((await box.json("replay s.moves")).results[0], {
    level: "a.sok#2",
    index: 2,
    status: "solved",
    board: ["######", "#  @*#", "######"],
  });
  match((await box.json("replay all.moves")).results[0].diagnostics[0].help, /a\.sok#1/);
  for (
    const [line, said] of [
      ["validate a.sok#4", /holds 3 levels, so it has no level 4/],
      ["validate a.sok#0", /no level 0/],
      ["render a.sok --moves r", /name one/],
      ["replay a.sok --moves r", /name one/],
    ]
  ) {
    const { code, err } = await box.dozo(line);
    equal(code, 2);
    match(err, said);
  }
});

slowTest("--jobs and --shard divide a collection's levels", async () => {
  using box = new Sandbox({ "a.sok": SET.repeat(3), "b.sok": SET });
  for (const command of ["validate", "replay", "fmt --check", "solve"]) {
    const whole = await box.json(`${command} . --jobs 1`);
    equal(await box.json(`${command} . --jobs 3`), whole);
    const shards = await Promise.all([1, 2].map((i) => box.json(`${command} . --shard ${i}/2`)));
    equal(shards.map(({ results }) => results.length), [6, 6]);
    equal(shards.flatMap((shard) => named(shard).split(" ")).sort(), named(whole).split(" "));
  }
  equal((await box.json("validate - --jobs 2", { input: SET })).results.length, 3);
});

Deno.test("threads that share out many files count each file and each level once", async () => {
  const files = Array.from({ length: 13 }, (_, i) => [`${i + 10}.sok`, i % 3 ? SET : board(0)]);
  using box = new Sandbox(Object.fromEntries(files));
  const picked = files.filter(([, text]) => text === SET).map(([name]) => `${name}#1 ${name}#3`);
  for (
    const [paths, levels, fileCount] of [
      [".", 29, 13],
      [". --shard 1/2", 15, 11],
      [picked.join(" "), 16, 8],
    ]
  ) {
    const { results, summary } = await box.json(`validate ${paths} --jobs 3`);
    equal([results.length, summary.files], [levels, fileCount], paths);
    has(await box.dozo(`validate ${paths} --jobs 3`), {
      out: `Checked ${levels} levels: no findings.\n`,
    });
  }
  // The second thread's levels have no script.
  box.write("gap.sok", SET + `${board(0)}\n`.repeat(3) + SET);
  const { results, summary } = await box.json("replay gap.sok --jobs 3");
  equal([results.length, summary.files], [6, 1]);
});

Deno.test("replay plays the scripts that collections hold, and a `.sol` beside its level", async () => {
  using box = new Sandbox({
    "a.sok": SET,
    "b.xsb": board(11),
    "b.sol": "1\n2r",
    "stray.sol": "r",
    "named.sol": "Level: a.sok#1\nR",
    "c.sok": board(0),
  });
  const report = await box.json("replay .");
  equal(named(report), "a.sok#1 a.sok#2 a.sok#3 b.sol#1 named.sol#1");
  has(report.summary, { files: 3, skipped: 1 });
  equal(report.results.map(({ status }) => status), Array(5).fill("solved"));
  equal(named(await box.json("replay b.xsb a.sok#2")), "a.sok#2 b.sol#1");
  match((await box.dozo("replay c.sok")).err, /c\.sok holds no moves/);
  match((await box.dozo("render a.sok#3 --solution")).out, /<title>T3<[^]*animateTransform/);
});

Deno.test("a script's Board is read and updated as Sokoban's rows", async () => {
  using box = new Sandbox({
    "a.sok": board(1),
    "a.moves": "r\nBoard:\n  ######\n  #-@$.# ; here\n  ######\n",
  });
  equal((await box.dozo("replay a.moves")).code, 0);
  box.write("a.moves", box.read("a.moves").replace("r", "rr"));
  equal((await box.dozo("replay a.moves")).code, 1);
  await box.dozo("replay a.moves --update");
  equal(box.read("a.moves"), "rr\nBoard:\n  ######\n  #  @*# ; here\n  ######\n");
});

Deno.test("play opens a collection on the menu, and saves, records and watches its levels", async () => {
  using box = new Sandbox({ "a.sok": SET });
  {
    await using game = new Session(box, "play a.sok --record best.moves --watch");
    await game.sees(/0 of 3 levels solved[^]*T1 +Sokoban/);
    await game.type(KEYS.down + KEYS.enter, /T2 +moves 0/);
    await game.type("ddu", /moves 1 +pushes 1/);
    box.write("a.sok", SET.replace("T2", "Renamed"));
    await game.sees(/Renamed +moves 1/);
    await game.type("d", /Solved in 2 moves/);
    await game.type("q", /1 of 3 levels solved[^]*best 2/);
    await game.type("q");
    equal(await game.ends(), 0);
  }
  has((await box.json("replay best.moves")).results[0], {
    ok: true,
    level: "a.sok#2",
    status: "solved",
  });
  await using first = new Session(box, "play a.sok#3");
  await first.sees(/moves 0/);
  await first.type("dq", /Saved to/);
  await using second = new Session(box, "play a.sok#3");
  await second.sees(/Resume: 1 step in/);
});

Deno.test("a new game changes no seed's campaign", async () => {
  using box = new Sandbox();
  const { nodes } = await box.json("campaign new --seed 7 --layers 4");
  equal(
    nodes.map(({ id, game }) => `${id} ${game}`).join(", "),
    "1c dozo, 2a connect, 2b coins, 2c dozo, 2e connect, 3b coins, 3d connect, 4c dozo",
  );
});

Deno.test("a script that draws a board in its comments is still a script", async () => {
  using box = new Sandbox({
    "a.sok": board(1),
    "a.moves": `${board(1).replace(/^#/gm, "# #")}Expect: solved\nr`,
  });
  equal((await box.json("replay a.moves")).results[0].diagnostics[0].rule, "expectation-failed");
});

const SHORT = "#####\n#@$.#\n#####\n";
const LONGER = "######\n#@$ .#\n######\n";

Deno.test("replay drops no named level in silence", async () => {
  using box = new Sandbox({
    "mine.sok": `${SHORT}\n${LONGER}`,
    "friend.sok": `${SHORT}Solution\nR\n`,
  });
  equal((await box.dozo("replay mine.sok#2 friend.sok")).code, 2);
  match((await box.dozo("replay friend.sok mine.sok")).err, /^mine\.sok holds no moves/);
});

Deno.test("a `.sol` must solve, a reverse game fails nothing, and JUnit repeats no name", async () => {
  using box = new Sandbox({
    "a.sok": LONGER,
    "a.sol": "R",
    "b.sok": `${SHORT}\nSolution\nR\n\nSolution\nR\n\nSaved game\n[]L\n`,
  });
  box.write("a.moves", "RR");
  match((await box.dozo("replay a.sok")).out, /1 ok, 1 failed/);
  const { code, out } = await box.dozo("replay b.sok --format junit");
  equal([code, out.match(/(?<=<testcase classname="dozo.replay" name=")[^"]*/g)], [0, [
    "b.sok#1 (Solution)",
    "b.sok#1 (Solution) [2]",
    "b.sok#1 (Saved game)",
  ]]);
});

for (
  const [name, option, before, after] of [
    [
      "a stale solution",
      "--write",
      `${LONGER}\nSolution 1/1\nR\n`,
      `${LONGER}\nSolution 2/2\nRR\n`,
    ],
    ["a tail", "--write", `${SHORT}\nSolution 2/2\nRR\n`, `${SHORT}\nSolution 1/1\nR\n`],
    ["a note", "--write", `${LONGER}Solution 1/1\nR\nDull\n`, "+\nSolution 2/2\nRR\n"],
    ["a double-spaced solution", "--write", `${LONGER}Solution 2/2\n\nR\n\nR\n`, "+"],
    [
      "a heading of two lines",
      "--write",
      `${SHORT}\n; 2\n'B'\n\n${SHORT}Solution\nR\n`,
      `${SHORT}\nSolution 1/1\nR\n\n; 2\n'B'\n\n${SHORT}Solution\nR\n`,
    ],
    [
      "no titles",
      "--write-par",
      `${SHORT}\n${SHORT}`,
      `${SHORT}Par: 1\nPar unit: moves\n\n${SHORT}Par: 1\n`,
    ],
    [
      "titles below",
      "--write --write-par",
      `${SHORT}; A\n\n${SHORT}; B\n`,
      `${SHORT}; A\nPar: 1\n\nSolution 1/1\nR\n\n${SHORT}; B\nPar: 1\n\nSolution 1/1\nR\n`,
    ],
  ]
) {
  Deno.test(`solve ${option} in a collection with ${name}`, async () => {
    using box = new Sandbox({ "a.sok": before });
    equal((await box.dozo(`solve a.sok ${option}`)).code, 0);
    equal(box.read("a.sok"), after.replace(/^\+/, () => before));
  });
}

Deno.test("two writers keep each other's solutions, through a link too", async () => {
  using box = new Sandbox({ "a.sok": `; 1\n${LONGER}\n`.repeat(40), "x/keep": "" });
  await box.shell(
    "ln -s ../a.sok x/; dozo solve a.sok --write --shard 1/2 & dozo solve x/a.sok --write --shard 2/2; wait",
  );
  equal(box.read("a.sok").match(/Solution/g).length, 40);
});

Deno.test("a write that fails is no level that was already clean", async () => {
  using box = new Sandbox({ "a.sok": `${SHORT}\n${SHORT}`.replaceAll("\n", "\r\n") });
  const { code, out } = await box.shell("chmod a-w a.sok; dozo fmt a.sok");
  equal([code, out.match(/unwritable/g).length], [1, 1]);
  match(out, /Checked 2 levels: 2 left alone/);
});

Deno.test("solve knows of a dead box what validate does, in a large room too", async () => {
  const top = [
    "#".repeat(20),
    "#@    #            #",
    "#    $ #  .        #",
    "#   #  #           #",
    "#    ##            #",
  ];
  const crowd = Array(8).fill("# $ $ $ $ $ $ $ $  #\n# . . . . . . . .  #");
  using box = new Sandbox({ "a.sok": [...top, ...crowd, "#".repeat(20)].join("\n") });
  match(
    (await box.json("solve a.sok --max-states 1000")).results[0].reason,
    /\(5, 2\) can reach no goal/,
  );
});

Deno.test("an output replaces its own kind, and neither a save nor another format's name", async () => {
  using box = new Sandbox({ "a.sok": `Free, if credited.\n\n; 1\n${SHORT}` });
  await box.dozo("campaign new --seed 1 --save run.json");
  const codes = [];
  for (
    const line of [
      "export a.sok --output a.html",
      "export a.sok --output a.html",
      "export a.sok --output b.sok",
      "render a.sok --output b.json",
      "validate a.sok --format csv --output b.xml",
      "validate a.sok --output run.json",
    ]
  ) codes.push((await box.dozo(line)).code);
  equal([codes, box.list()], [[0, 0, 2, 2, 2, 2], ["a.html", "a.sok", "run.json"]]);
  match(box.read("a.html"), /Free, if credited\./);
});
