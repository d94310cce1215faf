import type { Move } from "../../core/moves.ts";
import { type Bounds, isWithinBounds } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { EXIT_FAILED, UserError } from "../../core/user_error.ts";
import { capitalised, counted } from "../../core/words.ts";
import { duplicateKey } from "../../engine/identity.ts";
import { type LevelRecord, levelRecord } from "../../engine/level_record.ts";
import { printLevel } from "../../engine/level_text.ts";
import { checkOptions, isSeed, newSeed } from "../../engine/library.ts";
import { printSolution, transcribe } from "../../engine/moves.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import { DIFFICULTIES, type Difficulty, type Specification } from "../../games/generator.ts";
import { GENERATORS } from "../../games/generators.ts";
import { DEFAULT_GAME, gameNamed } from "../../games/registry.ts";
import { ANALYSTS, SOLVERS } from "../../games/solvers.ts";
import type { Budget } from "../../search/budget.ts";
import { buildToOrder, cleanLevel, ROOMIER, specify } from "./to_order.ts";

export interface GenerateOptions {
  /** `dozo` by default. */
  readonly game?: string;
  /** `medium` by default. */
  readonly difficulty?: "easy" | "medium" | "hard";
  /** Within a release, the same one gives the same level on any machine. New by default. */
  readonly seed?: string | number;
  /** For Dozo and Sokoban: the board's size with its walls, and its number of boxes. */
  readonly width?: number;
  readonly height?: number;
  readonly boxes?: number;
}

export interface GenerateReport {
  readonly seed: string;
  /** The text of the level's file. */
  readonly level: string;
  /** The fewest moves, if they are proved. */
  readonly par?: number;
  /** A script that solves it. Connect X has none, so there it is empty. */
  readonly script: string;
}

/**
 * Makes a level that is proved solvable: the first that `dozo generate` makes with these options.
 * An order that cannot be met is an error.
 *
 * ```ts
 * import { generate, replay } from "dozo";
 *
 * const { level, script, par } = await generate({ seed: 7, difficulty: "easy" });
 * console.log(par, replay(level, script).status); // 30 solved
 * ```
 */
// deno-lint-ignore require-await -- a fault must reject the promise
export async function generate(options: GenerateOptions = {}): Promise<GenerateReport> {
  const size = { width: "number", height: "number", boxes: "number" } as const;
  checkOptions(options, {
    game: Object.keys(GENERATORS),
    difficulty: DIFFICULTIES,
    seed: "any",
    ...size,
  });
  const seed = String(options.seed ?? newSeed());
  if (!isSeed(seed)) throw new RangeError("`seed` is made of letters, digits, `-` and `_`");
  const pack = packOf(options, seed, 1);
  const made = fillOrder(pack, startBudget({}));
  if (!made) throw refusal(pack, 0);
  const { text, par, script = "" } = made;
  return { seed, level: text, par, script };
}

export interface PackOrder extends Omit<LevelOrder, "title"> {
  readonly count: number;
}

export function packOf(
  options: GenerateOptions,
  seed: string,
  count: number,
  par?: Bounds,
): PackOrder {
  const game = gameNamed(options.game ?? "") ?? DEFAULT_GAME;
  const { difficulty = "medium" } = options;
  if (par && !isPuzzle(game)) {
    throw new UserError(`a level of ${game.title} has no par`, "leave `--par` out");
  }
  const specification = specify(game, options, par);
  return { game: game.name, difficulty, seed, count, specification, par };
}

/** The error for a pack of which only `made` levels could be made. */
export function refusal({ specification: size, par }: PackOrder, made: number): UserError {
  const found = made === 0 ? "no level" : `only ${counted(made, "different level")}`;
  const wanted = size
    ? ` of ${size.width} by ${size.height} with ${counted(size.boxes, "box")}`
    : "";
  const help = par
    ? "widen `--par`, or change the size or the difficulty"
    : size
    ? ROOMIER
    : "ask for fewer";
  return new UserError(
    `found ${found}${wanted}${par ? ` whose par is ${par[0]} to ${par[1]}` : ""}`,
    help,
    EXIT_FAILED,
  );
}

/** What to make. The same order gives the same level on every machine. */
export interface LevelOrder {
  readonly game: string;
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly title: string;
  readonly specification?: Specification;
  /** The least and the most that its fewest moves may be. */
  readonly par?: Bounds;
}

export interface GeneratedLevel {
  readonly text: string;
  /** For a puzzle: its par, if the fewest moves are proved, and a script that solves it. */
  readonly par?: number;
  readonly script?: string;
  readonly record: LevelRecord;
  /** How many moves the win takes. */
  readonly length: number;
  /** What duplicates share. */
  readonly shape: string;
}

/** Tries until it has a level with no finding at all, of the size that suits the difficulty. */
export function generateLevel(order: LevelOrder): GeneratedLevel {
  const game = gameNamed(order.game) ?? DEFAULT_GAME;
  const random = randomFor(order);
  for (;;) {
    const candidate = GENERATORS[game.name].attempt(random, order.difficulty);
    const level = candidate && cleanLevel({ ...candidate, game });
    if (level) return finished({ ...level, title: order.title }, candidate.solution, true);
  }
}

type Made = GeneratedLevel | undefined;

/** If this many levels in a row miss an order's par, the difficulty does not suit that par. */
const MOST_MISSES = 300;

/** One level of a pack, unless the order cannot be met or the budget ends. */
export function fillOrder(pack: PackOrder, budget: Budget, index = 0, retry = 0): Made {
  const { difficulty, specification, par } = pack;
  const title = `${capitalised(difficulty)} ${index + 1} of seed ${pack.seed}`;
  // Each level is seeded by itself, so a larger count makes the same pack and more.
  const order = { ...pack, seed: `${pack.seed}/${index}/${retry}`, title };
  if (!specification) {
    for (let misses = 0; misses < MOST_MISSES && budget.mayGoOn(); misses++) {
      const seed = misses > 0 ? `${order.seed}/${misses}` : order.seed;
      const made = generateLevel({ ...order, seed });
      if (!par || isWithinBounds(made.length, par)) return made;
    }
    return undefined;
  }
  const game = gameNamed(order.game) ?? DEFAULT_GAME;
  const { builder } = GENERATORS[game.name];
  const [solver, analyst] = [SOLVERS[game.name], ANALYSTS[game.name]];
  if (!builder || !solver || !analyst) throw new TypeError(`${game.title} has no builder`);
  const tools = { game, builder, solver, analyst };
  const random = randomFor(order);
  const built = buildToOrder(tools, { ...specification, par }, difficulty, random, budget);
  return built && finished({ ...built.level, title }, built.moves, built.isFewest);
}

function randomFor({ game, difficulty, seed }: LevelOrder): Random {
  return new Random(game, difficulty, seed);
}

function finished(level: Level, solution: readonly Move[], isFewest: boolean): GeneratedLevel {
  const shape = duplicateKey(level);
  if (!isPuzzle(level.game)) {
    return { text: printLevel(level), record: levelRecord(level), length: solution.length, shape };
  }
  const played = transcribe(level, solution);
  if (played?.status !== "solved") throw new Error("a generated level's solution does not replay");
  const par = isFewest ? played.moves : undefined;
  const script = printSolution(level, played, {});
  const record = levelRecord({ ...level, par }, played.text);
  return { text: printLevel({ ...level, par }), record, par, length: played.moves, script, shape };
}
