import { EMPTY, WALL } from "../../src/core/grid.ts";
import { Random } from "../../src/core/random.ts";
import { Budget } from "../../src/search/budget.ts";
import { binomial, CellSets, subsets } from "../../src/search/cell_sets.ts";
import { MoveTable, NEVER } from "../../src/search/move_table.ts";
import { roomOf } from "../../src/search/room.ts";
import { equal, ok } from "../support/assert.ts";

function walledRoom(width, height, isWall = () => false) {
  const cells = new Uint8Array((width + 2) * (height + 2)).fill(WALL);
  for (let y = 1; y <= height; y++) {
    for (let x = 1; x <= width; x++) if (!isWall()) cells[y * (width + 2) + x] = EMPTY;
  }
  const floor = [...cells.keys()].filter((cell) => cells[cell] === EMPTY);
  return { room: roomOf(width + 2, cells), floor };
}

function emptyTable({ room, floor }, size, longestLine, budget = new Budget()) {
  const sets = new CellSets(room, floor, size);
  const mostSets = binomial(floor.length, size);
  return new MoveTable(room, sets, { longestLine, mostSets }, budget);
}

/** Where one move can lead. A pushed line may have gaps, which stand for boxes of other sets. */
function* movesFrom({ cells, steps }, longestLine, boxes, player) {
  for (const step of steps) {
    if (cells[player + step] === WALL) continue;
    if (!boxes.includes(player + step)) yield [boxes, player + step];
    const line = [];
    for (let last = player + step; line.length < longestLine; last += step) {
      if (cells[last + step] === WALL) break;
      line.push(last);
      if (!boxes.includes(last) || boxes.includes(last + step)) continue;
      yield [boxes.map((box) => line.includes(box) ? box + step : box), player + step];
    }
  }
}

const keyOf = (boxes, player) => `${boxes.toSorted((a, b) => a - b)}@${player}`;

/** Lists every move forwards, and then counts back from the ends. */
function fewestMoves({ room, floor }, allSets, longestLine, ends) {
  const placesOf = (boxes) => floor.filter((cell) => !boxes.includes(cell));
  const before = new Map();
  for (const boxes of allSets) {
    for (const player of placesOf(boxes)) {
      for (const after of movesFrom(room, longestLine, boxes, player)) {
        const key = keyOf(...after);
        before.set(key, [...before.get(key) ?? [], keyOf(boxes, player)]);
      }
    }
  }
  const moves = new Map(
    ends.flatMap((boxes) => placesOf(boxes).map((player) => [keyOf(boxes, player), 0])),
  );
  for (const [key, count] of moves) {
    for (const earlier of before.get(key) ?? []) {
      if (!moves.has(earlier)) moves.set(earlier, count + 1);
    }
  }
  return moves;
}

Deno.test("the table of moves is what a plain search of every position gives", () => {
  const random = new Random("move table");
  // Width, height, boxes and the longest line. Over 31 cells, a row takes several words of bits.
  for (const shape of [[8, 5, 2, 1], [7, 6, 2, 2], [5, 4, 3, 2], [5, 3, 4, 3], [4, 4, 4, 1]]) {
    const [width, height, size, longestLine] = shape;
    const place = walledRoom(width, height, () => random.below(10) === 0);
    const allSets = subsets(place.floor.length, size).map((set) => set.map((i) => place.floor[i]));
    const ends = random.shuffled(allSets).slice(0, 12);
    const table = emptyTable(place, size, longestLine);
    ok(table.fill(ends));
    const expected = fewestMoves(place, allSets, longestLine, ends);
    ok(Math.max(...new Set(expected.values())) > 5, `${shape} is too easy to show anything`);
    const wrong = allSets.flatMap((boxes, index) =>
      place.floor.filter((player) =>
        !boxes.includes(player) &&
        table.moves(index, player) !== (expected.get(keyOf(boxes, player)) ?? NEVER)
      ).map((player) => keyOf(boxes, player))
    );
    equal(wrong.slice(0, 3), [], `${shape}`);
  }
});

Deno.test("more moves than an entry can hold count as fewer, and never as impossible", () => {
  const corridor = walledRoom(300, 1);
  const table = emptyTable(corridor, 1, 1);
  ok(table.fill([[corridor.floor[299]]]));
  const movesAway = (cells) => table.moves(299 - cells, corridor.floor[298 - cells]);
  equal([1, 237, 238, 239, 241, 298].map(movesAway), [1, 237, 238, 238, 238, 238]);
});

Deno.test("a table that its budget cuts short says that it is unfinished", () => {
  const place = walledRoom(6, 6);
  const ends = [place.floor.slice(14, 16)];
  equal(emptyTable(place, 2, 1, new Budget(50)).fill(ends), false);
  equal(emptyTable(place, 2, 1, new Budget(50_000)).fill(ends), true);
});
