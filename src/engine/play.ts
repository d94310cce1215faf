import { explore, indexOf, isInside, type Point, wayTo } from "../core/grid.ts";
import { DELTA_X, DELTA_Y, DIRECTIONS, type Move, type Outcome } from "../core/moves.ts";
import type { Game, Level } from "../games/game.ts";
import {
  type History,
  historyOf,
  movesOf,
  Playhead,
  redo,
  restartedLines,
  START,
  undo,
  visit,
} from "../games/history.ts";
import { gridOf, playerIn, type Position } from "../games/position.ts";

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
    return restartedLines(this.#history).map(movesOf);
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

/**
 * The steps that a click on a cell stands for: a shortest walk that pushes nothing, or one step
 * toward a cell beside the player, whatever it holds. Returns `undefined` if there is no way.
 */
export function walkTo(
  { obstacles = "" }: Game,
  position: Position,
  target: Point,
): Move[] | undefined {
  const player = playerIn(position);
  if (!player || !isInside(position, target.x, target.y)) return undefined;
  const beside = DIRECTIONS.findIndex((_, move) =>
    player.x + DELTA_X[move] === target.x && player.y + DELTA_Y[move] === target.y
  );
  if (beside >= 0) return [beside];

  const [start, end] = [player, target].map((point) => indexOf(position, point));
  const isFree = (content: number): boolean => !obstacles.includes(String.fromCharCode(content));
  const reach = explore(gridOf(position), start, isFree);
  return reach.arrivals[end] ? wayTo(end, start, position.width, reach) : undefined;
}
