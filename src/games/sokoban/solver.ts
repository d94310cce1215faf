import { cellsWhere, pointAt, pointText, WALL } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import type { Budget } from "../../search/budget.ts";
import { NO_BOUND, PushSearch } from "../../search/push_search.ts";
import type { Push } from "../../search/puzzle.ts";
import { race, type Verdict, verdictOf } from "../../search/race.ts";
import { movesOfPushes } from "../../search/route.ts";
import { shorten } from "../../search/shorten.ts";
import { findStuckBoxes } from "../../search/stuck_boxes.ts";
import { answerFrom, improveSolution, type Prove, walledOff } from "../pushing/answer.ts";
import { type Answer, type LossCause, lossCause, type Solver } from "../solver.ts";
import { BOX, GOAL } from "./cells.ts";
import { lostBoxes } from "./lint.ts";
import type { SokobanPosition } from "./position.ts";
import { lanesFor, optimalSearch } from "./search/lanes.ts";
import { offGoals } from "./search/lower_bound.ts";
import { strategyWith, Warehouse } from "./search/warehouse.ts";

/** The warehouse's tables, and those that the lint has left. */
const BYTES_PER_CELL = 40;
/** A* gets this many states before the lanes race, which settles most small levels. */
const STATES_TO_TRY = 30_000;
/** It gets this many instead when an optimal solution is asked for. */
const STATES_TO_TRY_PROOF = 400_000;

export const solver: Solver<SokobanPosition> = {
  races: true,
  whyLost,

  solve(position, { optimal, best, broken = [] }, budget): Answer {
    if (position.status() === "solved") return { status: "solved", moves: [], optimal };
    if (!budget.reserve(BYTES_PER_CELL * position.cells.length)) return { status: "unknown" };
    const warehouse = new Warehouse(position, budget);
    if (!budget.mayGoOn()) return { status: "unknown" };
    const { puzzle } = warehouse;
    const prove = proverOf(warehouse);
    const reason = whyPlainlyLost(position, warehouse);
    // Its states count only if it succeeds, so a failed try leaves the search below its whole budget.
    const part = budget.part(1, STATES_TO_TRY_PROOF);
    const verdict = optimal && !reason && prove(optimal, NO_BOUND, part);
    part.freeAll();
    if (verdict) {
      budget.countParts(part.states);
      if (verdict.status !== "solved") return verdict;
      return optimal === "pushes"
        ? answerFrom(puzzle, verdict, optimal, budget, prove)
        : { status: "solved", moves: movesOfPushes(puzzle, verdict.pushes), optimal };
    }

    const found: Verdict = reason
      ? { status: "unsolvable", reason }
      : budget.within(STATES_TO_TRY, (part) => prove("pushes", NO_BOUND, part)) ??
        race(lanesFor(warehouse, broken), budget);
    if (budget.racer?.hasTheAnswer() === false) return { status: "unknown" };
    if (found.status !== "solved") {
      return best && found.status === "unsolvable"
        ? packMost(warehouse, found.reason, budget)
        : found;
    }
    const won = { ...found, pushes: upToWin(warehouse, found.pushes) };
    return answerFrom(puzzle, won, optimal, budget, prove);
  },

  improve(position, known, metric, budget) {
    if (!budget.reserve(BYTES_PER_CELL * position.cells.length)) {
      return { status: "solved", moves: known };
    }
    const warehouse = new Warehouse(position, budget);
    return improveSolution(warehouse.puzzle, known, metric, budget, proverOf(warehouse));
  },
};

/** The large table of moves is worth filling only for a search with this many states left. */
const STATES_FOR_LARGE_TABLE = 20_000_000;

function proverOf(warehouse: Warehouse): Prove {
  return (metric, bound, budget) => {
    const isLong = budget.statesLeft >= STATES_FOR_LARGE_TABLE;
    using search = optimalSearch(warehouse, metric, budget, bound, isLong);
    return verdictOf(search, search.run(), metric === "pushes");
  };
}

