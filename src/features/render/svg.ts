import { capitalised } from "../../core/words.ts";
import { element, escapeXml } from "../../formats/xml.ts";
import { CELL } from "../../games/theme.ts";
import { type Drawing, INK } from "../../report/svg.ts";
import {
  type Analysis,
  describeVerdict,
  type MarkKind,
  type Marks,
  marksOf,
} from "../analyze/run.ts";

const LEGEND_ROW = 42;
const LEGEND_WIDTH = 480;

/** A line with a light edge, which shows on a wall, on the floor and on a box. */
function stroke(path: string, colour: string): string {
  const line = { d: path, fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return element("path", { ...line, stroke: "#fff", "stroke-width": 7 }) +
    element("path", { ...line, stroke: colour, "stroke-width": 3.5 });
}

/** The shapes alone tell them apart. */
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

/** One level with what `analyze` has found. */
export function withAnalysis(drawing: Drawing, analysis: Analysis): Drawing {
  const marks = marksOf(analysis);
  const notes = [
    `${capitalised(describeVerdict(analysis))}.`,
    ...analysis.complete ? [] : ["Only what is proved is marked."],
  ];
  return withLegend(withMarks(drawing, marks), notes, marks);
}

export function withMarks(drawing: Drawing, marks: readonly Marks[]): Drawing {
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
export function withLegend(
  drawing: Drawing,
  notes: readonly string[],
  marks: readonly Marks[],
): Drawing {
  const kinds = new Map(marks.map(({ kind, meaning }) => [kind, meaning]));
  const lines: [MarkKind | undefined, string][] = [
    ...notes.map((note): [undefined, string] => [undefined, note]),
    ...kinds,
  ];
  const width = Math.max(drawing.width, LEGEND_WIDTH);
  const rows = lines.map(([kind, text], i) => {
    const y = drawing.height + 8 + i * LEGEND_ROW;
    const place = { x: kind ? CELL + 8 : 4, y: y + 25, "text-anchor": "start" };
    return (kind ? use(kind, 0, y) : "") +
      element(
        "text",
        { ...place, fill: INK, "font-size": 13, "font-weight": 400 },
        escapeXml(text),
      );
  });
  const centred = element(
    "g",
    { transform: `translate(${(width - drawing.width) / 2})` },
    drawing.body,
  );
  return {
    definitions: drawing.definitions,
    width,
    height: drawing.height + 8 + lines.length * LEGEND_ROW,
    body: [centred, ...rows].join("\n"),
  };
}

/** A level of a sheet, and the lines below it. */
export interface SheetTile {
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
export function drawSheet(tiles: readonly SheetTile[]): Drawing {
  const columns = Math.min(MOST_COLUMNS, Math.ceil(Math.sqrt(tiles.length)));
  const lines = Math.max(...tiles.map(({ captions }) => captions.length));
  const [across, down] = [TILE_WIDTH + GAP, BOARD_HEIGHT + lines * CAPTION_HEIGHT + GAP];
  const parts = tiles.map((tile, i) =>
    element("g", {
      transform: `translate(${i % columns * across} ${Math.floor(i / columns) * down})`,
    }, drawTile(tile))
  );
  return {
    width: columns * across - GAP,
    height: Math.ceil(tiles.length / columns) * down - GAP / 2,
    definitions: tiles.flatMap(({ drawing }) => drawing.definitions),
    body: parts.join("\n"),
  };
}

function drawTile({ drawing: { width, height, body }, captions }: SheetTile): string {
  const scale = Number(
    Math.min(LARGEST_SCALE, TILE_WIDTH / width, BOARD_HEIGHT / height).toPrecision(3),
  );
  const [x, y] = [(TILE_WIDTH - scale * width) / 2, BOARD_HEIGHT - scale * height].map(Math.round);
  const texts = captions.map((caption, i) => {
    const characters = [...caption];
    const text = characters.length > LONGEST_CAPTION
      ? `${characters.slice(0, LONGEST_CAPTION - 1).join("")}…`
      : caption;
    const place = { x: TILE_WIDTH / 2, y: BOARD_HEIGHT + (i + 1) * CAPTION_HEIGHT };
    return element("text", {
      ...place,
      fill: INK,
      "font-size": 12,
      "font-weight": i > 0 ? 400 : undefined,
    }, escapeXml(text));
  });
  return element("g", { transform: `translate(${x} ${y})scale(${scale})` }, body) + texts.join("");
}
