import { cellsWhere, WALL } from "../../core/grid.ts";
import type { Move } from "../../core/moves.ts";
import { sumOf } from "../../core/numbers.ts";
import { counted } from "../../core/words.ts";
import type { Budget } from "../../search/budget.ts";
import { boxCountOf, type Puzzle } from "../../search/puzzle.ts";
import { race, type Verdict } from "../../search/race.ts";
import { movesOfPushes } from "../../search/route.ts";
import { shorten } from "../../search/shorten.ts";
import { findStuckBoxes } from "../../search/stuck_boxes.ts";
import { answerFrom, improveSolution, type Prove, walledOff } from "../pushing/answer.ts";
import { type Answer, type LossCause, lossCause, type Solver } from "../solver.ts";
import { colourName, COLOURS, type DozoPosition, isStranded, vanishingSize } from "./position.ts";
import { lanesFor, surveyOf } from "./search/lanes.ts";
import type { Survey } from "./search/partitions.ts";
import { Planner } from "./search/planner.ts";
import { hopeless, Prover } from "./search/prover.ts";
import { puzzleOf, sealedCount, withOnly } from "./search/puzzle.ts";

/** With `best`, the states spent on clearing every box before settling for fewer. */
const STATES_FOR_ALL = 6_000_000;

export const solver: Solver<DozoPosition> = {
  races: true,
  whyLost,

  solve(position, { optimal, best, broken = [] }, budget): Answer {
    const puzzle = puzzleOf(position);
    const sealed = sealedCount(position, puzzle);
    const reason = sealed > 0 ? walledOff(sealed, "Dozo") : undefined;
    if (reason && !best) return { status: "unsolvable", reason };
    const planner = new Planner(puzzle, budget);
    const found = find(puzzle, planner, broken, budget, best ? STATES_FOR_ALL : Infinity);
    if (budget.racer?.hasTheAnswer() === false) return { status: "unknown" };
    if (found.status !== "solved") {
      return best ? clearMost(puzzle, planner, found, reason, budget) : found;
    }
    const answer = answerFrom(puzzle, found, optimal, budget, proverOf(puzzle));
    return reason ? { ...answer, status: "unsolvable", reason } : answer;
  },

  improve(position, known, metric, budget) {
    const puzzle = puzzleOf(position);
    return improveSolution(puzzle, known, metric, budget, proverOf(puzzle));
  },
};

function proverOf(puzzle: Puzzle): Prove {
  return (metric, bound, budget) => new Prover(puzzle, budget).cheapest(metric, bound);
}

/** Any solution for the boxes that Dozo can get to, or a proof that there is none. */
function find(
  puzzle: Puzzle,
  planner: Planner,
  broken: readonly (readonly Move[])[],
  budget: Budget,
  states: number,
): Verdict {
  if (boxCountOf(puzzle) === 0) return { status: "solved", pushes: [] };
  const [stranded] = strandedColours(puzzle);
  if (stranded) {
    const [colour, count] = stranded;
    const boxes = counted(count, `${colourName(colour)} box`);
    return {
      status: "unsolvable",
      reason: `${boxes} cannot make a group of ${vanishingSize(colour)}`,
    };
  }
  const quick = planner.attempt();
  if (quick?.status === "solved") return quick;
  const survey = surveyOf(puzzle, budget);
  const lost = hopeless((kind) => cannotShareOut(survey, puzzle, kind));
  return lost ?? quick ?? race(lanesFor(puzzle, survey, broken), budget, states);
}

function cannotShareOut(survey: Survey | undefined, puzzle: Puzzle, kind: number): boolean {
  return survey?.partitions[kind]?.mayClearAtStart(puzzle, kind) === false;
}

function clearMost(
  puzzle: Puzzle,
  planner: Planner,
  found: Exclude<Verdict, { status: "solved" }>,
  sealed: string | undefined,
  budget: Budget,
): Answer {
  const stranded = sumOf(strandedColours(puzzle), ([, count]) => count);
  const fewestLeft = Math.max(stranded, found.status === "unsolvable" ? 1 : 0);
  const isProved = planner.clearMost(fewestLeft) !== "paused";
  const moves = movesOfPushes(puzzle, shorten(puzzle, planner.pushes, budget));
  if (planner.fewestBoxes === 0 && !sealed) return { status: "solved", moves };
  return { status: isProved ? "unsolvable" : "unknown", moves, reason: found.reason ?? sealed };
}

function strandedColours({ boxes }: Puzzle): [colour: number, count: number][] {
  return COLOURS.map((colour, kind): [number, number] => [colour, boxes[kind].length])
    .filter(([colour, count]) => isStranded(colour, count));
}

/** A generous limit for the tables of `whyLost`, whose sizes have limits of their own. */
const STATES_FOR_TABLES = 4_000_000;

/** Judges each colour by itself, so that one fault does not hide another. */
function whyLost(position: DozoPosition, states: number, budget: Budget): LossCause[] {
  const puzzle = puzzleOf(position);
  const { width } = position;
  const search = (searched: Puzzle): number[] | undefined =>
    budget.within(states, (part) => findStuckBoxes(searched, () => false, part));
  const exactlyStuck = search(puzzle);

  return COLOURS.flatMap((colour, kind) => {
    const noun = `${colourName(colour)} box`;
    const boxes = puzzle.boxes[kind];
    const inRoom = (): LossCause[] => {
      if (boxes.length === 0) return [];
      if (isStranded(colour, boxes.length)) {
        return lossCause(noun, boxes, width, `cannot make a group of ${vanishingSize(colour)}`);
      }
      const alone = withOnly(puzzle, kind);
      const known = exactlyStuck?.filter((box) => boxes.includes(box)) ?? search(alone);
      return budget.within(STATES_FOR_TABLES, (part) => {
        const prover = known?.length ? undefined : new Prover(alone, part);
        const stuck = known ?? prover?.lonelyBoxes(kind) ?? [];
        if (stuck.length > 0) return lossCause(noun, stuck, width, "can never vanish");
        const isHopeless = prover?.isHopelessAlone(kind) ||
          cannotShareOut(surveyOf(alone, part), alone, kind);
        return isHopeless ? lossCause(noun, boxes, width, "cannot all be cleared", false) : [];
      });
    };
    const sealed = cellsWhere(
      position,
      (content, cell) => content === colour && puzzle.room.cells[cell] === WALL,
    );
    return [...lossCause(noun, sealed, width, "is walled off from Dozo"), ...inRoom()];
  });
}
