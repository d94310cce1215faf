// dozo counts lines from 1, columns in code points and edits in bytes. The protocol counts lines
// from 0, and all else in UTF-16 units.
import type { TextDocument } from "npm:vscode-languageserver-textdocument@1.0.16";
import type { Diagnostic, Position, Range, TextEdit } from "npm:vscode-languageserver@11.0.2";
import { bytesOf, decodeText, sharedEnds } from "../../core/bytes.ts";
import type { Finding, Place } from "../../core/finding.ts";
import { asUtf8 } from "../../formats/text/encoding.ts";

const SEVERITIES = { error: 1, warning: 2 } as const;

function lineUpTo(document: TextDocument, line: number, character: number): string {
  return document.getText({ start: { line, character: 0 }, end: { line, character } });
}

export function rangeOf(document: TextDocument, { line, column, endColumn }: Place): Range {
  const text = lineUpTo(document, line - 1, 2 * endColumn);
  // A byte order mark is no column of dozo's.
  const skipped = Number(line === 1 && text[0] === "\ufeff");
  const at = (column: number): Position => ({
    line: line - 1,
    character: [...text].slice(0, skipped + column - 1).join("").length,
  });
  return { start: at(column), end: at(endColumn) };
}

/** The column of dozo's at a position, and its offset among the file's bytes. */
export function locate(
  document: TextDocument,
  { line, character }: Position,
): { line: number; column: number; offset: number } {
  const column = [...lineUpTo(document, line, character).replace(/^\ufeff/, "")].length + 1;
  const offset =
    asUtf8(bytesOf(document.getText().slice(0, document.offsetAt({ line, character })))).length;
  return { line: line + 1, column, offset };
}

export function diagnosticOf(document: TextDocument, finding: Finding): Diagnostic {
  const { rule, severity, message, help, related } = finding;
  return {
    range: rangeOf(document, finding),
    severity: SEVERITIES[severity],
    code: rule,
    source: "dozo",
    message: `${message}\nhelp: ${help}`,
    relatedInformation: related?.map((place) => ({
      location: { uri: document.uri, range: rangeOf(document, place) },
      message: place.message ?? message,
    })),
  };
}

/** The edit that gives a text these bytes. It replaces whole lines, and as few as it can. */
export function editsFor(document: TextDocument, bytes: Uint8Array): TextEdit[] {
  const text = document.getText();
  const [old, now] = [text, (text[0] === "\ufeff" ? text[0] : "") + decodeText(bytes)].map((one) =>
    one.split(/(?<=\n|\r(?!\n))/)
  );
  const { before, after } = sharedEnds(old, now);
  const at = (lines: number): Position => document.positionAt(old.slice(0, lines).join("").length);
  const newText = now.slice(before, now.length - after).join("");
  return before === old.length && !newText
    ? []
    : [{ range: { start: at(before), end: at(old.length - after) }, newText }];
}
