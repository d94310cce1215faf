import type { Monitor } from "../core/budget.ts";
import { Random } from "../core/random.ts";
import { chooseMove } from "../games/connect/opponent.ts";
import type { ConnectPosition } from "../games/connect/position.ts";
import type { Move } from "../text/notation.ts";
import type { Computer } from "./duel.ts";

/** Each move is seeded by itself, so a resumed game goes on as the unbroken one would have. */
export function computersMove(
  position: ConnectPosition,
  { skill, seed }: Computer,
  hurry?: () => Monitor,
): Move {
  return chooseMove(position, skill, new Random(seed, position.discs), hurry);
}
