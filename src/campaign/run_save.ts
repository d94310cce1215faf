import { DIFFICULTIES } from "../games/generator.ts";
import { DEFAULT_GAME, GAME_NAMES, gameNamed } from "../games/registry.ts";
import { printLevel } from "../operations/print.ts";
import { type Fields, type SaveFormat, writeMoves } from "../saves/save_format.ts";
import { COLUMNS, LAYERS, nodeId } from "./map_generation.ts";
import { outcomeOf, type Run, type Stop, type Visit } from "./run.ts";

export const RUN_SAVE: SaveFormat<Run> = {
  kind: "campaign",

  write: ({ seed, stops, visits }) => ({
    seed,
    nodes: stops.map(({ layer, column, next, game, difficulty, draft }) => (
      { layer, column, next, game: game.name, difficulty, level: draft ? printLevel(draft) : null }
    )),
    visits: visits.map(({ stop, level, moves }) => (
      {
        node: stop.id,
        level: level ? printLevel(level) : null,
        moves: level ? writeMoves(level, moves) : "",
      }
    )),
  }),

  read(fields) {
    const stops = fields.list("nodes", (items, i) => readStop(items.object(i)));
    if (!isMap(stops)) fields.fail("nodes", "a map in which every node leads on to the last");
    const visits = fields.list("visits", (items, i) => readVisit(items.object(i), stops));
    const follows = ({ stop }: Visit, i: number): boolean =>
      i === 0
        ? stop === stops[0]
        : visits[i - 1].stop.next.includes(stop.id) && outcomeOf(visits[i - 1]) === "won";
    if (visits.length === 0 || !visits.every(follows)) {
      fields.fail("visits", "a path of won encounters from the start");
    }
    return { seed: fields.text("seed"), stops, visits };
  },
};

function readStop(fields: Fields): Stop {
  const layer = fields.integer("layer", 1, LAYERS.most);
  const column = fields.integer("column", 0, COLUMNS - 1);
  const game = gameNamed(fields.choice("game", GAME_NAMES)) ?? DEFAULT_GAME;
  const draft = fields.isSet("level") ? fields.level("level") : undefined;
  if (draft && draft.game !== game) fields.fail("level", `a level of ${game.title}`);
  const next = fields.list("next", (items, i) => items.text(i));
  return {
    id: nodeId(layer, column),
    layer,
    column,
    next,
    game,
    difficulty: fields.choice("difficulty", DIFFICULTIES),
    draft,
  };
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
  const level = fields.isSet("level") ? fields.level("level") : undefined;
  if (!level && fields.text("moves") !== "") fields.fail("moves", "empty where there is no level");
  return { stop, level, moves: level ? fields.moves("moves", level) : [] };
}
