import { UserError } from "../../core/user_error.ts";
import { connectStart } from "../../games/connect/game.ts";
import { look } from "../../games/connect/look.ts";
import { SKILLS, whyNotPerfect } from "../../games/connect/skills.ts";
import {
  describeEnding,
  DUEL_SAVE,
  type DuelRecord,
  hasEnded,
  opposing,
  recordOf,
  SIDES,
  startDuel,
  winnerOf,
} from "../../play/duel.ts";
import { duelScreen, type DuelState, newDuelState } from "../../screens/duel.ts";
import { Table } from "../../screens/table.ts";
import type { Arguments } from "../arguments.ts";
import { readSeed } from "../seed.ts";
import { keepIfBest } from "./best.ts";
import { beginSitting, type Sitting } from "./sitting.ts";
import type { Stage } from "./stage.ts";
import { Thinker } from "./thinker.ts";
import { LevelWatch } from "./watch.ts";

/** Plays a Connect X level against the computer. Returns whether to go onward. */
export async function playDuel(stage: Stage, args: Arguments, sitting: Sitting): Promise<boolean> {
  const { level, path, moves = [] } = sitting;
  const position = connectStart(level);
  const skill = args.choice("difficulty", SKILLS) ?? "hard";
  const reason = skill === "perfect" && whyNotPerfect(position, false);
  if (reason) throw new UserError(reason, "use `--difficulty hard`");
  const side = opposing(SIDES[(position.discs + moves.length) % 2]);
  const fresh: DuelRecord = { level, moves, computer: { skill, side, seed: readSeed(args) } };
  const begun = await beginSitting(stage, args, sitting, DUEL_SAVE, fresh);
  if (!begun) return false;

  const saved = begun.game.computer;
  const game = saved && args.has("difficulty")
    ? { ...begun.game, computer: { ...saved, skill } }
    : begun.game;

  const stateFor = (table: Table, game: DuelRecord): DuelState =>
    newDuelState(
      table,
      startDuel({ ...game, level: table.level }, performance.now(), table.playhead),
      true,
    );
  using thinker = new Thinker();
  using watch = args.has("watch")
    ? new LevelWatch<DuelState>(path, {
      lineOf: ({ duel }) => duel.line,
      restart: ({ duel }, table, moves) => stateFor(table, { ...recordOf(duel), moves }),
    })
    : undefined;
  const { duel, table, exit } = await stage.run(
    duelScreen,
    stateFor(new Table(level, look, path), game),
    (state, post) => {
      watch?.start(post);
      thinker.serve(state, post);
      return state;
    },
  );

  const played = recordOf(duel);
  const won = winnerOf(duel) !== undefined && winnerOf(duel) !== duel.computer?.side;
  if (won) stage.attempt(() => keepIfBest(played));
  if (hasEnded(duel)) stage.afterwards(`${table.title}: ${describeEnding(duel)}`);
  begun.end(played, hasEnded(duel));
  return won && exit === "onward";
}
