import { type Diagnostic, type Finding, Findings } from "../core/finding.ts";
import type { Grid } from "../core/grid.ts";
import type { Script } from "../formats/script/outline.ts";
import type { Checked, Draft, Level } from "../games/game.ts";
import { LINT_ONLY_IDS } from "./rules.ts";

/** A level as every operation takes it: from a file, an editor or a program. It is checked once. */
export class PackLevel {
  /** Its file's name. */
  readonly file: string;
  readonly draft: Draft;
  readonly #findScripts?: (level: PackLevel) => Script[];
  #scripts?: Script[];
  #checked?: Checked & { readonly findings: Findings };

  /** `findScripts` gives those of its scripts that its file does not hold. */
  constructor(file: string, draft: Draft, findScripts?: (level: PackLevel) => Script[]) {
    this.file = file;
    this.draft = draft;
    this.#findScripts = findScripts;
  }

  get ref(): { file: string; index?: number } {
    return { file: this.file, index: this.draft.index };
  }

  get name(): string {
    return levelName(this.ref);
  }

  get scripts(): readonly Script[] {
    return this.#scripts ??= [...this.draft.scripts?.() ?? [], ...this.#findScripts?.(this) ?? []];
  }

  /** The result of checking it for play, which ignores the rules that only `validate` reports. */
  get checked(): Checked & { readonly findings: Findings } {
    const findings = this.#checked?.findings ?? new Findings(LINT_ONLY_IDS);
    return this.#checked ??= { ...this.draft.check(findings), findings };
  }

  /** Not set where it has `errors`. */
  get level(): Level | undefined {
    return this.checked.file?.level;
  }

  /** Its cells, as far as they can be read. */
  get grid(): Grid | undefined {
    return (this.level ?? this.draft.board?.())?.grid;
  }

  get errors(): Finding[] {
    return this.checked.findings.list();
  }

  /** Its result, with any findings that an operation has since added to `checked.findings`. */
  get result(): Result {
    return resultOf(this.file, this.draft, this.checked.game, this.checked.findings);
  }
}

/** What every batch command says of one level or script. The names are those of the JSON report. */
export interface Result {
  readonly file: string;
  /** Only for a level of a collection: its number, from 1, and its title. */
  readonly index?: number;
  readonly title?: string | null;
  /** `null` where the file does not tell. */
  readonly game: string | null;
  readonly ok: boolean;
  readonly diagnostics: readonly Finding[];
  /** How many more findings there are than are listed. */
  readonly omitted?: number;
}

export function resultOf(
  file: string,
  draft: Draft | undefined,
  game: { readonly name: string } | undefined,
  findings: Findings,
  warningsFail = false,
): Result {
  const diagnostics = findings.list();
  const ok = !diagnostics.some(({ severity }) => warningsFail || severity === "error");
  const name = game?.name ?? null;
  const result = draft?.index === undefined
    ? { file, game: name, ok, diagnostics }
    : { file, index: draft.index, title: draft.title ?? null, game: name, ok, diagnostics };
  return findings.omitted > 0 ? { ...result, omitted: findings.omitted } : result;
}

/** A level's name: its file's, and `#N` for the N-th of a collection. */
export function levelName({ file, index }: { file: string; index?: number | null }): string {
  return typeof index === "number" ? `${file}#${index}` : file;
}

export function withoutExcerpts<R extends Result>(result: R): R {
  if (result.diagnostics.length === 0) return result;
  return { ...result, diagnostics: result.diagnostics.map(withoutExcerpt) };
}

export function withoutExcerpt({ excerpt: _, fix: __, related, ...finding }: Finding): Finding {
  if (!related) return finding;
  return { ...finding, related: related.map(({ excerpt: _, ...place }) => place) };
}

/** The result with more errors added, which make it fail. */
export function withErrors<R extends Result>(result: R, errors: readonly Finding[]): R {
  if (errors.length === 0) return result;
  return { ...result, ok: false, diagnostics: [...result.diagnostics, ...errors] };
}

/** What every operation says of a level. */
export interface Reported extends Pick<Result, "ok" | "index" | "title"> {
  readonly game: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** A result as the library gives it: with the fields of a JSON report, less the file's name. */
export function reported<Fields>({ file: _, ...result }: Result & Fields): Reported & Fields {
  const fields = Object.entries({ ...result, diagnostics: result.diagnostics.map(withoutExcerpt) });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as Reported & Fields;
}
