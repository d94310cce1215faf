import { type Finding, Findings } from "../core/finding.ts";
import { type ParsedLevel, publish } from "../games/parsed_level.ts";
import { readLevel } from "./read_level.ts";

/** A finding as the JSON reports give it. */
export interface Diagnostic {
  readonly rule: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly help: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface ParseResult {
  /** Set unless there is an error among the diagnostics. */
  readonly level: ParsedLevel | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Reads a level of any game from its text or its file's bytes, and lints it. No content makes it
 * throw.
 */
export function parseLevel(content: string | Uint8Array): ParseResult {
  if (typeof content !== "string" && !(content instanceof Uint8Array)) {
    throw new TypeError("a level is read from a string or a Uint8Array");
  }
  const findings = new Findings();
  const { file } = readLevel(content, findings);
  const diagnostics = findings.list().map(diagnosticOf);
  const sound = file && diagnostics.every(({ severity }) => severity !== "error");
  return { level: sound ? publish(file.level) : undefined, diagnostics };
}

function diagnosticOf(finding: Finding): Diagnostic {
  const { rule, severity, message, help, line, column, endLine, endColumn } = finding;
  return { rule, severity, message, help, line, column, endLine, endColumn };
}
