import { Findings } from "../../core/finding.ts";
import type { Script } from "../../formats/script/outline.ts";
import { splitLines } from "../../formats/text/characters.ts";
import { applyEdits, type Edit, lineEndOf } from "../../formats/text/edit.ts";
import type { Level } from "../../games/game.ts";
import type { Goal } from "../../games/solver.ts";
import { type Transcript, wrapMoves } from "../print.ts";
import { readScript } from "../read_script.ts";
import { type Replay, replay } from "../replay/replay.ts";

/** Plays a script for its moves alone, whatever it expects. */
export function playedOn(level: Level, script: Script): Replay {
  return replay(level, script, { expect: "" }, new Findings());
}

function expectationOf(
  { game }: Level,
  { status, moves, facts }: Transcript,
  { optimal }: Goal,
): string {
  const { progress } = game;
  if (status !== "solved" && progress) {
    return `${progress.fact}${progress.better}${facts[progress.fact]}`;
  }
  return optimal === "pushes" && "pushes" in facts
    ? `solved, pushes<=${facts.pushes}`
    : `solved, moves<=${moves}`;
}

export function printSolution(level: Level, played: Transcript, goal: Goal): string {
  return [`Expect: ${expectationOf(level, played, goal)}`, ...wrapMoves(played.text), ""].join(
    "\n",
  );
}

/** Why an existing script is not one that a solution may replace, if it is not. */
export function whyKept(level: Level, script: Script): string | undefined {
  const { status } = playedOn(level, script);
  if (status === "invalid") return "has errors";
  const terms = script.expects.map(({ text }) => text).join();
  // What `--best` writes expects only progress.
  const { progress } = level.game;
  const onlyProgress = progress && terms.replace(/\d+$/, "") === progress.fact + progress.better;
  if (status === "solved" || onlyProgress) return undefined;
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
  if (isAsGood(level, playedOn(level, script), played, goal)) return undefined;
  const { source, bodies, expects } = script;
  const lineEnd = lineEndOf(source);
  const fresh = splitLines(printSolution(level, played, goal)).slice(
    expects.length > 0 ? 1 : 0,
    -1,
  );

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
    return { start, end, text: lines.join(lineEnd) };
  });
  for (const range of expects) edits.push({ ...range, text: expectationOf(level, played, goal) });
  if (script.notation && level.notation.kind === "steps") {
    edits.push({ ...script.notation, text: level.notation.alphabet });
  }

  // Playing it once more brings its `Board` up to date.
  const bytes = applyEdits(source.bytes, edits);
  const written = readScript(bytes, new Findings());
  return (written && replay(level, written, { update: true }, new Findings()).update?.bytes) ??
    bytes;
}

export function isAsGood(
  { game: { progress } }: Level,
  old: Replay,
  played: Transcript,
  { optimal }: Goal,
): boolean {
  if (old.status !== played.status) return old.status === "solved";
  const lead = (name: string): number =>
    Number(old.facts[name] ?? 0) - Number(played.facts[name] ?? 0);
  if (progress && lead(progress.fact) !== 0) {
    return lead(progress.fact) > 0 === (progress.better === ">=");
  }
  return optimal === "pushes" && "pushes" in played.facts
    ? lead("pushes") <= 0
    : old.moves <= played.moves;
}
