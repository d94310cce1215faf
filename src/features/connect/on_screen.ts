import { chosenFrom } from "../../cli/arguments.ts";
import type { Move } from "../../core/moves.ts";
import { UserError } from "../../core/user_error.ts";
import { levelName } from "../../engine/result.ts";
import { SKILLS, whyNotPerfect } from "../../games/connect/choose_move.ts";
import { campaignOpponent, type DuelRecord, sideAfter } from "../../games/connect/duel.ts";
import { connectStart } from "../../games/connect/game.ts";
import type { Line } from "../../games/history.ts";
import type { TerminalApp } from "../../terminal/app.ts";
import { LevelView } from "../../terminal/level_view.ts";
import { keepIfBest } from "../../terminal/saved_games.ts";
import type { Notice } from "../../terminal/screen.ts";
import { beginSession, type PlayRequest } from "../../terminal/session.ts";
import { LevelWatch } from "../../terminal/watch.ts";
import { type DuelState, newDuelState } from "./terminal/screen.ts";
import { runDuel } from "./terminal/screen_ui.ts";
import { DUEL_SAVE } from "./terminal/session.ts";

export { DUEL_SAVE } from "./terminal/session.ts";

/** Plays a Connect X level against the computer. Returns whether to go onward. */
export async function playDuel(app: TerminalApp, request: PlayRequest): Promise<boolean> {
  const { level, ref, moves = [], difficulty, seed } = request;
  const position = connectStart(level);
  const skill = chosenFrom(SKILLS, "difficulty", difficulty ?? "hard");
  const reason = skill === "perfect" && whyNotPerfect(position, false);
  if (reason) throw new UserError(reason, "use `--difficulty hard`");
  const side = sideAfter(position.discs + moves.length + 1);
  const fresh: DuelRecord = { level, moves, computer: { skill, side, seed } };
  const session = await beginSession(app, request, DUEL_SAVE, fresh);
  if (!session) return false;

  const saved = session.game.computer;
  const game = saved && difficulty !== undefined
    ? { ...session.game, computer: { ...saved, skill } }
    : session.game;

  using watch = request.watch && new LevelWatch<DuelState>(request.watch, request, {
    lineOf: ({ duel }) => duel.line,
    restart: ({ duel }, levelView, moves) =>
      newDuelState(levelView, { ...duel.record, moves }, performance.now()),
  });
  const start = newDuelState(new LevelView(level, levelName(ref)), game, performance.now());
  const { duel, levelView, exit } = await runDuel(app, start, (_, post) => watch?.start(post));

  const played = duel.record;
  const won = duel.winner !== undefined && duel.winner !== duel.computer?.side;
  if (won) app.attempt(() => keepIfBest(played));
  if (duel.hasEnded) app.afterwards(`${levelView.title}: ${duel.describeEnding()}`);
  session.end(played, duel.hasEnded);
  return won && exit === "onward";
}

/** Plays a campaign's duel, and calls `keep` with each line. Returns whether it was conceded. */
export async function playDuelEncounter(
  app: TerminalApp,
  levelView: LevelView,
  { moves, seed, notice }: { moves: readonly Move[]; seed: string; notice?: Notice },
  keep: (line: Line) => void,
): Promise<boolean> {
  const computer = campaignOpponent(levelView.level, seed);
  const start = { ...newDuelState(levelView, { moves, computer }, 0), mayUndo: false, notice };
  const { duel } = await runDuel(app, start, ({ duel }) => keep(duel.line));
  return duel.forfeit !== undefined;
}
