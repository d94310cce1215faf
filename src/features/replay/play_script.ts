import { type Edit, type Fault, Findings } from "../../core/finding.ts";
import { BLOCKED, ILLEGAL } from "../../core/moves.ts";
import { counted } from "../../core/words.ts";
import {
  boardFault,
  type Ending,
  type Expectation,
  falseCounts,
  isExactCount,
  isMet,
  readBoard,
  readExpectations,
  unmetFault,
} from "../../engine/expectations.ts";
import { type Observer, reportIllegal, type Run, runProgram } from "../../engine/moves.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import { spellMove } from "../../formats/script/notation.ts";
import { type BoardRow, placeOfRange, type Script } from "../../formats/script/outline.ts";
import type { Program } from "../../formats/script/program.ts";
import { applyEdits, lineEndOf } from "../../formats/text/source.ts";
import type { GameFormat, Level } from "../../games/game.ts";
import { boardOf, type Fact, type Position } from "../../games/position.ts";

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
  const expectations = readExpectations(script, options.expect, level, findings);
  const alphabet = options.notation ?? script.alphabet;
  const program = compileMoves(script, level.notation, alphabet, findings);
  const rows = readBoard(script, level, findings);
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

  if (expectations.length === 0 && !script.board && !script.stated) return played;
  const counts = { moves, blocked, unplayed, ...facts } as Ending["counts"];
  const ending = { status, counts, board };
  const ownExpectations = options.expect === undefined;
  const updating = options.update && ownExpectations;
  const failures = expectations
    .filter((term) => !isMet(term, ending) && !(updating && isExactCount(term)))
    .map((term) => () => unmetFault(script, term, ending));
  const wrongBoard = ownExpectations && !updating && boardFault(script, rows, board);
  if (wrongBoard) failures.push(() => wrongBoard);
  // The first failure points at the first blocked move as its likely cause, unless `--strict` has
  // reported that already, or the script expects its blocked moves.
  const isSuspect = !options.strict &&
    !expectations.some((term) =>
      term.kind === "count" && term.name === "blocked" && isMet(term, ending)
    );
  failures.forEach((describe, i) =>
    findings.add(
      OPERATION_RULES.expectationFailed,
      () => i === 0 && isSuspect ? withBlockedMove(describe(), program, run) : describe(),
    )
  );
  const wrongCounts = failures.length === 0 && falseCounts(script, ending);
  if (wrongCounts) findings.add(OPERATION_RULES.wrongCounts, () => wrongCounts);
  const update = updating ? updateScript(level, script, expectations, rows, ending) : undefined;
  return { ...played, update };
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

export interface Update {
  readonly bytes: Uint8Array;
  /** The old and new text of each change, as `-` and `+` lines. */
  readonly diff: readonly string[];
}

/** Rewrites exact counts and `Board` to what happened. Statuses and bounds stay as they are. */
function updateScript(
  { game }: Level,
  script: Script,
  expectations: readonly Expectation[],
  rows: readonly BoardRow[],
  ending: Ending,
): Update | undefined {
  const edits = [
    ...countEdits(script, expectations, ending),
    ...boardEdits(script, rows, ending.board, game.format),
  ];
  if (edits.length === 0) return undefined;
  const marked = (mark: string, text: string): string[] =>
    text.split(/[\r\n]+/).filter(Boolean).map((line) => mark + line);
  return {
    bytes: applyEdits(script.source.bytes, edits),
    diff: edits.flatMap(({ start, end, text }) => [
      ...marked("-", script.source.text(start, end)),
      ...marked("+", text),
    ]),
  };
}

function countEdits(
  { source }: Script,
  expectations: readonly Expectation[],
  ending: Ending,
): Edit[] {
  return expectations.flatMap((term) => {
    if (!isExactCount(term) || !term.range || isMet(term, ending)) return [];
    const { start, end } = term.range;
    const text = source.raw(start, end).replace(/\d+$/, String(ending.counts[term.name]));
    return { start, end, text };
  });
}

/** Changes row by row, so that the comments among and beside the rows stay. */
function boardEdits(
  { board, source }: Script,
  rows: readonly BoardRow[],
  actual: readonly string[],
  { printRow }: GameFormat,
): Edit[] {
  if (!board) return [];
  const edits = rows.flatMap(({ text, start, end, line }, y): Edit[] => {
    if (text === actual[y]) return [];
    if (y < actual.length) return [{ start, end, text: printRow(actual[y]) }];
    const comment = source.raw(end, line.end).search(/[#;]/);
    if (comment >= 0) return [{ start: line.start, end: end + comment + 1, text: ";" }];
    return [{ start: line.start, end: source.nextLine(line.end), text: "" }];
  });
  const missing = actual.slice(rows.length).map((row) => lineEndOf(source) + printRow(row));
  if (missing.length === 0) return edits;
  const { end } = rows.at(-1)?.line ?? board.key;
  return [...edits, { start: end, end, text: missing.join("") }];
}
