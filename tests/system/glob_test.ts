import { Glob } from "../../src/system/glob.ts";
import { equal } from "../support/assert.ts";

for (
  const [glob, matched, missed] of [
    ["*.txt", "a/b.txt", "a/b.txts"],
    ["drafts", "a/drafts/", "a/drafts/b.txt"],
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
  Deno.test(`the glob ${glob} matches ${matched} and not ${missed}`, () => {
    equal([matched, missed].map((path) => new Glob(glob).matches(path)), [true, false]);
  });
}
