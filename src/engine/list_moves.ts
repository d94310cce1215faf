import { bytesOf } from "../core/bytes.ts";
import { Findings, WHOLE_FILE } from "../core/finding.ts";
import { grouped } from "../core/words.ts";
import { RULES } from "../formats/rules.ts";
import { compileMoves } from "../formats/script/compile_moves.ts";
import type { Alphabet, Move } from "../formats/script/notation.ts";
import { outlineScript, type Script } from "../formats/script/outline.ts";
import { type Program, REPEAT, Repeats } from "../formats/script/program.ts";
import type { Level } from "../games/game.ts";
import { BLOCKED, FREE, ILLEGAL, type Outcome, type Position } from "../games/position.ts";
import { transcribe } from "./print.ts";

/** How a program went. An index is one into its code. */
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

/** Reads back moves that `transcribe` wrote. Returns nothing unless every one takes effect. */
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
