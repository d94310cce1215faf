import { convert, parseLevels, replay, solve } from "../../../src/mod.ts";
import { equal, has, rejects } from "../../support/assert.ts";
import { levelText, SAMPLE } from "../../support/levels.ts";
import { boards, fc, forAllAsync, warehouses, words } from "../../support/property.ts";

const records = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));
const mirrored = (rows) => rows.map((row) => [...row].reverse().join(""));
const turned = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).reverse().join(""));

for (
  const [game, rowsOf, letters, textOf] of [
    ["dozo", boards("....#RB", 5, 4), "lurd", levelText],
    ["coins", boards("...#5", 5, 4, false), "wasd*", (rows) => levelText(rows, "Game: coins\n")],
    ["sokoban", warehouses(5, 4, 2), "lurd", (rows) => rows.join("\n")],
  ]
) {
  Deno.test(`a ${game} script that is turned with its level ends on the turned board`, () =>
    forAllAsync(
      [rowsOf, words(letters, 30), fc.constantFrom(0, 90, 180, 270), fc.boolean()],
      async (board, script, turn, mirror) => {
        const moves = letters[0] + script;
        const { files, ok } = await convert(JSON.stringify({ game, board, moves }), {
          to: "folder",
          turn,
          mirror,
        });
        fc.pre(ok && parseLevels(textOf(board))[0].level !== undefined);
        const [level, beside] = Object.values(files);
        const before = replay(textOf(board), moves);
        fc.pre(before.moves > 0);
        // Sokoban's file holds a script that is no solution itself.
        const after = replay(level, beside ?? level.split("Snapshot")[1]);
        let expected = mirror ? mirrored(before.board) : before.board;
        for (let i = 0; i < turn; i += 90) expected = turned(expected);
        has(after, { board: expected, status: before.status, moves: before.moves, ok: true });
      },
      120,
    ));
}

Deno.test("Connect X is mirrored with its moves, and never turned", async () => {
  const record = JSON.stringify({ board: ["OOO..", "XXX.."], moves: "4" });
  const { files } = await convert(record, { to: "folder", mirror: true });
  has(replay(files["01.txt"], files["01.moves"]), { status: "x-won", board: ["..OOO", ".XXXX"] });
  await rejects(convert(record, { to: "txt", turn: 90 }), /cannot be turned/);
});

const TEXTS = [
  "Dull",
  "rrU",
  "#####",
  "#@$.#",
  "Solution",
  "Comment-End:",
  "Title: x",
  "Par: 3",
  "<&\"'>",
  "é 倉",
  "; 1",
  "Dim 3 3",
];
const text = fc.constantFrom(...TEXTS);
const maybe = (values) => fc.option(values, { nil: undefined });

Deno.test("a trip through any form keeps the puzzle, and all that the form holds", () =>
  forAllAsync([
    fc.array(
      fc.record({
        board: warehouses(4, 3, 2),
        title: maybe(text),
        author: maybe(text),
        note: maybe(text),
        par: maybe(fc.nat(99)),
        comments: maybe(fc.array(text, { minLength: 1, maxLength: 4 })),
      }),
      { minLength: 1, maxLength: 4 },
    ),
  ], async (levels) => {
    for (const level of levels) {
      level.moves = (await solve(level.board.join("\n")).catch(() => ({}))).solution;
    }
    const start = await convert(levels.map((level) => JSON.stringify(level)).join("\n"), {
      to: "jsonl",
    });
    fc.pre(start.ok);
    for (const to of ["sok", "slc", "folder"]) {
      const there = await convert(start.text, { to });
      const files = Object.entries(there.files).flatMap(([name, text]) =>
        name.endsWith(".sok") ? text : []
      );
      const back = await convert(there.text || files, { to: "jsonl" });
      const expected = records(start.text).map((
        { id, game, title, author, board, solution, ...rest },
        i,
      ) =>
        to === "slc" ? { id, game, title: title ?? String(i + 1), author, board } : {
          id,
          game,
          title,
          author,
          board,
          ...rest,
          solution: to === "sok" ? solution : undefined,
        }
      );
      equal(
        records(back.text),
        JSON.parse(JSON.stringify(expected)),
        there.text || files.join("\n"),
      );
    }
  }, 60));

Deno.test("a level's own comments and keys go along", async () => {
  const level = `My level\n; why\nAuthor: Al\nDate: 2020\nIgnore: sealed-box\nPar: 4\n${SAMPLE}`;
  const there = await convert(level, { to: "jsonl" });
  equal(
    (await convert(there.text, { to: "txt" })).text,
    `Title: My level\nAuthor: Al\n; why\n; Date: 2020\nIgnore: sealed-box\nPar: 4\n${SAMPLE}`,
  );
});

const SET =
  "Title: Set\nAuthor: Al\nDo not sell.\n\n; 1\n######\n#@$ .#\n######\nPar: 2\nNote: Push.\nDate: 2020\n\n" +
  "Solution\nRR\n\nSolution by Bo\nRlrR\n\nSaved game\nR\n\nSolution\nRR?RRRRRRR\n";

Deno.test("what a form cannot hold is counted", async () => {
  const unplayable = { "unplayable script": 1 };
  for (
    const [to, lost] of Object.entries({
      sok: {},
      folder: {},
      slc: { "par": 1, "note": 1, "comment line": 1, "solution": 2, "script": 1 },
      jsonl: { "solution": 1, "script": 1, "collection title": 1, "collection note": 1 },
    })
  ) equal((await convert(SET, { to })).lost, { ...unplayable, ...lost }, to);
});

Deno.test("a merge keeps each collection's terms and each level's author, and can drop copies", async () => {
  const other = "Author: Cy\n\n###\n#@#\n#$#\n# #\n#.#\n###\n\n#####\n#@$.#\n#####\n";
  const { text, duplicates } = await convert([SET, other], { to: "sok", unique: true });
  equal([duplicates, text.match(/^(From|Do not|Author).*/gm)], [1, [
    "From Set, by Al.",
    "Do not sell.",
    "From a collection, by Cy.",
    "Author: Al",
    "Author: Cy",
  ]]);
});

Deno.test("a picture's rows of stars survive a trip through .sok", async () => {
  const board = ["*****", "#####", "#@$.#", "#####", "  *  "];
  const { text } = await convert(JSON.stringify({ board }), { to: "sok" });
  equal(records((await convert(text, { to: "jsonl" })).text)[0].board, board);
});

Deno.test("a solution keeps its own author, and a duplicate's is counted", async () => {
  const board = "#####\n#@$.#\n#####\n";
  const signed = `Collection: Set\nAuthor: Ann\n\n${board}\nSolution 1/1\nR\nAuthor: Carl\n`;
  equal((await convert(`${signed}\nSaved game\nL\n`, { to: "sok" })).text, signed);
  has(records((await convert(signed, { to: "jsonl" })).text)[0], { author: "Ann" });
  equal((await convert([board, signed], { to: "sok", unique: true })).lost, {
    "duplicate's script": 1,
  });
});

Deno.test("what a collection cannot take along is counted", async () => {
  const { lost } = await convert(":: a remark\n\n#####\n#@$.#\n#####\n\nSaved game\nl*rR\n", {
    to: "sok",
  });
  has(lost, { "`::` line": 1, "undone move": 2 });
});

Deno.test("no line stands alone between two boards, where it would be the next one's title", async () => {
  const board = "#####\n#@$.#\n#####\n";
  const { text } = await convert(`; First\n${board}\n; Second\n${board}`, { to: "sok" });
  equal(text.split(board)[1].trim().split("\n").length > 1, true);
});
