import { coins } from "./coins/game.ts";
import { connect } from "./connect/game.ts";
import { dozo } from "./dozo/game.ts";
import type { Game } from "./game.ts";

export const GAMES: readonly Game[] = [dozo, coins, connect];
export const DEFAULT_GAME: Game = dozo;

export const GAME_NAMES: readonly string[] = GAMES.map(({ name }) => name);

export function gameNamed(name: string): Game | undefined {
  return GAMES.find((game) => game.name === name.toLowerCase());
}
