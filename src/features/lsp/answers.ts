// What the editor gets on request: hovers, fixes, formatting, symbols and captions.
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { TextDocument } from "npm:vscode-languageserver-textdocument@1.0.16";
import * as lsp from "npm:vscode-languageserver@11.0.2";
import { decodeText } from "../../core/bytes.ts";
import { type Edit, Findings } from "../../core/finding.ts";
import { countWhile, pointAt, pointText } from "../../core/grid.ts";
import { LIMITS } from "../../core/limits.ts";
import { counted } from "../../core/words.ts";
import { ruleWithId } from "../../engine/rules.ts";
import { compileMoves } from "../../formats/script/compile_moves.ts";
import { applyEdits, Source } from "../../formats/text/source.ts";
import { verdictText } from "../analyze/run.ts";
import { formatText } from "../format/run.ts";
import { playedOn } from "../replay/run.ts";
import { brokenScript, planScript, type ScriptPlan, solutionEdits } from "../solve/run.ts";
import { type OpenFile, placeOfLevel } from "./open_file.ts";
import { diagnosticOf, editsFor, locate, rangeOf } from "./places.ts";

/** How many bytes past the cursor to look for the end of its move, with any count or brackets. */
const LONGEST_MOVE = 40;
const MOST_CELLS_SHOWN = 10_000;

export function hoverAt(file: OpenFile, position: lsp.Position): lsp.Hover | null {
  const { line, column, offset } = locate(file.document, position);
  const rules = file.findings.filter((one) =>
    one.line === line && one.column <= column && column <= one.endColumn
  ).map(({ rule }) => ruleWithId(rule));
  const parts = [
    describeCell(file, line, column) ?? describeMove(file, line, offset),
    ...[...new Set(rules)].map(({ id, summary, details }) => `**${id}**: ${summary} ${details}`),
  ].filter(Boolean);
  return parts.length > 0 ? { contents: { kind: "markdown", value: parts.join("\n\n") } } : null;
}

function describeCell(file: OpenFile, line: number, column: number): string | undefined {
  const opened = file.levelAt(line), board = opened?.draft.board?.();
  if (!opened || !board) return undefined;
  const { grid, placeOfCell } = board;
  // Cells are in reading order, so this is the first one that does not end before the cursor.
  const cell = countWhile(grid.cells.length, (cell) => {
    const place = placeOfCell(cell);
    return (place.line - line || place.endColumn - 1 - column) < 0;
  });
  const place = cell < grid.cells.length && placeOfCell(cell);
  if (!place || place.line !== line || place.column > column) return undefined;
  const symbol = String.fromCharCode(grid.cells[cell]);
  const [, name = `\`${symbol}\``] = opened.checked.game?.palette.find(([own]) => own === symbol) ??
    [];
  return `${name} at ${pointText(pointAt(cell, grid.width))}`;
}

