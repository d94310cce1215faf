import { Findings } from "../../core/finding.ts";
import type { Move } from "../../core/moves.ts";
import { capitalised, counted } from "../../core/words.ts";
import { checkedContent, checkOptions, type LevelInput, openLevel } from "../../engine/library.ts";
import { listMoves } from "../../engine/moves.ts";
import { readScript } from "../../engine/read.ts";
import { startBudget, USUAL_LIMITS } from "../../engine/search_limits.ts";
import { element, escapeXml } from "../../formats/xml.ts";
import type { Level } from "../../games/game.ts";
import { CELL } from "../../games/svg_theme.ts";
import { type Drawing, drawLevel, INK, MOST_ANIMATED_MOVES, svgOf } from "../../report/svg.ts";
import {
  type Analysis,
  analyzeDraft,
  describeVerdict,
  type MarkKind,
  type Marks,
  marksOf,
  USUAL_PARTS,
} from "../analyze/run.ts";

export interface RenderOptions {
  /** Moves for the picture to play. A script with an error throws a `SyntaxError`. */
  readonly script?: string;
  /** Starts the moves again after their end. */
  readonly loop?: boolean;
  /** Marks what `analyze` finds, in place of playing a script. */
  readonly analyze?: boolean;
}

/**
 * Draws a level as SVG, still or animated.
 *
 * ```ts
 * import { render } from "dozo";
 *
 * const svg = await render("Dim 8 3\n########\n#@R..RR#\n########", { script: "rr", loop: true });
 * console.log(svg.startsWith("<svg"), svg.includes("<animate")); // true true
 * ```
 */
// deno-lint-ignore require-await -- a fault must reject the promise
export async function render(input: LevelInput, options: RenderOptions = {}): Promise<string> {
  checkOptions(options, { script: "any", loop: "boolean", analyze: "boolean" });
  if (options.analyze && options.script) {
    throw new RangeError("`analyze` and `script` do not go together");
  }
  const { opened, level } = openLevel(input);
  const findings = new Findings();
  const script = readScript(checkedContent(options.script ?? "", "script"), findings);
  const moves = script && listMoves(level, script, findings, { most: MOST_ANIMATED_MOVES });
  if (!moves) throw findings.toError();
  const analysis = options.analyze
    ? analyzeDraft(opened, USUAL_PARTS, startBudget(USUAL_LIMITS))
    : undefined;
  return pictureOf({ level, analysis }, moves, options.loop);
}

/** A level to draw, and what to mark on it. */
interface Subject {
  readonly level: Level;
  readonly analysis?: Analysis;
}

export function pictureOf(
  { level, analysis }: Subject,
  moves: readonly Move[] = [],
  loop = false,
): string {
  const drawing = drawLevel(level, moves, loop);
  if (!analysis) return svgOf(drawing, level.title);
  const marks = marksOf(analysis);
  const notes = [`${capitalised(describeVerdict(analysis))}.`];
  if (!analysis.complete) notes.push("Only what is proved is marked.");
  return svgOf(withLegend(withMarks(drawing, marks), notes, marks), level.title);
}

/** Many levels in one picture, each with its name. */
export function sheetOf(title: string, subjects: readonly (Subject & { name: string })[]): string {
  const sheet = drawSheet(subjects.map(({ level, analysis, name }) => ({
    drawing: withMarks(drawLevel(level), analysis ? marksOf(analysis) : []),
    captions: [level.title, name, analysis && captionOf(analysis)].filter((text) =>
      text !== undefined
    ),
  })));
  const marks = subjects.flatMap(({ analysis }) => analysis ? marksOf(analysis) : []);
  return svgOf(marks.length > 0 ? withLegend(sheet, [], marks) : sheet, title);
}

function captionOf({ status, moves, difficulty, duplicateOf }: Analysis): string {
  if (duplicateOf) return `duplicate of ${duplicateOf}`;
  if (moves === undefined) return status ?? "";
  return counted(moves, "move") +
    (typeof difficulty === "number" ? `, difficulty ${difficulty}` : "");
}

const LEGEND_ROW = 42;
const LEGEND_WIDTH = 480;

