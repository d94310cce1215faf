import { equal, has, match } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { SAMPLE } from "../../support/levels.ts";

const corridor = (n) =>
  `; ${n}\n${"#".repeat(n + 4)}\n#@$${" ".repeat(n - 1)}.#\n${
    "#".repeat(n + 4)
  }\n\nSolution\n${n}R\n\n`;
const SET = [1, 2, 3, 4, 5].map(corridor).join("");

Deno.test("convert takes levels in the order named, and other commands each once", async () => {
  using box = new Sandbox({ "a.sok": SET });
  await box.dozo("convert a.sok#4-,1-2,2 --output b.jsonl");
  await box.dozo("convert b.jsonl#2-5 --output c.xsb");
  equal(box.read("c.xsb").match(/(?<=Title: ).*/g), ["5", "1", "2", "2"]);
  for (const command of ["validate", "replay", "solve", "analyze", "fmt --check"]) {
    const { results } = await box.json(`${command} a.sok#4-,1-2,2 a.sok#5`);
    equal(results.map(({ index }) => index), [1, 2, 4, 5], command);
  }
  equal(new Set((await box.dozo("render a.sok#2-3")).out.match(/#\d\b/g)), new Set(["#2", "#3"]));
  for (
    const line of [
      "validate a.sok#4-6",
      "validate a.sok#3-2",
      "convert a.sok#4-6 --output d.sok",
      "replay a.sok#1-2 --moves r",
    ]
  ) {
    has(await box.dozo(line), { code: 2, out: "" }, line);
  }
});

Deno.test("convert never changes an input, and replaces a target only with --force", async () => {
  using box = new Sandbox({ "p/a.sok": SET, "d.txt": SAMPLE, "old.sok": "old", "q/keep.md": "" });
  Deno.symlinkSync("p/a.sok", `${box.path}/link.sok`);
  for (
    const line of [
      "p/a.sok --output link.sok --force",
      "link.sok --output p/ --force",
      "p --output old.sok",
      "p --output q/",
      "p --output old.sok/ --force",
      "p --output new.png",
      "p d.txt --output old.sok --force",
      "d.txt d.txt --output new.txt",
    ]
  ) has(await box.dozo(`convert ${line}`), { code: 2 }, line);
  equal([box.read("p/a.sok"), box.read("old.sok"), box.list().length], [SET, "old", 5]);
});

Deno.test("a sorted folder replaces the old pack, and has each script beside its level", async () => {
  using box = new Sandbox({
    "in/7-first.txt": SAMPLE,
    "in/7-first.moves": "Expect: cleared=7\n4l # easy\n",
    "in/a.sok": corridor(1),
    "in/bad.txt": "Dim 1 1\n",
    "out/09-old.txt": SAMPLE,
    "out/2024-ideas.txt": "not a level",
  });
  const { code, out, err } = await box.dozo("convert in --sort difficulty --output out --force");
  equal([code, out], [1, "Wrote 2 levels to out.\nLeft out 1 level with errors.\n"]);
  match(err, /in\/bad.txt:1/);
  equal(box.list("out"), [
    "01.moves",
    "01.sok",
    "02-first.moves",
    "02-first.txt",
    "2024-ideas.txt",
  ]);
  equal(box.read("out/02-first.moves"), "# easy\nExpect: cleared=7\nlLlL\n");
  match((await box.dozo("replay out")).out, /2 ok, 0 failed/);
});

Deno.test("convert reads other symbols from a pipe", async () => {
  using box = new Sandbox();
  await box.dozo("convert - --cells &=@,B=$ --output a.sok", { input: "#####\n#&B.#\n#####\n" });
  equal(box.read("a.sok"), "#####\n#@$.#\n#####\n");
});

Deno.test("--force in a folder deletes only what the new pack holds", async () => {
  const [a, b, c] = ["#@$.#", "#@$ .#", "#@$  .#"].map((row) =>
    `${"#".repeat(row.length)}\n${row}\n${"#".repeat(row.length)}\n`
  );
  using box = new Sandbox({
    "in/a.sok": a,
    "in/b.sok": b,
    "pack/07-old.sok": a,
    "pack/07-old.moves": "R",
    "pack/08-signed.sok": b,
    "pack/08-signed.moves": "# mine\nRR",
    "pack/09-both.sok": `${a}\n${c}`,
    "pack/2024-draft.sok": c,
  });
  const { err } = await box.dozo("convert in --turn 90 --output pack/ --force");
  equal(box.list("pack"), [
    "01-a.sok",
    "02-b.sok",
    "08-signed.moves",
    "08-signed.sok",
    "09-both.sok",
    "2024-draft.sok",
  ]);
  match(err, /Replaced 2 files of the old pack. Kept 08-signed.moves/);
});
