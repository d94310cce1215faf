import { type Point, pointText } from "../../core/grid.ts";
import { counted, grouped, printable } from "../../core/words.ts";
import { levelName } from "../../engine/result.ts";
import { isParWrong } from "../../games/game.ts";
import { type Paint, PLAIN } from "../../report/paint.ts";
import { type CommandReport, resultTable } from "../../report/report.ts";
import { displayWidth, markedBoard } from "../../report/text.ts";
import type { DiffResult, DiffSide } from "./run.ts";

const CHANGES = ["edited", "added", "removed", "same-puzzle"];
const GAP = "    ";

export const diffReport: CommandReport<DiffResult> = {
  name: "diff",
  mostShown: Infinity,
  count: ({ change }, add) => add(change),
  body: (results, paint) =>
    results.flatMap((result) => {
      const details = [...boardsOf(result, paint), ...remarksOf(result)].map((line) => `  ${line}`);
      const names = printable(namesOf(result).join(" -> "));
      const sides = new Set([result.old, result.new].map(describeSide).filter(Boolean));
      const play = [...sides].join(" -> ");
      const heading = `${paint("bold", result.change)}  ${names}${play && `: ${play}`}`;
      return details.length > 0 ? [heading, "", ...details, ""] : [heading];
    }),
  markdown: (results) => [
    "## What changed in play",
    "",
    ...results.length > 0 ? markdownTable(results) : [],
    ...results.flatMap(markdownSection),
  ],
  closing: ({ total, counts }) =>
    `Compared ${counted(total, "changed level")}${total > 0 ? ": " : ""}${
      counts.named(CHANGES).join(", ")
    }`,
  table: resultTable([
    "change",
    "oldFile",
    "oldStatus",
    "status",
    "oldMoves",
    "moves",
    "oldDifficulty",
    "difficulty",
    "oldSolution",
  ], ({ old, new: now }) => ({
    oldFile: old && levelName(old),
    oldStatus: old?.status,
    status: now?.status,
    oldMoves: old?.moves,
    moves: now?.moves,
    oldDifficulty: old?.difficulty,
    difficulty: now?.difficulty,
  })),
};

function markdownTable(results: readonly DiffResult[]): string[] {
  const head = ["Change", "Level", "Title", "Before", "After", "Old solution"];
  const rows = results.map((result) => [
    result.change,
    markdownNames(result),
    asCode(result.new?.title ?? result.old?.title ?? ""),
    describeSide(result.old),
    describeSide(result.new),
    result.oldSolution ?? "",
  ]);
  const lineOf = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [...[head, head.map(() => "---"), ...rows].map(lineOf), ""];
}

function markdownSection(result: DiffResult): string[] {
  const boards = boardsOf(result, PLAIN);
  const errors = result.diagnostics.map(({ line, message }) => asCode(`line ${line}: ${message}`));
  const body = [
    ...boards.length > 0 ? ["```text", ...boards, "```", ""] : [],
    ...[...remarksOf(result), ...errors].flatMap((text) => [text, ""]),
  ];
  return body.length > 0 ? [`### ${markdownNames(result)}`, "", ...body] : [];
}

function markdownNames(result: DiffResult): string {
  return namesOf(result).map(asCode).join(" → ");
}

function namesOf({ old, new: now }: DiffResult): string[] {
  return [...new Set([old, now].flatMap((side) => side ? levelName(side) : []))];
}

function describeSide(side: DiffSide | null): string {
  if (side?.moves === undefined) {
    return side?.status === "unknown" ? "not decided" : side?.status ?? "";
  }
  const caveat = side.optimal ? "" : " (the best found)";
  return `${counted(side.moves, "move")}${caveat}, difficulty ${side.difficulty}`;
}

/** An edit's two boards, side by side, with `<` beside each cell that differs. */
function boardsOf(
  { change, game, old, new: now, cells = [], shift = { x: 0, y: 0 } }: DiffResult,
  paint: Paint,
): string[] {
  if ((change !== "edited" && change !== "added") || !now?.board.length) return [];
  const differing = new Set(cells.map(pointText));
  const draw = ({ board }: DiffSide, by: Point): string[] => {
    const markAt = ({ x, y }: Point): string | undefined =>
      differing.has(pointText({ x: x + by.x, y: y + by.y })) ? paint("yellow", "<") : undefined;
    return markedBoard(board, game, markAt, paint);
  };
  const [left, right] = [old?.board.length ? draw(old, shift) : [], draw(now, { x: 0, y: 0 })];
  const blank = " ".repeat(displayWidth(left[0] ?? ""));
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, y) => ((left[y] ?? blank) + (blank && GAP) + (right[y] ?? "")).trimEnd(),
  );
}

function remarksOf({ old, new: now, oldSolution, firstBlocked: blocked }: DiffResult): string[] {
  const where = blocked
    ? ` Its move ${grouped(blocked.move)}, from ${
      pointText(blocked.at)
    }, is blocked: ${blocked.obstacle}.`
    : "";
  const isShorter = oldSolution === "solves" && old?.optimal &&
    (now?.moves ?? Infinity) < (old.moves ?? 0);
  const areParsKnown = old && now && old.status !== "invalid" && now.status !== "invalid";
  return [
    oldSolution &&
    `The old solution ${oldSolution === "solves" ? "still solves it" : "fails"}.${where}`,
    isShorter && "The edit has opened a shortcut. `dozo analyze` shows the walls that close it.",
    areParsKnown && old.par !== now.par &&
    `\`Par\` was ${old.par ?? "not set"}, and is ${now.par ?? "not set"}.`,
    now?.optimal && isParWrong(now.par ?? undefined, now.moves ?? 0, true) &&
    `\`Par\` is ${now.par}, but the fewest moves are ${now.moves}.`,
  ].filter((remark) => typeof remark === "string");
}

/** In a code span nothing is markup, a link or a mention. */
function asCode(text: string): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  const fence = "`".repeat(1 + runs.reduce((longest, run) => Math.max(longest, run.length), 0));
  const space = fence.length > 1 ? " " : "";
  return text && fence + space + printable(text) + space + fence;
}
