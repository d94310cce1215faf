import type { Arguments, Options } from "../../cli/arguments.ts";
import { UserError } from "../../core/user_error.ts";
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
export function givenShape(args: Arguments): Partial<Shape> {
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
