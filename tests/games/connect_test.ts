import { Random } from "../../src/core/random.ts";
import { reviewGame } from "../../src/games/connect/advice.ts";
import { chooseMove, searchedMove } from "../../src/games/connect/choose_move.ts";
import { Duel } from "../../src/games/connect/duel.ts";
import { Book, openingScore, usualPosition } from "../../src/games/connect/exact/book.ts";
import { BOOK_LINES } from "../../src/games/connect/exact/book_lines.ts";
import { ExactSolver, withinBudget } from "../../src/games/connect/exact/exact_solver.ts";
import { OPENING_LINES } from "../../src/games/connect/exact/opening_lines.ts";
import {
  lowerOf,
  ScoreTable,
  SMALLEST_TABLE_BITS,
  upperOf,
} from "../../src/games/connect/exact/score_table.ts";
import { emptyLevel } from "../../src/games/connect/game.ts";
import { Lookahead } from "../../src/games/connect/lookahead.ts";
import { isDrawByPairing } from "../../src/games/connect/pairing.ts";
import {
  ConnectPosition,
  emptyGrid,
  movesToWin,
  soundColumns,
  USUAL_SHAPE,
  winScore,
} from "../../src/games/connect/position.ts";
import { solver } from "../../src/games/connect/solver.ts";
import { boardOf } from "../../src/games/position.ts";
import { Budget } from "../../src/search/budget.ts";
import { equal, has, ok } from "../support/assert.ts";
import { levelText, places, play } from "../support/levels.ts";

const start = (width, height, connect) =>
  new ConnectPosition(emptyGrid({ width, height }), connect);
const emptyText = (width, height) =>
  levelText(Array(height).fill(".".repeat(width)), "Game: connect\n");

function trying(position, column, terminalTheme) {
  const journal = [];
  position.step(column, journal);
  const seen = terminalTheme();
  position.undo(journal);
  return seen;
}

/** Plain minimax. */
function modelScore(position, known = new Map()) {
  if (position.status() === "draw") return 0;
  if (position.isOver) return -winScore(position, position.discs - 1);
  const key = position.cells.join();
  if (!known.has(key)) {
    const scores = position.openColumns().map((column) =>
      -trying(position, column, () => modelScore(position, known))
    );
    known.set(key, Math.max(...scores) || 0);
  }
  return known.get(key);
}

/** Unfinished games of many shapes, with at most `empty` cells left. */
function* endgames(count, empty) {
  const random = new Random("endgames", empty);
  const shapes = [
    [7, 6, 4],
    [4, 4, 3],
    [5, 5, 4],
    [8, 7, 5],
    [9, 1, 3],
    [1, 9, 2],
    [16, 3, 4],
    [3, 3, 1],
    [5, 3, 5],
    [6, 5, 4],
    [4, 15, 6],
  ];
  while (count > 0) {
    const position = start(...random.pick(shapes));
    const discs = position.cells.length - random.between(1, empty);
    while (position.discs < discs && !position.isOver) {
      position.step(random.pick(soundColumns(position)));
    }
    if (!position.isOver && count--) yield position;
  }
}

