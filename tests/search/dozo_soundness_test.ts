// Each bound and prune is asked directly, at every state of small levels, and held to the truth.
import { EMPTY } from "../../src/core/grid.ts";
import { Random } from "../../src/core/random.ts";
import { drawBlueprint } from "../../src/games/dozo/search/blueprint.ts";
import { buildByPushes, buildByRuns } from "../../src/games/dozo/search/build_group.ts";
import { GroupPicker } from "../../src/games/dozo/search/group_picker.ts";
import { GroupTable } from "../../src/games/dozo/search/group_table.ts";
import { Jams } from "../../src/games/dozo/search/jams.ts";
import { lanesFor, surveyOf } from "../../src/games/dozo/search/lanes.ts";
import { lowerBound } from "../../src/games/dozo/search/lower_bound.ts";
import { Prover } from "../../src/games/dozo/search/prover.ts";
import { puzzleOf } from "../../src/games/dozo/search/puzzle.ts";
import { playAll } from "../../src/games/position.ts";
import { Budget } from "../../src/search/budget.ts";
import { subsets } from "../../src/search/cell_sets.ts";
import { DEAD } from "../../src/search/push_search.ts";
import { boxCountOf, furnish } from "../../src/search/puzzle.ts";
import { movesOfPushes } from "../../src/search/route.ts";
import { equal, ok } from "../support/assert.ts";
import { boxCount, dozoGraph, playModel, randomRows } from "../support/dozo_model.ts";
import { levelFrom, levelText } from "../support/levels.ts";

const PIECES = [
  "RRR##",
  "RRRR#",
  "RRRRR#",
  "RRRRRR",
  "RRRRRRR#",
  "BBBB#",
  "BBBBB#",
  "BBBBBBBB",
  "RRRBBBB",
  "RRRBBBB#",
];

/** Each kind of level, both with a solution and without. */
const LEVELS = PIECES.flatMap((pieces) => {
  const random = new Random(pieces);
  const found = { true: [], false: [] };
  while (found.true.length < 3 || found.false.length < 2) {
    const rows = randomRows(random, ...random.pick([[4, 4], [5, 3], [5, 4], [7, 2]]), `@${pieces}`);
    const puzzle = puzzleOf(levelFrom(levelText(rows)).start());
    if (boxCountOf(puzzle) !== boxCount(rows)) continue;
    const graph = dozoGraph(rows, 2_500);
    if (graph) found[graph[0].moves < Infinity].push({ rows, puzzle, graph });
  }
  return [...found.true.slice(0, 3), ...found.false.slice(0, 2)];
});

/** Calls `check` for each state's boxes of each colour, and returns how often it returned true. */
function countOver(prepare) {
  let count = 0;
  for (const { puzzle, graph } of LEVELS) {
    for (const kind of [0, 1]) {
      const check = prepare(puzzle, kind);
      for (const node of graph) {
        const text = node.state.join("");
        const boxes = Int32Array.from([...text].keys()).filter((cell) => text[cell] === "RB"[kind]);
        count += Number(check(boxes, text.indexOf("@"), node, node.state.join("\n")));
      }
    }
  }
  return count;
}

/** The puzzle after some pushes, which are played by the game's own rules. */
function after(puzzle, pushes) {
  const rows = String.fromCharCode(...furnish(puzzle).with(puzzle.player, "@".charCodeAt(0)))
    .match(new RegExp(`.{${puzzle.room.width}}`, "g"));
  return puzzleOf(playAll(levelFrom(levelText(rows)).start(), movesOfPushes(puzzle, pushes)));
}

const boundOf = (puzzle, kind) => lowerBound(puzzle, kind, new Budget());

Deno.test("the table of pushes never overestimates, and calls only lost positions dead", () => {
  const informed = countOver((puzzle, kind) => {
    const heuristic = boundOf(puzzle, kind);
    return (boxes, _, { pushes }, board) => {
      const bound = heuristic.estimate(boxes, 0, boxes.length, -1);
      ok((bound === DEAD ? Infinity : bound) <= pushes, board);
      return bound > 1 && bound === pushes;
    };
  });
  ok(informed > 500);
});

Deno.test("no push, even of a line with a gap, brings a set more than one push nearer", () => {
  const { room } = puzzleOf(
    levelFrom(levelText(randomRows(new Random("gap"), 7, 4, "@###"))).start(),
  );
  const floor = [...room.cells.keys()].filter((cell) => room.cells[cell] === EMPTY);
  const table = new GroupTable(room, floor, 4);
  table.fill(true, new Budget());
  const pushesOf = (set) => table.pushes[table.indexOf(...set.map((cell) => table.numbers[cell]))];
  for (const set of subsets(floor.length, 4).map((numbers) => numbers.map((i) => floor[i]))) {
    for (const step of room.steps) {
      for (
        const rear of set.filter((box) => floor.includes(box - step) && !set.includes(box - step))
      ) {
        for (const length of [1, 2, 3]) {
          const line = Array.from({ length }, (_, i) => rear + i * step);
          const end = rear + length * step;
          if (set.includes(end) || ![...line, end].every((cell) => floor.includes(cell))) continue;
          const after = set.map((box) => line.includes(box) ? box + step : box);
          ok(pushesOf(set) <= 1 + pushesOf(after), `${set} to ${after}`);
        }
      }
    }
  }
});

