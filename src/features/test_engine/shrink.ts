import { isOnEdge, rowsOf } from "../../core/grid.ts";
import { OVER } from "../../core/moves.ts";
import type { EngineCase } from "../../games/engine_tests.ts";
import { isPuzzle } from "../../games/game.ts";
import { gridOf, playAll } from "../../games/position.ts";
import type { Reply } from "../../system/child_process.ts";
import type { EngineFault } from "./judge.ts";
import { lastMoveOf, type Question, questionOf, type Subject } from "./question.ts";

export interface Failure extends EngineFault {
  readonly question: Question;
  readonly reply: Reply;
  /** Set by `shrink` where the case fails only with its last move, the one that its rule is about. */
  readonly fitsRule?: boolean;
}

/** Runs a case, and returns nothing if the engine gets it right. */
export type Ask = (question: Question) => Promise<Failure | undefined>;

/** Each run starts a program, and each that hangs takes the whole time limit. */
const MOST_RUNS = 1_500;
const RUNS_PER_HANG = 400;
const FEW_MOVES = 6;

/**
 * Makes a failing case smaller, a step at a time, for as long as it fails in the same way. A rule's
 * own case keeps the kind of its last move, so that it still shows that rule.
 */
export async function shrink(
  subject: Subject,
  first: Failure,
  ask: Ask,
  isOwnCase: boolean,
): Promise<Failure> {
  // A case that asks for a path is small already, and removing a row would move its target.
  if (first.question.target) return { ...first, fitsRule: isOwnCase };
  const endingOf = (question: Question): string | undefined =>
    lastMoveOf(subject, question)?.replace(/\d+/g, "");
  const ending = endingOf(first.question);
  const ownWays = (game: Question): EngineCase[] => subject.tests.smaller?.(game) ?? [];
  const ways = [fewerMoves, laterStarts, smallerBoards, ownWays, plainerBoards];
  const tried = new Set([first.question.input]);
  let smallest = first;
  let runs = 0;
  let keepsEnding = false;

  const improve = async (cases: Iterable<EngineCase>): Promise<boolean> => {
    for (const smaller of cases) {
      if (runs >= MOST_RUNS) break;
      const question = questionOf(subject, smaller);
      if (!question || tried.has(question.input)) continue;
      // A board with nothing left to do is about another rule.
      if (isOverAtOnce(question) && !isOverAtOnce(first.question)) continue;
      if (keepsEnding && endingOf(question) !== ending) continue;
      tried.add(question.input);
      const failure = await ask(question);
      runs += failure?.kind === "hang" ? RUNS_PER_HANG : 1;
      if (failure?.kind !== first.kind) continue;
      smallest = failure;
      return true;
    }
    return false;
  };

  while (await improve(fewerMoves(smallest.question)));
  const fitsRule = isOwnCase && endingOf(smallest.question) === ending;
  if (isOwnCase && !fitsRule) smallest = first;
  keepsEnding = isOwnCase;
  let before: Failure | undefined;
  while (before !== smallest) {
    before = smallest;
    for (const way of ways) while (await improve(way(smallest.question, subject)));
  }
  return { ...smallest, fitsRule };
}

function isOverAtOnce({ level }: Question): boolean {
  return level.start().step(0) === OVER;
}

/** Drops stretches of moves, the long ones and the late ones first. */
function* fewerMoves(game: Question): Generator<EngineCase> {
  const { moves } = game;
  for (let size = moves.length; size > 0; size = size > 2 && size < 6 ? 2 : size >> 1) {
    const stride = size > 2 ? size : 1;
    for (let start = moves.length - size; start >= 0; start -= stride) {
      yield { ...game, moves: moves.toSpliced(start, size) };
    }
  }
}

/** Starts from the board that the first moves lead to. A game for two always starts empty. */
function* laterStarts(game: Question): Generator<EngineCase> {
  const { level, moves } = game;
  if (!isPuzzle(level.game)) return;
  for (let left = 1; left <= moves.length; left = left < 8 ? left + 1 : 2 * left) {
    const position = playAll(level.start(), moves.slice(0, -left));
    yield { ...game, rows: rowsOf(gridOf(position)), moves: moves.slice(-left) };
  }
}

/** Drops a row or a column, alone or with a step that crossed it. */
function* smallerBoards(game: Question): Generator<EngineCase> {
  const { rows, moves } = game;
  const boards = [
    ...rows.map((_, y) => rows.toSpliced(y, 1)),
    ...[...rows[0]].map((_, x) => rows.map((row) => row.slice(0, x) + row.slice(x + 1))),
  ];
  for (const smaller of boards) yield { ...game, rows: smaller };
  if (moves.length > FEW_MOVES) return;
  for (const smaller of boards) {
    for (const i of moves.keys()) yield { ...game, rows: smaller, moves: moves.toSpliced(i, 1) };
  }
}

/** Empties a cell, so that all that is left matters. */
function* plainerBoards(game: Question, { tests }: Subject): Generator<EngineCase> {
  const [floor] = tests.cells;
  const { rows } = game;
  const size = { width: rows[0].length, height: rows.length };
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      // A wall at the edge may be a corner, which is needed only for the looks.
      const isFrame = row[x] === "#" && isOnEdge(size, y * row.length + x);
      if (row[x] !== floor && !isFrame) {
        yield { ...game, rows: rows.with(y, row.slice(0, x) + floor + row.slice(x + 1)) };
      }
    }
  }
}
