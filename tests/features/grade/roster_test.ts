import { equal, match, ok } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { latin1, levelText, SAMPLE, utf16 } from "../../support/levels.ts";

const LEVELS = {
  "set/one.txt": SAMPLE,
  "set/two.txt": SAMPLE,
  "set/README.txt": "Solve these by Friday.\n",
};
const RIGHT = "llll";
const moodle = (id, files) =>
  Object.fromEntries(
    Object.entries(files).map((
      [name, text],
    ) => [`class/S${id}_${id}_assignsubmission_file/${name}`, text]),
  );
const HEADINGS = "Identifier,Full name,Status,Grade,Maximum grade,Feedback comments";
const worksheet = (...ids) =>
  [HEADINGS, ...ids.map((id) => `Participant ${id},S${id},,,10.00,`), ""].join("\n");
const GRADE = "grade set class --roster sheet.csv --output up.csv";
const marksIn = (text) => text.trim().split("\n").slice(1).map((row) => row.split(",")[3]);

Deno.test("a worksheet gets marks and reasons, and no 0 for form", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": RIGHT, "two.moves": RIGHT }),
    ...moodle(2, { "one.moves": RIGHT, "two.moves": "r l" }),
    ...moodle(3, { "one.moves": RIGHT, "two.docx": "" }),
    ...moodle(4, { "one.moves": "l?" }),
    ...moodle(5, { "one.moves": "Mine: llll", "two.moves": RIGHT }),
    ...moodle(6, { "one.moves": RIGHT }),
    "sheet.csv": worksheet(1, 2, 3, 4, 5, 6, 7).replace("S6,", "S6,Submitted - 2 days late"),
  });
  const { code, out } = await box.dozo(`${GRADE} --points one=2`);
  equal([code, marksIn(box.read("up.csv"))], [0, ["10.00", "6.67", "", "", "", "6.67", ""]]);
  match(
    box.read("up.csv"),
    /S2,.*two: .*is blocked.*after 1 move, with 7 boxes left.*<br> {4}\.\.#{8}/,
  );
  match(
    out,
    /Late: S6 \(6\)\.\nWrote 3 marks[^]*handed in: S7\.\nLook at.*\n {2}S3 .*two.docx\n {2}S4 .*\n {2}S5 .*\nGraded.*README/,
  );
});

Deno.test("a mark given by hand outlasts a second run, until --force", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": RIGHT }),
    ...moodle(2, { "one.moves": "?" }),
    "sheet.csv": worksheet(1, 2),
  });
  await box.dozo(GRADE);
  const edited = box.read("up.csv").replace("5.00", "6").replace("S2,,,10.00,", "S2,,3,10.00,Seen");
  box.write("up.csv", edited);
  match(
    (await box.dozo(GRADE)).out,
    /S1 \(1\) keeps 6, where dozo gives 5.00; S2 \(2\) keeps 3, where dozo gives none/,
  );
  equal(box.read("up.csv"), edited);
  for (
    const noted of [
      edited.replace("Status", "Notes").replace("S1,", "S1,seen"),
      `${edited}Participant 9,S9,,4,10.00,\n`,
    ]
  ) {
    box.write("up.csv", noted);
    equal([(await box.dozo(GRADE)).code, box.read("up.csv")], [2, noted]);
  }
  box.write("up.csv", edited);
  match((await box.dozo(`${GRADE} --force`)).out, /S1 \(1\) now has 5.00, and had 6/);
  equal([marksIn(box.read("up.csv")), box.read("sheet.csv")], [["5.00", "3"], worksheet(1, 2)]);
});

const CANVAS = { "class/ab_LATE_101_9001_one.moves": RIGHT };
const BLACKBOARD = { "class/Week 1_R01_attempt_2026-10-01-12-00-00_one.moves": RIGHT };
const bytes = (text) => new TextEncoder().encode(text);

