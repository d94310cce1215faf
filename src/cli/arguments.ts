import { parseArgs } from "node:util";
import { suggestion } from "../core/spelling.ts";
import { UserError } from "../core/user_error.ts";
import { grouped, quoted } from "../core/words.ts";

export interface Option {
  readonly help: string;
  /** What help calls its value. An option without one is a flag. */
  readonly value?: string;
  readonly short?: string;
}

export type Options = Readonly<Record<string, Option>>;

/** A command line, checked against the command's options. Every fault is a `UserError`. */
export class Arguments {
  readonly positionals: string[] = [];
  readonly #values: Map<string, string[]> = new Map();

  constructor(command: string, words: readonly string[], options: Options) {
    const config = Object.entries(options).map(([name, { value, short }]) =>
      [name, { type: value ? "string" : "boolean", ...(short && { short }) }] as const
    );
    const { tokens } = parseArgs({
      args: words.map(withColourValue),
      options: Object.fromEntries(config),
      strict: false,
      tokens: true,
    });
    let numberIndex = -1;
    for (const token of tokens) {
      if (token.kind === "positional") this.positionals.push(token.value);
      if (token.kind !== "option" || token.index === numberIndex) continue;
      if (/^-\d+$/.test(words[token.index])) {
        this.positionals.push(words[numberIndex = token.index]);
        continue;
      }
      if (!Object.hasOwn(options, token.name)) {
        const known = Object.keys(options).map((name) => `--${name}`);
        const fallback = `\`dozo ${command} --help\` lists the options`;
        // `-json` is a long option with a dash missing, and not four short ones.
        const written = token.rawName.startsWith("--") ? token.rawName : words[token.index];
        const help = suggestion(written.replace(/^-*/, "--"), known, fallback);
        throw new UserError(`\`${command}\` has no option ${quoted(written)}`, help);
      }
      const { value } = options[token.name];
      if (value && (token.value === undefined || (!token.inlineValue && /^--/.test(token.value)))) {
        throw new UserError(
          `\`--${token.name}\` needs a value`,
          `write \`--${token.name} ${value}\``,
        );
      }
      if (!value && token.value !== undefined) {
        throw new UserError(
          `\`--${token.name}\` takes no value`,
          `write \`--${token.name}\` alone`,
        );
      }
      this.#values.set(token.name, [...this.all(token.name), token.value ?? ""]);
    }
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  all(name: string): string[] {
    return this.#values.get(name) ?? [];
  }

  /** The last value given. */
  text(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const chosen = choices.find((choice) => choice === text.toLowerCase());
    if (chosen) return chosen;
    throw new UserError(`\`--${name}\` cannot be ${quoted(text)}`, suggestion(text, choices));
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

/** `--color` alone means `--color=always`, as it does for git, and must not swallow a path. */
function withColourValue(word: string, i: number, words: readonly string[]): string {
  const hasValue = /^(auto|always|never)$/i.test(words[i + 1] ?? "");
  return word === "--color" && !hasValue ? "--color=always" : word;
}
