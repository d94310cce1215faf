import { join } from "node:path";
import { puzzleId } from "../../../src/engine/identity.ts";
import { LevelWriter } from "../../../src/features/solve/write.ts";
import { Pack } from "../../../src/system/pack.ts";
import { equal, match } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { levelFrom, levelText, SAMPLE } from "../../support/levels.ts";

Deno.test("--write-par keeps a note that was added during the search, and refuses an edited board", () => {
  const [noted, edited] = [`; new\n${SAMPLE}`, SAMPLE.replace("#.B.", "#..B")];
  using box = new Sandbox({ noted, edited });
  const writer = new LevelWriter(new Pack());
  const change = { puzzle: puzzleId(levelFrom(SAMPLE)), par: 4 };
  const searched = ["noted", "edited"]
    .map((name) => ({ file: join(box.path, name), diagnostics: [], change }));
  searched.forEach((result) => writer.add(result));
  const results = writer.saved(searched, true);
  equal([box.read("noted"), box.read("edited")], [`; new\nPar: 4\n${SAMPLE}`, edited]);
  equal(results.map(({ diagnostics }) => diagnostics[0]?.rule), [undefined, "unwritable"]);
});

Deno.test("--write keeps a solution with fewer pushes, unless fewer moves are asked for", async () => {
  const level = levelText(["######", "#@...#", "#RR..#", "#..R.#", "######"]);
  using box = new Sandbox({ "a.txt": level, "a.moves": "rrdrdL\n" });
  await box.dozo("solve a.txt --write");
  equal(box.read("a.moves"), "rrdrdL\n");
  await box.dozo("solve a.txt --write --optimal moves");
  equal((await box.json("replay a.moves")).results[0].moves < 6, true);
});

Deno.test("a script beside a Sokoban level counts as its own, to --write and to render", async () => {
  const level = "######\n#@ $.#\n######\n";
  using box = new Sandbox({ "a.sok": level, "a.moves": "rR\n", "b.sok": level, "b.moves": "rlrR" });
  await box.dozo("solve a.sok b.sok --write");
  equal([box.read("a.sok"), box.read("b.sok").includes("Solution 2/1")], [level, true]);
  match((await box.dozo("render a.sok --solution")).out, /animateTransform/);
});

Deno.test("a script that expects the par is mended in the run that raises the par", async () => {
  using box = new Sandbox({
    "a.txt": `Par: 3\n${SAMPLE}`,
    "a.moves": "Expect: solved, moves<=par\nl\n",
  });
  equal((await box.dozo("solve a.txt --write --write-par")).code, 0);
  equal((await box.dozo("replay a.moves")).code, 0);
});