for (
  const [name, files, encode, before, mark] of [
    [
      "Canvas's, with a mark and a row for posting",
      CANVAS,
      bytes,
      '\ufeffStudent,ID,W (71)\n,,Manual Posting\n    Points Possible,,"1,000.00"\n"A, B",101,§\n',
      "500.00",
    ],
    [
      "Canvas's, from a spreadsheet in Europe",
      CANVAS,
      latin1,
      "sep=;\r\nStudent;ID;W (71);x\r\nPoints Possible;;5,00;\r\nÉ;101;§;007",
      "2,50",
    ],
    [
      "Canvas's, with decimal commas between commas",
      CANVAS,
      bytes,
      'Student,ID,W (71)\rPoints Possible,,"5,00"\rA,101,§\r',
      '"2,50"',
    ],
    [
      "Blackboard's, in UTF-16",
      BLACKBOARD,
      utf16,
      '\ufeff"Last Name"\t"Username"\t"Total [Total Pts: up to 9 Score] |1"\t"Week 1 [Total Pts: 4 Score] |2"\n"É ""x"""\t"r01"\t""\t§\n',
      '"2.00"',
    ],
  ]
) {
  Deno.test(`a sheet changes in one cell alone: ${name}`, async () => {
    const empty = files === BLACKBOARD ? '"Needs Grading"' : "";
    using box = new Sandbox({
      ...LEVELS,
      ...files,
      "sheet.csv": encode(before.replace("§", empty)),
    });
    equal((await box.dozo(GRADE)).code, 0);
    equal(box.bytes("up.csv"), encode(before.replace("§", mark)));
  });
}

Deno.test("a student's text stays text in a comment", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": RIGHT, "two.moves": RIGHT, '<b>;=1+1,"é".pdf': "" }),
    "sheet.csv": worksheet(1),
  });
  await box.dozo(GRADE);
  const [, comment] = /"<pre>(.*)<\/pre>"/.exec(box.read("up.csv"));
  ok(comment.includes(".pdf") && !/[<>"=+é]/.test(comment.replaceAll("<br>", "")), comment);
});

Deno.test("one platform's number is no row of another's", async () => {
  using box = new Sandbox({ ...LEVELS, ...CANVAS, "sheet.csv": worksheet(101) });
  const { code, roster, results } = await box.json(GRADE);
  equal([code, roster.unmatched, results[0].late, marksIn(box.read("up.csv"))], [
    1,
    ["ab (101)"],
    true,
    [""],
  ]);
});

for (
  const [options, sheet, message] of [
    ["", "name,mark\nann,\n", /no platform's sheet[^]*`Identifier`.*`ID`.*`Username`/],
    ["", "Student,ID,A (1),B (2)\nPoints Possible,,1,1\n", /2 columns[^]*`A \(1\)` or `B \(2\)`/],
    ["--column C", "Student,ID,A (1)\nPoints Possible,,1\n", /no column named `C`/],
    ["", worksheet(1).replace("10.00", "Pass or fail"), /no full marks for S1/],
    ["", `${worksheet(1)}"open`, /quote that is not closed/],
    ["--points three=1", worksheet(1), /`three`, which is not marked/],
    ["--points one=0,two=0", worksheet(1), /nothing to mark/],
    ["--points one=1,ONE=2", worksheet(1), /twice/],
    ["--shard 1/2", worksheet(1), /do not go together/],
    ["--points one=-1", worksheet(1), /cannot have/],
  ]
) {
  Deno.test(`nothing is written where ${message.source.slice(0, 30)}`, async () => {
    using box = new Sandbox({
      ...LEVELS,
      ...moodle(1, { "one.moves": RIGHT }),
      "sheet.csv": sheet,
    });
    const { code, err } = await box.dozo(`${GRADE} ${options}`);
    match(err, message);
    equal([code, box.list()], [2, ["class", "set", "sheet.csv"]]);
  });
}

Deno.test("--output is never the roster, nor a file that is no copy of it", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": RIGHT }),
    "sheet.csv": worksheet(1),
    "up.csv": "mine",
  });
  const codes = [
    await box.dozo(GRADE),
    await box.dozo(`${GRADE.replace("up.csv", "sheet.csv")} --force`),
  ].map(({ code }) => code);
  equal([codes, box.read("up.csv"), box.read("sheet.csv")], [[2, 2], "mine", worksheet(1)]);
});