Deno.test("connect: the distinct positions after each move are those of OEIS A212693", () => {
  const position = start(7, 6, 4);
  const seen = Array.from({ length: 9 }, () => new Set());
  const visit = () => {
    const layer = seen[position.discs];
    if (layer.size === layer.add(String.fromCharCode(...position.cells)).size) return;
    if (position.discs < 8 && !position.isOver) {
      for (const column of position.openColumns()) trying(position, column, visit);
    }
  };
  visit();
  equal(seen.map(({ size }) => size), [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
});

Deno.test("connect: small boards end as in John Tromp's table", () => {
  const shapes = [[4, 4], [5, 4], [4, 5], [5, 5], [6, 4]];
  const ends = shapes.map(([width, height]) =>
    solver.solve(start(width, height, 4), {}, new Budget()).status
  );
  equal(ends, ["draw", "draw", "draw", "draw", "loss"]);
});

Deno.test("connect: both searches agree with minimax, and their column keeps the score", () => {
  for (const position of endgames(400, 11)) {
    const expected = modelScore(position);
    const { score, moves } = solver.solve(position, {}, new Budget());
    const plain = new Lookahead(position, new Budget()).choose(position.openColumns());
    const kept = [moves[0], plain.column].map((column) =>
      -trying(position, column, () => modelScore(position)) || 0
    );
    equal([score, plain.score, ...kept], Array(4).fill(expected));
  }
});

Deno.test("connect: a threat in the mover's own rows settles a game with little search", () => {
  // Without that rule, the same results take over 30,000 states each.
  const games = [["6661455651627", -1], ["12775663756326", 1], ["13231237672224", 1]];
  for (const [moves, result] of games) {
    const position = usualPosition([...moves].map((digit) => digit - 1));
    const exact = new ExactSolver(USUAL_SHAPE, new ScoreTable(16));
    equal(withinBudget(() => exact.score(position, new Budget(5_000), -1, 1)), result, moves);
  }
});

Deno.test("connect: on a large board, a win well before the end needs no search to the end", () => {
  const games = [[8, 7, "86835323361235", -14], [9, 6, "23787779213496", 11]];
  for (const [width, height, moves, score] of games) {
    const position = start(width, height, 4);
    for (const digit of moves) position.step(digit - 1);
    const exact = new ExactSolver(position, new ScoreTable(16));
    equal(withinBudget(() => exact.score(position, new Budget(300_000))), score, moves);
  }
});

Deno.test("connect: the table gives a position its own bounds, and a forced move none", () => {
  const table = new ScoreTable(SMALLEST_TABLE_BITS);
  const boundsOf = (...hash) => [lowerOf, upperOf].map((end) => end(table.boundsOf(...hash)));
  table.store(7, 1, 2, 5, 100);
  table.store(7, 0, 3, 4, 100);
  equal(boundsOf(7, 1), [2, 5]);
  // Each bit of a hash tells two positions apart.
  for (let bit = 0; bit < 32; bit++) {
    equal([boundsOf(7 ^ 1 << bit, 1), boundsOf(7, 1 ^ 1 << bit)], [[-32, 31], [-32, 31]]);
  }
});

Deno.test("connect: hard is exact late in a game", () => {
  for (const position of endgames(60, 10)) {
    const column = chooseMove(position, "hard", new Random(1));
    equal(-trying(position, column, () => modelScore(position)) || 0, modelScore(position));
  }
});

Deno.test("connect: medium wins if it can, and sets up no win that it can avoid", () => {
  for (const position of endgames(300, 30)) {
    const rank = (column) =>
      trying(
        position,
        column,
        () =>
          position.status().endsWith("won")
            ? 2
            : position.winningColumns(position.mover).length > 0
            ? 0
            : 1,
      );
    equal(
      rank(chooseMove(position, "medium", new Random(1))),
      Math.max(...position.openColumns().map(rank)),
    );
  }
});

Deno.test("connect: on a board too large for perfect play, the computer plays as hard", () => {
  const moveOf = (skill) => chooseMove(start(10, 8, 4), skill, new Random(1));
  equal(moveOf("perfect"), moveOf("hard"));
});

Deno.test("connect: perfect wins 6 by 4 as the second player", () => {
  const position = start(6, 4, 4);
  const random = new Random(1);
  while (!position.isOver) {
    position.step(chooseMove(position, position.discs % 2 ? "perfect" : "hard", random));
  }
  equal(position.status(), "o-won");
});

Deno.test("connect: the book answers each opening that is slow to solve, and keeps the result", () => {
  const book = new Book(BOOK_LINES);
  const random = new Random("book");
  for (let game = 0; game < 4; game++) {
    const position = usualPosition([]);
    while (position.discs < BOOK_LINES.at(-1).length && !position.isOver) {
      const budget = new Budget(4_000_000);
      position.step(
        (position.discs + game) % 2
          ? random.pick(position.openColumns())
          : book.replyTo(position) ?? searchedMove(position, budget),
      );
      equal(budget.stoppedBy, undefined);
    }
  }
  const exact = new ExactSolver(USUAL_SHAPE, new ScoreTable(20));
  for (const line of random.shuffled(BOOK_LINES.slice(-20)).slice(0, 2)) {
    const moves = [...line].map((digit) => digit - 1);
    const after = usualPosition(moves);
    const result = after.isOver ? 1 : -exact.score(after, new Budget(), -1, 1) || 0;
    equal(result, exact.score(usualPosition(moves.slice(0, -1)), new Budget(), -1, 1));
  }
});

Deno.test("connect: scripts name columns, and a full or missing one is an error", () => {
  has(play("1212121 3", emptyText(7, 6)), { status: "x-won", moves: 7, unplayed: 1 });
  has(play("10,4 10\n4,10,4,1,4", emptyText(10, 6)), { status: "o-won" });
  for (
    const [script, expected] of [
      ["1111111", "illegal-move 1:7"],
      ["48", "illegal-move 1:2"],
      ["4l", "bad-move 1:2"],
    ]
  ) {
    const { status, findings } = play(script, emptyText(7, 6));
    equal([status, places(findings)], ["invalid", [expected]]);
  }
});

Deno.test("a pairing proves only draws, and proves the empty flat boards", () => {
  const random = new Random("pairing");
  let proved = 0;
  for (let i = 0; i < 1500; i++) {
    const height = random.between(1, 3);
    const shape = { width: random.between(4, 8), height, connect: random.between(height + 1, 4) };
    const position = new ConnectPosition(emptyGrid(shape), shape.connect);
    for (
      let discs = random.below(position.cells.length - 2);
      discs > 0 && !position.isOver;
      discs--
    ) {
      position.step(random.pick(position.openColumns()));
    }
    if (position.isOver || !isDrawByPairing(position, new Budget())) continue;
    proved++;
    equal(
      solverFor(shape).score(position, new Budget()),
      0,
      `${JSON.stringify(shape)} ${boardOf(position)}`,
    );
  }
  ok(proved > 300);
  for (const [width, height] of [[32, 1], [21, 1], [100, 1]]) {
    ok(
      isDrawByPairing(new ConnectPosition(emptyGrid({ width, height }), 4), new Budget(200_000)),
      `${width} by ${height}`,
    );
  }
});

const SOLVERS = new Map();

function solverFor(shape) {
  const key = JSON.stringify(shape);
  if (!SOLVERS.has(key)) SOLVERS.set(key, new ExactSolver(shape, new ScoreTable(16)));
  return SOLVERS.get(key);
}

Deno.test("every opening has a score, and a sample of them agrees with the search", () => {
  const visit = (position) => {
    ok(Number.isInteger(openingScore(position)), boardOf(position).join());
    if (position.discs < 5) {
      for (const column of position.openColumns()) position.after(column, visit);
    }
  };
  visit(usualPosition([]));
  // The quick ones: a search near the score's own range is about a short game.
  const quick = [...OPENING_LINES.matchAll(/(\d+)=(\S+)/g)].filter(([, , score]) =>
    Math.abs(score) >= 11
  );
  ok(quick.length > 20);
  for (const [, moves, score] of quick) {
    const position = usualPosition([...moves].map((digit) => 7 - digit));
    equal([
      openingScore(position),
      solverFor(USUAL_SHAPE).score(position, new Budget(), score - 1, +score + 1),
    ], [+score, +score]);
  }
});

Deno.test("a review finds the move that threw the game, and a column that would have kept it", () => {
  const shape = { width: 4, height: 4, connect: 4 };
  const { outlooks, better } = reviewGame(new ConnectPosition(emptyGrid(shape), 4), [
    0,
    1,
    0,
    1,
    0,
    1,
    0,
  ], new Budget());
  equal([outlooks.join(" "), Object.entries(better)], ["draw draw draw draw draw draw X X", [
    ["5", 0],
  ]]);
});

Deno.test("a score tells how many more discs the winner needs, whichever side he is", () => {
  for (
    const [moves, needed] of [[[0, 6, 0, 6, 0, 5], 1], [[2, 2, 3, 3], 2], [[2, 2, 3, 3, 4], 1]]
  ) {
    const position = usualPosition(moves);
    equal(movesToWin(position, solverFor(USUAL_SHAPE).score(position, new Budget())), needed);
  }
  const late = usualPosition([6, 2, 2, 3, 3, 4]);
  equal(movesToWin(late, solverFor(USUAL_SHAPE).score(late, new Budget())), 1);
});

Deno.test("in Bullet, the side whose clock runs out has lost", () => {
  const duel = new Duel(
    { level: emptyLevel(USUAL_SHAPE), moves: [3], clocks: { X: 500, O: 100 } },
    0,
  );
  equal([99, 100].map((now) => duel.elapse(now).winner), [undefined, "X"]);
});
