import { overviewOf } from "../../../src/features/campaign/overview.ts";
import { outcomeOf, Run } from "../../../src/features/campaign/run.ts";
import { MapGraph, MapNode } from "../../../src/mod.ts";
import { equal } from "../../support/assert.ts";
import { levelFrom, levelText, SAMPLE } from "../../support/levels.ts";

Deno.test("a win earns the extra star only if it is not over par", () => {
  const starsOf = (preamble, moves) => {
    const level = levelFrom(preamble + SAMPLE);
    const stop = {
      id: "1c",
      layer: 1,
      column: 2,
      next: [],
      game: level.game,
      difficulty: "medium",
    };
    return overviewOf(new Run("1", [stop], [{ stop, level, moves }])).stars;
  };
  const [short, long] = [[0, 0, 0, 0], [0, 2, 0, 0, 0, 0]];
  equal([
    starsOf("Par: 4\n", short),
    starsOf("Par: 4\n", long),
    starsOf("", long),
    starsOf("", [0]),
  ], [3, 2, 3, 0]);
});

Deno.test("a duel that the player's own disc draws is lost", () => {
  const level = levelFrom(levelText(["..."], "Game: connect\nConnect: 2\n"));
  equal([[0, 1, 2], [1, 0, 2], [1]].map((moves) => outcomeOf({ level, moves })), [
    "lost",
    "won",
    "open",
  ]);
});

Deno.test("a node is joined neither to itself nor to one off the map", () => {
  const [map, node] = [new MapGraph(), new MapNode("a")];
  map.addNode(node);
  equal([
    map.connectNodes(node, "a"),
    map.connectNodes(node, new MapNode("b")),
    node.connections.size,
  ], [false, false, 0]);
});
