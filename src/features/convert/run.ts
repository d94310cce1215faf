import { bytesOf } from "../../core/bytes.ts";
import { type Diagnostic, Findings } from "../../core/finding.ts";
import { loadFormats } from "../../engine/file_kinds.ts";
import { inUsualSymbols, type Symbols } from "../../engine/level_record.ts";
import {
  checkedContent,
  checkOptions,
  limitsOf,
  SEARCH_OPTIONS,
  type SearchOptions,
} from "../../engine/library_input.ts";
import { printLevel } from "../../engine/print.ts";
import { splitLevels } from "../../engine/read.ts";
import { withoutExcerpt } from "../../engine/result.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { duplicateKey } from "../../engine/identity.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import { outlineScript, type Script } from "../../formats/script/outline.ts";
import { splitLines } from "../../formats/text/characters.ts";
import { type Content, decodeText, textBytes } from "../../formats/text/encoding.ts";
import { ANALYSTS } from "../../games/solvers.ts";
import { OwnSymbols } from "../../games/sokoban/format/own_symbols.ts";
import type { Budget } from "../../search/budget.ts";
import { analyzeDraft, byDifficulty } from "../analyze/run.ts";
import { type Changes, type Copy, copyOf, shortestSolution, TURNS } from "./copy.ts";
import { isJsonLines, type Original, originalOf, originalOfRecord } from "./original.ts";
import { filesOf, fileTarget, FOLDER, FORMS, Losses, numbered } from "./target.ts";

export interface ConvertOptions extends Changes, SearchOptions {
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
  await loadFormats();
  const symbols = options.cells === undefined ? undefined : new OwnSymbols(options.cells);
  const originals = [input].flat().flatMap((content, i) =>
    originalsIn(`input ${i + 1}`, checkedContent(content), symbols)
  );
  const conversion = new Conversion(options);
  let copies = originals.flatMap((original) => conversion.take(original) ?? []);
  if (options.sort) {
    const ratings = copies.map((copy) => rate(ratingOrder(copy), startBudget(limitsOf(options))));
    copies = conversion.sorted(copies, ratings);
  }
  const { losses } = conversion;
  const files = (options.to === FOLDER ? copies : []).flatMap((copy, i) =>
    filesOf(copy, losses).map(({ name, text }) => [numbered(name, i + 1, copies.length), text])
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

function originalsIn(name: string, content: Content, symbols: Symbols | undefined): Original[] {
  const bytes = textBytes(content, Infinity);
  if (bytes && isJsonLines(bytes)) {
    return splitLines(decodeText(bytes)).flatMap((text, i) =>
      /\S/.test(text) ? originalOfRecord(name, i + 1, text, symbols) : []
    );
  }
  return Array.from(
    splitLevels(inUsualSymbols(content, symbols)),
    (draft) => originalOf({ name, draft, scripts: () => draft.scripts?.() ?? [] }),
  );
}

/** Decides which levels are copied, and keeps count of the rest. */
export class Conversion {
  readonly losses: Losses = new Losses();
  readonly #changes: Changes;
  /** With `unique`: what each level that was taken has beside its board, by its key. */
  readonly #seen?: Map<string, Record<string, unknown>>;
  readonly #counts = { levels: 0, duplicates: 0, invalid: 0, unrated: 0 };

  constructor(options: Changes & { readonly unique?: boolean }) {
    this.#changes = options;
    if (options.unique) this.#seen = new Map();
  }

  take(original: Original): Copy | undefined {
    const { level } = original;
    if (!level) return void this.#counts.invalid++;
    const [seen, analyst] = [this.#seen, ANALYSTS[level.game.name]];
    const key = seen && analyst && duplicateKey(level, analyst);
    if (key) {
      const parts = {
        author: level.author,
        par: level.par,
        note: level.note,
        script: original.scripts.length > 0 || undefined,
      };
      const kept = seen.get(key);
      if (kept) {
        for (const [noun, part] of Object.entries(parts)) {
          this.losses.add(`duplicate's ${noun}`, part !== undefined && part !== kept[noun]);
        }
        return void this.#counts.duplicates++;
      }
      seen.set(key, parts);
    }
    this.#counts.levels++;
    const copy = copyOf(original, level, this.#changes);
    this.losses.add("unplayable script", original.scripts.length - copy.scripts.length);
    this.losses.add("other field", original.strayFields ?? 0);
    this.losses.add("`::` line", original.formatRemarks ?? 0);
    for (const script of original.scripts) {
      if (!script.undone?.length) continue;
      const rest = { ...script, bodies: script.undone };
      this.losses.add(
        "undone move",
        compileMoves(rest, level.notation, "lurd", new Findings()).length,
      );
    }
    return copy;
  }

  /** In the order of `analyze --sort difficulty`. */
  sorted(copies: readonly Copy[], ratings: readonly (number | undefined)[]): Copy[] {
    this.#counts.unrated = ratings.filter((rating) => rating === undefined).length;
    return byDifficulty(copies.map((copy, i) => ({ copy, difficulty: ratings[i] }))).map((
      { copy },
    ) => copy);
  }

  summary(): ConvertSummary {
    return { ok: this.#counts.invalid === 0, ...this.#counts, lost: this.losses.counts };
  }
}

/** A level and its solution as text, which can be sent to a worker. */
export type RatingOrder = readonly [level: string, solution?: string];

export function ratingOrder(copy: Copy): RatingOrder {
  return [printLevel(copy), shortestSolution(copy)?.text];
}

export function rate([text, solution]: RatingOrder, budget: Budget): number | undefined {
  const [draft] = splitLevels(text);
  const scripts = (): Script[] =>
    solution ? [outlineScript(bytesOf(solution), new Findings())] : [];
  return analyzeDraft({ name: "", draft, scripts }, ["difficulty"], budget).difficulty ?? undefined;
}
