import { type Fault, Findings } from "../../core/finding.ts";
import type { Point } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import { BLOCKED, ILLEGAL } from "../../core/moves.ts";
import { counted } from "../../core/words.ts";
import { checkedContent, checkOptions, type LevelInput, openLevel } from "../../engine/library.ts";
import { type Observer, reportIllegal, type Run, runProgram } from "../../engine/moves.ts";
import { readScript } from "../../engine/read.ts";
import {
  type PackLevel,
  type Reported,
  reported,
  type Result,
  resultOf,
} from "../../engine/result.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import { ALPHABETS, spellMove } from "../../formats/script/notation.ts";
import { placeOfRange, type Script } from "../../formats/script/outline.ts";
import type { Program } from "../../formats/script/program.ts";
import type { Level } from "../../games/game.ts";
import { boardOf, type Fact, type Position } from "../../games/position.ts";
import { type Ending, Expected, type Update } from "./expected.ts";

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

export interface ReplayOptions {
  /** Replaces what the script expects of itself, as in `solved, moves<=par`. */
  readonly expect?: string;
  readonly notation?: "lurd" | "wasd";
  /** Fails a blocked move, or a move after the end. */
  readonly strict?: boolean;
  /** Adds the board after each move. */
  readonly trace?: boolean;
}

/** `update` asks for the script as it should now be. */
export type ReplaySettings = ReplayOptions & { readonly update?: boolean };

export interface TraceStep {
  readonly move: string;
  readonly blocked: boolean;
  readonly board: readonly string[];
}

/** What came of a script's moves, as a report tells it. */
export interface Playback {
  /** `solved` or `unsolved`; `x-won`, `o-won`, `draw` or `unfinished`; or `invalid`. */
  readonly status: string;
  readonly moves: number;
  readonly blocked: number;
  readonly unplayed: number;
  readonly board: readonly string[];
  readonly trace?: readonly TraceStep[];
  /** Set where the trace stops at its limit. */
  readonly traceCut?: true;
}

export interface Replay extends Playback {
  readonly facts: Readonly<Record<string, Fact>>;
  /** The final position. */
  readonly end?: Position;
  /** With `update`: the script as it should now be, if that differs. */
  readonly update?: Update;
}

export const NOT_PLAYED: Replay = {
  status: "invalid",
  board: [],
  moves: 0,
  blocked: 0,
  unplayed: 0,
  facts: {},
};

/** A trace stops at whichever comes first, since a script can make 500 million boards. */
const TRACE_STEPS = 100_000;
const TRACE_CELLS = 32_000_000;

/** Plays a script on a level, and compares the end with what the script expects. */
export function playScript(
  level: Level,
  script: Script,
  options: ReplaySettings,
  findings: Findings,
): Replay {
  const { reverse } = script;
  if (reverse) {
    findings.add(OPERATION_RULES.reversePlay, () => ({
      message: "this game was played backwards, so it is passed over",
      help: "only moves that start from the level's own position can be checked",
      place: placeOfRange(script, reverse),
    }));
    return { ...NOT_PLAYED, status: "skipped" };
  }
  const position = level.start();
  const alphabet = options.notation ?? script.alphabet;
  const program = compileMoves(script, level.notation, alphabet, findings);
  const expected = new Expected(script, level, options.expect, findings);
  if (findings.faulty) return NOT_PLAYED;

  const trace: TraceStep[] | undefined = options.trace ? [] : undefined;
  const run = runProgram(position, program, trace && tracer(level, position, trace));
  const board = boardOf(position);
  const { moves, blocked, unplayed } = run;
  const traceCut = trace && trace.length < moves + blocked || undefined;
  const [status, facts] = [position.status(), position.facts()];
  const played = { status, board, moves, blocked, unplayed, facts, end: position, trace, traceCut };
  if (run.stop?.outcome === ILLEGAL) {
    reportIllegal(position, program, run.stop.index, findings);
    return { ...played, status: "invalid" };
  }
  if (options.strict) reportWaste(program, run, findings);

  if (expected.isEmpty) return played;
  const counts = { moves, blocked, unplayed, ...facts } as Ending["counts"];
  const ending = { status, counts, board };
  const updating = options.update && options.expect === undefined;
  const failures = expected.faults(ending, updating);
  // The first failure points at the first blocked move as its likely cause, unless `--strict` has
  // reported that already, or the script expects its blocked moves.
  const isSuspect = !options.strict && !expected.allowsBlocked(ending);
  failures.forEach((describe, i) =>
    findings.add(
      OPERATION_RULES.expectationFailed,
      () => i === 0 && isSuspect ? withBlockedMove(describe(), program, run) : describe(),
    )
  );
  const wrongCounts = failures.length === 0 && expected.falseCounts(ending);
  if (wrongCounts) findings.add(OPERATION_RULES.wrongCounts, () => wrongCounts);
  return updating ? { ...played, update: expected.update(ending) } : played;
}

/** A script that an edit of its level has broken usually goes wrong at its first blocked move. */
function withBlockedMove(fault: Fault, program: Program, { firstBlocked }: Run): Fault {
  if (!firstBlocked) return fault;
  const place = program.placeOf(firstBlocked.index);
  return {
    ...fault,
    help: `the first blocked move is at line ${place.line}, column ${place.column}; ${fault.help}`,
    related: [{ ...place, message: `blocked: ${firstBlocked.obstacle}` }],
  };
}

function tracer(level: Level, position: Position, trace: TraceStep[]): Observer {
  const most = Math.min(TRACE_STEPS, TRACE_CELLS / level.grid.cells.length);
  return (move, outcome) => {
    if (trace.length >= most) return;
    const blocked = outcome === BLOCKED;
    trace.push({ move: spellMove(level.notation, move), blocked, board: boardOf(position) });
  };
}

function reportWaste(program: Program, run: Run, findings: Findings): void {
  const { firstBlocked, stop } = run;
  if (firstBlocked) {
    findings.add(OPERATION_RULES.blockedMove, () => ({
      message: `this move is blocked: ${firstBlocked.obstacle}` +
        (run.blocked > 1 ? ` (the first of ${counted(run.blocked, "blocked move")})` : ""),
      help: "remove it; `--trace` shows the board after each move",
      place: program.placeOf(firstBlocked.index),
    }));
  }
  if (stop) {
    findings.add(OPERATION_RULES.unplayedMove, () => ({
      message: `the game has already ended here, with ${counted(run.unplayed, "move")} to go`,
      help: "remove the moves from here on",
      place: program.placeOf(stop.index),
    }));
  }
}

/** Plays a script for its moves alone, whatever it expects. */
export function playedOn(level: Level, script: Script): Replay {
  return playScript(level, script, { expect: "" }, new Findings());
}
