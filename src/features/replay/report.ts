import { counted, grouped, printable } from "../../core/words.ts";
import { levelName } from "../../engine/result.ts";
import { gameNamed, GAMES } from "../../games/registry.ts";
import { type Paint, paintRow } from "../../report/paint.ts";
import { type Cell, type CommandReport, mainFinding, resultTable } from "../../report/report.ts";
import { diffLine, type VerdictLine, verdictLines } from "../../report/text.ts";
import type { ReplayResult } from "./run.ts";

const GAME_COUNTS = [...new Set(GAMES.flatMap(({ counts }) => counts))];
export const PLAYED_HEADINGS = [
  "level",
  "status",
  "par",
  "moves",
  "blocked",
  "unplayed",
  ...GAME_COUNTS,
];

/** Leaves the counts of a script that was not played blank, where they would be 0. */
export function playedCells({ board }: ReplayResult): Record<string, Cell> {
  return board.length > 0 ? {} : { moves: undefined, blocked: undefined, unplayed: undefined };
}

export const replayReport: CommandReport<ReplayResult> = {
  name: "replay",
  label: labelOf,

  count({ status, updated }, add) {
    if (status === "skipped") add(status);
    if (updated) add("updated");
  },
  alsoRead: ({ level }) => level ?? undefined,
  body(results, paint, { total }) {
    const alone = total === 1;
    return [
      ...results.flatMap((result) => [
        ...traceLines(result, labelOf(result), paint),
        ...updateLines(result, paint),
        ...(alone ? boardLines(result, result.board, paint) : []),
      ]),
      ...verdictLines(results.map(verdictOf), paint),
    ];
  },

  closing({ total, failed, counts, summary: { skipped } }) {
    const told = [
      `${grouped(total - failed - counts.of("skipped"))} ok`,
      ...counts.named(["skipped"]),
      `${grouped(failed)} failed`,
      ...counts.named(["updated"]),
    ];
    return `Replayed ${counted(total, "script")}: ${told.join(", ")}` +
      (skipped > 0
        ? `. Passed over ${counted(skipped, "other file")}; \`--include\` takes more`
        : "");
  },

  leavesOut: ({ summary }) => summary.skipped > 0,

  table: resultTable(["name", ...PLAYED_HEADINGS], playedCells),
};

/** A script that a collection holds goes by its level, and by the line above it. */
function labelOf({ file, index, level, name }: ReplayResult): string {
  if (level !== levelName({ file, index })) return file;
  return name === undefined ? level : `${level} (${name})`;
}

function verdictOf(result: ReplayResult): VerdictLine {
  const { ok, status, par } = result;
  const file = labelOf(result);
  if (status === "skipped") return { tone: "yellow", label: "skip", file, detail: "reverse play" };
  const counts = [
    `moves ${grouped(result.moves)}${par === null ? "" : ` (par ${grouped(par)})`}`,
    ...Object.entries(result).filter(([name]) => GAME_COUNTS.includes(name))
      .map(([name, count]) => `${name} ${grouped(count)}`),
    ...result.blocked > 0 ? [`blocked ${grouped(result.blocked)}`] : [],
    ...result.unplayed > 0 ? [`unplayed ${grouped(result.unplayed)}`] : [],
  ];
  const told = status === "invalid" ? mainFinding(result)?.message : counts.join(", ");
  return {
    tone: ok ? "green" : "red",
    label: ok ? "ok" : "FAIL",
    file,
    detail: `${status}: ${told}`,
  };
}

function boardLines({ game }: ReplayResult, board: readonly string[], paint: Paint): string[] {
  return board.length > 0
    ? [...board.map((row) => paintRow(row, gameNamed(game ?? ""), paint)), ""]
    : [];
}

export function traceLines(result: ReplayResult, label: string, paint: Paint): string[] {
  const { trace, traceCut } = result;
  if (!trace) return [];
  const lines = trace.flatMap(({ move, blocked, board }, i) => [
    paint("bold", `Step ${i + 1} of ${printable(label)}: ${move}${blocked ? " (blocked)" : ""}`),
    ...boardLines(result, board, paint),
  ]);
  if (!traceCut) return lines;
  return [...lines, `The trace stops at its limit, after ${counted(trace.length, "step")}.`, ""];
}

function updateLines({ file, updated }: ReplayResult, paint: Paint): string[] {
  if (!updated) return [];
  const changes = updated.map((text) => diffLine(text, paint));
  return [paint("bold", `Updated ${printable(file)}:`), ...changes, ""];
}
