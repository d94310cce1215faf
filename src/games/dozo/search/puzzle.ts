// Turns a position of Dozo into a `Puzzle`, the form that the shared searches take.

import { boxCountOf, type BoxRules, type Puzzle } from "../../../search/puzzle.ts";
import { roomAround } from "../../../search/room.ts";
import { puzzleOn } from "../../../search/route.ts";
import { BLUE, type DozoPosition, RED, vanishAt } from "../position.ts";

export const DOZO_BOXES: BoxRules = { kinds: [RED, BLUE], pushesLines: true, vanish: vanishAt };

/** Boxes that are walled off from Dozo are left out: nothing can ever touch them. */
export function puzzleOf(position: DozoPosition): Puzzle {
  const { player, cells } = position;
  return puzzleOn({ rules: DOZO_BOXES, room: roomAround(position, player) }, cells, player);
}

/** How many boxes `puzzleOf` has left out. */
export function sealedCount({ reds, blues }: DozoPosition, puzzle: Puzzle): number {
  return reds + blues - boxCountOf(puzzle);
}

/** Makes one of something for red, and then one for blue. `kind` is 0 or 1. */
export function perColour<T>(make: (kind: number) => T): readonly [T, T] {
  return [make(0), make(1)];
}

/** The puzzle with the other colour off the board. */
export function withOnly(puzzle: Puzzle, kind: number): Puzzle {
  return { ...puzzle, boxes: perColour((other) => other === kind ? puzzle.boxes[kind] : []) };
}
