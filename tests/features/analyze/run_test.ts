import { gridOfRows } from "../../../src/core/grid.ts";
import { Random } from "../../../src/core/random.ts";
import { duplicateKey } from "../../../src/engine/identity.ts";
import { scriptOfText } from "../../../src/engine/moves.ts";
import { analyzeLevel, PARTS } from "../../../src/features/analyze/analysis.ts";
import { replay } from "../../../src/features/replay/run.ts";
import { puzzleOf } from "../../../src/games/dozo/search/puzzle.ts";
import { SokobanPosition } from "../../../src/games/sokoban/position.ts";
import { puzzleOf as sokobanPuzzle } from "../../../src/games/sokoban/search/warehouse.ts";
import { ANALYSTS, SOLVERS } from "../../../src/games/solvers.ts";
import { Budget } from "../../../src/search/budget.ts";
import { findStuckBoxes } from "../../../src/search/stuck_boxes.ts";
import { equal, has, notEqual, ok } from "../../support/assert.ts";
import { move, randomRows, searchModel, settle } from "../../support/dozo_model.ts";
import { levelFrom, levelText, SAMPLE_ROWS } from "../../support/levels.ts";
import { fewestSokoban, playSokoban } from "../../support/sokoban_model.ts";

const STEPS = { l: [-1, 0], u: [0, -1], r: [1, 0], d: [0, 1] };
const analyze = (text, budget = new Budget()) =>
  analyzeLevel(levelFrom(text), PARTS, { scripts: [] }, budget);
const put = (rows, { x, y }, cell) =>
  rows.with(y, rows[y].slice(0, x) + cell + rows[y].slice(x + 1));
const cellsOf = (rows, symbols) =>
  rows.flatMap((row, y) => [...row].flatMap((cell, x) => symbols.includes(cell) ? [{ x, y }] : []));
const turned = (rows) => [...rows[0]].map((_, x) => rows.map((row) => row[x]).reverse().join(""));
const mirrored = (rows) => rows.map((row) => [...row].reverse().join(""));

/** The cells that the player reaches if only walls block, or nothing if the board is open. */
function roomOf(rows) {
  const room = cellsOf(rows, "@+");
  for (const { x, y } of room) {
    for (const [dx, dy] of Object.values(STEPS)) {
      const cell = rows[y + dy]?.[x + dx];
      if (cell === undefined) return undefined;
      const isNew = !room.some((other) => other.x === x + dx && other.y === y + dy);
      if (cell !== "#" && isNew) room.push({ x: x + dx, y: y + dy });
    }
  }
  return room;
}

function candidates(rows, floor) {
  const room = roomOf(rows);
  const isWithin = (steps) => ({ x, y }) =>
    room.some((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y) === steps);
  return {
    walls: cellsOf(rows, "#").filter(isWithin(1)).filter((wall) => roomOf(put(rows, wall, floor))),
    floor: cellsOf(rows, floor).filter(isWithin(0)),
  };
}

function spareByBruteForce(rows, floor, fewest) {
  const all = candidates(rows, floor);
  const moves = fewest(rows);
  return {
    moves,
    spareWalls: all.walls.filter((cell) => fewest(put(rows, cell, floor)) === moves),
    spareFloor: all.floor.filter((cell) => fewest(put(rows, cell, "#")) === moves),
  };
}

/** Follows one box through every position. `step` gives the next rows, or nothing if blocked. */
function isEverDone(start, box, step, isDone) {
  const seen = new Set();
  const waiting = [[start, box]];
  for (const [rows, at] of waiting) {
    if (isDone(rows[at.y][at.x])) return true;
    if (seen.size === seen.add(`${at.x},${at.y}${rows}`).size) continue;
    const [player] = cellsOf(rows, "@+");
    for (const [letter, [dx, dy]] of Object.entries(STEPS)) {
      const next = step(rows, letter);
      if (!next) continue;
      let isPushed = false;
      for (let n = 1; /[RB$*]/.test(rows[player.y + n * dy][player.x + n * dx]); n++) {
        isPushed ||= player.x + n * dx === at.x && player.y + n * dy === at.y;
      }
      waiting.push([next, isPushed ? { x: at.x + dx, y: at.y + dy } : at]);
    }
  }
  return false;
}

const fewestDozo = (rows) => searchModel(rows, "moves").cost;

