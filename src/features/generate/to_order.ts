import { Findings } from "../../core/finding.ts";
import { type Grid, isInside, isOnEdge, neighboursOf, WALL } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import { type Bounds, clamp, isWithinBounds } from "../../core/numbers.ts";
import type { Random } from "../../core/random.ts";
import { UserError } from "../../core/user_error.ts";
import { counted } from "../../core/words.ts";
import { wallsAndFloor } from "../../engine/identity.ts";
import { variantOf } from "../../engine/level_text.ts";
import { type Played, transcribe } from "../../engine/moves.ts";
import type { Analyst } from "../../games/analyst.ts";
import type { Game, Level, LevelData } from "../../games/game.ts";
import type { Builder, Candidate, Difficulty, Specification } from "../../games/generator.ts";
import { GENERATORS } from "../../games/generators.ts";
import { fillsItsBoard, wallUpUnused } from "../../games/pushing/generation.ts";
import type { Solver } from "../../games/solver.ts";
import type { Budget } from "../../search/budget.ts";
import { findSpare } from "../analyze/run.ts";
import { solveLevel } from "../solve/run.ts";

export const SMALLEST_SIDE = 3;
export const LARGEST_SIDE = 40;
export const MOST_BOXES = 100;

export const ROOMIER = "ask for a larger board or fewer boxes";
const RANGES = [
  ["width", SMALLEST_SIDE, LARGEST_SIDE],
  ["height", SMALLEST_SIDE, LARGEST_SIDE],
  ["boxes", 1, MOST_BOXES],
] as const;
/** The cells inside the outer wall that go with each box, where the order leaves that open. */
const CELLS_PER_BOX = 10;

/** An order with only a par gets a box for this many moves, up to as many as can be proved. */
const MOVES_PER_BOX = 10;
const MOST_BOXES_FOR_PAR = 6;

/**
 * Fills in what an order leaves open. Nothing if it leaves all open.
 *
 * @throws {UserError} for an order that plainly cannot be met.
 */
export function specify(
  game: Game,
  order: Partial<Specification>,
  par?: Bounds,
): Specification | undefined {
  const { builder } = GENERATORS[game.name];
  if ((order.width ?? order.height ?? order.boxes) === undefined) {
    const boxes = par && builder &&
      clamp(Math.round(par[0] / MOVES_PER_BOX), builder.fewestBoxes, MOST_BOXES_FOR_PAR);
    return boxes ? specify(game, { boxes }) : undefined;
  }
  for (const [name, least, most] of RANGES) {
    const value = order[name] ?? least;
    if (Number.isInteger(value) && value >= least && value <= most) continue;
    throw new UserError(`\`${name}\` is a whole number from ${least} to ${most}, not ${value}`);
  }
  if (!builder) {
    throw new UserError(
      `${game.title} levels cannot be made to a size`,
      "leave out the width, the height and the boxes",
    );
  }
  const side = (length: number): number => clamp(Math.round(length) + 2, 6, LARGEST_SIDE);
  const area = order.boxes && order.boxes * CELLS_PER_BOX;
  const across = (other: number, ratio: number): number =>
    side(area ? area / (other - 2) : (other - 2) * ratio);
  const width = order.width ??
    (order.height ? across(order.height, 4 / 3) : side(Math.sqrt((area ?? 0) * 4 / 3)));
  const height = order.height ?? across(width, 3 / 4);
  const inside = (width - 2) * (height - 2);
  const boxes = order.boxes ??
    clamp(Math.round(inside / CELLS_PER_BOX), builder.fewestBoxes, MOST_BOXES);

  if (boxes < builder.fewestBoxes) {
    const fewest = counted(builder.fewestBoxes, "box");
    throw new UserError(`a level of ${game.title} needs at least ${fewest}`, "ask for more boxes");
  }
  // The player needs a cell, and a box one to go to.
  if (boxes + 2 > inside) {
    throw new UserError(
      `a board of ${width} by ${height} has ${counted(inside, "cell")} ` +
        `inside its walls, which is too few for ${counted(boxes, "box")}`,
      ROOMIER,
    );
  }
  return { width, height, boxes };
}

const MOST_ATTEMPTS = 1_000;
const CANDIDATES = 12;
const FINALISTS = 3;
const STATES_TO_SOLVE = 300_000;
/** Fewer than `validate --solvable` has, so that it can prove the par again. */
const STATES_TO_PROVE = 3_000_000;
const STATES_FOR_SPARE = 4_000_000;
/** A state takes longer with more boxes, so a level with more than this gets fewer states. */
const FEW_BOXES = 10;
/** A candidate's merit is `useful` cubed, times its rating to this power. */
const POWER_OF_RATING: Readonly<Record<Difficulty, number>> = { easy: 0, medium: 1, hard: 2 };

interface GameTools {
  readonly game: Game;
  readonly builder: Builder;
  readonly solver: Solver;
  readonly analyst: Analyst;
}

const PULLED = 0;
const SEARCHED = 1;
const PROVED = 2;

interface Built extends Played {
  readonly level: Level;
  /** Where its solution came from. Backward play takes long detours, so it is trusted least. */
  readonly source: typeof PULLED | typeof SEARCHED | typeof PROVED;
  /** The share of its cells that matter, in percent. */
  readonly useful: number;
  readonly rating: number;
}

