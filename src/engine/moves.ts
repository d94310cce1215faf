import { bytesOf } from "../core/bytes.ts";
import { Findings, WHOLE_FILE } from "../core/finding.ts";
import {
  BLOCKED,
  compareLengths,
  FREE,
  ILLEGAL,
  type Lengths,
  type Metric,
  type Move,
  type Outcome,
} from "../core/moves.ts";
import { grouped } from "../core/words.ts";
import { RULES } from "../formats/rules.ts";
import { compileMoves } from "../formats/script/compile_moves.ts";
import { type Alphabet, separatorOf, spellMove } from "../formats/script/notation.ts";
import { levelLine, outlineScript, type Script } from "../formats/script/outline.ts";
import { type Program, REPEAT, Repeats } from "../formats/script/program.ts";
import type { Level } from "../games/game.ts";
import { boardOf, playAll, type Position } from "../games/position.ts";
import type { Goal } from "../games/solver.ts";
import { printLevel } from "./level_text.ts";

/** The result of playing a program. Each `index` is a position in the program's code. */
export interface Run {
  readonly moves: number;
  readonly blocked: number;
  readonly unplayed: number;
  readonly firstBlocked?: { readonly index: number; readonly obstacle: string };
  /** The move that was illegal, or the first after the game's end. */
  readonly stop?: { readonly index: number; readonly outcome: Outcome };
}

export type Observer = (move: Move, outcome: Outcome) => void;

/** V8 optimises a function that is called often far better than one that never returns. */
const SPRINT_LENGTH = 2048;

/** Plays a program on any game. */
export function runProgram(position: Position, program: Program, observe?: Observer): Run {
  const { code } = program;
  const repeats = new Repeats(program);
  const tally = { moves: 0, blocked: 0 };
  let free = 0;
  let firstBlocked: Run["firstBlocked"];
  let stop: Run["stop"];

  for (let index = 0; index < code.length;) {
    if (position.sprint && !observe) {
      index = position.sprint(code, index, Math.min(code.length, index + SPRINT_LENGTH), tally);
      if (index === code.length) break;
    }
    const move = code[index];
    if (move >= REPEAT) {
      index = repeats.jump(index);
      continue;
    }
    const outcome = position.step(move);
    if (outcome < FREE) tally.moves++;
    else if (outcome === FREE) free++;
    else if (outcome > BLOCKED) {
      stop = { index, outcome };
      break;
    } else if (tally.blocked++ === 0) firstBlocked = { index, obstacle: position.obstacle(move) };
    observe?.(move, outcome);
    index++;
  }
  const unplayed = program.length - tally.moves - tally.blocked - free;
  return { moves: tally.moves, blocked: tally.blocked, unplayed, firstBlocked, stop };
}

/** The most moves that are ever held one by one, as a game's history or an animation holds them. */
export const MOST_LISTED_MOVES = 1_000_000;

/** The moves of a script that take effect, multiplied out. */
export function listMoves(
  level: Level,
  script: Script,
  findings: Findings,
  { notation, most = MOST_LISTED_MOVES }: { notation?: Alphabet; most?: number } = {},
): Move[] | undefined {
  const program = compileMoves(script, level.notation, notation ?? script.alphabet, findings);
  if (findings.faulty) return undefined;
  if (program.length > most) {
    findings.add(RULES.tooLarge, () => ({
      message: `the script has ${grouped(program.length)} moves, and this takes ${grouped(most)}`,
      help: "a plain `replay` plays longer scripts",
      place: WHOLE_FILE,
    }));
    return undefined;
  }
  const moves: Move[] = [];
  const position = level.start();
  const { stop } = runProgram(position, program, (move, outcome) => {
    if (outcome < BLOCKED) moves.push(move);
  });
  if (stop?.outcome !== ILLEGAL) return moves;
  reportIllegal(position, program, stop.index, findings);
}

/** Every move of a program, with its repeats multiplied out. */
export function expand(program: Program): Move[] {
  const repeats = new Repeats(program);
  const moves: Move[] = [];
  for (let index = 0; index < program.code.length;) {
    if (program.code[index] >= REPEAT) index = repeats.jump(index);
    else moves.push(program.code[index++]);
  }
  return moves;
}

/** The moves of each script, blocked ones too. It leaves out a script that has errors or too many. */
export function writtenMoves(
  { notation }: Level,
  scripts: readonly Script[],
  most: number,
): Move[][] {
  return scripts.flatMap((script) => {
    const findings = new Findings();
    const program = compileMoves(script, notation, script.alphabet, findings);
    const isUsable = !findings.faulty && program.length > 0 && program.length <= most;
    return isUsable ? [expand(program)] : [];
  });
}

/** A level and its scripts as text, which can be sent to a worker. */
export interface LevelText {
  readonly level: string;
  readonly scripts: readonly string[];
}

/** `more` are scripts that are text already. */
export function asText(level: Level, scripts: readonly Script[], more: string[] = []): LevelText {
  const texts = writtenMoves(level, scripts, MOST_LISTED_MOVES).map((moves) =>
    moves.map((move) => spellMove(level.notation, move)).join(separatorOf(level.notation))
  );
  return { level: printLevel(level), scripts: [...texts, ...more] };
}

