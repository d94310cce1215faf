import { gridOfRows, type Size } from "../../core/grid.ts";
import { ILLEGAL, OVER } from "../../core/moves.ts";
import { Random } from "../../core/random.ts";
import { variantOf } from "../../engine/level_text.ts";
import type { EngineCase, EngineTests } from "../../games/engine_tests.ts";
import { type Game, isPuzzle, type Level } from "../../games/game.ts";
import { boardOf, playAll } from "../../games/position.ts";
import type { NewFile } from "../../system/write_file.ts";

/** A game, with the way to test its engines. */
export interface Subject {
  readonly game: Game;
  readonly tests: EngineTests;
  /** Set where every board must be of one size. */
  readonly size?: Size;
  readonly asksForPaths?: boolean;
}

/** A case as an engine gets it, and the right answer. */
export interface Question extends EngineCase {
  readonly level: Level;
  readonly input: string;
  readonly finalRows: readonly string[];
  readonly summary?: string;
  readonly path?: string;
}

/** Returns `undefined` if the board is no valid level, or has a move that no engine should get. */
export function questionOf(
  { game, tests, size }: Subject,
  played: EngineCase,
): Question | undefined {
  const { rows, settings, moves, target } = played;
  if (!rows[0]) return undefined;
  if (size && (size.width !== rows[0].length || size.height !== rows.length)) return undefined;
  const level = variantOf({ game, settings }, gridOfRows(rows));
  if (!level) return undefined;
  const end = level.start();
  for (const move of moves) {
    const outcome = end.step(move);
    if (outcome === ILLEGAL || (outcome === OVER && !isPuzzle(game))) return undefined;
  }
  return {
    ...played,
    level,
    input: textOf([...tests.input(level, moves), target && `suggest ${target.x} ${target.y}`]),
    finalRows: boardOf(end),
    summary: tests.summary?.of(end),
    path: target && (tests.paths?.to(end, target) || "-"),
  };
}

/** What a case's last move does, as a phrase. */
export function lastMoveOf({ tests }: Subject, { level, moves }: Question): string | undefined {
  if (moves.length === 0) return undefined;
  return tests.describe(playAll(level.start(), moves.slice(0, -1)), moves[moves.length - 1]);
}

export function expectedOf({ finalRows, summary, path }: Question): string {
  return textOf([...finalRows, summary, path]);
}

function textOf(lines: readonly (string | undefined)[]): string {
  return lines.map((line) => line === undefined ? "" : `${line}\n`).join("");
}

export interface RuleQuestions {
  readonly rule: string;
  readonly questions: readonly Question[];
}

/** The game's own cases, rule by rule. A rule may have none that fits the size. */
export function ruleQuestions(subject: Subject): RuleQuestions[] {
  const { game, tests, size, asksForPaths } = subject;
  const rules = [...tests.rules(), ...asksForPaths && tests.paths?.rules() || []];
  return rules.map(({ rule, cases }) => {
    const questions = cases.flatMap((played) => {
      const question = questionOf({ game, tests }, played);
      if (!question) throw new Error(`a case of "${rule}" is not valid: ${played.rows.join("/")}`);
      return size ? enlarged(subject, question, size) ?? [] : question;
    });
    return { rule, questions: [...new Map(questions.map((one) => [one.input, one])).values()] };
  });
}

/** The same case in a corner of a larger board, if there is one where every move does the same. */
function enlarged(subject: Subject, question: Question, size: Size): Question | undefined {
  const { rows, target } = question;
  const [across, down] = [size.width - rows[0].length, size.height - rows.length];
  if (across < 0 || down < 0) return undefined;
  const storyOf = ({ level, moves, summary, path }: Question): string => {
    const position = level.start();
    return [summary, path, ...moves.map((move) => subject.tests.describe(position, move))].join();
  };
  const story = storyOf(question);
  for (const cell of subject.tests.padding) {
    for (const [x, y] of [[0, 0], [across, 0], [0, down], [across, down]]) {
      const larger = questionOf(subject, {
        ...question,
        rows: Array.from(
          { length: size.height },
          (_, i) => (cell.repeat(x) + (rows[i - y] ?? "")).padEnd(size.width, cell),
        ),
        target: target && { x: target.x + x, y: target.y + y },
      });
      if (larger && storyOf(larger) === story) return larger;
    }
  }
}

/** Each game has its own seed, so a larger `count` adds games and changes none. */
export function seededQuestions(subject: Subject, seed: string, count: number): RuleQuestions {
  const questions = Array.from({ length: count }, (_, i) => {
    const random = new Random(subject.game.name, seed, i);
    for (;;) {
      const question = questionOf(subject, subject.tests.randomGame(random, subject.size));
      if (question) return question;
    }
  });
  return { rule: "The rules hold together, in seeded games", questions };
}

/** `03-002.in` is the second case of rule 3, and `03.rule` says what that is. Rule 1, of form, has none. */
export function caseFiles(folder: string, rules: readonly RuleQuestions[]): NewFile[] {
  return rules.filter(({ questions }) => questions.length > 0).flatMap(({ rule, questions }, i) => {
    const stem = `${folder}/${String(i + 2).padStart(2, "0")}`;
    const cases = questions.flatMap((question, j) => {
      const name = `${stem}-${String(j + 1).padStart(3, "0")}`;
      const answer = { path: `${name}.out`, text: expectedOf(question) };
      return [{ path: `${name}.in`, text: question.input }, answer];
    });
    return [{ path: `${stem}.rule`, text: `${rule}.\n` }, ...cases];
  });
}
