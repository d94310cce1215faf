import type { Command } from "../../cli/arguments.ts";
import { SEED_OPTION } from "../../cli/options.ts";
import { EXIT_OK } from "../../core/user_error.ts";
import { listed } from "../../core/words.ts";
import { SKILLS } from "../../games/connect/choose_move.ts";
import { TerminalApp } from "../../terminal/app.ts";
import { hasTerminal } from "../../terminal/raw_terminal.ts";
import { SAVE_OPTION, SCREEN_OPTIONS } from "../../terminal/session.ts";
import { OPPONENTS, readPresets, SHAPE_OPTIONS } from "./options.ts";
import { LineUi } from "./terminal/line_ui.ts";
import { ScreenUi } from "./terminal/screen_ui.ts";
import { playSession } from "./terminal/session.ts";

export const command: Command = {
  usage: ["connect [OPTIONS]", "connect score|match ..."],
  description:
    "Play Connect X, game after game. Each option answers one of the questions in advance.\n" +
    "With a pipe for input, it plays line by line.",
  options: {
    "--new": "start a new game",
    "--resume": "resume the saved game",
    ...SHAPE_OPTIONS,
    "--opponent WHO": listed(OPPONENTS),
    "--difficulty LEVEL": `the computer's: ${listed(SKILLS)}`,
    "--mode MODE": "normal, or bullet: 60 seconds each",
    "--second": "let the computer move first",
    ...SEED_OPTION,
    ...SAVE_OPTION,
    ...SCREEN_OPTIONS,
  },
  examples: {
    "Be asked everything": "connect",
    "Play at once": "connect --new --width 7 --connect 4 --difficulty hard --mode bullet",
  },

  async run(args) {
    args.take([]);
    args.exclusive("new", "resume");
    const presets = readPresets(args);
    if (hasTerminal()) {
      return TerminalApp.open(args, "", async (app) => {
        const parting = await playSession(new ScreenUi(app), presets);
        if (parting) app.afterwards(parting);
      });
    }
    const ui = new LineUi();
    const parting = await playSession(ui, presets);
    if (parting) ui.say({ text: parting });
    return ui.closedWith ?? EXIT_OK;
  },
};