export function scriptOfText(text: string): Script {
  return outlineScript(bytesOf(text));
}

/** Reads back moves that `transcribe` wrote. Returns `undefined` unless each takes effect. */
export function readTranscript(level: Level, text: string): Move[] | undefined {
  const findings = new Findings();
  const script = outlineScript(bytesOf(text), findings);
  // A transcript has no counts, so it has no more moves than characters.
  const moves = listMoves(level, script, findings, { most: text.length });
  return moves && transcribe(level, moves)?.text === text ? moves : undefined;
}

/** Reports the move at `index` of the code, which `position` does not allow. */
export function reportIllegal(
  position: Position,
  program: Program,
  index: number,
  findings: Findings,
): void {
  findings.add(RULES.illegalMove, () => ({
    message: position.obstacle(program.code[index]),
    help: "play another move here",
    place: program.placeOf(index),
  }));
}

const SCRIPT_LINE = 80;

/** Some moves as a script writes them, and where they lead. */
export interface Transcript {
  readonly text: string;
  readonly status: string;
  readonly moves: number;
  readonly facts: Readonly<Record<string, unknown>>;
}

/** Plays moves from the start. Returns `undefined` unless every one takes effect. */
export function transcribe(level: Level, moves: Iterable<Move>): Transcript | undefined {
  const position = level.start();
  const steps: string[] = [];
  let counted = 0;
  for (const move of moves) {
    const outcome = position.step(move);
    if (outcome > FREE) return undefined;
    if (outcome < FREE) counted++;
    steps.push(spellMove(level.notation, move, outcome));
  }
  return {
    text: steps.join(separatorOf(level.notation)),
    status: position.status(),
    moves: counted,
    facts: position.facts(),
  };
}

/** The text of a game's moves, all of which took effect. */
export function writeMoves(level: Level, moves: readonly Move[]): string {
  return transcriptOf(level, moves).text;
}

function transcriptOf(level: Level, moves: readonly Move[]): Transcript {
  const played = transcribe(level, moves);
  if (!played) throw new RangeError("a game's history holds a move that cannot be played");
  return played;
}

/** Moves broken into lines, never inside a number. */
export function wrapMoves(text: string): string[] {
  const unit = text.includes(",") ? `.{1,${SCRIPT_LINE}}(?:,|$)` : `.{1,${SCRIPT_LINE}}`;
  return text.match(new RegExp(unit, "g")) ?? [];
}

/** A `Notation` line for moves such as `ddd`, which a pack's settings could read the other way. */
export function notationLines({ notation }: Pick<Level, "notation">, text: string): string[] {
  return notation.kind === "steps" && /^[d*]+$/i.test(text)
    ? [`Notation: ${notation.alphabet}`]
    : [];
}

/** A script that expects exactly what happened, so that it serves as a test. */
export function printRecording(
  levelPath: string | undefined,
  level: Level,
  moves: readonly Move[],
): string {
  const played = transcriptOf(level, moves);
  const counts = Object.entries({ moves: played.moves, ...played.facts })
    .filter(([, fact]) => typeof fact === "number")
    .map(([name, count]) => `${name}=${count}`);
  return [
    ...levelPath === undefined ? [] : [levelLine(levelPath)],
    `Expect: ${[played.status, ...counts].join(", ")}`,
    ...notationLines(level, played.text),
    ...wrapMoves(played.text),
    "Board:",
    ...boardOf(playAll(level.start(), moves)).map(level.game.format.printRow),
    "",
  ].join("\n");
}

/** What a solver's script expects, such as `solved, moves<=12`. */
export function expectationOf(
  { game }: Level,
  { status, moves, facts }: Transcript,
  { optimal, improve }: Goal,
): string {
  const { progress } = game;
  if (status !== "solved" && progress) {
    return `${progress.fact}${progress.better}${facts[progress.fact]}`;
  }
  return (optimal ?? improve) === "pushes" && "pushes" in facts
    ? `solved, pushes<=${facts.pushes}`
    : `solved, moves<=${moves}`;
}

export function printSolution(level: Level, played: Transcript, goal: Goal): string {
  const expect = `Expect: ${expectationOf(level, played, goal)}`;
  return [expect, ...notationLines(level, played.text), ...wrapMoves(played.text), ""].join("\n");
}

/** Some moves, and the result of playing them. */
export interface Played {
  readonly moves: readonly Move[];
  readonly played: Transcript;
}

export function lengthsOf({ moves, facts }: Omit<Transcript, "text">): Lengths {
  return { moves, pushes: Number(facts.pushes ?? moves) };
}

/** The best of the scripts that solve a level. A script may be given as its text. */
export function bestAmong(
  level: Level,
  scripts: readonly (Script | string)[],
  metric: Metric = "moves",
): Played | undefined {
  return scripts.flatMap((given) => {
    const script = typeof given === "string" ? scriptOfText(given) : given;
    const moves = listMoves(level, script, new Findings());
    const played = moves && transcribe(level, moves);
    return moves && played?.status === "solved" ? [{ moves, played }] : [];
  }).sort((a, b) => compareLengths(lengthsOf(a.played), lengthsOf(b.played), metric))[0];
}