/** Plays a script as if it ended with the move at an offset. */
function describeMove(file: OpenFile, line: number, offset: number): string | undefined {
  const { pack, path, bytes } = file;
  const own = file.kind === "script" ? pack.script(path) : undefined;
  const ref = own && pack.levelOfScript(own);
  const opened = ref ? pack.level(ref) : file.levelAt(line);
  const script = (own ? [own] : opened?.draft.scripts?.())?.find(({ bodies }) =>
    bodies.some(({ start, end }) => start <= offset && offset < end)
  );
  const level = opened?.level;
  const source = new Source(bytes);
  const isInComment = /[#;]/.test(source.raw(source.lineStart(offset, offset), offset + 1));
  const isOnMove = /\S/.test(decodeText(bytes.subarray(offset, offset + 1))) && !isInComment;
  if (!script || !level || !isOnMove || level.grid.cells.length > MOST_CELLS_SHOWN) {
    return undefined;
  }
  const { alphabet } = compileMoves(script, level.notation, script.alphabet, new Findings());
  for (let cut = offset + 1; cut <= offset + LONGEST_MOVE; cut++) {
    const bodies = script.bodies.filter(({ start }) => start < cut)
      .map(({ start, end }) => ({ start, end: Math.min(end, cut) }));
    const opening = { ...script, source: new Source(bytes.subarray(0, cut)), alphabet, bodies };
    const { status, moves, blocked, board } = playedOn(level, opening);
    if (status === "invalid") continue;
    const counts = counted(moves, "move") + (blocked > 0 ? ` and ${blocked} blocked` : "");
    return [`After ${counts}: ${status}`, "```text", ...board, "```"].join("\n");
  }
}

export function actionsAt(
  file: OpenFile,
  { start, end }: lsp.Range,
  mayCreateFiles: boolean,
): lsp.CodeAction[] {
  const { document, bytes } = file, opened = file.levelAt(start.line + 1);
  const changing = (edits: readonly Edit[]): lsp.WorkspaceEdit => ({
    changes: { [document.uri]: editsFor(document, applyEdits(bytes, edits)) },
  });
  if (!opened) return [];
  const near = file.validate(opened).diagnostics.filter(({ line }) =>
    line > start.line && line <= end.line + 1
  );
  const actions: lsp.CodeAction[] = [];
  for (const [fix, mended] of Map.groupBy(near, ({ fix }) => fix)) {
    if (!fix) continue;
    actions.push({
      title: `Fix: ${fix.changes.join(", and ")}`,
      kind: "quickfix",
      isPreferred: true,
      diagnostics: mended.map((finding) => diagnosticOf(document, finding)),
      edit: changing(fix.edits),
    });
  }
  const { level } = opened, played = level && file.verdictOn(level)?.played;
  if (!played) return actions;
  const editor = opened.checked.file?.editor?.(), answer = { level, played, goal: {} };
  // The solution goes into the level's own file where its format allows, and else into a script.
  const held = editor?.addSolution && !brokenScript(opened, level) &&
    solutionEdits(editor, opened.scripts, answer);
  const edit = held
    ? held.addition.length > 0 && changing([...held.removals, ...held.addition])
    : editor && isAbsolute(file.path) &&
      scriptEdit(planScript(file.pack, opened, answer), mayCreateFiles);
  const title = `Save the solution of ${counted(played.moves, "move")}`;
  return edit ? [...actions, { title, kind: "quickfix", edit }] : actions;
}

function scriptEdit(
  { path, bytes, old }: ScriptPlan,
  mayCreateFiles: boolean,
): lsp.WorkspaceEdit | undefined {
  if (!bytes || (!old && !mayCreateFiles)) return undefined;
  const uri = pathToFileURL(path).href;
  const oldText = old ? decodeText(old.source.bytes) : "";
  const edits = editsFor(TextDocument.create(uri, "", 0, oldText), bytes);
  return old ? { changes: { [uri]: edits } } : {
    documentChanges: [{ kind: "create", uri }, { textDocument: { uri, version: null }, edits }],
  };
}

export function formatting({ kind, document, bytes, path, pack }: OpenFile): lsp.TextEdit[] {
  if (kind !== "levels") return [];
  const formatted = formatText(bytes, path, { split: (content) => pack.drafts(path, content) });
  return formatted.results.some(({ changed }) => changed)
    ? editsFor(document, formatted.bytes)
    : [];
}

export function symbolsOf({ document, levels }: OpenFile): lsp.DocumentSymbol[] {
  const ranges = levels.map((opened) => rangeOf(document, placeOfLevel(opened)));
  return levels.map(({ draft, level }, i) => ({
    name: (draft.title ?? level?.title)?.trim() || `Level ${i + 1}`,
    detail: `#${i + 1}`,
    kind: lsp.SymbolKind.Module,
    selectionRange: ranges[i],
    range: {
      start: ranges[i].start,
      end: ranges[i + 1]?.start ?? { line: document.lineCount, character: 0 },
    },
  }));
}

/** A lens whose command does nothing, and has only a title to show. */
export type Caption = Required<Pick<lsp.CodeLens, "range" | "command">>;

/** The verdict on the level that is being edited, at its first row. */
export function captionsOf(file: OpenFile): Caption[] {
  const opened = file.edited, verdict = opened?.level && file.verdictOn(opened.level);
  if (!verdict) return [];
  const { start } = rangeOf(file.document, placeOfLevel(opened));
  // A position past the end of its line is clamped to that end.
  const lineEnd = file.document.offsetAt({ ...start, character: LIMITS.collectionBytes });
  const end = file.document.positionAt(lineEnd);
  return [{ range: { start, end }, command: { title: verdictText(verdict), command: "" } }];
}
