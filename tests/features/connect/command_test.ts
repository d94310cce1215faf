import { duelScreen, newDuelState } from "../../../src/features/connect/terminal/screen.ts";
import { reviewGame } from "../../../src/games/connect/advice.ts";
import { bulletClocks } from "../../../src/games/connect/duel.ts";
import { emptyLevel } from "../../../src/games/connect/game.ts";
import { USUAL_SHAPE } from "../../../src/games/connect/position.ts";
import { terminalTheme } from "../../../src/games/connect/themes.ts";
import { movesOf } from "../../../src/games/history.ts";
import { Budget } from "../../../src/search/budget.ts";
import { LevelView } from "../../../src/terminal/level_view.ts";
import { equal, has, match, ok } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { pressing, shown } from "../../support/screens.ts";
import { KEYS, Session, until } from "../../support/terminal.ts";
import { slowTest } from "../../support/slow.ts";

const USUAL = "connect --new --width 7 --connect 4";
const lines = (text) => `${text.replaceAll(" ", "\n")}\n`;

function duelState(shape, record = {}) {
  const levelView = new LevelView(
    emptyLevel({ width: 7, height: 6, connect: 4, ...shape }),
    "Duel",
  );
  return newDuelState(levelView, { moves: [], ...record }, 0);
}

Deno.test("after an undo, a different win of the same length marks its own line", () => {
  const position = emptyLevel(USUAL_SHAPE).start();
  for (const column of [1, 1, 2, 2, 3, 3]) position.step(column);
  const scene = terminalTheme.scene(position);
  const bottomRow = () => [0, 1, 2, 3, 4].map((x) => scene.tile(x, 5).small).join("");
  equal(position.after(0, bottomRow), "XXXXXXXX ·");
  equal(position.after(4, bottomRow), " ·XXXXXXXX");
});

Deno.test("over a pipe, bad answers of both kinds are explained and asked again", async () => {
  using box = new Sandbox();
  const input = lines("r w n 0 3 2 y n 4 2 h n 0 4 1 1 1 2 y");
  const { code, out } = await box.dozo("connect", { input });
  equal(code, 0);
  equal(out.match(/^(There is no|Invalid input|Not possible).*/gm), [
    "There is no saved game. Starting a new one.",
    "Invalid input: `w` is not yes (y) or no (n).",
    "Invalid input: `0` is not a whole number from 1 to 100.",
    "Not possible in this game: no line of 4 fits on a 3 by 2 board.",
    "Not possible in this game: no line of 4 fits on a 3 by 2 board.",
    "Invalid input: `0` is not a column; columns count from 1.",
    "Not possible in this game: the board has only columns 1 to 3.",
    "Not possible in this game: column 1 is full.",
  ]);
  match(out, /\[X\]\[X\] \.\n[^]*X wins!\nPlay again\? \(y\/n\)\nStart a new game/);
});

Deno.test("a conceded game can be saved, and resumes with its clocks and opponent", async () => {
  using box = new Sandbox();
  await box.dozo(`${USUAL} --difficulty medium --mode bullet --save s.json`, {
    input: lines("4 concede y n"),
  });
  const saved = JSON.parse(box.read("s.json"));
  has(saved.computer, { skill: "medium", side: "O" });
  ok(saved.moves.length === 2 && saved.clocks.O < 5000 && saved.clocks.X > 5000);
  match(
    (await box.dozo("connect --resume --save s.json")).out,
    / X [^]*O has [0-5]\.\d s[^]*X \(you\) to move/,
  );
});

Deno.test("a new game that is left does not replace the saved one", async () => {
  using box = new Sandbox();
  for (const moves of ["1 2", "7"]) {
    await box.dozo(`${USUAL} --opponent human --mode normal`, { input: lines(moves) });
  }
  equal(
    box.list(".data/dozo").map((name) => JSON.parse(box.read(`.data/dozo/${name}`)).moves).sort(),
    ["12", "7"],
  );
});

Deno.test("a clock that runs out ends the game with no key pressed", async () => {
  const save = {
    version: 1,
    kind: "connect",
    level: "Game: connect\nDim 4 1\n....",
    moves: "",
    computer: null,
  };
  const text = JSON.stringify({ ...save, clocks: { X: 300, O: 9 } });
  using box = new Sandbox({ "a.json": text, "b.json": text });
  await using game = new Session(box, "connect --resume --save a.json");
  await game.sees(/0\.0 s[^]*X ran out of time. O wins!/);
  await using piped = new Session(box, "connect --resume --save b.json > out.txt");
  await until(
    () => box.list().includes("out.txt") && /ran out of time/.test(box.read("out.txt")),
    () => piped.text,
  );
});

Deno.test("in a terminal, a game is set up, played with keys, and marked when won", async () => {
  using box = new Sandbox();
  await using game = new Session(box, "connect --ascii");
  await game.sees(/Use the default board/);
  await game.type("y\ry\rh\rn\r", /Columns count from 1/);
  await game.type(`${KEYS.enter}${KEYS.left}${KEYS.enter}43434`, /XX[^]*XX[^]*XX[^]*XX[^]*X wins!/);
  await game.type(KEYS.enter, /Play again\? \(y\/n\)/);
  await game.type("n\r");
  equal(await game.ends(), 0);
});

