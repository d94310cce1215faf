import { BLOCKED, FREE, type Move, type Outcome } from "../core/moves.ts";
import type { Level } from "./game.ts";
import type { Position } from "./position.ts";

/** A sequence of moves that took effect, as an immutable list that ends with the latest. */
export type Line = typeof START | {
  readonly previous: Line;
  readonly move: Move;
  readonly outcome: Outcome;
  readonly length: number;
  /** The steps that count as moves. */
  readonly moves: number;
};

export const START = { previous: undefined, length: 0, moves: 0 } as const;

export function movesOf(line: Line): Move[] {
  const moves: Move[] = [];
  for (; line.previous; line = line.previous) moves.push(line.move);
  return moves.reverse();
}

/**
 * Gives the position after any line. There is only one position, which is stepped or undone to the
 * line asked for, so states that hold lines can be immutable values without copying a board.
 */
export class Playhead {
  readonly #position: Position;
  readonly #journal: number[] = [];
  #line: Line = START;

  constructor(level: Level) {
    this.#position = level.start();
  }

  /** Valid until the next call. It costs the distance from the line last asked for. */
  at(line: Line): Position {
    const ahead: Move[] = [];
    for (let target = line; target !== this.#line;) {
      if (target.previous && target.length >= this.#line.length) {
        ahead.push(target.move);
        target = target.previous;
      } else {
        this.#position.undo(this.#journal);
        this.#line = this.#line.previous ?? START;
      }
    }
    for (const move of ahead.reverse()) this.#position.step(move, this.#journal);
    this.#line = line;
    return this.#position;
  }

  /** The line with one more move, or the same line where the move has no effect. */
  extend(line: Line, move: Move): Line {
    const outcome = this.at(line).step(move, this.#journal);
    if (outcome >= BLOCKED) return line;
    const moves = line.moves + (outcome === FREE ? 0 : 1);
    return this.#line = { previous: line, move, outcome, length: line.length + 1, moves };
  }
}

type Stack = { readonly top: Line; readonly rest: Stack } | undefined;

/** Where a game is, with all that undo and redo can return to. */
export interface History {
  readonly line: Line;
  readonly past: Stack;
  readonly future: Stack;
}

/** A move and a restart are both a visit, so both can be undone. */
export function visit(history: History, line: Line): History {
  if (line === history.line) return history;
  return { line, past: { top: history.line, rest: history.past }, future: undefined };
}

export function undo(history: History): History {
  const { line, past, future } = history;
  return past ? { line: past.top, past: past.rest, future: { top: line, rest: future } } : history;
}

export function redo(history: History): History {
  const { line, past, future } = history;
  return future
    ? { line: future.top, past: { top: line, rest: past }, future: future.rest }
    : history;
}

/** Takes back a restart that no move has followed, so that leaving then does not lose the game. */
export function beforeRestart(history: History): History {
  return history.line === START ? undo(history) : history;
}

/** Moves that have no effect are left out. */
export function historyOf(playhead: Playhead, moves: readonly Move[]): History {
  let history: History = { line: START, past: undefined, future: undefined };
  for (const move of moves) history = visit(history, playhead.extend(history.line, move));
  return history;
}

/** A game of any kind in play, with undo and redo. */
export class Play {
  readonly level: Level;
  readonly #playhead: Playhead;
  #history: History;

  constructor(level: Level, moves: readonly Move[] = []) {
    this.level = level;
    this.#playhead = new Playhead(level);
    this.#history = historyOf(this.#playhead, moves);
  }

  /** Valid until the next call of any method. */
  get position(): Position {
    return this.#playhead.at(this.#history.line);
  }

  /** Every move that took effect, even an action that `moves` does not count. */
  get steps(): Move[] {
    return movesOf(this.#history.line);
  }

  get moves(): number {
    return this.#history.line.moves;
  }

  /** The games that were given up by a restart, to which undo leads back. */
  get earlierGames(): Move[][] {
    const games: Move[][] = [];
    for (let { line, past } = this.#history; past; line = past.top, past = past.rest) {
      if (line === START) games.unshift(movesOf(past.top));
    }
    return games;
  }

  get canUndo(): boolean {
    return this.#history.past !== undefined;
  }

  get canRedo(): boolean {
    return this.#history.future !== undefined;
  }

  step(move: Move): Outcome {
    const line = this.#playhead.extend(this.#history.line, move);
    // A move that has no effect can be tried again, to learn why.
    if (!this.#go(visit(this.#history, line)) || !line.previous) return this.position.step(move);
    return line.outcome;
  }

  /** Each of these three returns whether it changed anything. */
  undo(): boolean {
    return this.#go(undo(this.#history));
  }

  redo(): boolean {
    return this.#go(redo(this.#history));
  }

  restart(): boolean {
    return this.#go(visit(this.#history, START));
  }

  clone(): Play {
    const copy = new Play(this.level);
    copy.#history = this.#history;
    return copy;
  }

  #go(history: History): boolean {
    const isChange = history !== this.#history;
    this.#history = history;
    return isChange;
  }
}
