import { printable } from "../../../core/printable.ts";
import { counted, grouped } from "../../../core/words.ts";
import { gameCounts, type ReplayResult } from "../../../operations/replay/result.ts";
import { type CommandReport, mainFinding } from "../../../report/report.ts";
import { type Paint, paintRow } from "../../../report/style.ts";
import { diffLine, type Verdict, verdictLines } from "../../../report/text.ts";

export const replayReport: CommandReport<ReplayResult> = {
  name: "replay",

  body(results, paint) {
    const alone = results.length === 1;
    return [
      ...results.flatMap((result) => [
        ...traceLines(result, paint),
        ...updateLines(result, paint),
        ...(alone ? boardLines(result.board, paint) : []),
      ]),
      ...verdictLines(results.map(verdictOf), paint),
    ];
  },

  closing({ results, summary: { files, skipped } }) {
    const failed = results.filter(({ ok }) => !ok).length;
    const updated = results.filter((result) => result.updated).length;
    return `Replayed ${counted(files, "script")}: ${grouped(files - failed)} ok, ` +
      `${grouped(failed)} failed${updated > 0 ? `, ${grouped(updated)} updated` : ""}` +
      (skipped > 0
        ? `. Passed over ${counted(skipped, "other file")}; \`--include\` takes more`
        : "");
  },

  leavesOut: ({ summary }) => summary.skipped > 0,

  headings: ["name", "level", "status", "par", "moves", "blocked", "unplayed"],
  cells(result) {
    const { name, level, status, par, moves, blocked, unplayed, board } = result;
    const counts = { moves, blocked, unplayed, ...Object.fromEntries(gameCounts(result)) };
    return { name, level, status, par, ...(board.length > 0 && counts) };
  },
};

function verdictOf(result: ReplayResult): Verdict {
  const { ok, file, status, par } = result;
  const counts: [string, number][] = [
    ["moves", result.moves],
    ...gameCounts(result),
    ["blocked", result.blocked],
    ["unplayed", result.unplayed],
  ];
  const shown = counts
    .filter(([name, count]) => count > 0 || (name !== "blocked" && name !== "unplayed"))
    .map(([name, count]) => `${name} ${grouped(count)}`);
  if (par !== null) shown[0] += ` (par ${grouped(par)})`;
  const detail = status === "invalid" ? mainFinding(result)?.message : shown.join(", ");
  return {
    tone: ok ? "green" : "red",
    label: ok ? "ok" : "FAIL",
    file,
    detail: `${status}: ${detail}`,
  };
}

function boardLines(board: readonly string[], paint: Paint): string[] {
  return board.length > 0 ? [...board.map((row) => paintRow(row, paint)), ""] : [];
}

function traceLines({ file, trace, traceCut }: ReplayResult, paint: Paint): string[] {
  if (!trace) return [];
  const lines = trace.flatMap((step, i) => [
    paint(
      "bold",
      `Step ${i + 1} of ${printable(file)}: ${step.move}${step.blocked ? " (blocked)" : ""}`,
    ),
    ...boardLines(step.board, paint),
  ]);
  if (!traceCut) return lines;
  return [...lines, `The trace stops at its limit, after ${counted(trace.length, "step")}.`, ""];
}

function updateLines({ file, updated }: ReplayResult, paint: Paint): string[] {
  if (!updated) return [];
  const changes = updated.map((text) => diffLine(text, paint));
  return [paint("bold", `Updated ${printable(file)}:`), ...changes, ""];
}
