import { join } from "node:path";
import { doesNotMatch, equal, has, match, ok } from "../../support/assert.ts";
import { ROOT, Sandbox } from "../../support/cli.ts";
import { golden } from "../../support/golden.ts";
import { levelText, lint, SAMPLE } from "../../support/levels.ts";

const BROKEN = SAMPLE.replace("@", ".");
const files = ({ results }) => results.map(({ file }) => file);

Deno.test("the wording and the layout of a report on broken levels", async () => {
  using box = new Sandbox();
  const cwd = join(ROOT, "tests/fixtures");
  const { code, out } = await box.dozo("validate broken", { cwd });
  equal(code, 1);
  golden(import.meta.url, "broken", out);
});

Deno.test("a folder is searched in path order, past hidden files, loops and broken links", async () => {
  using box = new Sandbox({
    "p/b.txt": BROKEN,
    "p/Z.TXT": SAMPLE,
    "p/a/deep/c.txt": SAMPLE,
    "p/.hidden/d.txt": BROKEN,
    "p/e.lvl": SAMPLE,
  });
  Deno.symlinkSync("..", join(box.path, "p/a/loop"));
  Deno.symlinkSync("nowhere", join(box.path, "p/gone.txt"));
  const report = await box.json("validate p p/b.txt");
  equal(files(report), ["p/Z.TXT", "p/a/deep/c.txt", "p/b.txt", "p/gone.txt"]);
  has(report, { code: 1, ok: false, summary: { files: 4, errors: 2, warnings: 0, skipped: 1 } });
  equal(files(await box.json("validate p --include *.lvl --exclude *.txt")), [
    "p/Z.TXT",
    "p/e.lvl",
  ]);
  equal(files(await box.json("validate ./p/e.lvl")), ["p/e.lvl"]);
});

Deno.test(".dozoignore counts in the folders above and below", async () => {
  using box = new Sandbox({
    ".dozoignore": "# drafts\r\np/old/\r\nwip*\r\n!q/\r\n",
    "p/q/.dozoignore": "!wip2.txt",
    ...Object.fromEntries(["a", "old/b", "q/wip1", "q/wip2"].map((n) => [`p/${n}.txt`, SAMPLE])),
  });
  equal(files(await box.json("validate p")), ["p/a.txt", "p/q/wip2.txt"]);
});

Deno.test("threads change no byte, and shards make up the whole", async () => {
  const names = Array.from({ length: 23 }, (_, i) => `${i}.txt`);
  using box = new Sandbox(Object.fromEntries(names.map((n, i) => [n, i % 5 ? SAMPLE : BROKEN])));
  equal(await box.dozo("validate . --jobs 3"), await box.dozo("validate . --jobs 1"));
  const shards = await Promise.all([1, 2, 3].map((i) => box.json(`validate . --shard ${i}/3`)));
  equal(shards.flatMap(files).sort(), names.sort());
  has(await box.json("validate . --shard 30/30"), { code: 0, results: [] });
});

Deno.test("warnings fail only with --strict, and can be ignored", async () => {
  using box = new Sandbox();
  const code = async (line) => (await box.dozo(line, { input: `Parr: 4\n${SAMPLE}` })).code;
  equal(await code("validate -"), 0);
  equal(await code("validate - --strict"), 1);
  equal(await code("validate - --strict --ignore no-boxes,misspelt-key"), 0);
});

Deno.test("--output takes the report, and the text still goes to the terminal", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "out/r.json": "x".repeat(999) });
  match((await box.dozo("validate a.txt --output out/r.json --force")).out, /^Checked 1 level/);
  equal(JSON.parse(box.read("out/r.json")).ok, true);
});

Deno.test("colour follows --color, NO_COLOR and FORCE_COLOR", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE });
  const coloured = async (line, env = {}) =>
    (await box.dozo(`validate ${line} a.txt`, { env })).out.includes("\x1b[");
  equal(await coloured(""), false);
  equal(await coloured("", { FORCE_COLOR: "1" }), true);
  equal(await coloured("--color", { NO_COLOR: "1" }), true);
  equal(await coloured("--color never", { FORCE_COLOR: "1" }), false);
});

Deno.test("a reader that leaves early ends the run quietly", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE });
  const { out, err } = await box.shell("dozo replay a.txt --moves '9999(lr)' --trace | head -1");
  equal([out, err], ["Step 1 of <moves>: l\n", ""]);
});

