import { Findings } from "../../../core/finding.ts";
import { SCRIPT_EXTENSION } from "../../../formats/script/outline.ts";
import { applyEdits, type Edit } from "../../../formats/text/edit.ts";
import type { Draft, LevelFile } from "../../../games/level_format.ts";
import type { Goal } from "../../../games/solver.ts";
import { LEVEL_EXTENSIONS } from "../../../operations/file_kinds.ts";
import type { Transcript } from "../../../operations/print.ts";
import { splitLevels } from "../../../operations/read_level.ts";
import {
  improveScript,
  isAsGood,
  playedOn,
  printSolution,
  whyKept,
} from "../../../operations/solve/write_solution.ts";
import { puzzleId } from "../../../saves/puzzle_save.ts";
import { sibling } from "../../../system/input.ts";
import { replaceScript, scriptBeside } from "../../../system/load_script.ts";
import { paths } from "../../../system/paths.ts";
import { exists } from "../../../system/read_file.ts";
import { changedMeanwhile, rewriteText } from "../../../system/rewrite_file.ts";
import { writeAtomically, WriteError } from "../../../system/write_file.ts";
import { tryWriting } from "../../batch/rewrite.ts";

/** A level that was searched, and where it came from. */
export interface Searched {
  readonly path: string;
  readonly index?: number;
  readonly file: LevelFile;
}

/** Saves a solution below its level or beside it. Returns the path of the file that it changed. */
export function saveSolution(
  searched: Searched,
  played: Transcript,
  goal: Goal,
  findings: Findings,
): string | false {
  const { path, file: { level, addSolution } } = searched;
  if (!addSolution) return saveScriptBeside(searched, played, goal, findings);
  const counts = { moves: played.moves, pushes: Number(played.facts.pushes) };
  return played.status === "solved" && editLevel(searched, findings, (file, draft) => {
    const held = draft.scripts?.() ?? [];
    const isBest = held.every((script) => !isAsGood(level, playedOn(level, script), played, goal));
    return isBest && file.addSolution?.(played.text, counts) || [];
  }) && path;
}

export function savePar(searched: Searched, par: number, findings: Findings): string | false {
  return editLevel(searched, findings, (file) => file.level.par === par ? [] : file.setPar(par)) &&
    searched.path;
}

/** Reads the level again, so that an edit made during a long search is not overwritten. */
function editLevel(
  { path, index = 1, file: searched }: Searched,
  findings: Findings,
  edit: (file: LevelFile, draft: Draft) => Edit[],
): boolean {
  const change = (bytes: Uint8Array): Uint8Array => {
    const [draft] = Iterator.from(splitLevels(bytes, path)).drop(index - 1);
    const file = draft?.check(new Findings()).file;
    if (!file || puzzleId(file.level) !== puzzleId(searched.level)) throw changedMeanwhile(path);
    return applyEdits(bytes, edit(file, draft));
  };
  return tryWriting(findings, () => rewriteText(path, change));
}

function saveScriptBeside(
  { path: levelPath, file: { level } }: Searched,
  played: Transcript,
  goal: Goal,
  findings: Findings,
): string | false {
  const path = sibling(levelPath, [SCRIPT_EXTENSION]);
  const write = (): boolean => {
    if (!exists(path)) {
      const isFound = sibling(path, LEVEL_EXTENSIONS) === levelPath;
      const key = isFound ? "" : `Level: ${paths().basename(levelPath)}\n`;
      writeAtomically(path, key + printSolution(level, played, goal));
      return true;
    }
    const script = scriptBeside({ input: levelPath });
    const objection = script ? whyKept(level, script) : "is not a readable script for this level";
    if (!script || objection) {
      throw new WriteError(
        path,
        `it ${objection}, so it is left alone`,
        "move it away, and run this again",
      );
    }
    const improved = improveScript(level, script, played, goal);
    return improved !== undefined && replaceScript(path, script, improved);
  };
  return tryWriting(findings, write) && path;
}
