// Each bound and prune is asked directly, at every state of small levels, and held to the truth.
import { EMPTY } from "../../src/core/grid.ts";
import { Random } from "../../src/core/random.ts";
import { transcribe } from "../../src/engine/moves.ts";
import { Corrals, Deadlocks } from "../../src/games/sokoban/search/deadlocks.ts";
import { Freeze } from "../../src/games/sokoban/search/freeze.ts";
import { lanesFor, relay } from "../../src/games/sokoban/search/lanes.ts";
import { MatchingBound, moveBoundWithin } from "../../src/games/sokoban/search/lower_bound.ts";
import { MeetingSearch } from "../../src/games/sokoban/search/meeting.ts";
import { PatternProver } from "../../src/games/sokoban/search/pattern_prover.ts";

import { Warehouse } from "../../src/games/sokoban/search/warehouse.ts";
import { upToWin } from "../../src/games/sokoban/solver.ts";
import { Board } from "../../src/search/board.ts";
import { Budget } from "../../src/search/budget.ts";
import { DEAD } from "../../src/search/push_search.ts";
import { movesOfPushes } from "../../src/search/route.ts";
import { equal, ok } from "../support/assert.ts";
import { levelFrom } from "../support/levels.ts";
import { playSokoban, pulledLevel, sokobanGraph } from "../support/sokoban_model.ts";
import { walksFrom } from "../support/state_graph.ts";

const random = new Random("sokoban");
const LEVELS = [];
while (LEVELS.length < 100) {
  const rows = pulledLevel(random, random.between(4, 6), 4, random.between(3, 5));
  const position = levelFrom(rows.join("\n")).start();
  const warehouse = new Warehouse(position, new Budget());
  const isWhole = warehouse.boxes.length === rows.join("").match(/[$*]/g).length;
  const graph = isWhole && sokobanGraph(rows, 6_000);
  if (graph?.length > 300) LEVELS.push({ rows, warehouse, graph });
}

/**
 * Calls a check on the board after each push of each level, and counts how often it returns true.
 */
function countOver(prepare) {
  let count = 0;
  for (const { rows, warehouse, graph } of LEVELS) {
    const check = prepare(warehouse);
    const board = new Board(warehouse.puzzle);
    for (const node of graph) {
      const { boxes, player } = node.state;
      for (const before of node.before.filter(({ pushed }) => pushed)) {
        board.load(Int32Array.from(boxes), 0);
        board.player = player;
        board.moved = boxes.indexOf(2 * player - before.node.state.player);
        board.findPlayersRegion();
        board.findOtherRegions();
        count += Number(check(board, node, `${rows.join("\n")}\nboxes ${boxes}, player ${player}`));
      }
    }
  }
  return count;
}

const isLive = ({ live }, { boxes }) => boxes.every((box) => live[box]);

const PRUNES = {
  "a box on a dead cell": (warehouse) => (board) => !isLive(warehouse, board),
  "a frozen box": (warehouse) => {
    const freeze = new Freeze(warehouse.forward);
    return (board) =>
      isLive(warehouse, board) && freeze.isLost(board.cells, board.boxes[board.moved]);
  },
  "a pattern that is learned": (warehouse) => {
    const patterns = new PatternProver(warehouse.forward, new Budget());
    const freeze = new Freeze(warehouse.forward);
    return (board) =>
      isLive(warehouse, board) && patterns.learn(board) && !freeze.isAnyLost(board.boxes);
  },
  "a pattern that was learned from another position": (warehouse) => {
    const patterns = new PatternProver(warehouse.forward, new Budget());
    const freeze = new Freeze(warehouse.forward);
    return (board) => {
      if (!isLive(warehouse, board) || freeze.isAnyLost(board.boxes)) return false;
      const isKnown = patterns.isLostBy(board.cells, board.boxes[board.moved], board.player);
      patterns.learn(board);
      return isKnown;
    };
  },
  "all that the searches look for": (warehouse) => {
    const deadlocks = new Deadlocks(warehouse, warehouse.forward, new Budget());
    return (board) => isLive(warehouse, board) && deadlocks.judge(board) === "dead";
  },
};
for (const [name, prepare] of Object.entries(PRUNES)) {
  Deno.test(`${name} means that the position is lost`, () => {
    const pruned = countOver((warehouse) => {
      const prunes = prepare(warehouse);
      return (board, { pushes }, place) => prunes(board) && (equal(pushes, Infinity, place), true);
    });
    ok(pruned > 500);
  });
}

Deno.test("no pull is pruned at a position that the start leads to", () => {
  const kept = countOver((warehouse) => {
    const deadlocks = new Deadlocks(warehouse, warehouse.backward, new Budget());
    return (board, _node, place) => {
      ok(deadlocks.judge(board) !== "dead", place);
      return deadlocks.ways.frozen.length > 0;
    };
  });
  ok(kept > 500);
});

Deno.test("a pattern of pulls is in no position that the start leads to", () => {
  let learned = 0;
  countOver((warehouse) => {
    const { backward, puzzle: { room }, boxes } = warehouse;
    const patterns = new PatternProver(backward, new Budget()), drawn = new Board(backward.puzzle);
    const floor = [...room.cells.keys()].filter((cell) => room.cells[cell] === EMPTY);
    for (let lesson = 0; lesson < 200; lesson++) {
      const [player, ...others] = random.shuffled(floor);
      drawn.load(Int32Array.from(others.filter((cell) => backward.live[cell])), 0);
      drawn.player = player;
      if (drawn.boxes.filter(Boolean).length === boxes.length) patterns.learn(drawn);
    }
    learned += patterns.count;
    return (
      board,
      _node,
      place,
    ) => (ok(!patterns.isLost(board) && !patterns.learn(board), place), true);
  });
  ok(learned > 500);
});

