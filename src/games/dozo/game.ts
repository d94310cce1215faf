import { LIMITS } from "../../core/limits.ts";
import { symbolTable } from "../../formats/dim/unknown_cells.ts";
import type { Notation } from "../../formats/script/notation.ts";
import type { Game } from "../game.ts";
import { findPlayer, MULTIPLE_PLAYERS, NO_PLAYER } from "../player.ts";
import { DOZO_RULES, lintBoard } from "./lint.ts";
import { DozoPosition } from "./position.ts";

const NOTATION: Notation = { kind: "steps", alphabet: "lurd", actions: [] };

export const dozo: Game = {
  name: "dozo",
  title: "Dozo",
  cells: {
    symbols: symbolTable(".#RB@"),
    legend: "Dozo's cells are `.` floor, `#` wall, `R` red box, `B` blue box and `@` Dozo; " +
      "another game needs a `Game:` line",
    maxSide: LIMITS.side,
  },
  keys: [],
  rules: [NO_PLAYER, MULTIPLE_PLAYERS, ...Object.values(DOZO_RULES)],
  statuses: ["solved", "unsolved"],

  check(rows, _header, findings) {
    const player = findPlayer(rows, findings);
    const { grid } = rows;
    if (!player || !grid) return undefined;
    lintBoard(rows, grid, player.y * grid.width + player.x, findings);
    return { grid, notation: NOTATION, settings: [], start: () => new DozoPosition(grid) };
  },
};
