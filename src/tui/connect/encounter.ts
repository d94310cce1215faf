import type { Move } from "../../formats/script/notation.ts";
import { startDuel } from "../../games/connect/duel.ts";
import { duelAgainstComputer } from "../../games/connect/opponent.ts";
import type { Line } from "../../games/playhead.ts";
import type { LevelView } from "../screens/level_view.ts";
import type { Notice } from "../screens/screen.ts";
import type { TerminalApp } from "../terminal_app.ts";
import { ComputerPlayer } from "./computer_player.ts";
import { duelScreen, newDuelState } from "./screen.ts";

/**
 * Plays a duel of a campaign, and tells `keep` of each position. Returns whether it was conceded.
 */
export async function playEncounter(
  app: TerminalApp,
  levelView: LevelView,
  { moves, seed, notice }: { moves: readonly Move[]; seed: string; notice?: Notice },
  keep: (line: Line) => void,
): Promise<boolean> {
  using computerPlayer = new ComputerPlayer();
  const record = duelAgainstComputer(levelView.level, moves, seed);
  const start = newDuelState(levelView, startDuel(record, 0, levelView.playhead), false);
  const { duel } = await app.run(duelScreen, { ...start, notice }, (state, post) => {
    keep(state.duel.line);
    computerPlayer.serve(state, post);
    return state;
  });
  return duel.forfeit !== undefined;
}
