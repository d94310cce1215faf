import { type Diagnostic, Findings } from "../../core/finding.ts";
import { duplicateKey } from "../../engine/identity.ts";
import { printLevel } from "../../engine/level_text.ts";
import { checkOptions, openLevels } from "../../engine/library.ts";
import type { LevelText } from "../../engine/moves.ts";
import { type PackLevel, withoutExcerpt } from "../../engine/result.ts";
import { type Limits, limitsOf, SEARCH_OPTIONS, startBudget } from "../../engine/search_limits.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import { isPuzzle } from "../../games/game.ts";
import type { Budget } from "../../search/budget.ts";
import { analyzeText, byDifficulty } from "../analyze/run.ts";
import { type Changes, type Copy, copyOf, TURNS } from "./copy.ts";
import { fileTarget, FOLDER, FORMS, Losses, numbered, ownFiles } from "./target.ts";

export interface ConvertOptions extends Changes, Limits {
  /** The extension of the form to write, or `folder` for a file for each level. */
  readonly to: "sok" | "xsb" | "slc" | "txt" | "jsonl" | "folder";
  readonly turn?: 0 | 90 | 180 | 270;
  /** Leaves out what `analyze` calls a duplicate. */
  readonly unique?: boolean;
  /** Puts the easiest first. The limits are for the rating of each level. */
  readonly sort?: "difficulty";
  /** Reads Sokoban in other symbols: `&=@,B=$`, `ragen` or `reasoning-gym`. */
  readonly cells?: string;
}

export interface ConvertSummary {
  /** Whether every level was free of errors. One that was not is left out. */
  readonly ok: boolean;
  /** How many levels were written, and how many were left out for each reason. */
  readonly levels: number;
  readonly duplicates: number;
  readonly invalid: number;
  /** With `sort`: the levels that got no rating, and so come last. */
  readonly unrated: number;
  /** What did not go along, such as `{ solution: 3 }`. */
  readonly lost: Readonly<Record<string, number>>;
}

export interface ConvertReport extends ConvertSummary {
  readonly diagnostics: readonly Diagnostic[];
  /** The file. For a folder it is empty, and `files` has each file by its name. */
  readonly text: string;
  readonly files: Readonly<Record<string, string>>;
}

/**
 * Copies the levels of one or more files, given as text or bytes, into another form. It throws if
 * that form cannot hold one of the levels.
 *
 * ```ts
 * import { convert } from "dozo";
 *
 * const { text } = await convert("#####\n#@$.#\n#####\nSolution\nR", { to: "jsonl", turn: 180 });
 * console.log(JSON.parse(text).board[1], JSON.parse(text).solution); // #.$@# L
 * ```
 */
// deno-lint-ignore require-await -- a fault must reject the promise
export async function convert(
  input: string | Uint8Array | readonly (string | Uint8Array)[],
  options: ConvertOptions,
): Promise<ConvertReport> {
  checkOptions({ ...options, to: options?.to ?? "nothing", turn: options?.turn?.toString() }, {
    to: FORMS,
    turn: TURNS,
    mirror: "boolean",
    unique: "boolean",
    sort: ["difficulty"],
    cells: "any",
    ...SEARCH_OPTIONS,
  });
  const originals = [input].flat().flatMap((content, i) =>
    openLevels(content, `input ${i + 1}`, [], options.cells)
  );
  const conversion = new Conversion(options);
  let copies = originals.flatMap((original) => conversion.take(original) ?? []);
  if (options.sort) {
    const ratings = copies.map((copy) => rate(textOfCopy(copy), startBudget(limitsOf(options))));
    copies = conversion.sorted(copies, ratings);
  }
  const { losses } = conversion;
  const files = (options.to === FOLDER ? copies : []).flatMap((copy, i) =>
    ownFiles(copy, losses).map(({ name, text }) => [numbered(name, i + 1, copies.length), text])
  );
  let text = "";
  if (options.to !== FOLDER && copies.length > 0) {
    const target = fileTarget(options.to, Array.isArray(input) && input.length > 1, losses);
    const levels = copies.map(target.add).join("");
    const [head, tail] = target.finish();
    text = head + levels + tail;
  }
  const diagnostics = originals.flatMap(({ errors }) => errors).map(withoutExcerpt);
  return { ...conversion.summary(), diagnostics, text, files: Object.fromEntries(files) };
}

/** Decides which levels are copied, and keeps count of the rest. */
export class Conversion {
  readonly losses: Losses = new Losses();
  readonly #options: Changes & Pick<ConvertOptions, "unique">;
  /** With `unique`: the author, par and so on of each level that was taken, by `duplicateKey`. */
  readonly #seen: Map<string, Record<string, unknown>> = new Map();
  readonly #counts = { levels: 0, duplicates: 0, invalid: 0, unrated: 0 };

  constructor(options: Changes & Pick<ConvertOptions, "unique">) {
    this.#options = options;
  }

  take(original: PackLevel): Copy | undefined {
    const { level } = original;
    if (!level) return void this.#counts.invalid++;
    if (this.#options.unique && isPuzzle(level.game)) {
      const key = duplicateKey(level);
      const parts = {
        author: level.author,
        par: level.par,
        note: level.note,
        script: original.scripts.length > 0 || undefined,
      };
      const kept = this.#seen.get(key);
      if (kept) {
        for (const [noun, part] of Object.entries(parts)) {
          this.losses.add(`duplicate's ${noun}`, part !== undefined && part !== kept[noun]);
        }
        return void this.#counts.duplicates++;
      }
      this.#seen.set(key, parts);
    }
    this.#counts.levels++;
    const copy = copyOf(original, level, this.#options);
    this.losses.add("unplayable script", original.scripts.length - copy.scripts.length);
    for (const [noun, count] of Object.entries(original.draft.leftovers?.() ?? {})) {
      this.losses.add(noun, count);
    }
    for (const script of original.scripts) {
      if (!script.undone?.length) continue;
      const rest = { ...script, bodies: script.undone };
      const undone = compileMoves(rest, level.notation, "lurd", new Findings());
      this.losses.add("undone move", undone.length);
    }
    return copy;
  }

  /** In the order of `analyze --sort difficulty`. */
  sorted(copies: readonly Copy[], ratings: readonly (number | undefined)[]): Copy[] {
    this.#counts.unrated = ratings.filter((rating) => rating === undefined).length;
    const rated = copies.map((copy, i) => ({ copy, difficulty: ratings[i] }));
    return byDifficulty(rated).map(({ copy }) => copy);
  }

  summary(): ConvertSummary {
    return { ok: this.#counts.invalid === 0, ...this.#counts, lost: this.losses.counts };
  }
}

export function textOfCopy(copy: Copy): LevelText {
  return { level: printLevel(copy), scripts: copy.scripts.map(({ text }) => text) };
}

export function rate(text: LevelText, budget: Budget): number | undefined {
  return analyzeText(text, ["difficulty"], budget).difficulty ?? undefined;
}
