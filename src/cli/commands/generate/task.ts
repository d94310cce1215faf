import { DEFAULT_GAME, gameNamed } from "../../../games/registry.ts";
import {
  type GeneratedLevel,
  type LevelOrder,
  loadGenerator,
} from "../../../operations/generate.ts";
import type { Task } from "../../../workers/task.ts";

export const task: Task<{ readonly game: string }, GeneratedLevel | null, LevelOrder> = {
  url: import.meta.url,
  async prepare(settings, signals) {
    const game = gameNamed(settings.game) ?? DEFAULT_GAME;
    const generate = await loadGenerator(game);
    return (order) => signals.stopped ? null : generate(order);
  },
};
