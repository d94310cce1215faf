import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with {
  type: "json",
};
import Ajv from "ajv";
import AjvDraft4 from "ajv-draft-04";
import { join } from "node:path";
import { doesNotMatch, equal, has, match, ok } from "../support/assert.ts";
import { ROOT, Sandbox } from "../support/cli.ts";
import { levelText, SAMPLE } from "../support/levels.ts";
import { elementsOf } from "../support/xml.ts";
import { slowTest } from "../support/slow.ts";

const NASTY = "=a%0A,::b\n]]><c>\x1b[31m##[x].txt";
const FILES = {
  [NASTY]: `Game: \x1b]0;]]><\x07%\ufffe\n${SAMPLE}`,
  "good.txt": `Parr: 4\n${SAMPLE}`,
  "good.moves": "Name: @SUM(A1);=1\nExpect: moves=1\n4l\nBoard:\n#",
  "coins.txt": "Game: coins\nDim 3 1\n@.5",
  "coins.moves": "*d",
  "duel.txt": "Game: connect\nConnect: 2\nDim 2 2\n..\n..",
  "duel.moves": "121",
  "lost.txt": levelText(["#######", "#R.@RR#", "#######"]),
  "lost.moves": "?",
};
const CONTROL = /(?![\r\n])\p{Cc}/u;

Deno.test("real reports meet the JSON Schema, which names each of their fields", async () => {
  using box = new Sandbox(FILES);
  const schema = JSON.parse(Deno.readTextFileSync(join(ROOT, "docs/report.schema.json")));
  const validate = new Ajv({ strictTypes: false }).compile(schema);
  const lines = [
    "validate",
    "replay --trace",
    "solve --best --stats",
    "solve --max-states 1",
    "fmt --check",
    "analyze --stats",
  ];
  box.write(".class/ann/good.moves", "l");
  for (
    const line of [
      ...lines.map((line) => `${line} .`),
      "grade good.txt .class",
      "diff .class .",
      "test-engine --game dozo false",
      "test-engine --game dozo --class .class false",
    ]
  ) {
    const { code, ...report } = await box.json(line);
    ok(validate(report), JSON.stringify(validate.errors));
    equal(report.ok, code === 0);
    const { result, [report.command]: own } = schema.definitions;
    const kinds = own?.anyOf?.map(({ $ref }) => schema.definitions[$ref.split("/").at(-1)]) ??
      [own];
    const named = Object.assign({}, result.properties, ...kinds.map((kind) => kind?.properties));
    equal(report.results.flatMap(Object.keys).filter((field) => !(field in named)), []);
    equal(validate({ ...report, results: [{ file: 1 }] }), false);
  }
});

Deno.test("SARIF meets its schema, with rules and whole regions", async () => {
  using box = new Sandbox(FILES);
  const validate = new AjvDraft4({ strict: false, validateFormats: false, unicodeRegExp: false })
    .compile(sarifSchema);
  for (const command of ["replay", "solve", "validate"]) {
    const sarif = JSON.parse((await box.dozo(`${command} . --format sarif`)).out);
    ok(validate(sarif), JSON.stringify(validate.errors));
    const [{ results, tool }] = sarif.runs;
    for (const { ruleId, ruleIndex } of results) equal(tool.driver.rules[ruleIndex].id, ruleId);
    if (command === "replay") continue;
    const { artifactLocation, region } = results[0].locations[0].physicalLocation;
    equal(decodeURIComponent(artifactLocation.uri), NASTY);
    match(artifactLocation.uri, /^[\w%.]+$/);
    has(region, { startLine: 1, startColumn: 7, endLine: 1 });
  }
});

Deno.test("JUnit is well formed, with a case for each file", async () => {
  using box = new Sandbox(FILES);
  const elements = elementsOf((await box.dozo("validate . --format junit")).out);
  has(elements[1], { tag: "testsuite", tests: "5", failures: "1" });
  has(elements[2], { tag: "testcase", name: "=a%0A,::b\\n]]><c>\\x1b[31m##\\x5bx].txt" });
  has(elements[3], { tag: "failure", type: "bad-header" });
  match(elements.find(({ tag }) => tag === "system-out").text, /misspelt-key/);
});

Deno.test("a GitHub annotation is one line, whatever its file is called", async () => {
  using box = new Sandbox(FILES);
  const lines = (await box.dozo("validate . --format github")).out.trimEnd().split("\n");
  equal(lines.length, 3);
  match(
    lines[0],
    /^::error file==a%250A%2C%3A%3Ab%0A]]><c>\\x1b\[31m##\\x5bx].txt,line=1,endLine=1,col=7,/,
  );
  match(
    lines[1],
    /^::warning file=good.txt,.*title=dozo \(misspelt-key\)::.*%0Ahelp: did you mean/,
  );
});

Deno.test("CSV has a row for every file, and no cell is a formula", async () => {
  using box = new Sandbox({ ...FILES, "-é.moves": "4l" });
  const { out } = await box.shell(
    "dozo replay good.txt good.moves lost.moves ./-é.moves --format csv > t.csv; cat t.csv",
  );
  equal(out.split("\r\n"), [
    "file,game,ok,name,level,status,par,moves,blocked,unplayed,pushes,cleared,remaining,score,maxScore,discs,index,title,rule,reason",
    "'-é.moves,dozo,true,,good.txt,solved,,4,0,0,2,7,0,,,,,,,",
    `good.moves,dozo,false,"'@SUM(A1);'=1",good.txt,solved,,4,0,0,2,7,0,,,,,,expectation-failed,"line 2: expected \`moves=1\`, but moves is 4"`,
    "lost.moves,dozo,false,,good.txt,invalid,,,,,,,,,,,,,bad-move,line 1: `?` is not a move",
    "",
  ]);
  equal(Deno.readFileSync(join(box.path, "t.csv"))[0], 0xef);
});

slowTest("no format lets a control character or a runner's command through", async () => {
  using box = new Sandbox(FILES);
  for (const format of ["text", "json", "github", "sarif", "junit", "csv"]) {
    const { out } = await box.dozo(`solve . --format ${format}`);
    doesNotMatch(out, CONTROL);
    doesNotMatch(out, /##\[|^]]>/m);
  }
});

Deno.test("no cell of a spreadsheet starts as a formula does", async () => {
  using box = new Sandbox(Object.fromEntries([..."=+-@"].map((sign) => [`${sign}1.txt`, SAMPLE])));
  const { out } = await box.dozo("validate . --format csv");
  equal(out.split("\r\n").slice(1, -1).map((row) => row.slice(0, 2)), ["'+", "'-", "'=", "'@"]);
});