Deno.test("the walls that close a shortcut or make a level longer are those of brute force", () => {
  const random = new Random("walls");
  const met = { closing: 0, longer: 0 };
  for (let i = 0; i < 150; i++) {
    const rows = randomRows(random, 5, 4, "@RRR#");
    const fewest = fewestDozo(rows);
    if (!fewest) continue;
    const walled = candidates(rows, ".").floor.map((cell) => ({
      ...cell,
      moves: fewestDozo(put(rows, cell, "#")),
    }));
    const longer = walled.filter(({ moves }) => moves > fewest).sort((a, b) =>
      b.moves - a.moves || a.y - b.y || a.x - b.x
    );
    equal(analyze(levelText(rows)).longer, longer, rows.join("\n"));
    if (longer.length === 0) continue;
    // The best way through the level with one more wall is an intended way through this one.
    const own = analyze(levelText(put(rows, longer[0], "#"))).solution;
    const keepsScript = (cell) =>
      replay(levelText(put(rows, cell, "#")), own, { strict: true, expect: "solved" }).ok;
    const closing = walled.filter((cell) => keepsScript(cell) && cell.moves === own.length).map((
      { x, y },
    ) => ({ x, y }));
    const { shortcut } = analyzeLevel(levelFrom(levelText(rows)), ["shortcuts"], {
      scripts: [scriptOfText(own)],
    }, new Budget());
    equal(shortcut.walls, closing.sort((a, b) => a.y - b.y || a.x - b.x), rows.join("\n"));
    met.longer++;
    met.closing += Number(closing.length > 1);
  }
  ok(met.longer > 10 && met.closing > 0, JSON.stringify(met));
});

Deno.test("Dozo's spare cells, repairs and stuck boxes are those of brute force", () => {
  const random = new Random("analyze");
  const met = { solved: 0, unsolvable: 0, stuck: 0, repairs: 0 };
  for (let i = 0; i < 70; i++) {
    const rows = randomRows(random, 4, 4, random.pick(["@RRR##", "@RRRR###", "@BBBB#", "@RRRB##"]));
    const found = analyze(levelText(rows));
    met[found.status]++;
    has(found, { complete: true });
    if (found.status === "solved") {
      has(found, spareByBruteForce(rows, ".", fewestDozo), rows.join("\n"));
      continue;
    }
    const repairs = [...candidates(rows, ".").walls, ...cellsOf(rows, "RB")]
      .filter((cell) => fewestDozo(put(rows, cell, ".")) !== undefined)
      .sort((a, b) => a.y - b.y || a.x - b.x);
    const stuck = cellsOf(rows, "RB").filter((box) =>
      !isEverDone(
        settle(rows),
        box,
        (from, letter) => move(from, letter)?.rows,
        (cell) => cell === ".",
      )
    );
    has(found, { repairs, stuck }, rows.join("\n"));
    met.stuck += Math.sign(stuck.length);
    met.repairs += Math.sign(repairs.length);

    // With no states to search every position, the tables alone must still be right.
    const level = levelFrom(levelText(rows));
    const solver = SOLVERS[level.game.name];
    for (
      const cause of solver.whyLost(level.start(), 1, new Budget()).filter(({ stuck }) => stuck)
    ) {
      for (const cell of cause.cells) {
        ok(stuck.some(({ x, y }) => y * 6 + x === cell), rows.join("\n"));
      }
    }
  }
  ok(Object.values(met).every((count) => count >= 8), JSON.stringify(met));
});

Deno.test("Sokoban's spare cells and stuck boxes are those of brute force", () => {
  const random = new Random("analyze");
  const fewest = (rows) => fewestSokoban(rows, "moves");
  const step = (rows, letter) => {
    const { board, moves } = playSokoban(rows, letter);
    return moves > 0 && board;
  };
  const met = { solved: 0, unsolvable: 0 };
  for (let i = 0; i < 120; i++) {
    const rows = randomRows(random, 5, 4, "@$$xx##").map((row) =>
      row.replaceAll(".", " ").replaceAll("x", ".")
    );
    if (i % 2 === 0 && fewest(rows) === Infinity) continue;
    const found = analyze(rows.join("\n"));
    met[found.status]++;
    if (found.status === "solved") {
      has(found, spareByBruteForce(rows, " ", fewest), rows.join("\n"));
    } else {
      const stuck = cellsOf(rows, "$").filter((box) =>
        !isEverDone(rows, box, step, (cell) => cell === "*")
      );
      has(found, { stuck }, rows.join("\n"));
    }
  }
  ok(met.solved >= 4 && met.unsolvable >= 20, JSON.stringify(met));
});

Deno.test("a Sokoban box is removed with the goal that it leaves over", () => {
  has(analyze("######\n#$@$.#\n#   .#\n######\n"), {
    repairs: [{ x: 1, y: 1 }],
    removals: ["the box at (1, 1) and the goal at (4, 2)"],
    stuck: [{ x: 1, y: 1 }],
  });
});

