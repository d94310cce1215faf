import { Arguments } from "../../src/cli/arguments.ts";
import { COMMON_OPTIONS } from "../../src/cli/options.ts";
import { CATALOGUE } from "../../src/commands.ts";
import { equal, match } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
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
];

Deno.test("bad usage exits with 2, changes nothing, and has its wording", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "other/notes.md": "" });
  const said = await Promise.all(["", ...BAD_USAGE].map(async (line) => {
    const { code, out, err } = await box.dozo(line, { input: SAMPLE });
    equal([code, out, box.read("a.txt")], [2, "", SAMPLE], line);
    return `$ dozo ${line}\n${err.replaceAll(box.path, "FOLDER")}\n`;
  }));
  golden(import.meta.url, "usage", said.join(""));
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
