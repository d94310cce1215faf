import { basename } from "node:path";
import { Findings } from "../../core/finding.ts";
import { LEVEL_EXTENSIONS, SCRIPT_EXTENSION } from "../../engine/file_kinds.ts";
import { printSolution, type Transcript } from "../../engine/print.ts";
import { editorFor, splitLevels } from "../../engine/read.ts";
import { type NamedDraft, withErrors } from "../../engine/result.ts";
import { puzzleId } from "../../engine/saves.ts";
import { levelLine, type Script } from "../../formats/script/outline.ts";
import { applyEdits } from "../../formats/text/edit.ts";
import type { Level } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import { sibling } from "../../system/input.ts";
import { replaceScript, scriptPathsBeside, scriptsBeside } from "../../system/load.ts";
import { exists } from "../../system/read_file.ts";
import {
  changedMeanwhile,
  reportUnwritable,
  rewriteText,
  tryWriting,
  writeAtomically,
  WriteError,
} from "../../system/write_file.ts";
import type { SolveResult } from "./run.ts";
import type { Solution } from "./search.ts";
import { improveScript, solutionEdits } from "./write_solution.ts";

/** What a search has found that belongs in the level's own file. */
export interface LevelChange {
  /** Tells whether the level is still the one that was searched. */
  readonly puzzle: string;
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
}

/** Saves a solution beside its level, and notes what a `LevelWriter` must put in the level's file. */
export function saving(
  result: SolveResult,
  { name, draft }: NamedDraft,
  level: Level,
  { played, optimal, status, score }: Solution,
  { goal, write, writePar }: SaveSettings,
): SearchedLevel {
  // A search that was stopped before it got anywhere has nothing to save.
  if (!played || score !== undefined || (status !== "solved" && played.moves === 0)) return result;
  const findings = new Findings();
  const par = writePar && optimal === "moves" ? played.moves : undefined;
  // The script may expect the par, and must pass with the one that is about to be written.
  const written = write && !draft.scripts &&
    saveScriptBeside(name, { ...level, par: par ?? level.par }, played, goal, findings);
  const solution = write && draft.scripts && played.status === "solved" ? played : undefined;
  return {
    ...withErrors(result, findings.list()),
    written: written ? [written] : undefined,
    change: solution || par !== undefined ? { puzzle: puzzleId(level), solution, par } : undefined,
  };
}

/** A kill loses only what was found since the last rewrite. */
const LEAST_PAUSE_MILLISECONDS = 1000;
/** So that rewriting a large file takes a small share of the run. */
const PAUSES_PER_REWRITE = 10;

/** Saves solutions and pars in their levels' files, many in one rewrite. */
export class LevelWriter {
  readonly #goal: Goal;
  readonly #waiting = new Set<SearchedLevel>();
  /** The results that are due, from the first that is not saved yet. */
  readonly #held: SearchedLevel[] = [];
  /** For a level whose file was changed, no finding; for one that could not be, the reason. */
  readonly #outcomes = new WeakMap<SearchedLevel, Findings>();
  #timer?: ReturnType<typeof setTimeout>;
  #pause = LEAST_PAUSE_MILLISECONDS;

  constructor(goal: Goal) {
    this.#goal = goal;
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
      const outcome = this.#outcomes.get(searched);
      if (!outcome) return result;
      return outcome.isEmpty
        ? { ...result, written: [...result.written ?? [], result.file] }
        : withErrors(result, outcome.list());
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
    const [failure, stale] = [new Findings(), new Findings()];
    reportUnwritable(changedMeanwhile(path), stale);
    const paths = scriptPathsBeside(path);
    const beside = ({ index }: SearchedLevel): Script[] =>
      scriptsBeside({ input: path, index }, paths).map(({ script }) => script);
    // The levels are read again, so that an edit made during a long search is not overwritten.
    const edited = (bytes: Uint8Array, part: "solution" | "par"): Uint8Array => {
      const wanted = levels.filter(({ change }) => change?.[part] !== undefined);
      const drafts = wanted.length > 0 ? [...splitLevels(bytes, path)] : [];
      const edits = wanted.flatMap((level) => {
        const draft = drafts[(level.index ?? 1) - 1];
        const file = draft?.check(new Findings()).file;
        const { puzzle, solution, par } = level.change ?? {};
        const isSame = file && puzzleId(file.level) === puzzle;
        const editor = editorFor(file, failure);
        const own = !isSame || !editor ? [] : part === "solution" && solution
          ? solutionEdits(
            file.level,
            editor,
            draft,
            beside(level),
            solution,
            this.#goal,
          )
          : par === undefined || par === file.level.par
          ? []
          : editor.setPar(par);
        if (!isSame || own.length > 0) this.#outcomes.set(level, isSame ? failure : stale);
        return own;
      });
      return applyEdits(bytes, edits);
    };
    // Where a par goes depends on whether a solution stands there.
    tryWriting(failure, () => rewriteText(path, (now) => edited(edited(now, "solution"), "par")));
    if (!failure.isEmpty && !levels.some((level) => this.#outcomes.has(level))) {
      for (const level of levels) this.#outcomes.set(level, failure);
    }
  }
}

/** Saves a solution in the script of its level's name. Returns its path, if it changed. */
function saveScriptBeside(
  levelPath: string,
  level: Level,
  played: Transcript,
  goal: Goal,
  findings: Findings,
): string | false {
  const path = sibling(levelPath, [SCRIPT_EXTENSION]);
  const write = (): boolean => {
    if (!exists(path)) {
      const isFound = sibling(path, LEVEL_EXTENSIONS) === levelPath;
      const key = isFound ? "" : `${levelLine(basename(levelPath))}\n`;
      writeAtomically(path, key + printSolution(level, played, goal));
      return true;
    }
    const script = scriptsBeside({ input: levelPath }).find((found) => found.path === path)?.script;
    const improved = script && improveScript(level, script, played, goal);
    if (!script || typeof improved === "string") {
      const objection = improved ?? "is not a readable script for this level";
      const help = "move it away, and run this again";
      throw new WriteError(path, `it ${objection}, so it is left alone`, help);
    }
    return improved !== undefined && replaceScript(path, script, improved);
  };
  return tryWriting(findings, write) && path;
}
