import { Random } from "../../src/core/random.ts";
import { startBudget } from "../../src/engine/search_limits.ts";
import { solveLevel } from "../../src/features/solve/search.ts";
import { chooseMove } from "../../src/games/connect/choose_move.ts";
import { usualPosition } from "../../src/games/connect/exact/book.ts";
import { ConnectPosition, emptyGrid } from "../../src/games/connect/position.ts";
import { BLUE, RED } from "../../src/games/dozo/position.ts";
import { countingBound } from "../../src/games/dozo/search/lower_bound.ts";
import { puzzleOf } from "../../src/games/dozo/search/puzzle.ts";
import { solver } from "../../src/games/dozo/solver.ts";
import { Budget } from "../../src/search/budget.ts";
import { PushSearch } from "../../src/search/push_search.ts";
import { Signals } from "../../src/system/workers.ts";
import { ROOT } from "../support/cli.ts";
import { levelFrom, levelText, lint, SAMPLE } from "../support/levels.ts";
import {
  DOZO,
  median,
  race,
  run,
  seconds,
  timeAndMemory,
  timed,
  walled,
  write,
} from "./measure.ts";

function script(folder, code) {
  return [DOZO[0], "run", "-A", "--no-config", write(folder, "other.ts", code)];
}

function corridor(side) {
  const bend = (y) => (y % 4 === 1 ? `${"#".repeat(side - 3)}.` : `.${"#".repeat(side - 3)}`);
  const rows = Array.from(
    { length: side - 2 },
    (_, y) => y % 2 === 0 ? ".".repeat(side - 2) : bend(y),
  );
  return levelText(walled(rows.with(0, `@${rows[0].slice(1)}`)));
}

function giantGroup(side) {
  return levelText(
    walled(Array.from({ length: side - 2 }, (_, y) => (y ? "" : "@").padEnd(side - 2, "R"))),
  );
}

/** So many files of 1,000 Sokoban levels, in `sets`. */
function writeCollections(folder, files) {
  Deno.mkdirSync(`${folder}/sets`);
  const random = new Random("collections");
  const boards = [];
  while (boards.length < 1000) {
    const pieces = [..."@$$$$....", ..."#".repeat(25), ..." ".repeat(30)];
    const text = `${walled(random.shuffled(pieces).join("").match(/.{8}/g)).join("\n")}\n`;
    if (lint(text).findings.length === 0) boards.push(text);
  }
  for (let i = 0; i < files; i++) {
    write(
      folder,
      `sets/${i}.sok`,
      random.shuffled(boards).map((board, n) => `; ${n}\n${board}\n`).join(""),
    );
  }
}

