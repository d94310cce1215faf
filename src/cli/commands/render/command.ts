import { EXIT_FAILED, EXIT_OK } from "../../../core/exit_codes.ts";
import { UserError } from "../../../core/user_error.ts";
import { grouped } from "../../../core/words.ts";
import { renderSvg } from "../../../report/svg.ts";
import { inputAt } from "../../../system/input.ts";
import { levelRefAt } from "../../../system/level_ref.ts";
import { stdout } from "../../../system/streams.ts";
import type { Command } from "../../command.ts";
import { prepareOutput } from "../../output_guard.ts";
import { FORCE_OPTION, outputPath } from "../../output_option.ts";
import { requireHeldScript, requireLevel, requireScript } from "../../require_valid.ts";
import { inlineScript, MOVES_OPTION, NOTATION_OPTION } from "../../script_options.ts";

/** At four a second, this is already over 40 minutes. */
const MOST_ANIMATED_MOVES = 10_000;

/** Each is an element, and a browser is already slow with so many. */
const MOST_PIECES = 100_000;

export const command: Command = {
  usage: ["render LEVEL [SCRIPT] [OPTIONS]"],
  description:
    "Draw a level as SVG. With a script, the picture plays it and ends on its last board.",
  options: {
    ...MOVES_OPTION,
    ...NOTATION_OPTION,
    solution: { help: "play the first script that a collection holds for the level" },
    loop: { help: "start again after the end, as suits a README" },
    output: { value: "FILE", help: "write the picture there, and not to standard output" },
    ...FORCE_OPTION,
  },
  examples: [
    ["Draw a level", "render level.txt --output level.svg"],
    ["Animate its solution", "render level.txt level.moves --loop --output solution.svg"],
  ],

  async run(args) {
    args.exclusive("solution", "moves");
    const files = args.take(["LEVEL"], args.has("moves") || args.has("solution") ? 0 : 1);
    const output = outputPath(args);
    const ref = levelRefAt(files[0]);
    const script = files.length > 1 ? inputAt(files[1]) : inlineScript(args);
    const save = output === undefined
      ? undefined
      : await prepareOutput(output, [ref.input, script ?? ref.input], args.has("force"));
    const { level, moves } = args.has("solution")
      ? requireHeldScript(args, ref, MOST_ANIMATED_MOVES)
      : script
      ? requireScript(args, ref, script, MOST_ANIMATED_MOVES)
      : { level: requireLevel(args, ref), moves: [] };
    const { svgTheme } = await level.game.parts.svgTheme();
    const { terminalTheme } = await level.game.parts.terminalTheme();
    const pieces = level.grid.cells.reduce(
      (count, cell) => count + Number(svgTheme.pieceOn(cell) !== undefined),
      0,
    );
    if (pieces > MOST_PIECES) {
      const message = `the board has ${grouped(pieces)} pieces, and a picture takes ${
        grouped(MOST_PIECES)
      }`;
      throw new UserError(message, "`dozo replay` prints a board of any size", EXIT_FAILED);
    }
    const svg = renderSvg(level, { svgTheme, terminalTheme }, moves, args.has("loop"));
    if (save) save([svg]);
    else stdout.write(svg);
    return EXIT_OK;
  },
};
