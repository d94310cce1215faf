import type { Arguments } from "../arguments.ts";
import { playPuzzle, type Sitting } from "./play_puzzle.ts";
import type { Stage } from "./stage.ts";

/** Plays a level of any game. Returns whether to go on to the next. */
export function playLevel(stage: Stage, args: Arguments, sitting: Sitting): Promise<boolean> {
  return playPuzzle(stage, args, sitting);
}
