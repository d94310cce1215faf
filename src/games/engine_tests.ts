import { type Grid, gridOfRows, type Point, rowsOf, type Size, withWalls } from "../core/grid.ts";
import { BLOCKED, DIRECTIONS, type Move, OVER, PUSHED } from "../core/moves.ts";
import type { Random } from "../core/random.ts";
import { turned } from "../core/symmetry.ts";
import { spellMove } from "../formats/script/notation.ts";
import type { Level } from "./game.ts";
import type { Position } from "./position.ts";

/** A board, and moves to play on it. */
export interface EngineCase {
  readonly rows: readonly string[];
  /** The game's own `Key: value` lines. */
  readonly settings: readonly string[];
  readonly moves: readonly Move[];
  /** Set where the engine must also suggest a path to this cell, once the moves are played. */
  readonly target?: Point;
}

/** A sentence of the rules, and the cases on both sides of its boundaries. */
export interface RuleCases {
  readonly rule: string;
  readonly cases: readonly EngineCase[];
}

/** How someone's own implementation of a game is tested. */
export interface EngineTests<P extends Position = Position> {
  /** The simplest come first: any engine that works at all can answer the first rule's cases. */
  rules(): RuleCases[];
  /** A game that is steered toward what is easy to get wrong. It need not be a valid one. */
  randomGame(random: Random, size?: Size): EngineCase;
  /** The cells with which a board can be made larger, the best first. */
  readonly padding: string;
  /** The lines of an engine's input. */
  input(level: Level, moves: readonly Move[]): string[];
  /** Every cell that a row of an engine's output can hold, the empty one first. */
  readonly cells: string;
  /** The line that follows the final rows, if one does, and a pattern for any such line. */
  readonly summary?: { of(end: P): string; readonly pattern: RegExp };
  /** What a move does, as a phrase. It may change the position. */
  describe(position: P, move: Move): string;
  /** Where a game suggests paths: the rules for that, and the path to a cell, if there is one. */
  readonly paths?: { rules(): RuleCases[]; to(end: P, target: Point): string };
  /** The smaller cases that only this game knows how to make. */
  smaller?(game: EngineCase): EngineCase[];
}

export const STEPS: readonly Move[] = [...DIRECTIONS.keys()];

/** `*` is the move after the four steps. */
const LETTERS = "lurd*";

/**
 * A case in all four directions. `drawing` has `/` between its rows, and `letters` are `lurd`, each
 * with any count before it. With `walled`, the drawing is the inside of a room.
 */
function inAllDirections(drawing: string, letters: string, walled: boolean): EngineCase[] {
  const drawn = drawing.split("/");
  const grid = gridOfRows(walled ? withWalls(drawn) : drawn);
  const spelt = letters.replace(/(\d+)(\D)/g, (_, count, letter: string) => letter.repeat(count));
  const moves = [...spelt].map((letter) => LETTERS.indexOf(letter));
  return DIRECTIONS.map((_, quarters) => ({
    rows: rowsOf(turned(grid, quarters, false).grid),
    settings: [],
    moves: moves.map((move) => STEPS.includes(move) ? (move + quarters) % STEPS.length : move),
  }));
}

/** For each rule some drawings with their moves, each of which is tried in all four directions. */
type RuleTable = Readonly<Record<string, readonly (readonly [drawing: string, letters: string])[]>>;

export function rulesFrom(table: RuleTable, walled: boolean): RuleCases[] {
  return Object.entries(table).map(([rule, cases]) => ({
    rule,
    cases: cases.flatMap(([drawing, letters]) => inAllDirections(drawing, letters, walled)),
  }));
}

/** A size that is not square. */
export function randomSize(random: Random, longestSide: number): Size {
  const width = random.between(2, longestSide);
  const height = 2 + (width - 2 + random.between(1, longestSide - 2)) % (longestSide - 1);
  return { width, height };
}

/** Rows of cells picked from `cells`, with the player on one of them. */
export function randomRows(random: Random, size: Size, cells: string, player: string): string[] {
  const { width, height } = size;
  const all = Array.from({ length: width * height }, () => random.pick([...cells]));
  all[random.below(all.length)] = player;
  return Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width).join(""));
}

/** Plays at random, but mostly the moves that change the game's counts, or else go straight on. */
export function steeredMoves(position: Position, random: Random, choices: readonly Move[]): Move[] {
  const counts = (): number[] =>
    Object.values(position.facts()).filter((fact) => typeof fact === "number");
  const moves: Move[] = [];
  const journal: number[] = [];
  for (let left = random.between(4, 50); left > 0; left--) {
    const before = counts();
    const weighted = choices.flatMap((move) => {
      if (position.step(move, journal) >= BLOCKED) return [move];
      const changes = counts().filter((count, i) => count !== before[i]).length;
      position.undo(journal);
      return Array<Move>(2 + 4 * changes + (move === moves.at(-1) ? 3 : 0)).fill(move);
    });
    moves.push(random.pick(weighted));
    position.step(moves[moves.length - 1]);
  }
  return moves;
}

/** Steps as an engine reads them: one line, in the game's own letters. */
export function stepLine({ notation }: Level, moves: readonly Move[]): string {
  return moves.map((move) => spellMove(notation, move)).join("");
}

/** Makes a move of a game of pushes, and says what it did. */
export function describePush(position: Position, move: Move): string {
  const obstacle = position.obstacle(move);
  const outcome = position.step(move);
  const step = `${outcome === PUSHED ? "a push" : "a step"} ${DIRECTIONS[move]}`;
  if (outcome === OVER) return `${step} after the game has stopped`;
  return outcome === BLOCKED ? `${step} that is blocked, since ${obstacle}` : step;
}

/** What the tests of the games of pushes share. Each of the `mixes` holds cells to pick from. */
export function pushTests<P extends Position>(game: {
  rules: RuleTable;
  oddRooms: RuleTable;
  mixes: readonly string[];
  player: string;
  longestSide: number;
  start(grid: Grid): P;
  /** Makes the inside of a random room a valid one. */
  complete?(rows: string[], random: Random): string[];
}): Pick<EngineTests<P>, "rules" | "randomGame" | "padding" | "describe"> {
  return {
    rules: () => [...rulesFrom(game.rules, true), ...rulesFrom(game.oddRooms, false)],
    randomGame(random, size) {
      const mix = random.pick(game.mixes);
      const asked = size && { width: size.width - 2, height: size.height - 2 };
      const inside = asked ?? randomSize(random, game.longestSide);
      const drawn = randomRows(random, inside, mix, game.player);
      const rows = withWalls(game.complete?.(drawn, random) ?? drawn);
      const moves = steeredMoves(game.start(gridOfRows(rows)), random, STEPS);
      return { rows, settings: [], moves };
    },
    padding: "#",
    describe: describePush,
  };
}