/** Cuts pushes at the first win. A search by pulls, or one aimed at a position, may go past it. */
export function upToWin(
  { boxes, isGoal, puzzle }: Warehouse,
  pushes: readonly Push[],
): readonly Push[] {
  let offGoals = boxes.filter((box) => !isGoal[box]).length;
  const win = pushes.findIndex(({ box, direction }) => {
    offGoals += isGoal[box] - isGoal[box + puzzle.room.steps[direction]];
    return offGoals === 0;
  });
  return pushes.slice(0, win + 1);
}

/** For a level that cannot be solved: the most boxes that can be on goals at once. */
function packMost(warehouse: Warehouse, reason: string | undefined, budget: Budget): Answer {
  const { puzzle, boxes, goals, live } = warehouse;
  using search = new PushSearch(puzzle, strategyWith(offGoals(warehouse)), budget);
  const least = Math.max(
    boxes.length - goals.length,
    boxes.filter((box) => !live[box]).length,
    reason ? 0 : 1,
  );
  const isProved = boxes.length === 0 || search.run(Infinity, least) !== "paused";
  const moves = movesOfPushes(puzzle, shorten(puzzle, search.pushesTo(search.best), budget));
  return { status: isProved ? "unsolvable" : "unknown", moves, reason };
}

const WALLED_OFF = "is walled off from the player";

function whyLost(position: SokobanPosition, states: number, budget: Budget): LossCause[] {
  const { width } = position;
  const warehouse = new Warehouse(position, budget);
  // A table that was cut short would call every cell dead.
  if (!budget.mayGoOn()) return [];
  const { puzzle, isGoal } = warehouse;
  const sealed = (wanted: number): number[] =>
    cellsWhere(position, (content, cell) => content === wanted && puzzle.room.cells[cell] === WALL);
  const dead = lostBoxes(position, puzzle.player)?.dead ?? [];
  const isDead = new Set(dead);
  const blocked =
    budget.within(states, (part) => findStuckBoxes(puzzle, (cell) => isGoal[cell] === 1, part)) ??
      immovableBoxes(warehouse).filter((box) => !isGoal[box]);
  const stuck = blocked.filter((box) => !isDead.has(box));
  return [
    ...lossCause("box", sealed(BOX), width, WALLED_OFF),
    ...lossCause("goal", sealed(GOAL), width, WALLED_OFF, false),
    ...lossCause("box", dead, width, "can reach no goal"),
    ...lossCause("box", stuck, width, "can never be brought to a goal"),
  ];
}

/**
 * The boxes that walls and each other hold fast on both axes. `Freeze` finds more, since it rules
 * out pushes that lose the level, but such a push may still free a neighbour to reach a goal.
 */
function immovableBoxes({ boxes, puzzle: { room } }: Warehouse): number[] {
  const held = new Set(boxes);
  const isFirm = (cell: number): boolean => room.cells[cell] === WALL || held.has(cell);
  const doubtful = [...boxes];
  for (const cell of doubtful) {
    const isHeld = [1, room.width].every((step) => isFirm(cell - step) || isFirm(cell + step));
    if (!isHeld && held.delete(cell)) doubtful.push(...room.steps.map((step) => cell + step));
  }
  return [...held];
}

/** Why a level cannot be solved, if that can be seen without a search. */
export function whyPlainlyLost(
  position: SokobanPosition,
  { boxes, goals, isGoal, puzzle }: Warehouse,
): string | undefined {
  const sealed = position.remaining - boxes.filter((box) => !isGoal[box]).length;
  if (sealed > 0) return walledOff(sealed, "the player");
  if (boxes.length === 0) return "the player has no box to push";
  if (boxes.length !== goals.length) {
    return `the player can get to ${counted(boxes.length, "box")} ` +
      `but only ${counted(goals.length, "goal")}`;
  }
  const dead = lostBoxes(position, puzzle.player)?.dead[0];
  if (dead === undefined) return undefined;
  return `the box at ${pointText(pointAt(dead, puzzle.room.width))} can reach no goal`;
}
