import { Findings } from "../../core/finding.ts";
import { outlineScript, type Script } from "../../formats/script/outline.ts";
import { splitLines } from "../../formats/text/characters.ts";
import { applyEdits, type Edit, lineEndOf } from "../../formats/text/edit.ts";
import type { Level } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import { type Transcript, wrapMoves } from "../print.ts";
import type { LevelFile } from "../read_level.ts";
import { type Replay, replay } from "../replay/replay.ts";

/** Plays a script for its moves alone, whatever it expects. */
export function playedOn(level: Level, script: Script): Replay {
  return replay(level, script, { expect: "" }, new Findings());
}

/** The count that tells how near a game is to solved. */
function progressOf(facts: object): string {
  return "cleared" in facts ? "cleared" : "score";
}

function expectationOf({ status, moves, facts }: Transcript, { optimal }: Goal): string {
  if (status !== "solved") return `${progressOf(facts)}>=${facts[progressOf(facts)]}`;
  return optimal === "pushes" && "pushes" in facts
    ? `solved, pushes<=${facts.pushes}`
    : `solved, moves<=${moves}`;
}

export function printSolution(played: Transcript, goal: Goal): string {
  return [`Expect: ${expectationOf(played, goal)}`, ...wrapMoves(played.text), ""].join("\n");
}

/** Why an existing script is not one that a solution may replace, if it is not. */
export function whyKept(level: Level, script: Script): string | undefined {
  const { status } = playedOn(level, script);
  if (status === "invalid") return "has errors";
  const terms = script.expects.map(({ text }) => text).join();
  // What `--best` writes expects only progress.
  if (status === "solved" || /^(cleared|score)>=\d+$/.test(terms)) return undefined;
  const findings = new Findings();
  replay(level, script, {}, findings);
  const passes = !findings.faulty && (terms !== "" || script.board !== undefined);
  return passes || /\bunsolved\b/i.test(terms)
    ? "tests something other than a solution"
    : undefined;
}

/** An existing script with a solution for its moves. Returns nothing if its own are as good. */
export function improveScript(
  level: Level,
  script: Script,
  played: Transcript,
  goal: Goal,
): Uint8Array | undefined {
  if (isAsGood(playedOn(level, script), played, goal)) return undefined;
  const { source, bodies, expects } = script;
  const lineEnd = lineEndOf(source);
  const fresh = splitLines(printSolution(played, goal)).slice(expects.length > 0 ? 1 : 0, -1);

  // The new moves go where the first old one stood. Of the old lines, the comments stay.
  let placed = false;
  const edits: Edit[] = bodies.map(({ start, end }, i) => {
    const lines = splitLines(source.text(start, end)).flatMap((line) => {
      if (/^\s*([#;]|$)/.test(line)) return [line];
      const kept = [.../\s([#;].*)/s.exec(line)?.slice(1) ?? [], ...placed ? [] : fresh];
      placed = true;
      return kept;
    });
    if (!placed && i === bodies.length - 1) {
      if (lines.at(-1) === "" && (lines.length > 1 || start === 0)) lines.pop();
      lines.push(...fresh, "");
    }
    return { start, end, text: lines.join(lineEnd) };
  });
  for (const range of expects) edits.push({ ...range, text: expectationOf(played, goal) });
  if (script.notation && level.notation.kind === "steps") {
    edits.push({ ...script.notation, text: level.notation.alphabet });
  }

  // Playing it once more brings its `Board` up to date.
  const bytes = applyEdits(source, edits);
  const written = outlineScript(bytes, new Findings());
  return (written && replay(level, written, { update: true }, new Findings()).update?.bytes) ??
    bytes;
}

function isAsGood(old: Replay, played: Transcript, { optimal }: Goal): boolean {
  if (old.status !== played.status) return old.status === "solved";
  const lead = (name: string): number =>
    Number(old.facts[name] ?? 0) - Number(played.facts[name] ?? 0);
  const progress = lead(progressOf(played.facts));
  if (progress !== 0) return progress > 0;
  return optimal === "pushes" && "pushes" in played.facts
    ? lead("pushes") <= 0
    : old.moves <= played.moves;
}

/** A level's text with its `Par` set, and every other line as it was. */
export function withPar({ outline, header }: LevelFile, text: string, par: number): string {
  const parts = text.split(/(\r\n?|\n)/);
  const entries = header.all("Par");
  for (const { line } of entries) parts[2 * line] = parts[2 * line].replace(/\d+/, String(par));
  if (entries.length === 0) {
    const dim = 2 * outline.dims[0];
    parts.splice(dim, 0, `${/^\s*/.exec(parts[dim])?.[0]}Par: ${par}`, parts[dim + 1]);
  }
  return parts.join("");
}
