import { decodeText, isSameBytes } from "../../core/bytes.ts";
import { type Diagnostic, Findings } from "../../core/finding.ts";
import { checkedContent, checkOptions } from "../../engine/library.ts";
import { editorFor, sizeLimitOf, splitLevels } from "../../engine/read.ts";
import { PackLevel, type Result, withoutExcerpt } from "../../engine/result.ts";
import { OPERATION_RULES } from "../../engine/rules.ts";
import { type Content, textBytes } from "../../formats/text/encoding.ts";
import { applyEdits, EditedText } from "../../formats/text/source.ts";
import type { Draft } from "../../games/game.ts";

export interface FormatReport {
  /** Whether every level is free of errors. One that is not is left as it was, but for fixes. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  readonly changed: boolean;
  /** What `fix` has mended. */
  readonly fixes: readonly string[];
  readonly text: string;
}

export interface FormatResult extends Result {
  /** Whether the file was rewritten, or with `--check` would be. */
  readonly changed: boolean;
  /** With `--fix`: what was mended. */
  readonly fixes?: readonly string[];
}

/**
 * Gives a level or a collection its clean form, keeping comments and keys. `fix` first mends the
 * faults that have one right answer.
 *
 * ```ts
 * import { format } from "dozo";
 *
 * const { changed, text } = await format("#######\n#@r.rr#\n#######", { fix: true });
 * console.log(changed, text.trim().split("\n").join(" ")); // true Dim 7 3 ####### #@R.RR# #######
 * ```
 */
// deno-lint-ignore require-await -- a fault must reject the promise
export async function format(
  content: string | Uint8Array,
  options: { readonly fix?: boolean } = {},
): Promise<FormatReport> {
  checkOptions(options, { fix: "boolean" });
  const unreadable = new Findings();
  const read = textBytes(checkedContent(content), sizeLimitOf(""), unreadable);
  if (!read) throw unreadable.toError();
  const { bytes, results, fixes } = formatText(read, "", options);
  const diagnostics = results.flatMap((result) => result.diagnostics).map(withoutExcerpt);
  const changed = !isSameBytes(bytes, read);
  return { ok: diagnostics.length === 0, diagnostics, changed, fixes, text: decodeText(bytes) };
}

interface FormatSettings {
  readonly fix?: boolean;
  /** Finds the levels to format. */
  split?(content: Content): Iterable<Draft>;
}

/** One fix can bring another to light, as when a board that was quoted also has a wrong size. */
const FIX_PASSES = 2;

/** A file's new text, and what became of each level. One with an error stays as it is, but for fixes. */
export function formatText(
  content: Content,
  name: string,
  { fix, split = splitLevels }: FormatSettings,
): { bytes: Uint8Array; results: FormatResult[]; fixes: string[] } {
  let bytes = textBytes(content, sizeLimitOf(name));
  const mended = new Map<number | undefined, string[]>();
  for (let pass = 0; fix && bytes && pass < FIX_PASSES; pass++) {
    const edits = Array.from(split(bytes), (draft) => {
      const findings = new Findings();
      draft.check(findings);
      // Several findings may share one fix.
      const fixes = [...new Set(findings.list().flatMap(({ fix }) => fix ?? []))];
      for (const { changes } of fixes) {
        mended.set(draft.index, [...mended.get(draft.index) ?? [], ...changes]);
      }
      return fixes.flatMap(({ edits }) => edits);
    }).flat();
    if (edits.length === 0) break;
    bytes = applyEdits(bytes, edits);
  }
  const text = new EditedText(bytes ?? new Uint8Array());
  const results = Array.from(split(bytes ?? content), (draft) => {
    const level = new PackLevel(name, draft);
    const edits = editorFor(level.checked.file, level.checked.findings)?.tidy() ?? [];
    const fixes = mended.get(draft.index) ?? [];
    text.apply(edits);
    const changed = edits.length + fixes.length > 0;
    return Object.assign(level.result, { changed }, fix && { fixes });
  });
  return { bytes: text.finish(), results, fixes: [...mended.values()].flat() };
}

/** Gives a level a finding if `formatText` would change it. */
export function checkFormat(level: PackLevel): FormatResult {
  const { file, findings } = level.checked;
  const editor = editorFor(file, findings);
  const [first] = editor?.tidy() ?? [];
  if (!editor || !first) return Object.assign(level.result, { changed: false });
  findings.add(OPERATION_RULES.unformatted, () => {
    const { source } = editor;
    const end = source.lineEnd(first.start);
    const message = first.text === `${source.raw(first.start, end)}\n`
      ? "each line should end in LF, and this one does not"
      : "the file is not in its clean form from this line on";
    return { message, help: "run `dozo fmt`", place: source.place(first.start, end) };
  });
  return Object.assign(level.result, { changed: true });
}
