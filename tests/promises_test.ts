import { join } from "node:path";
import { puzzleId } from "../src/engine/identity.ts";
import { BEST_SAVE, decodeSave, encodeSave, PUZZLE_SAVE } from "../src/engine/saves.ts";
import { RUN_SAVE } from "../src/features/campaign/run_save.ts";
import { DUEL_SAVE } from "../src/features/connect/terminal/session.ts";
import { VERSION } from "../src/report/report.ts";
import { equal } from "./support/assert.ts";
import { ROOT, Sandbox } from "./support/cli.ts";
import { levelFrom, SAMPLE } from "./support/levels.ts";
import * as library from "../src/mod.ts";

// What is pinned here has been released. It may grow, and must never shrink.

const membersOf = (value) =>
  Object.getOwnPropertyNames(value.prototype ?? value).filter((name) =>
    !["constructor", "length", "name"].includes(name)
  )
    .sort().join(" ");

Deno.test("the library's exports stay", () => {
  equal(
    Object.fromEntries(Object.entries(library).map(([name, value]) => [name, membersOf(value)])),
    {
      Box: "",
      Dozo: "",
      Item: "getX getY giveItem moveItem",
      Wall: "",
      CoinsWorld:
        "coinAt draw isWall maxScore move moves play player save saved score solved suggestMove",
      DozoWorld:
        "cell cleared draw drawWorld getCel move moves place placeCel player pushes remaining solved",
      MapGenerationController: "generate",
      MapGraph:
        "addNode completeNode connectNodes getCurrentNode getNode getNodes getNodesByHeight getNodesByState moveToNode startRun",
      MapNode: "height setHeight",
      NodeState: "AVAILABLE COMPLETED CURRENT LOCKED",
      ...Object.fromEntries(
        "analyze convert diff format generate parseLevel parseLevels render replay solve start validate"
          .split(
            " ",
          )
          .map((name) => [name, ""]),
      ),
    },
  );
});

Deno.test("the JSON fields stay", async () => {
  using box = new Sandbox({
    "a.txt": `Parr: 1\n${SAMPLE}`,
    "c.txt": "Game: coins\nDim 2 1\n@5",
    "x.txt": "Game: connect\nDim 4 1\n....",
  });
  const common = "file game ok diagnostics";
  const played = `${common} level status par moves blocked unplayed`;
  const first = ({ results }) => results[0];
  for (
    const [line, fields, part = (report) => report] of [
      ["validate a.txt", "version command ok summary results"],
      ["validate a.txt", "files errors warnings skipped", ({ summary }) => summary],
      [
        "validate a.txt",
        "rule severity message help line column endLine endColumn",
        (r) => first(r).diagnostics[0],
      ],
      ["replay a.txt --moves l", `${played} player pushes cleared remaining board`, first],
      ["replay c.txt --moves d", `${played} player score maxScore saved board`, first],
      ["replay x.txt --moves 1", `${played} discs board`, first],
      ["solve a.txt --best", `${common} status solution moves pushes optimal cleared`, first],
      ["solve x.txt", `${common} status score solution`, first],
      ["fmt --check a.txt", `${common} changed`, first],
      ["suggest c.txt 1 0", "version path"],
      ["explain no-dozo", "id severity summary details bad good", ({ rules }) => rules[0]],
      ["generate --difficulty easy --out g", "file par level script", first],
      [
        "connect match easy easy",
        "version command ok levels width height connect seed games wins draws losses percent",
      ],
      ["campaign new", "version command ok seed finished current choices stars nodes"],
      [
        "campaign show",
        "id layer column next state game difficulty title par moves stars",
        ({ nodes }) => nodes[0],
      ],
    ]
  ) {
    const { code: _, ...report } = await box.json(line);
    equal(fields.split(" ").filter((field) => !(field in part(report))), [], line);
  }
});

for (const format of [PUZZLE_SAVE, BEST_SAVE, DUEL_SAVE, RUN_SAVE]) {
  Deno.test(`a ${format.kind} save of version 1 opens whole`, () => {
    const text = Deno.readTextFileSync(join(ROOT, `tests/fixtures/saves/${format.kind}-v1.json`));
    equal(encodeSave(format, decodeSave(format, text)), text);
  });
}

Deno.test("a level keeps the name under which its saves are stored", () => {
  equal(puzzleId(levelFrom(SAMPLE)), "3001d698f13da188");
});

Deno.test("the npm package has the program's version", () => {
  equal(JSON.parse(Deno.readTextFileSync(join(ROOT, "package.json"))).version, VERSION);
});
