import { join } from "node:path";
import { Random } from "../../src/core/random.ts";
import { anyMatches, isExcluded, patternsOf, searchFolders } from "../../src/system/walk.ts";
import { equal, match } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { SAMPLE } from "../support/levels.ts";
import { slowTest } from "../support/slow.ts";

for (
  const [glob, matched, missed] of [
    ["*.txt", "a/b.txt", "a/b.txts"],
    ["drafts", "a/drafts/", "a/drafts.txt"],
    ["wip/*", "wip/a.txt", "wip/"],
    ["drafts/", "drafts/", "drafts"],
    ["/a.txt", "a.txt", "b/a.txt"],
    ["a/*.txt", "a/b.txt", "a/b/c.txt"],
    ["a/**/c.txt", "a/c.txt", "b/a/c.txt"],
    ["*.{lvl,map}", "a.map", "a.txt"],
    ["[!a-c]?.txt", "d1.txt", "b1.txt"],
    ["(a+\\[.txt", "(a+[.txt", "aa[.txt"],
    ["d/**.txt", "d/b.txt", "d/e/c.txt"],
    ["*a".repeat(40) + "*b", `${"a".repeat(200)}b`, "a".repeat(200)],
  ]
) {
  Deno.test(`the glob ${glob} matches ${matched} and not ${missed}`, async () => {
    const patterns = await patternsOf([glob]);
    equal([matched, missed].map((path) => anyMatches(patterns, path)), [true, false]);
  });
}

const NAMES = ["a", "b", "ab", "a b", "a ", " a", "A", "1", "]", "-", "!a", "#a", "*", "a\\"];
const FILES = ["", "d/", "d/e/", "d/a.d/", "e/"].flatMap((folder) =>
  NAMES.map((name) => folder + name)
);
const PARTS = [
  ..."abde1/*?!#- ",
  "/",
  "/",
  "*",
  "**",
  "**/",
  "/**",
  "\\ ",
  "\\!",
  "\\#",
  "\\*",
  "\\",
  "[",
  "]",
  "[ab]",
  "[!a]",
  "[^a-b]",
  "[]a]",
  "[a-]",
  "[b-a]",
  "[/]",
  "[\\]]",
  "[[:digit:]]",
  "[![:alpha:]]",
  "[[:upper:]b]",
  "[[:nope:]]",
];

slowTest("a .dozoignore leaves out what the same .gitignore does", async () => {
  using box = new Sandbox(Object.fromEntries(FILES.map((file) => [file, ""])));
  await box.exec(["git", "init", "-q"]);
  const random = new Random("ignore");
  const pattern = () =>
    Array.from({ length: random.between(1, 4) }, () => random.pick(PARTS)).join("");
  for (let round = 0; round < 400; round++) {
    const lines = Array.from({ length: random.between(1, 3) }, pattern);
    // Git itself strays from its manual where two stars follow plain text at a pattern's start.
    if (lines.some((line) => /^[^*?[\\]*[^/*?[\\]\*\*/.test(line))) continue;
    const folder = random.pick(["", "d/"]);
    for (const name of [".gitignore", ".dozoignore"]) box.write(folder + name, lines.join("\n"));
    const { out } = await box.exec([
      "git",
      "ls-files",
      "-z",
      "--others",
      "--exclude-per-directory=.gitignore",
    ]);
    const kept = out.split("\0").filter((file) => FILES.includes(file)).sort();
    const { files } = await searchFolders([box.path], {
      extensions: [".txt"],
      include: await patternsOf(["*"]),
      exclude: [],
    });
    equal(
      files.map((file) => file.slice(box.path.length + 1)).sort(),
      kept,
      JSON.stringify([folder, lines]),
    );
    const file = random.pick(FILES);
    equal(await isExcluded(join(box.path, file), []), !kept.includes(file));
    for (const name of [".gitignore", ".dozoignore"]) {
      Deno.removeSync(join(box.path, folder + name));
    }
  }
});

Deno.test("--force-exclude applies the ignore file and --exclude to named paths", async () => {
  using box = new Sandbox({
    ".dozoignore": "drafts/\n",
    "drafts/a.txt": "x",
    "old/b.txt": "x",
    "c.txt": SAMPLE,
  });
  equal((await box.dozo("validate drafts/a.txt")).code, 1);
  match(
    (await box.dozo("validate drafts/a.txt old/b.txt c.txt --exclude old --force-exclude")).out,
    /^Checked 1 level: no findings/,
  );
  for (const command of ["validate", "fmt", "solve", "replay"]) {
    equal((await box.dozo(`${command} drafts --force-exclude`)).code, 0);
  }
});

Deno.test("the last pattern that matches decides", async () => {
  using box = new Sandbox({ ".dozoignore": "*.txt\n!b.txt\n", "a.txt": "", "b.txt": "" });
  equal((await box.json("validate .")).results.map(({ file }) => file), ["b.txt"]);
});
