import { Random } from "../../src/core/random.ts";
import { Stages } from "../../src/games/dozo/search/group_builder.ts";
import { Jams } from "../../src/games/dozo/search/jams.ts";
import { puzzleOf } from "../../src/games/dozo/search/puzzle.ts";
import { Zones } from "../../src/games/dozo/search/zones.ts";
import { Budget } from "../../src/search/budget.ts";
import { furnish } from "../../src/search/puzzle.ts";
import { equal } from "../support/assert.ts";
import { levelFrom, levelText } from "../support/levels.ts";

function walled(rows) {
  const wall = "#".repeat(rows[0].length + 2);
  return puzzleOf(levelFrom(levelText([wall, ...rows.map((row) => `#${row}#`), wall])).start());
}

/** Its budget has spent enough for any number of lessons to be due. */
function jamsOf(puzzle) {
  const budget = new Budget();
  budget.spend(1e9);
  return new Jams(puzzle.room, new Zones(puzzle, budget), budget);
}

/** What is asked about the first red box in reading order. */
const questionOf = (puzzle) => [furnish(puzzle), Math.min(...puzzle.boxes[0]), puzzle.player];

Deno.test("a box is jammed if it cannot move until another vanishes", () => {
  for (
    const [rows, isJammed] of [
      [["R...", "....", "...@"], true],
      [[".R..", "....", "...@"], false],
      [[".RB.", "....", "...@"], true],
      [[".RR..", ".....", "....@"], false],
      [[".....", ".RB..", ".B...", "....@"], false],
      [[".....", ".RB..", ".BR..", "....@"], true],
    ]
  ) {
    const puzzle = walled(rows);
    equal(jamsOf(puzzle).isLostBy(...questionOf(puzzle)), isJammed, rows.join("\n"));
  }
});

/** A corridor that leaves a hall and comes back to it. */
const withCorridor = (corridor, hall = "....@.......") =>
  walled([
    "............",
    hall,
    "............",
    "............",
    "##.######.##",
    `#${corridor}#`,
    "##.######.##",
    "#....##....#",
    "#....##....#",
  ]);

Deno.test("boxes that can move but never get away are learned, and known again", () => {
  const jammed = withCorridor("...R.B...."), jams = jamsOf(jammed);
  equal(jams.isLostBy(...questionOf(jammed)), false);
  equal(jams.hasJammed(...questionOf(jammed)), true);
  equal(jams.count, 1);
  for (
    const [puzzle, isJammed] of [
      [withCorridor("...R.B....", ".B......@.B."), true],
      [withCorridor("...R.B.B.."), true],
      [withCorridor("...R......"), false],
      [withCorridor("...R@B....", "............"), false],
    ]
  ) equal(jams.isLostBy(...questionOf(puzzle)), isJammed);
});

Deno.test("nothing is learned about boxes that can get away", () => {
  for (
    const puzzle of [
      withCorridor("..........", "..RBB...@..."),
      withCorridor("...R......", ".B..B...@..."),
    ]
  ) {
    const jams = jamsOf(puzzle);
    for (let lesson = 0; lesson < 4; lesson++) equal(jams.hasJammed(...questionOf(puzzle)), false);
    equal(jams.count, 0);
  }
});

Deno.test("a try that got stuck is gone on from only if it has left the room freer", () => {
  const [start, same, freer, worse] = [
    ["...RB.....", "..B.@......."],
    ["....RB....", "..B.@......."],
    ["...R......", "..B.@..B...."],
    ["...RB..B..", "....@......."],
  ].map(([corridor, hall]) => withCorridor(corridor, hall));
  for (
    const [puzzle, wasLong, isKept] of [
      [freer, false, true],
      [same, false, false],
      [same, true, true],
      [worse, true, false],
    ]
  ) {
    const budget = new Budget(), zones = new Zones(start, budget);
    const stages = new Stages(start, { zones, budget, jams: jamsOf(start), random: new Random(0) });
    for (let look = 0; look < 5; look++) stages.next();
    stages.offer({ puzzle, pushes: [] }, wasLong);
    equal(stages.has(puzzle), isKept);
  }
});
