import { hasTerminal } from "../../system/terminal.ts";
import { type Command, EXIT_OK } from "../command.ts";
import { LineVenue } from "../connect/line_venue.ts";
import { ScreenVenue } from "../connect/screen_venue.ts";
import { playSession } from "../connect/session.ts";
import { readPresets, SETUP_OPTIONS } from "../connect/setup.ts";
import { SAVE_OPTION } from "../interactive/resume.ts";
import { Stage, STAGE_OPTIONS } from "../interactive/stage.ts";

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
    ...STAGE_OPTIONS,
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
      return Stage.open(
        args,
        async (stage) =>
          stage.afterwards(...await playSession(new ScreenVenue(stage), args, presets)),
      );
    }
    const venue = new LineVenue();
    for (const text of await playSession(venue, args, presets)) venue.say({ text });
    return venue.closedWith ?? EXIT_OK;
  },
};
