import type { Arguments, Options } from "../../cli/arguments.ts";
import { readSeed } from "../../cli/options.ts";
import { UserError } from "../../core/user_error.ts";
import { type Skill, SKILLS, whyNotPerfect } from "../../games/connect/choose_move.ts";
import {
  LONGEST_SIDE,
  type Shape,
  USUAL_SHAPE,
  whyUnwinnable,
} from "../../games/connect/position.ts";

export const SHAPE_OPTIONS: Options = {
  "--width N": `columns, from 1 to ${LONGEST_SIDE}; usually ${USUAL_SHAPE.width}`,
  "--height N": `rows, from 1 to ${LONGEST_SIDE}; usually ${USUAL_SHAPE.height}`,
  "--connect X": `discs in a line that win; usually ${USUAL_SHAPE.connect}`,
};

/** The parts of the shape that the options set. */
function givenShape(args: Arguments): Partial<Shape> {
  const given = Object.keys(USUAL_SHAPE).filter((name) => args.has(name));
  return Object.fromEntries(given.map((name) => [name, args.integer(name, 1, LONGEST_SIDE)]));
}

/** The usual shape, with what the options change. */
export function readShape(args: Arguments): Shape {
  const shape = { ...USUAL_SHAPE, ...givenShape(args) };
  const reason = whyUnwinnable(shape);
  if (reason) throw new UserError(reason, "`--connect` can be at most the longer side");
  return shape;
}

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
  const start = (["new", "resume"] as const).find((name) => args.has(name));
  const save = args.text("save");
  return { ...given, start, save, opponent, skill, mode, second, seed: readSeed(args) };
}
