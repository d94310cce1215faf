import { basename } from "node:path";
import type { Arguments, Options } from "../../cli/arguments.ts";
import { gather } from "../../cli/gather.ts";
import { readSeed, SEED_OPTION } from "../../cli/options.ts";
import { requireLevel } from "../../cli/require_valid.ts";
import { Random } from "../../core/random.ts";
import type { Game, Level } from "../../games/game.ts";
import { DIFFICULTIES } from "../../games/generator.ts";
import { DEFAULT_GAME, gameNamed } from "../../games/registry.ts";
import { dataPath } from "../../system/save_file.ts";
import { LAYERS, MapGenerationController } from "./map_graph.ts";
import { Run, type Stop } from "./run.ts";

/** The games of a generated map. */
const CAMPAIGN_GAMES: readonly Game[] = ["dozo", "coins", "connect"].flatMap((name) =>
  gameNamed(name) ?? []
);

/** A run with no encounter made yet. `drafts` are a designer's levels, the easiest first. */
export function newRun(seed: string, layers: number, drafts: readonly Level[] = []): Run {
  const graph = new MapGenerationController({ layers }).generate(seed);
  const stops: Stop[] = [];
  for (let layer = 1; layer <= layers; layer++) {
    const random = new Random("stops", seed, layer);
    const nodes = graph.getNodesByHeight(layer);
    // Neighbours hold different games, and one is harder and worth more, so that the way matters.
    const games = layer === 1 || layer === layers
      ? [DEFAULT_GAME]
      : random.shuffled(CAMPAIGN_GAMES);
    const elite = nodes.length > 1 ? random.below(nodes.length) : -1;
    const share = shareOf(drafts, layer, layers);
    const pool = layer === layers ? share.slice(-1) : random.shuffled(share);
    nodes.forEach(({ id, column, connections }, i) => {
      const draft = pool.at(i % (pool.length || 1));
      const tier = tierOf(layer, layers) + (i === elite && !draft ? 1 : 0);
      stops.push({
        id: String(id),
        layer,
        column,
        next: graph.getNodesByHeight(layer + 1).filter((node) => connections.has(node.id))
          .map(({ id }) => String(id)),
        game: draft?.game ?? games[i % games.length],
        difficulty: DIFFICULTIES[Math.min(tier, DIFFICULTIES.length - 1)],
        draft,
      });
    });
  }
  return new Run(seed, stops, [{ stop: stops[0], moves: [] }]);
}

/** A layer's index in `DIFFICULTIES`: the first third of the map is easy, and the last is hard. */
export function tierOf(layer: number, layers: number): number {
  const tiers = DIFFICULTIES.length;
  return Math.min(tiers - 1, Math.floor(tiers * (layer - 1) / (layers - 1)));
}

/** Splits the drafts evenly among the layers. If they are too few, layers share a draft. */
function shareOf(drafts: readonly Level[], layer: number, layers: number): readonly Level[] {
  const start = Math.floor(drafts.length * (layer - 1) / layers);
  return drafts.slice(start, Math.max(start + 1, Math.floor(drafts.length * layer / layers)));
}

export const NEW_RUN_OPTIONS: Options = {
  ...SEED_OPTION,
  "--layers N": `the length of the run; ${LAYERS.usual} by default`,
  "--levels FOLDER": "take the encounters from these levels, the easiest first by name",
};

export function usualSavePath(): string {
  return dataPath("campaign.json");
}

/** The run that the options ask for. */
export async function readNewRun(args: Arguments): Promise<Run> {
  const folder = args.text("levels");
  const gathered = folder === undefined ? undefined : await gather(args, [folder]);
  const drafts = (gathered?.pack.all(gathered.selections) ?? []).map((opened) => {
    const level = requireLevel(args, opened);
    // A bare number would read as an encounter's place on the map.
    const title = level.title?.replace(/^\d+$/, "Level $&");
    return { ...level, title: title ?? basename(opened.name).replace(/\s/g, " ") };
  });
  const seed = readSeed(args);
  return newRun(seed, args.integer("layers", LAYERS.least, LAYERS.most) ?? LAYERS.usual, drafts);
}
