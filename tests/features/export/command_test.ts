import { equal, match, ok } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { levelText, SAMPLE } from "../../support/levels.ts";

const packOf = (page) => JSON.parse(/id="pack">(.*)<\/script>/.exec(page)[1]);

Deno.test("export writes one small file, with the puzzles in natural order", async () => {
  using box = new Sandbox({
    "My pack/level 10.txt": `Author: A\nNote: One.\nNote: Two.\n${SAMPLE}`,
    "My pack/level 2.sok": "First\n#####\n#@$.#\n#####\nAuthor: B\n",
    "My pack/more/level 10.txt": levelText(["@1"], "Game: coins\n"),
    "My pack/duel.txt": levelText(["...."], "Game: connect\n"),
  });
  match(
    (await box.dozo(["export", "My pack", "--output", "p.html"])).out,
    /3 levels to p\.html\. Left out 1 level for two/,
  );
  const { title, levels } = packOf(box.read("p.html"));
  equal([title, ...levels.map(({ id, title, author, note }) => [id, title, author, note])], [
    "My pack",
    ["level-2-1", "First", "B", undefined],
    ["level-10", "level 10", "A", "One. Two."],
    ["level-10-2", "level 10", undefined, undefined],
  ]);
  ok(box.bytes("p.html").length < 400_000);
});

Deno.test("a title is never markup", async () => {
  const title = "</title></script><!--<b>";
  using box = new Sandbox({ "a.txt": `Title: ${title}\n${SAMPLE}` });
  const { out } = await box.dozo("export a.txt --output -");
  equal([packOf(out).title, out.includes("<!--"), out.includes("<b>")], [title, false, false]);
});

Deno.test("export writes nothing if every level has errors, and never over a level", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "b.txt": "Dim 1 1\n@" });
  const codes = [];
  for (
    const line of ["export b.txt --output p.html", "export a.txt", "export a.txt --output a.txt"]
  ) {
    codes.push((await box.dozo(line)).code);
  }
  equal([codes, box.list(), box.read("a.txt")], [[1, 2, 2], ["a.txt", "b.txt"], SAMPLE]);
});

Deno.test("a collection keeps its title and author, and goes on without a broken level", async () => {
  const board = "#####\n#@$.#\n#####\n";
  const levels = [`One\n${board}`, `Two\n${board.replace("@", " ")}`, `Three\n${board}Author: B\n`];
  using box = new Sandbox({ "a.sok": ["Title: Sheds\nAuthor: A\n", ...levels].join("\n") });
  const { code, out, err } = await box.dozo("export a.sok --output -");
  match(
    err,
    /a\.sok:\d+[^]*without the 1 level with errors[^]*Wrote 2 levels to standard output\.\n$/,
  );
  const pack = packOf(out);
  equal([code, pack.title, pack.levels.map(({ title, author }) => `${title} by ${author}`)], [
    1,
    "Sheds",
    ["One by A", "Three by B"],
  ]);
});

Deno.test("export with every level excluded does not blame errors", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE });
  const { code, err } = await box.dozo(
    "export a.txt --exclude a.txt --force-exclude --output p.html",
  );
  equal([code, box.list()], [2, ["a.txt"]]);
  match(err, /there is no level/);
});

Deno.test("only a page with the editor holds solutions", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE, "a.moves": "llll" });
  const solutionIn = async (flag) =>
    packOf((await box.dozo(`export a.txt --output - ${flag}`)).out).levels[0].solution;
  equal([await solutionIn(""), await solutionIn("--editor")], [undefined, "lLlL"]);
});