Deno.test("in Coins a sweep needs no floor, and a coin out of reach is stuck", () => {
  has(analyze(levelText(["@..", "...", "1.."], "Game: coins\n")), {
    moves: 2,
    spareFloor: cellsOf(["...", "...", "..."], ".").filter(({ x }) => x > 0),
  });
  has(analyze(levelText(["@1#2"], "Game: coins\n")), {
    stuck: [{ x: 3, y: 0 }],
    removals: ["the wall at (2, 0)", "the coin at (3, 0)"],
  });
});

Deno.test("a turned, mirrored or framed copy has the same rating and is a duplicate", async () => {
  const random = new Random("copies");
  const ratings = new Set();
  const keyOf = (rows) => {
    const level = levelFrom(levelText(rows));
    return duplicateKey(level, ANALYSTS[level.game.name]);
  };
  for (let i = 0; i < 16; i++) {
    let rows = randomRows(random, 5, random.between(4, 5), "@RRR#");
    const { difficulty, measures, moves, status } = analyze(levelText(rows));
    const key = keyOf(rows);
    ratings.add(difficulty);
    for (let turn = 0; turn < 4; turn++, rows = turned(rows)) {
      const copy = mirrored(rows).map((row) => `.#${row}`);
      has(analyze(levelText(copy)), { difficulty, measures, moves, status });
      equal([keyOf(rows), await keyOf(copy)], [key, key]);
    }
  }
  ok(ratings.size >= 4);
  const corridor = (row) => keyOf(["#########", row, "#########"]);
  equal(await corridor("#@.R.RR.#"), await corridor("#.@R.RR.#"));
  notEqual(await corridor("#@.R.RR.#"), await corridor("#..R@RR.#"));
  notEqual(await corridor("#@.R.RR.#"), await corridor("#@.B.RR.#"));
});

Deno.test("whatever the budget, all that is listed is true, and `complete` is honest", () => {
  const text = levelText(SAMPLE_ROWS);
  const whole = analyze(text);
  const seen = new Set();
  for (let states = 1; states < 2 ** 22; states *= 2) {
    const part = analyze(text, new Budget(states));
    seen.add(part.complete);
    if (part.complete) equal(part, whole);
    else equal(part.limit, "states");
    ok(part.provisional || part.difficulty === (part.solution ? whole.difficulty : null));
    for (const list of ["spareWalls", "spareFloor"]) {
      ok(part[list].every((cell) => JSON.stringify(whole[list]).includes(JSON.stringify(cell))));
    }
  }
  equal(seen, new Set([false, true]));
});

Deno.test("Coins levels differ by a coin behind a wall, and by what a letter is worth", async () => {
  const keyOf = (row, keys = "") =>
    (analyzeLevel(
      levelFrom(levelText([row], `Game: coins\n${keys}`)),
      ["duplicates"],
      [],
      new Budget(),
    )).key;
  equal(keyOf("@1#."), await keyOf("1@"));
  notEqual(keyOf("@1#."), await keyOf("@1#2"));
  notEqual(keyOf("@A", "Coin A: 10\n"), await keyOf("@A", "Coin A: 20\n"));
});

Deno.test("the rating follows a box through its pushes", () => {
  // One box is pushed right and then down, which is two runs and no change of box.
  const { measures } = analyze("######\n#    #\n#@$  #\n###  #\n###. #\n######\n");
  has(measures, { moves: 5, runs: 2, boxChanges: 0, returns: 0, leastPushes: 3, aimedTries: 1 });
});

Deno.test("where not every position can be searched, only boxes that hold each other are stuck", () => {
  const level = levelFrom("########\n#@ $$ .#\n#     .#\n#  $   #\n# .  $.#\n########\n");
  const solver = SOLVERS[level.game.name];
  equal(solver.whyLost(level.start(), 1, new Budget()).flatMap(({ cells }) => cells), [11, 12]);
});

Deno.test("boxes that can take each other's places on the way to a goal are none of them stuck", () => {
  const rows = ["######", "##   #", "#    #", "# $$$#", "#    #", "# @#.#", "######"];
  const puzzle = sokobanPuzzle(new SokobanPosition(gridOfRows(rows)));
  equal(findStuckBoxes(puzzle, (cell) => rows.join("")[cell] === ".", new Budget()), []);
});

Deno.test("a box that can vanish only by changing places with another is not stuck", () => {
  const random = new Random("swaps");
  for (let i = 0; i < 150; i++) {
    const rows = randomRows(random, 5, 4, "@RRRRR##");
    const puzzle = puzzleOf(levelFrom(levelText(rows)).start());
    const stuck = findStuckBoxes(puzzle, () => false, new Budget(4000))?.map((cell) => ({
      x: cell % 7,
      y: Math.floor(cell / 7),
    }));
    for (const box of stuck ?? []) {
      ok(
        !isEverDone(
          settle(rows),
          box,
          (from, letter) => move(from, letter)?.rows,
          (cell) => cell === ".",
        ),
        rows.join("\n"),
      );
    }
  }
});
