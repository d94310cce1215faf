import { Findings, type Place } from "../../core/finding.ts";
import { RULES } from "../rules.ts";
import { ColumnScanner } from "./column_scanner.ts";
import { listStyle } from "./list_style.ts";
import type { MoveScanner } from "./move_scanner.ts";
import type { Alphabet, Notation } from "./notation.ts";
import { placeOfRange, type Script } from "./outline.ts";
import type { Program } from "./program.ts";
import { StepScanner } from "./step_scanner.ts";

/** Reads a script's moves. `declared` is the alphabet that the user or the script chose. */
export function compileMoves(
  script: Script,
  notation: Notation,
  declared: Alphabet | undefined,
  findings: Findings,
): Program {
  let alphabet = declared;
  const { arrowsSeparate, doubt } = listStyle(script, notation);
  const styled = arrowsSeparate ? { ...script, arrowsSeparate } : script;
  const scan = (findings: Findings, sought = -1): MoveScanner => {
    const scanner = notation.kind === "columns"
      ? new ColumnScanner(styled, notation, findings)
      : new StepScanner(styled, notation, {
        alphabet: alphabet ?? notation.alphabet,
        declared: declared !== undefined,
      }, findings);
    scanner.sought = sought;
    scanner.scan();
    return scanner;
  };

  // The first scan assumes the game's own alphabet, and gives up if the letters show the other.
  // Nearly every script is sound and in that alphabet, and so is read only once.
  const trial = new Findings();
  let scanner = scan(trial);
  const shown = scanner instanceof StepScanner ? scanner.shown : undefined;
  alphabet ??= shown;
  if (shown || trial.faulty) scanner = scan(findings);
  if (doubt && !findings.faulty) findings.add(RULES.doubtfulMove, () => doubt);

  const { code, size, length } = scanner.writer;
  // A place for every move would take more memory than the moves, so it is found again on demand.
  const placeOf = (index: number): Place => placeOfRange(script, scan(new Findings(), index).found);
  const known = scanner instanceof StepScanner ? scanner.known : undefined;
  return { code: code.subarray(0, size), length, alphabet: known, placeOf };
}
