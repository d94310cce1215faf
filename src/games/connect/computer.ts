import { Random } from "../../core/random.ts";
import type { Move } from "../../formats/script/notation.ts";
import type { Monitor } from "../../search/budget.ts";
import type { Computer } from "./duel.ts";
import { chooseMove } from "./opponent.ts";
import type { ConnectPosition } from "./position.ts";

/** Each move is seeded by itself, so a resumed game goes on as the unbroken one would have. */
export function computersMove(
  position: ConnectPosition,
  { skill, seed }: Computer,
  hurry?: () => Monitor,
): Move {
  return chooseMove(position, skill, new Random(seed, position.discs), hurry);
}
