import { basename, parse, resolve } from "node:path";
import { gather, GATHER_OPTIONS } from "../../cli/gather.ts";
import type { Command } from "../../cli/main.ts";
import { FORCE_OPTION, openOutputFor, outputPath } from "../../cli/output.ts";
import { soundLevels, warnOfStrayBytes } from "../../cli/require_valid.ts";
import { clamp } from "../../core/numbers.ts";
import { EXIT_FAILED, EXIT_OK, UserError } from "../../core/user_error.ts";
import { counted, grouped, printable } from "../../core/words.ts";
import { bestAmong } from "../../engine/moves.ts";
import type { PackLevel } from "../../engine/result.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import { startBudget } from "../../engine/search_limits.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import { filesOf, parseRef } from "../../system/pack.ts";
import { isFolder } from "../../system/read_file.ts";
import { stderr, stdout } from "../../system/streams.ts";
import { solveLevel } from "../solve/run.ts";
import { pageOf } from "./page.ts";
import PLAYER from "./built/player.js";

/** The page reads every level when it opens, and draws a whole board at each move. */
const MOST_LEVELS = 10_000;
const MOST_CELLS = 40_000;

export const command: Command = {
  usage: ["export PATH... --output FILE.html [OPTIONS]"],
  description: "Write one HTML file that plays Dozo, Sokoban and Coins levels in a browser.\n" +
    "It needs no server and no network: a double click opens it.",
  options: {
    output: { value: "FILE", help: "the page to write; `-` is standard output" },
    title: {
      value: "TEXT",
      help: "the pack's title; by default, its own, or its folder's or file's name",
    },
    ...FORCE_OPTION,
    ...GATHER_OPTIONS,
  },
  examples: [
    ["Hand a pack to anyone", "export levels/ --output pack.html --title 'My pack'"],
    ["Share one level", "export level.txt --output level.html"],
  ],

  async run(args) {
    const { pack, selections } = await gather(args);
    if (!args.has("output")) {
      throw new UserError("`--output` is missing", "add `--output pack.html`");
    }
    using save = await openOutputFor(args, "html", () => filesOf(selections));
    const all = pack.all(selections, MOST_LEVELS);
    const sound = soundLevels(args, all);
    const levels = sound.filter(({ level }) => isPuzzle(level.game)).map(
      ({ found, level }) => {
        requireSmall(found, level);
        const author = level.author ?? found.draft.credits?.().author;
        return { file: basename(found.name), level: { ...level, author } };
      },
    );
    if (levels.length === 0) {
      throw new UserError(
        "there is no level for one player",
        "a page plays Dozo, Sokoban and Coins",
      );
    }
    const title = args.text("title") ?? (levels.length === 1 ? levels[0].level.title : undefined) ??
      (selections.length === 1 ? all[0].draft.credits?.().title : undefined) ??
      packName(args.positionals);
    const notes = [...new Set(sound.flatMap(({ found }) => found.draft.credits?.().notes ?? []))];
    warnOfStrayBytes([
      ...notes,
      ...levels.flatMap(({ level }) => [level.title, level.author, level.note]),
    ]);
    warnOfUnsolvable(sound.filter(({ level }) => isPuzzle(level.game)).map(({ found }) => found));
    const page = pageOf({ title, notes }, levels, PLAYER);
    (save ?? stdout).write(page);
    save?.finish();

    const leftOut = sound.length - levels.length;
    (save ? stdout : stderr).write(
      `Wrote ${counted(levels.length, "level")} to ${
        printable(outputPath(args) ?? "standard output")
      }.` +
        `${leftOut > 0 ? ` Left out ${counted(leftOut, "level")} for two players.` : ""}\n`,
    );
    return sound.length < all.length ? EXIT_FAILED : EXIT_OK;
  },
};

/** The states that the quick check has for a whole pack, and the least and the most for a level. */
const QUICK_CHECK = { all: 2_000_000, least: 200, most: 100_000 };

function warnOfUnsolvable(levels: readonly PackLevel[]): void {
  const states = clamp(
    Math.floor(QUICK_CHECK.all / levels.length),
    QUICK_CHECK.least,
    QUICK_CHECK.most,
  );
  for (const { name, level, scripts, checked } of levels) {
    if (
      !level || checked.findings.ignores(OPERATION_RULES.unsolvable) || bestAmong(level, scripts)
    ) continue;
    const { status, reason = "every way to play it was searched" } = solveLevel(
      level,
      {},
      startBudget({ states }),
    );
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
  if (others.length > 0 || first === "-") return "Puzzles";
  const path = resolve(parseRef(first).file);
  return isFolder(path) ? basename(path) : parse(path).name;
}
