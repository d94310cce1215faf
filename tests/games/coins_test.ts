import { BLOCKED } from "../../src/core/moves.ts";
import { Random } from "../../src/core/random.ts";
import { newPuzzle, puzzleScreen } from "../../src/features/play/screen.ts";
import { solveLevel } from "../../src/features/solve/search.ts";
import { isCoin, NO_SAVE, SAVE } from "../../src/games/coins/position.ts";
import { shortestRoute } from "../../src/games/coins/shortest_route.ts";
import { accessOf } from "../../src/games/coins/sweeps.ts";
import { boardOf } from "../../src/games/position.ts";
import { CoinsWorld, parseLevel } from "../../src/mod.ts";
import { Budget } from "../../src/search/budget.ts";
import { equal, has, match, throws } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { levelFrom, levelText, lint, places, play } from "../support/levels.ts";
import { boards, fc, forAll, words } from "../support/property.ts";
import { pressing, shown, tableFor } from "../support/screens.ts";
import { slowTest } from "../support/slow.ts";

const coinsText = (rows, keys = "") => levelText(rows, `Game: coins\n${keys}`);

/** The rules as plainly as they can be written. */
function modelStep(rows, state, letter) {
  if (letter === "*") return { ...state, saved: state.player };
  const x = state.player.x + ({ a: -1, d: 1 }[letter] ?? 0);
  const y = state.player.y + ({ w: -1, s: 1 }[letter] ?? 0);
  if ((rows[y]?.[x] ?? "#") === "#") return state;
  const { saved } = state;
  const sweeps = saved && (Math.abs(x - saved.x) + 1) * (Math.abs(y - saved.y) + 1) >= 9;
  const corner = sweeps ? saved : { x, y };
  const isLeft = (coin) =>
    (coin.x - x) * (coin.x - corner.x) > 0 || (coin.y - y) * (coin.y - corner.y) > 0;
  return { player: { x, y }, saved: sweeps ? null : saved, coins: state.coins.filter(isLeft) };
}

function modelStart(rows) {
  const cells = rows.flatMap((row, y) => [...row].map((cell, x) => ({ x, y, cell })));
  const { x, y } = cells.find(({ cell }) => cell === "@");
  return { player: { x, y }, saved: null, coins: cells.filter(({ cell }) => /\d/.test(cell)) };
}

function modelSearch(rows) {
  const seen = new Set();
  let fewestCoins = Infinity;
  for (let layer = [modelStart(rows)], moves = 0; layer.length > 0; moves++) {
    fewestCoins = Math.min(fewestCoins, ...layer.map(({ coins }) => coins.length));
    if (fewestCoins === 0) return { moves, fewestCoins };
    layer = layer.flatMap((state) => [state, modelStep(rows, state, "*")])
      .flatMap((state) => [..."wasd"].map((letter) => modelStep(rows, state, letter)))
      .filter((state) => seen.size < seen.add(JSON.stringify(state)).size);
  }
  return { fewestCoins };
}

Deno.test("coins: the engine agrees with the model, and undo takes every step back", () => {
  const worth = ({ coins }) => coins.reduce((sum, { cell }) => sum + Number(cell), 0);
  forAll([boards("....#27", 10, 6, false), words("wasdwasd*", 80)], (rows, letters) => {
    const start = modelStart(rows);
    const end = [...letters].reduce((state, letter) => modelStep(rows, state, letter), start);
    const { player, saved } = end;
    has(play(letters, coinsText(rows)), {
      player,
      saved,
      score: worth(start) - worth(end),
      maxScore: worth(start),
    });

    const position = levelFrom(coinsText(rows)).start();
    const journal = [];
    const steps = [...letters].filter((letter) =>
      position.step("awds*".indexOf(letter), journal) < BLOCKED
    );
    steps.forEach(() => position.undo(journal));
    equal([boardOf(position), position.score, position.savedPoint], [rows, 0, null]);
  });
});

Deno.test("coins: the solver and the linter agree with breadth-first search", () => {
  forAll([boards("......####5", 6, 4, false)], (rows) => {
    const { moves, fewestCoins } = modelSearch(rows);
    const { level, findings } = lint(coinsText(rows));
    const solution = solveLevel(level, { optimal: "moves" }, new Budget());
    equal([solution.status, solution.played?.moves], [
      fewestCoins ? "unsolvable" : "solved",
      moves,
    ]);
    equal(findings.filter(({ rule }) => rule === "unreachable-coin").length, fewestCoins);
  }, 150);
});

slowTest(
  "coins: the search for large boards finds routes as short as the one for small boards",
  () => {
    const sparse = `${".".repeat(40)}${"#".repeat(8)}5`;
    forAll(
      [fc.oneof(boards("......####5", 6, 5, false), boards(sparse, 18, 14, false))],
      (rows) => {
        const position = levelFrom(coinsText(rows)).start();
        const { lost } = accessOf(position);
        const coins = [...position.cells.keys()].filter((cell) =>
          isCoin(position.cells[cell]) && !lost.includes(cell)
        );
        if (coins.length > 7) return;
        const [small, large] = [false, true].map((isLarge) =>
          shortestRoute(position, coins, new Budget(), { isLarge })
        );
        const steps = (route) => route.filter((move) => move !== SAVE).length;
        equal(steps(large), steps(small));
        for (const move of large) {
          if (position.saved === NO_SAVE) position.step(SAVE);
          position.step(move);
        }
        equal(position.coinsLeft, lost.length);
      },
      250,
    );
  },
);

