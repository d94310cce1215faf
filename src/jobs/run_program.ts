import { BLOCKED, FREE, type Outcome, type Position } from "../games/game.ts";
import type { Move } from "../text/notation.ts";
import { type Program, REPEAT, Repeats } from "../text/program.ts";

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

/** Plays a program on any game. This is the hot loop of `replay`. */
export function runProgram(position: Position, program: Program, observe?: Observer): Run {
  const { code } = program;
  const repeats = new Repeats(program);
  let moves = 0;
  let free = 0;
  let blocked = 0;
  let firstBlocked: Run["firstBlocked"];
  let stop: Run["stop"];

  for (let index = 0; index < code.length;) {
    const move = code[index];
    if (move >= REPEAT) {
      index = repeats.jump(index);
      continue;
    }
    const outcome = position.step(move);
    if (outcome < FREE) moves++;
    else if (outcome === FREE) free++;
    else if (outcome > BLOCKED) {
      stop = { index, outcome };
      break;
    } else if (blocked++ === 0) firstBlocked = { index, obstacle: position.obstacle(move) };
    observe?.(move, outcome);
    index++;
  }
  return { moves, blocked, unplayed: program.length - moves - free - blocked, firstBlocked, stop };
}
