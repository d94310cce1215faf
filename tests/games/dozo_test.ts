import { BLOCKED } from "../../src/core/moves.ts";
import { boardOf } from "../../src/games/position.ts";
import { DozoWorld, parseLevel } from "../../src/mod.ts";
import { equal, has, ok, throws } from "../support/assert.ts";
import { playModel } from "../support/dozo_model.ts";
import { levelFrom, levelText, lint, play, SAMPLE, SAMPLE_ROWS } from "../support/levels.ts";
import { boards, forAll, words } from "../support/property.ts";

const BOARDS = boards("......#RRBB", 7, 6);

for (
  const [name, row, moves, after] of [
    ["a wall blocks", "#@R.R.R#", "l", "#@R.R.R#"],
    ["a line moves as one", "#@BBB..B#", "r", "#.@BBB.B#"],
    ["a line of two colours is blocked", "#@RB..#", "r", "#@RB..#"],
    ["a line against a wall is blocked", "#.@RR#", "r", "#.@RR#"],
    ["three reds vanish", "#@RR.R.B#", "r", "#.@....B#"],
    ["three blues stay", "#@BB.B#", "r", "#.@BBB#"],
    ["five blues vanish whole", "#@BB.BBB#", "r", "#.@.....#"],
    ["a group vanishes at the start", "#@RRR.B#", "", "#@....B#"],
  ]
) {
  Deno.test(`dozo: ${name}`, () => {
    const wall = "#".repeat(row.length);
    equal(play(moves, levelText([wall, row, wall])).board[1], after);
  });
}

Deno.test("dozo: the fast path and the stepwise one both agree with the model", () => {
  forAll([BOARDS, words("lurd", 120)], (rows, letters) => {
    const expected = playModel(rows, letters);
    has(play(letters, levelText(rows)), expected);
    has(play(letters, levelText(rows), { trace: true }), expected);
  }, 1000);
});

Deno.test("dozo: undo restores every earlier position", () => {
  forAll([BOARDS, words("0123", 60)], (rows, moves) => {
    const position = levelFrom(levelText(rows)).start();
    const snapshot = () => [boardOf(position), position.facts(), position.status()];
    const journal = [];
    const before = [];
    for (const move of moves) {
      const state = snapshot();
      if (position.step(Number(move), journal) < BLOCKED) before.push(state);
    }
    for (const state of before.reverse()) {
      position.undo(journal);
      equal(snapshot(), state);
    }
    equal(journal, []);
  });
});

Deno.test("dozo: a board is open exactly when a flood from Dozo meets the edge", () => {
  forAll([boards("..###R", 6, 6, false)], (rows) => {
    const leaks = (x, y, seen) => {
      if (rows[y]?.[x] === undefined) return true;
      if (rows[y][x] === "#" || seen.has(`${x},${y}`)) return false;
      seen.add(`${x},${y}`);
      return [[1, 0], [-1, 0], [0, 1], [0, -1]].some(([dx, dy]) => leaks(x + dx, y + dy, seen));
    };
    const y = rows.findIndex((row) => row.includes("@"));
    const open = lint(levelText(rows)).findings.some(({ rule }) => rule === "open-board");
    equal(open, leaks(rows[y].indexOf("@"), y, new Set()));
  }, 1000);
});

Deno.test("dozo: the largest board can be one corridor or one group", () => {
  const wall = "#".repeat(2000);
  const board = (row) => [wall, ...Array.from({ length: 1998 }, (_, y) => `#${row(y)}#`), wall];
  const start = (rows) => levelText(rows.with(1, `#@${rows[1].slice(2)}`));
  const bend = (y) => y % 4 === 1 ? `${"#".repeat(1997)}.` : `.${"#".repeat(1997)}`;
  const corridor = start(board((y) => y % 2 === 0 ? ".".repeat(1998) : bend(y)));
  equal(lint(corridor).findings.map(({ rule }) => rule), ["no-boxes"]);
  has(play("", start(board(() => "R".repeat(1998)))), { cleared: 1998 ** 2 - 1, status: "solved" });
});

Deno.test("DozoWorld reads, plays and draws a level", () => {
  const world = new DozoWorld(parseLevel(SAMPLE).level);
  equal([world.cell(10, 2), world.cell(8, 2), world.draw()], ["@", "R", SAMPLE_ROWS.join("\n")]);
  const outcomes = ["right", "left", "left", "left", "left", "left"].map((way) => world.move(way));
  equal(outcomes, ["blocked", "moved", "pushed", "moved", "pushed", "over"]);
  has(world, { solved: true, moves: 4, pushes: 2, cleared: 7, player: { x: 6, y: 2 } });
});

Deno.test("DozoWorld.place keeps the rules", () => {
  const world = new DozoWorld(parseLevel(SAMPLE).level);
  world.place(7, 2, "R");
  has(world, { cleared: 4, remaining: 4 });
  world.place(0, 0, "@");
  equal([world.move("left"), world.cell(10, 2)], ["blocked", "."]);
  throws(() => world.place(0, 0, "#"), /Dozo stands/);
  throws(() => world.cell(12, 0), /off the 12 by 5 board/);
  throws(() => world.place(1, 1, "x"), /not a cell/);
  ok(parseLevel("nonsense").level === undefined);
});
