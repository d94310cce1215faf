import { type Point, pointAt, rowsOf } from "../../core/grid.ts";
import { ignoringFailure } from "../../core/user_error.ts";
import { duplicateKey } from "../../engine/identity.ts";
import { trustedLevel } from "../../engine/level_text.ts";
import { bestAmong, type LevelText, scriptOfText } from "../../engine/moves.ts";
import type { PackLevel } from "../../engine/result.ts";
import type { Script } from "../../formats/script/outline.ts";
import type { Level } from "../../games/game.ts";
import { ANALYSTS, SOLVERS } from "../../games/solvers.ts";
import type { Budget, Stop } from "../../search/budget.ts";
import { describeCauses } from "../solve/run.ts";
import { type Best, proveFewest, shortened, solveAndRate, type Subject } from "./best_solution.ts";
import { findLonger, findRepairs, findShortcut, findSpare, type Shortcut } from "./edits.ts";

export const USUAL_PARTS = ["difficulty", "duplicates", "spare", "shortcuts", "repairs"] as const;
/** `edits` takes a proof for each of many cells, so it is worked out only where it is named. */
export const PARTS = [...USUAL_PARTS, "edits"] as const;
export type AnalysisPart = typeof PARTS[number];

/** What `analyze` says of one level. A part that was not asked for has no fields. */
export interface Analysis {
  /** Not set where nothing was searched. `skipped` is for a game that has no analysis. */
  readonly status?: "solved" | "unsolvable" | "unknown" | "invalid" | "skipped";
  readonly solution?: string;
  readonly moves?: number;
  readonly pushes?: number;
  readonly optimal?: "moves" | null;
  /** The level's own `Par`, if it has one. */
  readonly par?: number;
  /** Why a level cannot be solved. */
  readonly reason?: string;
  /** Whether every part is settled. If not, the lists hold what is proved so far. */
  readonly complete: boolean;
  /** What ended an analysis that is not complete. */
  readonly limit?: Stop;
  readonly difficulty?: number | null;
  /** Set where the budget ended first, so that a larger one could change `difficulty`. */
  readonly provisional?: true;
  readonly measures?: Readonly<Record<string, number>> | null;
  readonly spareWalls?: readonly Point[];
  readonly spareFloor?: readonly Point[];
  readonly shortcut?: Shortcut | null;
  /** Each empty cell that, walled alone, leaves the level solvable in more `moves`, the most first. */
  readonly longer?: readonly (Point & { readonly moves: number })[];
  readonly repairs?: readonly Point[];
  /** For each of `repairs`, what to remove, in words. */
  readonly removals?: readonly string[];
  readonly stuck?: readonly Point[];
  readonly board?: readonly string[];
  /** The first earlier level that is the same puzzle. In the library, `#1` is the list's first. */
  readonly duplicateOf?: string | null;
}

/** The search for stuck boxes keeps each position as an object, so this bounds its memory too. */
const STATES_TO_EXPLAIN = 1_000_000;

/** Spent on shortening the level's own script, and on the best solution before a proof is tried. */
const STATES_FOR_SCRIPT = 1_000_000;
const STATES_TO_SHORTEN = 8_000_000;

/** The board's standard form and its variants, each with its text and its lint. */
const BYTES_PER_CELL = 64;
/** A spare cell is an object, on the worker and again in the report. */
const BYTES_PER_SPARE_CELL = 192;
/** The most cells listed once the budget has ended, since a longer list takes seconds to report. */
const MOST_CELLS_LISTED_LATE = 100_000;

export function needsSearch(parts: readonly AnalysisPart[]): boolean {
  return parts.some((part) => part !== "duplicates");
}

/** Duplicates get the same `key`. `opened.scripts` is read only if a part needs a search. */
export function analyzeLevel(
  level: Level,
  parts: readonly AnalysisPart[],
  opened: Pick<PackLevel, "scripts">,
  budget: Budget,
): Analysis & { key?: string } {
  const [solver, analyst] = [SOLVERS[level.game.name], ANALYSTS[level.game.name]];
  if (!solver || !analyst) return { status: "skipped", complete: true };
  const fits = !needsSearch(parts) || budget.reserve(BYTES_PER_CELL * level.grid.cells.length);
  const key = fits && parts.includes("duplicates") ? duplicateKey(level) : undefined;
  if (!needsSearch(parts)) return { complete: true, key };
  return { ...searchParts({ level, analyst, solver, budget }, parts, opened.scripts), key };
}

