import type { Fault, Findings, Place } from "../../core/finding.ts";
import { nearest } from "../../core/spelling.ts";
import { grouped, quoted } from "../../core/words.ts";
import { RULES } from "../rules.ts";
import { unpadded } from "../text/characters.ts";
import { placeIn, placeOfLine } from "../text/place.ts";
import type { Entry, Outline } from "./outline.ts";

/** A key that the product reads. */
export interface KeySyntax {
  readonly name: string;
  /** Matches a whole line that is this key without its colon, and is unlikely to be a title. */
  readonly bare?: RegExp;
}

/** Reads a level's keys, and reports those with bad values. */
export class Header {
  readonly #outline: Outline;
  readonly #findings: Findings;

  constructor(outline: Outline, findings: Findings) {
    this.#outline = outline;
    this.#findings = findings;
  }

  get entries(): readonly Entry[] {
    return this.#outline.entries;
  }

  all(key: string): Entry[] {
    if (this.entries.length === 0) return [];
    return this.entries.filter((entry) => entry.key.toLowerCase() === key.toLowerCase());
  }

  /** The entry of a key that can have only one value. */
  single(key: string): Entry | undefined {
    const entries = this.all(key);
    const first = entries[0];
    for (const other of entries) {
      if (other.value.toLowerCase() === first.value.toLowerCase()) continue;
      this.reject(
        other,
        `\`${key}\` is ${quoted(other.value)} here, but ${quoted(first.value)} ` +
          `on line ${first.line + 1}`,
        "keep one of the two lines",
      );
    }
    return first;
  }

  /** The value of a key that holds a whole number. */
  number(key: string, least: number, most: number, example: number): number | undefined {
    const entry = this.single(key);
    if (!entry) return undefined;
    const value = /^\d+$/.test(entry.value) ? Number(entry.value) : NaN;
    if (value >= least && value <= most) return value;
    this.reject(
      entry,
      `\`${key}\` is ${entry.value ? quoted(entry.value) : "empty"}, ` +
        `not a whole number from ${least} to ${grouped(most)}`,
      `write digits only, as in \`${key}: ${example}\``,
    );
  }

  reject(entry: Entry, message: string, help: string): void {
    this.#findings.add(RULES.badHeader, () => ({ message, help, place: this.placeOf(entry) }));
  }

  /** The place of an entry's value. */
  placeOf({ line, value }: Entry): Place {
    const { lines } = this.#outline;
    if (value === "") return placeOfLine(lines, line);
    const start = lines[line].lastIndexOf(value);
    return placeIn(lines, { line, start, end: start + value.length });
  }

  /** Warns of keys that would otherwise be kept as unknown ones, or as notes, and do nothing. */
  checkSpelling(keys: readonly KeySyntax[]): void {
    const { lines, entries, notes } = this.#outline;
    if (entries.length === 0 && notes.length === 0) return;
    const names = keys.map(({ name }) => name);
    const warn = (line: number, fault: Omit<Fault, "place">): void =>
      this.#findings.add(RULES.misspeltKey, () => ({ ...fault, place: placeOfLine(lines, line) }));

    for (const { key, line } of entries) {
      // `Coin A` is judged as `Coin`.
      const word = key.replace(/ .$/, "");
      const meant = nearest(word, names, 1);
      if (meant === undefined || meant.toLowerCase() === word.toLowerCase()) continue;
      warn(line, {
        message: `${quoted(key)} is not a known key, so it has no effect`,
        help: `did you mean \`${meant}${key.slice(word.length)}\`?`,
      });
    }
    for (const line of notes) {
      const text = unpadded(lines[line]);
      if (!keys.some(({ bare }) => bare?.test(text))) continue;
      warn(line, {
        message: `${quoted(text)} has no colon, so it is a note and has no effect`,
        help: `write ${quoted(text.replace(/^(\w+(?: [a-z]\b(?=.))?)[\s=]*/i, "$1: "))}`,
      });
    }
  }
}
