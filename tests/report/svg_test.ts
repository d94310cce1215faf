import { BLOCKED } from "../../src/core/moves.ts";
import { boardOf } from "../../src/games/position.ts";
import { THEMES } from "../../src/games/themes.ts";
import { followPieces } from "../../src/report/storyboard.ts";
import { drawLevel, svgOf } from "../../src/report/svg.ts";
import { equal, has } from "../support/assert.ts";
import { Sandbox } from "../support/cli.ts";
import { levelFrom, levelText, SAMPLE } from "../support/levels.ts";
import { boards, forAll, words } from "../support/property.ts";
import { elementsOf } from "../support/xml.ts";

/** The pieces that can be seen at the first or the last moment of the animation. */
function piecesAt(svg: string, moment: 0 | -1) {
  const pieces = [];
  for (const { tag, href, transform, opacity = "1", values } of elementsOf(svg)) {
    if (tag === "use") {
      pieces.push({ cell: href.split("-")[1], at: transform.slice(10, -1), opacity });
    }
    if (!tag.startsWith("animate")) continue;
    if (pieces.length === 0) {
      // What comes before the first piece is the overlay, which is hidden until the end.
      equal(values, "0;0;1;1");
      continue;
    }
    const field = tag === "animate" ? "opacity" : "at";
    equal(values.split(";").at(-1), pieces.at(-1)[field]);
    pieces.at(-1)[field] = values.split(";").at(moment);
  }
  return pieces.filter(({ opacity }) => opacity === "1").map(({ cell, at }) => `${cell} ${at}`)
    .sort();
}

function piecesOf(position) {
  return boardOf(position).flatMap((row, y) =>
    [...row].flatMap((cell, x) =>
      ".#".includes(cell) ? [] : `${cell.charCodeAt(0)} ${40 * x} ${40 * y}`
    )
  ).sort();
}

for (
  const [name, rows, letters, text] of [
    ["Dozo", boards(".....#RRBB", 6, 5), "0123", (rows) => levelText(rows)],
    ["Coins", boards("...#15", 10, 5, false), "01234", (rows) => levelText(rows, "Game: coins\n")],
    [
      "Connect X",
      boards(".", 2, 1),
      "0123",
      () => levelText(Array(5).fill("...."), "Game: connect\n"),
    ],
  ]
) {
  Deno.test(`an animation of ${name} goes from the first board to the one that replay reports`, () => {
    forAll([rows, words(letters, 40)], (rows, digits) => {
      const level = levelFrom(text(rows));
      const position = level.start();
      const moves = [...digits].map(Number).filter((move) => position.step(move) < BLOCKED);
      const svg = svgOf(drawLevel(level, moves), level.title);
      equal(piecesAt(svg, 0), piecesOf(level.start()));
      equal(piecesAt(svg, -1), piecesOf(position));
    }, 100);
  });
}

Deno.test("a picture of Coins ends with the save and its rectangle, while there is one", () => {
  const level = levelFrom(levelText(["@....", ".....", "....5"], "Game: coins\n"));
  const frames = (moves) =>
    elementsOf(svgOf(drawLevel(level, moves)))
      .filter((element) => element["stroke-dasharray"]).map(({ width, height }) => [width, height]);
  equal([[2], [4, 2, 2, 3], [4, 2, 2, 3, 3]].map(frames), [[], [["116", "76"]], []]);
});

Deno.test("a title stays text in SVG", async () => {
  using box = new Sandbox({ "a.txt": `Title: <script>]]>&\x1b\n${SAMPLE}` });
  await box.dozo("render a.txt --moves 4l --output a.svg");
  const title = elementsOf(box.read("a.svg"))[1];
  has({ ...title, text: title.text.trim() }, { tag: "title", text: "<script>]]>&\\x1b" });
});

Deno.test("every box of a pushed line slides, and none is drawn anew", () => {
  const level = levelFrom(levelText(["########", "#@RR..B#", "########"]));
  const { svgTheme, terminalTheme } = THEMES[level.game.name];
  const position = level.start();
  const tracks = followPieces(position, [2], svgTheme, terminalTheme.scene(position).focus);
  equal(tracks.map(({ start, slides, vanishes }) => [start.x, slides[0]?.x, vanishes]), [
    [1, 2, undefined],
    [2, 3, undefined],
    [3, 4, undefined],
    [6, undefined, undefined],
  ]);
});
