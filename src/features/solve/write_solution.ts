import { bytesOf } from "../../core/bytes.ts";
import { type Edit, Findings } from "../../core/finding.ts";
import { compareLengths } from "../../core/moves.ts";
import {
  bestAmong,
  expectationOf,
  lengthsOf,
  notationLines,
  printSolution,
  type Transcript,
  wrapMoves,
} from "../../engine/moves.ts";
import { LEVEL_EXTENSIONS, readScript, SCRIPT_EXTENSION, stemOf } from "../../engine/read.ts";
import type { PackLevel } from "../../engine/result.ts";
import { isAuthored, levelLine, type Script } from "../../formats/script/outline.ts";
import { splitLines } from "../../formats/text/characters.ts";
import { applyEdits } from "../../formats/text/source.ts";
import type { Level, LevelEditor } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import { playedOn, playScript, type Replay } from "../replay/run.ts";

/** As much of a `Pack` as it takes to find a script's file. */
interface Files {
  has(path: string): boolean;
  sibling(path: string, extensions: readonly string[]): string | undefined;
  script(path: string): Script | undefined;
}

/** A solution to save, with its level and what the search was for. */
interface Answer {
  readonly level: Level;
  readonly played: Transcript;
  readonly goal: Goal;
}

/** How to save a solution. With no `bytes`, nothing is to be written. */
export interface ScriptPlan {
  readonly path: string;
  readonly bytes?: Uint8Array;
  /** The script that is there now, and the moves of it that `bytes` replaces. */
  readonly old?: Script;
  readonly oldMoves?: string;
  /** Why the file may not be replaced, which is an error. */
  readonly objection?: string;
  /** Set where the script stays because someone wrote or recorded it, which is no error. */
  readonly isKept?: boolean;
}

/** The file of a script that is meant to solve the level, and that an edit has broken. */
export function brokenScript({ file, scripts }: PackLevel, level: Level): string | undefined {
  return scripts.find((script) => {
    const isMeant = script.expects.length > 0
      ? script.expects.some(({ text }) => /\bsolved\b/i.test(text))
      : !script.board && stemOf(script.file ?? "") === stemOf(file);
    return script.file && isMeant && playedOn(level, script).status === "unsolved";
  })?.file;
}

/** A solution goes in a script that an edit broke, or else in the one named after its level. */
export function planScript(
  pack: Files,
  opened: PackLevel,
  answer: Answer,
  force = false,
): ScriptPlan {
  const { file, scripts } = opened, { level, played, goal } = answer;
  const path = brokenScript(opened, level) ?? pack.sibling(file, [SCRIPT_EXTENSION]) ??
    stemOf(file) + SCRIPT_EXTENSION;
  if (!pack.has(path)) {
    if (scripts.some((script) => isAsGood(playedOn(level, script), played, answer))) {
      return { path };
    }
    const key = pack.sibling(path, LEVEL_EXTENSIONS) === file
      ? ""
      : `${levelLine(file.replace(/^.*\//s, ""))}\n`;
    return { path, bytes: bytesOf(key + printSolution(level, played, goal)) };
  }
  // It is read again, since it may have been edited during the search.
  const old = scripts.some((own) => own.file === path) ? pack.script(path) : undefined;
  if (!old) return { path, objection: "is not a readable script for this level" };
  const bytes = improveScript(old, answer);
  if (typeof bytes === "string") return { path, objection: bytes };
  const isKept = bytes && !force && isAuthored(old) && playedOn(level, old).status === "solved";
  return isKept ? { path, isKept } : { path, bytes, old, oldMoves: bytes && movesAsWritten(old) };
}

/** Why an existing script is not one that a solution may replace, if it is not. */
function whyKept(level: Level, script: Script, { status }: Replay): string | undefined {
  if (status === "invalid") return "has errors";
  const terms = script.expects.map(({ text }) => text).join();
  // What `--best` writes expects only progress.
  const { progress } = level.game;
  const onlyProgress = progress && terms.replace(/\d+$/, "") === progress.fact + progress.better;
  if (status === "solved" || onlyProgress) return undefined;
  const findings = new Findings();
  playScript(level, script, {}, findings);
  const passes = !findings.faulty && (terms !== "" || script.board !== undefined);
  return passes || /\bunsolved\b/i.test(terms)
    ? "tests something other than a solution"
    : undefined;
}

/**
 * The bytes of a script with the `found` solution in place of its moves. Returns a string that says
 * why if it may not be changed, and `undefined` if its own moves are as good.
 */
export function improveScript(script: Script, answer: Answer): Uint8Array | string | undefined {
  const { level, played: found, goal } = answer, old = playedOn(level, script);
  const objection = whyKept(level, script, old);
  if (objection) return objection;
  const solves = old.status === "solved";
  // There is room for one solution, so with no goal named, fewer pushes are worth keeping too.
  const staysBest = isAsGood(old, found, answer) ||
    (solves && !goal.optimal && !goal.improve &&
      Number(old.facts.pushes) < Number(found.facts.pushes));
  const hasTail = solves && old.unplayed > 0 &&
    !script.expects.some(({ text }) => /unplayed/i.test(text));
  if (staysBest && !hasTail) return undefined;

  const played = staysBest && bestAmong(level, [script])?.played || found;
  const bytes = withMoves(script, old, { ...answer, played });
  // Playing it once more brings its `Board` and its exact counts up to date.
  const findings = new Findings();
  const written = readScript(bytes, findings);
  const { update } = written ? playScript(level, written, { update: true }, findings) : old;
  if (!findings.faulty) return update?.bytes ?? bytes;
  return solves ? undefined : `would fail with the solution (${findings.list()[0].message})`;
}

