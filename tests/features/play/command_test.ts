import { join } from "node:path";
import { doesNotMatch, equal, match } from "../../support/assert.ts";
import { DOZO, ROOT, Sandbox } from "../../support/cli.ts";
import { SAMPLE } from "../../support/levels.ts";
import { KEYS, Session, until } from "../../support/terminal.ts";
import { slowTest } from "../../support/slow.ts";

const FILES = { "a.txt": `Title: One\nPar: 4\n${SAMPLE}` };
const savedMoves = (box) =>
  box.list(".data/dozo/saves").map((name) =>
    JSON.parse(box.read(`.data/dozo/saves/${name}`)).moves
  );

Deno.test("a win is printed and recorded, beside a file that the player keeps", async () => {
  using box = new Sandbox({ ...FILES, "out/a.moves": "mine" });
  await using game = new Session(box, "--play a.txt --record out/a.moves");
  await game.sees(/already exists/);
  await game.type(KEYS.enter, /boxes left 7/);
  await game.type(`${KEYS.left}\x1bODah`, /On par!/);
  await game.type("q");
  equal(await game.ends(), 0);
  match(game.text, /Solution: lLlL\nRecorded to out\/a-2.moves/);
  equal(box.read("out/a.moves"), "mine");
  match(
    box.read("out/a-2.moves"),
    /^Level: ..\/a.txt\nExpect: solved, moves=4, .*\nlLlL\nBoard:\n/,
  );
  equal((await box.dozo("replay out/a-2.moves --strict")).code, 0);
});

for (
  const [way, code, leave] of [
    ["quit", 0, (game) => game.type("q")],
    ["Ctrl-C", 130, (game) => game.type("\x03")],
    ["SIGTERM", 143, (game) => game.signal("SIGTERM")],
    ["SIGHUP", 129, (game) => game.signal("SIGHUP")],
    ["the end of input", 0, (game) => game.endInput()],
  ]
) {
  Deno.test(`${way} saves the game and gives the terminal back`, async () => {
    using box = new Sandbox(FILES);
    await using game = new Session(box, "play a.txt");
    await game.sees(/moves 0/);
    await game.type("aa", /moves 2/);
    await leave(game);
    equal([await game.ends(), savedMoves(box)], [code, ["lL"]]);
  });
}

Deno.test("closing the window saves the game", async () => {
  using box = new Sandbox(FILES);
  await using game = new Session(box, "play a.txt --save s.json");
  await game.sees(/moves 0/);
  await game.type("a", /moves 1/);
  game.hangUp();
  await until(() => box.list().includes("s.json"), () => "the save");
  equal(JSON.parse(box.read("s.json")).moves, "l");
});

Deno.test("a crash gives the terminal back", async () => {
  using box = new Sandbox();
  const program = DOZO.with(-1, join(ROOT, "tests/fixtures/crash.ts"));
  await using game = new Session(box, "", { program });
  equal(await game.ends(), 1);
  match(game.raw, /Waiting[^]*an uncaught fault/);
});

Deno.test("a save is offered for the same board, and not for an edited one", async () => {
  using box = new Sandbox(FILES);
  const visit = async (keys, ...expected) => {
    await using game = new Session(box, "play a.txt");
    await game.sees(expected[0]);
    await game.type(keys, expected[1]);
    await game.type("q");
    await game.ends();
  };
  await visit("aa", /moves 0/, /moves 2/);
  box.write("a.txt", `Title: Renamed\n${SAMPLE}`);
  await visit(`${KEYS.enter}u`, /Resume: 2 steps in/, /moves 1 /);
  box.write("a.txt", SAMPLE.replace("#....R", "#.#..R"));
  await visit("", /moves 0/, /moves 0/);
  equal(savedMoves(box), ["l"]);
});

Deno.test("a folder lists best results, and offers the next level", async () => {
  using box = new Sandbox({
    ...FILES,
    "b.txt": `Title: Two\n${SAMPLE.replace("#....R", "#.#..R")}`,
  });
  await using game = new Session(box, "play .");
  await game.sees(/0 of 2 levels solved/);
  await game.type(`${KEYS.enter}aaaa`, /enter next level/);
  await game.type(KEYS.enter, /Two +moves 0/);
  await game.type("q", /1 of 2 levels solved[^]*One .*par 4 +best 4/);
  await game.type("q");
  equal(await game.ends(), 0);
});

