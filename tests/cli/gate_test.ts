// What must fail, what must not be misread, and what must get its right mark.
import { zipSync } from "fflate";
import { parseLevels } from "../../src/engine/library.ts";
import { equal, has, match } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { latin1, levelText } from "../support/levels.ts";

const ONE = "#####\n#@$.#\n#####\n";
const TWO = "######\n#@$ .#\n######\n";
const RIGHT = levelText(["########", "#@R..RR#", "########"]);
const LEFT = levelText(["########", "#RR..R@#", "########"]);
const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const zipOf = (name, text) =>
  String.fromCharCode(...zipSync({ [name]: latin1(text) }, { level: 0 }));

for (
  const [name, files, line, code, said] of [
    [
      "a par that no script meets",
      { "a.txt": `Par: 1\n${RIGHT}`, "a.moves": "RR" },
      "validate a.txt --require par",
      1,
      /no script meets it/,
    ],
    [
      "a par in pushes",
      { "a.sok": "######\n#@ $.#\n######\nPar: 1\nPar unit: pushes\n" },
      "validate a.sok --solvable --require par",
      0,
      /no findings/,
    ],
    [
      "a board in other symbols",
      { "a.sok": `${ONE}\n#####\n#PXO#\n#####\n\n${TWO}` },
      "validate a.sok",
      1,
      /Checked 3 levels/,
    ],
    [
      "a long list of levels",
      { "a.sok": `${ONE}\n`.repeat(400) },
      `validate a.sok#${Array.from({ length: 200 }, (_, i) => 2 * i + 1)}`,
      0,
      /200 levels/,
    ],
    [
      "a wildcard that no shell expanded",
      { "p/a.sok": ONE, "p/b.sok": TWO, "p/c.txt": "" },
      "validate p/*.sok",
      0,
      /2 levels/,
    ],
    [
      "an option given twice",
      { "a.sok": ONE },
      "validate a.sok --output a.json --output b.xml",
      2,
      /given twice/,
    ],
    [
      "`Expect` with a capital",
      { "a.sok": TWO, "t.jsonl": lines({ level: "a.sok", moves: "r", Expect: "solved" }) },
      "replay t.jsonl",
      1,
      /expected `solved`/,
    ],
    [
      "a slip in the name of `expect`",
      { "a.sok": TWO, "t.jsonl": lines({ level: "a.sok", moves: "r", expected: "solved" }) },
      "replay t.jsonl",
      1,
      /rename it/,
    ],
    [
      "an answer after a comment sign",
      { "a.sok": TWO, "t.jsonl": lines({ level: "a.sok", moves: "#### RR" }) },
      "replay t.jsonl",
      1,
      /1 invalid/,
    ],
    [
      "a data set's own solution",
      { "t.jsonl": lines({ board: ONE, solution: "R" }) },
      "replay t.jsonl",
      0,
      /1 solved/,
    ],
    [
      "a reply beside that solution",
      { "t.jsonl": lines({ board: ONE, solution: "R", reply: "u" }) },
      "replay t.jsonl",
      1,
      /has no `moves`/,
    ],
    [
      "NaN in a long record",
      {
        "t.jsonl": lines({ board: ONE, moves: "r", log: "a\n".repeat(3e6), loss: 0 }).replace(
          ":0}",
          ":NaN}",
        ),
      },
      "replay t.jsonl",
      0,
      /1 solved/,
    ],
    [
      "a heading with a line break",
      { "a.sok": ONE, "t.csv": 'id,"Your\nname",level,moves\n1,x,a.sok,r\n' },
      "replay t.csv",
      0,
      /1 solved/,
    ],
    [
      "a failed expectation in the totals",
      { "t.jsonl": lines({ model: "m", board: TWO, moves: "rr" }) },
      "replay t.jsonl --group-by model --expect moves<=1",
      1,
      /m +1 +1 +0 +0\.0%/,
    ],
    [
      "a zip whose sum is wrong",
      {
        "one.sok": ONE,
        "class/bo/one.moves": "r",
        "class/ann.zip": latin1(zipOf("one.moves", "r r r").replace("r r r", "r u u")),
      },
      "grade one.sok class",
      0,
      /damaged/,
    ],
    [
      "a name in CP437",
      {
        "one.sok": ONE,
        "class.zip": latin1(zipOf("JosX/one.moves", "r").replaceAll("JosX", "Jos\x82")),
      },
      "grade one.sok class.zip",
      0,
      /José +1/,
    ],
    [
      "sections of students",
      {
        "one.sok": ONE,
        ...Object.fromEntries(
          ["A/ann", "A/bo", "B/cy", "B/di"].map((who) => [`class/${who}/one.moves`, "r"]),
        ),
      },
      "grade one.sok class",
      2,
      /look like sections/,
    ],
    [
      "a student who writes wasd",
      { "l/a.txt": RIGHT, "l/b.txt": LEFT, "class/ann/a.moves": "dd", "class/ann/b.moves": "aa" },
      "grade l class",
      0,
      /2 of 2 passed/,
    ],
    [
      "a group whose name starts with a dot",
      { "one.sok": ONE, "class/.NET team_7_assignsubmission_file/one.moves": "r" },
      "grade one.sok class",
      0,
      /\.NET team \(7\) +1/,
    ],
    [
      "a name that starts like a month",
      { "one.sok": ONE, "class/mark01/one.moves": "r" },
      "grade one.sok class --format csv",
      0,
      /^mark01,1/m,
    ],
    [
      "a ninth upload to Canvas",
      {
        "l/1.sok": ONE,
        "l/2.sok": TWO,
        "class/ab_101_9001_1-3f2a9c1e-5b7d-4e21-9a0c-7d1e2f3a4b5c.moves": "r",
      },
      "grade l class",
      0,
      /1 of 2 passed/,
    ],
    [
      "a Canvas quiz",
      { "one.sok": ONE, "class/aa_bb101_question_55_9001_one.moves": "r" },
      "grade one.sok class",
      0,
      /aa_bb \(101\) +1/,
    ],
    [
      "two engines in a hand-in",
      { "class/ann/e.sh": "cat", "class/ann/final/e.sh": "cat #", "class/bo/e.sh": "cat" },
      "test-engine --game sokoban --class class --games 0 -- sh e.sh",
      0,
      /not the other version final\/e\.sh/,
    ],
  ]
) {
  Deno.test(`${name}: exit ${code}`, async () => {
    using box = new Sandbox(files);
    const run = await box.dozo(line);
    match(run.out + run.err, said);
    has(run, { code });
  });
}

Deno.test("a mark below each board is no title", () => {
  for (const mark of ["~", "END", "%%"]) {
    const levels = parseLevels(`First\n${ONE}${mark}\nSecond\n${TWO}${mark}\n`);
    equal(levels.map(({ level }) => level.title), ["First", "Second"], mark);
  }
});