/** A line with a light edge, which shows on a wall, on the floor and on a box. */
function stroke(path: string, colour: string): string {
  const line = { d: path, fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return element("path", { ...line, stroke: "#fff", "stroke-width": 7 }) +
    element("path", { ...line, stroke: colour, "stroke-width": 3.5 });
}

/** Each mark has a shape of its own, so that none depends on its colour. */
const SHAPES: Readonly<Record<MarkKind, string>> = {
  spareWall: stroke("M11 29L29 11M13 13h.1M27 27h.1", "#0b7285"),
  spareFloor: stroke("M10 22q5-8 10-2t10-2", "#0b7285"),
  shortcut: stroke("M14 10l12 10-12 10", "#9c5700"),
  closing: stroke("M10 10h20v20H10z", "#9c5700"),
  longer: stroke("M20 10v20M10 20h20", "#1b7f3b"),
  stuck: stroke("M12 12l16 16m0-16L12 28", "#22263a"),
  repair: stroke("M20 3a17 17 0 1 0 .1 0", "#1b7f3b"),
};

function use(kind: MarkKind, x: number, y: number): string {
  return element("use", { href: `#mark-${kind}`, x, y });
}

function withMarks(drawing: Drawing, marks: readonly Marks[]): Drawing {
  const shapes = marks.map(({ kind }) => element("g", { id: `mark-${kind}` }, SHAPES[kind]));
  const uses = marks.flatMap(({ kind, cells }) =>
    cells.map(({ x, y }) => use(kind, x * CELL, y * CELL))
  );
  return {
    ...drawing,
    definitions: [...drawing.definitions, ...shapes],
    body: [drawing.body, ...uses].join("\n"),
  };
}

/** Puts some lines of text below a drawing, and a line for each kind of mark. */
function withLegend(drawing: Drawing, notes: readonly string[], marks: readonly Marks[]): Drawing {
  const meanings = new Map(marks.map(({ kind, meaning }) => [kind, meaning]));
  const lines = [...notes.map((note) => [undefined, note] as const), ...meanings];
  const width = Math.max(drawing.width, LEGEND_WIDTH);
  const font = { "text-anchor": "start", fill: INK, "font-size": 13, "font-weight": 400 };
  const rows = lines.map(([kind, text], i) => {
    const y = drawing.height + 8 + i * LEGEND_ROW;
    return (kind ? use(kind, 0, y) : "") +
      element("text", { x: kind ? CELL + 8 : 4, y: y + 25, ...font }, escapeXml(text));
  });
  const centring = { transform: `translate(${(width - drawing.width) / 2})` };
  return {
    definitions: drawing.definitions,
    width,
    height: drawing.height + 8 + lines.length * LEGEND_ROW,
    body: [element("g", centring, drawing.body), ...rows].join("\n"),
  };
}

/** A level of a sheet, and the lines below it. */
interface SheetTile {
  readonly drawing: Drawing;
  readonly captions: readonly string[];
}

const TILE_WIDTH = 240;
const BOARD_HEIGHT = 180;
const CAPTION_HEIGHT = 18;
const GAP = 20;
const MOST_COLUMNS = 6;
const LONGEST_CAPTION = 34;
/** So that a small level is not drawn much larger than its neighbours. */
const LARGEST_SCALE = 0.7;

/** Levels side by side in reading order, each shrunk to fit its tile. */
function drawSheet(tiles: readonly SheetTile[]): Drawing {
  const columns = Math.min(MOST_COLUMNS, Math.ceil(Math.sqrt(tiles.length)));
  const lines = Math.max(...tiles.map(({ captions }) => captions.length));
  const [across, down] = [TILE_WIDTH + GAP, BOARD_HEIGHT + lines * CAPTION_HEIGHT + GAP];
  const parts = tiles.map((tile, i) => {
    const [x, y] = [i % columns * across, Math.floor(i / columns) * down];
    return element("g", { transform: `translate(${x} ${y})` }, drawTile(tile));
  });
  return {
    width: columns * across - GAP,
    height: Math.ceil(tiles.length / columns) * down - GAP / 2,
    definitions: tiles.flatMap(({ drawing }) => drawing.definitions),
    body: parts.join("\n"),
  };
}

function drawTile({ drawing: { width, height, body }, captions }: SheetTile): string {
  const fit = Math.min(LARGEST_SCALE, TILE_WIDTH / width, BOARD_HEIGHT / height);
  const scale = Number(fit.toPrecision(3));
  const [x, y] = [(TILE_WIDTH - scale * width) / 2, BOARD_HEIGHT - scale * height].map(Math.round);
  const texts = captions.map((caption, i) => {
    const characters = [...caption];
    const text = characters.length > LONGEST_CAPTION
      ? `${characters.slice(0, LONGEST_CAPTION - 1).join("")}…`
      : caption;
    const place = { x: TILE_WIDTH / 2, y: BOARD_HEIGHT + (i + 1) * CAPTION_HEIGHT };
    const font = { fill: INK, "font-size": 12, "font-weight": i > 0 ? 400 : undefined };
    return element("text", { ...place, ...font }, escapeXml(text));
  });
  return element("g", { transform: `translate(${x} ${y})scale(${scale})` }, body) + texts.join("");
}
