import { join } from "node:path";
import { scriptOfText } from "../../src/engine/moves.ts";
import { Replacement, replaceScript, rewriteText } from "../../src/system/write_file.ts";
import { equal, match, throws } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { SAMPLE, utf16 } from "../support/levels.ts";

for (const [name, length] of [["short", 10], ["long", 5_000_000]]) {
  Deno.test(`the start of a ${name} file can be given last`, () => {
    using box = new Sandbox({ "a.csv": "old" });
    const body = "x".repeat(length);
    {
      using file = new Replacement(join(box.path, "a.csv"));
      file.write(body);
      file.write("end");
      equal(box.read("a.csv"), "old");
      file.finish("start");
    }
    equal([box.read("a.csv") === `start${body}end`, box.list()], [true, ["a.csv"]]);
  });
}

Deno.test("a file that has changed, has gone or would be damaged is not rewritten", () => {
  const damaged = utf16("\ufeffa\ud800b");
  using box = new Sandbox({ "a.moves": "edited meanwhile", "b.txt": damaged });
  const [edited, broken, gone] = ["a.moves", "b.txt", "c.txt"].map((name) => join(box.path, name));
  const other = new Uint8Array([0x72]);
  throws(() => replaceScript({ ...scriptOfText("l"), file: edited }, other), /has changed/);
  throws(() => rewriteText(broken, () => other), /UTF-16 is damaged/);
  throws(() => rewriteText(gone, () => other), /has changed/);
  equal([box.read("a.moves"), box.bytes("b.txt"), box.list().length], [
    "edited meanwhile",
    damaged,
    2,
  ]);
});

Deno.test("a report goes through a named pipe, and a full disk is an error", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE });
  await box.shell(
    "mkfifo p.json; cat p.json > got.json & dozo validate a.txt --output p.json; wait",
  );
  equal(JSON.parse(box.read("got.json")).ok, true);
  const { code, err } = await box.shell("dozo validate a.txt > /dev/full");
  equal(code, 2);
  match(err, /cannot write the output: no space/);
});
