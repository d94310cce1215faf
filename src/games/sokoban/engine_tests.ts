import { gridOfRows, rowsOf } from "../../core/grid.ts";
import { type EngineTests, pushTests, stepLine } from "../engine_tests.ts";
import { analyst } from "./analyst.ts";
import { SokobanPosition } from "./position.ts";

// Most boards have a box that takes no part, so that the game does not end.
const RULES = {
  "The player steps one cell left, up, right or down": [["@  $.", "r"], ["@    /   $.", "rrdl"]],
  "With no moves, the board stays as it is": [["@ $.*", ""], ["+ $ ", ""]],
  "A wall blocks the player": [[".$ @", "r"], ["@#  / $. ", "r"], [" $ +", "r"]],
  "After a blocked move, the game goes on": [[".$ @", "rl"], [". @$", "rl"]],
  "The player on a goal is `+`, and the goal is still there when he has left": [
    ["@.$ ", "r"],
    ["@. $ ", "rr"],
    ["+ $ ", "r"],
    ["+.$$", "r"],
  ],
  "The player pushes a box onto a free cell, and follows it": [
    ["@$ .", "r"],
    ["@$  .", "rr"],
    ["+$ ", "r"],
  ],
  "The player does not pull a box, or drag one beside him": [
    [".$@ ", "r"],
    ["@  /$ .", "rr"],
    [".$*@ ", "r"],
  ],
  "A box against a wall blocks the player": [[".@$", "r"], ["@$# /   .", "r"], [".$@*", "r"]],
  "A box against another box blocks the player": [
    ["@$$ ..", "r"],
    ["@$* .", "r"],
    ["@*$ .", "r"],
    ["@** $.", "r"],
    ["@$$..", "r"],
  ],
  "A box on a goal is `*`": [["@$. $.", "r"], ["+$.$", "r"]],
  "A box can be pushed off a goal, which is still there": [
    ["@* $.", "r"],
    ["@*  $.", "rr"],
    ["@*.$", "r"],
    ["@$. /$.  ", "rr"],
  ],
  "When a push leaves every box on a goal, the game stops": [
    ["@$. ", "rr"],
    ["@$.", "rl"],
    ["*@$. ", "rl"],
    ["@$./ $.", "rldrl"],
  ],
  "While a box is off its goal, the game goes on": [
    ["@$.$.", "rl"],
    ["@$./. $", "rl"],
    ["+$.$", "rl"],
    ["@$ /.  ", "rl"],
  ],
  "A level that starts with every box on a goal is not solved until a push": [
    ["@ * ", "r"],
    ["@* ", "r"],
    ["@*  /    ", "rdrrul"],
    ["@*  /    ", "rdrrulr"],
  ],
  "A board may be large, and a script long": [
    [`@$${" ".repeat(30)}. `, "31r"],
    [`@$ .${"/    ".repeat(11)}`, "11d"],
    ["@$ ./    ", `${"drlu".repeat(300)}r`],
  ],
} as const;

const ODD_ROOMS = {
  "The room may have any outline, with empty cells outside it": [
    [" ##### /##  .##/#@$ $ #/###. ##/  #### ", "rrr"],
  ],
} as const;

export const engineTests: EngineTests<SokobanPosition> = {
  ...pushTests({
    rules: RULES,
    oddRooms: ODD_ROOMS,
    mixes: ["       $$*#", "         $", "    $*"],
    player: "@",
    longestSide: 7,
    start: (grid) => new SokobanPosition(grid),
    complete(rows, random) {
      const cells = [...rows.join("/")];
      const free = random.shuffled([...cells.keys()].filter((i) => " @".includes(cells[i])));
      for (const i of free.slice(0, cells.filter((cell) => cell === "$").length)) {
        cells[i] = cells[i] === "@" ? "+" : ".";
      }
      return cells.join("").split("/");
    },
  }),

  input: (level, moves) => [...rowsOf(level.grid), "", stepLine(level, moves)],
  cells: " #.$*@+",

  smaller: (game) =>
    [...analyst.removals(gridOfRows(game.rows))].map(({ grid }) => ({
      ...game,
      rows: rowsOf(grid),
    })),
};
