import type { Arguments, Command } from "../../cli/arguments.ts";
import { readSeed, SEED_OPTION } from "../../cli/options.ts";
import { EXIT_OK, UserError } from "../../core/user_error.ts";
import { listed } from "../../core/words.ts";
import { SKILLS, whyNotPerfect } from "../../games/connect/choose_move.ts";
import { TerminalApp } from "../../terminal/app.ts";
import { hasTerminal } from "../../terminal/raw_terminal.ts";
import { SAVE_OPTION, SCREEN_OPTIONS } from "../../terminal/session.ts";
import { givenShape, readShape, SHAPE_OPTIONS } from "./options.ts";
import { LineUi } from "./terminal/line_ui.ts";
import { ScreenUi } from "./terminal/screen_ui.ts";
import { MODES, OPPONENTS, playSession, type Presets } from "./terminal/session.ts";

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

function readPresets(args: Arguments): Presets {
  const given = givenShape(args);
  const skill = args.choice("difficulty", SKILLS);
  const mode = args.choice("mode", MODES);
  const chosen = args.choice("opponent", OPPONENTS);
  if (chosen === "human") args.exclusive("opponent", "difficulty", "second");
  if ((given.width || given.height) && given.connect) {
    const shape = readShape(args);
    const reason = skill === "perfect" && whyNotPerfect(shape, mode === "bullet");
    if (reason) throw new UserError(reason, "use `--difficulty hard`");
  }
  const second = args.has("second");
  const opponent = skill || second ? "computer" : chosen;
  const start = (["new", "resume"] as const).find((name) => args.has(name));
  const save = args.text("save");
  return { ...given, start, save, opponent, skill, mode, second, seed: readSeed(args) };
}
