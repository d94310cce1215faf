import { type Grid, type Point, pointAt, type Size } from "../core/grid.ts";
import type { Move } from "../core/moves.ts";
import { fingerprint } from "../core/random.ts";
import { printable } from "../core/words.ts";
import { element, escapeXml } from "../formats/xml.ts";
import type { Game, Level } from "../games/game.ts";
import { CELL, type SvgTheme } from "../games/svg_theme.ts";
import { THEMES } from "../games/themes.ts";
import { followPieces, type Track } from "./storyboard.ts";

/** The colour of text on the card. */
export const INK = "#eef0f8";
/** At four a second, this is already over 40 minutes. */
export const MOST_ANIMATED_MOVES = 10_000;
const MARGIN = 16;
const CAPTION = 30;
const STEP_SECONDS = 0.25;
/** The pauses before the first move and after the last, in steps. */
const LEAD_IN = 4;
const LEAD_OUT = 8;
const OPACITY = { attributeName: "opacity" };

/** A picture on a dark card, with a title if there is one. */
export function svgCard({ width, height }: Size, body: string, title?: string): string {
  const top = MARGIN + (title ? CAPTION : 0);
  const size = { width: width + 2 * MARGIN, height: top + height + MARGIN };
  const fontSize = Math.min(17, Math.floor(1.7 * width / lettersIn(title ?? " ")) || 1);
  const caption = { x: size.width / 2, y: 32, "font-size": fontSize, fill: INK };
  const content = [
    title && element("title", {}, escapeXml(title)),
    element("rect", { ...size, rx: 12, fill: "#22263a" }),
    title && element("text", caption, escapeXml(title)),
    element("g", { transform: `translate(${MARGIN} ${top})` }, `\n${body}\n`),
  ];
  return element("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${size.width} ${size.height}`,
    ...size,
    "font-family": "system-ui, sans-serif",
    "font-weight": 600,
    "text-anchor": "middle",
  }, `\n${content.filter(Boolean).join("\n")}\n`) + "\n";
}

/** About how many Latin letters some text is wide. Only the viewer knows its font. */
function lettersIn(text: string): number {
  return printable(text).replace(/[\u2e80-\ud7af]/g, "mm").length;
}

/** Part of a picture. Parts of one picture may have the same definitions. */
export interface Drawing extends Size {
  readonly definitions: readonly string[];
  readonly body: string;
}

export function svgOf(drawing: Drawing, title?: string): string {
  const shared = element("defs", {}, [...new Set(drawing.definitions)].join("\n"));
  return svgCard(drawing, `${shared}\n${drawing.body}`, title);
}

/**
 * A level, animated through `moves`. The plain attributes hold the final board, so that is what a
 * viewer without animation shows. It uses SMIL, which plays in an `<img>` and needs no script.
 */
export function drawLevel(level: Level, moves: readonly Move[] = [], loop = false): Drawing {
  const { svgTheme, terminalTheme } = THEMES[level.game.name];
  const position = level.start();
  const backdrop = svgTheme.backdrop(level.grid);
  const tracks = followPieces(position, moves, svgTheme, terminalTheme.scene(position).focus);
  const ids: string[] = [];
  const definitions = [...new Set(tracks.map(({ piece }) => piece))].map((piece) => {
    const shape = svgTheme.draw(piece, position);
    // An id follows from its shape, so that pictures inlined in one page do not take each other's.
    ids[piece] = `piece-${piece}-${fingerprint(shape).slice(0, 6)}`;
    return element("g", { id: ids[piece] }, shape);
  });
  const timeline = { length: LEAD_IN + moves.length + LEAD_OUT, loop };
  const pieces = tracks
    .sort((a, b) => Number(a.piece === svgTheme.player) - Number(b.piece === svgTheme.player))
    .map((track) => drawPiece(track, ids[track.piece], svgTheme, timeline));
  const overlay = svgTheme.overlay?.(position), last = moves.length;
  if (overlay) {
    const fade = animate(timeline, "animate", OPACITY, [[last - 0.2, "0"], [last, "1"]]);
    pieces.unshift(element("g", {}, overlay + fade));
  }
  return {
    width: level.grid.width * CELL,
    height: level.grid.height * CELL,
    definitions: [...svgTheme.patterns, ...definitions],
    body: [backdrop, ...pieces].join("\n"),
  };
}

/** A board that need not be a level, such as a draft with no player. */
export function drawGrid({ name }: Game, grid: Grid): Drawing {
  const { svgTheme } = THEMES[name];
  const pieces = Array.from(grid.cells, (content, cell) => {
    const piece = svgTheme.pieceOn(content);
    if (piece === undefined) return "";
    return element("g", { transform: shiftTo(pointAt(cell, grid.width)) }, svgTheme.draw(piece));
  });
  return {
    width: grid.width * CELL,
    height: grid.height * CELL,
    definitions: svgTheme.patterns,
    body: svgTheme.backdrop(grid) + pieces.join(""),
  };
}

/** The SVG transform that moves a shape to a cell. */
export function shiftTo(point: Point): string {
  return `translate(${offset(point)})`;
}

function offset({ x, y }: Point): string {
  return `${x * CELL} ${y * CELL}`;
}

type Timeline = { readonly length: number; readonly loop: boolean };
type Keyframe = readonly [step: number, value: string];

function drawPiece(track: Track, id: string, svgTheme: SvgTheme, timeline: Timeline): string {
  const { start, slides, appears, vanishes } = track;
  const path = slides.flatMap((slide, i): Keyframe[] => [
    [slide.step, offset(slides[i - 1] ?? start)],
    [slide.step + 0.8, offset(slide)],
  ]);
  const fades: Keyframe[] = [];
  if (appears !== undefined) {
    const entry = svgTheme.entry?.(start) ?? start;
    path.unshift([appears, offset(entry)], [appears + 0.9, offset(start)]);
    fades.push([appears, "0"], [appears + 0.1, "1"]);
  }
  if (vanishes !== undefined) fades.push([vanishes + 0.8, "1"], [vanishes + 1.5, "0"]);
  return element(
    "use",
    {
      href: `#${id}`,
      transform: shiftTo(slides.at(-1) ?? start),
      opacity: vanishes === undefined ? undefined : 0,
    },
    animate(timeline, "animateTransform", { attributeName: "transform", type: "translate" }, path) +
      animate(timeline, "animate", OPACITY, fades),
  );
}

function animate(
  { length, loop }: Timeline,
  name: string,
  target: Record<string, string>,
  frames: readonly Keyframe[],
): string {
  if (frames.length === 0) return "";
  const times = frames.map(([step]) => Number(((LEAD_IN + step) / length).toFixed(7)));
  const values = frames.map(([, value]) => value);
  return element(name, {
    ...target,
    dur: `${length * STEP_SECONDS}s`,
    keyTimes: [0, ...times, 1].join(";"),
    values: [values[0], ...values, values.at(-1)].join(";"),
    repeatCount: loop ? "indefinite" : undefined,
  });
}
