/**
 * A pattern as in `.gitignore`, with `{a,b}` too. Without a slash it matches a name at any depth.
 * With a slash at its end it matches only folders.
 */
export class Glob {
  /** Whether it matches only from the start of a path. */
  readonly anchored: boolean;
  readonly #foldersOnly: boolean;
  readonly #pattern: RegExp;

  constructor(glob: string) {
    const body = glob.replace(/\/+$/, "");
    this.anchored = body.includes("/");
    this.#foldersOnly = body !== glob;
    const anchor = this.anchored ? "^" : "(?:^|/)";
    this.#pattern = new RegExp(`${anchor}${translate(body.replace(/^\.?\//, ""))}$`, "su");
  }

  /** `path` uses `/`, and ends in one if it is a folder. */
  matches(path: string): boolean {
    if (path.endsWith("/")) return this.#pattern.test(path.slice(0, -1));
    return !this.#foldersOnly && this.#pattern.test(path);
  }
}

const TOKEN = /(?:\*\*\/)+|\*+|\?|\[[!^]?[^\]]+\]|\{[^{}]*\}|\\?./gsu;

function translate(glob: string): string {
  return glob.replace(TOKEN, (token) => {
    if (token.startsWith("**/")) return "(?:.*/)?";
    if (token[0] === "*") return token.length > 1 ? ".*" : "[^/]*";
    if (token === "?") return "[^/]";
    if (token.length > 1 && token[0] === "[") return characterClass(token);
    if (token.length > 1 && token[0] === "{") {
      return `(?:${token.slice(1, -1).split(",").map(translate).join("|")})`;
    }
    return literal(token.replace(/^\\(?=.)/s, ""));
  });
}

function characterClass(token: string): string {
  const negated = /^\[[!^]./s.test(token);
  const members = token.slice(negated ? 2 : 1, -1).replace(
    /(.)-(.)|./gsu,
    (member, from?: string, to?: string) =>
      from && to ? (from <= to ? `${literal(from)}-${literal(to)}` : "") : literal(member),
  );
  return `[${negated ? "^/" : ""}${members}]`;
}

function literal(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
