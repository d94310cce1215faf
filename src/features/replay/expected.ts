import type { Edit, Fault, Findings, Place } from "../../core/finding.ts";
import { counted, grouped, quoted } from "../../core/words.ts";
import { type Expectation, interpret, parseTerms, type Term } from "../../engine/expectations.ts";
import { RULES } from "../../formats/rules.ts";
import { type BoardRow, placeOfRange, type Script } from "../../formats/script/outline.ts";
import { applyEdits, type Range } from "../../formats/text/source.ts";
import type { GameFormat, Level } from "../../games/game.ts";

/** How a script really ended, to be compared with what it expects. */
export interface Ending {
  readonly status: string;
  /** It has every number that `Expect` can name. */
  readonly counts: Readonly<Record<string, number>>;
  readonly board: readonly string[];
}

export interface Update {
  readonly bytes: Uint8Array;
  /** The old and new text of each change, as `-` and `+` lines. */
  readonly diff: readonly string[];
}

const DIFF_LINES = 40;

/** What a script expects of its end: the terms of `Expect`, its `Board`, and its label's counts. */
export class Expected {
  readonly #script: Script;
  readonly #format: GameFormat;
  readonly #terms: Expectation[] = [];
  /** Not set where the script has no `Board`, or the user expects something else. */
  readonly #rows?: readonly BoardRow[];

