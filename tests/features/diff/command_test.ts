import { doesNotMatch, equal, has, match } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { levelText } from "../../support/levels.ts";

const dim = (row, keys = "") =>
  levelText(["#".repeat(row.length), row, "#".repeat(row.length)], keys);
const sok = (row, title?) =>
  `${"#".repeat(row.length)}\n${row}\n${"#".repeat(row.length)}\n${
    title ? `Title: ${title}\nAuthor: A\n` : ""
  }\n`;
const [A, B, C] = ["#@$.#", "#@ $     .#", "#.$   @ $.    #"];
const nameOf = (side) => side && side.file.slice(2) + (side.index ? `#${side.index}` : "");
const GIT = "git -c user.name=a -c user.email=a@example.com";

for (
  const [name, old, now, changes] of [
    ["line ends and padding", { "a.txt": dim("#@R.RR#") }, {
      "a.txt": dim("#@R.RR#").replaceAll("\n", " \r\n"),
    }, []],
    ["a par", { "a.txt": dim("#@R.RR#") }, { "a.txt": dim("#@R.RR#", "Par: 1\n") }, [
      "same-puzzle a.txt a.txt",
    ]],
    ["a mirror and a name", { "a.txt": dim("#@R.RR#") }, { "b.txt": dim("#RR.R@#") }, [
      "same-puzzle a.txt b.txt",
    ]],
    ["a moved player", { "a.txt": dim("#@.R.RR#") }, { "a.txt": dim("#.@R.RR#") }, [
      "edited a.txt a.txt",
    ]],
    ["two files that trade names", { "a.txt": dim("#@R.RR#"), "b.txt": dim("#@B.BBB#") }, {
      "b.txt": dim("#@R.RR#"),
      "a.txt": dim("#@B.BBB#"),
    }, ["same-puzzle b.txt a.txt", "same-puzzle a.txt b.txt"]],
    ["an edit and a name", { "a.txt": dim("#@..R..RR#") }, { "b.txt": dim("#@.R...RR#") }, [
      "edited a.txt b.txt",
    ]],
    ["a level at the head", { "s.sok": sok(A) + sok(B) }, { "s.sok": sok(C) + sok(A) + sok(B) }, [
      "added null s.sok#1",
    ]],
    ["titles that are numbers", { "s.sok": sok(A, 1) + sok(B, 2) }, {
      "s.sok": sok(C, 1) + sok(A, 2) + sok(B, 3),
    }, ["added null s.sok#1"]],
    [
      "another order",
      { "s.sok": sok(A) + sok(B) + sok(C) },
      { "s.sok": sok(C) + sok(B) + sok(A) },
      [],
    ],
    ["a copy", { "s.sok": sok(A) }, { "s.sok": sok(A) + sok(A) }, ["added null s.sok#2"]],
    ["a redrawn board with its title", { "s.sok": sok(A, "x") + sok(B, "y") }, {
      "s.sok": sok(B, "y") + sok(C, "x"),
    }, ["edited s.sok#1 s.sok#2"]],
    ["a level that goes", { "s.sok": sok(A) + sok(B) + sok(C) }, { "s.sok": sok(A) + sok(C) }, [
      "removed s.sok#2 null",
    ]],
  ]
) {
  Deno.test(`diff pairs levels across ${name}`, async () => {
    using box = new Sandbox();
    for (const [folder, files] of [["o", old], ["n", now]]) {
      for (const [file, text] of Object.entries(files)) {
        box.write(`${folder}/${file}`, text);
      }
    }
    const { results } = await box.json("diff o n");
    equal(results.map((one) => `${one.change} ${nameOf(one.old)} ${nameOf(one.new)}`), changes);
  });
}

Deno.test("an edit tells of its cells, of both searches, and of the old script", async () => {
  const room = (rows) => levelText(["########", ...rows, "########"]);
  using box = new Sandbox({
    "old.txt": room(["#@.R.RR#", "#......#"]),
    "old.moves": "durR",
    "new.txt": room(["#......#", "#@.R.RR#", "##.....#"]),
  });
  const { code, results: [edit] } = await box.json("diff old.txt new.txt");
  has(edit, {
    oldSolution: "fails",
    shift: { x: 0, y: 1 },
    firstBlocked: { move: 1, at: { x: 1, y: 2 }, obstacle: "a wall is in the way" },
  });
  equal([code, edit.old.moves, edit.new.optimal, edit.cells.at(-1)], [0, 2, "moves", {
    x: 1,
    y: 3,
  }]);
});

Deno.test("diff fails a level that is invalid or unsolvable, and is undecided where its search is", async () => {
  using box = new Sandbox({
    "a.txt": dim("#@R...RR#"),
    "open.txt": dim("#@R...RR."),
    "lost.txt": dim("#R@...RR#"),
    "far.txt": dim("#@R....RR#"),
  });
  const codes = [
    "a.txt open.txt",
    "a.txt lost.txt",
    "a.txt far.txt --max-states 1",
    "lost.txt a.txt",
    "lost.txt lost.txt",
  ].map(async (line) => (await box.dozo(`diff ${line}`)).code);
  equal(await Promise.all(codes), [1, 1, 3, 0, 0]);
});

