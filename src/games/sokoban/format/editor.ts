import type { Edit, Fix } from "../../../core/finding.ts";
import { countWhile } from "../../../core/grid.ts";
import { counted, wrap } from "../../../core/words.ts";
import type { Script } from "../../../formats/script/outline.ts";
import {
  editsTo,
  lineEndOf,
  type Range,
  type Source,
  trimRawEnd,
} from "../../../formats/text/source.ts";
import type { LevelEditor } from "../../game.ts";
import type { WrittenBoard } from "./board.ts";
import type { Notes } from "./notes.ts";

const SOLUTION_LINE = 70;
/** The label that `appendSolution` writes. */
const BARE_LABEL = /^Solution \d+\/\d+$/;

interface Surroundings {
  /** The level's `Par` line. */
  readonly par?: Range;
  /** A `Par unit` line that would make a par in moves false. */
  readonly strayUnit?: Range;
  /** Whether another level follows, with no title above its board. */
  readonly nextHasNoHeading: boolean;
}

export function editorOf(
  source: Source,
  lines: Range,
  notes: Notes,
  board: WrittenBoard,
  surroundings: Surroundings,
): LevelEditor {
  return {
    source,
    tidy: () => tidyStretch(source, lines, notes, board.cleanRows()),
    setPar: (par, addsSolution) => writePar(source, lines, notes, surroundings, par, addsSolution),
    addSolution: (moves, counts) => appendSolution(source, lines, notes, moves, counts),
    removeSolution: (script) => removeSolution(lines, notes, script),
  };
}

/** Gives a level plain rows, and each of its lines an LF with no padding before it. */
function tidyStretch(
  source: Source,
  board: Range,
  { preamble, heading, below }: Notes,
  rows: readonly string[],
): Edit[] {
  const withEnd = ({ start, end }: Range): Range => ({ start, end: source.nextLine(end) });
  const tidy = (line: Range): Edit[] =>
    editsTo(source, withEnd(line), `${trimRawEnd(source.raw(line.start, line.end))}\n`);
  const lines = [...source.lines(board.start, board.end)];
  const rowEdits = lines.length === rows.length
    ? lines.flatMap((line, y) => editsTo(source, withEnd(line), `${rows[y]}\n`))
    : editsTo(source, withEnd(board), `${rows.join("\n")}\n`);
  return [...[...preamble, ...heading].flatMap(tidy), ...rowEdits, ...below.flatMap(tidy)];
}

function writePar(
  source: Source,
  board: Range,
  { below, caption }: Notes,
  { par: old, strayUnit, nextHasNoHeading }: Surroundings,
  par: number,
  addsSolution = false,
): Edit[] {
  const replacing = (line: Range, pattern: RegExp, text: string): Edit[] =>
    editsTo(source, line, source.raw(line.start, line.end).replace(pattern, text));
  const unit = strayUnit ? replacing(strayUnit, /(?<=[:=]).*/, " moves") : [];
  if (old) return [...replacing(old, /\d+/, String(par)), ...unit];
  // Other programs take a line that stands alone between two boards for the next one's title.
  const wouldStandAlone = nextHasNoHeading && !addsSolution &&
    below.every(({ text }) => text === "");
  const lines = [`Par: ${par}`, ...wouldStandAlone ? ["Par unit: moves"] : []];
  return [
    insertAfter(source, caption ?? board, lines, !addsSolution && caption === below.at(-1)),
    ...unit,
  ];
}

export function scriptLines(label: string, moves: string): string[] {
  return ["", label, ...wrap(moves, SOLUTION_LINE)];
}

function appendSolution(
  source: Source,
  board: Range,
  { below }: Notes,
  text: string,
  { moves, pushes }: { moves: number; pushes: number },
): Edit[] {
  const last = below.findLast(({ text }) => text !== "");
  const lines = scriptLines(`Solution ${moves}/${pushes}`, text);
  return [insertAfter(source, last ?? board, lines, last === below.at(-1))];
}

/** Removes only what `appendSolution` wrote: a bare label, and right below it that many moves. */
function removeSolution(board: Range, { below }: Notes, script: Script): Edit[] {
  const label = lineAt(below, script.solution?.start ?? 0);
  const last = lineAt(below, script.bodies.at(-1)?.end ?? 0);
  const lines = below.slice(label + 1, last + 1).map(({ text }) => text);
  const isBare = BARE_LABEL.test(below[label]?.text ?? "") && !below[last + 1]?.text &&
    lines.every((line) => /^[lurd]+$/i.test(line)) &&
    lines.join("").length === script.stated?.moves;
  let above = label - 1;
  while (below[above]?.text === "") above--;
  return isBare ? [{ start: (below[above] ?? board).end, end: below[last].end, text: "" }] : [];
}

/** By halving, since a level may have thousands of solutions. */
function lineAt(lines: readonly Range[], offset: number): number {
  return countWhile(lines.length, (i) => lines[i].end < offset);
}

/** `touchesNext` asks for a blank line before the next level, which keeps its title a title. */
function insertAfter(
  source: Source,
  { end }: Range,
  lines: readonly string[],
  touchesNext: boolean,
): Edit {
  const lineEnd = lineEndOf(source);
  const parting = touchesNext && source.nextLine(end) < source.bytes.length ? lineEnd : "";
  return { start: end, end, text: lines.map((line) => lineEnd + line).join("") + parting };
}

/** Takes the marks off a board that is quoted as in an e-mail, if all its rows have the same. */
export function unquoting(source: Source, { start, end }: Range): Fix | undefined {
  const lines = [...source.lines(start, end)];
  const [mark] = /^[> ]*>/.exec(source.raw(start, lines[0].end)) ?? [];
  if (!mark || lines.some((line) => !source.raw(line.start, line.end).startsWith(mark))) {
    return undefined;
  }
  const edits = lines.map(({ start }) => ({ start, end: start + mark.length, text: "" }));
  return { changes: [`removed \`${mark}\` from ${counted(lines.length, "row")}`], edits };
}