Deno.test("play takes a Connect X level, and the computer answers", async () => {
  using box = new Sandbox({ "a.txt": "Game: connect\nConnect: 3\nDim 5 2\nOO...\nXX.XO" });
  await using game = new Session(box, "play a.txt --record a.moves");
  await game.sees(/X to move/);
  await game.type("3", /X \(you\) wins/);
  await game.type("q");
  await game.ends();
  equal((await box.json("replay a.moves")).results[0].status, "x-won");
});

Deno.test("the mover's clock runs on the screen", () => {
  const state = pressing(duelScreen, duelState({}, { clocks: bulletClocks() }), "4", 1500);
  match(shown(duelScreen, duelScreen.tick(state, 1800)), /X 58\.5 s .* O 59\.7 s/);
  equal(duelScreen.wakeAt(state), 1600);
  match(shown(duelScreen, pressing(duelScreen, state, "4", 61_500)), /O ran out of time/);
});

Deno.test("the largest board scrolls to a column that is typed", () => {
  const text = shown(
    duelScreen,
    pressing(duelScreen, duelState({ width: 100, height: 100 }), "1 0 0 enter"),
  );
  match(text, / \.\}\{\n.* 1\n.* 9 0\n.* 9 0\n/);
});

Deno.test("connect score goes on past bad lines, in order on any number of threads", async () => {
  using box = new Sandbox({ "p.txt": "\r\n2233 note\r\n55\r\n11111\r\n1212121\r\nx\r\n\r\n1" });
  const { code, out, err } = await box.dozo("connect score p.txt --width 4 --height 4 --jobs 3");
  equal([code, out], [1, " 0\n2233 0\n1 0\n"]);
  equal(err.match(/line \d: \w+ \w+/g), [
    "line 3: there is",
    "line 4: column 1",
    "line 5: the game",
  ]);
  equal(
    (await box.dozo("connect score --width 10 --height 2 --connect 2", { input: "10,4" })).out,
    "10,4 9\n",
  );
});

Deno.test("a match is seeded, and medium beats easy", async () => {
  using box = new Sandbox();
  const [first, second] = await Promise.all(
    [1, 3].map((jobs) => box.json(`connect match medium easy --seed 1 --jobs ${jobs}`)),
  );
  equal(first, second);
  ok(first.games === 200 && first.percent >= 85);
  equal((await box.dozo("connect match perfect hard --width 9")).code, 2);
});

slowTest("score gives each column, or only the result, and the openings at once", async () => {
  using box = new Sandbox();
  const score = async (options, input) =>
    (await box.dozo(`connect score ${options}`, { input })).out;
  equal(await score("--columns", "\n"), " -2 -1 0 1 0 -1 -2\n");
  equal(await score("--time-limit 0.000001", "44\n4453\n"), "44 1\n4453 -2\n");
  equal(await score("--columns --weak", "4\n"), "4 -1 -1 -1 -1 -1 -1 -1\n");
  equal(await score("--columns --width 3 --height 1 --connect 3", "12\n"), "12 - - 0\n");
  equal(await score("--columns --width 3 --height 2 --connect 2", "11\n"), "11 - 2 -2\n");
  equal(await score("--width 32 --height 1", "\n8,9\n"), " 0\n8,9 0\n");
});

slowTest(
  "score says `unknown` at its limit, goes on, and is the same on any number of threads",
  async () => {
    using box = new Sandbox();
    const wide = await box.dozo("connect score --width 9 --time-limit 0.5 --jobs 2", {
      input: "\n121212\n",
    });
    equal([wide.code, wide.out], [3, " unknown\n121212 24\n"]);
    const [one, many] = await Promise.all(
      [1, 3].map((jobs) =>
        box.dozo(`connect score --columns --jobs ${jobs}`, { input: "1234567123" })
      ),
    );
    equal([many.code, many.out], [0, one.out]);
  },
);

Deno.test("Enter takes the usual answers; help, a hint, a click and a review work in a duel", async () => {
  using box = new Sandbox();
  await using game = new Session(box, "connect --ascii --opponent human");
  await game.sees(/\(y\/n\) \[yes\]/);
  await game.type("\r\r", /Bullet.*\[normal\]/);
  await game.type("w\r", /Invalid input/);
  await game.type("\r", /X to move/);
  await game.type("?", /a hint, except in Bullet/);
  await game.type("xt", /Hint: column 4\. It forces a win in 21 moves\./);
  await game.type("\r", /\}\{/);
  await game.click(/ 1 2 3/, /O to move|X to move/, { dx: 1, dy: -1 });
  await game.sees(/\{\} \. \.></);
  await game.type("41414", /X wins![^]*v review/);
  await game.type("v", /never changed|did not change|turned/);
  await game.type(KEYS.left, /Move \d: /);
  await game.type("\r", /X wins!/);
});