Deno.test("--base reads a commit from a subfolder of a shallow clone, and changes nothing", async () => {
  using box = new Sandbox({
    'r/p/é "1".txt': dim("#@.R.RR#"),
    'r/p/é "1".moves': "lrR",
    "r/p/gone.txt": dim("#@B.BBB#"),
    "r/p/old/x.txt": dim("#@B.BBB#"),
    "r/.dozoignore": "old/",
  });
  await box.shell(
    `cd r && git init -q && git add . && ${GIT} commit -qm a && cd .. && git clone -q --depth 1 file://$PWD/r c && rm -r c/p/gone.txt c/p/old c/p/*.moves`,
  );
  box.write('c/p/é "1".txt', dim("#@R..RR#", "Title: a|b <i>`x`\n"));
  const state = async () =>
    (await box.shell("cd c && git status --short && find .git -type f | sort | xargs cat | cksum"))
      .out;
  const [before, cwd] = [await state(), `${box.path}/c/p`];
  const { results } = await box.json("diff --base HEAD", { cwd });
  equal(results.map(({ change, file, oldSolution }) => [change, file, oldSolution]), [[
    "edited",
    'é "1".txt',
    "solves",
  ], ["removed", "gone.txt", undefined]]);
  match(
    (await box.dozo("diff --base HEAD --format markdown", { cwd })).out,
    /\| `` a\\\|b <i>`x` `` \|/,
  );
  for (
    const [line, wanted] of [["--base=--output=x", /no commit `--output=x`/], [
      "--base HEAD typo",
      /typo holds no level/,
    ]]
  ) {
    const { code, err } = await box.dozo(`diff ${line}`, { cwd });
    equal(code, 2);
    match(err, wanted);
  }
  match((await box.dozo("diff --base HEAD")).err, /not a git repository/);
  match(
    (await box.dozo("diff --base HEAD", { cwd, env: { PATH: "/nowhere" } })).err,
    /cannot start git/,
  );
  equal(await state(), before);
});

Deno.test("a par that a shortcut beats points to analyze, and export tells of a lost level", async () => {
  using box = new Sandbox({
    "a.txt": levelText(["########", "#@R..RR#", "#......#", "########"], "Par: 4\n"),
    "a.moves": "duRR",
    "b.txt": dim("#R@...RR#"),
  });
  const [{ message, help }] = (await box.json("validate a.txt --solvable")).results[0].diagnostics;
  match(`${message}; ${help}`, /a shortcut solves the level in 2 moves.*dozo analyze/);
  match(
    (await box.dozo("export . --output p.html")).err,
    /^warning: b\.txt is in the page, but cannot be solved: .*\n$/,
  );
});

Deno.test("markdown quotes a title with more backticks than a call takes arguments", async () => {
  using box = new Sandbox({ "a.sok": sok(A), "b.sok": sok(B, "`a".repeat(200_000)) });
  const { code, out } = await box.dozo("diff a.sok b.sok --format markdown");
  equal([code, out.includes("| `` `a`a")], [0, true]);
});

Deno.test("--base A...B leaves out what A has gained since B left it", async () => {
  using box = new Sandbox({ "a.txt": dim("#@.R.RR#"), "b.txt": dim("#@B.BBB#") });
  await box.shell(
    `git init -qb main && git add a.txt && ${GIT} commit -qm a && git branch mine && git add b.txt && ${GIT} commit -qm b && git checkout -q mine`,
  );
  const changes = async (base) =>
    (await box.json(`diff --base ${base}`)).results.map(({ change }) => change);
  equal([await changes("main"), await changes("main...HEAD")], [["removed"], []]);
  equal(await changes("main...mine"), []);
  equal((await box.dozo("diff --base nowhere...HEAD")).code, 2);
  match((await box.dozo("diff --base mine...main")).err, /`main` is not checked out/);
  match((await box.dozo("diff --base main..HEAD")).err, /three dots/);
});

Deno.test("a table has both versions' figures, and the text tells of a wrong par", async () => {
  using box = new Sandbox({ "a.txt": dim("#@R..RR#"), "b.txt": dim("#@R.RR##", "Par: 9\n") });
  const [headings, row] = (await box.dozo("diff a.txt b.txt --format csv")).out.split("\r\n")
    .map((line) => line.split(","));
  has(Object.fromEntries(headings.map((name, i) => [name, row[i]])), {
    oldFile: "a.txt",
    file: "b.txt",
    oldMoves: "2",
    moves: "1",
  });
  match((await box.dozo("diff a.txt b.txt")).out, /`Par` is 9, but the fewest moves are 1\./);
  equal((await box.dozo("diff a.txt b.txt --output a.txt --force")).code, 2);
});

Deno.test("a level that an edit made invalid keeps its title, and its par is not called gone", async () => {
  const keys = "Title: Row\nPar: 2\n";
  using box = new Sandbox({ "a.txt": dim("#@R..RR#", keys), "b.txt": dim("#@R..RR.", keys) });
  const { out } = await box.dozo("diff a.txt b.txt --format markdown");
  match(out, /`Row` \| 2 moves.* \| invalid/);
  doesNotMatch(out, /`Par` was/);
});
