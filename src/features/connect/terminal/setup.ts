import type { Size } from "../../../core/grid.ts";
import { listed } from "../../../core/words.ts";
import { bulletClocks, type DuelRecord } from "../../../games/connect/duel.ts";
import { emptyLevel } from "../../../games/connect/game.ts";
import {
  LONGEST_SIDE,
  type Shape,
  USUAL_SHAPE,
  whyUnwinnable,
} from "../../../games/connect/position.ts";
import { type Skill, SKILLS, whyNotPerfect } from "../../../games/connect/choose_move.ts";
import { askFor, askWord, askYesOrNo, type ConnectUi, readCount, Refusal } from "./dialogue.ts";

export const OPPONENTS = ["human", "computer"] as const;
export const MODES = ["normal", "bullet"] as const;

/** The answers that the options give in advance. */
export interface Presets extends Partial<Shape> {
  readonly start?: "new" | "resume";
  readonly save?: string;
  readonly opponent?: typeof OPPONENTS[number];
  readonly skill?: Skill;
  readonly mode?: typeof MODES[number];
  readonly second: boolean;
  readonly seed: string;
}

/** Asks what the presets leave open. One that does not go with an answer is asked for as well. */
export async function askNewGame(
  ui: ConnectUi,
  presets: Presets,
  round: number,
): Promise<DuelRecord> {
  const usable = <T>(
    preset: T | undefined,
    objection: (value: T) => string | undefined,
  ): T | undefined => {
    const reason = preset === undefined ? undefined : objection(preset);
    if (reason === undefined) return preset;
    ui.say({ tone: "warning", text: Refusal.impossible(reason).text });
  };

  const size = await askSize(ui, presets);
  const tooLong = (connect: number): string | undefined => whyUnwinnable({ ...size, connect });
  const shape = {
    ...size,
    connect: usable(presets.connect, tooLong) ?? await askLength(ui, tooLong),
  };
  const opponent = presets.opponent ??
    await askWord(ui, "Play against a human or the computer?", OPPONENTS, "computer");

  const beyond = (skill: Skill | undefined, mode?: string): string | undefined =>
    skill === "perfect" ? whyNotPerfect(shape, mode === "bullet") : undefined;
  const tooGood = (skill: Skill): string | undefined => beyond(skill, presets.mode);
  const offered = listed(SKILLS.filter((skill) => !tooGood(skill)));
  const skill = opponent === "human" ? undefined : usable(presets.skill, tooGood) ??
    await askWord(ui, `Difficulty: ${offered}?`, SKILLS, "medium", tooGood);
  const mode = presets.mode ??
    await askWord(
      ui,
      "Normal mode, or Bullet with 60 seconds each?",
      MODES,
      "normal",
      (mode) => beyond(skill, mode),
    );

  const computer = skill &&
    { skill, side: presets.second ? "X" : "O", seed: `${presets.seed}/${round}` } as const;
  return {
    level: emptyLevel(shape),
    moves: [],
    computer,
    clocks: mode === "bullet" ? bulletClocks(computer) : undefined,
  };
}

async function askSize(ui: ConnectUi, presets: Presets): Promise<Size> {
  const { width = USUAL_SHAPE.width, height = USUAL_SHAPE.height } = presets;
  const settled = presets.width !== undefined || presets.height !== undefined ||
    await askYesOrNo(ui, `Use the default board, ${width} columns by ${height} rows?`);
  if (settled) return { width, height };
  return {
    width: await askFor(ui, `How many columns? (1-${LONGEST_SIDE})`, String(width), readCount),
    height: await askFor(ui, `How many rows? (1-${LONGEST_SIDE})`, String(height), readCount),
  };
}

async function askLength(
  ui: ConnectUi,
  objection: (length: number) => string | undefined,
): Promise<number> {
  const { connect } = USUAL_SHAPE;
  if (await askYesOrNo(ui, `Play the default, Connect ${connect}?`, objection(connect))) {
    return connect;
  }
  let usual = connect;
  while (objection(usual) !== undefined) usual--;
  return askFor(ui, "How many in a line win?", String(usual), (answer) => {
    const length = readCount(answer);
    const reason = length instanceof Refusal ? undefined : objection(length);
    return reason === undefined ? length : Refusal.impossible(reason);
  });
}
