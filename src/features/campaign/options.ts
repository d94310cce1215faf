import { basename } from "node:path";
import type { Arguments, Options } from "../../cli/arguments.ts";
import { gather, LEVEL_FILES } from "../../cli/gather.ts";
import { readSeed, SEED_OPTION } from "../../cli/options.ts";
import { levelOrRefuse } from "../../cli/require_valid.ts";
import { nameOfRef } from "../../system/input.ts";
import { loadPack } from "../../system/load.ts";
import { dataPath } from "../../system/save_file.ts";
import { LAYERS } from "./map_generation.ts";
import { newRun } from "./new_run.ts";
import type { Run } from "./run.ts";

export const NEW_RUN_OPTIONS: Options = {
  ...SEED_OPTION,
  layers: { value: "N", help: `the length of the run; ${LAYERS.usual} by default` },
  levels: {
    value: "FOLDER",
    help: "take the encounters from these levels, the easiest first by name",
  },
};

export function usualSavePath(): string {
  return dataPath("campaign.json");
}

/** The run that the options ask for. */
export async function readNewRun(args: Arguments): Promise<Run> {
  const folder = args.text("levels");
  const drafts = folder === undefined
    ? []
    : loadPack((await gather(args, [folder], LEVEL_FILES)).selections).map((loaded) => {
      const level = levelOrRefuse(args, loaded);
      // A bare number would read as an encounter's place on the map.
      const title = level.title?.replace(/^\d+$/, "Level $&");
      return { ...level, title: title ?? basename(nameOfRef(loaded.ref)).replace(/\s/g, " ") };
    });
  return newRun(
    readSeed(args),
    args.integer("layers", LAYERS.least, LAYERS.most) ?? LAYERS.usual,
    drafts,
  );
}
