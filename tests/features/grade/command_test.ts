import { join } from "node:path";
import { equal, has, match } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { levelText, play, SAMPLE } from "../../support/levels.ts";
import { elementsOf } from "../../support/xml.ts";

const CORRIDOR = levelText(["########", "#@R..RR#", "########"], "Par: 2\n");
const LEVELS = { "levels/level2.txt": `Par: 4\n${SAMPLE}`, "levels/level10.txt": CORRIDOR };

Deno.test("grade takes a folder for each student, and gives a reason for each miss", async () => {
  using box = new Sandbox({
    ...LEVELS,
    "class/Zoe\u0308 K_17_file/work/LEVEL2.moves.txt":
      "Student: Z\nLevel: none\nExpect:\nllll\nBoard:\n?",
    "class/Zoe\u0308 K_17_file/level2.txt": SAMPLE,
    "class/Zoe\u0308 K_17_file/level10.txt": "rr",
    "class/Zoe\u0308 K_17_file/old/level10.moves": "rr",
    "class/Zoe\u0308 K_17_file/__MACOSX/level10.moves": "\0",
    "class/__MACOSX/ann/._level2.moves": "\0",
    "class/ann/level2.moves": "Expect: unsolved\nu",
    "class/ann/level10.moves": "rlrr",
    "class/bo/level2.moves": "l4",
    "class/bo/level10.moves": "rr",
    "class/bo/level10.txt": "r",
    "class/=cy/work.zip": "PK",
    "class/index.html": "",
    "levels/level2.moves": "llll",
  });
  Deno.symlinkSync("../../levels/level2.moves", join(box.path, "class/=cy/level2.moves"));
  const line = "grade levels class --expect solved,moves<=par+1";
  const { code, results, summary } = await box.json(line);
  equal([code, summary.skipped], [0, 1]);
  equal(
    results.map(
      (
        { student, passed, total, levels },
      ) => [student, passed, total, ...levels.map(({ status }) => status)],
    ),
    [
      ["=cy", 0, 2, "missing", "missing"],
      ["ann", 0, 2, "unsolved", "solved"],
      ["bo", 0, 2, "invalid", "invalid"],
      ["Zoë K_17_file", 2, 2, "solved", "solved"],
    ],
  );
  equal(results.slice(0, 3).flatMap(({ levels }) => levels.map(({ reason }) => reason)), [
    "no script is named level2; not read: level2.moves (a link) and work.zip (it is damaged, or is no zip)",
    "no script is named level10; not read: level2.moves (a link) and work.zip (it is damaged, or is no zip)",
    "expected `solved`, but the status is `unsolved`; the move at line 2, column 1 is blocked: a wall is in the way",
    "expected `moves<=par+1`, but moves is 4, against 3",
    "line 1: the count `4` has no move after it",
    "level10.moves and level10.txt are for the same level, and differ",
  ]);
  equal((await box.json(`${line} --jobs 3`)).results, results);
  equal((await box.json(`${line} --shard 2/2`)).results, [results[1], results[3]]);

  const { out } = await box.dozo(`${line} --output marks.csv`);
  match(
    out,
    /^student +level2 +level10 +passed\n=cy +- +- +0\nann +x +x +0\nbo +! +! +0\nZoë K_17_file +4 +2 +2\npassed +1 +1 +2$/m,
  );
  match(
    box.read("marks.csv"),
    /^\ufeff?student,level2,level10,passed,total,reasons,points,maxPoints,late,review\r\n'=cy,0,0,0,2,.*\r\nann,.*\r\nbo,.*\r\nZoë K_17_file,1,1,2,2,,2,2,0,0\r\n$/,
  );
  const xml = elementsOf((await box.dozo(`${line} --format junit`)).out);
  has(xml[0], { tests: "8", failures: "6" });
  has(xml.findLast(({ tag }) => tag === "testcase"), {
    classname: "Zoë K_17_file",
    name: "level10",
  });
});