Deno.test("a task has the permissions it needs, and starts from the caller's folder", async () => {
  using box = new Sandbox();
  const task = (cwd, INIT_CWD, ...words) =>
    box.exec([Deno.execPath(), "task", ...words], { cwd: join(ROOT, cwd), env: { INIT_CWD } });
  const below = await task("tests/fixtures", join(ROOT, "tests/fixtures"), "validate", "broken");
  match(below.out, /--> broken\//);
  box.write("levels/a.txt", SAMPLE.replace("@", "."));
  const outside = await task(".", box.path, "validate", "levels", "--output", "r.json");
  equal([outside.code, JSON.parse(box.read("r.json")).results.length], [1, 1]);
  doesNotMatch(below.err + outside.err, /permission|NotCapable/i);
});

const NEAR = levelText(["#########", "#@.R..RR#", "#########"]);
const rulesOf = ({ results }) => results.map((one) => one.diagnostics.map(({ rule }) => rule));

Deno.test("--require demands solutions, pars and no duplicates, of levels for one player", async () => {
  using box = new Sandbox({
    "2.txt": `Par: 3\n${NEAR}`,
    "2.moves": "rrr",
    "10.txt": levelText(["#########", "#RR..R.@#", "#########"]),
    "10.moves": "l",
    "c.txt": levelText(["....", "....", "....", "...."], "Game: connect\n"),
    "d.sok": "#####\n#@$.#\n#####\nPar: 1\n\nSolution\nR\n",
    "sealed.txt": "Par: 3\nIgnore: sealed-box\n" +
      levelText(["#".repeat(11), "#@.R..RR#R#", "#".repeat(11)]),
  });
  const report = await box.json("validate . --require solution,par --require unique");
  equal([report.code, rulesOf(report)], [1, [
    ["no-solution", "no-par", "duplicate-level"],
    [],
    [],
    [],
    ["no-solution"],
  ]]);
  equal((await box.dozo("validate . --require unique --ignore duplicate-level")).code, 0);
  equal((await box.dozo("validate . --require pars")).code, 2);
  const shards = await Promise.all(
    [1, 2].map((n) => box.json(`validate . --require unique --shard ${n}/2`)),
  );
  ok(shards.some(({ code }) => code === 1));
});

for (
  const [name, par, script, code] of [
    ["an undecided level", "", "l", 3],
    ["a par that no known solution meets", "Par: 2\n", "rrr", 3],
    ["a par that is met but not proved", "Par: 3\n", "rrr", 0],
  ]
) {
  Deno.test(`--solvable exits ${code} for ${name}, and JUnit agrees`, async () => {
    using box = new Sandbox({ "a.txt": par + NEAR, "a.moves": script });
    const run = await box.dozo("validate a.txt --solvable --max-states 1 --format junit");
    equal([run.code, run.out.includes("<failure")], [code, code !== 0]);
    match(run.out, /undecided/);
  });
}

Deno.test("a level with no extension is checked, and one with another is named", async () => {
  const broken = "#####\n# $.#\n#####\n";
  using box = new Sandbox({
    "screen.1": broken,
    "a.lvl": NEAR,
    "README.md": broken,
    LICENSE: "MIT",
  });
  const { code, out, err } = await box.dozo("validate .");
  equal(code, 1);
  match(out, /screen\.1:1:1[^]*Checked 1 level/);
  match(err, /^Passed over a\.lvl, which/);
});

for (
  const [rows, said] of [
    ["#######\n#     #\n# @R  #\n#  RR #\n#######", /spaces for its empty cells/],
    ["Dim 6 5\n  ####\n###  #\n# @R #\n# RR #\n######", /spaces for its empty cells/],
    ["######\n#_P_X#\n#_O__#\n######", /other symbols: `_`, `P`/],
    ["#####\n#&B.#\n#####", /other symbols: `&`/],
  ]
) {
  Deno.test(`${JSON.stringify(rows)} gets one finding, of its cause`, () => {
    const { findings } = lint(rows);
    equal(findings.length, 1);
    match(findings[0].message, said);
  });
}

Deno.test("--require par fails a par that the level's own script beats", async () => {
  using box = new Sandbox({ "a.txt": `Par: 4\n${NEAR}`, "a.moves": "rrr" });
  const report = await box.json("validate a.txt --require par");
  equal([report.code, rulesOf(report)], [1, [["wrong-par"]]]);
});

Deno.test("`strict` in the settings fails a warning", async () => {
  using box = new Sandbox({
    "a.txt": levelText(["####", "#@.#", "####"]),
    "dozo.config.json": '{"strict": true}',
  });
  equal([
    (await box.dozo("validate a.txt")).code,
    (await box.dozo("validate a.txt --no-config")).code,
  ], [1, 0]);
});
