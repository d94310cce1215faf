// A level and its scripts mean the same to every command.

import { validate } from "../../src/features/validate/with_search.ts";
import { equal, has, match } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { golden, wording } from "../support/golden.ts";
import { levelText } from "../support/levels.ts";

const LEVEL = levelText(["########", "#@R..RR#", "########"], "Par: 2\n");
const ROOM = ["######", "#@$ .#", "######"];
const APART = {
  "levels/a.txt": LEVEL,
  "solutions/first.moves": "Level: ../levels/a.txt\nExpect: solved\nRR\n",
};
const rulesOf = ({ results }) =>
  results.map(({ diagnostics }) => diagnostics.map(({ rule }) => rule));

for (
  const [name, files, paths, rules] of [
    ["in another folder of the run", APART, ".", [[]]],
    ["that is named beside its level", APART, "levels/a.txt solutions/first.moves", [[]]],
    ["in a folder that the run was not given", APART, "levels", [["no-solution"]]],
    ["of another name in its folder", { "a.txt": LEVEL, "b.moves": "Level: a.txt\nRR" }, "a.txt", [
      [],
    ]],
    [
      "of its name that is for another level",
      { "a.txt": LEVEL, "b.txt": LEVEL, "a.moves": "Level: b.txt\nRR" },
      ".",
      [["no-solution"], []],
    ],
    [
      "for one level of a collection",
      { "s.sok": `${ROOM.join("\n")}\n\n`.repeat(2), "x.sol": "Level: s.sok#2\nrr" },
      "s.sok",
      [["no-solution"], []],
    ],
    [
      "that does not say which level of a collection",
      { "s.sok": `${ROOM.join("\n")}\n\n`.repeat(2), "s.sol": "rr" },
      "s.sok",
      [["no-solution"], ["no-solution"]],
    ],
  ]
) {
  Deno.test(`whose a script is: one ${name}`, async () => {
    using box = new Sandbox(files);
    equal(rulesOf(await box.json(`validate ${paths} --require solution`)), rules);
  });
}

Deno.test("replay, render, convert and solve use a script that names its level", async () => {
  using box = new Sandbox({
    "p/a.txt": LEVEL,
    "p/best.moves": "Level: a.txt\nExpect: solved\nRR\n",
  });
  has((await box.json("replay p/a.txt")).results[0], { file: "p/best.moves", status: "solved" });
  match((await box.dozo("render p/a.txt --solution")).out, /<animate/);
  has(await box.json("convert p --output out/"), { skipped: 0 });
  equal(box.list("out"), ["01-a.moves", "01-a.txt"]);
  await box.dozo("solve p --write");
  equal(box.list("p"), ["a.txt", "best.moves"]);
  box.write("p/a.txt", levelText(["#########", "#@R...RR#", "#########"]));
  has((await box.json("solve p --write")).results[0], { written: ["p/best.moves"] });
  equal((await box.dozo("replay p")).code, 0);
});

Deno.test("a plain validate does not pass over a script that is named", async () => {
  using box = new Sandbox(APART);
  equal((await box.dozo("validate levels/a.txt solutions/first.moves")).code, 1);
});

Deno.test("a data set is a collection in every command", async () => {
  const rows = ["One", "Two"].map((title) =>
    JSON.stringify({ title, board: ROOM, solution: "RR" })
  );
  using box = new Sandbox({
    "set.jsonl": rows.join("\n"),
    "t.jsonl": '{"level": "set.jsonl#2", "moves": "rr"}',
  });
  for (const line of ["validate --require solution", "solve", "analyze"]) {
    const { code, results } = await box.json(`${line} set.jsonl`);
    equal([code, results.map(({ title }) => title)], [0, ["One", "Two"]], line);
  }
  has((await box.json("replay t.jsonl")).results[0], { status: "solved", title: "Two" });
  equal((await box.dozo("export set.jsonl --output p.html")).code, 0);
  match((await box.dozo("solve set.jsonl --write")).err, /cannot be rewritten/);
});

for (
  const [name, file, text, cells] of [
    ["letters", "a.txt", "######\n#PX_O#\n######\n", "ragen"],
    ["gaps", "a.txt", "# # # # # #\n# P X _ O #\n# # # # # #\n", "ragen"],
    ["numbers", "a.json", "[[0,0,0,0,0,0],[0,5,4,1,2,0],[0,0,0,0,0,0]]", "0=#,1=-,2=.,4=$,5=@"],
  ]
) {
  Deno.test(`--cells reads ${name} in every command, and a run without it names the option`, async () => {
    using box = new Sandbox({ [file]: text });
    for (const line of ["validate", "solve", "render", "replay --moves rr --expect solved"]) {
      equal((await box.dozo(`${line} ${file} --cells ${cells}`)).code, 0, line);
    }
    match((await box.dozo(`validate ${file}`)).out, /--cells/);
  });
}

Deno.test("generated levels are unique", async () => {
  using box = new Sandbox();
  await box.dozo(
    "generate --game sokoban --width 6 --height 6 --boxes 1 --seed 2 --count 30 --out p",
  );
  has(await box.json("validate p --require unique"), { code: 0 });
  equal(box.list("p").length, 60);
});

Deno.test("render draws a broken draft, and fails", async () => {
  using box = new Sandbox({ "a.txt": "Dim 5 3\n#####\n#.RR.\n#####\n" });
  const { code, out, err } = await box.dozo("render a.txt");
  equal([code, out.match(/#e5534b/g).length], [1, 2]);
  match(err, /no-dozo/);
});

Deno.test("the library validates as the command does", async () => {
  const text = LEVEL.replace("Par: 2", "Par: 5");
  using box = new Sandbox({ "a.txt": text, "a.moves": "RR" });
  for (
    const [line, options] of [["--solvable", { solvable: true }], ["--require par", {
      require: ["par"],
    }], ["", {}]]
  ) {
    const { results: [{ file: _, ...result }] } = await box.json(`validate a.txt ${line}`);
    equal(await validate(text, { ...options, scripts: ["RR"] }), [result]);
  }
});

Deno.test("a bad record of a data set costs only itself, and has its wording", async () => {
  const records = [
    { board: `${ROOM.join("\n")}\n\n${ROOM.join("\n")}` },
    { board: [] },
    { board: ROOM, settings: 7 },
    { board: ["#@1R#"] },
    { board: JSON.stringify(ROOM.map((row) => [...row])).replaceAll('"', "'") },
    { board: ROOM, par: "x" },
    { board: ["...."], game: "connect", solution: 1 },
    { level: "a.txt" },
    { board: ROOM.with(1, "# $ .#") },
    { board: ROOM, solution: [3] },
  ];
  const text = `${records.map((record) => JSON.stringify(record)).join("\n")}\n{"board":\n`;
  using box = new Sandbox({ "a.jsonl": text, "b.jsonl": "", "c.json": "[]" });
  const { code, results } = await box.json("validate a.jsonl b.jsonl c.json");
  equal([code, results.filter(({ ok }) => ok).map(({ index }) => index)], [1, [5, 7]]);
  const said = results.map(({ file, index = 1, diagnostics }) =>
    wording(`${file}#${index}`, diagnostics)
  );
  golden(import.meta.url, "records", said.join(""));
});

Deno.test("a level whose error is ignored does not pass for one that was played", async () => {
  using box = new Sandbox({ "a.txt": LEVEL.replace("@", ".") });
  const report = await box.json("validate a.txt --ignore no-dozo --solvable");
  equal([report.code, rulesOf(report)], [3, [["undecided"]]]);
});