/** `analyzeLevel`, on a worker. A fault in one level's search must not cost the others their answers. */
export function analyzeText(
  { level, scripts }: LevelText,
  parts: readonly AnalysisPart[],
  budget: Budget,
): Analysis & { key?: string } {
  const known = { scripts: scripts.map(scriptOfText) };
  return ignoringFailure(() => analyzeLevel(trustedLevel(level), parts, known, budget)) ??
    { status: "unknown", complete: false };
}

function searchParts(
  subject: Subject,
  parts: readonly AnalysisPart[],
  scripts: readonly Script[],
): Analysis {
  const { level, budget } = subject;
  const wants = (part: AnalysisPart): boolean => parts.includes(part);

  const own = bestAmong(level, scripts);
  // The search may use up the budget, so look for a shortcut near the script first.
  const quickLook = wants("shortcuts") ? STATES_FOR_SCRIPT : 0;
  const script = own && shortened(subject, { ...own, isFewest: false }, quickLook);
  const rated = solveAndRate(subject, script, wants("difficulty"));
  const { status, best: found, rating, isProvisional } = rated;
  let best = script && found && !found.isFewest && script.played.moves <= found.played.moves
    ? script
    : found;
  const needsFewest = wants("spare") || wants("shortcuts") || wants("edits");
  if (best && needsFewest) {
    best = proveFewest(subject, shortened(subject, best, STATES_TO_SHORTEN), Infinity);
  }

  const foundShortcut = wants("shortcuts") && best ? findShortcut(subject, best, own) : undefined;
  const shortcut = foundShortcut?.shortcut ?? null;
  const longer = wants("edits") && best?.isFewest ? findLonger(subject, best) : undefined;
  const spare = wants("spare") && best?.isFewest
    ? budget.reserve(BYTES_PER_SPARE_CELL * level.grid.cells.length)
      ? findSpare(subject, best)
      : { walls: [], floor: [], complete: false }
    : undefined;
  const loss = wants("repairs") && status === "unsolvable" ? explainLoss(subject) : undefined;
  const isBestSettled = best !== undefined && (!needsFewest || best.isFewest) &&
    !(wants("difficulty") && isProvisional);
  const complete = (status === "unsolvable" || isBestSettled) &&
    [spare, foundShortcut, longer, loss].every((part) => part?.complete !== false);
  const points = (cells: readonly number[] = []): Point[] =>
    cells.slice(0, budget.stoppedBy && MOST_CELLS_LISTED_LATE).map((cell) =>
      pointAt(cell, level.grid.width)
    );
  return {
    status,
    ...best && solutionFieldsOf(best),
    par: level.par,
    reason: loss?.reason,
    complete,
    limit: complete ? undefined : budget.stoppedBy,
    ...wants("difficulty") &&
      {
        difficulty: rating?.difficulty ?? null,
        measures: rating?.measures ?? null,
        provisional: isProvisional || undefined,
      },
    ...wants("spare") && { spareWalls: points(spare?.walls), spareFloor: points(spare?.floor) },
    ...wants("shortcuts") &&
      { shortcut: shortcut && { ...shortcut, walls: points(foundShortcut?.walls) } },
    ...wants("edits") && { longer: longer?.walls ?? [] },
    ...wants("repairs") && {
      repairs: points(loss?.repairs.map(({ cell }) => cell)),
      removals: loss?.repairs.map(({ what }) => what) ?? [],
      stuck: points(loss?.stuck),
    },
    board: rowsOf(level.grid).map((row) => row.trimEnd()),
  };
}

function solutionFieldsOf({ played: { text, moves, facts }, isFewest }: Best): Partial<Analysis> {
  const pushes = typeof facts.pushes === "number" ? facts.pushes : undefined;
  return { solution: text, moves, pushes, optimal: isFewest ? "moves" : null };
}

function explainLoss(
  subject: Subject,
): ReturnType<typeof findRepairs> & { stuck: number[]; reason?: string } {
  const { level, solver, budget } = subject;
  const causes = solver.whyLost?.(level.start(), STATES_TO_EXPLAIN, budget) ?? [];
  return {
    stuck: causes.flatMap(({ cells, stuck }) => stuck ? cells : []).sort((a, b) => a - b),
    reason: describeCauses(causes) || undefined,
    ...findRepairs(subject),
  };
}
