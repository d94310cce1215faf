import { bytesOf } from "../../src/core/bytes.ts";
import { Findings } from "../../src/core/finding.ts";
import { printLevel } from "../../src/engine/level_text.ts";
import { splitLevels } from "../../src/engine/read.ts";
import { playScript } from "../../src/features/replay/run.ts";
import { applyEdits } from "../../src/formats/text/source.ts";
import { boardOf } from "../../src/games/position.ts";
import { equal } from "../support/assert.ts";
import { golden, wording } from "../support/golden.ts";
import { formatted, latin1, places, utf16 } from "../support/levels.ts";
import { fc, forAllAsync, warehouses } from "../support/property.ts";

const BOARD = "#####\n#@$.#\n#####\n";
const ROWS = ["#####", "#@$.#", "#####"];

function read(content, name = "a.sok") {
  return [...splitLevels(bytesOf(content), name)].map((draft) => {
    const findings = new Findings();
    const { game, file } = draft.check(findings);
    const level = file?.level;
    const scripts = level && draft.scripts?.().map((script) => {
      const own = new Findings();
      const { status, moves } = playScript(level, script, {}, own);
      return [script.name, status, moves, ...places(own.list())].join(" ").trim();
    });
    return {
      game: game?.name,
      title: draft.title,
      level,
      scripts,
      findings: findings.list(),
      rows: level && boardOf(level.start()),
    };
  });
}

