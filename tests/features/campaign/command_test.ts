import { mapScreen } from "../../../src/features/campaign/screen.ts";
import { doesNotMatch, equal, has, match, ok } from "../../support/assert.ts";
import { Sandbox } from "../../support/cli.ts";
import { levelText, SAMPLE } from "../../support/levels.ts";
import { pressing, shown } from "../../support/screens.ts";
import { KEYS, Session, until } from "../../support/terminal.ts";
import { elementsOf } from "../../support/xml.ts";
import { slowTest } from "../../support/slow.ts";

const step = (box, line) => box.json(`campaign ${line} --save run.json`);

async function winningMoves(box) {
  const { level } = await step(box, "level");
  return (await box.json("solve - --jobs 1", { input: level })).results[0].solution;
}

slowTest("a whole campaign, with all three games, is played through the batch forms", async () => {
  using box = new Sandbox();
  let report = await step(box, "new --seed 36 --layers 4");
  const games = new Set();
  while (!report.finished) {
    const choices = report.nodes.filter(({ id }) => report.choices.includes(id));
    const node = choices.find(({ game }) => !games.has(game)) ?? choices[0];
    games.add(node.game);
    has(await step(box, `enter ${node.id}`), { code: 0, current: node.id });
    do {
      box.write("answer.moves", await winningMoves(box));
      report = await step(box, "submit answer.moves");
      equal(report.code, 0);
    } while (report.outcome === "open");
  }
  equal(games.size, 3);
  match((await box.dozo("campaign show --save run.json")).out, /Campaign 36 is won: 4 encounters/);
  const svg = elementsOf((await box.dozo("campaign show --save run.json --format svg")).out);
  equal(svg.filter(({ text }) => text.startsWith("✓")).length, 4);
});