Deno.test("with frozen boxes for walls, every box of a solvable position is still live", () => {
  const walled = countOver((warehouse) => {
    const deadlocks = new Deadlocks(warehouse, warehouse.forward, new Budget());
    return (board, { pushes }, place) => {
      if (pushes === Infinity || deadlocks.judge(board) !== "open") return false;
      const { frozen, live } = deadlocks.ways;
      ok(board.boxes.every((box) => frozen.includes(box) || live[box] > 0), place);
      return frozen.length > 0;
    };
  });
  ok(walled > 500);
});

Deno.test("pushing a chosen corral's boxes first loses no push", () => {
  const narrowed = countOver((warehouse) => {
    const corrals = new Corrals(warehouse);
    return (board, node, place) => {
      if (node.pushes === Infinity || node.pushes === 0 || !corrals.choose(board)) return false;
      const kept = walksFrom(node).flatMap(({ steps }) => steps)
        .filter((step) => step.pushed && corrals.chosen[step.node.state.player]);
      equal(1 + Math.min(...kept.map((step) => step.node.pushes)), node.pushes, place);
      return true;
    };
  });
  ok(narrowed > 300);
});

Deno.test("the matching never overestimates the pushes", () => {
  const exact = countOver((warehouse) => {
    const heuristic = new MatchingBound(warehouse, new Budget());
    return ({ boxes, moved, cells }, { pushes }, place) => {
      const bound = heuristic.estimate(boxes, 0, boxes.length, moved, cells);
      ok((bound === DEAD ? Infinity : bound) <= pushes, place);
      return bound > 2 && bound === pushes;
    };
  });
  ok(exact > 100);
});

for (const bytes of [30_000, 1e9]) {
  Deno.test(`a table of moves of up to ${bytes} bytes never overestimates`, () => {
    const exact = countOver((warehouse) => {
      const table = moveBoundWithin(bytes, warehouse, new Budget());
      return (board, { moves }, place) => {
        if (!isLive(warehouse, board)) return false;
        const bound = table.moves(board.boxes, 0, board.boxes.length, board.player);
        ok((bound === DEAD ? Infinity : bound) <= moves, place);
        return bound > 2 && bound === moves;
      };
    });
    ok(exact > 50);
  });
}

function drawnAt(rows, state) {
  const width = rows[0].length;
  return rows.map((row, y) =>
    row.replace(/[^#]/g, (cell, x) => {
      const i = y * width + x;
      return (i === state.player ? "@+" : state.boxes.includes(i) ? "$*" : " .")[
        +".*+".includes(cell)
      ];
    })
  );
}

Deno.test("the meeting search solves every position that can be solved", () => {
  for (const { rows, graph } of LEVELS) {
    const solvable = graph.filter(({ pushes }) => pushes > 0 && pushes < Infinity);
    for (
      const { state } of solvable.toSorted((a, b) => b.pushes - a.pushes).filter((_, i) =>
        i % 20 === 0
      ).slice(0, 10)
    ) {
      const drawn = drawnAt(rows, state).join("\n");
      const warehouse = new Warehouse(levelFrom(drawn).start(), new Budget());
      equal(new MeetingSearch(warehouse, new Budget()).run(Infinity).status, "solved", drawn);
    }
  }
});

Deno.test("each lane alone solves what can be solved, and proves the rest lost", () => {
  const verdicts = { solved: 0, unsolvable: 0 };
  for (const { rows, warehouse: { live }, graph } of LEVELS) {
    const lost = graph.find(({ state, pushes }) => pushes === Infinity && isLive({ live }, state));
    for (const { state, pushes } of [graph[0], lost ?? graph[0]]) {
      const drawn = drawnAt(rows, state);
      const warehouse = new Warehouse(levelFrom(drawn.join("\n")).start(), new Budget());
      for (const lane of lanesFor(warehouse)) {
        const verdict = lane.start(new Budget())(Infinity);
        equal(verdict.status, pushes < Infinity ? "solved" : "unsolvable", drawn.join("\n"));
        verdicts[verdict.status]++;
        if (!verdict.pushes) continue;
        const letters = Array.from(
          movesOfPushes(warehouse.puzzle, verdict.pushes),
          (move) => "lurd"[move],
        ).join("");
        equal(playSokoban(drawn, letters).status, "solved", drawn.join("\n"));
      }
    }
  }
  ok(verdicts.solved > 100 && verdicts.unsolvable > 100);
});

Deno.test("the relay's pushes are cut at the win", () => {
  let solved = 0;
  for (const { rows, warehouse } of LEVELS) {
    for (const number of [0, 1]) {
      const verdict = relay(warehouse, new Budget())(number, 2_000);
      if (verdict?.status !== "solved") continue;
      const moves = movesOfPushes(warehouse.puzzle, upToWin(warehouse, verdict.pushes));
      equal(transcribe(levelFrom(rows.join("\n")), moves)?.status, "solved", rows.join("\n"));
      solved++;
    }
  }
  ok(solved > 50);
});
