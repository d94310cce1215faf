import { type Grid, type Point, pointAt, WALL, withCells } from "../../core/grid.ts";
import { type Move, PUSHED } from "../../core/moves.ts";
import { wallsAndFloor } from "../../engine/identity.ts";
import { variantOf } from "../../engine/level_text.ts";
import type { Played } from "../../engine/moves.ts";
import { type Removal, removal } from "../../games/analyst.ts";
import type { Level } from "../../games/game.ts";
import { playerIn } from "../../games/position.ts";
import type { Budget } from "../../search/budget.ts";
import { replayed, type Subject } from "./best_solution.ts";

const CELLS_PER_STATE = 2;
const FIRST_ROUND_STATES = 1_000_000;
const ROUND_GROWTH = 8;

/**
 * Calls `settle` on each variant of a level until it returns true, which means that it has its
 * answer. Each round allows more states, so that one hard variant cannot starve the rest. Returns
 * whether every variant was settled.
 */
function settleVariants<Question extends { readonly grid: Grid }>(
  { level, budget }: Subject,
  questions: Iterable<Question>,
  settle: (variant: Level, question: Question, part: Budget) => boolean,
): boolean {
  let gaveUp = false;
  for (let states = FIRST_ROUND_STATES;; states *= ROUND_GROWTH) {
    const open: Question[] = [];
    for (const question of questions) {
      if (!budget.mayGoOn()) return false;
      budget.within(states, (part) => {
        // On a large board it is more work to make a variant than to search it.
        if (part.spend(Math.ceil(level.grid.cells.length / CELLS_PER_STATE)) && part.mayGoOn()) {
          const variant = variantOf(level, question.grid);
          if (!variant || settle(variant, question, part)) return;
        }
        // More states cannot help a search that ended for another reason.
        if (part.stoppedBy === "states") open.push(question);
        else gaveUp = true;
      });
    }
    if (open.length === 0) return !gaveUp;
    questions = open;
  }
}

/** The cells that are proved to make no difference to the fewest moves. */
interface Spare {
  readonly walls: readonly number[];
  readonly floor: readonly number[];
  readonly complete: boolean;
}

function* withEach(
  grid: Grid,
  cells: Iterable<number>,
  content: number,
): Iterable<{ cell: number; grid: Grid }> {
  for (const cell of cells) yield { cell, grid: withCells(grid, [cell], content) };
}

/**
 * Finds the `walls`: each cell of `floor` that, if walled, leaves no solution of fewer than `bound`
 * moves. A wall only takes moves away, so a cell is ruled out as soon as one such solution avoids
 * it. `needed` has the cells that remain: the `walls`, and any that are undecided.
 */
function findBlocking(
  subject: Subject,
  floor: readonly number[],
  known: Played,
  bound: number,
): { needed: Set<number>; walls: number[]; complete: boolean } {
  const { level, analyst, budget } = subject;
  const start = level.start();
  const needed = new Set(floor);
  const narrow = (moves: readonly Move[]): void => {
    const touched = analyst.touchedBy(start, moves);
    for (const cell of needed) if (!touched.has(cell)) needed.delete(cell);
  };
  narrow(known.moves);
  const walls: number[] = [];
  const search = needed.size > 0 && analyst.learnFrom?.(start, budget) || analyst.fewestBelow;
  const walled = withEach(level.grid, needed, WALL);
  const complete = settleVariants(subject, walled, (variant, { cell }, part) => {
    const { status, moves } = search(variant.start(), bound, part);
    if (status === "solved" && moves) narrow(moves);
    if (status === "unsolvable") walls.push(cell);
    return status !== "unknown";
  });
  return { needed, walls: walls.sort((a, b) => a - b), complete };
}

/** The walls that would make the level longer, longest first. `best` must have the fewest moves. */
export function findLonger(
  subject: Subject,
  best: Played,
): { walls: (Point & { moves: number })[]; complete: boolean } {
  const { level, analyst, solver } = subject;
  const { floor } = wallsAndFloor(level.grid, analyst);
  const blocking = findBlocking(subject, floor, best, best.played.moves + 1);
  const walls: (Point & { moves: number })[] = [];
  const walled = withEach(level.grid, blocking.walls, WALL);
  const complete = settleVariants(subject, walled, (variant, { cell }, part) => {
    const { status, moves = [] } = solver.solve(variant.start(), { optimal: "moves" }, part);
    if (status !== "solved") return status === "unsolvable";
    const { played } = replayed(variant, moves, true);
    walls.push({ ...pointAt(cell, level.grid.width), moves: played.moves });
    return true;
  });
  return {
    walls: walls.sort((a, b) => b.moves - a.moves || a.y - b.y || a.x - b.x),
    complete: complete && blocking.complete,
  };
}

