import type { Size } from "../../../core/grid.ts";
import { catching, EXIT_FAILED, UserError } from "../../../core/user_error.ts";
import { listed } from "../../../core/words.ts";
import { printLevel } from "../../../engine/level_text.ts";
import { writeMoves } from "../../../engine/moves.ts";
import type { SaveFormat } from "../../../engine/saves.ts";
import { type Skill, SKILLS, whyNotPerfect } from "../../../games/connect/choose_move.ts";
import { bulletClocks, type DuelRecord, HUMAN_CLOCK, SIDES } from "../../../games/connect/duel.ts";
import { emptyLevel } from "../../../games/connect/game.ts";
import { LONGEST_SIDE, USUAL_SHAPE, whyUnwinnable } from "../../../games/connect/position.ts";
import { dataPath, SaveFile } from "../../../system/save_file.ts";
import { findSavedGames } from "../../../terminal/saved_games.ts";
import { MODES, OPPONENTS, type Presets } from "../options.ts";
import { type ConnectUi, type Objection, PlayerLeft } from "./dialogue.ts";

/** Game after game, until the player has had enough. Returns what to tell them on the way out. */
export async function playSession(ui: ConnectUi, presets: Presets): Promise<string | undefined> {
  try {
    for (let round = 0; round === 0 || await ui.askYesOrNo("Play again?"); round++) {
      await playRound(ui, presets, round);
    }
  } catch (error) {
    if (error instanceof PlayerLeft) return error.message;
    throw error;
  }
}

async function playRound(ui: ConnectUi, presets: Presets, round: number): Promise<void> {
  const { saved: [saved], faults, fresh } = findSavedGames(presets.save, usualPath, DUEL_SAVE);
  for (const text of faults) ui.say({ tone: "warning", text });
  const preset = presets.start === "new" || round === 0 ? presets.start : undefined;
  const question = "Start a new game, or resume the saved one?";
  const wish = preset ??
    (saved || ui.isScripted
      ? await ui.askWord(question, ["new", "resume"], saved ? "resume" : "new")
      : "new");
  if (wish === "resume" && !saved) {
    ui.say({ tone: "warning", text: "There is no saved game. Starting a new one." });
  }

  const resumed = wish === "resume" ? saved?.game : undefined;
  // Without `--save`, a new game is saved beside any earlier one, and is the next to be resumed.
  const file = resumed || presets.save !== undefined ? fresh : new SaveFile(usualPath(), DUEL_SAVE);
  const { duel, left } = await ui.play(resumed ?? await askNewGame(ui, presets, round));
  if (!duel.hasEnded) {
    throw new PlayerLeft(resumed || duel.line.length > 0 ? save(file, duel.record) : undefined);
  }
  ui.say({ tone: "title", text: duel.describeEnding() });
  const conceded = duel.forfeit === "concession";
  if (resumed && !conceded) file.remove();
  if (left) throw new PlayerLeft();
  if (conceded && await ui.askYesOrNo("Save the game, to resume it later?")) {
    ui.say({ tone: "plain", text: save(file, duel.record) });
  }
}

function usualPath(): string {
  return dataPath("connect.json");
}

/** Returns the message for the player. An error lists the moves, so that they are not lost. */
function save(file: SaveFile<DuelRecord>, record: DuelRecord): string {
  const error = catching(UserError, () => file.write(record));
  if (!error) return `Saved to ${file.path}.`;
  const columns = record.moves.map((column) => column + 1).join(",");
  const help = `the game is not saved; its moves were ${columns}`;
  throw new UserError(error.message, help, EXIT_FAILED);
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

/** Asks for what the options leave open, and for any option that an earlier answer rules out. */
async function askNewGame(ui: ConnectUi, presets: Presets, round: number): Promise<DuelRecord> {
  const size = await askSize(ui, presets);
  const tooLong: Objection<number> = (connect) => whyUnwinnable({ ...size, connect });
  const connect = ui.ifPossible(presets.connect, tooLong) ?? await askLength(ui, tooLong);
  const shape = { ...size, connect };
  const opponent = presets.opponent ??
    await ui.askWord("Play against a human or the computer?", OPPONENTS, "computer");

  const whyNot = (skill: Skill | undefined, mode?: string): string | undefined =>
    skill === "perfect" ? whyNotPerfect(shape, mode === "bullet") : undefined;
  const tooGood: Objection<Skill> = (skill) => whyNot(skill, presets.mode);
  const offered = listed(SKILLS.filter((skill) => !tooGood(skill)));
  const skill = opponent === "human" ? undefined : ui.ifPossible(presets.skill, tooGood) ??
    await ui.askWord(`Difficulty: ${offered}?`, SKILLS, "medium", tooGood);
  const question = "Normal mode, or Bullet with 60 seconds each?";
  const mode = presets.mode ??
    await ui.askWord(question, MODES, "normal", (mode) => whyNot(skill, mode));

  const computer = skill &&
    { skill, side: presets.second ? "X" : "O", seed: `${presets.seed}/${round}` } as const;
  const clocks = mode === "bullet" ? bulletClocks(computer) : undefined;
  return { level: emptyLevel(shape), moves: [], computer, clocks };
}

async function askSize(ui: ConnectUi, presets: Presets): Promise<Size> {
  const { width = USUAL_SHAPE.width, height = USUAL_SHAPE.height } = presets;
  const settled = presets.width !== undefined || presets.height !== undefined ||
    await ui.askYesOrNo(`Use the default board, ${width} columns by ${height} rows?`);
  if (settled) return { width, height };
  return {
    width: await ui.askCount(`How many columns? (1-${LONGEST_SIDE})`, width),
    height: await ui.askCount(`How many rows? (1-${LONGEST_SIDE})`, height),
  };
}

async function askLength(ui: ConnectUi, objection: Objection<number>): Promise<number> {
  const { connect } = USUAL_SHAPE;
  if (await ui.askYesOrNo(`Play the default, Connect ${connect}?`, objection(connect))) {
    return connect;
  }
  let usual = connect;
  while (objection(usual) !== undefined) usual--;
  return ui.askCount("How many in a line win?", usual, objection);
}
