import type { Move } from "../../core/moves.ts";
import { standardForm } from "../../engine/identity.ts";
import { type Played, transcribe } from "../../engine/moves.ts";
import type { Analyst, Rating } from "../../games/analyst.ts";
import type { Level } from "../../games/game.ts";
import type { Answer, Solver } from "../../games/solver.ts";
import type { Budget } from "../../search/budget.ts";

/** The states for proving the solution that is rated. A fixed number keeps ratings comparable. */
const STATES_TO_RATE = 3_000_000;

/** A level that has a solution already is not worth a longer search for another. */
const STATES_BESIDE_A_SCRIPT = 50_000_000;

/** What is analysed, and with what. */
export interface Subject {
  readonly level: Level;
  readonly analyst: Analyst;
  readonly solver: Solver;
  readonly budget: Budget;
}

export interface Best extends Played {
  /** Whether it is proved to have the fewest moves. */
  readonly isFewest: boolean;
}

export interface Rated {
  readonly status: "solved" | "unsolvable" | "unknown";
  readonly best?: Best;
  readonly rating?: Rating;
  /** Set where the budget ended first, so that a larger one could change the rating. */
  readonly isProvisional?: boolean;
}

/**
 * Solves a level's standard form, so that its turned and mirrored copies get the same solution and
 * rating. The `known` solution is used only if that search fails.
 */
export function solveAndRate(subject: Subject, known: Best | undefined, isRated: boolean): Rated {
  const { level, analyst, solver, budget } = subject;
  if (!known && !budget.mayGoOn()) return { status: "unknown" };
  const standard = standardForm(level, analyst);
  const { status, moves, optimal } = budget.within(
    known ? STATES_BESIDE_A_SCRIPT : Infinity,
    (part): Answer =>
      part.mayGoOn() ? solver.solve(standard.level.start(), {}, part) : { status: "unknown" },
  );
  if (status !== "solved" || !moves) {
    if (!known) return { status: status === "unsolvable" ? status : "unknown" };
    const rating = isRated ? analyst.rate(level.start(), known.moves, budget) : undefined;
    return { status: "solved", best: known, rating, isProvisional: true };
  }

  const first = replayed(standard.level, moves, optimal === "moves");
  const best = proveFewest({ ...subject, level: standard.level }, first, STATES_TO_RATE);
  const rating = isRated ? analyst.rate(standard.level.start(), best.moves, budget) : undefined;
  return {
    status,
    best: replayed(level, standard.turnBack(best.moves), best.isFewest),
    rating,
    isProvisional: budget.stoppedBy !== undefined,
  };
}

/** Shortens a solution as `solve --improve` does, within `states`. */
export function shortened({ level, solver, budget }: Subject, known: Best, states: number): Best {
  if (known.isFewest || !budget.mayGoOn()) return known;
  const found = budget.within(
    states,
    (part) => solver.improve?.(level.start(), known.moves, "moves", part),
  );
  return found?.moves ? replayed(level, found.moves, found.optimal === "moves") : known;
}

/** A solution with the fewest moves, or `known` unchanged if `states` are too few for a proof. */
export function proveFewest(subject: Subject, known: Best, states: number): Best {
  const { level, analyst, budget } = subject;
  return budget.within(states, (part) => {
    if (known.isFewest || !part.mayGoOn()) return known;
    const { status, moves } = analyst.fewestBelow(level.start(), known.played.moves, part);
    if (status === "solved" && moves) return replayed(level, moves, true);
    return { ...known, isFewest: status === "unsolvable" };
  });
}

export function replayed(level: Level, moves: readonly Move[], isFewest: boolean): Best {
  const played = transcribe(level, moves);
  if (played?.status !== "solved") throw new Error("the solver's solution does not replay");
  return { moves, played, isFewest: isFewest || played.moves === 0 };
}
