import type { Size } from "../../core/grid.ts";
import { UserError } from "../../core/user_error.ts";
import { listed } from "../../core/words.ts";
import { emptyLevel } from "../../games/connect/game.ts";
import { LONGEST_SIDE, type Shape, USUAL_SHAPE } from "../../games/connect/position.ts";
import { type Skill, SKILLS, whyNotPerfect } from "../../games/connect/skills.ts";
import { readCount, Refusal } from "../../play/answers.ts";
import { bulletClocks, type DuelRecord } from "../../play/duel.ts";
import type { Arguments, Options } from "../arguments.ts";
import { readSeed, SEED_OPTION } from "../seed.ts";
import { givenShape, readShape, SHAPE_OPTIONS, whyUnwinnable } from "./shape.ts";
import { askFor, askWord, askYesOrNo, type Venue } from "./venue.ts";

const OPPONENTS = ["human", "computer"] as const;
const MODES = ["normal", "bullet"] as const;

export const SETUP_OPTIONS: Options = {
  ...SHAPE_OPTIONS,
  opponent: { value: "WHO", help: listed(OPPONENTS) },
  difficulty: { value: "LEVEL", help: `the computer's: ${listed(SKILLS)}` },
  mode: { value: "MODE", help: "normal, or bullet: 60 seconds each" },
  second: { help: "let the computer move first" },
  ...SEED_OPTION,
};

/** The answers that the options give in advance. */
export interface Presets extends Partial<Shape> {
  readonly opponent?: typeof OPPONENTS[number];
  readonly skill?: Skill;
  readonly mode?: typeof MODES[number];
  readonly second: boolean;
  readonly seed: string;
}

export function readPresets(args: Arguments): Presets {
  const given = givenShape(args);
  const skill = args.choice("difficulty", SKILLS);
  const mode = args.choice("mode", MODES);
  const chosen = args.choice("opponent", OPPONENTS);
  if (chosen === "human") args.exclusive("opponent", "difficulty", "second");
  if ((given.width || given.height) && given.connect) {
    const shape = readShape(args);
    const reason = skill === "perfect" && whyNotPerfect(shape, mode === "bullet");
    if (reason) throw new UserError(reason, "use `--difficulty hard`");
  }
  const second = args.has("second");
  const opponent = skill || second ? "computer" : chosen;
  return { ...given, opponent, skill, mode, second, seed: readSeed(args) };
}

/** Asks what the presets leave open. One that does not go with an answer is asked for as well. */
export async function askNewGame(
  venue: Venue,
  presets: Presets,
  round: number,
): Promise<DuelRecord> {
  const usable = <T>(
    preset: T | undefined,
    objection: (value: T) => string | undefined,
  ): T | undefined => {
    const reason = preset === undefined ? undefined : objection(preset);
    if (reason === undefined) return preset;
    venue.say({ tone: "warning", text: Refusal.impossible(reason).text });
  };

  const size = await askSize(venue, presets);
  const tooLong = (connect: number): string | undefined => whyUnwinnable({ ...size, connect });
  const shape = {
    ...size,
    connect: usable(presets.connect, tooLong) ?? await askLength(venue, tooLong),
  };
  const opponent = presets.opponent ??
    await askWord(venue, "Play against a human or the computer?", OPPONENTS);

  const beyond = (skill: Skill | undefined, mode?: string): string | undefined =>
    skill === "perfect" ? whyNotPerfect(shape, mode === "bullet") : undefined;
  const tooGood = (skill: Skill): string | undefined => beyond(skill, presets.mode);
  const offered = listed(SKILLS.filter((skill) => !tooGood(skill)));
  const skill = opponent === "human" ? undefined : usable(presets.skill, tooGood) ??
    await askWord(venue, `Difficulty: ${offered}?`, SKILLS, tooGood);
  const mode = presets.mode ??
    await askWord(
      venue,
      "Normal mode, or Bullet with 60 seconds each?",
      MODES,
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

async function askSize(venue: Venue, presets: Presets): Promise<Size> {
  const { width = USUAL_SHAPE.width, height = USUAL_SHAPE.height } = presets;
  const settled = presets.width !== undefined || presets.height !== undefined ||
    await askYesOrNo(venue, `Use the default board, ${width} columns by ${height} rows?`);
  if (settled) return { width, height };
  return {
    width: await askFor(venue, `How many columns? (1-${LONGEST_SIDE})`, readCount),
    height: await askFor(venue, `How many rows? (1-${LONGEST_SIDE})`, readCount),
  };
}

async function askLength(
  venue: Venue,
  objection: (length: number) => string | undefined,
): Promise<number> {
  const { connect } = USUAL_SHAPE;
  if (await askYesOrNo(venue, `Play the default, Connect ${connect}?`, objection(connect))) {
    return connect;
  }
  return askFor(venue, "How many in a line win?", (answer) => {
    const length = readCount(answer);
    const reason = length instanceof Refusal ? undefined : objection(length);
    return reason === undefined ? length : Refusal.impossible(reason);
  });
}