for (
  const [name, content] of Object.entries({
    "CRLF": BOARD.replaceAll("\n", "\r\n"),
    "CR": BOARD.replaceAll("\n", "\r"),
    "no final line end": BOARD.trimEnd(),
    "the mark that ends a DOS file": `${BOARD.trimEnd()}\x1a`,
    "UTF-16": utf16(`\ufeff${BOARD}`),
    "a byte order mark": `\ufeff${BOARD}`,
    "code fences": `\`\`\`text\n${BOARD}\`\`\`\n`,
    "an indent of spaces": BOARD.replace(/^#/gm, "   #"),
    "an indent of tabs": BOARD.replace(/^#/gm, "\t#"),
    "a margin of floor": BOARD.replace(/^#/gm, "_-#"),
    "padding after rows": BOARD.replaceAll("\n", " \t\u00a0\n"),
    "letters": "#####\n#pb.#\n#####",
    "counts and bars": "5#|#@$.#|5#",
    "a bar at each line's end": "5#|\n#@$.#|\n2(2#)#|\n",
    "rulers and a banner": `########\n\n#########\n# Hello #\n#########\n\n${BOARD}-----\n`,
    "a banner of stars": `#########\n# * * * #\n#########\n\n${BOARD}`,
    "counts of spaces": "2 5#|2 #@$.#|2 5#",
    "a board in a comment": `Comment:\n${BOARD}Comment-End:\n${BOARD}`,
    "a comment that is never closed": `Comment: short\n\n${BOARD}Comment: too\n`,
  })
) {
  Deno.test(`a Sokoban level with ${name} reads as the plain one`, () => {
    equal(read(content).map(({ rows, findings }) => [rows, findings]), [[ROWS, []]]);
  });
}

for (
  const [name, text, titles] of [
    ["above, after a blank line", `Set\n\nOne\n\n${BOARD}\nTwo\n${BOARD}`, ["One", "Two"]],
    ["alone between boards", `; 1\n${BOARD}; 2\n${BOARD}`, ["1", "2"]],
    ["below, which wins", `Title: Set\n\n${BOARD}Title: One\n\nAbove\n${BOARD}\nTITLE: Two`, [
      "One",
      "Two",
    ]],
    ["as keys that stand on the board", `Title: One\nAuthor: A\n${BOARD}\nTitle: Two\n${BOARD}`, [
      "One",
      "Two",
    ]],
    ["that are the end of a paragraph", `Some\nnotes\n${BOARD}`, [undefined]],
    ["that are the keys or the moves above", `${BOARD}Author: A\n\n${BOARD}\nrR\n\n${BOARD}`, [
      undefined,
      undefined,
      undefined,
    ]],
    [
      "that look like moves or rows",
      `${BOARD}\nDull\n${BOARD}\n#50 (3)\n${BOARD}\n### 7 ###\n${BOARD}`,
      [undefined, "Dull", "#50 (3)", "### 7 ###"],
    ],
    ["that look like cells", `# B\n${BOARD}#3B\n${BOARD}\nLULU\n${BOARD}`, ["# B", "#3B", "LULU"]],
    ["of two lines", `; 1\n'A'\n\n${BOARD}\n; 2\n\n'B'\n\n${BOARD}\nC\nby me\n${BOARD}`, [
      "1 'A'",
      "2 'B'",
      "C by me",
    ]],
    ["with credits below", `; 1\n\n${BOARD}by Ann\n\n; 2\n\n${BOARD}by Bob\n`, ["1", "2"]],
    ["underlined", `One\n===\n\n${BOARD}\nTwo\n===\n\n${BOARD}`, ["One", "Two"]],
    ["with facts", `${BOARD}\nMaze: 2\nSize X: 5\nSize Y: 3\nEnd: 9\n\n${BOARD}`, [
      undefined,
      "Maze: 2",
    ]],
    ["as keys above", `Title: A\nPar: 1\n\n${BOARD}\nTitle: B\nPar: 1\n\n${BOARD}`, ["A", "B"]],
    ["that are only moves", `${BOARD}\nR\n\n${BOARD}\nRR\n`, [undefined, undefined]],
    ["that are directions", `Up\n\n${BOARD}\nLeft Right\n\n${BOARD}`, ["Up", "Left Right"]],
    ["that are tight banners", `#1#\n${BOARD}\n#2-3#\n${BOARD}`, ["#1#", "#2-3#"]],
    ["with a key", `Level 1\nAuthor: A\n\n${BOARD}`, ["Level 1"]],
    ["below their boards", `Set\n\n${BOARD}; One\n\n${BOARD}Par: 1\nD\n`, ["One", "D"]],
    ["below, after a blank line", `${BOARD}\n; 1\n\n${BOARD}\n; 2\n`, ["1", "2"]],
    ["that only touch the board above", `; 1\n\n${BOARD}; 2\n\n${BOARD}`, ["1", "2"]],
    ["that are letters", `C\n\n${BOARD}\nD\n\n${BOARD}\nr\n\n${BOARD}`, ["C", "D", "r"]],
    ["that are remarks on the format", `::::\n:: Notes ::\n::::\n${BOARD}::\nTwo\n${BOARD}`, [
      undefined,
      "Two",
    ]],
    ["that are banners", `### 1-2 ###\n${BOARD}\n###10###\n${BOARD}`, ["### 1-2 ###", "###10###"]],
    ["that are not UTF-8", latin1(`Caf\xe9\n${BOARD}`), ["Caf\ufffd"]],
  ]
) {
  Deno.test(`titles ${name}`, () => equal(read(text).map(({ title }) => title), titles));
}

const LONG = "################\n#@$           .#\n################\n";
for (
  const [name, below, scripts] of [
    ["wrapped inside a count", "Solution 12/12\n1\n2R", ["Solution 12/12 solved 12"]],
    ["wrapped after a count", "Solution\nR1\n1\nR", ["Solution solved 12"]],
    ["on the label's line, and on", "Solution: 6R\n6r", ["Solution solved 12"]],
    ["with no label", "\n3R\n\n4(r)", ["unsolved 3", "unsolved 4"]],
    ["that are called a solution and are none", "Best Solution\nRR\n\nSaved game\nR", [
      "Best Solution unsolved 2 expectation-failed 4:1",
      "Saved game unsolved 1",
    ]],
    ["with a mark of where the game stands", "Snapshot\nRR*RRR\n\nSolution\n6R*6R", [
      "Snapshot unsolved 2",
      "Solution solved 12",
    ]],
    ["under a label with a colon, and more keys", "Solution 12:30\nDate: today\nR\nRudi", [
      "Solution 12:30 unsolved 1 expectation-failed 4:1",
    ]],
    ["with a slip", "Solution\nRRRRRRxRRRRRR", ["Solution invalid 0 bad-move 5:7"]],
    ["of reverse play", "Saved game\n[rr]l", ["Saved game skipped 0 reverse-play 5:1"]],
    ["of reverse play, called a solution", "Solution\n[rr]l", ["Solution invalid 0 bad-move 5:1"]],
    ["with a slip in a short line", "Solution\nRx", ["Solution invalid 0 bad-move 5:2"]],
    ["with a slip further down", "Bob's solution\n6R\n5Rx", [
      "Bob's solution invalid 0 bad-move 6:3",
    ]],
    ["with a slip and no label", "\nRRRRRRxRRRRRR", ["invalid 0 bad-move 5:7"]],
    ["with spaces", "Mine\nr r\n10R", ["Mine solved 12"]],
    ["in words", "Solution\nright, 11 right", ["Solution solved 12"]],
    ["in words, on the label's line", "Solution: right 11R", ["Solution solved 12"]],
    ["after the bare word", "Solution 12R", ["Solution solved 12"]],
    ["under a key of their own", "Solution\nDate: today\nMoves: 12R", ["Solution solved 12"]],
    ["as comments", "; Solution\n; 6R\n; 6R", ["Solution solved 12"]],
    ["that are prose", "Solution\nsee my page", ["Solution invalid 0 bad-move 5:1"]],
    ["that are missing", "Solution 12/12\n\nSolution\n12R", [
      "Solution 12/12 unsolved 0 expectation-failed 4:1",
      "Solution solved 12",
    ]],
    ["that are only spoken of", "Solution: 12 moves\nSolution: none\nA solution is\nnot known", []],
    ["with false counts", "Solution 1/1\n12R", ["Solution 1/1 solved 12 wrong-counts 4:1"]],
    ["with a slip in a word", "Solution by Ann\nright rihgt", [
      "Solution by Ann invalid 0 bad-move 5:7",
    ]],
    ["after a sign", "Solution = 12R", ["Solution solved 12"]],
    ["below a remark", "Solution\n; by Ann\n-----\n(in a day)\n12R", ["Solution solved 12"]],
    [
      "below notes on solutions",
      "Best solution: 9/9\nSolution: David\nComment: no solution\nred",
      [],
    ],
    ["with false counts in words", "Solution (moves 5, pushes 1)\n12R", [
      "Solution (moves 5, pushes 1) solved 12 wrong-counts 4:1",
    ]],
    ["above a word", "Solution\n12R\nDull", ["Solution solved 12"]],
    ["double-spaced", "Solution\n\n6R\n\n6R\n\nThe end", ["Solution solved 12"]],
    ["parted, but counted as one", "Solution 12/12\nRRRRRR\n\nRRRRRR\n\nRR", [
      "Solution 12/12 solved 12",
      "unsolved 2",
    ]],
    [
      "in a comment, which are none",
      "Comment:\nSolution\ndull\nComment-End:\nSolution name: Lulu",
      [],
    ],
  ]
) {
  Deno.test(`moves ${name}`, () => equal(read(LONG + below)[0].scripts, scripts));
}

const FAULTS = [
  ["a gap past a short row", `${BOARD}\n#####\n#@$.\n#####\n\n${BOARD}`, [
    [],
    ["open-board 6:5"],
    [],
  ]],
  ["a gap in a packed row", "x\n5#|#@$.-|5#", [["open-board 2:8"]]],
  ["no player", "#####\n# $.#\n#####", [["no-dozo 1:1"]]],
  ["two players", "######\n#@$+ #\n######", [["multiple-dozos 2:4"]]],
  ["too many boxes", "######\n#@$$.#\n######", [["box-count 2:4"]]],
  ["nothing to push", "###\n#@#\n###", [["box-count 1:1"]]],
  ["a slip in a row", "######\n#@$ .#\n# x  #\n######", [["unknown-cell 3:3"]]],
  ["a slip in the last row", "#####\n#@$.#\n##x##", [["unknown-cell 3:3"]]],
  ["a note in the margin", "#####\n#@$.#  start here\n#####", [["unknown-cell 2:8"]]],
  ["a tab in a row", "######\n#@$\t.#\n######", [["unknown-cell 2:4"]]],
  ["a lone bracket", "5#|#@$.#|2(#", [["unknown-cell 1:10"]]],
  ["quoting from an e-mail", BOARD.replace(/^#/gm, "> #"), [["unknown-cell 1:1"]]],
  ["a box in a corner", "#####\n#$@.#\n#####", [["dead-box 2:2"]]],
  ["a box that no one can get behind", "######\n#@.$ #\n######", [["dead-box 2:4"]]],
  [
    "a box that is walled off",
    "########\n#@$.#$.#\n########",
    [["sealed-box 2:6"]],
  ],
  ["the same, ignored", "########\n#@$.#$.#\n########\nIgnore: sealed-box", [[]]],
  [
    "an error that it tries to ignore",
    `${BOARD}Ignore: dead-box`,
    [["bad-header 4:1"]],
  ],
  ["a huge count", "99999999999999#|#@$.#|5#", [["too-large 1:1"]]],
  ["huge nested counts", "2000(2000(2000(#|)))#|#@$.#|5#", [["too-large 1:6"]]],
  [
    "a row that is too long",
    `${"#".repeat(2001)}\n#@$.#\n#####`,
    [["too-large 1:2001"]],
  ],
  ["too many rows", "#@$.#\n".repeat(2001), [["too-large 1:1"]]],
  [
    "other walls",
    `${BOARD}\nWWWWW\nW@$.W\nWWWWW\n\n${BOARD}`,
    [[], ["unknown-cell 5:1"], []],
  ],
  ["other symbols", "######\n#&OOX#\n#  .X#\n######", [["unknown-cell 2:2"]]],
  [
    "a key that names Trioban",
    "Game = Trioban\n#####\n#@.#",
    [["unreadable 1:1"]],
    "a.txt",
  ],
  ["one level of Trioban", `${BOARD}\n${BOARD}Game: Trioban`, [[], ["unreadable 8:1"]]],
  ["a conflict", `${BOARD}<<<<<<< HEAD\n=======\n>>>>>>> b`, [["merge-conflict 4:1"]]],
  ["no board", "Just words", [["no-board 1:1"]]],
  ["XML", '<?xml version="1.0"?>\n<SokobanLevels>', [["unreadable 2:15"]], "a.txt"],
  ["Hexoban's rows", "  # # # #\n # @ $ . #\n  # # # #", [["unreadable 1:3"]]],
  ["Hexoban's extension", BOARD, [["unreadable 1:1"]], "a.hsb"],
  [
    "a `Dim` line",
    `Game: sokoban\nDim 5 3\n${BOARD}`,
    [["bad-header 1:7"]],
    "a.txt",
  ],
];

for (const [name, text, expected, file] of FAULTS) {
  Deno.test(`a Sokoban file with ${name}`, () =>
    equal(read(text, file).map(({ findings }) => places(findings)), expected));
}

Deno.test("the wording of a collection's findings", () => {
  const said = FAULTS.map(([name, text, , file]) =>
    wording(name, read(text, file).flatMap(({ findings }) => findings))
  );
  golden(import.meta.url, "sok_format", said.join(""));
});

Deno.test("a `.txt` is Sokoban's by its boxes, unless it has a `Dim` line", () => {
  const texts = [BOARD, `Dim light\n${BOARD}`, `Dim 5 3\n${BOARD}`, "#######\n#@B.BB#\n#######"];
  equal(texts.map((text) => read(text, "a.txt")[0].game), ["sokoban", "sokoban", "dozo", "dozo"]);
});

Deno.test("fmt unpacks rows, and keeps every note, every byte of a title, and the floor", () => {
  const messy =
    "Set \r\n\r\n\x82\xa0\r\n  _5#|##pb-.#|7#\r\nAuthor: A\t\r\n\r\n#@$.#  \r\n\r\n  #####\n  #@$.#\n  #####";
  const clean =
    "Set\n\n\x82\xa0\n_#####\n##@$-.#\n#######\nAuthor: A\n\n#@$.#  \r\n\r\n#####\n#@$.#\n#####\n";
  equal(formatted(latin1(messy), "a.sok"), latin1(clean));
});

Deno.test("any board reads back the same, printed, packed or formatted", () => {
  const pack = (rows, floor) =>
    rows.join("|").replaceAll(" ", floor).replace(/(.)\1+/g, (run, cell) => run.length + cell);
  return forAllAsync([warehouses(8, 6, 4), fc.constantFrom("-", "_")], (rows, floor) => {
    const [{ level }] = read(`Title: T\n${rows.join("\n")}\nPar: 7`);
    const packed = `T\n${pack(rows, floor)}\nPar: 7`;
    for (const text of [printLevel(level), packed, formatted(packed, "a.sok")]) {
      const [again] = read(text, "");
      equal([again.rows, again.title, again.level.par], [rows, "T", 7]);
    }
  });
});

Deno.test("a par and a solution go below their level, and the next keeps its title", async () => {
  for (const between of ["", "\n", "Author: A\n\n"]) {
    const bytes = latin1(`${BOARD}${between}; two\n${BOARD}`.replaceAll("\n", "\r\n"));
    const [draft] = splitLevels(bytes, "a.sok");
    const editor = await draft.check(new Findings()).file.editor();
    const [withPar, withSolution] = [
      editor.setPar(1),
      editor.addSolution("R", { moves: 1, pushes: 1 }),
    ].map((edits) => applyEdits(bytes, edits));
    equal(read(withPar).map(({ title, level }) => [title, level.par]), [
      [undefined, 1],
      ["two", undefined],
    ]);
    equal(read(withSolution).map(({ title, scripts }) => [title, scripts]), [
      [undefined, ["Solution 1/1 solved 1"]],
      ["two", []],
    ]);
    equal(/[^\r]\n/.test(new TextDecoder().decode(withSolution)), false);
  }
});