Deno.test("the table of moves never overestimates", () => {
  const informed = countOver((puzzle, kind) => {
    const heuristic = boundOf(puzzle, kind);
    heuristic.learnMoves?.(new Budget());
    return (boxes, player, { moves }, board) => {
      if (heuristic.estimate(boxes, 0, boxes.length, -1) === DEAD) return false;
      const bound = heuristic.moves?.(boxes, 0, boxes.length, player) ?? 0;
      ok((bound === DEAD ? Infinity : bound) <= moves, board);
      return bound > 3 && bound === moves;
    };
  });
  ok(informed > 500);
});

Deno.test("boxes that cannot be shared out among groups cannot be cleared", () => {
  const pruned = countOver((puzzle, kind) => {
    const partitions = surveyOf(puzzle, new Budget()).partitions[kind];
    return (boxes, player, { moves }, board) => {
      const mayClear = partitions.mayClear(boxes, 0, boxes.length, player);
      ok(mayClear || moves === Infinity, board);
      return !mayClear;
    };
  });
  ok(pruned > 5_000);
});

Deno.test("with its prunes or its move tables on from the start, the prover finds the fewest moves", () => {
  let checked = 0;
  for (const { graph } of LEVELS) {
    const mixed = graph.filter(({ state, moves }) =>
      moves < Infinity && /R.*B|B.*R/.test(state.join(""))
    );
    for (const { state, moves } of [graph[0], ...mixed.filter((_, i) => i % 3 === 0)]) {
      const puzzle = puzzleOf(levelFrom(levelText(state)).start());
      const pruning = new Prover(puzzle, new Budget(), surveyOf(puzzle, new Budget()).partitions);
      const learned = new Prover(puzzle, new Budget());
      learned.learnMoves();
      for (const prover of [pruning, learned]) {
        // With no slack in the bound, any overestimate on the way loses the solution.
        const { pushes } = prover.cheapest("moves", Math.min(moves + 1, 1000));
        equal(pushes ? movesOfPushes(puzzle, pushes).length : Infinity, moves, state.join("\n"));
      }
      checked++;
    }
  }
  ok(checked > LEVELS.length + 10);
});

Deno.test("each lane alone solves what can be solved, and claims nothing false", () => {
  for (const { rows, puzzle, graph: [start] } of LEVELS) {
    for (const lane of lanesFor(puzzle, surveyOf(puzzle, new Budget()))) {
      const isSolvable = start.moves < Infinity;
      const verdict = lane.start(new Budget())(isSolvable ? 5e6 : 2e4);
      equal(verdict?.status ?? "unsolvable", isSolvable ? "solved" : "unsolvable", rows.join("\n"));
      if (!isSolvable) continue;
      const letters = Array.from(movesOfPushes(puzzle, verdict.pushes), (move) => "lurd"[move])
        .join("");
      equal(playModel(rows, letters).status, "solved", rows.join("\n"));
    }
  }
});

Deno.test("with more boxes than can be shared out, a solution is found and never pruned", () => {
  const line = ".R.".repeat(11), gap = ".".repeat(line.length);
  const inside = [gap, line, gap, line, gap, line, `@${gap.slice(1)}`];
  const wall = "#".repeat(line.length + 2), rows = [wall, ...inside.map((row) => `#${row}#`), wall];
  const puzzle = puzzleOf(levelFrom(levelText(rows)).start());
  const survey = surveyOf(puzzle, new Budget());
  const [building, planning] = lanesFor(puzzle, survey);
  for (const lane of [building, planning]) {
    const { pushes } = lane.start(new Budget())(2e7);
    const letters = Array.from(movesOfPushes(puzzle, pushes), (move) => "lurd"[move]).join("");
    equal(playModel(rows, letters).status, "solved");
    for (let count = 0; count < pushes.length; count += 5) {
      const { boxes: [reds], player } = after(puzzle, pushes.slice(0, count));
      ok(survey.partitions[0].mayClear(reds, 0, reds.length, player));
    }
  }
});

for (const build of [buildByRuns, buildByPushes]) {
  Deno.test(`${build.name} makes groups vanish, and tells truly where its pushes lead`, () => {
    let vanished = 0;
    for (const { puzzle, rows } of LEVELS.filter(({ graph }) => graph[0].moves < Infinity)) {
      const budget = new Budget(), random = new Random("builds"), survey = surveyOf(puzzle, budget);
      const tools = {
        ...survey,
        budget,
        random,
        jams: new Jams(puzzle.room, survey.zones, budget),
      };
      const picker = new GroupPicker(tools);
      for (let tries = 0; tries < 8; tries++) {
        const group = picker.group({ puzzle, tries });
        const ending = group && picker.ending({ puzzle, tries }, group);
        const blueprint = ending && drawBlueprint(puzzle, group, ending, 1, tools);
        for (const built of blueprint ? build(blueprint, 1, tools) : []) {
          const real = after(puzzle, built.pushes);
          equal(furnish(built.puzzle), furnish(real), rows.join("\n"));
          real.room.walker.flood(furnish(real), real.player);
          ok(real.room.walker.distance(built.puzzle.player) >= 0, rows.join("\n"));
          vanished += Number(boxCountOf(real) < boxCountOf(puzzle));
        }
      }
    }
    ok(vanished > 50);
  });
}
