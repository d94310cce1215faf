import { join } from "node:path";
import * as dozo from "../src/mod.ts";
import { equal, has, match, ok, rejects, throws } from "./support/assert.ts";
import { ROOT, Sandbox } from "./support/cli.ts";
import { EXAMPLES } from "./support/doc_examples.ts";
import { levelText, SAMPLE } from "./support/levels.ts";
import { slowTest } from "./support/slow.ts";

const LEVELS = {
  "a.txt": `Par: 6\n${SAMPLE}`,
  "b.txt": levelText(["########", "#@R#.RR#", "########"]),
  "c.txt": levelText(["@..", ".#.", "2.7"], "Game: coins\n"),
  "d.txt": levelText(["....", "....", "XO.."], "Game: connect\nConnect: 3\n"),
  "e.txt": "#######\n#@ $ .#\n#######\nSolution\nrlrRR\n",
};

Deno.test("the doc examples print what they say, with no permission, and cover every function", async () => {
  using box = new Sandbox({
    "main.ts": EXAMPLES.code,
    "deno.json": JSON.stringify({ imports: { dozo: join(ROOT, "src/mod.ts") } }),
  });
  has(
    await box.exec([Deno.execPath(), "run", "--quiet", "--no-prompt", "main.ts"], {
      env: { NO_COLOR: "1" },
    }),
    { err: "", out: EXAMPLES.output },
  );
  equal(Object.keys(dozo).filter((name) => !EXAMPLES.names.includes(name)), []);
});

slowTest("the operations give the data of the JSON reports", async () => {
  using box = new Sandbox(LEVELS);
  const levels = Object.values(LEVELS).map((text) => dozo.parseLevel(text).level);
  const reported = async (line) =>
    (await box.json(line)).results.map(({ file: _, level: __, ...rest }) => rest);
  const each = (operation) => Promise.all(levels.map(operation));
  const solved = await reported("solve . --optimal moves");
  equal(await each((level) => dozo.solve(level, { optimal: "moves" })), solved);
  equal(
    await each((level) =>
      dozo.solve(level, { optimal: "moves", signal: new AbortController().signal })
    ),
    solved,
  );
  equal(
    await each((level) => dozo.solve(level, { maxStates: 1 })),
    await reported("solve . --max-states 1"),
  );
  equal(await dozo.analyze(levels), await reported("analyze ."));
  equal(
    [dozo.replay(levels[0], "luu", { expect: "solved", trace: true })],
    await reported("replay a.txt --moves luu --expect solved --trace"),
  );
  equal(
    await dozo.render(levels[2], { script: "*ddss" }),
    (await box.dozo("render c.txt --moves *ddss")).out,
  );
  equal(
    await dozo.render(levels[1], { analyze: true }),
    (await box.dozo("render b.txt --analyze")).out,
  );
  for (const game of ["dozo", "coins", "connect", "sokoban"]) {
    const [made] = (await box.json(`generate --game ${game} --seed 5 --difficulty easy`)).results;
    has(await dozo.generate({ game, seed: 5, difficulty: "easy" }), made);
  }
  const messy = "  #####\r\n  #p$.#\r\n  #####";
  has(await dozo.format(messy), {
    changed: true,
    text: (await box.dozo("fmt -", { input: messy })).out,
  });
  equal(
    (await dozo.analyze([SAMPLE, levels[1], levels[0]], { only: ["duplicates"] }))
      .map(({ duplicateOf }) => duplicateOf),
    [null, null, "#1"],
  );
});

slowTest(
  "a signal ends a search that is under way, while the caller's thread runs on",
  async () => {
    const { level } = await dozo.generate({ game: "sokoban", seed: 1, boxes: 40 });
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 200);
    const options = { optimal: "moves", timeLimit: 600, signal: controller.signal };
    const aborted = await dozo.solve(level, options);
    has(aborted, { status: "unknown", limit: "interrupt", ok: false, states: undefined });
    match(aborted.diagnostics[0].message, /was interrupted$/);
    has(await dozo.solve(SAMPLE, options), { status: "unknown", limit: "interrupt" });
  },
);

Deno.test("a game in play takes the solver's letters, and undoes and clones in every game", async () => {
  for (const text of Object.values(LEVELS).filter((text) => text !== LEVELS["b.txt"])) {
    const game = dozo.start(text);
    const boards = [game.board];
    const { solution } = await dozo.solve(text);
    for (const letter of solution) {
      ok(["moved", "pushed", "saved"].includes(game.move(letter)));
      boards.push(game.board);
    }
    const { board, status, moves } = dozo.replay(text, solution);
    has(game, { board, status, moves, script: solution });
    const copy = game.clone();
    for (const before of boards.toReversed().slice(1)) {
      equal([game.undo(), game.board], [true, before]);
    }
    equal([game.undo(), copy.board, copy.undo(), copy.redo(), copy.board], [
      false,
      board,
      true,
      true,
      board,
    ]);
  }
  const game = dozo.start(SAMPLE);
  equal(["up", "2 left", "aa", "l"].map((move) => game.move(move)), [
    "blocked",
    "pushed",
    "pushed",
    "over",
  ]);
  const duel = dozo.start(LEVELS["d.txt"]);
  equal([1, 1, 1].map((column) => duel.move(column)), ["moved", "moved", "blocked"]);
});

