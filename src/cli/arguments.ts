import { parseArgs } from "node:util";
import { UserError } from "../core/user_error.ts";
import { chosenFrom, grouped, listed, quoted, splitList, suggestion } from "../core/words.ts";

export interface Option {
  readonly help: string;
  /** What help calls its value. An option without one is a flag. */
  readonly value?: string;
  readonly short?: string;
  /** What help lists it under, if not with the command's main options. */
  readonly heading?: string;
  /** Set where it may be given several times, and each value counts. */
  readonly repeats?: true;
  /** For an optional value: `--color` alone `means` always, `unless` the next word matches. */
  readonly bare?: { readonly means: string; readonly unless: RegExp };
}

export type Options = Readonly<Record<string, Option>>;

/** The headings of the options that commands share, in the order in which help ends with them. */
export const SHARED = {
  limits: "Limits of a search",
  report: "The report",
  inputs: "Finding levels",
  other: "Other options",
};

export function under(heading: string, options: Options): Options {
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, { ...option, heading }]),
  );
}

function unknownOption(command: string, written: string, options: Options): UserError {
  const known = Object.keys(options).map((name) => `--${name}`);
  const fallback = `\`dozo ${command} --help\` lists the options`;
  const help = suggestion(written.replace(/^-+/, "--"), known, fallback);
  return new UserError(`\`${command}\` has no option ${quoted(written)}`, help);
}

/** A command line, checked against the command's options. Every fault is a `UserError`. */
export class Arguments {
  positionals: string[] = [];
  readonly #values: Map<string, string[]> = new Map();

  constructor(command: string, words: readonly string[], options: Options) {
    const args = words.map((word, i) => {
      const { bare } = word.startsWith("--") && options[word.slice(2)] || {};
      return bare && !bare.unless.test(words[i + 1] ?? "") ? `${word}=${bare.means}` : word;
    });
    const config = Object.entries(options).map(([name, { value, short }]) =>
      [name, { type: value ? "string" : "boolean", ...short && { short } }] as const
    );
    // Not strict, so that a fault is told in dozo's words, with a suggestion.
    const { tokens } = parseArgs({
      args,
      options: Object.fromEntries(config),
      strict: false,
      tokens: true,
    });
    tokens.forEach((token, i) => {
      const word = args[token.index];
      if (token.kind === "option-terminator" || token.index === tokens[i - 1]?.index) return;
      if (token.kind === "positional" || /^-\d/.test(word)) return this.positionals.push(word);
      const { name, value: given, inlineValue } = token;
      if (!Object.hasOwn(options, name)) throw unknownOption(command, word.split("=")[0], options);
      const { value } = options[name];
      if (!value && given !== undefined) {
        throw new UserError(`\`--${name}\` takes no value`, `write \`--${name}\` alone`);
      }
      if (value && (given === undefined || (!inlineValue && given.startsWith("--")))) {
        throw new UserError(`\`--${name}\` needs a value`, `write \`--${name} ${value}\``);
      }
      const earlier = options[name].repeats ? undefined : this.text(name);
      if (value && earlier !== undefined && earlier !== given) {
        throw new UserError(
          `\`--${name}\` is given twice, as ${quoted(earlier)} and as ${quoted(given ?? "")}`,
          "it takes one value, so leave one out",
        );
      }
      this.#values.set(name, [...this.all(name), given ?? ""]);
    });
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  all(name: string): string[] {
    return this.#values.get(name) ?? [];
  }

  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : chosenFrom(choices, name, text);
  }

  /** All that a list such as `a,b` names, over every time that the option is given. */
  choices<T extends string>(name: string, choices: readonly T[]): T[] | undefined {
    if (!this.has(name)) return undefined;
    const chosen = this.all(name).flatMap(splitList).map((text) => chosenFrom(choices, name, text));
    if (chosen.length > 0) return chosen;
    throw new UserError(`\`--${name}\` names nothing`, `name ${listed(choices)}`);
  }

  integer(name: string, least: number, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    const range = most < Number.MAX_SAFE_INTEGER
      ? `from ${least} to ${grouped(most)}`
      : `of at least ${least}`;
    throw new UserError(`\`--${name}\` cannot be ${quoted(text)}`, `give a whole number ${range}`);
  }

  positive(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
    throw new UserError(`\`--${name}\` cannot be ${quoted(text)}`, "give a number above 0");
  }

  /** Refuses any of `others` together with `name`. */
  exclusive(name: string, ...others: string[]): void {
    const clash = this.has(name) && others.find((other) => this.has(other));
    if (!clash) return;
    throw new UserError(`\`--${name}\` and \`--${clash}\` do not go together`, "leave one out");
  }

  /** Refuses any of `others` without `name`. */
  requires(name: string, ...others: string[]): void {
    const lone = !this.has(name) && others.find((other) => this.has(other));
    if (lone) {
      throw new UserError(`\`--${lone}\` works only with \`--${name}\``, `add \`--${name}\``);
    }
  }

  /** The positionals, of which those named in `required` must be there, and `optional` may. */
  take(required: readonly string[], optional = 0): string[] {
    const { positionals } = this;
    const missing = required[positionals.length];
    if (missing) throw new UserError(`${missing} is missing`, "add `--help` for examples");
    const extra = positionals[required.length + optional];
    if (extra === undefined) return positionals;
    throw new UserError(`${quoted(extra)} is one argument too many`, "add `--help` for examples");
  }
}
