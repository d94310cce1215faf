import { basename, parse, resolve } from "node:path";
import type { Command } from "../../cli/arguments.ts";
import { gather, GATHER_OPTIONS } from "../../cli/gather.ts";
import { openPack } from "../../cli/options.ts";
import { FORCE_OPTION, openOutputFor, outputPath } from "../../cli/output.ts";
import { soundLevels, warnOfStrayBytes } from "../../cli/require_valid.ts";
import { clamp } from "../../core/numbers.ts";
import { EXIT_FAILED, EXIT_OK, UserError } from "../../core/user_error.ts";
import { counted, grouped, plainWords, printable } from "../../core/words.ts";
import { printLevel } from "../../engine/level_text.ts";
import { bestAmong } from "../../engine/moves.ts";
import { levelName, type PackLevel } from "../../engine/result.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import { filesOf, parseRef } from "../../system/pack.ts";
import { isFolder } from "../../system/paths.ts";
import { STANDARD_INPUT, stderr, stdout } from "../../system/streams.ts";
import { solveLevel } from "../solve/run.ts";
import PLAYER from "./built/player.js";
import { MOST_CELLS, pageOf, type WebLevel } from "./page.ts";

/** The page reads every level when it opens. */
const MOST_LEVELS = 10_000;

export const command: Command = {
  usage: [
    "export PATH... --output FILE.html [OPTIONS]",
    "export [PATH...] --editor --output FILE.html [OPTIONS]",
  ],
  description: "Write one HTML file that plays Dozo, Sokoban and Coins levels in a browser.\n" +
    "It needs no server and no network: a double click opens it.",
  options: {
    "--output FILE": "the page to write; `-` is standard output",
    "--title TEXT": "the pack's title; by default, its own, or its folder's or file's name",
    "--editor": "let the page edit its levels and draw new ones; it then holds their solutions",
    ...FORCE_OPTION,
    ...GATHER_OPTIONS,
  },
  examples: {
    "Hand a pack to anyone": "export levels/ --output pack.html --title 'My pack'",
    "Draw levels in a browser": "export --editor --output editor.html",
    "Share one level": "export level.txt --output level.html",
  },

  async run(args) {
    const hasEditor = args.has("editor"), isBlank = hasEditor && args.positionals.length === 0;
    const { pack, selections } = isBlank
      ? { pack: openPack(args), selections: [] }
      : await gather(args);
    if (!args.has("output")) {
      throw new UserError("`--output` is missing", "add `--output pack.html`");
    }
    using save = await openOutputFor(args, "html", () => filesOf(selections));
    const all = pack.all(selections, MOST_LEVELS);
    const sound = isBlank ? [] : soundLevels(args, all);
    const puzzles = sound.filter(({ level }) => isPuzzle(level.game)).map(({ found, level }) => {
      requireSmall(found, level);
      return { found, level: { ...level, author: level.author ?? found.draft.credits?.().author } };
    });
    if (puzzles.length === 0 && !isBlank) {
      throw new UserError(
        "there is no level for one player",
        "a page plays Dozo, Sokoban and Coins",
      );
    }
    const title = args.text("title") ??
      (puzzles.length === 1 ? puzzles[0].level.title : undefined) ??
      (selections.length === 1 ? all[0].draft.credits?.().title : undefined) ??
      packName(args.positionals);
    const isOneFile = new Set(all.map(({ file }) => file)).size === 1;
    const files = new Map(sound.map(({ found }) => [found.draft.credits?.().notes, found.file]));
    const notes = [...files].flatMap(([text, file]) =>
      text ? { file: isOneFile ? undefined : basename(file), text } : []
    );
    warnOfStrayBytes([
      ...notes.map(({ text }) => text),
      ...puzzles.flatMap(({ level }) => [level.title, level.author, level.note]),
    ]);
    warnOfUnsolvable(puzzles.map(({ found }) => found));
    const levels = webLevels(puzzles, hasEditor);
    (save ?? stdout).write(pageOf({ title, notes, hasEditor, levels }, PLAYER));
    save?.finish();

    const leftOut = sound.length - levels.length;
    const what = isBlank ? "an editor" : counted(levels.length, "level");
    const where = printable(outputPath(args) ?? "standard output");
    const remark = leftOut > 0 ? ` Left out ${counted(leftOut, "level")} for two players.` : "";
    (save ? stdout : stderr).write(`Wrote ${what} to ${where}.${remark}\n`);
    return sound.length < all.length ? EXIT_FAILED : EXIT_OK;
  },
};

function webLevels(puzzles: ReturnType<typeof soundLevels>, hasEditor: boolean): WebLevel[] {
  const ids = new Set<string>();
  return puzzles.map(({ found, level }) => {
    const file = found.file === STANDARD_INPUT ? undefined : basename(found.name);
    const unnamed = levelName({ ...found.ref, file: "level" });
    const name = file?.replace(/\.[^.#]*(?=(#\d+)?$)/, "") ?? unnamed;
    const words = plainWords(name);
    // A bare number in a link is always a place in the pack.
    const stem = (/^\d*$/.test(words.join("-")) ? ["level", ...words] : words).join("-");
    let id = stem;
    for (let copy = 2; ids.has(id); copy++) id = `${stem}-${copy}`;
    ids.add(id);
    const solution = hasEditor ? bestAmong(level, found.scripts)?.played.text : undefined;
    const { title = name, author, note } = level;
    const text = printLevel({ ...level, title: undefined });
    return { id, file, solution, title, author, note, text };
  });
}

/** The states that the quick check has for a whole pack, and the least and the most for a level. */
const QUICK_CHECK = { all: 2_000_000, least: 200, most: 100_000 };

function warnOfUnsolvable(levels: readonly PackLevel[]): void {
  const { all, least, most } = QUICK_CHECK;
  const states = clamp(Math.floor(all / levels.length), least, most);
  for (const { name, level, scripts, checked } of levels) {
    const isIgnored = checked.findings.ignores(OPERATION_RULES.unsolvable);
    if (!level || isIgnored || bestAmong(level, scripts)) continue;
    const budget = startBudget({ maxStates: states });
    const { status, reason = "every way to play it was searched" } = solveLevel(level, {}, budget);
    if (status === "unsolvable") {
      stderr.write(`warning: ${printable(name)} is in the page, but cannot be solved: ${reason}\n`);
    }
  }
}

function requireSmall({ name, draft }: PackLevel, { grid }: Level): void {
  if (grid.cells.length <= MOST_CELLS) return;
  throw new UserError(
    `${name} has over ${grouped(MOST_CELLS)} cells, which is too many for a page`,
    draft.index === undefined ? "leave it out with `--exclude`" : "move it to a file of its own",
    EXIT_FAILED,
  );
}

function packName([first, ...others]: readonly string[]): string {
  if (others.length > 0 || (first ?? "-") === "-") return "Puzzles";
  const path = resolve(parseRef(first).file);
  return isFolder(path) ? basename(path) : parse(path).name;
}
