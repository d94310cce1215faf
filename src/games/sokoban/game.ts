import { type Game, LURD_ANSWER, type RoomCells } from "../game.ts";
import { BOX, GOAL, OPEN, PUSHER, PUSHER_ON_GOAL } from "./cells.ts";
import { SOK_FORMAT } from "./format/format.ts";
import { SOKOBAN_RULES } from "./lint.ts";

export const SOKOBAN_ROOM: RoomCells = {
  floor: OPEN,
  underPlayer: { [PUSHER]: OPEN, [PUSHER_ON_GOAL]: GOAL },
  walkable: [OPEN, GOAL],
  mattersOutside: (content) => content === BOX || content === GOAL,
};

export const sokoban: Game = {
  name: "sokoban",
  title: "Sokoban",
  format: SOK_FORMAT,
  rules: Object.values(SOKOBAN_RULES),
  statuses: ["solved", "unsolved"],
  counts: ["pushes", "remaining"],
  signs: /[$*+]/,
  progress: { fact: "remaining", better: "<=" },
  obstacles: "#$*",
  room: SOKOBAN_ROOM,
  palette: [
    [" ", "floor"],
    ["#", "wall"],
    ["@", "player"],
    ["$", "box"],
    [".", "goal"],
    ["*", "box on a goal"],
    ["+", "player on a goal"],
  ],
  answerForm: LURD_ANSWER,
  colours: { "@": "green", "+": "green", "*": "blue", ".": "red" },
};
