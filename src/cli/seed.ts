import { UserError } from "../core/user_error.ts";
import { quoted } from "../core/words.ts";
import type { Arguments, Options } from "./arguments.ts";

export const SEED_OPTION: Options = {
  seed: { value: "SEED", help: "a number or a word; the same one gives the same on any machine" },
};

/** The user's seed, or a new one. It is safe in a file name. */
export function readSeed(args: Arguments): string {
  const seed = args.text("seed") ?? String(Math.floor(Math.random() * 1_000_000));
  if (/^[\w-]{1,64}$/.test(seed)) return seed;
  throw new UserError(`\`--seed\` cannot be ${quoted(seed)}`, "use letters, digits, `-` and `_`");
}