/** A script's moves on one line, so that a report can say what it has replaced. */
function movesAsWritten({ source, bodies }: Script): string {
  return bodies.map(({ start, end }) => source.text(start, end)).join("\n")
    .replace(/(?<=^|\s)[#;].*/g, "").trim().replace(/\s+/g, " ");
}

/** Whether an `Expect` is one that `--write` wrote, and so may write again. */
function isOwnExpectation(text: string, fresh: string, { game }: Level, old: Replay): boolean {
  const [, term = "", bound] = /^(.*=)(\d+)$/.exec(text) ?? [];
  if (game.progress && term === game.progress.fact + game.progress.better) return true;
  const metric = /^solved, (moves|pushes)<=$/.exec(term)?.[1];
  if (!metric || old.status !== "solved") return metric !== undefined;
  const count = metric === "moves" ? old.moves + old.blocked + old.unplayed : old.facts.pushes;
  return fresh.startsWith(term) && Number(bound) === count;
}

function withMoves(script: Script, old: Replay, { level, played, goal }: Answer): Uint8Array {
  const { source, bodies, expects } = script;
  const lineEnd = source.usualLineEnd;
  const text = expectationOf(level, played, goal);
  const keys = [
    // Another program's script must solve its level, and that program reads no keys.
    ...expects.length > 0 || script.solution ? [] : [`Expect: ${text}`],
    ...script.notation ? [] : notationLines(level, played.text),
  ];
  // After a label such as `Solution:`, a key cannot stand.
  const isLabelled = bodies.some(({ start }) => source.raw(start - 1, start) === ":");
  const fresh = [...isLabelled ? [] : keys, ...wrapMoves(played.text)];

  // The new moves go where the first old one stood. Of the old lines, the comments stay.
  let placed = false;
  const edits: Edit[] = bodies.map(({ start, end }, i) => {
    const lines = splitLines(source.raw(start, end)).flatMap((line) => {
      if (/^\s*([#;]|$)/.test(line)) return [line];
      const kept = [.../\s([#;].*)/s.exec(line)?.slice(1) ?? [], ...placed ? [] : fresh];
      placed = true;
      return kept;
    });
    if (!placed && i === bodies.length - 1) {
      if (lines.at(-1) === "" && (lines.length > 1 || start === 0)) lines.pop();
      lines.push(...fresh, "");
    }
    const space = source.raw(start - 1, start) === ":" && lines[0] ? " " : "";
    return { start, end, text: space + lines.join(lineEnd) };
  });
  if (isLabelled) {
    edits.unshift({ start: 0, end: 0, text: keys.map((key) => key + lineEnd).join("") });
  }
  for (const field of expects) {
    if (isOwnExpectation(field.text, text, level, old)) edits.push({ ...field, text });
  }
  if (script.notation && level.notation.kind === "steps") {
    edits.push({ ...script.notation, text: level.notation.alphabet });
  }
  return applyEdits(source.bytes, edits);
}

type Saving = { removals: Edit[]; addition: Edit[]; replaced: string[] };
type Ended = Omit<Transcript, "text">;

/** The edits that put a solution in a level's own file, unless one of its scripts is as good. */
export function solutionEdits(
  editor: LevelEditor,
  scripts: readonly Script[],
  answer: Answer,
): Saving {
  const { level, played, goal } = answer;
  // A solution is stale if an edit of the board has broken it or left it with moves after the win,
  // or if it has been improved in both counts.
  const isStale = (old: Replay): boolean =>
    old.status === "unsolved" ||
    ((old.unplayed > 0 || (goal.improve !== undefined && old.moves > played.moves)) &&
      isAsGood(played, old, answer) &&
      Number(played.facts.pushes) <= Number(old.facts.pushes));
  const removals: Edit[] = [];
  const replaced: string[] = [];
  let isBest = true;
  for (const script of scripts) {
    const old = playedOn(level, script);
    if (script.file === undefined && isStale(old)) {
      const edits = editor.removeSolution?.(script) ?? [];
      removals.push(...edits);
      if (edits.length > 0) replaced.push(movesAsWritten(script));
    } else if (isAsGood(old, played, answer)) isBest = false;
  }
  const counts = { moves: played.moves, pushes: Number(played.facts.pushes) };
  const addition = isBest && editor.addSolution?.(played.text, counts) || [];
  return { removals, addition, replaced };
}

/** Whether `one` is at least as good as `other`: by status, then progress, then length. */
function isAsGood(one: Ended, other: Ended, { level, goal }: Omit<Answer, "played">): boolean {
  const { progress } = level.game, { optimal, improve } = goal;
  if (one.status !== other.status) return one.status === "solved";
  const lead = (fact: string): number =>
    Number(one.facts[fact] ?? 0) - Number(other.facts[fact] ?? 0);
  if (progress && lead(progress.fact) !== 0) {
    return lead(progress.fact) > 0 === (progress.better === ">=");
  }
  if (improve) return compareLengths(lengthsOf(one), lengthsOf(other), improve) <= 0;
  const countsPushes = optimal === "pushes" && "pushes" in other.facts;
  return countsPushes ? lead("pushes") <= 0 : one.moves <= other.moves;
}