/** `best` must have the fewest moves. */
export function findSpare(subject: Subject, best: Played): Spare {
  const { level, analyst } = subject;
  const { walls, floor } = wallsAndFloor(level.grid, analyst);
  const fewest = best.played.moves;
  const { needed, complete: knowsFloor } = findBlocking(subject, floor, best, fewest + 1);
  const spare = new Set<number>();
  const opened = withEach(level.grid, walls, analyst.floor);
  const knowsWalls = settleVariants(subject, opened, (variant, { cell }, part) => {
    const { status } = analyst.fewestBelow(variant.start(), fewest, part);
    if (status === "unsolvable") spare.add(cell);
    return status !== "unknown";
  });
  return {
    walls: walls.filter((wall) => spare.has(wall)),
    floor: floor.filter((cell) => !needed.has(cell)),
    complete: knowsFloor && knowsWalls,
  };
}

type Repair = Omit<Removal, "grid">;

/** Each wall and each piece whose removal alone makes an unsolvable level solvable. */
export function findRepairs(subject: Subject): { repairs: Repair[]; complete: boolean } {
  const { level: { grid }, analyst, solver } = subject;
  function* removals(): Generator<Removal> {
    for (const piece of analyst.removals(grid)) if (!repairs.has(piece.cell)) yield piece;
    for (const wall of wallsAndFloor(grid, analyst).walls) {
      yield removal(grid, wall, analyst.floor, "wall");
    }
  }

  const repairs = new Map<number, Repair>();
  const complete = settleVariants(subject, removals(), (variant, { cell, what }, part) => {
    if (repairs.has(cell)) return true;
    const { status, moves = [] } = solver.solve(variant.start(), {}, part);
    if (status !== "solved") return status === "unsolvable";
    replayed(variant, moves, false);
    repairs.set(cell, { cell, what });
    return true;
  });
  return { repairs: [...repairs.values()].sort((a, b) => a.cell - b.cell), complete };
}

/** A solution that is shorter than the designer's own. */
export interface Shortcut {
  readonly solution: string;
  readonly moves: number;
  /** What it beats, and by how many moves. */
  readonly beats: "script" | "par";
  readonly saves: number;
  /**
   * The first of its pushes, from 1, that the script does not make, and the cell of that box. Both
   * are `null` where there is no script, or where only the walks differ.
   */
  readonly push: number | null;
  readonly at: Point | null;
  /** Each empty cell that, walled alone, leaves the script as it is and no shorter solution. */
  readonly walls: readonly Point[];
}

/** `own` is the shortest of the level's scripts that solves it. The walls keep clear of it. */
export function findShortcut(subject: Subject, best: Played, own?: Played): FoundShortcut {
  const { level, analyst } = subject, { text: solution, moves } = best.played;
  if (!own || own.played.moves <= moves) {
    const saves = (level.par ?? 0) - moves;
    const shortcut = { solution, moves, beats: "par", saves, push: null, at: null } as const;
    return { shortcut: saves > 0 ? shortcut : undefined, walls: [], complete: true };
  }
  const [ours, theirs] = [best, own].map(({ moves }) => pushesOf(level, moves));
  const parting = ours.findIndex((push, i) => JSON.stringify(push) !== JSON.stringify(theirs[i]));
  const [push, at] = parting < 0 ? [null, null] : [parting + 1, ours[parting].box];
  const used = analyst.touchedBy(level.start(), own.moves);
  const unused = wallsAndFloor(level.grid, analyst).floor.filter((cell) => !used.has(cell));
  return {
    shortcut: { solution, moves, beats: "script", saves: own.played.moves - moves, push, at },
    ...findBlocking(subject, unused, best, own.played.moves),
  };
}

type FoundShortcut = { shortcut?: Omit<Shortcut, "walls">; walls: number[]; complete: boolean };

function pushesOf(level: Level, moves: readonly Move[]): { box: Point; move: Move }[] {
  const position = level.start();
  return moves.flatMap((move) => {
    // After a push, the player stands where the box did.
    const box = position.step(move) === PUSHED && playerIn(position);
    return box ? [{ box, move }] : [];
  });
}
