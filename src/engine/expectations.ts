import type { Problem } from "../core/finding.ts";
import { quoted, suggestion } from "../core/words.ts";
import type { Range } from "../formats/text/source.ts";
import type { Level } from "../games/game.ts";
import { GAMES } from "../games/registry.ts";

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

/** The statuses that a term may name while its level, and so its game, is not known. */
export const ANY_STATUS: readonly string[] = [
  ...new Set(GAMES.flatMap(({ statuses }) => statuses)),
];

/** The term in the game's own spelling, with the level's par put in, or what is wrong with it. */
export function interpret(term: Term, level: Level | undefined): Expectation | Problem {
  const form =
    "a comparison is a count, then `=`, `<=` or `>=`, then a number, `par` or `par+N`: `moves<=4`";
  if (term.kind === "bad") {
    return { message: `${quoted(term.text)} cannot be expected`, help: form };
  }
  // With no level, any name may be a count of its game.
  if (!level && term.kind === "count") return term;
  const word = term.kind === "status" ? term.text : term.name;
  const counts = level ? ["moves", "blocked", "unplayed", ...level.game.counts] : [];
  const known = term.kind === "count" ? counts : level?.game.statuses ?? ANY_STATUS;
  const name = known.find((other) => other.toLowerCase() === word.toLowerCase());
  if (name === undefined) {
    const help = counts.includes(word) ? form : suggestion(word, known);
    return { message: `${quoted(word)} is not a ${term.kind} of this game`, help };
  }
  if (term.kind === "status") return { ...term, text: name };
  if (!term.overPar) return { ...term, name };
  if (level?.par !== undefined) return { ...term, name, value: level.par + term.value };
  return {
    message: `${quoted(term.text)} needs a par, and the level has none`,
    help: "`dozo solve --write-par` gives a level file one; for a log, add `--field par=PATH`",
  };
}

/** An empty script is within any limit on moves, so where work is scored, limits alone also expect a solution. */
export function withStatus(expect: string): string {
  const isLimit = (term: Term): boolean =>
    term.kind === "count" && term.relation === "<=" && /^(moves|pushes)$/i.test(term.name);
  return parseTerms(expect).every(isLimit) ? `solved, ${expect}` : expect;
}