Deno.test("a bad call says what is wrong, and plays nothing", async () => {
  const game = dozo.start(SAMPLE);
  for (const move of ["l?", "", 1, "9999999l"]) throws(() => game.move(move), SyntaxError);
  equal(game.moves, 0);
  throws(() => dozo.start("Dim 2 1\n@."), /line 2, column 1: Dozo stands on the edge/);
  throws(() => dozo.start(LEVELS["e.txt"].repeat(2)), /parseLevels/);
  throws(() => dozo.start(undefined), /`level` that `parseLevel` returns/);
  await rejects(dozo.solve(SAMPLE, { timelimit: 1 }), /timeLimit/);
  await rejects(dozo.solve(SAMPLE, { optimal: true }), /`moves` or `pushes`/);
  await rejects(dozo.solve(SAMPLE, { maxStates: NaN }), /above 0/);
  await rejects(dozo.generate({ width: 2.5 }), /whole number/);
  await rejects(dozo.generate({ width: "8" }), /the text `8`; give a number/);
  await rejects(dozo.solve(SAMPLE, { best: "false" }), /`best` .* true or false/);
  await rejects(dozo.solve(SAMPLE, { signal: new AbortController() }), /give an AbortSignal/);
  await rejects(dozo.render(SAMPLE, { script: "x" }), SyntaxError);
});

Deno.test("the worlds are as forgiving as the command line", () => {
  const world = new dozo.DozoWorld(["@r.rr", "....."]);
  equal([..."duR"].map((letter) => world.move(letter)), ["moved", "moved", "pushed"]);
  for (const rows of [[], ["@", ".."], ["@@"], ["@x"]]) {
    throws(() => new dozo.DozoWorld(rows), RangeError);
  }

  const after = (play) => {
    const coins = new dozo.CoinsWorld(dozo.parseLevel(LEVELS["c.txt"]).level);
    play(coins);
    return coins.score;
  };
  equal([
    after((coins) => coins.play("*rrdd", "lurd")),
    after((coins) => [..."*ddss"].forEach((letter) => coins.move(letter))),
    after((coins) => coins.play("dd", "lurd")),
    after((coins) => coins.play("dd")),
  ], [9, 9, 2, 0]);
});

Deno.test("a parsed level does not change with the bytes that it was read from", async () => {
  const bytes = new TextEncoder().encode(LEVELS["e.txt"]);
  const { level } = dozo.parseLevel(bytes);
  bytes.fill(0x20);
  equal((await dozo.analyze(level)).shortcut.saves, 2);
});

Deno.test("a time limit ends a search", async () => {
  const board = levelText(Array(4).fill("........."), "Game: connect\n");
  has(await dozo.solve(board, { timeLimit: 0.01, maxStates: 5_000_000 }), {
    status: "unknown",
    limit: "time",
  });
});

slowTest("a program ends once its search is aborted", async () => {
  using box = new Sandbox({
    "a.ts": `import { generate, solve } from "${import.meta.resolve("../src/mod.ts")}";
      const { level } = await generate({ game: "sokoban", seed: 1, boxes: 40 });
      await solve(level, { optimal: "moves", timeLimit: 600, signal: AbortSignal.timeout(500) });`,
  });
  equal((await box.exec(["timeout", "60", Deno.execPath(), "run", "a.ts"])).code, 0);
});

Deno.test("options that contradict each other, or are of the wrong kind, are refused", async () => {
  for (
    const [call, error] of [
      [() => dozo.solve(SAMPLE, { optimal: "moves", best: true }), /do not go together/],
      [() => dozo.solve(SAMPLE, { from: "llll" }), /goes with `improve`/],
      [() => dozo.solve(SAMPLE, { from: "l", improve: "moves" }), /a script that solves/],
      [() => dozo.solve(SAMPLE, null), /the options are an object/],
      [() => dozo.render(SAMPLE, { analyze: true, script: "l" }), /do not go together/],
      [() => dozo.render(SAMPLE, { script: "20000(lr)" }), /40,000 moves, and this takes 10,000/],
      [() => dozo.generate({ seed: "a/b" }), /`seed` is made of/],
      [() => dozo.validate(7), /a string or a Uint8Array/],
    ]
  ) await rejects(call, error);
});

Deno.test("convert sorts by difficulty, as the command does", async () => {
  const [easy, hard] = ["02-any-shape", "07-not-yet"].map((name) =>
    Deno.readTextFileSync(join(ROOT, `levels/${name}.txt`))
  );
  const { files } = await dozo.convert([hard, easy], { to: "folder", sort: "difficulty" });
  equal(Object.keys(files), ["01-any-shape.txt", "02-not-yet.txt"]);
});