Deno.test("a reason names the numbered copy or the archive that may hold the work", async () => {
  using box = new Sandbox({
    "a.txt": SAMPLE,
    "class/ann/a.moves": "l",
    "class/ann/a (1).moves": "llll",
    "class/bo.tar.gz": "x",
  });
  const [ann, bo] = (await box.json("grade a.txt class")).results;
  match(ann.levels[0].reason, /; not played: a \(1\)\.moves$/);
  match(`${bo.student}: ${bo.levels[0].reason}`, /^bo: .*bo\.tar\.gz \(only a zip/);
});

Deno.test("a level of a collection takes a script by its number or its title", async () => {
  const board = "#####\n#@$.#\n#####\n";
  using box = new Sandbox({
    "set.sok": `One\n${board}\nTwo\n${board}\nThree\n${board}`,
    "class/ann/set#1.sol": "R",
    "class/ann/SET-2.moves": "r",
    "class/ann/three.txt": "r",
  });
  const [{ levels }] = (await box.json("grade set.sok class")).results;
  equal(levels.map(({ level, ok }) => [level, ok]), [
    ["set#1", true],
    ["set#2", true],
    ["set#3", true],
  ]);
});

for (
  const [files, line, code, message] of [
    [
      { "levels/level3.txt": SAMPLE },
      "levels class --expect moves<=par",
      2,
      /level3\.txt: `moves<=par` needs a par/,
    ],
    [{ "levels/more/Level2.txt": SAMPLE }, "levels class", 2, /have the same name/],
    [{ "levels/level3.txt": "Dim 1 1\n@" }, "levels class", 1, /open-board/],
    [{}, "levels class --expect moves<=par*2", 2, /`--expect`: [^]*`par\+N`/],
    [{}, "levels class/ann", 2, /holds no student's hand-in/],
    [{}, "class class", 2, /no level outside/],
    [{}, "levels class --output class/ann/level2.txt --force", 2, /is an input/],
  ]
) {
  Deno.test(`grade ${line} is refused: ${message}`, async () => {
    using box = new Sandbox({ ...LEVELS, "class/ann/level2.txt": "llll", ...files });
    const done = await box.dozo(`grade ${line}`);
    equal([done.code, box.read("class/ann/level2.txt")], [code, "llll"]);
    match(done.err, message);
  });
}

for (
  const [term, met] of [
    ["moves=par", true],
    ["moves<=PAR", true],
    ["moves >= par", true],
    ["moves>=par + 1", false],
    ["pushes=par", false],
  ]
) {
  Deno.test(`Expect: ${term} ${met ? "holds" : "fails"}, and --update leaves it`, () => {
    const { findings, update } = play(`Expect: ${term}, solved\nllll`, `Par: 4\n${SAMPLE}`, {
      update: true,
    });
    equal([findings.map(({ rule }) => rule), update], [
      met ? [] : ["expectation-failed"],
      undefined,
    ]);
  });
}

Deno.test("a limit alone passes no empty script, and a student's ignore file hides nothing", async () => {
  using box = new Sandbox({
    ...LEVELS,
    "class/ann/.dozoignore": "*",
    "class/ann/level2.moves": "Mine: llll",
    "class/ann/level10.moves": "rr",
    "class/bo/level10.txt": `${CORRIDOR}rr`,
  });
  const [ann, bo] = (await box.json("grade levels class --expect moves<=par")).results;
  equal(ann.levels.map(({ ok }) => ok), [false, true]);
  match(ann.levels[0].reason, /only a note/);
  equal(bo.levels[1].reason, "level10.txt holds a level, not moves");
});

Deno.test("a reason points at what a student may have meant", async () => {
  const strays = ["a.moves", "b.moves", "level 1.moves", "level_02.pdf", "pat-level10 (1).docx"];
  using box = new Sandbox({
    ...LEVELS,
    ...Object.fromEntries(strays.map((name) => [`class/ann/${name}`, "l"])),
    "class/bo/level2.moves": "1 left\n2 left\n3 left",
    "class/bo/level10.moves": "",
    "class/late.moves": "l",
  });
  const { results } = await box.json("grade levels class");
  equal(results.flatMap(({ levels }) => levels.map(({ reason }) => reason)), [
    "no script is named level2; not read: level_02.pdf, a.moves, b.moves and 2 more",
    "no script is named level10; not read: pat-level10 (1).docx, a.moves, b.moves and 2 more",
    "line 2: `2` may be a count, or only the number of a step",
    "the script has no moves",
  ]);
  match(
    (await box.dozo("grade levels class")).out,
    /Passed over late\.moves, as no student's\.\n$/,
  );
});

Deno.test("a class inside one more folder is pointed out", async () => {
  using box = new Sandbox({
    ...LEVELS,
    "zip/week/ann/level2.moves": "llll",
    "zip/week/bo/level2.moves": "l",
  });
  match((await box.dozo("grade levels zip")).out, /If zip\/week is the class, name that folder/);
});

Deno.test("a student's name starts no CI command", async () => {
  using box = new Sandbox({ ...LEVELS, "class/::error::z/level2.moves": "l" });
  const { out } = await box.dozo("grade levels class");
  equal([/^\s*::/m.test(out), out.includes("\\x3a:error::z")], [false, true]);
});

for (
  const [levels, script, passed] of [
    [["level1", "level10"], "Level 1.txt", ["level1"]],
    [["level1", "level2"], "level2 (1).moves", ["level2"]],
    [["level1", "level10"], "ann_level01.moves", ["level1"]],
    [["1", "2"], "level 1 (2).moves", ["1"]],
    [["level1", "level1-hard"], "Level 1 hard.moves", ["level1-hard"]],
    [["level1", "level2"], "level1 and level2.moves", []],
    [["level1"], "level10.moves", []],
  ]
) {
  Deno.test(`among ${levels}, ${script} is for ${passed[0] ?? "none"}`, async () => {
    using box = new Sandbox({ [`class/ann/${script}`]: "llll" });
    for (const name of levels) box.write(`levels/${name}.txt`, SAMPLE);
    const [result] = (await box.json("grade levels class")).results;
    equal(result.levels.filter(({ ok }) => ok).map(({ level }) => level), passed);
    equal(result.unread, passed.length > 0 ? [] : [script]);
  });
}

Deno.test("a student's collection solves only the levels that have the very same board", async () => {
  const [short, long] = ["#####\n#@$.#\n#####\n", "######\n#@$ .#\n######\n"];
  using box = new Sandbox({
    "set.sok": `One\n${short}\nTwo\n${long}`,
    "class/ann/mine.sok": `Two\n${long.replace("@$ ", " @$")}Solution\nR\n\n` +
      `Renamed\n${short}Solution\nl\n\nSolution\nR\n`,
  });
  const [{ levels }] = (await box.json("grade set.sok class")).results;
  has(levels[0], { ok: true, moves: 1, pushes: 1, script: "class/ann/mine.sok" });
  has(levels[1], { ok: false, status: "missing" });
});

Deno.test("feedback is a file for each student, and replaces nothing else", async () => {
  using box = new Sandbox({
    ...LEVELS,
    "class/ann/level2.moves": "llll",
    "class/ann/notes.pdf": "",
    "class/bo/level2.moves": "l",
  });
  for (const _ of [1, 2]) equal((await box.dozo("grade levels class --feedback out")).code, 0);
  equal(
    box.read("out/ann.txt"),
    "Feedback for ann\n\nYou passed 1 of 2 levels.\n\nlevel2: passed in 4 moves\n" +
      "level10: no script is named level10; not read: notes.pdf\n\nNot played: notes.pdf\n",
  );
  box.write("out/bo.txt", "mine");
  const codes = ["out", "class/out"].map(async (folder) =>
    (await box.dozo(`grade levels class --feedback ${folder}`)).code
  );
  equal([await Promise.all(codes), box.read("out/bo.txt")], [[2, 2], "mine"]);
});

Deno.test("a name that looks like a number or a date reaches a spreadsheet as text", async () => {
  using box = new Sandbox({ "levels/1-1.txt": SAMPLE, "class/007/1-1.moves": "llll" });
  equal(
    (await box.dozo("grade levels class --format csv")).out,
    'student,"=""1-1""",passed,total,reasons,points,maxPoints,late,review\r\n"=""007""",1,1,1,,1,1,0,0\r\n',
  );
});

Deno.test("an empty file or one of notes does not cancel a script", async () => {
  using box = new Sandbox({
    "level1.txt": SAMPLE,
    "class/ann/level1.moves": "llll",
    "class/ann/level1.txt": "",
    "class/bo/bo_level1.moves": "llll",
    "class/bo/level1 notes.txt": "I tried going up first.",
  });
  const { results } = await box.json("grade level1.txt class");
  equal(results.map(({ passed, unread }) => [passed, ...unread]), [
    [1, "level1.txt"],
    [1, "level1 notes.txt"],
  ]);
});

Deno.test("a saved game that was played backwards earns no mark", async () => {
  const level = "#####\n#@$.#\n#####\n";
  using box = new Sandbox({
    "one.sok": level,
    "class/ann/mine.sok": `${level}\nSaved game\n[]L\n`,
    "class/bob/mine.sok": `${level}\nSaved game\nR\n`,
  });
  const { results } = await box.json("grade one.sok class");
  equal(results.map(({ passed, review }) => [passed, review]), [[0, true], [1, false]]);
});
