import { dirname, join } from "node:path";
import { Arguments } from "../src/cli/arguments.ts";
import { CATALOGUE } from "../src/commands.ts";
import { equal, ok } from "./support/assert.ts";
import { ROOT, Sandbox } from "./support/cli.ts";
import { PAGES, withRealOutput } from "./support/docs.ts";
import { slowTest } from "./support/slow.ts";

const NAMES = CATALOGUE.map(({ name }) => name);
const read = (path) => Deno.readTextFileSync(join(ROOT, path));

/** Throws unless the line names a command and only options that it has. */
async function checkUsage(line: string) {
  const words = line.split(/ [|>#]/)[0].split(/\s+/);
  const name = [words.slice(0, 2).join(" "), words[0]].find((name) => NAMES.includes(name));
  ok(name, line);
  new Arguments(
    name,
    words.slice(name.split(" ").length),
    (await CATALOGUE[NAMES.indexOf(name)].load()).options,
  );
}

for (const path of PAGES) {
  slowTest(`${path} shows what its commands print, and its links lead somewhere`, async () => {
    const page = read(path);
    equal(await withRealOutput(page), page);
    for (const [, target] of page.matchAll(/\]\((?!https:)([^)#]+)/g)) {
      Deno.statSync(join(ROOT, dirname(path), target));
    }
    // Commands that need a terminal or a CI service cannot print here, but must still be sound.
    for (const [block] of page.matchAll(/^```(sh|yaml)\n[^]*?^```/gm)) {
      for (const [, line] of block.matchAll(/(?:^ *|run: |- )dozo (.*)/gm)) await checkUsage(line);
    }
  });
}

Deno.test("the examples in each command's help are sound", async () => {
  for (const name of NAMES) {
    for (const line of Object.values((await CATALOGUE[NAMES.indexOf(name)].load()).examples)) {
      await checkUsage(line);
    }
  }
});

Deno.test("the page of rules is what explain prints", async () => {
  using box = new Sandbox();
  equal(read("docs/lint-rules.md"), (await box.dozo("explain --markdown")).out);
});
