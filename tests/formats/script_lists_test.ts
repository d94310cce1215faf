import { equal, has } from "../support/assert.ts";
import { levelText, places, play } from "../support/levels.ts";

const ROOM = levelText(["#########", "#.......#", "#...@...#", "#.R.R.R.#", "#########"]);
const COINS = levelText(["@...1"], "Game: coins\n");
const CONNECT = levelText(Array(6).fill("......."), "Game: connect\n");

for (
  const script of [
    "right → right → up",
    "r>r>u",
    "Right -> Right => Up",
    "2 right →\nup # a → b",
    "right → right\nup",
    "['Right', 'Right', 'Up']",
    '[\n  "r",\n  "r",\n  "u"\n]',
    "('r', 'r', 'u')",
    "“right”, “right”, “up”",
    "2[r] u",
    "Right || Right || Up",
    "`rru`",
    "r-r-u",
    "r, r, u.",
    "Right. Right. Up.",
    "Solution: r, r, u",
    "Final answer:\nrru",
    "Step 1: right\nStep 2: right\nStep 3: up",
    "1. right\n2. right\n3. up",
    "0) 2 right\n1) up",
    "1. r\n1. r\n1. u",
    "1: r, 2: r, 3: u",
    "- right\n- right\n* up",
    "• rr\n• u",
    "2,right\n1,up",
    "> > ^",
    "r > ^",
    "2r\n1u",
  ]
) {
  Deno.test(`${JSON.stringify(script)} is right, right, up`, () =>
    has(play(script, ROOM), { moves: 3, blocked: 0, player: { x: 6, y: 1 }, findings: [] }));
}

for (
  const [script, expected, level = ROOM] of [
    ["1 left\n2 left # then\n3 up", "doubtful-move 2:1"],
    ["Name: 7\n0 ll\n1 ul", "doubtful-move 3:1"],
    ["1 left 2 up", "doubtful-move 1:8"],
    ["1,left\n2,up", "doubtful-move 2:1"],
    ["<RR>", "doubtful-move 1:1"],
    ["Name: x\n< r, r >", "doubtful-move 2:1"],
    ["<r><u>", "doubtful-move 1:1"],
    ["> right\n> up", "doubtful-move 1:1"],
    ["right → right →", "doubtful-move 1:7"],
    ["l u > d", "doubtful-move 1:5"],
    ["up ↑, left (←)", "doubtful-move 1:4"],
    ["Answer: rr\nFinal answer: rr", "doubtful-move 2:1"],
    ["* right\n* right", "doubtful-move 1:1", COINS],
    ["**dd**", "doubtful-move 1:1", COINS],
    ["1 4\n2 4\n3 5", "doubtful-move 2:1", CONNECT],
    ["1. r\n3. r", "bad-move 2:1"],
    ["2\nrr", "bad-move 1:1"],
    ["r 2, u", "bad-move 1:3"],
    ["2 'ru'", "bad-move 1:1"],
    ["-> ->", "bad-move 1:1"],
    ["rr...", "bad-move 1:3"],
    ["['r', 'r'", "bad-move 1:1"],
    ["Moves: 2\nrr", "bad-header 1:1"],
    ["2(4)", "bad-move 1:2", CONNECT],
    ["3. 4", "bad-move 1:2", CONNECT],
  ]
) {
  Deno.test(`${JSON.stringify(script)} is refused, since it has no one reading`, () => {
    const { status, findings } = play(script, level);
    equal([status, places(findings)], ["invalid", [expected]]);
  });
}

Deno.test("columns may be a list too", () => {
  const { board } = play("441", CONNECT);
  for (const script of ["[4, 4, 1]", "4 → 4 → 1", "1. 4 4\n2. 1", "4, 4, 1.", "Answer: 441"]) {
    has(play(script, CONNECT), { board, findings: [] });
  }
});

Deno.test("a long list is read as a short one is", () => {
  has(play(Array(20_000).fill("left → right").join(" → "), ROOM), { moves: 40_000, blocked: 0 });
  const numbered = Array.from({ length: 20_000 }, (_, i) => `${i + 1} left`).join("\n");
  equal(places(play(numbered, ROOM).findings), ["doubtful-move 2:1"]);
});

Deno.test("a slip in `Expect` does not hide a doubt about the moves", () => {
  const { findings } = play("Expect: bogus\n1 left\n2 left", ROOM);
  equal(places(findings), ["bad-header 1:9", "doubtful-move 3:1"]);
});
