import { gridOfRows, pointAt, rowsOf } from "../../core/grid.ts";
import { BLOCKED, DIRECTIONS, LEFT, UP } from "../../core/moves.ts";
import { counted } from "../../core/words.ts";
import { dimLine } from "../../formats/dim/header.ts";
import {
  type EngineCase,
  type EngineTests,
  randomRows,
  randomSize,
  type RuleCases,
  rulesFrom,
  steeredMoves,
  stepLine,
  STEPS,
} from "../engine_tests.ts";
import { suggestMove } from "./legs.ts";
import { areaBetween, CoinsPosition, NO_SAVE, SAVE } from "./position.ts";

const RULES = {
  "The player steps with `w` up, `a` left, `s` down and `d` right": [
    ["@..1", "r"],
    ["@.../...1", "rrdl"],
  ],
  "With no moves, the board stays as it is and the score is 0": [["@.1#", ""]],
  "A wall blocks the player": [["@#1", "r"], ["@#./..1", "r"]],
  "The edge of the board blocks the player": [["1.@", "r"], ["..@/1..", "r"], ["1.@", "u"]],
  "After a blocked step, the game goes on": [["1.@", "rl"], ["1.@#", "rrl"]],
  "Entering a coin's cell adds its value to the score": [
    ["@1.2", "r"],
    ["@9.1", "r"],
    ["@3.1", "*r"],
    ["@123456789/1.........", "9r"],
  ],
  "A coin is collected once, and leaves floor": [["@5.1", "rlr"], ["@5.1", "rr"], ["1.@5.", "rr"]],
  "With no save, nothing is swept": [["@.../.1../.2..", "rrrdd"], ["@........./1.........", "9r"]],
  "A save does not move the player or collect anything": [
    ["@1./2..", "*"],
    ["@.1", "*r"],
    ["@5.1", "r*"],
  ],
  "A rectangle of 8 cells or fewer is not swept": [
    ["@.../123.", "*rrrd"],
    ["@.../12..", "*rrd"],
    ["@./1./2./3.", "*rddd"],
  ],
  "A rectangle of 9 cells between the save and the player is swept": [
    ["@..1/23.4/56.7", "*rrdd"],
    ["@12./.34./....", "*ddrr"],
    ["1.../.2../..@3", "*uull"],
  ],
  "A rectangle of more than 9 cells is swept": [
    ["@..../1234.", "*4rd"],
    ["@.../123./456.", "*rrrdd"],
    ["@......./1234567.", "*7rd"],
  ],
  "A rectangle of 1 by 9 is swept, and one of 1 by 8 is not": [
    ["@........./........1./.........2", "*8rrd"],
    ["@......../.1.......", "*8rd"],
    ["@........./.1........", "*7rd"],
  ],
  "A sweep takes nothing outside its rectangle": [["11111./1@..1./12..1./12..1./11111.", "*rrdd"]],
  "Walls count as cells, stay, and do not shield a coin": [
    ["@..1/##../5#..", "*rrdd"],
    ["@..../#7#../.#...", "*rrrdd"],
  ],
  "A sweep clears the save, with or without a coin": [
    ["@.../...1/..../2...", "*rrdddr"],
    ["@..../1...2/...../.3...", "*rrddrd"],
    ["@...../....../...1../....../......", "*rrddddrr"],
    ["@...1/...2./.....", "*rrddrr"],
  ],
  "A later save replaces an earlier one": [
    ["@..../1..../.2...", "*r*rrdd"],
    ["@.../1.../2...", "*r*rdd"],
    ["@..1/23../45..", "**rrdd"],
  ],
  "After a sweep, a new save works as the first did": [
    ["@..../1..../...../..2../..3../.....", "*rrdd*rrdd"],
  ],
  "A save outlasts coins, blocked steps and a return to its cell": [
    ["@1.3/2.../4...", "*rrdd"],
    ["@..3/2.../4...", "*ulrrdd"],
    ["@..3/2.../4...", "*rlrrdd"],
  ],
  "The coin under a sweeping step counts once": [["@..1/..../2.7.", "*rrdd"]],
  "The player may still move when no coin is left": [["@1.", "rr"], ["@.../1.../....", "*rrddr"]],
  "A board may be large, a score high and a script long": [
    [`@${"9".repeat(30)}.1`, "31r"],
    [`@1.${"/...".repeat(11)}`, "11d"],
    ["@999999999/9999999999/9999999999/1.........", "9rd9ld9r"],
    ["@1./...", `${"drlu".repeat(300)}r`],
  ],
} as const;