Deno.test("a class of engines has points and a roster too, and a crash is told by its exception", async () => {
  const trace = `Exception in thread "main" java.lang.StackOverflowError\n${
    "\tat World.move(World.java:7)\n".repeat(200)
  }`;
  using box = new Sandbox({
    ...moodle(1, { e: "cat" }),
    ...moodle(2, { e: `cat >&2 <<E\n${trace}E\nexit 1` }),
    "sheet.csv": worksheet(1, 2),
  });
  const { results: [echo, crash] } = await box.json(
    "test-engine --game sokoban --games 0 --class class --roster sheet.csv --output up.csv --points 1=0,2=3 sh e",
  );
  equal([echo.maxPoints, echo.rules.length, crash.review], [echo.total + 2, echo.total, true]);
  match(crash.reason, /\(Exception in thread "main" java.lang.StackOverflowError\)/);
  equal(marksIn(box.read("up.csv")), [(10 * echo.points / echo.maxPoints).toFixed(2), ""]);
});

const FULL_MARKS = "Identifier,Full name,Grade,Maximum grade";

for (
  const [name, sheet, options, mark] of [
    ["three decimals are no thousands", "Participant 1,S1,§,10.000", "", "5.00"],
    ["a comma before three decimals", 'Participant 1,S1,§,"10,000"', "", '"5,00"'],
    ["a half rounds up", "Participant 1,S1,§,1.00", " --points one=23,two=17", "0.58"],
  ]
) {
  Deno.test(`Moodle's full marks: ${name}`, async () => {
    const text = `${FULL_MARKS}\n${sheet}\n`;
    using box = new Sandbox({
      ...LEVELS,
      ...moodle(1, { "one.moves": RIGHT }),
      "sheet.csv": text.replace("§", ""),
    });
    await box.dozo(GRADE + options);
    equal(box.read("up.csv"), text.replace("§", mark));
  });
}

Deno.test("a Moodle group's mark goes to its members, and not to a student with its number", async () => {
  const teams = ["Bo's_team", "Bo's_team", "Blues", "Greens"];
  using box = new Sandbox({
    ...LEVELS,
    "class/Bos team_3_assignsubmission_file/one.moves": RIGHT,
    "class/Greens-S4_4_assignsubmission_file/one.moves": RIGHT,
    "class/Team 3_assignsubmission_file/one.moves": RIGHT,
    "sheet.csv": [
      "Identifier,Full name,Group,Grade,Maximum grade",
      ...teams.map((team, i) => `Participant ${i + 1},S${i + 1},${team},,10.00`),
    ].join("\n"),
  });
  const { roster } = await box.json(GRADE);
  equal(marksIn(box.read("up.csv")), ["5.00", "5.00", "", "5.00"]);
  equal([roster.absent, roster.unmatched], [["S3"], ["Team 3"]]);
});

Deno.test("marks by hand are taken from a copy that was saved with another separator", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": "?" }),
    "sheet.csv": worksheet(1, 2),
    "up.csv": `${HEADINGS.replaceAll(",", ";")}
Participant 1;S1;;3,5;10,00;Good, but late
Participant 2;S2;;7;10,00;
`,
  });
  const { roster } = await box.json(GRADE);
  equal(box.read("up.csv").split("\n").slice(1, 3), [
    'Participant 1,S1,,"3,5",10.00,"Good, but late"',
    "Participant 2,S2,,7,10.00,",
  ]);
  equal(roster.absent, []);
});

Deno.test("a comment in a newer roster outlasts dozo's own of an earlier run", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": RIGHT }),
    "sheet.csv": worksheet(1),
  });
  await box.dozo(GRADE);
  box.write("sheet.csv", worksheet(1).replace("10.00,", "10.00,See me"));
  await box.dozo(GRADE);
  match(box.read("up.csv"), /S1,,5.00,10.00,See me\n/);
});

Deno.test("another assignment's worksheet is no copy of the roster", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": RIGHT }),
    "sheet.csv": worksheet(1),
    "up.csv": worksheet(2),
  });
  equal([(await box.dozo(GRADE)).code, box.read("up.csv")], [2, worksheet(2)]);
});

Deno.test("two versions of one name are told apart by their zips, and points keep their decimals", async () => {
  using box = new Sandbox({ ...LEVELS, "a/one.moves": "l", "b/one.moves": "ll" });
  await box.shell(
    "mkdir -p class/ann; for v in a b; do (cd $v; python3 -m zipfile -c ../class/ann/$v.zip one.moves); done",
  );
  match(
    (await box.dozo("grade set class --points one=0.3333 --feedback told")).out,
    /a.zip\/one.moves and b.zip\/one.moves/,
  );
  match(box.read("told/ann.txt"), /of 1\.3333 points/);
});

