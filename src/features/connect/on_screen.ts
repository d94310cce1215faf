import { UserError } from "../../core/user_error.ts";
import { chosenFrom } from "../../core/words.ts";
import type { Move } from "../../formats/script/notation.ts";
import { SKILLS, whyNotPerfect } from "../../games/connect/choose_move.ts";
import {
  describeEnding,
  type DuelRecord,
  hasEnded,
  opposing,
  recordOf,
  SIDES,
  startDuel,
  winnerOf,
} from "../../games/connect/duel.ts";
import { connectStart } from "../../games/connect/game.ts";
import { duelAgainstComputer } from "../../games/connect/opponent.ts";
import type { Line } from "../../games/history.ts";
import { nameOfRef } from "../../system/pack.ts";
import type { TerminalApp } from "../../terminal/app.ts";
import { LevelView } from "../../terminal/level_view.ts";
import { keepIfBest } from "../../terminal/saved_games.ts";
import type { Notice } from "../../terminal/screen.ts";
import { beginSession, type PlayOptions, type PlayRequest } from "../../terminal/session.ts";
import { LevelWatch } from "../../terminal/watch.ts";
import { type DuelState, newDuelState } from "./terminal/screen.ts";
import { runDuel } from "./terminal/screen_ui.ts";
import { DUEL_SAVE } from "./terminal/session.ts";

export { DUEL_SAVE } from "./terminal/session.ts";

/** Plays a Connect X level against the computer. Returns whether to go onward. */
export async function playDuel(
  app: TerminalApp,
  options: PlayOptions,
  request: PlayRequest,
): Promise<boolean> {
  const { level, ref, moves = [] } = request;
  const position = connectStart(level);
  const skill = chosenFrom(SKILLS, "difficulty", options.difficulty ?? "hard");
  const reason = skill === "perfect" && whyNotPerfect(position, false);
  if (reason) throw new UserError(reason, "use `--difficulty hard`");
  const side = opposing(SIDES[(position.discs + moves.length) % 2]);
  const fresh: DuelRecord = { level, moves, computer: { skill, side, seed: options.seed } };
  const session = await beginSession(app, options, request, DUEL_SAVE, fresh);
  if (!session) return false;

  const saved = session.game.computer;
  const game = saved && options.difficulty !== undefined
    ? { ...session.game, computer: { ...saved, skill } }
    : session.game;

  const stateFor = (levelView: LevelView, game: DuelRecord): DuelState =>
    newDuelState(
      levelView,
      startDuel({ ...game, level: levelView.level }, performance.now(), levelView.playhead),
      true,
    );
  using watch = options.watch && new LevelWatch<DuelState>(options.watch, request, {
    lineOf: ({ duel }) => duel.line,
    restart: ({ duel }, levelView, moves) => stateFor(levelView, { ...recordOf(duel), moves }),
  });
  const start = stateFor(new LevelView(level, nameOfRef(ref)), game);
  const { duel, levelView, exit } = await runDuel(app, start, (_, post) => watch?.start(post));

  const played = recordOf(duel);
  const won = winnerOf(duel) !== undefined && winnerOf(duel) !== duel.computer?.side;
  if (won) app.attempt(() => keepIfBest(played));
  if (hasEnded(duel)) app.afterwards(`${levelView.title}: ${describeEnding(duel)}`);
  session.end(played, hasEnded(duel));
  return won && exit === "onward";
}

/**
 * Plays a duel of a campaign, and tells `keep` of each position. Returns whether it was conceded.
 */
export async function playDuelEncounter(
  app: TerminalApp,
  levelView: LevelView,
  { moves, seed, notice }: { moves: readonly Move[]; seed: string; notice?: Notice },
  keep: (line: Line) => void,
): Promise<boolean> {
  const record = duelAgainstComputer(levelView.level, moves, seed);
  const start = newDuelState(levelView, startDuel(record, 0, levelView.playhead), false);
  const { duel } = await runDuel(app, { ...start, notice }, ({ duel }) => keep(duel.line));
  return duel.forfeit !== undefined;
}
