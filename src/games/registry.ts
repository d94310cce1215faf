import { coins } from "./coins/game.ts";
import { connect } from "./connect/game.ts";
import { dozo } from "./dozo/game.ts";
import type { Game } from "./game.ts";
import { sokoban } from "./sokoban/game.ts";

export const GAMES: readonly Game[] = [dozo, coins, connect, sokoban];

/** The game of a level that names none. Its format is that of a file that no format recognises. */
export const DEFAULT_GAME: Game = GAMES[0];

export const GAME_NAMES: readonly string[] = GAMES.map(({ name }) => name);

export function gameNamed(name: string): Game | undefined {
  return GAMES.find((game) => game.name === name.toLowerCase());
}
