import { type Point, rowsOf } from "../../core/grid.ts";
import { BLOCKED, type Move } from "../../core/moves.ts";
import { lineUp } from "../../core/symmetry.ts";
import { checkOptions, openLevels, openScript } from "../../engine/library.ts";
import { asText, bestAmong, type LevelText } from "../../engine/moves.ts";
import { type PackLevel, type Reported, reported, type Result } from "../../engine/result.ts";
import { type Limits, limitsOf, SEARCH_OPTIONS, startBudget } from "../../engine/search_limits.ts";
import { isPuzzle, type Level } from "../../games/game.ts";
import { playerIn } from "../../games/position.ts";
import type { Budget } from "../../search/budget.ts";
import { type LevelVerdict, searchStep } from "../analyze/run.ts";
import { reportUnsolved } from "../solve/run.ts";
import { type Pair, pairLevels, withoutSharedEnds } from "./pairing.ts";

export interface DiffOptions extends Limits {
  /** Scripts for the old level. In a collection, each is tried on every level. */
  readonly scripts?: readonly (string | Uint8Array)[];
}

/** One version of a level. The fields from `status` on are set only where it was searched, or is invalid. */
export interface DiffSide {
  readonly file: string;
  readonly index: number | null;
  readonly title: string | null;
  readonly par: number | null;
  readonly board: readonly string[];
  readonly status?: string;
  readonly moves?: number;
  readonly optimal?: "moves" | null;
  readonly difficulty?: number;
}

interface DiffFields {
  readonly change: "added" | "removed" | "edited" | "same-puzzle";
  readonly old: DiffSide | null;
  readonly new: DiffSide | null;
  /** For an edit: what the old level's script, or else its best solution, does on the new one. */
  readonly oldSolution?: "solves" | "fails" | null;
  /** The first move of that solution which is now blocked, from 1, and where the player then stands. */
  readonly firstBlocked?: { readonly move: number; readonly at: Point; readonly obstacle: string };
  /** For an edit: the cells that differ, as on the new board. A place on the old board lies `shift` further on. */
  readonly cells?: readonly Point[];
  readonly shift?: Point;
}

export interface DiffReport extends Reported, DiffFields {}

export interface DiffResult extends Result, DiffFields {}

/**
 * Says what changed in play between two versions of a level or a collection.
 *
 * ```ts
 * import { diff } from "dozo";
 *
 * const [edit] = await diff("#####\n#@$.#\n#####", "######\n#@$ .#\n######");
 * console.log(edit.change, edit.new?.moves, edit.oldSolution); // edited 2 fails
 * ```
 */
// deno-lint-ignore require-await -- a fault must reject the promise
export async function diff(
  old: string | Uint8Array,
  now: string | Uint8Array,
  options: DiffOptions = {},
): Promise<DiffReport[]> {
  checkOptions(options, { scripts: "any", ...SEARCH_OPTIONS });
  const scripts = [options.scripts ?? []].flat().flatMap(openScript);
  const [was, is] = withoutSharedEnds([old, now].map((content, side) => ({
    content,
    levels: side ? openLevels(content, "new") : openLevels(content, "old", scripts),
  }))).map((levels) => levels.map((opened) => ({ opened, file: "" })));
  const newBudget = (): Budget => startBudget(limitsOf(options));
  return pairLevels(was, is).map((pair) => resultFor(pair, searchPair(requestFor(pair), newBudget)))
    .map(reported<DiffFields>);
}

/** The old level and the new one, where each is to be searched. It can be sent to a worker. */
export type PairRequest = readonly (LevelText | undefined)[];

export type PairVerdicts = readonly (LevelVerdict | undefined)[];

export function requestFor({ change, old, new: now }: Pair): PairRequest {
  if (change !== "added" && change !== "edited") return [];
  return [old, now].map((opened) => {
    const level = opened?.level;
    return level && isPuzzle(level.game) ? asText(level, opened.scripts) : undefined;
  });
}

/** The new level's search may start from the old one's solution. */
export function searchPair(sides: PairRequest, newBudget: () => Budget): PairVerdicts {
  let known: string[] = [];
  return sides.map((side) => {
    if (!side) return undefined;
    const budget = newBudget();
    const scripts = [...side.scripts, ...known];
    let found = searchStep({ ...side, step: "solve", scripts }, budget);
    if (found.played) {
      found = searchStep({ ...side, step: "rate", scripts: [found.played.text] }, budget);
    }
    known = found.played ? [found.played.text] : [];
    return found;
  });
}

export function resultFor({ change, old, new: now }: Pair, [was, is]: PairVerdicts): DiffResult {
  if (now?.checked.file && is) reportUnsolved(now.checked.file, is, {}, now.checked.findings);
  const own = now?.result ?? { ...(old as PackLevel).result, ok: true, diagnostics: [] };
  const sides = { change, old: sideOf(old, was), new: sideOf(now, is) };
  const result = { ...own, ok: own.ok && is?.status !== "unknown", ...sides };
  if (change !== "edited" || !old || !now) return result;
  const [a, b] = [old.grid, now.grid];
  const isSameGame = old.checked.game === (now.checked.game ?? old.checked.game);
  const solution = isSameGame && old.level &&
    (bestAmong(old.level, old.scripts) ?? was)?.moves;
  return {
    ...result,
    ...solution ? tryOn(now.level, solution) : { oldSolution: null },
    ...a && b ? lineUp(a, b) : { cells: [] },
  };
}

function sideOf(opened: PackLevel | undefined, verdict?: LevelVerdict): DiffSide | null {
  if (!opened) return null;
  const { file, draft, level, grid } = opened;
  const { status = level ? undefined : "invalid", played, optimal, difficulty } = verdict ?? {};
  return {
    file,
    index: draft.index ?? null,
    title: level?.title ?? draft.title ?? null,
    par: level?.par ?? null,
    status,
    moves: played?.moves,
    optimal: played && (optimal ? "moves" : null),
    difficulty,
    board: grid ? rowsOf(grid).map((row) => row.trimEnd()) : [],
  };
}

function tryOn(
  level: Level | undefined,
  moves: readonly Move[],
): Pick<DiffFields, "oldSolution" | "firstBlocked"> {
  if (!level) return { oldSolution: "fails" };
  const position = level.start();
  let firstBlocked: DiffFields["firstBlocked"];
  moves.forEach((move, i) => {
    const at = position.step(move) === BLOCKED && playerIn(position);
    if (at) firstBlocked ??= { move: i + 1, at, obstacle: position.obstacle(move) };
  });
  return { oldSolution: position.status() === "solved" ? "solves" : "fails", firstBlocked };
}
