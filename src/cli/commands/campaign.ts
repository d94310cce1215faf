import { currentVisit, isFinished, type Run } from "../../campaign/run.ts";
import { RUN_SAVE } from "../../campaign/run_save.ts";
import { NEW_RUN_OPTIONS, readNewRun, usualSavePath } from "../campaign/options.ts";
import { CampaignPlay } from "../campaign/play.ts";
import type { Command } from "../command.ts";
import { offerToResume, openShelf, SAVE_OPTION } from "../interactive/resume.ts";
import { Stage, STAGE_OPTIONS } from "../interactive/stage.ts";

export const command: Command = {
  usage: ["campaign [OPTIONS]", "campaign new|show|enter|level|submit ..."],
  description:
    "Cross a map of Dozo levels, Coins boards and Connect X duels. It saves after every step.",
  options: { ...NEW_RUN_OPTIONS, ...SAVE_OPTION, ...STAGE_OPTIONS },
  examples: [
    ["Start a run, or resume one", "campaign"],
    ["Race a friend on the same short run", "campaign --seed 7 --layers 4"],
    ["Play your own pack", "campaign --levels pack/"],
  ],

  run(args) {
    args.take([]);
    const fresh = readNewRun(args);
    const shelf = openShelf(args, usualSavePath, RUN_SAVE);
    Stage.require("`dozo campaign new` and the other batch forms work without one");
    return Stage.open(args, async (stage) => {
      const start = await offerToResume(stage, shelf, "Campaign", describe, {
        label: `Start campaign ${fresh.seed}`,
        preferred: Object.keys(NEW_RUN_OPTIONS).some((option) => args.has(option)),
      });
      if (start) await new CampaignPlay(stage, start.file, start.game ?? fresh).play();
    });
  },
};

function describe(run: Run): string {
  return `campaign ${run.seed}, ${
    isFinished(run) ? "finished" : `at ${currentVisit(run).stop.id}`
  }`;
}
