import { type Edit, Findings, type Fix } from "../../core/finding.ts";
import { explore, type Grid, rowsOf } from "../../core/grid.ts";
import { counted } from "../../core/words.ts";
import { type CellSyntax, FLOOR, PLAYER } from "../../formats/dim/cells.ts";
import {
  dimLine,
  type Entry,
  type KeySyntax,
  type Outline,
  readDim,
} from "../../formats/dim/header.ts";
import { Rows } from "../../formats/dim/rows.ts";
import { indentOf, isFence, unpadded } from "../../formats/text/characters.ts";
import { editsTo, lineEndOf, type Source, trimRawEnd } from "../../formats/text/source.ts";
import type { LevelEditor } from "../game.ts";

/**
 * What reading a level has shown: its board, the indent of its rows, and the keys that mean
 * something.
 */
interface Reading {
  readonly grid: Grid;
  readonly indent: number;
  readonly keys: readonly KeySyntax[];
}

export function editorOf(source: Source, outline: Outline, reading: Reading): LevelEditor {
  return {
    source,
    tidy: () => tidy(source, outline, reading),
    setPar: (par) => setPar(source, outline, par),
  };
}

/**
 * The edits that give a level its clean form. Every comment, note and key stays, in its own order
 * and in its own bytes.
 */
