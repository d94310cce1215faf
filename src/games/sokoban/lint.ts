import { error, type Example, type Fault, type Findings, type Place } from "../../core/finding.ts";
import { cellsWhere, drawWayOut, explore, type Grid, pointAt, WALL } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import { levelExample } from "../../formats/rules.ts";
import { Blocks, BoxMoves } from "../../search/box_moves.ts";
import { BOARD_RULES, leakFault } from "../lint_rules.ts";
import { BOX, countCells, holdsBox, holdsPusher, isGoal, PUSHER, PUSHER_ON_GOAL } from "./cells.ts";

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

/** Finds a cell's place in the file. The excerpt also shows any arrows that `redraw` has. */
export type Locate = (cell: number, redraw?: Grid) => Place;

/** Reports what is wrong with a board whose cells are all known. */
export function lintBoard(grid: Grid, locate: Locate, findings: Findings): void {
  const { players, boxes, goals } = countCells(grid.cells);
  if (players !== 1) reportPlayers(grid, locate, findings);
  if (boxes !== goals || (boxes === 0 && players > 0)) {
    findings.add(SOKOBAN_RULES.boxCount, () => countFault(grid, boxes, goals, locate));
  }
  if (players === 1) lintRoom(grid, locate, findings);
}

/** Where a finding about the whole board points. A draft may have no wall at all. */
function firstWall(cells: Uint8Array): number {
  return Math.max(0, cells.indexOf(WALL));
}

function reportPlayers(grid: Grid, locate: Locate, findings: Findings): void {
  const [first, ...extras] = cellsWhere(grid, holdsPusher);
  if (first === undefined) {
    return findings.add(BOARD_RULES.noPlayer, () => ({
      message: "the board has no player",
      help: "write `@` in the cell where the player starts, or `+` if that is a goal",
      place: locate(firstWall(grid.cells)),
    }));
  }
  for (const extra of extras) {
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

function countFault({ cells }: Grid, boxes: number, goals: number, locate: Locate): Fault {
  if (boxes === goals) {
    return {
      message: "the board has no box and no goal",
      help: "add a box (`$`) and a goal (`.`)",
      place: locate(firstWall(cells)),
    };
  }
  const [surplus, lacking] = boxes > goals ? ["box", "goal"] : ["goal", "box"];
  const gap = Math.abs(boxes - goals);
  const isSurplus = (cell: number): boolean =>
    boxes > goals ? cell === BOX : isGoal(cell) && !holdsBox(cell);
  return {
    message: `the board has ${counted(boxes, "box")} but ${counted(goals, "goal")}`,
    help: `add ${counted(gap, lacking)}, or remove ${counted(gap, surplus)}; ` +
      "`*` is both, and `+` is a goal",
    place: locate(cells.findLastIndex(isSurplus)),
  };
}

/** Reports a gap in the walls, or else the boxes that can never get to a goal. */
function lintRoom(grid: Grid, locate: Locate, findings: Findings): void {
  const onFloor = grid.cells.indexOf(PUSHER);
  const player = onFloor >= 0 ? onFloor : grid.cells.indexOf(PUSHER_ON_GOAL);
  const lost = lostBoxes(grid, player);
  if (!lost) {
    return findings.add(BOARD_RULES.openBoard, () => {
      const reach = explore(grid, player), { exit } = reach;
      const box = holdsBox(grid.cells[exit]) ? "; a box cannot close it" : "";
      const problem = leakFault("the player", pointAt(exit, grid.width), exit === player, box);
      return { ...problem, place: locate(exit, drawWayOut(grid, player, reach)) };
    });
  }
  if (findings.faulty) return;
  for (const cell of lost.sealed) {
    findings.add(BOARD_RULES.sealedBox, () => ({
      message: "this box is off its goal, and walled off from the player",
      help: "open a way to it, or write `*` if it is decoration",
      place: locate(cell),
    }));
  }
  for (const cell of lost.dead) {
    const isWalled = (step: number): boolean =>
      grid.cells[cell - step] === WALL || grid.cells[cell + step] === WALL;
    findings.add(SOKOBAN_RULES.deadBox, () => ({
      message: isWalled(1) && isWalled(grid.width)
        ? "this box is in a corner, so it can never reach a goal"
        : "this box could reach no goal, even if it were the only one",
      help: "move the box or a goal, or open a way for the player to get behind it",
      place: locate(cell),
    }));
  }
}

/**
 * Pulls a box away from every goal of the room that `moves.blocks` has surveyed. Returns, for each
 * cell, a bit for each side from which a box alone could be pushed to a goal. A dead cell has none.
 */
export function pullFromGoals(moves: BoxMoves, cells: Uint8Array): Uint8Array {
  const { found, size } = moves.blocks;
  moves.begin();
  for (let i = 0; i < size; i++) if (isGoal(cells[found[i]])) moves.addAllSides(found[i]);
  moves.spread(true);
  return moves.reached;
}

/** Shared by all boards, since making its tables takes longer than checking a small board. */
const lone = loneBoxMoves();

/**
 * The boxes off their goals that the player cannot get to, and those that could reach no goal even
 * alone. Returns `undefined` if the walls have a gap.
 */
export function lostBoxes(
  { cells, width }: Grid,
  player: number,
): { sealed: number[]; dead: number[] } | undefined {
  if (!lone.blocks.survey(cells, width, player)) return undefined;
  const live = pullFromGoals(lone, cells);
  const { order, entries } = lone.blocks;
  const sealed: number[] = [];
  const dead: number[] = [];
  for (let cell = cells.indexOf(BOX); cell >= 0; cell = cells.indexOf(BOX, cell + 1)) {
    if (order[cell] === 0) sealed.push(cell);
    else if (!(live[cell] >> entries[cell] & 1)) dead.push(cell);
  }
  return { sealed, dead };
}

/** For a box that has only walls in its way. */
export function loneBoxMoves(): BoxMoves {
  return new BoxMoves(new Blocks((content) => content !== WALL));
}
