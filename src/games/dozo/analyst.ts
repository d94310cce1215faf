import { FLOOR } from "../../formats/dim/cells.ts";
import type { Puzzle } from "../../search/puzzle.ts";
import { type Verdict, verdictOf } from "../../search/race.ts";
import { type Analyst, removalsOf } from "../analyst.ts";
import { pushAnalyst } from "../pushing/analyst.ts";
import { DOZO_ROOM } from "./game.ts";
import { colourName, type DozoPosition, isBox } from "./position.ts";
import { lowerBound } from "./search/lower_bound.ts";
import { Prover } from "./search/prover.ts";
import { perColour, puzzleOf, sealedCount } from "./search/puzzle.ts";

export const analyst: Analyst<DozoPosition> = {
  ...DOZO_ROOM,
  removals: (grid) =>
    removalsOf(grid, FLOOR, (content) => isBox(content) && `${colourName(content)} box`),
  ...pushAnalyst(
    puzzleOf,
    (_position, puzzle, budget) => ({
      heuristics: perColour((kind) => lowerBound(puzzle, kind, budget)),
      walkCost: 0,
    }),
    (position, bound, budget) =>
      unlessSealed(position, (puzzle) => new Prover(puzzle, budget).cheapest("moves", bound)),
    (start, budget) => {
      const prover = new Prover(puzzleOf(start), budget);
      prover.learnMoves();
      return (position, bound, part) =>
        unlessSealed(position, (puzzle) => {
          using search = prover.search("moves", bound, puzzle, part);
          return verdictOf(search, search.run());
        });
    },
  ),
};

function unlessSealed(
  position: DozoPosition,
  prove: (puzzle: Puzzle) => Verdict | undefined,
): Verdict | undefined {
  const puzzle = puzzleOf(position);
  return sealedCount(position, puzzle) > 0 ? { status: "unsolvable" } : prove(puzzle);
}
