import { Findings } from "../../core/finding.ts";
import type { Point } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import {
  checkedContent,
  checkOptions,
  type LevelInput,
  openLevel,
} from "../../engine/library_input.ts";
import { readScript } from "../../engine/read.ts";
import {
  type PackLevel,
  type Reported,
  reported,
  type Result,
  resultOf,
} from "../../engine/result.ts";
import { ALPHABETS } from "../../formats/script/notation.ts";
import type { Script } from "../../formats/script/outline.ts";
import {
  NOT_PLAYED,
  type Playback,
  playScript,
  type ReplayOptions,
  type ReplaySettings,
  type Update,
} from "./play_script.ts";

export {
  NOT_PLAYED,
  playedOn,
  playScript,
  type Replay,
  type ReplayOptions,
} from "./play_script.ts";

/** The counts and places of a game in play. Each game has those that mean something in it. */
export interface Facts {
  readonly player?: Point;
  readonly pushes?: number;
  readonly cleared?: number;
  readonly remaining?: number;
  readonly score?: number;
  readonly maxScore?: number;
  readonly saved?: Point | null;
  readonly discs?: number;
}

interface ReplayFields extends Playback, Facts {
  /** The script's `Name` or `Author`, or in a collection the line above it. */
  readonly name?: string;
  readonly par: number | null;
}

export interface ReplayReport extends Reported, ReplayFields {}

export interface ReplayResult extends Result, ReplayFields {
  readonly level?: string | null;
  /** With `--update`: what changed in the script, as `-` and `+` lines. */
  readonly updated?: readonly string[];
}

/**
 * Plays a move script on a level. A script with an error gives the status `invalid`.
 *
 * ```ts
 * import { replay } from "dozo";
 *
 * const { status, moves, board } = replay("Dim 8 3\n########\n#@R..RR#\n########", "2 right");
 * console.log(status, moves, board[1]); // solved 2 #..@...#
 * ```
 */
export function replay(
  level: LevelInput,
  script: string | Uint8Array,
  options: ReplayOptions = {},
): ReplayReport {
  checkOptions(options, {
    expect: "any",
    notation: ALPHABETS,
    strict: "boolean",
    trace: "boolean",
  });
  const { opened } = openLevel(level);
  const findings = new Findings();
  const read = readScript(checkedContent(script, "script"), findings);
  return reported<ReplayFields>(replayOn(opened, "", read, options, findings).result);
}

/** Plays the script of some file. Where it or its level could not be read, nothing is played. */
export function replayOn(
  opened: PackLevel | undefined,
  file: string,
  script: Script | undefined,
  settings: ReplaySettings,
  findings = new Findings(),
): { result: ReplayResult; update?: Update } {
  const level = opened?.level;
  const { status, moves, blocked, unplayed, facts, update, end: _, ...boards } = script && level
    ? playScript(level, script, settings, findings)
    : NOT_PLAYED;
  const counts = { par: level?.par ?? null, moves, blocked, unplayed, ...facts };
  const own = { level: undefined, name: script?.name, status, ...counts, ...boards };
  const result = { ...resultOf(file, opened?.draft, opened?.checked.game, findings), ...own };
  if (!opened || level) return { result, update };
  const levelErrors = opened.errors.map((error) => ({ ...error, file: opened.file }));
  const diagnostics = [...levelErrors, ...result.diagnostics].slice(0, LIMITS.findingsPerFile);
  return { result: { ...result, ok: false, diagnostics } };
}
