import { join } from "node:path";
import { FORMATS } from "../../src/report/formats.ts";
import { SaveFile } from "../../src/system/save_file.ts";
import { doesNotMatch, equal, has, match, ok, throws } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { latin1, levelText, SAMPLE, SAMPLE_ROWS, utf16 } from "../support/levels.ts";
import { slowTest } from "../support/slow.ts";

const DRAFT = SAMPLE_ROWS.join("\n");
const UNTIDY = SAMPLE.replace("Dim 12 5", "dim 12x5");

for (
  const [name, line, output, forced = 0] of [
    ["a draft with no Dim", "validate a.txt", "draft.txt"],
    ["a student's script", "render a.txt", "student.TXT"],
    ["a script through a link", "validate a.txt", "link.json"],
    ["a script in words", "validate a.txt", "words.txt"],
    ["another program's JSON", "validate a.txt", "package.json"],
    ["a table with a title", "validate a.txt", "titled.csv"],
    ["notes", "validate a.txt", "notes.md"],
    ["a table of attempts", "generate --difficulty easy", "tries.jsonl"],
    ["a spreadsheet of attempts", "validate a.txt --format csv", "tries.csv"],
    ["a level of any name", "solve a.txt", "other.lvl"],
    ["a draft with a report added to it", "validate a.txt", "added.txt"],
    ["an input by a hard link", "validate a.txt", "hard.json", 2],
    ["an input through a linked folder", "render here/a.txt", "a.txt", 2],
    ["the draft that a script names", "replay s.moves", "draft.map", 2],
    ["a loop of links", "validate a.txt", "loop", 2],
    ["a pipe that nothing reads", "validate a.txt", "pipe", 2],
    ["a PNG with SVG", "render a.txt", "new.png", 2],
  ]
) {
  Deno.test(`--output does not replace ${name}`, async () => {
    using box = new Sandbox({
      "a.txt": SAMPLE,
      "draft.txt": DRAFT,
      "draft.map": DRAFT,
      "student.TXT": "llll",
      "words.txt": "left left\n",
      "package.json": '{\n  "version": 1\n}\n',
      "titled.csv": "Week 1\nid,level,moves\n1,a.txt,l\n",
      "notes.md": "Checked 1 level: no findings.\n",
      "other.lvl": SAMPLE,
      "tries.jsonl": '{"level":"a.txt","moves":"l"}\n',
      "tries.csv": "student,Level,Answer\na,a.txt,l\n",
      "s.moves": "Level: draft.map\nl",
      "added.txt": `${DRAFT}\nChecked 1 level: no findings.\n`,
    });
    await box.shell(
      "ln -s s.moves link.json;  ln a.txt hard.json; ln -s . here; ln -s loop loop; mkfifo pipe",
    );
    const everything = async () => (await box.shell("find . -type f | sort | xargs cksum")).out;
    const before = await everything();
    const { code, err } = await box.dozo(`${line} --output ${output}`);
    equal([code, await everything()], [2, before], err);
    equal((await box.dozo(`${line} --output ${output} --force`)).code, forced);
  });
}

slowTest(
  "--output replaces an empty file, and its own earlier output of that format",
  async () => {
    using box = new Sandbox({ "a.txt": SAMPLE, "bad.txt": DRAFT, "class/ann/a.moves": "l" });
    const reports = [
      "validate bad.txt",
      "replay a.txt --moves l",
      "solve a.txt",
      "grade a.txt class",
      "fmt a.txt",
    ];
    const groups = [
      ...FORMATS.map((format) => reports.map((line) => `${line} --format ${format}`)),
      ["render a.txt", "render a.txt --moves l"],
      ["export a.txt", "export a.txt"],
    ];
    await Promise.all(groups.map(async (lines, i) => {
      box.write(`r${i}`, "");
      for (const line of lines) equal((await box.dozo(`${line} --output r${i}`)).err, "", line);
    }));
    equal((await box.dozo("validate a.txt --format csv --output r0")).code, 2);
  },
);

Deno.test("an old report outlasts a full disk", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "r.sarif": "old" });
  const { code } = await box.shell(
    "trap '' XFSZ; ulimit -f 1; dozo validate a.txt --output r.sarif --force",
  );
  equal([code, box.read("r.sarif"), box.list()], [2, "old", ["a.txt", "r.sarif"]]);
});

Deno.test("the standard streams work by name", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE });
  equal((await box.json("validate /dev/stdin --output /dev/stdout", { input: SAMPLE })).ok, true);
  has(await box.dozo("replay a.txt /dev/null --output /dev/null"), { code: 0, err: "" });
  match((await box.dozo("render /dev/stdin --output /dev/stdout", { input: SAMPLE })).out, /^<svg/);
  equal(
    (await box.dozo("connect score /dev/stdin --width 4 --height 4", { input: "11" })).out,
    "11 0\n",
  );
});

