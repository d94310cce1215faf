import { loadPart } from "../../../games/parts.ts";
import { DEFAULT_GAME, gameNamed } from "../../../games/registry.ts";
import {
  type GeneratedLevel,
  generateLevel,
  type LevelOrder,
} from "../../../operations/generate.ts";
import type { Task } from "../../../workers/task.ts";

export const task: Task<{ readonly game: string }, GeneratedLevel | null, LevelOrder> = {
  url: import.meta.url,
  async prepare(settings, signals) {
    const game = gameNamed(settings.game) ?? DEFAULT_GAME;
    const generator = await loadPart(game, "generator");
    return (order) => signals.stopped ? null : generateLevel(game, generator, order);
  },
};
