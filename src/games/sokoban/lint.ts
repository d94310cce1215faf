import { error, type Example, type Findings, type Place } from "../../core/finding.ts";
import { drawWayOut, explore, type Grid, WALL } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import { levelExample } from "../../formats/rules.ts";
import { BOARD_RULES, leakFault } from "../lint_rules.ts";
import { lostBoxes } from "./live_cells.ts";
import {
  BOX,
  BOX_ON_GOAL,
  GOAL,
  holdsBox,
  holdsPusher,
  isGoal,
  PUSHER,
  PUSHER_ON_GOAL,
} from "./position.ts";

const example = (lines: string): Example => levelExample(lines, "dozo validate level.sok");

const good = example("##### / #@$.# / #####");

export const SOKOBAN_RULES = {
  noBoard: error("no-board", {
    summary: "A Sokoban file holds no board.",
    details:
      "A board is three or more lines of cells, with no blank line between them. All other lines are titles, notes or moves.",
    bad: example("Title: To be drawn"),
    good,
  }),
  boxCount: error("box-count", {
    summary: "A Sokoban board has more boxes than goals, or fewer.",
    details:
      "Each box needs a goal of its own, and there must be at least one. `*` is a box and a goal, and `+` is the player and a goal.",
    bad: example("###### / #@$$.# / ######"),
    good,
  }),
  // `solve` must be able to say that such a level has no solution, and a designer to try it.
  deadBox: error("dead-box", {
    playable: true,
    summary: "A Sokoban box could reach no goal, even if it were alone.",
    details:
      "It is in a corner, or along a wall with no goal, or the player cannot get behind it. The level cannot be solved, but it can still be played and formatted.",
    bad: example("##### / #$@.# / #####"),
    good,
  }),
} as const;

/** The way from a board's cell to its place in the file. `redraw` may annotate the rows shown. */
export type Locate = (cell: number, redraw?: Grid) => Place;

const COUNTS = new Int32Array(PUSHER + 1);

/** Reports what is wrong with a board whose cells are all known. */
export function lintBoard(grid: Grid, locate: Locate, findings: Findings): void {
  const { cells } = grid;
  // Counting every kind of cell takes no test, and tests of cells cannot be predicted.
  COUNTS.fill(0);
  for (let cell = 0; cell < cells.length; cell++) COUNTS[cells[cell]]++;
  const players = COUNTS[PUSHER] + COUNTS[PUSHER_ON_GOAL];
  const boxes = COUNTS[BOX] + COUNTS[BOX_ON_GOAL];
  const goals = COUNTS[GOAL] + COUNTS[BOX_ON_GOAL] + COUNTS[PUSHER_ON_GOAL];
  const player = cells.indexOf(COUNTS[PUSHER] > 0 ? PUSHER : PUSHER_ON_GOAL);
  if (players === 0) reportNoPlayer(grid, locate, findings);
  if (players > 1) reportExtraPlayers(grid, locate, findings);
  if (boxes !== goals || (boxes === 0 && players > 0)) {
    reportCounts(grid, boxes, goals, locate, findings);
  }
  if (players !== 1) return;
  const lost = lostBoxes(grid, player);
  if (!lost) return reportLeak(grid, player, locate, findings);
  if (findings.faulty) return;
  for (const cell of lost.sealed) reportSealed(cell, locate, findings);
  for (const cell of lost.dead) reportDead(grid, cell, locate, findings);
}

function reportNoPlayer({ cells }: Grid, locate: Locate, findings: Findings): void {
  findings.add(BOARD_RULES.noPlayer, () => ({
    message: "the board has no player",
    help: "write `@` in the cell where the player starts, or `+` if that is a goal",
    place: locate(Math.max(0, cells.indexOf(WALL))),
  }));
}

function reportExtraPlayers({ cells }: Grid, locate: Locate, findings: Findings): void {
  const first = cells.findIndex(holdsPusher);
  for (let extra = first + 1; extra < cells.length; extra++) {
    if (!holdsPusher(cells[extra])) continue;
    findings.add(BOARD_RULES.multiplePlayers, () => {
      const { line, column } = locate(first);
      return {
        message: `another player; the first is at line ${line}, column ${column}`,
        help:
          "keep one `@` or `+`, and put a blank line between two boards; Multiban is not supported",
        place: locate(extra),
      };
    });
  }
}

function reportCounts(
  { cells }: Grid,
  boxes: number,
  goals: number,
  locate: Locate,
  findings: Findings,
): void {
  const [surplus, lacking] = boxes > goals ? ["box", "goal"] : ["goal", "box"];
  const gap = Math.abs(boxes - goals);
  const isSurplus = (cell: number): boolean =>
    boxes > goals ? cell === BOX : isGoal(cell) && !holdsBox(cell);
  findings.add(SOKOBAN_RULES.boxCount, () => ({
    message: gap === 0
      ? "the board has no box and no goal"
      : `the board has ${counted(boxes, "box")} but ${counted(goals, "goal")}`,
    help: gap === 0
      ? "add a box (`$`) and a goal (`.`)"
      : `add ${counted(gap, lacking)}, or remove ${counted(gap, surplus)}; ` +
        "`*` is both, and `+` is a goal",
    place: locate(gap === 0 ? cells.indexOf(WALL) : cells.findLastIndex(isSurplus)),
  }));
}

function reportLeak(grid: Grid, player: number, locate: Locate, findings: Findings): void {
  findings.add(BOARD_RULES.openBoard, () => {
    const reach = explore(grid, player);
    const box = holdsBox(grid.cells[reach.exit]) ? "; a box cannot close it" : "";
    const place = locate(reach.exit, drawWayOut(grid, player, reach));
    return { ...leakFault("the player", grid, player, reach, box), place };
  });
}

function reportSealed(cell: number, locate: Locate, findings: Findings): void {
  findings.add(BOARD_RULES.sealedBox, () => ({
    message: "this box is off its goal, and walled off from the player",
    help: "open a way to it, or write `*` if it is decoration",
    place: locate(cell),
  }));
}

function reportDead(
  { width, cells }: Grid,
  cell: number,
  locate: Locate,
  findings: Findings,
): void {
  const isWalled = (step: number): boolean =>
    cells[cell - step] === WALL || cells[cell + step] === WALL;
  findings.add(SOKOBAN_RULES.deadBox, () => ({
    message: isWalled(1) && isWalled(width)
      ? "this box is in a corner, so it can never reach a goal"
      : "this box could reach no goal, even if it were the only one",
    help: "move the box or a goal, or open a way for the player to get behind it",
    place: locate(cell),
  }));
}
