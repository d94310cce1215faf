import { UserError } from "../../../core/user_error.ts";
import { printLevel } from "../../../engine/level_text.ts";
import { type SaveFormat, writeMoves } from "../../../engine/saves.ts";
import { SKILLS } from "../../../games/connect/choose_move.ts";
import {
  describeEnding,
  type Duel,
  type DuelRecord,
  hasEnded,
  HUMAN_CLOCK,
  recordOf,
  SIDES,
} from "../../../games/connect/duel.ts";
import { dataPath, SaveFile } from "../../../system/save_file.ts";
import { findSavedGames } from "../../../terminal/saved_games.ts";
import { askWord, askYesOrNo, type ConnectUi, PlayerLeft } from "./dialogue.ts";
import { askNewGame, type Presets } from "./setup.ts";

/** Game after game, until the player has had enough. Returns what to tell them on the way out. */
export async function playSession(
  ui: ConnectUi,
  presets: Presets,
): Promise<string[]> {
  const parting: string[] = [];
  try {
    let round = 0;
    do await playRound(ui, presets, round++, parting); while (
      await askYesOrNo(ui, "Play again?")
    );
  } catch (error) {
    if (!(error instanceof PlayerLeft)) throw error;
  }
  return parting;
}

async function playRound(
  ui: ConnectUi,
  presets: Presets,
  round: number,
  parting: string[],
): Promise<void> {
  const { saved: [saved], faults, fresh } = findSavedGames(presets.save, usualPath, DUEL_SAVE);
  for (const text of faults) ui.say({ tone: "warning", text });
  const preset = presets.start === "new" || round === 0 ? presets.start : undefined;
  const wish = preset ?? (saved || ui.isScripted ? undefined : "new") ??
    await askWord(
      ui,
      "Start a new game, or resume the saved one?",
      ["new", "resume"],
      saved ? "resume" : "new",
    );
  if (wish === "resume" && !saved) {
    ui.say({ tone: "warning", text: "There is no saved game. Starting a new one." });
  }

  const resumed = wish === "resume" ? saved?.game : undefined;
  // In the data folder, a new game is saved beside an earlier one, and so is the next to be
  // resumed.
  const file = resumed || presets.save !== undefined ? fresh : new SaveFile(usualPath(), DUEL_SAVE);
  const { duel, left } = await ui.play(resumed ?? await askNewGame(ui, presets, round));
  const conceded = duel.forfeit === "concession";
  if (!hasEnded(duel)) {
    if (resumed || duel.line.length > 0) parting.push(save(file, duel));
  } else {
    ui.say({ tone: "good", text: describeEnding(duel) });
    if (resumed && !conceded) file.remove();
  }
  if (left) throw new PlayerLeft();
  if (conceded && await askYesOrNo(ui, "Save the game, to resume it later?")) {
    ui.say({ tone: "plain", text: save(file, duel) });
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

export const DUEL_SAVE: SaveFormat<DuelRecord> = {
  kind: "connect",
  write: ({ level, moves, computer, clocks }) => ({
    level: printLevel(level),
    moves: writeMoves(level, moves),
    computer: computer ?? null,
    clocks: clocks ? { X: Math.ceil(clocks.X), O: Math.ceil(clocks.O) } : null,
  }),
  read(fields) {
    const level = fields.level("level");
    if (level.game.name !== "connect") fields.fail("level", "a level of Connect X");
    const computer = fields.isSet("computer") ? fields.object("computer") : undefined;
    const clocks = fields.isSet("clocks") ? fields.object("clocks") : undefined;
    return {
      level,
      moves: fields.moves("moves", level),
      computer: computer &&
        {
          skill: computer.choice("skill", SKILLS),
          side: computer.choice("side", SIDES),
          seed: computer.text("seed"),
        },
      clocks: clocks &&
        { X: clocks.integer("X", 0, HUMAN_CLOCK), O: clocks.integer("O", 0, HUMAN_CLOCK) },
    };
  },
};
