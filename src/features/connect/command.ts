import type { Command } from "../../cli/main.ts";
import { EXIT_OK } from "../../core/user_error.ts";
import { TerminalApp } from "../../terminal/app.ts";
import { SAVE_OPTION, SCREEN_OPTIONS } from "../../terminal/session.ts";
import { hasTerminal } from "../../terminal/raw_terminal.ts";
import { readPresets, SETUP_OPTIONS } from "./options.ts";
import { LineUi } from "./terminal/line_ui.ts";
import { ScreenUi } from "./terminal/screen_ui.ts";
import { playSession } from "./terminal/session.ts";

export const command: Command = {
  usage: ["connect [OPTIONS]", "connect score|match ..."],
  description:
    "Play Connect X, game after game. Each option answers one of the questions in advance.\n" +
    "With a pipe for input, it plays line by line.",
  options: {
    new: { help: "start a new game" },
    resume: { help: "resume the saved game" },
    ...SETUP_OPTIONS,
    ...SAVE_OPTION,
    ...SCREEN_OPTIONS,
  },
  examples: [
    ["Be asked everything", "connect"],
    ["Play at once", "connect --new --width 7 --connect 4 --difficulty hard --mode bullet"],
  ],

  async run(args) {
    args.take([]);
    args.exclusive("new", "resume");
    const presets = readPresets(args);
    if (hasTerminal()) {
      return TerminalApp.open(
        args,
        "",
        async (app) => app.afterwards(...await playSession(new ScreenUi(app), presets)),
      );
    }
    const ui = new LineUi();
    for (const text of await playSession(ui, presets)) ui.say({ text });
    return ui.closedWith ?? EXIT_OK;
  },
};
