import { parseArgs } from "node:util";
import { UserError } from "../core/user_error.ts";
import { grouped, listed, quoted, splitList, suggestion } from "../core/words.ts";

export interface Command {
  /** Each way to call it, less the leading `dozo`. */
  readonly usage: readonly string[];
  readonly description: string;
  readonly options: Options;
  /** Command lines, less the leading `dozo`, by what each does. */
  readonly examples: Readonly<Record<string, string>>;
  /** Without this, the command gives up the right to start a program. */
  readonly runsPrograms?: true;
  /** Set where it prints nothing in colour, so that help does not offer `--color`. */
  readonly isColourless?: true;
  /** Returns the exit code. */
  run(args: Arguments): number | Promise<number>;
}

/**
 * What each option does, by its form: `--json`, `--output FILE`, or `--exclude GLOB...` for one
 * that may be given several times.
 */
export type Options = Readonly<Record<string, string | { heading: string; help: string }>>;

interface Option extends Readonly<Record<"name" | "form" | "heading" | "help", string>> {
  /** What help calls its value. A flag has none. */
  readonly value?: string;
  readonly repeats: boolean;
}

export function optionsIn(options: Options): Option[] {
  return Object.entries(options).map(([written, about]) => {
    const form = written.replace(/(?<!,)\.\.\.$/, "");
    const [, name, value] = /--(\S+) ?(.+)?/.exec(form) ?? [];
    const text = typeof about === "string" ? { heading: "Options", help: about } : about;
    return { name, form, value, repeats: written.endsWith("..."), ...text };
  });
}

/** The headings of the options that commands share, in the order in which help ends with them. */
export const SHARED = {
  limits: "Limits of a search",
  report: "The report",
  inputs: "Finding levels",
  other: "Other options",
};

export function under(heading: string, options: Record<string, string>): Options {
  return Object.fromEntries(
    Object.entries(options).map(([form, help]) => [form, { heading, help }]),
  );
}

/** A command line, checked against the command's options. Every fault is a `UserError`. */
export class Arguments {
  positionals: string[] = [];
  readonly #values: Map<string, string[]> = new Map();

  constructor(command: string, words: readonly string[], options: Options) {
    const known = new Map(optionsIn(options).map((option) => [option.name, option]));
    const args = words.map((word, i) =>
      word === "--color" && !/^(auto|always|never)$/i.test(words[i + 1]) ? "--color=always" : word
    );
    const typeOf = ({ value }: Option): string => value ? "string" : "boolean";
    const types = known.values().map((option) => [option.name, { type: typeOf(option) }]);
    const config = { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } };
    // Not strict, so that a fault is told in dozo's words, with a suggestion.
    const { tokens } = parseArgs({ args, options: config, strict: false, tokens: true });
    tokens.forEach((token, i) => {
      const word = words[token.index];
      if (token.kind === "option-terminator" || token.index === tokens[i - 1]?.index) return;
      if (token.kind === "positional" || /^-\d/.test(word)) return this.positionals.push(word);
      const { name, value: given, inlineValue } = token;
      const { value, repeats } = known.get(name) ??
        refuseOption(command, word.split("=")[0], known);
      if (!value && given !== undefined) {
        throw new UserError(`\`--${name}\` takes no value`, `write \`--${name}\` alone`);
      }
      if (value && (given === undefined || (!inlineValue && given.startsWith("--")))) {
        throw new UserError(`\`--${name}\` needs a value`, `write \`--${name} ${value}\``);
      }
      const earlier = repeats ? undefined : this.text(name);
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

  /** The first of some options, by name or in a table, that is given. */
  firstOf(...options: (string | Options)[]): string | undefined {
    const namesIn = (one: string | Options): string[] =>
      typeof one === "string" ? [one] : optionsIn(one).map(({ name }) => name);
    return options.flatMap(namesIn).find((name) => this.has(name));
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
    throw badOption(name, text, `give a whole number ${range}`);
  }

  positive(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
    throw badOption(name, text, "give a number above 0");
  }

  /** Refuses any of `others` together with `name`. */
  exclusive(name: string, ...others: (string | Options)[]): void {
    const clash = this.has(name) && this.firstOf(...others);
    if (!clash) return;
    throw new UserError(`\`--${name}\` and \`--${clash}\` do not go together`, "leave one out");
  }

  /** Refuses any of `others` without `name`. */
  requires(name: string, ...others: (string | Options)[]): void {
    const lone = !this.has(name) && this.firstOf(...others);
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

function refuseOption(command: string, written: string, known: Map<string, Option>): never {
  const names = [...known.keys()].map((name) => `--${name}`);
  const fallback = `\`dozo ${command} --help\` lists the options`;
  const help = suggestion(written.replace(/^-+/, "--"), names, fallback);
  throw new UserError(`\`${command}\` has no option ${quoted(written)}`, help);
}

/** The choice that the user gave for an option, in any case. */
export function chosenFrom<T extends string>(
  choices: readonly T[],
  option: string,
  text: string,
): T {
  const chosen = choices.find((choice) => choice === text.toLowerCase());
  if (chosen) return chosen;
  throw badOption(option, text, suggestion(text, choices));
}

export function badOption(option: string, text: string, help: string): UserError {
  return new UserError(`\`--${option}\` cannot be ${quoted(text)}`, help);
}
