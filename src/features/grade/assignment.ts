import { parse, posix } from "node:path";
import type { Arguments } from "../../cli/arguments.ts";
import { checkExpect, requireLevel } from "../../cli/require_valid.ts";
import { UserError } from "../../core/user_error.ts";
import { counted, firstFew, nameKey, printable } from "../../core/words.ts";
import { parseTerms } from "../../engine/expectations.ts";
import { printLevel } from "../../engine/level_text.ts";
import { hasExtension, LEVEL_EXTENSIONS, SCRIPT_EXTENSIONS } from "../../engine/read.ts";
import type { PackLevel } from "../../engine/result.ts";
import type { Alphabet } from "../../formats/script/notation.ts";
import { isPuzzle } from "../../games/game.ts";
import type { HandedFile } from "../../system/classroom/download.ts";
import type { Pack, Selection } from "../../system/pack.ts";

/** A level that the class was set, in a form that can be sent to a worker. */
export interface Exercise {
  /** Its file's name without the extension, and `#N` in a collection. */
  readonly name: string;
  /** The names, by `nameKey`, of the scripts that belong to it. */
  readonly keys: readonly string[];
  readonly text: string;
  /** From the level's settings. */
  readonly notation?: Alphabet;
}

/** The levels to grade, in natural order, and sentences on what was left out. */
export function readExercises(
  args: Arguments,
  pack: Pack,
  selections: readonly Selection[],
  expect: string,
): { exercises: Exercise[]; remarks: string[] } {
  // A folder of levels often has a README, which may even show a board.
  const isProse = ({ level, grid, file }: PackLevel): boolean =>
    !level && selections.length > 1 &&
    (!grid && !pack.holdsLevels(file) || /^readme/i.test(parse(file).name));
  const { prose = [], others = [] } = Object.groupBy(
    pack.all(selections),
    (one) => isProse(one) ? "prose" : "others",
  );
  const all = (others.length > 0 ? others : prose).map((opened) => ({
    opened,
    level: requireLevel(args, opened),
  }));
  const wantsSolved = parseTerms(expect).some(({ text }) => /^solved$/i.test(text));
  const puzzles = all.filter(({ level }) => isPuzzle(level.game));
  const graded = wantsSolved && puzzles.length > 0 ? puzzles : all;
  const owners = new Map<string, string>();
  const titles = Map.groupBy(graded, ({ level }) => nameKey(level.title ?? ""));

  const named = graded.map(({ opened: { file, name, draft: { index } }, level }) => {
    checkExpect(expect, level, ` on ${name}`);
    const stem = parse(file).name;
    const isAlone = index === undefined || (index === 1 && pack.count(file) === 1);
    const names = isAlone ? [stem] : ["#", "-"].map((joint) => `${stem}${joint}${index}`);
    for (const key of names.map(nameKey)) {
      const rival = owners.get(key);
      if (rival) {
        const message = `${rival} and ${name} have the same name, so a script could be for either`;
        throw new UserError(message, "rename one, or leave one out with `--exclude`");
      }
      owners.set(key, name);
    }
    return { level, names, isAlone, notation: pack.configOf(file).notation };
  });
  const exercises = named.map(({ level, names, isAlone, notation }): Exercise => {
    // A level of a collection has no file name, so its title will do too, if nothing else has it.
    const title = nameKey(level.title ?? "");
    const takesTitle = !isAlone && title !== "" && titles.get(title)?.length === 1 &&
      !owners.has(title);
    return {
      name: names[0],
      keys: [...names.map(nameKey), ...takesTitle ? [title] : []],
      text: printLevel(level),
      notation,
    };
  });
  const remarks = [
    ...prose.length > 0
      ? [`Passed over ${printable(firstFew(prose.map(({ file }) => file)))}, as no level`]
      : [],
    ...graded.length < all.length
      ? [`Left out ${counted(all.length - graded.length, "level")} for two players`]
      : [],
  ];
  return { exercises, remarks };
}

/** Those of a student's scripts. A plain editor adds the text extension that levels have too. */
export const EXTENSIONS = [...SCRIPT_EXTENSIONS, LEVEL_EXTENSIONS[0]];

/** Tells which level, by its number, a student's file is named after. */
export class LevelNames {
  readonly #exact: Map<string, number>;
  readonly #words: { readonly words: string; readonly level: number }[];

  /** Takes each level's names, by `nameKey`. */
  constructor(names: readonly (readonly string[])[]) {
    this.#exact = new Map(names.flatMap((keys, level) => keys.map((key) => [key, level])));
    this.#words = [...this.#exact].map(([key, level]) => ({ words: wordsOf(key), level }));
  }

  exactly({ path, firstPath = path }: HandedFile): number | undefined {
    return this.#exact.get(stemKey(path)) ?? this.#exact.get(stemKey(firstPath));
  }

  /** `Level 1`, `level1 (1)` and `ann_level1` are for `level1`, unless another level fits too. */
  loosely({ path }: HandedFile): number | undefined {
    const own = wordsOf(stemKey(path).replace(/\s*\(\d+\)$/, ""));
    const fitting = this.#words.filter(({ words }) => own.includes(words));
    const same = fitting.filter(({ words }) => words === own);
    const levels = new Set((same.length > 0 ? same : fitting).map(({ level }) => level));
    return levels.size === 1 ? [...levels][0] : undefined;
  }
}

/** An editor on Windows may add a second extension, as in `level1.moves` and then its own. */
function stemKey(path: string): string {
  const { name } = posix.parse(path);
  return nameKey(hasExtension(name, EXTENSIONS) ? posix.parse(name).name : name);
}

/** A name's words and numbers, without accents, and with a space on both sides of each. */
export function wordsOf(name: string): string {
  const plain = name.normalize("NFD").toLowerCase().replace(/\p{M}/gu, "");
  const words = plain.match(/\p{L}+|\d+/gu) ?? [plain];
  return ` ${words.map((word) => word.replace(/^0+(?=\d)/, "")).join(" ")} `;
}
