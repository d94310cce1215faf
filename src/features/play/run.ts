import { Findings } from "../../core/finding.ts";
import { explore, indexOf, isInside, type Point, wayTo } from "../../core/grid.ts";
import { DELTAS, DIRECTIONS, type Move, type Outcome, stepsIn } from "../../core/moves.ts";
import { capitalised, counted, grouped } from "../../core/words.ts";
import { type LevelInput, openLevel } from "../../engine/library.ts";
import { expand, MOST_LISTED_MOVES, transcribe } from "../../engine/moves.ts";
import { readScript } from "../../engine/read.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import type { Level } from "../../games/game.ts";
import { Play } from "../../games/history.ts";
import { boardOf, gridOf, playerIn, type Position } from "../../games/position.ts";
import type { Scene, TerminalTheme } from "../../games/terminal_theme.ts";
import type { Facts } from "../replay/run.ts";
import type { Hint } from "../solve/run.ts";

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
  if (!program || findings.faulty) throw findings.toError();
  if (program.length === 0 || program.length > MOST_LISTED_MOVES) {
    throw new SyntaxError(
      `\`move\` takes from 1 to ${MOST_LISTED_MOVES} moves, not ${program.length}`,
    );
  }
  return expand(program);
}

/**
 * The steps that a click on a cell stands for: a shortest walk that pushes nothing, or one step
 * toward a cell beside the player, whatever it holds. If there is no way, it says so.
 */
export function walkTo(position: Position, target: Point, obstacles = ""): Move[] | string {
  const player = playerIn(position), { width } = position;
  if (!player || !isInside(position, target.x, target.y)) return NO_WAY_THERE;
  const beside = DELTAS.findIndex(({ x, y }) =>
    player.x + x === target.x && player.y + y === target.y
  );
  if (beside >= 0) return [beside];
  const [start, end] = [player, target].map((point) => indexOf(position, point));
  const isFree = (content: number): boolean => !obstacles.includes(String.fromCharCode(content));
  const reach = explore(gridOf(position), start, isFree);
  return reach.arrivals[end] ? wayTo(end, start, width, reach) : NO_WAY_THERE;
}

const NO_WAY_THERE = "There is no free way to that cell.";

const HINTED_MOVES = 3;

export function describeHint(hint: Hint, { keys }: TerminalTheme): string {
  switch (hint.kind) {
    case "way": {
      const name = (move: Move): string =>
        DIRECTIONS[move] ?? keys.find((own) => own.move === move)?.help;
      const next = hint.moves.slice(0, HINTED_MOVES).map(name).join(", ");
      return `Hint: ${next}${hint.moves.length > HINTED_MOVES ? "..." : "."} ` +
        `That way wins in ${counted(stepsIn(hint.moves), "move")}.`;
    }
    case "lost":
      return "This position is lost. " +
        `Undo ${hint.sure ? "" : "at least "}${counted(hint.undo, "step")}.`;
    case "impossible":
      return "This level cannot be solved, even from the start.";
    case "unknown":
      return "No hint: the search ran out of time. Play on or undo a few steps, and ask again.";
  }
}

/** The counts against par, in a sentence. */
export function describeWin({ par }: Level, moves: number, end: Position): string {
  const { pushes } = end.facts();
  const counts = counted(moves, "move") +
    (typeof pushes === "number" ? ` and ${counted(pushes, "push")}` : "");
  if (par === undefined) return `Solved in ${counts}.`;
  const over = moves - par;
  const against = over === 0
    ? "on par"
    : `${grouped(Math.abs(over))} ${over > 0 ? "over" : "under"} par`;
  return `Solved in ${counts}. ${capitalised(against)}${over > 0 ? "." : "!"}`;
}

export function describeBlocked(position: Position, move: Move): string {
  return `Blocked: ${position.obstacle(move)}.`;
}

/** Returns `undefined` unless a quick check proves that the game is lost. */
export function describeLoss(scene: Scene): string | undefined {
  const reason = scene.lossReason?.();
  return reason && `This can no longer be solved: ${reason}.`;
}
