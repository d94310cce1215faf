import { type Finding, Findings } from "../../core/finding.ts";
import { catching } from "../../core/user_error.ts";
import { puzzleId } from "../../engine/identity.ts";
import { lengthsOf, type Transcript } from "../../engine/moves.ts";
import { editorFor } from "../../engine/read.ts";
import { type PackLevel, withErrors } from "../../engine/result.ts";
import { applyEdits } from "../../formats/text/source.ts";
import { statedPar } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import type { Pack } from "../../system/pack.ts";
import {
  changedMeanwhile,
  replaceScript,
  rewriteText,
  writeAtomically,
  WriteError,
  writeErrors,
} from "../../system/write_file.ts";
import type { SolveResult } from "./run.ts";
import type { Solution } from "./search.ts";
import { brokenScript, planScript, type ScriptPlan, solutionEdits } from "./write_solution.ts";

/** What a search has found that belongs in the level's own file. */
interface LevelChange {
  /** Tells whether the level is still the one that was searched. */
  readonly puzzle: string;
  readonly goal: Goal;
  readonly solution?: Transcript;
  readonly par?: number;
}

export interface SearchedLevel extends SolveResult {
  readonly change?: LevelChange;
}

export interface SaveSettings {
  readonly goal: Goal;
  readonly write: boolean;
  readonly writePar: boolean;
  /** Whether a script that someone wrote or recorded may be replaced too. */
  readonly force: boolean;
}

/** Saves a solution beside its level, and notes what a `LevelWriter` must put in the level's file. */
export function saving(
  result: SolveResult,
  pack: Pack,
  opened: PackLevel,
  { played, optimal, status, score }: Solution,
  { goal, write, writePar, force }: SaveSettings,
): SearchedLevel {
  const { level } = opened;
  // A search that was stopped before it got anywhere has nothing to save.
  if (!level || !played || score !== undefined || (status !== "solved" && played.moves === 0)) {
    return result;
  }

  const { metric, count: oldPar } = statedPar(level);
  const par = writePar && status === "solved" ? lengthsOf(played)[metric] : undefined;
  const isHeld = opened.draft.scripts !== undefined && !brokenScript(opened, level);
  // The script may expect the par, and must pass with the one that is about to be written.
  const answer = { level: { ...level, par: par ?? level.par }, played, goal };
  const saved = write && !isHeld &&
    catching(WriteError, () => saveScript(planScript(pack, opened, answer, force)));
  const solution = write && isHeld && played.status === "solved" ? played : undefined;
  return {
    ...saved instanceof WriteError ? withErrors(result, [saved.finding]) : { ...result, ...saved },
    ...par !== undefined && { par, oldPar, parProved: optimal === metric },
    change: solution || par !== undefined
      ? { puzzle: puzzleId(level), goal, solution, par }
      : undefined,
  };
}

/** What came of saving a solution. */
type Saved = Pick<SolveResult, "written" | "replaced" | "kept">;

/** A kill loses only what was found since the last rewrite. */
const LEAST_PAUSE_MILLISECONDS = 1000;
/** So that rewriting a large file takes a small share of the run. */
const PAUSES_PER_REWRITE = 10;

/** Saves solutions and pars in their levels' files, many in one rewrite. */
export class LevelWriter {
  readonly #waiting = new Set<SearchedLevel>();
  /** The results that wait to be reported, in order, from the first that is not saved yet. */
  readonly #held: SearchedLevel[] = [];
  /** The solutions that each saved level replaced, or the errors of one that failed. */
  readonly #outcomes = new WeakMap<SearchedLevel, { replaced?: string[]; errors?: Finding[] }>();
  #timer?: ReturnType<typeof setTimeout>;
  #pause = LEAST_PAUSE_MILLISECONDS;
  readonly #pack: Pack;

  constructor(pack: Pack) {
    this.#pack = pack;
  }

  add(result: SearchedLevel): void {
    if (!result.change) return;
    this.#waiting.add(result);
    this.#timer ??= setTimeout(() => this.#flush(), this.#pause);
  }

  /** Takes results in order, and gives back those that are saved, each with what was written. */
  saved(results: readonly SearchedLevel[], isLast: boolean): SolveResult[] {
    const held = this.#held;
    held.push(...results);
    if (isLast) this.#flush();
    const unsaved = held.findIndex((result) => this.#waiting.has(result));
    return held.splice(0, unsaved < 0 ? held.length : unsaved).map((searched) => {
      const { change: _, ...result } = searched;
      const { replaced, errors = [] } = this.#outcomes.get(searched) ?? {};
      if (!replaced) return withErrors(result, errors);
      const written = [...result.written ?? [], result.file];
      return { ...result, written, replaced: replaced.length > 0 ? replaced : result.replaced };
    });
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const started = performance.now();
    for (const [path, levels] of Map.groupBy(this.#waiting, ({ file }) => file)) {
      this.#rewrite(path, levels);
    }
    this.#waiting.clear();
    const spent = performance.now() - started;
    this.#pause = Math.max(LEAST_PAUSE_MILLISECONDS, PAUSES_PER_REWRITE * spent);
  }

  #rewrite(path: string, levels: readonly SearchedLevel[]): void {
    const uneditable = new Findings();
    // The levels are read again, so that an edit made during a long search is not overwritten.
    const edited = (bytes: Uint8Array): Uint8Array => {
      const drafts = [...this.#pack.drafts(path, bytes)];
      const edits = levels.flatMap((searched) => {
        const { change, index = 1 } = searched;
        const opened = drafts[index - 1] && this.#pack.levelOf(path, drafts[index - 1]);
        const file = opened?.checked.file;
        if (!change || !file || puzzleId(file.level) !== change.puzzle) {
          this.#outcomes.set(searched, { errors: [changedMeanwhile(path).finding] });
          return [];
        }
        const { level } = file, { solution, par, goal } = change;
        const editor = editorFor(file, uneditable);
        if (!editor) return [];
        const { removals = [], addition = [], replaced = [] } = solution
          ? solutionEdits(editor, opened.scripts, { level, played: solution, goal })
          : {};
        const isNewPar = par !== undefined && par !== statedPar(level).count;
        const parEdits = isNewPar ? editor.setPar(par, addition.length > 0) : [];
        const own = [...parEdits, ...removals, ...addition];
        if (own.length > 0) this.#outcomes.set(searched, { replaced });
        return own;
      });
      return applyEdits(bytes, edits);
    };
    const errors = [...writeErrors(() => rewriteText(path, edited)), ...uneditable.list()];
    if (errors.length === 0) return;
    const changed = levels.filter((level) => this.#outcomes.get(level)?.replaced);
    for (const level of changed.length > 0 ? changed : levels) {
      this.#outcomes.set(level, { errors });
    }
  }
}

function saveScript({ path, bytes, old, oldMoves = "", objection, isKept }: ScriptPlan): Saved {
  if (objection) {
    const reason = `it ${objection}, so it is left alone`;
    throw new WriteError(path, reason, "move it away, and run this again");
  }
  if (isKept) return { kept: path };
  if (!bytes || (old && !replaceScript(old, bytes))) return {};
  if (!old) writeAtomically(path, bytes);
  return { written: [path], replaced: old && [oldMoves].filter(Boolean) };
}