Deno.test("a column's whole name counts, an ID may have a decimal point, and a student may be called Late", async () => {
  using box = new Sandbox({
    ...LEVELS,
    "class/late_101_9001_one.moves": RIGHT,
    "sheet.csv": "Student,ID,W10 (2),W1 (1)\nPoints Possible,,8,2\nA,101.0,,\n",
  });
  const { results } = await box.json(`${GRADE} --column w1`);
  equal([results[0].late, box.read("up.csv").split("\n")[2]], [false, "A,101.0,,1.00"]);
});

Deno.test("a teacher's comment stays beside a new mark", async () => {
  const sheet = worksheet(1).replace("10.00,", "10.00,See me");
  using box = new Sandbox({ ...LEVELS, ...moodle(1, { "one.moves": RIGHT }), "sheet.csv": sheet });
  await box.dozo(GRADE);
  equal(box.read("up.csv"), sheet.replace(",,,", ",,5.00,"));
});

Deno.test("a hand-in with no file, and a second download that was not played, need review", async () => {
  using box = new Sandbox({
    ...LEVELS,
    "class/Week 1_r01_attempt_2026-10-01-12-00-00.txt": "Name: A (r01)\nSubmission Field: llll",
    "class/Week 1_r02_attempt_2026-10-01-12-00-00_one.moves": "l",
    "class/Week 1_r02_attempt_2026-10-01-12-00-00_one (1).moves": RIGHT,
  });
  equal((await box.json("grade set class --points two=0")).results.map(({ review }) => review), [
    true,
    true,
  ]);
});

Deno.test("feedback on Coins says what was left", async () => {
  using box = new Sandbox({
    "a.txt": levelText(["@27"], "Game: coins\n"),
    "class/ann/a.moves": "d",
  });
  await box.dozo("grade a.txt class --feedback told");
  match(box.read("told/ann.txt"), /with coins worth 7 left/);
});

Deno.test("an engine that hangs has failed in play, and needs no review", async () => {
  using box = new Sandbox(moodle(1, { e: "sleep 60" }));
  const { results: [{ status, review }] } = await box.json(
    "test-engine --game dozo --time-limit 0.2 --class class sh e",
  );
  equal([status, review], ["hang", false]);
});

Deno.test("a mark that contradicts the roster's is refused, and one that agrees is not", async () => {
  const marked = (mark) => worksheet(1).replace(",,,", `,,${mark},`);
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": "?" }),
    "sheet.csv": marked("3.00"),
    "up.csv": marked("6.5"),
  });
  match((await box.dozo(GRADE)).err, /holds the mark 6.5 for S1, who has 3.00 in the roster/);
  equal(box.read("up.csv"), marked("6.5"));
  box.write("up.csv", marked("3").replace("10.00,", "10.00,Seen"));
  await box.dozo(GRADE);
  match(box.read("up.csv"), /S1,,3.00,10.00,Seen\n/);
  box.write("sheet.csv", marked("3").replace("10.00,", "10.00,See me"));
  match((await box.dozo(GRADE)).err, /holds a comment for S1, who has another in the roster/);
});

Deno.test("--force keeps a person's comment, and a mark where dozo has none", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": RIGHT }),
    ...moodle(2, { "one.moves": "?" }),
    "sheet.csv": worksheet(1, 2),
    "up.csv": `${HEADINGS},Notes
Participant 1,S1,,9,10.00,Great job,
Participant 2,S2,,6.5,10.00,,asked for time
`,
  });
  match((await box.dozo(GRADE)).err, /holds `asked for time` in the row of S2/);
  await box.dozo(`${GRADE} --force`);
  equal(box.read("up.csv").split("\n").slice(1, 3), [
    "Participant 1,S1,,5.00,10.00,Great job",
    "Participant 2,S2,,6.5,10.00,",
  ]);
});

Deno.test("two hand-ins that fit one row are refused, until one is left out", async () => {
  using box = new Sandbox({
    ...LEVELS,
    ...moodle(1, { "one.moves": RIGHT }),
    "class/Old name_1_assignsubmission_file/one.moves": "r",
    "sheet.csv": worksheet(1),
  });
  const { code, err } = await box.dozo(GRADE);
  match(`${code} ${err}`, /^2 .*Old name.*S1_1.* both fit the row of S1/);
  await box.dozo(`${GRADE} --exclude Old*`);
  equal(marksIn(box.read("up.csv")), ["5.00"]);
});
