import type { Arguments, Options } from "../../cli/arguments.ts";
import { readSeed, SEED_OPTION } from "../../cli/options.ts";
import { UserError } from "../../core/user_error.ts";
import { listed } from "../../core/words.ts";
import {
  LONGEST_SIDE,
  type Shape,
  USUAL_SHAPE,
  whyUnwinnable,
} from "../../games/connect/position.ts";
import { SKILLS, whyNotPerfect } from "../../games/connect/choose_move.ts";
import { MODES, OPPONENTS, type Presets } from "./terminal/setup.ts";

export const SHAPE_OPTIONS: Options = {
  width: { value: "N", help: `columns, from 1 to ${LONGEST_SIDE}; usually ${USUAL_SHAPE.width}` },
  height: { value: "N", help: `rows, from 1 to ${LONGEST_SIDE}; usually ${USUAL_SHAPE.height}` },
  connect: { value: "X", help: `discs in a line that win; usually ${USUAL_SHAPE.connect}` },
};

/** What the options say of the shape. */
function givenShape(args: Arguments): Partial<Shape> {
  const given = Object.keys(SHAPE_OPTIONS).filter((name) => args.has(name));
  return Object.fromEntries(given.map((name) => [name, args.integer(name, 1, LONGEST_SIDE)]));
}

/** The usual shape, with what the options change. */
export function readShape(args: Arguments): Shape {
  const shape = { ...USUAL_SHAPE, ...givenShape(args) };
  const reason = whyUnwinnable(shape);
  if (reason) throw new UserError(reason, "`--connect` can be at most the longer side");
  return shape;
}

export const SETUP_OPTIONS: Options = {
  ...SHAPE_OPTIONS,
  opponent: { value: "WHO", help: listed(OPPONENTS) },
  difficulty: { value: "LEVEL", help: `the computer's: ${listed(SKILLS)}` },
  mode: { value: "MODE", help: "normal, or bullet: 60 seconds each" },
  second: { help: "let the computer move first" },
  ...SEED_OPTION,
};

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
  return {
    ...given,
    start,
    save: args.text("save"),
    opponent,
    skill,
    mode,
    second,
    seed: readSeed(args),
  };
}
