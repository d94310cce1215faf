import { basename } from "node:path";
import type { Command } from "../../cli/arguments.ts";
import { gather } from "../../cli/gather.ts";
import { LIMIT_OPTIONS, openPack, PACK_OPTIONS, readLimits } from "../../cli/options.ts";
import { directSink, FORCE_OPTION, openOutputFor } from "../../cli/output.ts";
import {
  inlineScript,
  MOVES_OPTION,
  NOTATION_OPTION,
  requireLevel,
  requireScript,
  soundLevels,
  warnOfStrayBytes,
} from "../../cli/require_valid.ts";
import { runAll } from "../../cli/runner.ts";
import { EXIT_FAILED, EXIT_INTERRUPTED, EXIT_OK, UserError } from "../../core/user_error.ts";
import { grouped } from "../../core/words.ts";
import { asText, type LevelText } from "../../engine/moves.ts";
import { type Limits, startBudget } from "../../engine/search_limits.ts";
import type { Level } from "../../games/game.ts";
import { THEMES } from "../../games/themes.ts";
import { drawGrid, MOST_ANIMATED_MOVES, svgOf } from "../../report/svg.ts";
import { filesOf, selectionsOf } from "../../system/pack.ts";
import { isFolder } from "../../system/paths.ts";
import { stdout } from "../../system/streams.ts";
import type { Task } from "../../system/workers.ts";
import { analyzeText, USUAL_PARTS, withDuplicates } from "../analyze/run.ts";
import { pictureOf, sheetOf } from "./run.ts";

/** Each piece is an SVG element, and a browser is already slow with this many. */
const MOST_PIECES = 100_000;
const MOST_LEVELS = 2_000;

export const command: Command = {
  usage: ["render LEVEL [SCRIPT] [OPTIONS]", "render COLLECTION|FOLDER [OPTIONS]"],
  description:
    "Draw a level as SVG. With a script, the picture plays it and ends on its last board.\n" +
    "A collection or a folder is drawn as one sheet of all its levels.",
  options: {
    ...MOVES_OPTION,
    ...NOTATION_OPTION,
    "--solution": "play the level's own script, from its collection or from beside it",
    "--loop": "start again after the end, as suits a README",
    "--analyze": "mark what `dozo analyze` finds",
    ...LIMIT_OPTIONS,
    ...PACK_OPTIONS,
    "--output FILE": "write the picture there, and not to standard output",
    ...FORCE_OPTION,
  },
  examples: {
    "Draw a level": "render level.txt --output level.svg",
    "Animate its solution": "render level.txt level.moves --loop --output solution.svg",
    "See a whole pack, with its spare cells": "render levels/ --analyze --output pack.svg",
  },

  async run(args) {
    args.exclusive("solution", "moves");
    args.requires("analyze", LIMIT_OPTIONS);
    const hasMoves = args.has("moves") || args.has("solution");
    const [path, scriptPath] = args.take(["LEVEL"], hasMoves ? 0 : 1);
    const pack = openPack(args);
    const script = scriptPath === undefined ? inlineScript(args, pack) : pack.open(scriptPath);
    const isAnimated = script !== undefined || args.has("solution");
    if (isAnimated && args.has("analyze")) {
      throw new UserError(
        "`--analyze` marks a level's start, so it takes no moves",
        "leave one out",
      );
    }
    const ref = path !== "-" && isFolder(path) && !isAnimated ? undefined : pack.named(path);
    const selections = ref ? selectionsOf(ref) : (await gather(args, [path], { pack })).selections;
    const inputs = [...filesOf(selections), ...script ? [script] : []];
    using output = await openOutputFor(args, "svg", () => inputs) ?? directSink(stdout.write);
    const save = (svg: string): void => {
      output.write(svg);
      output.finish();
    };
    if (ref && isAnimated) {
      const { level, moves } = requireScript(args, pack, ref, script, MOST_ANIMATED_MOVES);
      requireDrawable([level]);
      save(pictureOf({ level }, moves, args.has("loop")));
      return EXIT_OK;
    }

    // In a sheet, a level with errors is reported and left out, and the rest are still drawn.
    const isSheet = !ref || (ref.index === undefined && pack.count(ref.file) > 1);
    const all = pack.all(selections, MOST_LEVELS);
    const [{ checked: { game }, draft, level }] = all;
    const board = !isSheet && !level && draft.board?.();
    if (game && board) {
      // A picture of a broken draft helps to find its fault.
      requireDrawable([{ game, grid: board.grid, title: draft.title }]);
      save(svgOf(drawGrid(game, board.grid), draft.title));
    }
    const sound = isSheet
      ? soundLevels(args, all)
      : [{ found: all[0], level: requireLevel(args, all[0]) }];
    requireDrawable(sound.map(({ level }) => level));
    const names = sound.map(({ found }) => basename(found.name));
    const items = args.has("analyze")
      ? sound.map(({ level, found }) => asText(level, found.scripts))
      : [];
    const { replies, interrupted } = await runAll(args, {
      task,
      settings: readLimits(args),
      items,
      load: "long",
    });
    const analyses = withDuplicates(replies, (_, i) => names[i]);
    const subjects = sound.map(({ level }, i) => ({
      level,
      name: names[i],
      analysis: analyses[i],
    }));
    save(isSheet ? sheetOf(path, subjects) : pictureOf(subjects[0]));
    return sound.length < all.length ? EXIT_FAILED : interrupted ? EXIT_INTERRUPTED : EXIT_OK;
  },
};

export const task: Task<Limits, ReturnType<typeof analyzeText>, LevelText> = {
  url: import.meta.url,
  prepare: (limits, signals) => (text) =>
    analyzeText(text, USUAL_PARTS, startBudget(limits, signals)),
};

function requireDrawable(levels: readonly Pick<Level, "game" | "grid" | "title">[]): void {
  warnOfStrayBytes(levels.map(({ title }) => title));
  let pieces = 0;
  for (const { game, grid } of levels) {
    const { svgTheme } = THEMES[game.name];
    for (const cell of grid.cells) pieces += Number(svgTheme.pieceOn(cell) !== undefined);
  }
  if (pieces <= MOST_PIECES) return;
  throw new UserError(
    `the ${levels.length > 1 ? "boards have" : "board has"} ` +
      `${grouped(pieces)} pieces, and a picture takes ${grouped(MOST_PIECES)}`,
    "`dozo replay` prints a board of any size",
    EXIT_FAILED,
  );
}
