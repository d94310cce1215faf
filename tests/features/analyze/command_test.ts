import { doesNotMatch, equal, has, match } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { levelText, SAMPLE, SAMPLE_ROWS } from "../../support/levels.ts";
import { elementsOf } from "../../support/xml.ts";

const ROOM = ["#######", "#.....#", "#@R.R.#", "#...R.#", "#######"];
const PACK = {
  "a.txt": SAMPLE,
  "b.txt": levelText(SAMPLE_ROWS.toReversed(), "Title: </svg> & co\n"),
  "c.txt": levelText(["########", "#@R#.RR#", "########"]),
  "d.txt": levelText(ROOM, "Par: 1\n"),
  "e.txt": levelText(["....", "....", "....", "...."], "Game: connect\n"),
};

Deno.test("analyze draws what it finds, puts a pack in one table, and only advises", async () => {
  using box = new Sandbox(PACK);
  const { code, out } = await box.dozo("analyze . --sort difficulty");
  equal(code, 0);
  match(out, /^ +1 +# @ R!#\?\. R!R!#$/m);
  match(out, /remove one of these:\n +the wall at \(3, 1\)\n/);
  match(out, /^ +1 +\. \. # \. B \. #%R \. \. # \.$[^]*any one of 10 floor cells/m);
  match(
    (await box.dozo("analyze a.txt --only spare")).out,
    /^ +1 +\. \. # \.~B \.~#%R \.~\.~# \.$/m,
  );
  match(
    out,
    /^a\.txt +solved +4 +2 +17 +1 +10\nb\.txt .*duplicate of a\.txt\nc\.txt +unsolvable +1 repair\ne\.txt +skipped$/m,
  );
  box.write("f.txt", "Dim 1 1\n@");
  equal((await box.dozo("analyze .")).code, 1);
});

Deno.test("a shortcut says where it parts from the script, or that it beats the par", async () => {
  using box = new Sandbox({
    "par.txt": levelText(ROOM, "Par: 3\n"),
    "push.txt": levelText(ROOM),
    "push.moves": "urrrrdLrdL",
    "walk.txt": levelText(ROOM),
    "walk.moves": "udR",
    "wise.txt": levelText(ROOM, "Par: 1\n"),
    "wise.moves": "R",
  });
  const { results } = await box.json("analyze . --only shortcuts");
  const shorter = { solution: "R", moves: 1, push: null, at: null, walls: [] };
  equal(results.map(({ shortcut }) => shortcut), [
    { ...shorter, beats: "par", saves: 2 },
    { ...shorter, beats: "script", saves: 9, push: 1, at: { x: 2, y: 2 } },
    { ...shorter, beats: "script", saves: 2 },
    null,
  ]);
  equal(results.filter((result) => "spareWalls" in result || "duplicateOf" in result), []);
});

Deno.test("a level comes before those whose names go on from its own", async () => {
  using box = new Sandbox({ "maze copy.txt": SAMPLE, "maze-2.txt": SAMPLE, "maze.txt": SAMPLE });
  const { results } = await box.json("analyze . --only duplicates");
  equal(results.map(({ duplicateOf }) => duplicateOf), [null, "maze.txt", "maze.txt"]);
});

Deno.test("a par that no solution can meet is pointed out", async () => {
  const level = (par) => levelText(["########", "#@R..RR#", "########"], `Par: ${par}\n`);
  using box = new Sandbox({ "low.txt": level(1), "right.txt": level(2) });
  const { out } = await box.dozo("analyze . --only shortcuts");
  match(out, /^low\.txt.*\n\n +Solution: RR\n +`Par` is 1, but no solution is that short\./m);
  match(out, /^low\.txt +solved +2 +2 +par too low\nright\.txt +solved +2 +2$/m);
});

Deno.test("--only duplicates searches nothing, and finds the first copy on any number of threads", async () => {
  const boards = ["#####\n#@$.#\n#####", "######\n#@$ .#\n######", "###\n#.#\n#$#\n#@#\n###"];
  using box = new Sandbox({ "all.sok": [0, 1, 2, 1, 0].map((i) => `${boards[i]}\n`).join("\n") });
  for (const jobs of [1, 3]) {
    const { results } = await box.json(`analyze all.sok --only duplicates --jobs ${jobs}`);
    equal(results.map(({ duplicateOf }) => duplicateOf), [
      null,
      null,
      "all.sok#1",
      "all.sok#2",
      "all.sok#1",
    ]);
    equal(Object.keys(results[0]).sort(), [
      "complete",
      "diagnostics",
      "duplicateOf",
      "file",
      "game",
      "index",
      "ok",
      "title",
    ]);
  }
  match(
    (await box.dozo("analyze all.sok --only duplicates")).out,
    /^all.sok#3 is a duplicate of all.sok#1\n[^]*3 duplicates\.\n$/,
  );
  match((await box.dozo("analyze all.sok --only spar")).err, /`spare`/);
});

Deno.test("an analysis that runs out says so, and still passes", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE });
  const { code, results } = await box.json("analyze a.txt --max-states 2");
  equal(code, 0);
  has(results[0], { complete: false, limit: "states", spareFloor: [], difficulty: null });
  match((await box.dozo("analyze a.txt --max-states 2")).out, /Raise `--max-states`/);
});

