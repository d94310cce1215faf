import { isPuzzle } from "../games/game.ts";
import { playDuel } from "./connect/play.ts";
import { playPuzzle } from "./puzzle/play.ts";
import type { PlayOptions, PlayRequest } from "./session/session.ts";
import type { TerminalApp } from "./terminal_app.ts";

/** Plays a level of any game. Returns whether to go on to the next. */
export function playLevel(
  app: TerminalApp,
  options: PlayOptions,
  request: PlayRequest,
): Promise<boolean> {
  return (isPuzzle(request.level.game) ? playPuzzle : playDuel)(app, options, request);
}
