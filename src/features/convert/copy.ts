import { Findings } from "../../core/finding.ts";
import { DIRECTIONS, type Move } from "../../core/moves.ts";
import { turned } from "../../core/symmetry.ts";
import { UserError } from "../../core/user_error.ts";
import { variantOf } from "../../engine/level_text.ts";
import { expectationOf, listMoves, notationLines, transcribe } from "../../engine/moves.ts";
import type { PackLevel } from "../../engine/result.ts";
import { commentsOf } from "../../formats/script/outline.ts";
import type { CopiedLevel, CopiedScript, Credits, Level } from "../../games/game.ts";

export const TURNS = ["0", "90", "180", "270"] as const;

export interface Changes {
  /** In degrees, clockwise. */
  readonly turn?: number;
  /** Left to right, before the turn. */
  readonly mirror?: boolean;
}

/** A level that is ready to be written in any form. */
export interface Copy extends CopiedLevel {
  /** The file that it came from, and its number there. */
  readonly file: string;
  readonly index?: number;
  readonly credits?: Credits;
  readonly scripts: readonly ScriptCopy[];
}

export interface ScriptCopy extends CopiedScript {
  /** The `Expect` and `Notation` lines of a script's own file. Its `Board` is not copied. */
  readonly keys: readonly string[];
  readonly hasBoard: boolean;
}

/** A level with its scripts, both changed as asked. A script that cannot be played is left out. */
export function copyOf(
  original: PackLevel,
  level: Level,
  { turn = 0, mirror = false }: Changes,
): Copy {
  const { file, draft } = original;
  const [index, credits, comments] = [draft.index, draft.credits?.(), draft.comments?.() ?? []];
  const { notation } = level;
  if (turn > 0 && notation.kind === "columns") {
    throw new UserError(
      `${original.name} cannot be turned, since the discs of ${level.game.title} fall down`,
      "leave it out, or only mirror it",
    );
  }
  const change = turn > 0 || mirror ? turned(level.grid, turn / 90, mirror) : undefined;
  const changedMove = (move: Move): Move => {
    if (!change) return move;
    if (notation.kind === "columns") return notation.columns - 1 - move;
    return move < DIRECTIONS.length ? change.reading.directions.indexOf(move) : move;
  };
  const changed = change && original.scripts.length > 0 ? variantOf(level, change.grid) : level;

  const scripts = original.scripts.flatMap((script): ScriptCopy[] => {
    const moves = script.reverse ? undefined : listMoves(level, script, new Findings());
    if (!moves?.length) return [];
    const played = changed && transcribe(changed, moves.map(changedMove));
    if (!played) throw new Error("a script that was turned does not replay");
    const solves = played.status === "solved";
    // Moves that took no effect are not copied, so what counts them would no longer hold.
    const expects = script.expects.map(({ text }) => text).filter((text) =>
      !/blocked|unplayed/i.test(text)
    );
    const usual = solves ? [expectationOf(level, played, {})] : script.solution ? ["solved"] : [];
    return [{
      name: script.name,
      text: played.text,
      solves,
      moves: played.moves,
      pushes: Number(played.facts.pushes ?? 0),
      keys: [
        ...(expects.length > 0 ? expects : usual).map((terms) => `Expect: ${terms}`),
        ...notationLines(level, played.text),
      ],
      hasBoard: script.board !== undefined,
      comments: commentsOf(script),
    }];
  });
  return { ...level, file, index, credits, grid: change?.grid ?? level.grid, comments, scripts };
}

export function shortestSolution({ scripts }: Copy): ScriptCopy | undefined {
  return scripts.filter(({ solves }) => solves).sort((a, b) => a.moves - b.moves)[0];
}