/** `?` is the cell to reach, and `!` is that where it is a wall. Each is tried mirrored too. */
const PATH_RULES = {
  "A path along a row or a column has one leg": ["@..?/1...", "@1/../?."],
  "A path goes across first, and then up or down": ["@.1/..?", "@1.../...../...?."],
  "Where a wall blocks that, it goes up or down first": ["@#1/..?", "@.1/..#/..?", "@.#/1.?"],
  "Where walls block both ways, there is no path": ["@#1/#.?", "@#?/..1", "@..#/#..1/.#.?"],
  "There is no path to a wall": ["@.!/1..", "@.1/..!"],
} as const;

function pathCases(drawing: string): EngineCase[] {
  const drawn = drawing.split("/");
  const mirrored = drawn.map((row) => [...row].reverse().join(""));
  return [drawn, mirrored, drawn.toReversed(), mirrored.toReversed()].map((rows) => ({
    rows: rows.map((row) => row.replace("?", ".").replace("!", "#")),
    settings: [],
    moves: [],
    target: pointAt(rows.join("").search(/[?!]/), rows[0].length),
  }));
}

function pathRules(): RuleCases[] {
  const afterMoves = pathCases("..1../.@.../....?").map((one) => ({ ...one, moves: [LEFT, UP] }));
  return [
    ...Object.entries(PATH_RULES).map(([rule, all]) => ({ rule, cases: all.flatMap(pathCases) })),
    { rule: "A path starts where the player now stands", cases: afterMoves },
  ];
}

export const engineTests: EngineTests<CoinsPosition> = {
  rules: () => rulesFrom(RULES, false),

  randomGame(random, size) {
    const board = size ?? randomSize(random, 11);
    const mix = random.pick(["......123456789##", "................159#", "123456789"]);
    const rows = randomRows(random, board, mix, "@");
    const position = new CoinsPosition(gridOfRows(rows), rows.join("").indexOf("@"), () => 1);
    const opening = random.below(2) ? [SAVE] : [];
    const moves = [...opening, ...steeredMoves(position, random, [...STEPS, ...STEPS, SAVE])];
    return { rows, settings: [], moves };
  },

  input: (level, moves) => [dimLine(level.grid), ...rowsOf(level.grid), stepLine(level, moves)],
  cells: ".#@123456789",
  padding: ".#",
  summary: { of: ({ score }) => String(score), pattern: /\d+/ },

  paths: { rules: pathRules, to: (end, { x, y }) => suggestMove(end, x, y) },

  describe(position, move) {
    const { saved, score, width } = position;
    if (move === SAVE) return "a save";
    const step = `a step ${DIRECTIONS[move]}`;
    const obstacle = position.obstacle(move);
    if (position.step(move) === BLOCKED) return `${step} that is blocked, since ${obstacle}`;
    const gain = position.score > score ? `, and which scores ${position.score - score}` : "";
    if (saved === NO_SAVE) return `${step} that has no save in force${gain}`;
    const area = areaBetween(saved, position.player, width);
    return `${step} that makes a rectangle of ${counted(area, "cell")} ` +
      `with the save, which is ${position.saved === NO_SAVE ? "" : "not "}swept${gain}`;
  },
};
