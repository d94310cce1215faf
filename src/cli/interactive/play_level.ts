import { isPuzzle } from "../../games/game.ts";
import type { Arguments } from "../arguments.ts";
import { playDuel } from "./play_duel.ts";
import { playPuzzle } from "./play_puzzle.ts";
import type { Sitting } from "./sitting.ts";
import type { Stage } from "./stage.ts";

/** Plays a level of any game. Returns whether to go on to the next. */
export function playLevel(stage: Stage, args: Arguments, sitting: Sitting): Promise<boolean> {
  return (isPuzzle(sitting.level.game) ? playPuzzle : playDuel)(stage, args, sitting);
}