export const BENCHMARKS = {
  *start(folder) {
    yield race(
      [...DOZO, "validate", write(folder, "a.txt", SAMPLE)],
      script(folder, ""),
      21,
      "an empty script",
    );
  },

  *validate(folder) {
    Deno.mkdirSync(`${folder}/pack`);
    const level = levelText(
      walled(
        ["@.R..B..#..R", ".#..B..R..B.", "..R...#..B..", "B...R..B...R"]
          .flatMap((row) => [row, ".".repeat(12)]),
      ),
    );
    for (let i = 0; i < 50_000; i++) write(folder, `pack/${i}.txt`, level);
    const reader =
      `for (const { name } of Deno.readDirSync("${folder}/pack")) Deno.readFileSync("${folder}/pack/" + name);`;
    // Under any narrower permission, such as a task's, Deno checks each path that is opened.
    for (const flag of ["-A", "--allow-read"]) {
      const ours = [...DOZO.with(2, flag), "validate", `${folder}/pack`, "--json"];
      yield `50,000 levels with ${flag} in ${
        race(ours, script(folder, reader).with(2, flag), 5, "only reading them so")
      }`;
    }
  },

  *collections(folder) {
    writeCollections(folder, 1000);
    const reader =
      `for (const { name } of Deno.readDirSync("${folder}/sets")) Deno.readTextFileSync("${folder}/sets/" + name).split("\\n");`;
    yield `a million Sokoban levels in ${
      race(
        [...DOZO, "validate", `${folder}/sets`],
        script(folder, reader),
        3,
        "only splitting them into lines",
      )
    }`;
  },

  *report(folder) {
    writeCollections(folder, 1000);
    const command = [
      ...DOZO,
      "validate",
      `${folder}/sets`,
      "--json",
      "--output",
      `${folder}/a.json`,
    ];
    yield `a JSON report on a million levels in ${timeAndMemory(command)}`;
  },

  *attempts(folder) {
    const random = new Random("attempts");
    const rows = ["@.R..B..", ".#..B..R", "..R...#.", "B...R..B"].flatMap((
      row,
    ) => [row, "........"]);
    write(folder, "a.txt", levelText(walled(rows)));
    const records = Array.from({ length: 1_000_000 }, (_, id) => {
      const moves = Array.from({ length: 60 }, () => "lurd"[random.below(4)]).join("");
      return JSON.stringify({ id, level: "a.txt", moves });
    });
    const table = write(folder, "a.jsonl", records.join("\n"));
    const ours = [...DOZO, "replay", table, "--output", `${folder}/results.jsonl`];
    const copier = `const lines = Deno.readTextFileSync("${table}").split("\\n");` +
      `Deno.writeTextFileSync("${folder}/copy", lines.map((line) => JSON.stringify(JSON.parse(line))).join("\\n"));`;
    yield `a million attempts in ${
      race(ours, script(folder, copier), 3, "only parsing and printing them")
    }`;
    yield `once more in ${timeAndMemory(ours)}`;
  },

  *analyze(folder) {
    const report = run([...DOZO, "analyze", `${ROOT}levels`, "--jobs", "1", "--stats", "--json"]);
    const times = JSON.parse(new TextDecoder().decode(report)).results
      .filter(({ status }) => status !== "skipped").map((result) => result.seconds);
    yield `the median of ${times.length} shipped levels in ${seconds(median(times))}`;
    yield `the slowest in ${seconds(Math.max(...times))}`;
    const [all, quarter] = [1000, 250].map((files) => {
      Deno.mkdirSync(`${folder}/${files}`);
      writeCollections(`${folder}/${files}`, files);
      return [...DOZO, "analyze", `${folder}/${files}`, "--only", "duplicates"];
    });
    yield `the duplicates of a million levels in ${race(all, quarter, 1, "those of a quarter")}`;
  },

  *grade(folder) {
    for (const name of ["levels", "class"]) Deno.mkdirSync(`${folder}/${name}`);
    const names = Array.from({ length: 20 }, (_, i) => `level${i + 1}`);
    for (const name of names) write(folder, `levels/${name}.txt`, SAMPLE);
    for (let student = 0; student < 500; student++) {
      Deno.mkdirSync(`${folder}/class/${student}`);
      names.forEach((name, i) =>
        write(folder, `class/${student}/${name}.moves`, (student + i) % 4 ? "llll" : "lul")
      );
    }
    const time = timed(() => run([...DOZO, "grade", `${folder}/levels`, `${folder}/class`]));
    yield `500 students on 20 levels in ${seconds(time)}`;
  },

  *tours() {
    const times = [0, 5, 10, 15].flatMap((walls) =>
      [1, 2, 3].map((seed) => {
        const random = new Random("tours", walls, seed);
        const cells = Array.from(
          { length: 160 * 160 },
          () => random.below(100) < walls ? "#" : ".",
        );
        random.shuffled([...cells.keys()]).slice(0, 31).forEach((cell, i) =>
          cells[cell] = i ? "5" : "@"
        );
        const level = levelFrom(levelText(cells.join("").match(/.{160}/g), "Game: coins\n"));
        const budget = startBudget({ timeLimit: 60 }, new Signals());
        const time = timed(() => solveLevel(level, { optimal: "moves" }, budget));
        return budget.stoppedBy ? Infinity : time;
      })
    );
    const proved = times.filter(Number.isFinite).length;
    yield `30 scattered coins on 160 by 160: ${proved} of ${times.length} proved in 60 s each, the median in ${
      seconds(median(times))
    }`;
  },

  *replay(folder) {
    const random = new Random("replay");
    const moves = write(
      folder,
      "a.moves",
      new Uint8Array(100_000_000).map(() => "lurd".charCodeAt(random.below(4))),
    );
    write(folder, "a.txt", levelText(walled([".......R", ".@R.....", "........", "B......R"])));
    const counter = `const seen = new Int32Array(256), bytes = Deno.readFileSync("${moves}");` +
      "for (let i = 0; i < bytes.length; i++) seen[bytes[i]]++;";
    yield `100 million random moves in ${
      race([...DOZO, "replay", moves], script(folder, counter), 3, "only counting their letters")
    }`;
  },

  *scale(folder) {
    for (const make of [corridor, giantGroup]) {
      const [large, small] = [2000, 1000]
        .map((side) => [...DOZO, "validate", write(folder, `${side}.txt`, make(side))]);
      yield `${make.name} of 2,000 by 2,000 in ${
        race(large, small, 3, "that of a quarter of the cells")
      }`;
    }
  },

  *solve() {
    let report;
    const making = timed(() =>
      report = run([
        ...DOZO,
        "generate",
        "--seed",
        "1",
        "--count",
        "10",
        "--difficulty",
        "hard",
        "--json",
      ])
    );
    yield `10 hard levels made in ${seconds(making)}`;
    yield `10 medium levels made in ${
      seconds(timed(() => run([...DOZO, "generate", "--seed", "1", "--count", "10", "--json"])))
    }`;
    const levels = JSON.parse(new TextDecoder().decode(report)).results.map(({ level }) =>
      levelFrom(level)
    );
    const proving = (optimal) =>
      timed(() =>
        levels.forEach((level) => solver.solve(level.start(), { optimal }, new Budget()))
      );
    const strategy = { heuristics: [countingBound(RED), countingBound(BLUE)], walkCost: 0 };
    const plain = timed(() =>
      levels.forEach((level) =>
        new PushSearch(puzzleOf(level.start()), strategy, new Budget()).run()
      )
    );
    const pushes = proving("pushes");
    yield `the fewest pushes of the hard ones in ${seconds(pushes)}, ${
      (pushes / plain).toFixed(2)
    } times an unguided search`;
    yield `the fewest moves of the hard ones in ${seconds(proving("moves"))}`;
  },

  *coins(folder) {
    const random = new Random("coins");
    for (let i = 0; i < 40; i++) {
      const cells = random.shuffled([..."@555555555555".padEnd(13 + i % 20, "#").padEnd(100, ".")])
        .join("");
      write(
        folder,
        `${i}.txt`,
        levelText(cells.match(/.{10}/g), "Game: coins\nIgnore: unsolvable\n"),
      );
    }
    const report = run([
      ...DOZO,
      "solve",
      folder,
      "--optimal",
      "moves",
      "--jobs",
      "1",
      "--stats",
      "--json",
    ]);
    const times = JSON.parse(new TextDecoder().decode(report)).results.map((result) =>
      result.seconds
    );
    yield `the fewest moves for 12 coins on 10 by 10 in at most ${
      seconds(Math.max(...times))
    }, of 40 boards`;
  },

  *connect(folder) {
    const random = new Random("connect");
    const openings = Array.from(
      { length: 40 },
      () => Array.from({ length: 10 }, () => random.below(7)),
    )
      .filter((moves) => usualPosition(moves).discs === 10 && !usualPosition(moves).isOver);
    const file = write(
      folder,
      "p.txt",
      openings.map((moves) => moves.map((column) => column + 1).join("")).join("\n"),
    );
    const time = timed(() => run([...DOZO, "connect", "score", file, "--jobs", "1"]));
    yield `${
      seconds(time / openings.length)
    } a score, for ${openings.length} random positions of 10 discs`;

    for (
      const [skill, width, height, connect] of [
        ["hard", 7, 6, 4],
        ["hard", 100, 100, 5],
        ["hard", 100, 100, 50],
        ["perfect", 7, 6, 4],
      ]
    ) {
      const times = [];
      for (let game = 0; game < (width > 7 ? 1 : 10); game++) {
        const position = new ConnectPosition(emptyGrid({ width, height }), connect);
        while (!position.isOver && position.discs < 24) {
          const isOurs = (position.discs + game) % 2 === 0;
          const time = timed(() =>
            position.step(chooseMove(position, isOurs ? skill : "medium", random))
          );
          if (isOurs) times.push(time);
        }
      }
      yield `${skill} takes at most ${
        seconds(Math.max(...times))
      } a move for Connect ${connect} on ${width} by ${height}`;
    }
  },
};
