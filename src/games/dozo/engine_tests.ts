import { rowsOf } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import { dimLine } from "../../formats/dim/header.ts";
import { describePush, type EngineTests, pushTests, stepLine } from "../engine_tests.ts";
import { DozoPosition } from "./position.ts";

// Each case is a board, with `/` between its rows, and the moves to play on it. Most boards have a
// box that takes no part, so that the game does not end.
const RULES = {
  "Dozo steps one cell left, up, right or down": [["@..R", "r"], ["@.../...B", "rrdl"]],
  "With no moves, the board stays as it is": [["@.R.B", ""]],
  "A wall blocks Dozo": [["R.@", "r"], ["@#./..R", "r"]],
  "After a blocked move, the game goes on": [
    ["R.@", "rl"],
    ["R.@", "rrrl"],
    [".@R", "rl"],
  ],
  "Dozo pushes a box onto an empty cell, and follows it": [
    ["@R.", "r"],
    ["@B..", "rr"],
    ["@R..", "r"],
  ],
  "Dozo does not pull a box, or drag one beside him": [
    ["R@.", "r"],
    ["@../B..", "rr"],
    ["@R../.R..", "r"],
  ],
  "A box against a wall blocks Dozo": [["@R", "r"], ["@B#./....", "r"], ["@R.", "rr"]],
  "A line of one colour moves as one": [["@RR.", "r"], ["@BB..", "rr"], ["@BBB.", "r"]],
  "A line against a wall blocks Dozo": [["@RR", "r"], ["@BB#./.....", "r"]],
  "A line of two colours blocks Dozo": [
    ["@RB.", "r"],
    ["@BR.", "r"],
    ["@RRB.", "r"],
    ["@BRB.", "r"],
    ["@BBR.", "r"],
    ["@RBB.", "r"],
  ],
  "A line ends at its first empty cell": [
    ["@R.B.", "r"],
    ["@R.R.", "r"],
    ["@B.B..", "r"],
    ["@B..B.", "rr"],
  ],
  "Two red boxes, or three blue ones, stay": [
    ["@R./..R", "r"],
    ["@B.BB", "r"],
    ["@B.B/..B.", "r"],
  ],
  "Three red boxes in a line vanish": [
    ["@R.RR.B", "r"],
    ["..R./@R../B.R.", "r"],
    ["@R./..R/B.R/...", "r"],
  ],
  "Four blue boxes in a line vanish": [["@B.BBB.R", "r"], ["..B/@B./..B/R.B", "r"]],
  "A group of any shape vanishes": [
    ["@R.R/B.R.", "r"],
    ["..RR/@R../B...", "r"],
    ["@B.B/R.BB", "r"],
    ["..B./@B.B/R.B.", "r"],
    ["..BB./@B..R/..B..", "r"],
    ["@B.B./R..BB", "r"],
  ],
  "A larger group vanishes whole": [
    ["..R./@R.R/B.R.", "r"],
    ["..RR../@R..../B.RR..", "r"],
    ["..BBB../@B...../R.BB...", "r"],
    ["..BBB./....../@B.BBB/....../R.BBB.", "r"],
    ["..B..../..B..../..B..../@B.BBB./..B..../..B..../R.B....", "r"],
  ],
  "A group forms at the far end of a pushed line": [
    ["@RR.R.B", "r"],
    ["@BB./R..B/...B", "r"],
    ["@BB.B/R..B.", "r"],
  ],
  "Boxes that touch only at a corner are no group": [
    ["...R/@R../B..R", "r"],
    ["@B.B./R...B/....B", "r"],
  ],
  "Colours never mix in a group": [
    ["..B./@R.R/..B.", "r"],
    ["@B.RB/..BR./..B..", "r"],
    ["@R.R/..BR/..B.", "r"],
  ],
  "Only the group vanishes, and nothing falls": [
    ["@R.RR.R/...B..B", "r"],
    ["...B./@R.RR/.....", "r"],
    ["@R.RR#R", "r"],
    ["@B.BBB/R....R", "r"],
  ],
  "A group vanishes at once, and leaves floor": [["@R.RR.B", "5r"], ["@R.RR/B....", "rr"]],
  "A group on the first board vanishes before the first move": [
    ["@.RRR.B", ""],
    ["@.RRR.B", "r"],
    ["@RRR.B", "r"],
    ["@.BB./R.BB.", "r"],
    ["RRR.@.BBBB/........../RRR...R...", "l"],
  ],
  "Smaller groups on the first board stay": [["@.RR.BB", "r"], ["@.R.B/..R.B", "r"]],
  "When no box is left, the game stops": [["@R.RR", "rr"], ["@B.BBB", "rl"]],
  "While any box is left, the game goes on": [
    ["@R.RR.B", "rl"],
    ["@B.BBB.R", "rl"],
    ["@R.RR#B", "rl"],
  ],
  "A board may be large, and a script long": [
    [`@R${".".repeat(30)}RR/B${".".repeat(33)}`, "32r"],
    [`@B.${"/...".repeat(11)}`, "11d"],
    ["@B./...", `${"drlu".repeat(300)}r`],
  ],
} as const;

const ODD_ROOMS = {
  "The room may have any outline, with empty cells outside it": [
    [".####./##.R##/#@R..#/###R.#/..####", "r"],
  ],
} as const;

export const engineTests: EngineTests<DozoPosition> = {
  ...pushTests({
    rules: RULES,
    oddRooms: ODD_ROOMS,
    mixes: ["......RRBB#", ".....RR", "....BBB", "........RB#", "...RB"],
    player: "@",
    longestSide: 8,
    start: (grid) => new DozoPosition(grid),
  }),

  input: (level, moves) => [dimLine(level.grid), ...rowsOf(level.grid), stepLine(level, moves)],
  cells: ".#RB@",

  describe(position, move) {
    const { cleared } = position;
    const step = describePush(position, move);
    const vanished = position.cleared - cleared;
    return vanished > 0 ? `${step} that makes ${counted(vanished, "box")} vanish` : step;
  },
};
