import { bytesOf } from "../../core/bytes.ts";
import { type Edit, Findings, type Fix } from "../../core/finding.ts";
import { cellsWhere, explore, type Grid, rowsOf, type Size, withCells } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import { type CellSyntax, FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import { dimLine, type KeySyntax, type Outline, readDim } from "../../formats/dim/header.ts";
import { Rows } from "../../formats/dim/rows.ts";
import { indentOf, isFence, unpadded } from "../../formats/text/characters.ts";
import { type Source, trimRawEnd } from "../../formats/text/source.ts";

/**
 * The edits that give a level its clean form. Every comment, note and key stays, in its own order
 * and in its own bytes. `indent` is that of the rows.
 */
export function tidy(
  source: Source,
  outline: Outline,
  { grid, indent, keys }: { grid: Grid; indent: number; keys: readonly KeySyntax[] },
): Edit[] {
  const ranges = [...source.lines()];
  const fences = fencesAround(outline);
  const rows = rowsOf(grid);
  const clean = new Map(outline.rows.map((line, y) => [line, rows[y]]));
  clean.set(outline.dims[0], dimLine(grid));
  const kept = (line: number, dedent: number): string =>
    trimRawEnd(source.raw(ranges[line].start, ranges[line].end))
      .replace(new RegExp(`^(?:[ \\t\\xa0]|\\xc2\\xa0){0,${dedent}}`), "");
  for (const { line, key, value } of outline.entries) {
    const raw = kept(line, indentOf(outline.lines[line]));
    const [, word = "", letter = ""] = /^(\w+)( \w)?$/.exec(key) ?? [];
    const known = keys.find(({ name }) => name.toLowerCase() === word.toLowerCase());
    // Only free text has no bare form, and only it can be in another code page.
    const text = known?.bare ? value : raw.replace(/^[^:]*:(?:[ \t]|\xc2\xa0)*/, "");
    // An unknown key is left as written: it may be a note that holds a link or a time of day.
    clean.set(line, known ? `${known.name}${letter.toUpperCase()}:${text && ` ${text}`}` : raw);
  }
  return ranges.flatMap(({ start, end }, line) => {
    const content = unpadded(outline.lines[line]);
    const dropped = content === "" || fences.includes(line);
    // Only the board's indent is taken off, so that a note keeps its own.
    const text = dropped ? "" : `${clean.get(line) ?? kept(line, indent)}\n`;
    return source.editsTo({ start, end: source.nextLine(end) }, text);
  });
}

/** The pair of code fences that hold the board. Any other such line may be a heading or a rule. */
function fencesAround({ lines, dims, rows }: Outline): number[] {
  const fences = [...lines.keys()].filter((line) => isFence(unpadded(lines[line])));
  const above = fences.filter((line) => line < dims[0]);
  const open = above.length % 2 === 1 ? above[above.length - 1] : undefined;
  const close = fences[above.length];
  if (open === undefined || !(close > rows[rows.length - 1])) return [];
  const isPlain = /^[`~]+(\s*(text|txt|plain\w*)|[a-z]*)$/.test(unpadded(lines[open])) &&
    /^[`~]+$/.test(unpadded(lines[close]));
  return isPlain ? [open, close] : [];
}

/** A level with no `Par` gets one above `Dim`. */
export function setPar(source: Source, { dims, entries: all }: Outline, par: number): Edit[] {
  const entries = all.filter(({ key }) => key.toLowerCase() === "par");
  const ranges = [...source.lines()];
  const raw = (line: number): string => source.raw(ranges[line].start, ranges[line].end);
  if (entries.length > 0) {
    return entries.flatMap(({ line }) =>
      source.editsTo(ranges[line], raw(line).replace(/\d+/, String(par)))
    );
  }
  const { start, end } = ranges[dims[0]];
  const indent = raw(dims[0]).replace(/dim.*/is, "");
  const lineEnd = source.raw(end, source.nextLine(end));
  return [{ start, end: start, text: `${indent}Par: ${par}${lineEnd}` }];
}

/** A space, or a cell past the end of a short row. */
const GAP = 0x20;
const SIZE_ALONE = /^dim[\s\d:x×,.-]*$/i;

/** Mends the `Dim` line and any blanks outside the walls, unless the board is in doubt. */
export function findFix(source: Source, outline: Outline, syntax: CellSyntax): Fix | undefined {
  const { lines, dims, rows } = outline;
  if (rows.length === 0 || dims.length > 1) return undefined;
  const drawn = new Rows(outline, syntax);
  const grid = gridWithGaps(drawn);
  if (!grid) return undefined;
  const written = readDim(outline, syntax.maxSide, new Findings());
  const dim = written === "too-large" ? undefined : written;
  const player = grid.cells.indexOf(PLAYER);
  const reach = player < 0 ? undefined : explore(grid, player);
  const room = reach?.exit === -1 ? reach.arrivals : undefined;
  if (isInDoubt(outline, drawn, grid, dim, room)) return undefined;

  const ranges = [...source.lines()];
  const margin = " ".repeat(drawn.indent);
  const changes: string[] = [];
  const edits: Edit[] = [];
  const rightDim = dimLine(grid);
  if (dims.length === 0) {
    const { start } = ranges[rows[0]];
    changes.push(`added \`${rightDim}\``);
    edits.push({ start, end: start, text: margin + rightDim + source.usualLineEnd });
  } else if ((!dim || dimLine(dim) !== rightDim) && SIZE_ALONE.test(unpadded(lines[dims[0]]))) {
    changes.push(`changed \`${unpadded(lines[dims[0]])}\` to \`${rightDim}\``);
    edits.push({ ...ranges[dims[0]], text: margin + rightDim });
  }
  // A gap in the room may be floor or wall, so it stays.
  const blanks = cellsWhere(grid, (content, cell) => content === GAP && !room?.[cell]);
  if (blanks.length > 0) {
    const filled = rowsOf(withCells(grid, blanks, FLOOR));
    changes.push(`wrote \`.\` in ${counted(blanks.length, "blank cell")} outside the walls`);
    edits.push(...rows.map((line, y) => ({ ...ranges[line], text: margin + filled[y] })));
  }
  return edits.length > 0 ? { changes, edits } : undefined;
}

/** Whether the author may have meant another board than the one that the rows show. */
function isInDoubt(
  { lines, dims, rows, notes }: Outline,
  { texts }: Rows,
  grid: Grid,
  dim: Size | undefined,
  closedRoom: Uint8Array | undefined,
): boolean {
  const hasGaps = grid.cells.includes(GAP);
  if (hasGaps) {
    // One long row may have a cell too many.
    const agreeing = texts.filter((text) => text.trim().length === dim?.width).length;
    const hasLongRow = dim && dim.width < grid.width && 2 * agreeing > grid.height;
    if (!closedRoom || hasLongRow || mayHaveSlipped(grid, closedRoom)) return true;
  }
  // Below a new `Dim` line, a note would be read as a row.
  if (dims.length === 0 && notes.some((line) => line > rows[0])) return true;
  if (dim?.height === grid.height) return false;
  // A first or last line of letters or digits alone may be a title, or moves.
  if ([texts[0], texts[grid.height - 1]].some((text) => !/[#.@]/.test(text))) return true;
  // A blank line may part two drafts.
  if (lines.slice(rows[0], rows.at(-1)).some((text) => text.trim() === "")) return true;
  // If only the height is wrong, a row may be lost or stray. A closed room shows that none is.
  return dim?.width === grid.width && (!closedRoom || hasGaps);
}

/**
 * Whether a row of the room may have lost a cell or its indent, which would have moved its wall:
 * its end is a dent in the outline, or leaves out a corner of the room.
 */
function mayHaveSlipped({ width, cells }: Grid, room: ArrayLike<number>): boolean {
  const isRoom = (cell: number): boolean => Boolean(room[cell]) || cells[cell] === PLAYER;
  const rowsOfRoom = new Set<number>();
  cells.forEach((_, cell) => isRoom(cell) && rowsOfRoom.add(Math.floor(cell / width)));
  return cells.some((content, cell) => {
    if (content !== GAP || isRoom(cell) || !rowsOfRoom.has(Math.floor(cell / width))) return false;
    const [above, below] = [cell - width, cell + width];
    return (cells[above] !== GAP && cells[below] !== GAP) ||
      [above - 1, above + 1, below - 1, below + 1].some(isRoom);
  });
}

/** Returns `undefined` if a line holds anything but cells and spaces, since it may be no row. */
function gridWithGaps({ texts, syntax: { symbols, maxSide } }: Rows): Grid | undefined {
  const width = texts.reduce((most, { length }) => Math.max(most, length), 0);
  if (Math.max(width, texts.length) > maxSide) return undefined;
  const written = bytesOf(texts.map((text) => text.padEnd(width)).join(""));
  const cells = written.map((code) => code === GAP ? GAP : symbols[code] ?? 0);
  return cells.includes(0) ? undefined : { width, height: texts.length, cells };
}