slowTest("the map offers only the nodes that can be entered, and its help says why", async () => {
  using box = new Sandbox();
  const offered = async () =>
    (await box.dozo("campaign show --save run.json")).out.match(/\[\d\w/g) ?? [];
  await step(box, "new --seed 7 --layers 3");
  await step(box, `submit --moves ${await winningMoves(box)}`);
  equal(await offered(), ["[2a", "[2b", "[2c", "[2e"]);
  const overview = await step(box, "enter 2b");
  equal(await offered(), []);
  const map = { overview, cursor: 0, scroll: 0 };
  doesNotMatch(shown(mapScreen, map), /choose/);
  match(shown(mapScreen, pressing(mapScreen, map, "?")), /you must win it[^]*stars/);
});

Deno.test("a rejected step says why, exits 1 and leaves the save as it was", async () => {
  using box = new Sandbox();
  await step(box, "new --seed 7");
  const saved = box.read("run.json");
  for (
    const [line, said] of [
      ["enter 2a", /1c is not won yet/],
      ["enter 9z", /no node `9z`/],
      ["submit --moves l", /not solved/],
      ["submit --moves l4", /1:2: the count/],
      ["new", /already holds/],
    ]
  ) {
    const { code, ok, error } = await step(box, line);
    equal([code, ok, box.read("run.json")], [1, false, saved]);
    match(error, said);
  }
});

slowTest("a designer's levels are held in the save, and a lost duel starts again", async () => {
  const duel = "Game: connect\nConnect: 3\nDim 5 2\n.O...\n.X...\n";
  const lost = levelText(["#######", "#R.@RR#", "#######"], "Title: Lost\n");
  using box = new Sandbox({ "p/1.txt": `Title: 7\n${SAMPLE}`, "p/2.txt": duel, "p/3.txt": lost });
  equal((await step(box, "new --seed 1 --layers 3 --levels p")).nodes[0].title, "Level 7");
  Deno.removeSync(`${box.path}/p`, { recursive: true });
  const { choices } = await step(box, "submit --moves 4l");
  await step(box, `enter ${choices[0]}`);
  const saved = box.read("run.json");
  let report = await step(box, "submit --moves 1");
  ok(report.outcome === "open" && report.replies.length === 1);
  while (report.outcome !== "lost") {
    const top = (await step(box, "level")).level.trimEnd().split("\n").at(-2);
    report = await step(box, `submit --moves ${top.lastIndexOf(".") + 1}`);
  }
  equal([report.code, box.read("run.json")], [1, saved]);
  do report = await step(box, `submit --moves ${await winningMoves(box)}`); while (
    report.outcome === "open"
  );
  match(
    (await box.dozo("campaign enter 3c --save run.json")).err,
    /Lost cannot be won, so another/,
  );
});

slowTest("the first encounter is played in a terminal, across a kill in its middle", async () => {
  using box = new Sandbox();
  await using first = new Session(box, "campaign --seed 7 --save run.json");
  await first.sees(/\(2a Duel\*\)[^]*>1c Dozo\*</);
  await first.type(KEYS.enter, /moves 0/);
  const keys = [...(await winningMoves(box)).toLowerCase()].map((letter) =>
    ({ l: "a", u: "w", r: "d", d: "s" })[letter]
  );
  await first.type(keys[0], /moves 1 /);
  await first.type("r", /Restarted/);
  first.signal("SIGKILL");

  // Neither that restart nor the same command and Enter costs the run.
  await using second = new Session(box, "campaign --seed 7 --save run.json");
  await second.sees(/Resume: campaign 7, at 1c/);
  await second.type(KEYS.enter, /moves 1 /);
  await second.type(keys.slice(1).join(""), /On par/);
  await second.type(KEYS.enter, /\[2a Duel\*\][^]*=1c Dozo\*=/);
  await second.type("q");
  equal(await second.ends(), 0);
});

slowTest("in a terminal a campaign goes through a conceded and a won duel to its end", async () => {
  const duel = "Title: Duel\nGame: connect\nConnect: 3\nDim 5 2\n.O...\n.X...\n";
  using box = new Sandbox({ "p/1.txt": SAMPLE, "p/2.txt": duel, "p/3.txt": SAMPLE });
  await using game = new Session(box, "campaign --seed 1 --layers 3 --levels p --save run.json");
  await game.sees(/>1c Dozo/);
  await game.type(KEYS.enter, /moves 0/);
  await game.type("aaaa", /Solved in 4/);
  await game.type(KEYS.enter, /2b: Duel.*You can force a win/);
  await game.type(KEYS.right, /2c: Duel/);
  await game.type(KEYS.enter, /force a win in 2 moves[^]*X to move/);
  await game.type("cy", /The duel was not won/);
  await game.type(KEYS.enter, /force a win in 2 moves/);
  const moves = () => JSON.parse(box.read("run.json")).visits[1].moves;
  for (const played of [0, 2]) {
    await until(() => moves().length === played, moves);
    await game.type(await winningMoves(box));
  }
  await game.sees(/X \(you\) wins/);
  await game.type(KEYS.enter, /3c: 3\.txt/);
  await game.type(KEYS.enter, /moves 0/);
  await game.type("aaaa", /Solved in 4/);
  await game.type(KEYS.enter, /Campaign 1 is won: 3 encounters/);
  await game.type(KEYS.enter);
  equal(await game.ends(), 0);
  match(game.text, /\*\*\* +2 moves +2c: Duel, medium[^]*Campaign 1 is won/);
  for (const line of ["enter 3c", "level"]) match((await step(box, line)).error, /is finished/);
});

slowTest("a duel's bad script, or a save with a broken path, is refused", async () => {
  const duel = "Game: connect\nConnect: 3\nDim 5 2\n.O...\n.X...\n";
  using box = new Sandbox({ "p/1.txt": SAMPLE, "p/2.txt": duel, "p/3.txt": SAMPLE });
  await step(box, "new --seed 1 --layers 3 --levels p");
  const { choices } = await step(box, "submit --moves 4l");
  match((await step(box, "level")).error, /1c is already won/);
  await step(box, `enter ${choices[0]}`);
  const saved = box.read("run.json");
  for (const [moves, said] of [["2", /column 2 is full/], ["x", /1:1: /], [",", /no move/]]) {
    const { code, error } = await step(box, `submit --moves ${moves}`);
    equal([code, box.read("run.json")], [1, saved]);
    match(error, said);
  }
  box.write("run.json", saved.replace('"lLlL"', '"l"'));
  match((await step(box, "show")).error, /`visits` should be a path of won encounters/);
});
