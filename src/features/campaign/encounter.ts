import { MEBIBYTE } from "../../core/limits.ts";
import { printLevel, trustedLevel } from "../../engine/level_text.ts";
import { GENERATORS } from "../../games/generators.ts";
import { DEFAULT_GAME } from "../../games/registry.ts";
import { Budget } from "../../search/budget.ts";
import type { Task } from "../../system/workers.ts";
import { generateLevel, type LevelOrder } from "../generate/run.ts";
import { solveLevel } from "../solve/run.ts";
import { tierOf } from "./new_run.ts";
import type { Run } from "./run.ts";

/** All that it takes to make an encounter, in a form that can be sent to a worker. */
interface EncounterOrder extends LevelOrder {
  /** How many levels to generate. Keeping the longest makes later layers of one tier harder. */
  readonly candidates: number;
  readonly draft?: string;
}

export interface Encounter {
  readonly text: string;
  /** Why a designer's level was not used. */
  readonly warning?: string;
}

const MOST_CANDIDATES = 3;
const STATES_TO_PROVE = 20_000_000;

export function orderFor(run: Run): EncounterOrder {
  const { layer, game, difficulty, draft, next } = run.visit.stop;
  const layers = run.stops[run.stops.length - 1].layer;
  const layersOfTier = Array.from({ length: layer }, (_, below) => below + 1)
    .filter((other) => tierOf(other, layers) === tierOf(layer, layers));
  return {
    seed: run.encounterSeed,
    title: next.length === 0 ? "The summit" : game.title,
    game: game.name in GENERATORS ? game.name : DEFAULT_GAME.name,
    difficulty,
    candidates: Math.min(layersOfTier.length, MOST_CANDIDATES),
    draft: draft && printLevel(draft),
  };
}

/** A level that is proved winnable. An unproved draft is replaced, so that a run is never stuck. */
export function makeEncounter(order: EncounterOrder): Encounter {
  let warning: string | undefined;
  if (order.draft !== undefined) {
    const level = trustedLevel(order.draft);
    const budget = new Budget(STATES_TO_PROVE, 1024 * MEBIBYTE);
    const { status } = solveLevel(level, {}, budget);
    if (status === "solved" || status === "win") return { text: order.draft };
    const verdict = status === "unknown" ? "could not be proved winnable" : "cannot be won";
    warning = `${level.title ?? "This level"} ${verdict}, so another takes its place.`;
  }
  const levels = Array.from(
    { length: order.candidates },
    (_, i) => generateLevel({ ...order, seed: `${order.seed}/${i}` }),
  );
  return { text: levels.reduce((a, b) => b.length > a.length ? b : a).text, warning };
}

export const task: Task<undefined, Encounter, EncounterOrder> = {
  url: import.meta.url,
  prepare: () => makeEncounter,
};
