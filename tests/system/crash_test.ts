import { equal, match, ok } from "../support/assert.ts";
import { DOZO, Sandbox } from "../support/cli.ts";
import { SAMPLE } from "../support/levels.ts";
import { until } from "../support/terminal.ts";

const NAMES = Array.from({ length: 150 }, (_, i) => String(i).padStart(3, "0"));
const MESSY = SAMPLE.toLowerCase();
const SLOW = "# mine\nlrllll\n";

for (
  const [line, extension, before, after] of [
    ["fmt .", "txt", MESSY, SAMPLE],
    ["solve . --write --force", "moves", SLOW, "# mine\nExpect: solved, moves<=4\nlLlL\n"],
  ]
) {
  const files = Object.fromEntries(
    NAMES.flatMap((name) => [[`${name}.txt`, MESSY], [`${name}.moves`, SLOW]]),
  );

  Deno.test(`a kill during \`${line}\` leaves each file old or new, and whole`, async () => {
    using box = new Sandbox(files);
    const child = box.spawn([...DOZO, ...line.split(" ")], {
      stdin: "null",
      stdout: "null",
      stderr: "null",
    });
    await until(() => box.read(`000.${extension}`) === after, () => "the first write");
    await box.shell(`kill -KILL ${child.pid}`);
    await child.status;
    for (const name of NAMES) ok([before, after].includes(box.read(`${name}.${extension}`)));
  });

  Deno.test(`\`${line}\` with no room to write loses nothing, and says so`, async () => {
    using box = new Sandbox({ "a.txt": MESSY, "a.moves": SLOW });
    const { out } = await box.shell(`trap '' XFSZ; ulimit -f 0; dozo ${line}`);
    match(out, /error\[unwritable\]: cannot write/);
    equal([box.read(`a.${extension}`), box.list()], [before, ["a.moves", "a.txt"]]);
  });
}

Deno.test("a save that has no room leaves the earlier one whole", async () => {
  using box = new Sandbox();
  await box.dozo("campaign new --seed 1 --save s.json");
  const saved = box.read("s.json");
  const { code, err } = await box.shell(
    "trap '' XFSZ; ulimit -f 1; dozo campaign new --force --save s.json",
  );
  match(err, /cannot write s.json/);
  equal([code, box.read("s.json"), box.list()], [2, saved, ["s.json"]]);
});
