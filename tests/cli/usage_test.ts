import { Arguments } from "../../src/cli/arguments.ts";
import { COMMON_OPTIONS } from "../../src/cli/options.ts";
import { CATALOGUE } from "../../src/commands.ts";
import { equal, has, match } from "../support/assert.ts";
import { ROOT, Sandbox } from "../support/cli.ts";
import { golden } from "../support/golden.ts";
import { SAMPLE } from "../support/levels.ts";
import { slowTest } from "../support/slow.ts";

const BAD_USAGE = [
  "validat a.txt",
  "validate a.txt --strcit",
  "convert a.txt --out b",
  "validate a.txt -json",
  "validate a.txt --ignore seald-box",
  "validate a.txt --format jsno",
  "validate a.txt --format text --json",
  "validate a.txt --output --json",
  "validate a.txt --strict=no",
  "validate a.txt --jobs 0",
  "validate a.txt --shard 3/2",
  "validate a.txt --output a.txt",
  "validate a.txt --output other",
  "validate - --output a.txt",
  "replay a.txt --moves l --expect solvd",
  "solve a.txt --write --output a.moves",
  "solve a.txt --=pushes",
  "validate",
  "validate b.txt",
  "validate other",
  "replay a.txt",
  "replay a.txt --moves l --expect moves<3",
  "replay other --moves l",
  "validate a.txt --require ,",
  "validate a.txt --stdin-filename b.txt",
  "validate a.txt --output=",
  "validate a.txt#2",
  "validate a.txt --cells &=@,&=$",
  "validate a.txt --cells @=&",
  "solve a.txt --time-limit 0",
  "solve a.txt --write-par --optimal pushes",
  "solve - --write",
  "replay a.txt --moves l --expect ,",
  "replay a.txt - --update",
  "replay - -",
  "replay a.txt --play",
  "replay t.jsonl a.txt",
  "replay t.jsonl --update",
  "replay t.jsonl --levels nowhere",
  "replay t.jsonl --field board",
  "replay t.jsonl --field board=a --field board=b",
  "replay empty.jsonl",
  "replay twice.csv",
  "replay binary.jsonl",
  "fmt - a.txt",
  "diff a.txt other",
  "convert a.txt",
  "convert a.txt --output b.txt --max-states 9",
  "generate --seed a/b",
  "generate --shard 1/2",
  "generate --count 2",
  "generate --output b.txt",
  "generate --out a.txt",
  "generate --par 9-3",
  "generate --game connect --par 3",
  "render",
  "render a.txt --solution",
  "render a.txt --moves l --analyze",
  "explain dozo coins",
  "play a.txt --record a.txt",
  "play other --record b.moves",
  "play --save gone.json",
  "suggest a.txt 1 x",
  "suggest a.txt 1 1",
  "connect scor",
  "connect match hard god",
  "connect score --connect 9",
  "connect score other",
  "connect --width 9 --connect 4 --difficulty perfect",
  "campaign show --save gone.json",
  "grade a.txt nowhere",
  "grade a.txt t.jsonl",
  "grade a.txt class --roster t.jsonl",
  "test-engine --game dozo",
  "test-engine --game dozo --suggest -- true",
  "test-engine --game dozo --width 4 --height 4 -- true",
  "test-engine --game dozo --write-cases a.txt",
  "test-engine --game dozo --class class --with gone.py -- true",
];

Deno.test("bad usage exits with 2, changes nothing, and has its wording", async () => {
  using box = new Sandbox({
    "a.txt": SAMPLE,
    "other/notes.md": "",
    "class/ann/a.moves": "l",
    "t.jsonl": '{"level": "a.txt", "moves": "l"}\n',
    "empty.jsonl": "\n",
    "binary.jsonl": "PK\x03\x04\0\0",
    "twice.csv": "level,moves,moves\na.txt,l,r\n",
  });
  const before = box.list();
  const said = [];
  for (const line of ["", ...BAD_USAGE]) {
    const { code, out, err } = await box.dozo(line, { input: SAMPLE });
    equal([code, out, box.read("a.txt"), box.list()], [2, "", SAMPLE, before], line);
    said.push(`$ dozo ${line}\n${err.replaceAll(box.path, "FOLDER")}\n`);
  }
  golden(import.meta.url, "usage", said.join(""));
});

Deno.test("`--version` gives the package's version, and `help COMMAND` a command's help", async () => {
  using box = new Sandbox();
  const { version } = JSON.parse(Deno.readTextFileSync(`${ROOT}package.json`));
  has(await box.dozo("--version"), { code: 0, out: `dozo ${version}\n` });
  equal(await box.dozo("help connect score"), await box.dozo("connect score --help"));
});

slowTest("every command has help with examples", async () => {
  using box = new Sandbox();
  for (const { name } of CATALOGUE) {
    const { code, out } = await box.dozo(`${name} --help`);
    equal(code, 0);
    match(out, new RegExp(`Usage:\n  dozo ${name}[^]*Examples:\n  # .*\n  dozo `));
  }
});

Deno.test("the words after `--` are left as they were typed", () => {
  const args = new Arguments("", ["--color", "--", "engine", "--color"], COMMON_OPTIONS);
  equal([args.text("color"), args.positionals], ["always", ["engine", "--color"]]);
});
