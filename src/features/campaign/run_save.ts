import { printLevel } from "../../engine/level_text.ts";
import { writeMoves } from "../../engine/moves.ts";
import type { Fields, SaveFormat } from "../../engine/saves.ts";
import type { Level } from "../../games/game.ts";
import { DIFFICULTIES } from "../../games/generator.ts";
import { DEFAULT_GAME, GAME_NAMES, gameNamed } from "../../games/registry.ts";
import { COLUMNS, LAYERS, nodeId } from "./map_graph.ts";
import { outcomeOf, Run, type Stop, type Visit } from "./run.ts";

/** A level with more cells than this is written only once in a save. */
const LARGEST_REPEATED = 10_000;

export const RUN_SAVE: SaveFormat<Run> = {
  kind: "campaign",

  write({ seed, stops, visits }) {
    // Later uses of a large level hold the index of the first node that has it.
    const holders = new Map<Level, number>();
    const written = (level: Level | undefined, node?: number): string | number | null => {
      if (!level) return null;
      const holder = holders.get(level);
      if (holder !== undefined) return holder;
      if (node !== undefined && level.grid.cells.length > LARGEST_REPEATED) {
        holders.set(level, node);
      }
      return printLevel(level);
    };
    const nodes = stops.map(({ layer, column, next, game, difficulty, draft }, i) => ({
      layer,
      column,
      next,
      game: game.name,
      difficulty,
      level: written(draft, i),
    }));
    const path = visits.map(({ stop, level, moves }) => ({
      node: stop.id,
      level: written(level),
      moves: level ? writeMoves(level, moves) : "",
    }));
    return { seed, nodes, visits: path };
  },

  read(fields) {
    const stops: Stop[] = [];
    fields.list("nodes", (items, i) => stops.push(readStop(items.object(i), stops)));
    if (!isMap(stops)) fields.fail("nodes", "a map in which every node leads on to the last");
    const visits = fields.list("visits", (items, i) => readVisit(items.object(i), stops));
    const follows = ({ stop }: Visit, i: number): boolean =>
      i === 0
        ? stop === stops[0]
        : visits[i - 1].stop.next.includes(stop.id) && outcomeOf(visits[i - 1]) === "won";
    if (visits.length === 0 || !visits.every(follows)) {
      fields.fail("visits", "a path of won encounters from the start");
    }
    return new Run(fields.text("seed"), stops, visits);
  },
};

function readHeldLevel(fields: Fields, stops: readonly Stop[]): Level | undefined {
  if (!fields.isNumber("level")) return fields.isSet("level") ? fields.level("level") : undefined;
  return stops[fields.integer("level", 0)]?.draft ??
    fields.fail("level", "an earlier node that has a level");
}

function readStop(fields: Fields, earlier: readonly Stop[]): Stop {
  const layer = fields.integer("layer", 1, LAYERS.most);
  const column = fields.integer("column", 0, COLUMNS - 1);
  const game = gameNamed(fields.choice("game", GAME_NAMES)) ?? DEFAULT_GAME;
  const draft = readHeldLevel(fields, earlier);
  if (draft && draft.game !== game) fields.fail("level", `a level of ${game.title}`);
  const next = fields.list("next", (items, i) => items.text(i));
  const difficulty = fields.choice("difficulty", DIFFICULTIES);
  return { id: nodeId(layer, column), layer, column, next, game, difficulty, draft };
}

function isMap(stops: readonly Stop[]): boolean {
  const layers = new Map(stops.map(({ id, layer }) => [id, layer]));
  return stops.length >= LAYERS.least && layers.size === stops.length && stops[0].layer === 1 &&
    stops.every(({ layer, next }, i) =>
      layer >= (stops[i - 1]?.layer ?? 1) && (next.length === 0) === (i === stops.length - 1) &&
      next.every((id) => layers.get(id) === layer + 1)
    );
}

function readVisit(fields: Fields, stops: readonly Stop[]): Visit {
  const stop = stops.find(({ id }) => id === fields.text("node")) ??
    fields.fail("node", "a node of the map");
  const level = readHeldLevel(fields, stops);
  if (!level && fields.text("moves") !== "") fields.fail("moves", "empty where there is no level");
  return { stop, level, moves: level ? fields.moves("moves", level) : [] };
}