Deno.test("render marks an analysis, and draws a folder as one sheet", async () => {
  using box = new Sandbox(PACK);
  const marks = (svg, kind) =>
    elementsOf(svg).filter(({ href }) => href === `#mark-${kind}`).length;
  const one = (await box.dozo("render a.txt --analyze")).out;
  // The legend has one of each too.
  equal([marks(one, "spareWall"), marks(one, "spareFloor"), marks(one, "stuck")], [2, 11, 0]);

  const sheet = await box.dozo("render . --analyze");
  const ids = elementsOf(sheet.out).flatMap(({ id }) => id ?? []);
  equal([sheet.code, ids], [0, [...new Set(ids)]]);
  match(sheet.out, /a\.txt[^]*duplicate of a\.txt[^]*unsolvable[^]*e\.txt/);
  doesNotMatch(sheet.out, /<\/svg> &/);

  box.write("f.txt", "Dim 1 1\n@");
  const partial = await box.dozo("render .");
  equal([partial.code, /open-board/.test(partial.err), /e\.txt/.test(partial.out)], [
    1,
    true,
    true,
  ]);
});

Deno.test("findings point at the stuck boxes, the shorter solution and the first blocked move", async () => {
  using box = new Sandbox({
    "both.txt": levelText(["##############", "#R.@RR.B.BBB.#", "##############"]),
    "par.txt": `Par: 6\n${SAMPLE}`,
    "par.moves": "Expect: solved\nl\n  uul",
  });
  const [both, par] = (await box.json("validate . --solvable")).results;
  equal(
    both.diagnostics.map((finding) => [finding, ...finding.related].map(({ column }) => column)),
    [[2, 5, 6], [8, 10, 11, 12]],
  );
  match((await box.dozo("solve both.txt")).out, /\| #R\.@RR\.B\.BBB\.#\n +\| {2}\^ {2}\^\^\n/);
  match(par.diagnostics[0].message, /fewest moves are 4, as in `lLlL`/);
  match(
    (await box.dozo("replay par.moves")).out,
    /3 \| {3}uul\n +\| {4}\^ blocked: a wall is in the way\n/,
  );
  doesNotMatch((await box.dozo("replay par.moves --expect solved,blocked=1")).out, /blocked:/);
});

Deno.test("the original of a duplicate is the one that is played first", async () => {
  using box = new Sandbox({ "level10.txt": SAMPLE, "level2.txt": SAMPLE });
  match(
    (await box.dozo("analyze . --only duplicates")).out,
    /^level10.txt is a duplicate of level2.txt/,
  );
});

Deno.test("boxes that one character of a packed row stands for get one mark", async () => {
  using box = new Sandbox({ "a.sok": "8#\n#@-2$-.#\n#5-.#\n8#\n" });
  match((await box.dozo("solve a.sok")).out, /\| #@-2\$-\.#\n +\| {5}\^\n/);
});

Deno.test("the text says what makes a Coins level hard, and when no one edit mends a level", async () => {
  using box = new Sandbox({
    "coins.txt": levelText(["@.#..", "..#.1", ".1..."], "Game: coins\n"),
    "lost.txt": levelText(["#########", "#R#R#R#@#", "#########"]),
  });
  match((await box.dozo("analyze coins.txt")).out, /6 moves and 1 sweep\.\n.*takes 1 move more/);
  match((await box.dozo("analyze lost.txt")).out, /one wall or one piece is not enough/);
  match(
    (await box.dozo("analyze coins.txt --format csv")).out,
    /\ncoins\.txt,coins,true,solved,6,/,
  );
});
