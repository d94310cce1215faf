import { dirname } from "node:path";
import { UserError } from "../../src/core/user_error.ts";
import { task } from "../../src/features/format/command.ts";
import { SETTINGS } from "../../src/system/config.ts";
import { Pack, selectionsOf } from "../../src/system/pack.ts";
import { WorkerPool } from "../../src/system/workers.ts";
import { equal, has, match, rejects } from "../support/assert.ts";
import { ROOT, Sandbox } from "../support/cli.ts";
import { levelText } from "../support/levels.ts";
import { slowTest } from "../support/slow.ts";

const LEVEL = levelText(["########", "#@R..RR#", "########"]);
const rulesOf = ({ results }) =>
  results.map(({ diagnostics }) => diagnostics.map(({ rule }) => rule).join());

Deno.test("the nearest settings count, up to the repository's root, and are not merged", async () => {
  using box = new Sandbox({
    "dozo.config.json": '{"require": ["par"]}',
    "a.txt": LEVEL,
    "b/dozo.config.json": '{"require": ["solution"]}',
    "b/deep/b.txt": LEVEL,
    "c/.git/HEAD": "",
    "c/c.txt": LEVEL,
  });
  equal(rulesOf(await box.json("validate .")), ["no-par", "no-solution", ""]);
  equal(rulesOf(await box.json("validate b.txt", { cwd: `${box.path}/b/deep` })), ["no-solution"]);
  equal(rulesOf(await box.json("validate . --no-config")), ["", "", ""]);
  equal(rulesOf(await box.json("validate a.txt --require solution")), ["no-solution,no-par"]);
});

Deno.test("an option replaces a setting that is no list", async () => {
  using box = new Sandbox({
    "dozo.config.json": '\ufeff{"solvable": true, "maxStates": 1}',
    "a.txt": levelText(["#########", "#@R...RR#", "#########"]),
  });
  equal(
    [(await box.dozo("validate .")).code, (await box.dozo("validate . --time-limit 60")).code],
    [3, 0],
  );
});

Deno.test("a hook that names one level finds its solution anywhere below the settings", async () => {
  using box = new Sandbox({
    "dozo.config.json": '{"require": ["solution"]}',
    "levels/a.txt": LEVEL,
    "best/x.moves": "Level: ../levels/a.txt\nRR",
  });
  has(await box.json("validate a.txt", { cwd: `${box.path}/levels` }), { code: 0 });
});

Deno.test("`notation` and `cells` hold for each command, and a saved solution says its own notation", async () => {
  const down = levelText(["###", "#@#", "#R#", "#.#", "#R#", "#R#", "###"]);
  using box = new Sandbox({
    "dozo.config.json": '{"notation": "wasd", "cells": "ragen"}',
    "a.txt": LEVEL,
    "a.moves": "Expect: solved\ndd",
    "b.txt": down,
    "c.txt": "#####\n#PXO#\n#####\n",
  });
  has(await box.json("solve b.txt --write"), { code: 0 });
  has(await box.json("replay ."), { code: 0 });
  has(await box.json("validate c.txt"), { code: 0 });
  has(await box.json("replay . --notation lurd"), { code: 1 });
});

Deno.test("a hand-in's own settings count for nothing", async () => {
  using box = new Sandbox({
    "p/a.txt": LEVEL,
    "p/class/ann/a.moves": "rr",
    "p/class/ann/x.txt": "",
    "p/class/ann/dozo.config.json": "{",
  });
  has((await box.json("grade p p/class")).results[0], { passed: 1 });
});

for (
  const [text, wanted] of [
    [
      '{\n  "requires": []\n}',
      /json:2:3: `requires` is not a setting\nhelp: did you mean `require`/,
    ],
    ['{"require": ["solutoin"]}', /json:1:2: .*`solutoin`\nhelp: did you mean `solution`/],
    ['{"strict": "true"}', /cannot be the text `true`\nhelp: give true or false/],
    ['{"maxStates": 0}', /give a number above 0/],
    ['{"cells": "x"}', /json:1:2: /],
    ['{"strict": true,\n"strict": false}', /json:2:1: `strict` is set twice/],
    ['{"strict": true,\n}', /json:2:1: the settings are not JSON/],
    ["[]", /not an object/],
  ]
) {
  Deno.test(`bad settings are bad usage: ${JSON.stringify(text)}`, async () => {
    using box = new Sandbox({ "dozo.config.json": text, "a.txt": LEVEL });
    const { code, err } = await box.dozo("validate a.txt");
    equal(code, 2);
    match(err, wanted);
  });
}

Deno.test("bad settings that only a worker meets are bad usage too", async () => {
  using box = new Sandbox({ "dozo.config.json": "{", "a.txt": LEVEL });
  const pool = new WorkerPool(task, { own: { check: true }, pack: new Pack().setup });
  await rejects(
    pool.run(selectionsOf({ file: `${box.path}/a.txt` })).finally(() => pool.close()),
    UserError,
  );
});

Deno.test("a shard fails a duplicate of a level in another shard", async () => {
  using box = new Sandbox({
    "dozo.config.json": '{"require": ["unique"]}',
    "a.txt": LEVEL,
    "b.txt": LEVEL,
  });
  equal([
    rulesOf(await box.json("validate . --shard 1/2")),
    rulesOf(await box.json("validate . --shard 2/2")),
  ], [[""], ["duplicate-level"]]);
});

Deno.test("standard input can stand for a file, and a finding can take one line", async () => {
  using box = new Sandbox({
    "p/dozo.config.json": '{"require": ["solution", "par"]}',
    "p/a.txt": "broken",
    "p/a.moves": "rr",
  });
  const { out } = await box.dozo("validate - --stdin-filename p/a.txt --format concise", {
    input: LEVEL,
  });
  equal(out, "p/a.txt:1:1: error[no-par]: the level has no `Par`\n");
  equal((await box.dozo("fmt - --stdin-filename p/a.txt", { input: `${LEVEL}\n` })).out, LEVEL);
  equal(box.read("p/a.txt"), "broken");
});

Deno.test("the schema has each setting, and each word that one takes", () => {
  const { properties } = JSON.parse(Deno.readTextFileSync(`${ROOT}docs/config.schema.json`));
  equal(Object.keys(properties), Object.keys(SETTINGS));
  for (const name of ["require", "ignore", "notation"]) {
    equal((properties[name].items ?? properties[name]).enum, SETTINGS[name]);
  }
});

slowTest("the replay hook passes over a script that git does not track", async () => {
  using box = new Sandbox({
    "a.txt": LEVEL,
    "a.moves": "Expect: solved\nrr",
    "try [1].moves": "x",
    "new/b.moves": "x",
  });
  const hook = `node ${ROOT}bin/replay_hook.cjs`;
  const env = { PATH: `${dirname(Deno.execPath())}:${Deno.env.get("PATH")}` };
  equal((await box.shell(`git init -q && git add a.* && ${hook}`, { env })).code, 0);
  equal((await box.shell(`git add new && ${hook}`, { env })).code, 1);
});
