import { EMPTY, WALL } from "../../src/core/grid.ts";
import { LARGEST_PUSHED_GROUP } from "../../src/games/dozo/position.ts";
import { Blocks } from "../../src/search/box_moves.ts";
import { Budget } from "../../src/search/budget.ts";
import { binomial, CellSets, SetsOfBoxes, subsets } from "../../src/search/cell_sets.ts";
import { Matching } from "../../src/search/matching.ts";
import { DEAD } from "../../src/search/push_search.ts";
import { LARGEST_GROUP } from "../../src/search/puzzle.ts";
import { race } from "../../src/search/race.ts";
import { FAR, roomOf } from "../../src/search/room.ts";
import { equal, ok, throws } from "../support/assert.ts";
import { boards, fc, forAll } from "../support/property.ts";

Deno.test("a matching costs what the best of all choices does", () => {
  const cost = fc.oneof(fc.nat(9), fc.nat(3), fc.constant(FAR));
  const costs = fc.array(cost, { minLength: 30, maxLength: 30 });
  forAll(
    [fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 6 }), costs],
    (rows, columns, costs) => {
      const best = (row, free) =>
        row === rows ? 0 : Math.min(...free.map((column) =>
          costs[row * columns + column] + best(
            row + 1,
            free.filter((other) => other !== column),
          )
        ));
      const least = best(0, [...Array(columns).keys()]);
      const matching = new Matching(5, 6);
      matching.costs.set(costs);
      equal(matching.solve(rows, columns), least >= FAR ? DEAD : least);
    },
    2000,
  );
});

Deno.test("the sides of a box that are joined are those that the player can walk between", () => {
  forAll([boards("...#", 6, 5)], (rows) => {
    const text = rows.join("");
    const { cells, width, steps, walker } = roomOf(
      rows[0].length,
      Uint8Array.from(text, (cell) => cell === "#" ? WALL : EMPTY),
    );
    const blocks = new Blocks();
    blocks.survey(cells, width, text.indexOf("@"));
    walker.flood(cells, text.indexOf("@"));
    for (const box of [...cells.keys()].filter((cell) => walker.distance(cell) >= 0)) {
      for (const side of [0, 1, 2, 3].filter((side) => cells[box + steps[side]] === EMPTY)) {
        walker.flood(cells.with(box, WALL), box + steps[side]);
        equal(
          blocks.sidesFrom(box, side),
          steps.reduce((sides, step, i) => sides | +(walker.distance(box + step) >= 0) << i, 0),
        );
      }
    }
  });
});

Deno.test("sets of cells are numbered without gaps, and the assumed sizes are held to", () => {
  const room = roomOf(3, new Uint8Array(9));
  const cells = [1, 2, 4, 5, 7, 8];
  for (const size of [2, 3, 4]) {
    const sets = new CellSets(room, cells, size);
    const indexes = subsets(6, size).map((set) =>
      sets.indexOf(...[...set.toReversed(), 6, 6].slice(0, 4))
    );
    equal(indexes, [...Array(binomial(6, size)).keys()]);
    const among = new SetsOfBoxes(sets, 6);
    for (const numbers of [[5, 0, 3, 2, 4], [5, 0, 3, 2], [5, 0, 3, 1], [5, 0, 3, 1]]) {
      const count = among.index(
        Int32Array.from([9, ...numbers], (i) => cells[i]),
        1,
        numbers.length,
      );
      const sorted = numbers.toSorted();
      const expected = subsets(numbers.length, size).map((set) =>
        sets.indexOf(...[...set.map((i) => sorted[i]), 6, 6].slice(0, 4))
      );
      equal([...among.indexes.subarray(0, count)], expected);
    }
  }
  throws(() => new CellSets(room, cells, 5), /sets of 5 boxes are too large/);
  ok(LARGEST_PUSHED_GROUP <= LARGEST_GROUP);
});

Deno.test("a race is won by the lane that needs the least of its share, and ends with its budget", () => {
  const lane = (share, needs, reason) => ({
    share,
    start: (budget) => (until) => {
      budget.spend(Math.min(until, needs) - budget.states);
      return budget.states >= needs && !budget.stoppedBy
        ? { status: "unsolvable", reason }
        : undefined;
    },
  });
  const lanes = [lane(1, 2e6, "slow"), lane(4, 4e6, "favoured")];
  equal(race(lanes, new Budget()).reason, "favoured");
  const short = new Budget(1e6);
  equal([race(lanes, short).status, short.stoppedBy, short.states], ["unknown", "states", 1e6]);
});
