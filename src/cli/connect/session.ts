import { UserError } from "../../core/user_error.ts";
import {
  describeEnding,
  type Duel,
  DUEL_SAVE,
  type DuelRecord,
  hasEnded,
  recordOf,
} from "../../play/duel.ts";
import { dataPath, SaveFile } from "../../system/save_file.ts";
import type { Arguments } from "../arguments.ts";
import { openShelf } from "../interactive/resume.ts";
import { askNewGame, type Presets } from "./setup.ts";
import { askWord, askYesOrNo, PlayerLeft, type Venue } from "./venue.ts";

/** Game after game, until the player has had enough. Returns what to tell them on the way out. */
export async function playSession(
  venue: Venue,
  args: Arguments,
  presets: Presets,
): Promise<string[]> {
  const parting: string[] = [];
  try {
    let round = 0;
    do await playRound(venue, args, presets, round++, parting); while (
      await askYesOrNo(venue, "Play again?")
    );
  } catch (error) {
    if (!(error instanceof PlayerLeft)) throw error;
  }
  return parting;
}

async function playRound(
  venue: Venue,
  args: Arguments,
  presets: Presets,
  round: number,
  parting: string[],
): Promise<void> {
  const { saved: [saved], faults, fresh } = openShelf(
    args,
    usualPath,
    DUEL_SAVE,
  );
  for (const text of faults) venue.say({ tone: "warning", text });
  const preset = args.has("new") ? "new" : args.has("resume") && round === 0 ? "resume" : undefined;
  const wish = preset ??
    await askWord(venue, "Start a new game, or resume the saved one?", ["new", "resume"]);
  if (wish === "resume" && !saved) {
    venue.say({ tone: "warning", text: "There is no saved game. Starting a new one." });
  }

  const resumed = wish === "resume" ? saved?.game : undefined;
  // In the data folder, a new game is saved beside an earlier one, and so is the next to be
  // resumed.
  const file = resumed || args.has("save") ? fresh : new SaveFile(usualPath(), DUEL_SAVE);
  const { duel, left } = await venue.play(resumed ?? await askNewGame(venue, presets, round));
  const conceded = duel.forfeit === "concession";
  if (!hasEnded(duel)) {
    if (resumed || duel.line.length > 0) parting.push(save(file, duel));
  } else {
    venue.say({ tone: "good", text: describeEnding(duel) });
    if (resumed && !conceded) file.remove();
  }
  if (left) throw new PlayerLeft();
  if (conceded && await askYesOrNo(venue, "Save the game, to resume it later?")) {
    venue.say({ tone: "plain", text: save(file, duel) });
  }
}

function usualPath(): string {
  return dataPath("connect.json");
}

/** Returns what to say of it. A failure names the moves, so that they are not lost. */
function save(file: SaveFile<DuelRecord>, duel: Duel): string {
  const record = recordOf(duel);
  try {
    file.write(record);
    return `Saved to ${file.path}.`;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const columns = record.moves.map((column) => column + 1).join(",");
    throw new UserError(error.message, `the game is not saved; its moves were ${columns}`, 1);
  }
}
