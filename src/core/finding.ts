import { LIMITS } from "./limits.ts";

export type Severity = "error" | "warning";

/** Some files, and a shell line to run on them. The tests run every example. */
export interface Example {
  readonly files: Readonly<Record<string, string>>;
  readonly run: string;
}

export interface Rule {
  readonly id: string;
  readonly severity: Severity;
  readonly summary: string;
  readonly details: string;
  /** For `dozo explain`. A rule that no file can be made to break has no examples. */
  readonly bad?: Example;
  readonly good?: Example;
  /** Set where a level that breaks the rule can still be played, searched and formatted. */
  readonly playable?: true;
  /** Set for an error that may be deliberate. A level's `Ignore` takes it, as it does warnings. */
  readonly intended?: true;
}

/** The lines around a finding, cut to a size that can be shown. */
export interface Excerpt {
  readonly firstLine: number;
  readonly lines: readonly string[];
  /** Where the mark starts and ends in the text of the finding's own line. */
  readonly markStart: number;
  readonly markEnd: number;
}

/** A span of one line. Lines and columns count from 1, in code points; `endColumn` is exclusive. */
export interface Place {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly excerpt?: Excerpt;
}

/** Another place, in the same file, that a finding is about. */
export interface RelatedPlace extends Place {
  readonly message?: string;
}

/** Replaces the bytes from `start` up to `end`. `text` is raw: one character for each byte. */
export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The edits that mend a fault, and what they change, in the past tense. */
export interface Fix {
  readonly changes: readonly string[];
  readonly edits: readonly Edit[];
}

/** What is wrong, and how to mend it. */
export interface Problem {
  readonly message: string;
  readonly help: string;
}

/** A problem at a place in a file. Under a rule, it becomes a `Finding`. */
export interface Fault extends Problem {
  readonly place: Place;
  readonly related?: readonly RelatedPlace[];
  /** Lines of a difference, each starting with `-`, `+` or a space. */
  readonly diff?: readonly string[];
  /** Set where the fault has one right answer. Several findings may share it. */
  readonly fix?: Fix;
}

/** A finding as the JSON reports give it. */
export interface Diagnostic extends Omit<Place, "excerpt">, Problem {
  readonly rule: string;
  readonly severity: Severity;
}

/** A diagnostic with what only a text report or an editor needs: its excerpt and its fix. */
export interface Finding extends Diagnostic, Place, Omit<Fault, "place"> {
  /** Set where the place is in another file than the result's own: a script's level. */
  readonly file?: string;
}

export const WHOLE_FILE: Place = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/** What a byte that is not UTF-8 shows as. */
export const NOT_UTF8 = "\ufffd";
export const SAVE_AS_UTF8 = "save the file as UTF-8";

export function error(id: string, rest: Omit<Rule, "id" | "severity">): Rule {
  return { id, severity: "error", ...rest };
}

export function warning(id: string, rest: Omit<Rule, "id" | "severity" | "playable">): Rule {
  return { id, severity: "warning", playable: true, ...rest };
}

export function findingOf({ id, severity }: Rule, { place, ...fault }: Fault): Finding {
  return { rule: id, severity, ...fault, ...place };
}

/** Keeps at most `most` findings. If there are more, warnings are dropped before errors. */
export function errorsFirst<F extends Finding>(findings: F[], most: number): F[] {
  const rank = ({ severity }: F): number => severity === "error" ? 0 : 1;
  return findings.length > most
    ? findings.toSorted((a, b) => rank(a) - rank(b)).slice(0, most)
    : findings;
}

/** Collects one file's findings. Past the number that a report lists, it only counts them. */
export class Findings {
  /** Whether an error was met, even an ignored one, that keeps the file from being played. */
  faulty = false;
  #ignored: readonly string[];
  #kept: Finding[] = [];
  #counts?: Map<Rule, number>;
  #total = 0;

  constructor(ignored: readonly string[] = []) {
    this.#ignored = ignored;
  }

  ignores(rule: Rule): boolean {
    return this.#ignored.includes(rule.id);
  }

  ignore(rule: string): void {
    if (!this.#ignored.includes(rule)) this.#ignored = [...this.#ignored, rule];
  }

  /** `describe` runs only for a finding that may be listed, so millions of faults stay cheap. */
  add(rule: Rule, describe: () => Fault): void {
    if (!rule.playable) this.faulty = true;
    if (this.ignores(rule)) return;
    this.#total++;
    this.#counts ??= new Map();
    const count = this.#counts.get(rule) ?? 0;
    if (count === LIMITS.findingsPerFile) return;
    this.#counts.set(rule, count + 1);
    const finding = findingOf(rule, describe()), { excerpt, line, help } = finding;
    const isGarbled = excerpt?.lines[line - excerpt.firstLine]?.includes(NOT_UTF8);
    this.#kept.push(isGarbled ? { ...finding, help: `${SAVE_AS_UTF8}; ${help}` } : finding);
  }

  /** Gives a fix to the findings of some rules. `find` runs only if there is such a finding. */
  offerFix(rules: readonly Rule[], find: () => Fix | undefined): void {
    const isMended = ({ rule }: Finding): boolean => rules.some(({ id }) => id === rule);
    const fix = this.#kept.some(isMended) && find();
    if (fix) this.#kept = this.#kept.map((one) => isMended(one) ? { ...one, fix } : one);
  }

  /** The findings in file order. */
  list(): Finding[] {
    if (this.#total === 0) return [];
    const byPlace = (a: Finding, b: Finding): number => a.line - b.line || a.column - b.column;
    return errorsFirst(this.#kept.toSorted(byPlace), LIMITS.findingsPerFile).sort(byPlace);
  }

  /** The first error, as the library throws it. */
  toError(): SyntaxError {
    const first = this.list().find(({ severity }) => severity === "error");
    const place = `line ${first?.line}, column ${first?.column}`;
    return new SyntaxError(first && `${place}: ${first.message}; ${first.help}`);
  }

  get hasError(): boolean {
    return this.#kept.some(({ severity }) => severity === "error");
  }

  get isEmpty(): boolean {
    return this.#total === 0;
  }

  /** How many findings `list` leaves out. */
  get omitted(): number {
    return Math.max(0, this.#total - LIMITS.findingsPerFile);
  }
}
