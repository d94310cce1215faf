import { copyOfBytes } from "../../core/bytes.ts";
import { type Findings, warning } from "../../core/finding.ts";
import {
  cellsWhere,
  drawWayOut,
  explore,
  type Grid,
  pointAt,
  type Reach,
  rowsOf,
} from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import { counted } from "../../core/words.ts";
import { FLOOR, PLAYER, symbolTable } from "../../formats/dim/cells.ts";
import type { Rows } from "../../formats/dim/rows.ts";
import { corridor, good, levelExample } from "../../formats/rules.ts";
import type { Notation } from "../../formats/script/notation.ts";
import { DIM_FORMAT, type DimGame, findPlayer } from "../dim/format.ts";
import { LURD_ANSWER, type RoomCells } from "../game.ts";
import { BOARD_RULES, leakFault } from "../lint_rules.ts";
import {
  clearInitialGroups,
  colourName,
  COLOURS,
  DozoPosition,
  isBox,
  isStranded,
  vanishingSize,
} from "./position.ts";

const DOZO_RULES = {
  noBoxes: warning("no-boxes", {
    summary: "The board has no boxes.",
    details: "Such a level is solved before the first move.",
    bad: levelExample(corridor("#@....#")),
    good,
  }),
  initialGroup: warning("initial-group", {
    summary: "A group vanishes before the first move.",
    details: "Three red boxes that touch, or four blue ones, vanish at the start, so the player " +
      "never sees them.",
    bad: levelExample(corridor("#@.RRR#")),
    good,
  }),
  tooFewBoxes: warning("too-few-boxes", {
    summary: "A colour has too few boxes ever to vanish.",
    details: "With 1 or 2 red boxes, or 1 to 3 blue ones, left after the start, the level cannot " +
      "be solved.",
    bad: levelExample(corridor("#@R.R.#")),
    good,
  }),
} as const;

function reportLeak(rows: Rows, grid: Grid, reach: Reach, findings: Findings): void {
  const { exit } = reach, player = grid.cells.indexOf(PLAYER);
  const gap = pointAt(exit, grid.width);
  // A lost first or last row is reported as `dim-mismatch`, and this would only be its echo.
  if (rows.cutShort && (gap.y === 0 || gap.y === grid.height - 1)) return;
  findings.add(BOARD_RULES.openBoard, () => {
    const trail = rowsOf(drawWayOut(grid, player, reach));
    // An unknown cell is a wall in the grid, but is shown as it was written.
    const shown = trail.map((row, y) => row.replace(/#/g, (_, x: number) => rows.texts[y][x]));
    const box = isBox(grid.cells[exit]) ? "; a box cannot, as boxes move and vanish" : "";
    return { ...leakFault("Dozo", gap, exit === player, box), place: rows.place(gap, 1, shown) };
  });
}

function lintBoxes(rows: Rows, grid: Grid, arrivals: Uint8Array, findings: Findings): void {
  const board = { ...grid, cells: copyOfBytes(grid.cells) };
  const { width, cells } = board;
  let vanished = 0;
  clearInitialGroups(board, (first, colour, size) => {
    vanished += size;
    findings.add(DOZO_RULES.initialGroup, () => ({
      message: `this group of ${size} ${colourName(colour)} boxes vanishes before the first move`,
      help: `move boxes apart, so that fewer than ${vanishingSize(colour)} touch`,
      place: rows.place(pointAt(first, width)),
    }));
  });

  const boxes = cellsWhere(board, isBox);
  for (const box of boxes) {
    if (arrivals[box] !== 0) continue;
    findings.add(BOARD_RULES.sealedBox, () => ({
      message: `this ${colourName(cells[box])} box is walled off from Dozo`,
      help: "open a way to it, or remove it",
      place: rows.place(pointAt(box, width)),
    }));
  }

  for (const colour of COLOURS) {
    const own = boxes.filter((box) => cells[box] === colour);
    if (!isStranded(colour, own.length)) continue;
    const needed = vanishingSize(colour);
    findings.add(DOZO_RULES.tooFewBoxes, () => ({
      message: `the game starts with only ${counted(own.length, `${colourName(colour)} box`)}, ` +
        `but it takes ${needed} to vanish`,
      help: `add ${needed - own.length} more, or remove ${own.length === 1 ? "it" : "them"}`,
      place: rows.place(pointAt(own[0], width)),
    }));
  }
  if (vanished + boxes.length > 0) return;
  findings.add(DOZO_RULES.noBoxes, () => ({
    message: "the board has no boxes, so there is nothing to do",
    help: "add at least 3 red boxes (`R`) or 4 blue ones (`B`)",
    place: rows.place({ x: 0, y: 0 }, width),
  }));
}

const NOTATION: Notation = { kind: "steps", alphabet: "lurd", actions: [] };

export const DOZO_ROOM: RoomCells = {
  floor: FLOOR,
  underPlayer: { [PLAYER]: FLOOR },
  walkable: [FLOOR],
  mattersOutside: isBox,
};

export const dozo: DimGame = {
  name: "dozo",
  title: "Dozo",
  format: DIM_FORMAT,
  cells: {
    symbols: symbolTable(".#RB@"),
    legend: "Dozo's cells are `.` floor, `#` wall, `R` red box, `B` blue box and `@` Dozo; " +
      "another game needs a `Game:` line",
    maxSide: LIMITS.side,
  },
  keys: [],
  rules: Object.values(DOZO_RULES),
  statuses: ["solved", "unsolved"],
  counts: ["pushes", "cleared", "remaining"],
  signs: /[RB]/,
  progress: { fact: "cleared", better: ">=" },
  obstacles: "#RB",
  room: DOZO_ROOM,
  palette: [[".", "floor"], ["#", "wall"], ["@", "Dozo"], ["R", "red box"], ["B", "blue box"]],
  answerForm: LURD_ANSWER,
  colours: { "R": "red", "B": "blue", "@": "green", ".": "dim" },

  check(rows, _header, findings) {
    const player = findPlayer(rows, findings);
    const { grid } = rows;
    if (!player || !grid) return undefined;
    const reach = explore(grid, player.y * grid.width + player.x);
    if (reach.exit >= 0) reportLeak(rows, grid, reach, findings);
    else if (!findings.faulty) lintBoxes(rows, grid, reach.arrivals, findings);

    let first: DozoPosition | undefined;
    const start = (): DozoPosition => new DozoPosition(first ??= new DozoPosition(grid));
    return { grid, notation: NOTATION, settings: [], start };
  },
};
