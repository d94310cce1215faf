import type { Finding, Findings } from "../core/finding.ts";

/** What every batch command says of one file. The names are those of the JSON report. */
export interface Result {
  readonly file: string;
  /** `null` where the file does not tell. */
  readonly game: string | null;
  readonly ok: boolean;
  readonly diagnostics: readonly Finding[];
  /** How many more findings there are than are listed. */
  readonly omitted?: number;
}

export function resultOf(
  file: string,
  game: { readonly name: string } | undefined,
  findings: Findings,
  warningsFail = false,
): Result {
  const diagnostics = findings.list();
  const ok = !diagnostics.some(({ severity }) => warningsFail || severity === "error");
  const result = { file, game: game?.name ?? null, ok, diagnostics };
  return findings.omitted > 0 ? { ...result, omitted: findings.omitted } : result;
}
