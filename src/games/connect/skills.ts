import { type Shape, USUAL_SHAPE } from "./position.ts";

export type Skill = "easy" | "medium" | "hard" | "perfect";
export const SKILLS: readonly Skill[] = ["easy", "medium", "hard", "perfect"];

/** Every board up to this size is solved from its first move within about a second. */
const MOST_CELLS_FOR_PERFECT = 30;
const WIDEST_FOR_PERFECT = 7;

export function isUsual({ width, height, connect }: Shape): boolean {
  return width === USUAL_SHAPE.width && height === USUAL_SHAPE.height &&
    connect === USUAL_SHAPE.connect;
}

/** Why the computer cannot promise perfect play here, if it cannot. */
export function whyNotPerfect(shape: Shape, bullet: boolean): string | undefined {
  if (shape.width * shape.height <= MOST_CELLS_FOR_PERFECT && shape.width <= WIDEST_FOR_PERFECT) {
    return undefined;
  }
  if (isUsual(shape)) {
    return bullet ? "perfect play on 7 by 6 takes too long for Bullet" : undefined;
  }
  return `perfect play is offered for Connect 4 on 7 by 6, and on boards of up to ` +
    `${MOST_CELLS_FOR_PERFECT} cells and ${WIDEST_FOR_PERFECT} columns`;
}
