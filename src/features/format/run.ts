import { isSameBytes } from "../../core/bytes.ts";
import { type Diagnostic, Findings } from "../../core/finding.ts";
import { LARGEST_LEVEL_FILE } from "../../engine/file_kinds.ts";
import { checkedContent, checkOptions, errorOf } from "../../engine/library_input.ts";
import { editorFor, splitLevels } from "../../engine/read.ts";
import { type NamedDraft, type Result, resultOf, withoutExcerpt } from "../../engine/result.ts";
import { LINT_ONLY_IDS, OPERATION_RULES } from "../../engine/rules.ts";
import { type Content, decodeText, textBytes } from "../../formats/text/encoding.ts";
import { applyEdits, type Edit, EditedText, type Source } from "../../formats/text/source.ts";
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
  const read = textBytes(checkedContent(content), LARGEST_LEVEL_FILE, unreadable);
  if (!read) throw errorOf(unreadable);
  const { bytes, results, fixes } = formatText(read, "", options);
  const diagnostics = results.flatMap((result) => result.diagnostics).map(withoutExcerpt);
  const changed = !isSameBytes(bytes, read);
  return { ok: diagnostics.length === 0, diagnostics, changed, fixes, text: decodeText(bytes) };
}

export interface FormatSettings {
  readonly fix?: boolean;
  /** Picks the levels to format. */
  select?(drafts: Iterable<Draft>): Iterable<Draft>;
}

/** A file's new text, and what became of each level. One with an error stays as it is, but for fixes. */
export function formatText(
  content: Content,
  name: string,
  { fix, select = (drafts) => drafts }: FormatSettings,
): { bytes: Uint8Array; results: FormatResult[]; fixes: string[] } {
  const read = textBytes(content, LARGEST_LEVEL_FILE);
  const [first] = fix && read ? select(splitLevels(read, name)) : [];
  const mends = first?.fixes?.() ?? [];
  const fixes = mends.map(({ change }) => change);
  const mended = applyEdits(read ?? new Uint8Array(), mends.flatMap(({ edits }) => edits));
  const text = new EditedText(mended);
  const results = Array.from(select(splitLevels(read ? mended : content, name)), (draft) => {
    const findings = new Findings(LINT_ONLY_IDS);
    const { game, file } = draft.check(findings);
    const edits = editorFor(file, findings)?.tidy() ?? [];
    text.apply(edits);
    const changed = edits.length + fixes.length > 0;
    return Object.assign(resultOf(name, draft, game, findings), { changed }, fix && { fixes });
  });
  return { bytes: text.finish(), results, fixes };
}

/** Gives a level a finding if `formatText` would change it. */
export function checkFormat({ name, draft }: NamedDraft): FormatResult {
  const findings = new Findings(LINT_ONLY_IDS);
  const { game, file } = draft.check(findings);
  const editor = editorFor(file, findings);
  const [first] = editor?.tidy() ?? [];
  if (editor && first) reportUnformatted(editor.source, first, findings);
  return Object.assign(resultOf(name, draft, game, findings), { changed: first !== undefined });
}

function reportUnformatted(source: Source, first: Edit, findings: Findings): void {
  const end = source.lineEnd(first.start);
  const onlyLineEnd = first.text === `${source.raw(first.start, end)}\n`;
  findings.add(OPERATION_RULES.unformatted, () => ({
    message: onlyLineEnd
      ? "each line should end in LF, and this one does not"
      : "the file is not in its clean form from this line on",
    help: "run `dozo fmt`",
    place: source.place(first.start, end),
  }));
}