function tidy(source: Source, outline: Outline, { grid, indent, keys }: Reading): Edit[] {
  const ranges = [...source.lines()];
  const fences = fencesAround(outline);
  const rows = rowsOf(grid);
  const clean = new Map(outline.rows.map((line, y) => [line, rows[y]]));
  clean.set(outline.dims[0], dimLine(grid));
  const kept = (line: number, dedent: number): string =>
    trimRawEnd(source.raw(ranges[line].start, ranges[line].end))
      .replace(new RegExp(`^(?:[ \\t\\xa0]|\\xc2\\xa0){0,${dedent}}`), "");
  for (const entry of outline.entries) {
    const raw = kept(entry.line, indentOf(outline.lines[entry.line]));
    clean.set(entry.line, tidyKnownKey(entry, raw, keys) ?? raw);
  }
  return ranges.flatMap(({ start, end }, line) => {
    const content = unpadded(outline.lines[line]);
    const dropped = content === "" || fences.includes(line);
    // Only the board's indent is taken off, so that a note keeps its own.
    const text = dropped ? "" : `${clean.get(line) ?? kept(line, indent)}\n`;
    return editsTo(source, { start, end: source.nextLine(end) }, text);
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

/** An unknown key is left as written: it may be a note that holds a link or a time of day. */
function tidyKnownKey(
  { key, value }: Entry,
  raw: string,
  keys: readonly KeySyntax[],
): string | undefined {
  const [, word = "", letter = ""] = /^(\w+)( \w)?$/.exec(key) ?? [];
  const known = keys.find(({ name }) => name.toLowerCase() === word.toLowerCase());
  if (!known) return undefined;
  // Only free text has no bare form, and only it can be in another code page.
  const written = known.bare ? value : raw.replace(/^[^:]*:(?:[ \t]|\xc2\xa0)*/, "");
  return `${known.name}${letter.toUpperCase()}:${written && ` ${written}`}`;
}

/** A level with no `Par` gets one above `Dim`. */
function setPar(source: Source, { dims, entries: all }: Outline, par: number): Edit[] {
  const entries = all.filter(({ key }) => key.toLowerCase() === "par");
  const ranges = [...source.lines()];
  const raw = (line: number): string => source.raw(ranges[line].start, ranges[line].end);
  if (entries.length > 0) {
    return entries.flatMap(({ line }) =>
      editsTo(source, ranges[line], raw(line).replace(/\d+/, String(par)))
    );
  }
  const { start, end } = ranges[dims[0]];
  const indent = raw(dims[0]).replace(/dim.*/is, "");
  return [{
    start,
    end: start,
    text: `${indent}Par: ${par}${source.raw(end, source.nextLine(end))}`,
  }];
}

/** A space, or a cell past the end of a short row. */
const GAP = 0x20;
const SIZE_ALONE = /^dim[\s\d:x×,.-]*$/i;

/** Mends the faults of a file that have one right answer. */
export function findFix(source: Source, outline: Outline, syntax: CellSyntax): Fix | undefined {
  const fixes = findFixes(source, outline, syntax);
  if (fixes.length === 0) return undefined;
  return {
    changes: fixes.flatMap(({ changes }) => changes),
    edits: fixes.flatMap(({ edits }) => edits),
  };
}

function findFixes(source: Source, outline: Outline, { symbols, maxSide }: CellSyntax): Fix[] {
  if (outline.rows.length === 0 || outline.dims.length > 1) return [];
  const rows = new Rows(outline);
  const grid = gridWithGaps(rows.texts, symbols, maxSide);
  const written = readDim(outline, maxSide, new Findings());
  const dim = written === "too-large" ? undefined : written;
  if (!grid) return [];

  const player = grid.cells.indexOf(PLAYER);
  const gaps = grid.cells.includes(GAP);
  const reach = player < 0 ? undefined : explore(grid, player);
  const isClosed = reach?.exit === -1;
  if (gaps) {
    // One long row may have a cell too many.
    const agreeing = rows.texts.filter((text) => text.trim().length === dim?.width).length;
    const hasLongRow = dim && dim.width < grid.width && 2 * agreeing > grid.height;
    if (!isClosed || hasLongRow || mayHaveSlipped(grid, reach.arrivals)) return [];
  }
  // Below a `Dim` line, a note would be read as a row.
  if (outline.dims.length === 0 && outline.notes.some((line) => line > outline.rows[0])) return [];
  // A first or last line of letters or digits alone may be a title, or moves.
  const ends = [rows.texts[0], rows.texts[grid.height - 1]];
  if (dim?.height !== grid.height && ends.some((text) => !/[#.@]/.test(text))) return [];
  // A closed room shows that no row is lost. Any other board may have lost one, or gained a stray
  // one, and a blank line may part two drafts.
  const isHeightOnly = dim?.width === grid.width && dim.height !== grid.height;
  const { rows: lines } = outline;
  const hasBreak = lines.some((line, y) =>
    y > 0 && outline.lines.slice(lines[y - 1], line).some((text) => text.trim() === "")
  );
  if (dim?.height !== grid.height && (hasBreak || (isHeightOnly && (!isClosed || gaps)))) return [];

  const isRight = dim?.width === grid.width && dim.height === grid.height;
  // A gap in the room may be floor or wall, so it stays.
  const cells = grid.cells.map((content, cell) =>
    content === GAP && !reach?.arrivals[cell] ? FLOOR : content
  );
  return [
    ...isRight ? [] : fixDim(source, outline, rows.indent, grid),
    ...fillGaps(source, outline, rows.indent, grid, cells),
  ];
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

/** Nothing if a row holds what is neither a cell nor a space, since it may then be no row. */
function gridWithGaps(
  texts: readonly string[],
  symbols: Uint8Array,
  maxSide: number,
): Grid | undefined {
  const width = texts.reduce((most, { length }) => Math.max(most, length), 0);
  if (Math.max(width, texts.length) > maxSide) return undefined;
  const cells = new Uint8Array(width * texts.length).fill(GAP);
  texts.forEach((text, y) => {
    for (let x = 0; x < text.length; x++) {
      if (text[x] !== " ") cells[y * width + x] = symbols[text.charCodeAt(x)] ?? 0;
    }
  });
  return cells.includes(0) ? undefined : { width, height: texts.length, cells };
}

function fixDim(source: Source, { lines, dims, rows }: Outline, indent: number, grid: Grid): Fix[] {
  const ranges = [...source.lines()];
  const text = " ".repeat(indent) + dimLine(grid);
  if (dims.length === 0) {
    const { start } = ranges[rows[0]];
    const edits = [{ start, end: start, text: text + lineEndOf(source) }];
    return [{ changes: [`added \`${dimLine(grid)}\``], edits }];
  }
  const old = unpadded(lines[dims[0]]);
  const edits = [{ ...ranges[dims[0]], text }];
  return SIZE_ALONE.test(old)
    ? [{ changes: [`changed \`${old}\` to \`${dimLine(grid)}\``], edits }]
    : [];
}

function fillGaps(
  source: Source,
  outline: Outline,
  indent: number,
  grid: Grid,
  cells: Uint8Array,
): Fix[] {
  const count = cells.filter((content, cell) => content !== grid.cells[cell]).length;
  if (count === 0) return [];
  const ranges = [...source.lines()];
  const filled = rowsOf({ ...grid, cells });
  const edits = outline.rows.map((line, y): Edit => ({
    ...ranges[line],
    text: " ".repeat(indent) + filled[y],
  }));
  return [{ changes: [`wrote \`.\` in ${counted(count, "blank cell")} outside the walls`], edits }];
}