  /** `override` is a list of terms that takes the place of the script's own, and of its board. */
  constructor(script: Script, level: Level, override: string | undefined, findings: Findings) {
    const { source, board } = this.#script = script;
    this.#format = level.game.format;
    for (const term of override === undefined ? termsIn(script) : parseTerms(override)) {
      const meant = interpret(term, level);
      if (!("help" in meant)) this.#terms.push(meant);
      else findings.add(RULES.badHeader, () => ({ ...meant, place: this.#placeOf(term.range) }));
    }
    if (!board) return;
    const rows = this.#format.readBoard(source, board.lines, level);
    if (override === undefined) this.#rows = rows;
    // What is no row is reported, so that `--update` never replaces it.
    for (const { line } of rows.filter(({ sound }) => !sound)) {
      findings.add(RULES.badHeader, () => ({
        message: `${quoted(source.text(line.start, line.end).trim())} is not a row of a board`,
        help: "`Board:` comes last, so put moves above it; below it, a comment starts with `;`",
        place: this.#placeOf(line),
      }));
    }
  }

  get isEmpty(): boolean {
    return this.#terms.length === 0 && !this.#rows && !this.#script.stated;
  }

  /** Whether it expects just so many blocked moves, which are then no likely cause of a fault. */
  allowsBlocked(ending: Ending): boolean {
    return this.#terms.some((term) =>
      term.kind === "count" && term.name === "blocked" && isMet(term, ending)
    );
  }

  /** Where the script is `updating`, what `update` rewrites is no fault. */
  faults(ending: Ending, updating = false): (() => Fault)[] {
    const unmet = this.#terms
      .filter((term) => !isMet(term, ending) && !(updating && isExactCount(term)))
      .map((term) => () => this.#unmetFault(term, ending));
    const wrongBoard = !updating && this.#boardFault(ending.board);
    return wrongBoard ? [...unmet, () => wrongBoard] : unmet;
  }

  #unmetFault(term: Expectation, ending: Ending): Fault {
    return {
      message: `expected \`${term.text}\`, but ` +
        (term.kind === "status"
          ? `the status is \`${ending.status}\``
          : `${term.name} is ${grouped(ending.counts[term.name])}` +
            (term.overPar ? `, against ${grouped(term.value)}` : "")),
      help: isExactCount(term) && term.range
        ? "mend the moves, or run with `--update` if this count is now right"
        : "`--trace` shows the board after each move",
      place: this.#placeOf(term.range),
    };
  }

  #boardFault(actual: readonly string[]): Fault | undefined {
    if (!this.#rows) return undefined;
    const widest = Math.max(...actual.map((row) => row.length));
    const expected = this.#rows.map(({ text }) => text);
    const all = Array.from({ length: Math.max(expected.length, actual.length) }, (_, y) => y);
    const wrong = all.filter((y) => expected[y] !== actual[y]);
    if (wrong.length === 0) return undefined;
    const shown = (all.length <= DIFF_LINES ? all : wrong).slice(0, DIFF_LINES);
    return {
      message: `the final board differs from \`Board\` in ${counted(wrong.length, "row")}`,
      help: "`-` is expected and `+` happened; mend the moves, or run with `--update`",
      place: this.#placeOf(this.#rows[wrong[0]]?.line ?? this.#script.board?.key),
      diff: shown.flatMap((y) =>
        expected[y] === actual[y] ? [` ${actual[y]}`] : [
          ...(y < expected.length ? [`-${expected[y].slice(0, 2 * widest)}`] : []),
          ...(y < actual.length ? [`+${actual[y]}`] : []),
        ]
      ),
    };
  }

  /** How the counts in a solution's label are wrong. Programs give them in either order. */
  falseCounts({ status, counts }: Ending): Fault | undefined {
    const { stated, solution } = this.#script;
    const actual = `${counts.moves}/${counts.pushes}`;
    if (!stated || status !== "solved") return undefined;
    const { moves, pushes } = stated;
    if (actual === `${moves}/${pushes}` || actual === `${pushes}/${moves}`) return undefined;
    return {
      message: `the label says ${moves}/${pushes}, but the solution has ` +
        `${counted(counts.moves, "move")} and ${counted(counts.pushes, "push")}`,
      help: `write \`${actual}\``,
      place: this.#placeOf(solution),
    };
  }

  /** Rewrites exact counts and `Board` to what happened. Statuses and bounds stay as they are. */
  update(ending: Ending): Update | undefined {
    const { source } = this.#script;
    const edits = this.#terms.flatMap((term): Edit[] => {
      if (!isExactCount(term) || !term.range || isMet(term, ending)) return [];
      const { start, end } = term.range;
      const text = source.raw(start, end).replace(/\d+$/, String(ending.counts[term.name]));
      return [{ start, end, text }];
    }).concat(this.#boardEdits(ending.board));
    if (edits.length === 0) return undefined;
    const marked = (mark: string, text: string): string[] =>
      text.split(/[\r\n]+/).filter(Boolean).map((line) => mark + line);
    const diff = edits.flatMap(({ start, end, text }) =>
      marked("-", source.text(start, end)).concat(marked("+", text))
    );
    return { bytes: applyEdits(source.bytes, edits), diff };
  }

  /** Changes row by row, so that the comments among and beside the rows stay. */
  #boardEdits(actual: readonly string[]): Edit[] {
    const { board, source } = this.#script, { printRow } = this.#format, rows = this.#rows;
    if (!board || !rows) return [];
    const edits = rows.flatMap(({ text, start, end, line }, y): Edit[] => {
      if (text === actual[y]) return [];
      if (y < actual.length) return [{ start, end, text: printRow(actual[y]) }];
      const comment = source.raw(end, line.end).search(/[#;]/);
      if (comment >= 0) return [{ start: line.start, end: end + comment + 1, text: ";" }];
      return [{ start: line.start, end: source.nextLine(line.end), text: "" }];
    });
    const missing = actual.slice(rows.length).map((row) => source.usualLineEnd + printRow(row));
    if (missing.length === 0) return edits;
    const { end } = rows.at(-1)?.line ?? board.key;
    return [...edits, { start: end, end, text: missing.join("") }];
  }

  #placeOf(range: Range | undefined): Place {
    return placeOfRange(this.#script, range);
  }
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

function isMet(term: Expectation, { status, counts }: Ending): boolean {
  if (term.kind === "status") return term.text === status;
  const actual = counts[term.name];
  return actual === term.value || term.relation === (actual < term.value ? "<=" : ">=");
}

/** A count that must be matched exactly. `--update` rewrites these, and no others. */
function isExactCount(term: Expectation): term is Expectation & { kind: "count" } {
  return term.kind === "count" && term.relation === "=" && !term.overPar;
}
