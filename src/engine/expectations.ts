import type { Fault, Findings, Problem } from "../core/finding.ts";
import { counted, grouped, quoted, suggestion } from "../core/words.ts";
import { RULES } from "../formats/rules.ts";
import { type BoardRow, placeOfRange, type Script } from "../formats/script/outline.ts";
import type { Range } from "../formats/text/source.ts";
import type { Level } from "../games/game.ts";

/** One term of an `Expect` list: a status, or a comparison on a count. In a script it has a range. */
export type Term =
  & { readonly text: string; readonly index: number; readonly range?: Range }
  & (
    | { readonly kind: "status" }
    | { readonly kind: "bad" }
    | {
      readonly kind: "count";
      readonly name: string;
      readonly relation: Relation;
      readonly value: number;
      /** Set where the value is to be added to the level's par, as in `par` or `par+2`. */
      readonly overPar?: true;
    }
  );

type Relation = "=" | "<=" | ">=";

const STATUS = /([a-z-]+)(?![^\s,])(?!\s*[^\sa-z,])/;
const COMPARISON =
  /([a-z]{1,32})\s{0,8}(=|<=|>=)\s{0,8}(\d+|par(?:\s{0,8}\+\s{0,8}\d+)?)(?![^\s,])/;
/** A status, a comparison such as `moves<=4` or `moves=par+2`, or else all up to the next comma. */
const TERM = new RegExp(`${STATUS.source}|${COMPARISON.source}|[^\\s,][^,]*`, "gi");

/** Splits a list into terms. Whether their names mean anything depends on the game. */
export function parseTerms(list: string): Term[] {
  return Array.from(list.matchAll(TERM), (match) => termOf(match, match.index));
}

function termOf([text, status, name, sign, operand]: readonly string[], index: number): Term {
  if (status) return { kind: "status", text, index };
  if (!sign) return { kind: "bad", text, index };
  const value = Number(/\d*$/.exec(operand)?.[0]);
  const overPar = /^par/i.test(operand) || undefined;
  return { kind: "count", text, index, name, relation: sign as Relation, value, overPar };
}

/** A term that means something in the level's game. */
export type Expectation = Exclude<Term, { kind: "bad" }>;

/** How a script really ended, to be compared with what it expects. */
export interface Ending {
  readonly status: string;
  /** It has every number that `Expect` can name. */
  readonly counts: Readonly<Record<string, number>>;
  readonly board: readonly string[];
}

const DIFF_LINES = 40;

/** The rows below `Board:`. What is no row is reported, so that `--update` never replaces it. */
export function readBoard(script: Script, level: Level, findings: Findings): BoardRow[] {
  const { source, board } = script;
  const rows = board ? level.game.format.readBoard(source, board.lines, level) : [];
  for (const { line } of rows.filter(({ sound }) => !sound)) {
    findings.add(RULES.badHeader, () => ({
      message: `${quoted(source.text(line.start, line.end).trim())} is not a row of a board`,
      help: "`Board:` comes last, so put moves above it; below it, a comment starts with `;`",
      place: placeOfRange(script, line),
    }));
  }
  return rows;
}

/** The terms of the script's `Expect` lines, or those of `override` in their place. */
export function readExpectations(
  script: Script,
  override: string | undefined,
  level: Level,
  findings: Findings,
): Expectation[] {
  const terms = override === undefined ? termsIn(script) : parseTerms(override);
  return terms.flatMap((term) => {
    const meant = interpretFor(term, level);
    if (!("help" in meant)) return [meant];
    findings.add(RULES.badHeader, () => ({ ...meant, place: placeOfRange(script, term.range) }));
    return [];
  });
}

function termsIn({ source, expects, solution }: Script): Term[] {
  const terms = expects.flatMap((field) =>
    parseTerms(field.text).map((term) => {
      const start = field.start + term.index, end = start + term.text.length;
      return { ...term, range: { start, end }, text: source.text(start, end) };
    })
  );
  if (solution) terms.push({ kind: "status", text: "solved", index: 0, range: solution });
  return terms;
}

/** `interpret`, with the level's par put in. */
export function interpretFor(term: Term, { game, par }: Level): Expectation | Problem {
  const meant = interpret(term, game.statuses, ["moves", "blocked", "unplayed", ...game.counts]);
  if ("help" in meant || meant.kind !== "count" || !meant.overPar) return meant;
  if (par !== undefined) return { ...meant, value: par + meant.value };
  return {
    message: `${quoted(term.text)} needs a par, and the level has none`,
    help: "`dozo solve --write-par` gives a level file one; for a log, add `--field par=PATH`",
  };
}

