import type { Command } from "../../cli/arguments.ts";
import { TerminalApp } from "../../terminal/app.ts";
import { findSavedGames, offerToResume } from "../../terminal/saved_games.ts";
import { SAVE_OPTION, SCREEN_OPTIONS } from "../../terminal/session.ts";
import { NEW_RUN_OPTIONS, readNewRun, usualSavePath } from "./new_run.ts";
import { CampaignPlay } from "./play.ts";
import type { Run } from "./run.ts";
import { RUN_SAVE } from "./run_save.ts";

export const command: Command = {
  usage: ["campaign [OPTIONS]", "campaign new|show|enter|level|submit ..."],
  description:
    "Cross a map of Dozo levels, Coins boards and Connect X duels. It saves after every step.",
  options: { ...NEW_RUN_OPTIONS, ...SAVE_OPTION, ...SCREEN_OPTIONS },
  examples: {
    "Start a run, or resume one": "campaign",
    "Race a friend on the same short run": "campaign --seed 7 --layers 4",
    "Play your own pack": "campaign --levels pack/",
  },

  async run(args) {
    args.take([]);
    const fresh = await readNewRun(args);
    const savedGames = findSavedGames(args.text("save"), usualSavePath, RUN_SAVE);
    const instead = "`dozo campaign new` and the other batch forms work without one";
    return TerminalApp.open(args, instead, async (app) => {
      const label = `Start campaign ${fresh.seed}`;
      const start = await offerToResume(app, savedGames, "Campaign", describe, label);
      if (start) await new CampaignPlay(app, start.file, start.game ?? fresh).play();
    });
  },
};

function describe(run: Run): string {
  const place = run.isFinished ? "finished" : `at ${run.visit.stop.id}`;
  return `campaign ${run.seed}, ${place}`;
}