Deno.test("a pipe beside a level, or at a target's name, is refused and not waited for", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE });
  await box.shell("mkdir out; mkfifo a.moves out/dozo-easy-1-001.txt");
  const lines = [
    "replay a.txt",
    "solve a.txt --write",
    "validate a.txt --solvable",
    "generate --seed 1 --difficulty easy --out out",
  ];
  equal((await Promise.all(lines.map((line) => box.dozo(line)))).map(({ code }) => code), [
    2,
    1,
    0,
    2,
  ]);
});

for (
  const [name, encode] of Object.entries({
    "Windows-1251": (text) => latin1(text.replaceAll("?", "\xca\xee\xec\x98")),
    "Shift JIS, ending in the byte 0xA0": (text) =>
      latin1(text.replaceAll("?", "\x82\xe2\x82\xa0")),
    "UTF-8 with a mark": (text) => new TextEncoder().encode(`\ufeff${text.replaceAll("?", "à")}`),
    "UTF-16BE": (text) => utf16(`\ufeff${text.replaceAll("?", "やあ")}`, false),
  })
) {
  Deno.test(`rewrites keep ${name}, and part a file from its hard links`, async () => {
    const notes = "Title: ?\n?\n; ?\n";
    using box = new Sandbox({
      "a.txt": encode(notes + UNTIDY),
      "a.moves": encode("# ?\nlrllll ; ?\n"),
      "b.moves": encode("Level: a.txt\nExpect: moves=9 # ?\nl"),
    });
    await box.shell("ln a.txt .twin");
    for (
      const line of [
        "fmt a.txt",
        "solve a.txt --write --write-par --force",
        "replay b.moves --update",
      ]
    ) equal((await box.dozo(line)).code, 0);
    equal(
      ["a.txt", ".twin"].map((file) => box.bytes(file)),
      [encode(`${notes}Par: 4\n${SAMPLE}`), encode(notes + UNTIDY)],
    );
    equal(box.bytes("a.moves"), encode("# ?\n; ?\nExpect: solved, moves<=4\nlLlL\n"));
    equal(box.bytes("b.moves"), encode("Level: a.txt\nExpect: moves=1 # ?\nl"));
  });
}

Deno.test("a rewrite that could not be read again is refused", async () => {
  const full = `;${"x".repeat(16 * 2 ** 20 - SAMPLE.length - 2)}\n${SAMPLE}`;
  using box = new Sandbox({ "a.txt": full });
  match((await box.dozo("solve a.txt --write-par")).out, /could not be read again/);
  ok(box.read("a.txt") === full);
});

Deno.test("a campaign holds a large level once, and opens again", async () => {
  const rows = Array.from(
    { length: 200 },
    (_, y) => y === 1 ? `#@R.RR${"#".repeat(194)}` : "#".repeat(200),
  );
  using box = new Sandbox({ "p/a.txt": levelText(rows) });
  await box.dozo("campaign new --seed 1 --levels p --save s.json");
  ok(box.read("s.json").length < 60_000);
  equal((await box.json("campaign submit --moves r --save s.json")).outcome, "won");
  equal((await box.json("campaign show --save s.json")).nodes[0].moves, 1);
});

slowTest("a save that could not be opened again is not written", () => {
  using box = new Sandbox();
  const file = new SaveFile(join(box.path, "s.json"), {
    kind: "huge",
    write: (text) => ({ text }),
    read: () => "",
  });
  throws(() => file.write("x".repeat(257 * 2 ** 20)), /could not be opened again/);
  equal(box.list(), []);
});

for (const name of ["my #1.lvl", "a ;b", " c.d #e", 'q"uo\\te.map']) {
  Deno.test(`the script that solve writes for \`${name}\` finds its level`, async () => {
    using box = new Sandbox({ [name]: SAMPLE });
    await box.dozo(["solve", name, "--write"]);
    has((await box.json("replay . --expect solved")).results[0], { ok: true, level: name });
  });
}

Deno.test("CI formats give paths from the repository's root", async () => {
  using box = new Sandbox({ ".git/HEAD": "", "game/levels/a.txt": DRAFT, "top.txt": DRAFT });
  const cwd = join(box.path, "game");
  match(
    (await box.dozo("validate levels ../top.txt --format github", { cwd })).out,
    /file=top\.txt,[^]*file=game\/levels\/a\.txt,/,
  );
  match(
    (await box.dozo(`validate ${cwd} --format sarif`, { cwd })).out,
    /"uri": "game\/levels\/a\.txt"/,
  );
  doesNotMatch((await box.dozo("validate levels", { cwd })).out, /game\//);
});

Deno.test("SARIF holds what code scanning takes, errors first, and says so", async () => {
  using box = new Sandbox({
    "a.sok": `${"########\n#@$.#$.#\n########\n\n".repeat(25_000)}#####\n#@$.\n#####`,
  });
  const { out, err } = await box.dozo("validate a.sok --format sarif");
  const { results } = JSON.parse(out).runs[0];
  equal([results.length, results[0].ruleId], [25_000, "open-board"]);
  match(err, /only 25,000 findings/);
});

Deno.test("--output does not replace the file that standard input comes from", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "mine": "llll" });
  equal([
    (await box.shell("dozo replay a.txt - --output mine --force < mine")).code,
    box.read("mine"),
  ], [2, "llll"]);
});