Deno.test("the board follows a resize, and falls back to ASCII", async () => {
  using box = new Sandbox(FILES);
  await using game = new Session(box, "play a.txt");
  await game.sees(/╭──╮/);
  await game.resize(16, 10);
  await game.sees(/\(\) ·@@██/);
  await using plain = new Session(box, "play a.txt", { env: { LC_ALL: "C", NO_COLOR: "1" } });
  await plain.sees(/\(\) \.@@##/);
  doesNotMatch(plain.raw, /[^\0-\x7f]|38;5|\[2J/);
});

Deno.test("--watch replays the moves on an edited level, or shows its findings", async () => {
  using box = new Sandbox(FILES);
  await using game = new Session(box, "play a.txt --watch");
  await game.sees(/moves 0/);
  await game.type("aa", /moves 2/);
  box.write("a.txt", SAMPLE.replace("R.@", "R#@"));
  await game.sees(/moves 0[^]*2 moves had no effect/);
  box.write("a.txt", SAMPLE.replace("@#", "@."));
  await game.sees(/error\[open-board\]/);
  box.write("a.txt", SAMPLE);
  await game.sees(/moves 2[^]*Reloaded\./);
});

Deno.test("--watch gives a verdict on each version of the level", async () => {
  using box = new Sandbox(FILES);
  await using game = new Session(box, "play a.txt --watch");
  await game.sees(/Solvable in 4 moves, and no fewer\./);
  box.write("a.txt", SAMPLE.replace("R.@", "..@"));
  await game.sees(/Unsolvable: the red boxes at \(7, 1\) and \(7, 3\)/);
  box.write("a.txt", `Par: 9\n${SAMPLE}`);
  await game.sees(/Solvable in 4 moves, and no fewer\. Difficulty \d+\. But `Par` says 9/);
  await game.type("b", /Step 4 of 4.*ended solved/);
  await game.type("q", /moves 0/);
  await game.type("a", /moves 1[^]*Solvable in 4/);
});

slowTest(
  "--watch waits on a draft with an error, and stays on its level when another is put above",
  async () => {
    const [first, second] = [
      "######\n#@$ .#\n######\n",
      "########\n#.  $ @#\n#      #\n########\n",
    ];
    using box = new Sandbox({ "s.sok": `${first}\n${second.replace("@", " ")}` });
    await using game = new Session(box, "play s.sok#2 --watch");
    await game.sees(/no player/);
    box.write("s.sok", `${first}\n${second}`);
    await game.sees(/Solvable in 4 moves/);
    box.write("s.sok", `${first}\n${first}\n${second.replace(".  $", ". $ ")}`);
    await game.sees(/s\.sok#3[^]*Solvable in 4 moves/);
  },
);

slowTest("replay --play goes on from the script, and --animate plays it", async () => {
  using box = new Sandbox(FILES);
  await using game = new Session(box, "replay a.txt --moves 3l --play");
  await game.sees(/moves 3/);
  await game.type("a", /Solved in 4/);
  await using film = new Session(box, "replay a.txt --moves 4l --animate");
  await film.sees(/Step 4 of 4.*ended solved/);
  await film.type("q");
  equal(await film.ends(), 0);
});

Deno.test("a save that cannot be written is reported with the moves", async () => {
  using box = new Sandbox({ ...FILES, ".data": "a file, not a folder" });
  await using game = new Session(box, "play a.txt");
  await game.sees(/moves 0/);
  await game.type("aq");
  equal(await game.ends(), 1);
  match(game.text, /Not saved. Your moves: l\nerror: cannot write/);
});

Deno.test("without a terminal, play points to replay", async () => {
  using box = new Sandbox(FILES);
  const { code, err } = await box.dozo("play a.txt");
  equal(code, 2);
  match(err, /needs a terminal[^]*dozo replay/);
});

Deno.test("only a shorter win replaces the best", async () => {
  using box = new Sandbox(FILES);
  const bests = [];
  for (const keys of ["adaaaa", "adadaaaa", "aaaa"]) {
    await using game = new Session(box, "play a.txt");
    await game.sees(/moves 0/);
    await game.type(keys, /Solved in/);
    bests.push(
      JSON.parse(box.read(`.data/dozo/best/${box.list(".data/dozo/best")[0]}`)).moves.length,
    );
    await game.type("q");
    await game.ends();
  }
  equal(bests, [6, 6, 4]);
});

Deno.test("a folder's list marks a level that has a saved game", async () => {
  using box = new Sandbox({
    "a.txt": `Title: One\n${SAMPLE}`,
    "b.txt": SAMPLE.replace("#....R", "#.#..R"),
  });
  await using game = new Session(box, "play .");
  await game.sees(/0 of 2 levels solved/);
  await game.type(`${KEYS.enter}a`, /moves 1 /);
  await game.type("q", /One +Dozo +begun/);
});

Deno.test("--watch judges a par in pushes by the fewest pushes", async () => {
  using box = new Sandbox({ "a.sok": "######\n#@ $.#\n######\nPar: 2\nPar unit: pushes\n" });
  await using game = new Session(box, "play a.sok --watch");
  await game.sees(/Solvable in 1 push, and no fewer\..*But `Par` says 2/);
});

Deno.test("a restart that is followed by no move does not cost the saved game", async () => {
  using box = new Sandbox({ "a.txt": SAMPLE });
  for (const [offer, keys] of [[/moves 0 /, "adr"], [/Resume: 2 steps in/, "\rr"]]) {
    await using game = new Session(box, "play a.txt");
    await game.sees(offer);
    await game.type(keys, /Restarted/);
    await game.type("q");
    equal(await game.ends(), 0);
  }
  await using game = new Session(box, "play a.txt");
  await game.sees(/Resume: 2 steps in/);
});
