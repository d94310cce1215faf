import { Findings } from "../../core/finding.ts";
import { explore, indexOf, isInside, type Point, wayTo } from "../../core/grid.ts";
import { DELTA_X, DELTA_Y, DIRECTIONS, type Move, type Outcome } from "../../core/moves.ts";
import { errorOf, type LevelInput, openLevel } from "../../engine/library.ts";
import { expand, MOST_LISTED_MOVES, transcribe } from "../../engine/moves.ts";
import { readScript } from "../../engine/read.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import type { Level } from "../../games/game.ts";
import { Play } from "../../games/history.ts";
import { boardOf, gridOf, playerIn, type Position } from "../../games/position.ts";
import type { Facts } from "../replay/run.ts";

export * from "./tell_player.ts";

/** After `blocked` or `over`, the game is as it was. A full column is `blocked`. */
export type MoveResult = "moved" | "pushed" | "saved" | "blocked" | "over";

/** A game of any kind in play. */
export interface GameInPlay {
  /** The rows, as a level file shows them. */
  readonly board: readonly string[];
  /** `solved` or `unsolved`; in Connect X, `x-won`, `o-won`, `draw` or `unfinished`. */
  readonly status: string;
  readonly moves: number;
  readonly facts: Facts;
  /** The moves so far, as a script writes them. */
  readonly script: string;
  /**
   * Plays a move as a script or the solver writes it: `"left"`, `"L"`, `"save"`, or a column from
   * 1. Given several, it plays them all, and tells of the last.
   *
   * @throws {SyntaxError} for what is no move, before anything is played.
   */
  move(move: string | number): MoveResult;
  /** Takes back one step. Returns false at the start. */
  undo(): boolean;
  redo(): boolean;
  /** Another game at the same point, with the same steps to undo. */
  clone(): GameInPlay;
}

const RESULTS: Readonly<Record<Outcome, MoveResult>> = [
  "moved",
  "pushed",
  "saved",
  "blocked",
  "blocked",
  "over",
];

/**
 * Starts a game on a level of any kind.
 *
 * ```ts
 * import { start } from "dozo";
 *
 * const game = start("Dim 8 3\n########\n#@R..RR#\n########");
 * game.move("right");
 * const branch = game.clone();
 * branch.move("R");
 * game.undo();
 * console.log(game.board[1], branch.status); // #@R..RR# solved
 * ```
 */
export function start(level: LevelInput): GameInPlay {
  return inPlay(new Play(openLevel(level).level));
}

function inPlay(play: Play): GameInPlay {
  return {
    get board() {
      return boardOf(play.position);
    },
    get status() {
      return play.position.status();
    },
    get moves() {
      return play.moves;
    },
    get facts() {
      return play.position.facts();
    },
    get script() {
      return transcribe(play.level, play.steps)?.text ?? "";
    },
    move: (move) => RESULTS[readMoves(play.level, move).map((one) => play.step(one)).at(-1) ?? 0],
    undo: () => play.undo(),
    redo: () => play.redo(),
    clone: () => inPlay(play.clone()),
  };
}

function readMoves({ notation }: Level, written: string | number): Move[] {
  if (typeof written === "number") {
    const columns = notation.kind === "columns" ? notation.columns : 0;
    if (Number.isInteger(written) && written >= 1 && written <= columns) return [written - 1];
    throw new SyntaxError(`there is no column ${written}`);
  }
  const findings = new Findings();
  const script = readScript(String(written), findings);
  const program = script && compileMoves(script, notation, script.alphabet, findings);
  if (!program || findings.faulty) throw errorOf(findings);
  if (program.length === 0 || program.length > MOST_LISTED_MOVES) {
    throw new SyntaxError(
      `\`move\` takes from 1 to ${MOST_LISTED_MOVES} moves, not ${program.length}`,
    );
  }
  return expand(program);
}

/**
 * The steps that a click on a cell stands for: a shortest walk that pushes nothing, or one step
 * toward a cell beside the player, whatever it holds. Returns `undefined` if there is no way.
 */
export function walkTo(position: Position, target: Point, obstacles = ""): Move[] | undefined {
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

export const NO_WAY_THERE = "There is no free way to that cell.";