Deno.test("an error outranks an unknown score in the exit code", async () => {
  using box = new Sandbox();
  equal(
    (await box.dozo("connect score --width 9 --time-limit 0.01", { input: "x\n5\n" }))
      .code,
    1,
  );
});

Deno.test("the usual answer is one that is possible, and Bullet has no hints", async () => {
  using box = new Sandbox();
  await using game = new Session(
    box,
    "connect --new --width 3 --height 3 --opponent human --mode bullet",
  );
  await game.sees(/Connect 4\?.*\[no\]/);
  await game.type("\r", /line win\? \[3\]/);
  await game.type("\r", /X to move/);
  await game.type("t", /Bullet has no hints/);
  const state = duelState({}, { clocks: { X: 500, O: 500 } });
  equal(duelScreen.press(state, "t", 0).asking, false);
});

Deno.test("a refused undo says why, and the review has help", () => {
  const bullet = pressing(duelScreen, duelState({}, { clocks: bulletClocks() }), "4 u");
  match(shown(duelScreen, bullet), /Bullet has no undo/);
  const campaign = pressing(duelScreen, { ...duelState({}), mayUndo: false }, "4 u");
  match(shown(duelScreen, campaign), /a campaign's duel has no undo/);
  const helping = pressing(duelScreen, duelState({}), "1 2 1 2 1 2 1 v ?");
  match(shown(duelScreen, helping), /any key back/);
  match(shown(duelScreen, pressing(duelScreen, helping, "x")), /move by move/);
});

Deno.test("the screen offers to resume once there is a saved game", async () => {
  using box = new Sandbox();
  await box.dozo("connect --new --opponent human --mode normal", { input: "y\ny\n4\nquit\n" });
  await using game = new Session(box, "connect --ascii");
  await game.sees(/\(n\/r\) \[resume\]/);
  await game.type("\r", /O to move/);
});

Deno.test("c concedes only once y confirms it", () => {
  const after = (keys) => pressing(duelScreen, duelState({}, {}), keys);
  match(shown(duelScreen, after("c")), /Concede the game\?/);
  equal(["c y", "c n y", "c c", "c enter", "y"].map((keys) => after(keys).exit), [
    "onward",
    ...Array(4),
  ]);
});

Deno.test("on the screen the computer answers, undo takes both moves back, and a save reopens", async () => {
  using box = new Sandbox({ "a.txt": `Game: connect\nDim 7 6\n${".......\n".repeat(6)}` });
  await using game = new Session(box, "play a.txt --difficulty easy --ascii --save s.json");
  await game.sees(/X to move/);
  const discs = (session) => session.text.match(/><|\{\}|\}\{|\[\]/g).length;
  const legend = discs(game);
  const showsDiscs = (session, count) =>
    until(() => discs(session) === legend + count, () => session.text);
  await game.type("1");
  await showsDiscs(game, 2);
  await game.type("u");
  await showsDiscs(game, 0);
  await game.type("7");
  await showsDiscs(game, 2);
  await game.type("q");
  equal(await game.ends(), 0);
  match(JSON.parse(box.read("s.json")).moves, /^7\d$/);

  Deno.removeSync(`${box.path}/a.txt`);
  await using again = new Session(box, "play --save s.json --ascii");
  await again.sees(/Resume/);
  await again.type(KEYS.enter, /X to move/);
  await showsDiscs(again, 2);
});

Deno.test("a review names each move that changed the result, and what would have kept it", () => {
  const ended = pressing(duelScreen, duelState({ width: 4, height: 2, connect: 3 }), "2 1 3 1 4 v");
  const start = ended.duel.level.start();
  const review = reviewGame(start, movesOf(ended.duel.line), new Budget());
  const state = { ...ended, reviewing: { review, isFinal: true } };
  const after = (keys) => shown(duelScreen, pressing(duelScreen, state, keys));
  match(
    shown(duelScreen, state),
    /Move 4: O in column 1 turned a draw into a win for X\. Column 4 would have kept/,
  );
  match(after("right"), /Move 5: X in column 4\. With best play it is a win for X/);
  match(after("right up"), /Move 4: /);
  match(after("left left left left"), /The start\. With best play it is a draw/);
  match(after("left left left left down"), /Move 4: /);
});

Deno.test("on a large board the arrows scroll, and backspace takes back a digit", () => {
  const after = (keys) => pressing(duelScreen, duelState({ width: 100, height: 100 }), keys);
  equal(["up", "up up", "up down down"].map((keys) => after(keys).row), [95, 91, 99]);
  equal(movesOf(after("4 2 backspace 7 enter").duel.line), [46]);
  equal(["4 2", "4 2 backspace"].map((keys) => after(keys).cursor), [41, 3]);
});

Deno.test("a game that cannot be saved is reported with its moves", async () => {
  using box = new Sandbox({ ".data": "a file, not a folder" });
  const { code, err } = await box.dozo(`${USUAL} --opponent human --mode normal`, {
    input: lines("4 5 quit"),
  });
  equal(code, 1);
  match(err, /cannot write[^]*its moves were 4,5/);
});
