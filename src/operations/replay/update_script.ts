import type { Script } from "../../formats/script/outline.ts";
import { applyEdits, type Edit, lineEndOf } from "../../formats/text/edit.ts";
import { type Ending, type Expectation, isExactCount, isMet } from "./expectations.ts";

export interface Update {
  readonly bytes: Uint8Array;
  /** The old and new text of each change, as `-` and `+` lines. */
  readonly diff: readonly string[];
}

/** Rewrites exact counts and `Board` to what happened. Statuses and bounds stay as they are. */
export function updateScript(
  script: Script,
  expectations: readonly Expectation[],
  ending: Ending,
): Update | undefined {
  const edits = [...countEdits(expectations, ending), ...boardEdits(script, ending.board)];
  if (edits.length === 0) return undefined;
  const marked = (mark: string, text: string): string[] =>
    text.split(/[\r\n]+/).filter(Boolean).map((line) => mark + line);
  return {
    bytes: applyEdits(script.source, edits),
    diff: edits.flatMap(({ start, end, text }) => [
      ...marked("-", script.source.text(start, end)),
      ...marked("+", text),
    ]),
  };
}

function countEdits(expectations: readonly Expectation[], ending: Ending): Edit[] {
  return expectations.flatMap((term) =>
    isExactCount(term) && term.range && !isMet(term, ending)
      ? [{ ...term.range, text: term.text.replace(/\d+$/, String(ending.counts[term.name])) }]
      : []
  );
}

/** Changes row by row, so that the comments among and beside the rows stay. */
function boardEdits({ board, source }: Script, actual: readonly string[]): Edit[] {
  if (!board) return [];
  const edits = board.rows.flatMap(({ text, start, end }, y): Edit[] => {
    if (text === actual[y]) return [];
    const [, indent, comment = ""] = /^(\s*).*?(\s[#;].*)?$/s.exec(source.text(start, end)) ?? [];
    if (y < actual.length) return [{ start, end, text: indent + actual[y] + comment }];
    if (comment) return [{ start, end, text: `;${comment.slice(2)}` }];
    return [{ start, end: source.nextLine(end), text: "" }];
  });
  const missing = actual.slice(board.rows.length);
  if (missing.length === 0) return edits;
  const { end } = board.rows.at(-1) ?? board.key;
  const lineEnd = lineEndOf(source);
  return [...edits, { start: end, end, text: missing.map((row) => lineEnd + row).join("") }];
}