/** The best of some boards made to order, or nothing if none can be made or the budget ends. */
export function buildToOrder(
  tools: GameTools,
  wanted: Specification & { readonly par?: Bounds },
  difficulty: Difficulty,
  random: Random,
  budget: Budget,
): { level: Level; moves: readonly Move[]; isFewest: boolean } | undefined {
  const scaled = (amount: number): number =>
    Math.ceil(amount * FEW_BOXES / Math.max(FEW_BOXES, wanted.boxes));
  const prove = (candidate: Built): Built =>
    budget.within(scaled(STATES_TO_PROVE), (part) => proved(tools, candidate, part));

  const candidates: Built[] = [], { par } = wanted;
  for (let attempt = 0; attempt < scaled(MOST_ATTEMPTS); attempt++) {
    if (candidates.length >= scaled(CANDIDATES) || !budget.mayGoOn()) break;
    const made = tools.builder.attempt(random, wanted, difficulty);
    if (!made) continue;
    const candidate = budget.within(
      scaled(STATES_TO_SOLVE),
      (part) => tightened(tools, made, part),
    );
    if (candidate && !par) candidates.push(candidate);
    if (!candidate || !par || candidate.played.moves < par[0]) continue;
    // With a par there is no choosing: the first board that is proved to meet it is the level.
    const fewest = prove(candidate);
    if (fewest.source === PROVED && isWithinBounds(fewest.played.moves, par)) {
      return { ...fewest, isFewest: true };
    }
  }

  // `**` may round differently from one machine to another, and multiplying cannot.
  const merit = ({ rating, useful }: Built): number => {
    let product = useful * useful * useful;
    for (let i = 0; i < POWER_OF_RATING[difficulty]; i++) product *= rating;
    return product;
  };
  const bestFirst = (a: Built, b: Built): number => b.source - a.source || merit(b) - merit(a);
  const finalists: Built[] = [];
  for (const candidate of candidates.sort(bestFirst).slice(0, FINALISTS)) {
    const finalist = prove(candidate);
    const isProved = finalist.source === PROVED;
    finalists.push(
      isProved
        ? budget.within(STATES_FOR_SPARE, (part) => withSpare(tools, finalist, part))
        : finalist,
    );
    // With many boxes, if one candidate cannot be proved then the others cannot either.
    if (!isProved && wanted.boxes > FEW_BOXES) break;
  }
  const [best] = finalists.sort(bestFirst);
  return best && !budget.stoppedBy ? { ...best, isFewest: best.source === PROVED } : undefined;
}

/** Solves a board afresh, and walls up the floor that the shorter solution never comes near. */
function tightened(
  { game, solver, analyst }: GameTools,
  { grid: board, solution: pulled }: Omit<Candidate, "settings">,
  budget: Budget,
): Built | undefined {
  const levelOf = (grid: Grid): Level | undefined => cleanLevel({ game, grid, settings: [] });
  const loose = levelOf(board);
  // Backward play may have passed through a position that is already solved.
  if (!loose || transcribe(loose, pulled)?.status !== "solved") return undefined;
  const found = solver.solve(loose.start(), {}, budget);
  const moves = found.moves && found.moves.length < pulled.length ? found.moves : pulled;
  const touched = analyst.touchedBy(loose.start(), moves);
  const tight = wallUpUnused(board, touched, analyst.floor);
  const level = levelOf(withThinWalls(fillsItsBoard(tight) ? tight : board, analyst.floor));
  const played = level && transcribe(level, moves);
  if (!level || played?.status !== "solved") return undefined;
  const { floor } = wallsAndFloor(level.grid, analyst);
  const useful = percent(floor.filter((cell) => touched.has(cell)).length, floor.length);
  const rating = analyst.intricacy(level.start(), moves);
  return { level, moves, played, source: found.moves ? SEARCHED : PULLED, useful, rating };
}

/** With the fewest moves, or at least with any shorter solution that the search has found. */
function proved({ analyst }: GameTools, built: Built, budget: Budget): Built {
  const { level } = built;
  const { optimal, moves, played } = solveLevel(level, { optimal: "moves" }, budget);
  if (!moves || !played || played.moves > built.played.moves) return built;
  const rating = analyst.intricacy(level.start(), moves);
  return { ...built, moves, played, source: optimal ? PROVED : SEARCHED, rating };
}

/** Measures `useful` exactly and with the walls, from the spare cells that `analyze` would find. */
function withSpare({ analyst, solver }: GameTools, built: Built, budget: Budget): Built {
  const spare = findSpare({ level: built.level, analyst, solver, budget }, built);
  const { walls, floor } = wallsAndFloor(built.level.grid, analyst);
  const cells = walls.length + floor.length;
  return { ...built, useful: percent(cells - spare.walls.length - spare.floor.length, cells) };
}

function percent(part: number, whole: number): number {
  return whole === 0 ? 100 : Math.floor(100 * part / whole);
}

/** Clears the walls outside that do not touch the room, so that each one left there is needed. */
function withThinWalls(grid: Grid, floor: number): Grid {
  const { width, height, cells } = grid;
  const isBuried = (cell: number): boolean =>
    [-1, 0, 1].every((dy) =>
      [-1, 0, 1].every((dx) => {
        const [x, y] = [cell % width + dx, Math.floor(cell / width) + dy];
        return !isInside(grid, x, y) || cells[y * width + x] === WALL;
      })
    );
  const thin = cells.slice();
  const waiting = [...cells.keys()].filter((cell) => isOnEdge(grid, cell));
  for (let cell; (cell = waiting.pop()) !== undefined;) {
    if (thin[cell] !== WALL || !isBuried(cell)) continue;
    thin[cell] = floor;
    waiting.push(...neighboursOf(grid, cell));
  }
  return { width, height, cells: thin };
}

/** A board as a level, or `undefined` if the lint has any finding at all. */
export function cleanLevel(board: Omit<LevelData, "title" | "par">): Level | undefined {
  const findings = new Findings();
  const level = variantOf(board, board.grid, findings);
  return findings.isEmpty ? level : undefined;
}