/** The term with its name spelt as the game spells it, or what is wrong with it. */
export function interpret(
  term: Term,
  statuses: readonly string[],
  counts: readonly string[],
): Expectation | Problem {
  const form =
    "a comparison is a count, then `=`, `<=` or `>=`, then a number, `par` or `par+N`: `moves<=4`";
  if (term.kind === "bad") {
    return { message: `${quoted(term.text)} cannot be expected`, help: form };
  }
  const word = term.kind === "status" ? term.text : term.name;
  const known = term.kind === "status" ? statuses : counts;
  const name = known.find((other) => other.toLowerCase() === word.toLowerCase());
  if (name !== undefined) {
    return term.kind === "status" ? { ...term, text: name } : { ...term, name };
  }
  return {
    message: `${quoted(word)} is not a ${term.kind} of this game`,
    help: counts.includes(word) ? form : suggestion(word, known),
  };
}

export function isMet(term: Expectation, { status, counts }: Ending): boolean {
  if (term.kind === "status") return term.text === status;
  const actual = counts[term.name];
  return actual === term.value || term.relation === (actual < term.value ? "<=" : ">=");
}

/** A count that must be matched exactly. `--update` rewrites these, and no others. */
export function isExactCount(term: Expectation): term is Expectation & { kind: "count" } {
  return term.kind === "count" && term.relation === "=" && !term.overPar;
}

export function unmetFault(script: Script, term: Expectation, ending: Ending): Fault {
  return {
    message: `expected \`${term.text}\`, but ` +
      (term.kind === "status"
        ? `the status is \`${ending.status}\``
        : `${term.name} is ${grouped(ending.counts[term.name])}` +
          (term.overPar ? `, against ${grouped(term.value)}` : "")),
    help: isExactCount(term) && term.range
      ? "mend the moves, or run with `--update` if this count is now right"
      : "`--trace` shows the board after each move",
    place: placeOfRange(script, term.range),
  };
}

/** How the counts in a solution's label are wrong, if they are. Programs give them in either order. */
export function falseCounts(script: Script, { status, counts }: Ending): Fault | undefined {
  const { stated } = script;
  const actual = `${counts.moves}/${counts.pushes}`;
  if (!stated || status !== "solved") return undefined;
  const { moves, pushes } = stated;
  if (actual === `${moves}/${pushes}` || actual === `${pushes}/${moves}`) return undefined;
  return {
    message: `the label says ${moves}/${pushes}, but the solution has ` +
      `${counted(counts.moves, "move")} and ${counted(counts.pushes, "push")}`,
    help: `write \`${actual}\``,
    place: placeOfRange(script, script.solution),
  };
}

/** How a final board differs from the one below `Board:`, if it does. */
export function boardFault(
  script: Script,
  rows: readonly BoardRow[],
  actual: readonly string[],
): Fault | undefined {
  const { board } = script;
  if (!board) return undefined;
  const widest = Math.max(...actual.map((row) => row.length));
  const expected = rows.map(({ text }) => text);
  const all = Array.from({ length: Math.max(expected.length, actual.length) }, (_, y) => y);
  const wrong = all.filter((y) => expected[y] !== actual[y]);
  if (wrong.length === 0) return undefined;
  const shown = (all.length <= DIFF_LINES ? all : wrong).slice(0, DIFF_LINES);
  return {
    message: `the final board differs from \`Board\` in ${counted(wrong.length, "row")}`,
    help: "`-` is expected and `+` happened; mend the moves, or run with `--update`",
    place: placeOfRange(script, rows[wrong[0]]?.line ?? board.key),
    diff: shown.flatMap((y) =>
      expected[y] === actual[y] ? [` ${actual[y]}`] : [
        ...(y < expected.length ? [`-${expected[y].slice(0, 2 * widest)}`] : []),
        ...(y < actual.length ? [`+${actual[y]}`] : []),
      ]
    ),
  };
}

/** An empty script is within any limit on moves, so where work is scored, limits alone also expect a solution. */
export function withStatus(expect: string): string {
  const isLimit = (term: Term): boolean =>
    term.kind === "count" && term.relation === "<=" && /^(moves|pushes)$/i.test(term.name);
  return parseTerms(expect).every(isLimit) ? `solved, ${expect}` : expect;
}