Deno.test("coins: 12 coins on 19,000 cells are proved in little memory", () => {
  const random = new Random("wide");
  const cells = Array(138 * 138).fill(".");
  for (const [i, cell] of random.shuffled([...cells.keys()]).slice(0, 13).entries()) {
    cells[cell] = i ? "5" : "@";
  }
  const level = levelFrom(coinsText(cells.join("").match(/.{138}/g)));
  equal(
    solveLevel(level, { optimal: "moves" }, new Budget(Infinity, 64 * 2 ** 20)).optimal,
    "moves",
  );
});

Deno.test("coins: on a large board the quick route takes every coin that can be had", () => {
  forAll([boards(".....###5", 30, 30, false)], (rows) => {
    const { level, findings } = lint(coinsText(rows));
    const { played } = solveLevel(level, { best: true }, new Budget());
    const lost = findings.filter(({ rule }) => rule === "unreachable-coin").length;
    if (lost < 100) equal(played.facts.maxScore - played.facts.score, 5 * lost);
  }, 40);
});

const FIELD = ["1.2.3", ".....", "4.@.5", ".....", "6.7.8"];
for (
  const [name, rows, script, expected] of [
    ["exactly 9 cells sweep, up and left", FIELD, "*wawa", { score: 7, saved: null }],
    ["up and right", FIELD, "*wdwd", { score: 10 }],
    ["down and left", FIELD, "*sasa", { score: 17 }],
    ["down and right", FIELD, "*sdsd", { score: 20 }],
    ["8 cells do not", ["@...", "5..."], "*ddds", { score: 0, saved: { x: 0, y: 0 } }],
    ["1 by 9 sweeps", ["@........"], "save 8d", { saved: null, moves: 8 }],
    ["a blocked step changes nothing", ["@#5"], "*dw", {
      blocked: 2,
      moves: 0,
      saved: { x: 0, y: 0 },
    }],
    ["a coin counts once, and play goes on after the last", ["@5"], "dada", {
      score: 5,
      moves: 4,
      status: "solved",
    }],
  ]
) {
  Deno.test(`coins: ${name}`, () => has(play(script, coinsText(rows)), expected));
}

for (
  const [text, expected] of [
    [coinsText(["@aA"], "coin a: 250\n"), []],
    [coinsText(["@AAB"]), ["undefined-coin 3:2", "undefined-coin 3:4"]],
    [coinsText(["@A"], "Coin A: 0\n"), ["bad-header 2:9"]],
    [coinsText(["@5"], "Coin AB: 1\n"), ["bad-header 2:10"]],
    [coinsText(["@5"], "Coin Z: 1\n"), ["unused-coin 2:9"]],
    [`${coinsText(["@5"])}Have fun`, ["unknown-cell 4:1"]],
  ]
) {
  Deno.test(`coins: ${JSON.stringify(text)} has its findings`, () =>
    equal(places(lint(text).findings), expected));
}

Deno.test("a built board is 10 by 10, and a coin under the start waits for re-entry", () => {
  const start = { x: 0, y: 0 };
  const world = new CoinsWorld({
    start,
    walls: [{ x: 2, y: 0 }],
    coins: [{ ...start, value: 40 }],
  });
  has(world, { width: 10, height: 10, score: 0, maxScore: 40, solved: false });
  equal([world.move("up"), world.coinAt(0, 0), world.isWall(2, 0)], ["blocked", 40, true]);
  world.play("dda");
  has(world, { score: 40, moves: 2, solved: true });
  throws(() => world.play("dx"), /x at index 1/);
  throws(() => new CoinsWorld({ start, walls: [start] }), /is a wall/);
  throws(() => new CoinsWorld({ start: { x: 10, y: 0 } }), /off the 10 by 10/);
});

Deno.test("a suggestion goes across first, then down first, and changes nothing", async () => {
  const text = coinsText(["@.#.", "5...", "..#."]);
  const world = new CoinsWorld(parseLevel(text).level);
  const targets = [[1, 2], [3, 1], [3, 2], [2, 0], [0, 0], [-1, 0], [0.5, 0]];
  equal(targets.map(([x, y]) => world.suggestMove(x, y)), ["dss", "sddd", "", "", "", "", ""]);
  equal([world.draw(), world.score], ["@.#.\n5...\n..#.", 0]);
  using box = new Sandbox({ "c.txt": text });
  equal(await box.json("suggest c.txt 3 2 --moves s"), { code: 0, version: 1, path: "ddds" });
  equal((await box.json("suggest c.txt -1 0")).path, "");
});

Deno.test("play shows the score, the save and the growing rectangle", () => {
  const start = newPuzzle(tableFor(coinsText(["@...", ".#.5", "...."])), [], "");
  const text = shown(puzzleScreen, pressing(puzzleScreen, start, "space d d s"));
  match(text, /score 0\/5 +saved \(0, 0\) 6\/9/);
  match(text, /<>:::: \.\n *::%%@@\$5/);
});
