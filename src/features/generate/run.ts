import type { Bounds } from "../../core/numbers.ts";
import { EXIT_FAILED, UserError } from "../../core/user_error.ts";
import { capitalised, counted } from "../../core/words.ts";
import { checkOptions, isSeed, newSeed } from "../../engine/library.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { isPuzzle } from "../../games/game.ts";
import { DIFFICULTIES } from "../../games/generator.ts";
import { GENERATORS } from "../../games/generators.ts";
import { DEFAULT_GAME, gameNamed } from "../../games/registry.ts";
import { fillOrder, type LevelOrder } from "./level.ts";
import { ROOMIER, specify } from "./to_order.ts";

export { generateLevel, type LevelOrder } from "./level.ts";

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
  const made = fillOrder(orderOf(pack, 0), startBudget({}));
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

/** Each level is seeded by itself, so a larger count makes the same pack and more. */
export function orderOf(pack: PackOrder, index: number, retry = 0): LevelOrder {
  const title = `${capitalised(pack.difficulty)} ${index + 1} of seed ${pack.seed}`;
  return { ...pack, seed: `${pack.seed}/${index}/${retry}`, title };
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
