import type { Edit, Fix } from "../../../core/finding.ts";
import { countWhile } from "../../../core/grid.ts";
import { counted, wrap } from "../../../core/words.ts";
import { type Range, type Source, trimRawEnd } from "../../../formats/text/source.ts";
import type { LevelEditor } from "../../game.ts";
import type { WrittenBoard } from "./board.ts";
import type { Notes } from "./notes.ts";

const SOLUTION_LINE = 70;
/** The label that `addSolution` writes. */
const BARE_LABEL = /^Solution \d+\/\d+$/;

/** Where the parts of a level are in its file. */
interface Layout extends Notes {
  readonly board: Range;
  readonly parLine?: Range;
  /** A `Par unit` line that would make a par in moves false. */
  readonly strayUnit?: Range;
  /** Whether another level follows, with no title above its board. */
  readonly nextHasNoHeading: boolean;
}

export function editorOf(source: Source, written: WrittenBoard, layout: Layout): LevelEditor {
  const { preamble, heading, board, below, caption, parLine, strayUnit, nextHasNoHeading } = layout;
  /** Replaces some lines and their last line end. */
  const rewriting = ({ start, end }: Range, text: string): Edit[] =>
    source.editsTo({ start, end: source.nextLine(end) }, `${text}\n`);
  const trimming = (line: Range): Edit[] =>
    rewriting(line, trimRawEnd(source.raw(line.start, line.end)));
  const replacing = (line: Range, pattern: RegExp, text: string): Edit[] =>
    source.editsTo(line, source.raw(line.start, line.end).replace(pattern, text));

  /** `touchesNext` asks for a blank line before the next level, which keeps its title a title. */
  function insertAfter({ end }: Range, lines: readonly string[], touchesNext: boolean): Edit {
    const lineEnd = source.usualLineEnd;
    const parting = touchesNext && source.nextLine(end) < source.bytes.length ? lineEnd : "";
    return { start: end, end, text: lines.map((line) => lineEnd + line).join("") + parting };
  }

  return {
    source,

    // Gives a level plain rows, and ends each of its lines in LF with no padding before it.
    tidy() {
      const rows = written.cleanRows();
      const lines = [...source.lines(board.start, board.end)];
      const rowEdits = lines.length === rows.length
        ? lines.flatMap((line, y) => rewriting(line, rows[y]))
        : rewriting(board, rows.join("\n"));
      const above = [...preamble, ...heading];
      return [...above.flatMap(trimming), ...rowEdits, ...below.flatMap(trimming)];
    },

    setPar(par, addsSolution) {
      const unit = strayUnit ? replacing(strayUnit, /(?<=[:=]).*/, " moves") : [];
      if (parLine) return [...replacing(parLine, /\d+/, String(par)), ...unit];
      // Other programs take a line that stands alone between two boards for the next one's title.
      const wouldStandAlone = nextHasNoHeading && !addsSolution &&
        below.every(({ text }) => text === "");
      const lines = [`Par: ${par}`, ...wouldStandAlone ? ["Par unit: moves"] : []];
      const touchesNext = !addsSolution && caption === below.at(-1);
      return [insertAfter(caption ?? board, lines, touchesNext), ...unit];
    },

    addSolution(text, { moves, pushes }) {
      const last = below.findLast(({ text }) => text !== "");
      const lines = scriptLines(`Solution ${moves}/${pushes}`, text);
      return [insertAfter(last ?? board, lines, last === below.at(-1))];
    },

    // Removes only what `addSolution` wrote: a bare label, and right below it that many moves.
    removeSolution(script) {
      // A binary search, since a level may have thousands of solutions.
      const lineAt = (offset = 0): number => countWhile(below.length, (i) => below[i].end < offset);
      const label = lineAt(script.solution?.start);
      const last = lineAt(script.bodies.at(-1)?.end);
      const lines = below.slice(label + 1, last + 1).map(({ text }) => text);
      const isBare = BARE_LABEL.test(below[label]?.text ?? "") && !below[last + 1]?.text &&
        lines.every((line) => /^[lurd]+$/i.test(line)) &&
        lines.join("").length === script.stated?.moves;
      let above = label - 1;
      while (below[above]?.text === "") above--;
      return isBare ? [{ start: (below[above] ?? board).end, end: below[last].end, text: "" }] : [];
    },
  };
}

export function scriptLines(label: string, moves: string): string[] {
  return ["", label, ...wrap(moves, SOLUTION_LINE)];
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
